"""The state of a game, and a nation's view of it. Months are numbered from 1."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from marchland.engine.events import Result
from marchland.record_types import added_in
from marchland.rulesets.great_war.actions import (
    Focus,
    Move,
    Offer,
    Request,
    RequestKind,
    Sheet,
    Story,
)
from marchland.rulesets.great_war.tables.field_types import (
    Command,
    Level,
    Modifier,
    Morale,
    Percent,
    Rank,
)
from marchland.rulesets.great_war.tables.ids import (
    Branch,
    Category,
    EventId,
    Good,
    Government,
    Item,
    LandId,
    Model,
    NationId,
    Pact,
    SeaId,
    TechnologyId,
    UnitId,
    WeatherId,
    ZoneId,
)

# Far beyond any game, and far within what a float can hold.
MAX_VALUE = 10**15
Tally = Annotated[int, Meta(ge=0, le=MAX_VALUE)]
Balance = Annotated[int, Meta(ge=-MAX_VALUE, le=MAX_VALUE)]
Force = dict[Model, Annotated[int, Meta(ge=1, le=10**7)]]


class _Part(Struct, omit_defaults=True):
    pass


class Stack(_Part):
    """One nation's units in one zone. `dug` is their entrenchment in percent.

    `cut_off` counts months without supply. In a view, a stack may be an `estimate`.
    """

    units: Force
    dug: Percent = 0
    cut_off: Tally = 0
    estimate: bool = False


class Leader(_Part):
    """A general or an admiral.

    In a view the three ratings are 0, and a foreigner's `zone` is empty unless it is known.
    """

    branch: Branch
    rank: Rank
    zone: ZoneId = ""
    offence: Modifier = 0
    defence: Modifier = 0
    command: Command = 0
    captor: NationId = ""


class Arrival(_Part):
    """Units or works under construction or on their way, ready for the orders of month `due`."""

    unit: UnitId
    count: Annotated[int, Meta(ge=1, le=10**7)]
    due: Tally
    zone: LandId = ""
    level: Level = 0
    is_bought: bool = False


class Loan(_Part):
    """A debt to the World Bank that falls due in month `due`."""

    owed: Tally
    due: Tally


class Agent(_Part):
    """A spy, saboteur or assassin who acts from month `ready`.

    The last three fields are his captor's secrets.
    """

    kind: Literal["spy", "saboteur", "assassin"]
    target: NationId
    ready: Tally
    focus: Focus = "general"
    dormant: bool = False
    aim: Literal["industry", "stocks", "railways", "terror"] = "industry"
    leader: str = ""
    zone: ZoneId = ""
    case: Tally = 0
    is_turned: bool = False
    story: Story = "truth"


class Insight(_Part):
    """A spy's success last month, from which the view makes a report."""

    target: NationId
    focus: Focus
    story: Story = "truth"


class Treaty(_Part):
    """A treaty in force.

    The first party `gives` and `gets` each month. It ends after month `until`, if that is not 0.
    """

    kind: Pact
    parties: tuple[NationId, NationId]
    secret: bool = False
    until: Tally = 0
    gives: dict[Item, Tally] = {}
    gets: dict[Item, Tally] = {}


class War(_Part):
    """A war, with the month in which it began and whether its attacker had a cause."""

    since: Tally
    is_justified: bool = False


class Call(_Part):
    """A call to arms: declare war on `enemy` this month, or break the alliance with `ally`."""

    ally: NationId
    enemy: NationId
    is_defensive: bool = False


class Promise(_Part):
    """A request of the nation `to` that the nation `by` agreed to. Only those two know of it.

    `due` is the month of an attack or a gift, or the last of a defence. An attack is `broken_by`
    the one of them that stayed away.
    """

    kind: RequestKind
    by: NationId
    to: NationId
    due: Tally
    zone: LandId = ""
    broken_by: NationId = ""


GoalStatus = Literal["waiting", "open", "met", "failed"]


class Nation(_Part):
    """The state of one nation.

    Down to `forces` all is public, though a view holds only the forces and leaders that are seen.
    `seat` is where the government sits. `status` is `exile` after a surrender from which the
    government got away. In its own view, `morale` is only a figure within the true band.
    """

    government: Government
    seat: LandId
    status: Literal["free", "exile", "out"] = "free"
    is_captured: bool = False
    is_looted: bool = False
    has_capitulated: bool = False
    has_resigned: bool = False
    unrestricted_submarines: bool = False
    # The months in which its first head of state was lost, and its government last overthrown.
    bereaved: Tally = 0
    overthrown: Tally = 0
    # The month in which its government was captured, while it is held.
    captured_in: Annotated[Tally, added_in(2)] = 0
    # For a nation without a seat. Standing that has never moved is in the tables.
    controller: NationId = ""
    standing: dict[NationId, Percent] = {}
    grudges: list[NationId] = []
    # The last month of each; 0 is for ever.
    casus_belli: dict[NationId, Tally] = {}
    truces: dict[NationId, Tally] = {}
    leaders: dict[str, Leader] = {}
    forces: dict[ZoneId, Stack] = {}

    morale: Morale = 0
    effectiveness: Balance = 0
    stock: dict[Item, Balance] = {}
    tax: Percent = 0
    draft: bool = False
    buy_shortfalls: bool = True
    shortages: list[Good] = []
    depression: Tally = 0
    deposit: Tally = 0
    loans: list[Loan] = []
    has_defaulted: bool = False
    # Percent of its sea trade that is cut, and the seas that its enemies held last month.
    blockade: Percent = 0
    closed_seas: list[SeaId] = []
    # The last month of a crisis in the government, and of broken railways.
    disrupted: Tally = 0
    derailed: Tally = 0
    reserves: dict[LandId, Force] = {}
    arrivals: dict[int, Arrival] = {}
    # The second month of rail journeys between continents.
    journeys: list[Move] = []
    plans: Tally = 0
    recruited: dict[Branch, Tally] = {}
    technologies: dict[TechnologyId, Level] = {}
    attempts: dict[TechnologyId, Tally] = {}
    # The level up to which an ally's advisors help.
    advised: dict[TechnologyId, Level] = {}
    facilities: dict[Category, Tally] = {}
    agents: dict[int, Agent] = {}
    # Steps of counter-intelligence by their last month.
    vigilance: dict[int, Tally] = {}
    insights: list[Insight] = []
    scouted: list[ZoneId] = []
    # Offers, calls and requests that wait for this nation's answer.
    offers: dict[NationId, list[Offer]] = {}
    calls: list[Call] = []
    requests: Annotated[dict[NationId, list[Request]], added_in(2)] = {}
    guests: list[NationId] = []
    # Those with whom a first pact has already raised its morale.
    signed: list[NationId] = []
    goals: dict[str, GoalStatus] = {}
    penalties: Tally = 0
    next_number: Tally = 1
    # Those of last month's orders that carry over.
    routine: Sheet | None = None


class State(_Part):
    """All that changes in a game.

    Land is listed only where it differs from the scenario: `owners` by right, `holders` by force.
    `wars` is keyed by attacker and then defender. `weather` is last month's, by area. `prices` are
    in percent of the usual. `stopped` gives the last month in which a zone makes nothing.
    """

    month: Annotated[int, Meta(ge=1, le=10_000)]
    nations: dict[NationId, Nation]
    interest: Percent
    prices: dict[Good, Annotated[int, Meta(ge=1, le=1000)]]
    owners: dict[LandId, NationId] = {}
    holders: dict[LandId, NationId] = {}
    factories: dict[LandId, Tally] = {}
    shipyards: dict[LandId, Tally] = {}
    forts: dict[LandId, Tally] = {}
    stopped: dict[LandId, Tally] = {}
    treaties: dict[str, Treaty] = {}
    wars: dict[NationId, dict[NationId, War]] = {}
    weather: dict[str, WeatherId] = {}
    happened: dict[EventId, Tally] = {}
    battles: list[ZoneId] = []
    sheets: dict[NationId, Sheet] = {}
    # A game master resolves each month, and not the last sheet to come in.
    is_presided: bool = False
    result: Result | None = None
    promises: Annotated[list[Promise], added_in(2)] = []


class Report(_Part):
    """A spy's report. Forces, leaders and secret treaties that he saw are in the view itself."""

    target: NationId
    focus: Focus
    morale: float | None = None
    stock: dict[Item, int] = {}
    technologies: dict[TechnologyId, int] = {}


class Prisoner(_Part):
    """A foreign spy in the viewer's hands. One who is not turned is shot after this month."""

    sender: NationId
    is_turned: bool = False
    story: Story = "truth"


class View(State):
    """A state with all that `viewer` may not know left blank. Others' sheets are there but empty.

    `hosts` are the nations that would shelter its government.
    """

    viewer: NationId = ""
    reports: list[Report] = []
    prisoners: dict[int, Prisoner] = {}
    hosts: list[NationId] = []
