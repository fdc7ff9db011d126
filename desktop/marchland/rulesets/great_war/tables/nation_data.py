"""What a scenario says of its nations beyond their land and forces."""

from typing import Annotated, Literal

from marchland.engine.conditions import BaseCondition
from marchland.engine.interface.settings import setting
from marchland.record_types import Id, Record
from marchland.rulesets.great_war.tables.condition_tests import TESTS, Test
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


class Condition(BaseCondition, frozen=True, kw_only=True):
    """A `test` of a nation, or of the one named in `of`; with `unless` it must fail."""

    # fmt: off
    test: Annotated[Test, setting("Test", meanings={word: it.meaning for word, it in TESTS.items()})]
    of: Annotated[NationId, setting("Who", detail="The nation that is tested",
        blank="The nation itself")] = ""
    unless: Annotated[bool, setting("Must or must not", detail="If true, the test must fail")] = False
    zones: Annotated[tuple[LandId, ...], setting("Zones")] = ()
    nations: Annotated[tuple[NationId, ...], setting("Nations")] = ()
    amount: Annotated[Amount, setting("At least", detail="Its meaning depends on the test")] = 0
    unit: Annotated[UnitId, setting("Unit", blank="Any land unit")] = ""
    technology: Annotated[TechnologyId, setting("Technology", blank="All technologies together")] = ""
    event: Annotated[EventId, setting("Event")] = ""
    date: Annotated[Date, setting("Month")] = ""
    # fmt: on


class Goal(Record, frozen=True, kw_only=True):
    """Something that a nation earns victory points for."""

    # fmt: off
    id: Annotated[Id, setting("Short name", "For saved games")]
    text: Annotated[str, setting("As the player reads it")] = ""
    kind: Annotated[Literal["achieve", "maintain"], setting("Kind",
        "A deed stays achieved; land, allies and money must be kept",
        detail="One to achieve that tests land, alliances, minors or money counts as it stands at "
        "its deadline. One to maintain is failed for as long as it does not hold")] = "achieve"
    points: Annotated[Scale, setting("Victory points")] = 10
    morale: Annotated[Small, setting("Morale", detail="What meeting it is worth")] = 3
    needs: Annotated[tuple[Condition, ...], setting("Met while all of these hold",
        noun="condition")] = ()
    when: Annotated[tuple[Condition, ...], setting("Counts only once all of these have held")] = ()
    by: Annotated[Date, setting("Deadline", detail="After it, the goal is failed",
        blank="The end of the game")] = ""
    # fmt: on


class LeaderData(Record, frozen=True, kw_only=True):
    """A leader in a scenario."""

    name: Annotated[Id, setting("Name")]
    branch: Annotated[Branch, setting("Branch")] = "army"
    rank: Annotated[Rank, setting("Rank", "The highest is the most senior")] = 1
    offence: Annotated[Modifier, setting("Offence")] = 0
    defence: Annotated[Modifier, setting("Defence")] = 0
    command: Annotated[Command, setting("Command")] = 8
    zone: Annotated[ZoneId, setting("Starts in", blank="With the largest force")] = ""


class NationData(Record, frozen=True, kw_only=True):
    """A scenario's figures for one nation."""

    # fmt: off
    briefing: Annotated[str, setting("Briefing", lines=7)] = ""
    camp: Annotated[str, setting("Camp", "Such as Triple Entente")] = ""
    adjective: Annotated[str, setting("Adjective", "Such as French, for the press")] = ""
    head: Annotated[str, setting("Head of state", detail="For the press")] = ""
    government: Annotated[Government, setting("Government")] = "autocracy"
    may_assassinate: Annotated[bool, setting("May murder heads of state",
        "Even as a democracy")] = False
    morale: Annotated[Morale, setting("Morale", detail="At the start")] = 40
    effectiveness: Annotated[Signed, setting("Political effectiveness")] = 1
    infrastructure: Annotated[Scale, setting("Railway capacity", "In tens of thousands of men")] = 5
    research: Annotated[Small, setting("Research points a month")] = 1
    quality: Annotated[Scale, setting("Quality of its troops, %", detail="Of the usual strength")] = 100
    wealth: Annotated[Scale, setting("Tax yield, %")] = 100
    manpower: Annotated[Scale, setting("Recruits, %")] = 100
    mobilised: Annotated[bool, setting("Starts mobilised", "Otherwise half its army is in reserve",
        detail="A nation that starts at war has no reserves either")] = False
    production: Annotated[Goods, setting("Extra production a month",
        "Besides what its land gives")] = {}
    stock: Annotated[Goods, setting("Stocks at the start",
        "In place of the usual months of output")] = {}
    technologies: Annotated[dict[TechnologyId, Level], setting("Technology levels")] = {}
    plans: Annotated[Small, setting("Military plans in hand")] = 0
    enemies: Annotated[tuple[NationId, ...], setting("Natural enemies")] = ()
    casus_belli: Annotated[tuple[NationId, ...], setting("Lasting casus belli against",
        detail="These causes do not lapse")] = ()
    guarantors: Annotated[tuple[NationId, ...], setting("Guaranteed by",
        "They get casus belli against its attacker")] = ()
    standing: Annotated[dict[NationId, Percent], setting("Standing of the powers",
        "While it is a minor", detail="A power that is not named has `diplomacy.usual_standing`")] = {}
    attitude: Annotated[dict[NationId, Signed], setting("Attitude to the powers",
        "Added to their envoys’ rolls",
        detail="While it is a minor. A power that is not named has 0")] = {}
    goals: Annotated[tuple[Goal, ...], setting("Goals")] = ()
    leaders: Annotated[tuple[LeaderData, ...], setting("Leaders",
        detail="Those that it starts with")] = ()
    later_leaders: Annotated[tuple[LeaderData, ...], setting("Later leaders",
        "They come in this order when the nation recruits.")] = ()
    # fmt: on


class TreatyData(Record, frozen=True, kw_only=True):
    """A treaty at the start between each two of `between`. The first of a pair `gives` and `gets`."""

    # fmt: off
    kind: Annotated[Pact, setting("Kind")]
    between: Annotated[tuple[NationId, ...], setting("Between",
        detail="Two or more nations")]
    name: Annotated[str, setting("Name")] = ""
    secret: Annotated[bool, setting("Secret")] = False
    months: Annotated[Months, setting("Months that it lasts", "0 is for ever")] = 0
    gives: Annotated[Goods, setting("The first gives each month", "Only under a trade treaty")] = {}
    gets: Annotated[Goods, setting("The first gets each month")] = {}
    # fmt: on


class WarData(Record, frozen=True, kw_only=True):
    """A war that is being fought at the start."""

    attacker: Annotated[NationId, setting("Attacker")]
    defender: Annotated[NationId, setting("Defender")]


class Passage(Record, frozen=True, kw_only=True):
    """A way between two seas that the holder of `held_from` closes to his enemies."""

    between: Annotated[tuple[SeaId, SeaId], setting("Between")]
    held_from: Annotated[LandId, setting("Held from", blank="Nowhere: it is open to all")] = ""
    opens: Annotated[Date, setting("Opens in", blank="Open from the start")] = ""
