"""What a scenario says of its nations beyond their land and forces."""

from typing import Literal

from marchland.records import Id, Record
from marchland.rulesets.great_war.tables.field_types import (
    Amount,
    Command,
    Date,
    Goods,
    Level,
    Modifier,
    Months,
    Morale,
    Percent,
    Rank,
    Scale,
    Signed,
    Small,
)
from marchland.rulesets.great_war.tables.ids import (
    Branch,
    EventId,
    Government,
    LandId,
    NationId,
    Pact,
    SeaId,
    TechnologyId,
    UnitId,
    ZoneId,
)

Test = Literal[
    "holds",
    "holds-homeland",
    "holds-colonies",
    "gained-zones",
    "at-war",
    "attacked",
    "allied",
    "controls",
    "standing",
    "surrendered",
    "morale",
    "money",
    "industry",
    "technology",
    "units",
    "outnumbers",
    "democracy",
    "draft",
    "blockaded",
    "coastal",
    "unrestricted-submarines",
    "winter",
    "date",
    "event",
]


class Condition(Record, frozen=True, kw_only=True):
    """A `test` of a nation, or of the one named in `of`; with `unless` it must fail.

    Where `zones` or `nations` are counted, `amount` is how many must fit. Left out it means all
    zones, or any one nation. docs/reference/great-war-files.md says what each test reads.
    """

    test: Test
    of: NationId = ""
    unless: bool = False
    zones: tuple[LandId, ...] = ()
    nations: tuple[NationId, ...] = ()
    amount: Amount = 0
    unit: UnitId = ""
    technology: TechnologyId = ""
    event: EventId = ""
    date: Date = ""


class Goal(Record, frozen=True, kw_only=True):
    """Something that a nation earns victory points for.

    It is met while all of `needs` hold. With `when` it counts only once those have all held. One to
    `achieve` stays met, and fails if it is not met `by` that month or the end. One to `maintain` is
    failed for as long as it does not hold.
    """

    id: Id
    text: str = ""
    kind: Literal["achieve", "maintain"] = "achieve"
    points: Scale = 10
    morale: Small = 3
    needs: tuple[Condition, ...] = ()
    when: tuple[Condition, ...] = ()
    by: Date = ""


class LeaderData(Record, frozen=True, kw_only=True):
    """A leader in a scenario.

    The highest `rank` is the most senior. With no `zone` he starts with the largest force.
    """

    name: Id
    branch: Branch = "army"
    rank: Rank = 1
    offence: Modifier = 0
    defence: Modifier = 0
    command: Command = 8
    zone: ZoneId = ""


class NationData(Record, frozen=True, kw_only=True):
    """A scenario's figures for one nation.

    `production` is made each month besides what the land gives; `stock` replaces the usual start.
    `quality` and `wealth` scale its troops and its tax. `standing` and `attitude` are what it
    thinks of each power while it has no seat. `guarantors` have casus belli against whoever attacks
    it. `later_leaders` are recruited in order.
    """

    briefing: str = ""
    camp: str = ""
    adjective: str = ""
    head: str = ""
    government: Government = "autocracy"
    may_assassinate: bool = False
    morale: Morale = 40
    effectiveness: Signed = 1
    infrastructure: Scale = 5
    research: Small = 1
    quality: Scale = 100
    wealth: Scale = 100
    manpower: Scale = 100
    mobilised: bool = False
    production: Goods = {}
    stock: Goods = {}
    technologies: dict[TechnologyId, Level] = {}
    plans: Small = 0
    enemies: tuple[NationId, ...] = ()
    casus_belli: tuple[NationId, ...] = ()
    guarantors: tuple[NationId, ...] = ()
    standing: dict[NationId, Percent] = {}
    attitude: dict[NationId, Signed] = {}
    goals: tuple[Goal, ...] = ()
    leaders: tuple[LeaderData, ...] = ()
    later_leaders: tuple[LeaderData, ...] = ()


class TreatyData(Record, frozen=True, kw_only=True):
    """A treaty at the start between each two of `between`. The first of a pair `gives` and `gets`."""

    kind: Pact
    between: tuple[NationId, ...]
    name: str = ""
    secret: bool = False
    months: Months = 0
    gives: Goods = {}
    gets: Goods = {}


class WarData(Record, frozen=True, kw_only=True):
    """A war that is being fought at the start."""

    attacker: NationId
    defender: NationId


class Passage(Record, frozen=True, kw_only=True):
    """A way between two seas that the holder of `held_from` closes to his enemies."""

    between: tuple[SeaId, SeaId]
    held_from: LandId = ""
    opens: Date = ""
