"""A player's actions: the turn sheet with every kind of order, and resigning.

Units are named by type, and the best of a type go first.
"""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, Literal, get_args, get_type_hints

from msgspec import Meta, Struct

from marchland.record_types import added_in
from marchland.rulesets.great_war.tables.field_types import (
    Goods,
    Months,
    Percent,
    Positive,
    Small,
    Text,
)
from marchland.rulesets.great_war.tables.ids import (
    Branch,
    Category,
    Good,
    LandId,
    NationId,
    Pact,
    TechnologyId,
    UnitId,
    ZoneId,
)

Number = Annotated[int, Meta(ge=1, le=9999)]
UnitsByType = dict[UnitId, Number]
OfferKind = Literal[Pact, "peace", "sale"]
RequestKind = Literal["attack", "hold", "goods", "war", "terms"]
Focus = Literal["general", "military", "diplomatic", "morale"]
Story = Literal["truth", "silence", "weaker", "stronger"]
# A front is held for this many months, from the month of the reply.
HOLD_MONTHS = 3


class Order(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """The base of every order on a turn sheet."""


class Deploy(Order, frozen=True):
    """Set units and leaders up elsewhere, at once and for nothing, before the first month only."""

    origin: ZoneId
    to: ZoneId
    units: UnitsByType = {}
    leaders: tuple[str, ...] = ()


class Policy(Order, frozen=True):
    """Standing orders, which hold until changed. What is left out stays as it is.

    With `buy_shortfalls` the ministry buys on the World Market what upkeep lacks.
    """

    tax: Percent | None = None
    draft: bool | None = None
    buy_shortfalls: bool | None = None
    unrestricted_submarines: bool | None = None


class Answer(Order, frozen=True):
    """Answer last month's offer from `sender`. An offer that gets no answer lapses."""

    sender: NationId
    kind: OfferKind
    accept: bool = True
    reason: Annotated[Text, added_in(2)] = ""


class Offer(Order, frozen=True):
    """A treaty, peace, or a sale of `units` that stand in `zone`.

    `gives` and `gets` change hands each month under a trade treaty, and once for peace or a sale.
    A treaty of 0 `months` has no end. At peace, occupied land goes back unless `keep_ground`,
    and then the sender `cedes` and `takes` zones.
    """

    to: NationId
    kind: OfferKind
    secret: bool = False
    months: Months = 0
    gives: Goods = {}
    gets: Goods = {}
    keep_ground: bool = False
    cedes: tuple[LandId, ...] = ()
    takes: tuple[LandId, ...] = ()
    zone: ZoneId = ""
    units: UnitsByType = {}


class Request(Order, frozen=True):
    """Ask a seated nation for something. It replies next month.

    It is to `attack` a `zone` with the sender in the month after its reply, `hold` a `zone`, send
    the `goods` in `gets`, join the `war` on `enemy`, or name its `terms` for peace.
    """

    to: NationId
    kind: RequestKind
    zone: LandId = ""
    gets: Goods = {}
    enemy: NationId = ""


class Reply(Order, frozen=True):
    """Reply to last month's request from `sender`. Goods that are agreed to are sent at once.

    To agree to a war or to name terms, the sheet must hold the declaration or the offer of peace.
    """

    sender: NationId
    kind: RequestKind
    accept: bool = True
    reason: Text = ""


class Renounce(Order, frozen=True):
    """End a treaty."""

    partner: NationId
    kind: Pact


class DeclareWar(Order, frozen=True):
    """Declare war, which is also how a call to arms is honoured."""

    on: NationId


class Shelter(Order, frozen=True):
    """Standing permission for a government to set up in exile here."""

    guest: NationId
    allow: bool = True


class Flee(Order, frozen=True):
    """Move the government to a city of a host, or to another zone of its own."""

    to: LandId


class DestroyStocks(Order, frozen=True):
    """Burn goods so that an enemy cannot loot them."""

    goods: tuple[Good, ...]


class Message(Order, frozen=True):
    """Private words to some nations, or to a `conference` of all the sender's allies."""

    text: Text
    to: tuple[NationId, ...] = ()
    conference: bool = False


class Announce(Order, frozen=True):
    """Print a statement in the World Press."""

    text: Text


class Withdraw(Order, frozen=True):
    """Take money out of the World Bank."""

    amount: Positive


class Borrow(Order, frozen=True):
    """Take a loan from the World Bank."""

    amount: Positive


class Sell(Order, frozen=True):
    """Sell goods on the World Market."""

    good: Good
    amount: Positive


class Buy(Order, frozen=True):
    """Buy goods on the World Market."""

    good: Good
    amount: Positive


class Repay(Order, frozen=True):
    """Pay off loans, the oldest first."""

    amount: Positive


class Deposit(Order, frozen=True):
    """Put money in the World Bank."""

    amount: Positive


class Build(Order, frozen=True):
    """Build units, works or a plan. With no `zone` they come to the capital, and ships to a yard."""

    unit: UnitId
    count: Number = 1
    zone: LandId = ""


class Place(Order, frozen=True):
    """Choose another place for units that are still being built."""

    arrival: Positive
    zone: LandId


class Convert(Order, frozen=True):
    """Merchant fleets become troop transports, for good."""

    zone: ZoneId
    count: Number = 1


class Upgrade(Order, frozen=True):
    """The oldest units of a type in a zone are brought up to the nation's level."""

    zone: ZoneId
    unit: UnitId
    count: Number = 1


class Mobilise(Order, frozen=True):
    """Call up the reserves of one zone, or all of them. They can march next month."""

    zone: LandId = ""


class Disband(Order, frozen=True):
    """Disband units, whose men go back to the pool; or, at home, put them in reserve."""

    zone: ZoneId
    units: UnitsByType
    to_reserve: bool = False


class Facility(Order, frozen=True):
    """Build research facilities."""

    category: Category
    count: Number = 1


class Research(Order, frozen=True):
    """One attempt at the next level, helped by research `points`."""

    technology: TechnologyId
    points: Small = 0


class SendAdvisors(Order, frozen=True):
    """Help an ally to research a technology that the nation knows."""

    to: NationId
    technology: TechnologyId


class Recruit(Order, frozen=True):
    """Try to recruit a general or an admiral."""

    branch: Branch = "army"


class Promote(Order, frozen=True):
    """Try to raise a leader's rank."""

    leader: str


class CounterIntelligence(Order, frozen=True):
    """Buy steps of counter-intelligence. Each lowers hostile agents' chances for some months."""

    steps: Annotated[int, Meta(ge=1, le=20)] = 1


class SendSpy(Order, frozen=True):
    """Place a spy in a nation."""

    target: NationId
    focus: Focus = "general"
    dormant: bool = False


class DirectSpy(Order, frozen=True):
    """Wake, rest, redirect or recall a spy who is in place."""

    agent: Positive
    focus: Focus = "general"
    dormant: bool = False
    recall: bool = False


class Sabotage(Order, frozen=True):
    """Send a saboteur.

    `industry` stops the works of a `zone`, `stocks` burns goods, and `terror` shakes morale.
    """

    target: NationId
    aim: Literal["industry", "stocks", "railways", "terror"] = "industry"
    zone: LandId = ""


class Assassinate(Order, frozen=True):
    """Try to kill the head of state, or a military `leader` if he is then in `zone`."""

    target: NationId
    leader: str = ""
    zone: ZoneId = ""


class Interrogate(Order, frozen=True):
    """Question a captured spy."""

    case: Positive


class TurnAgent(Order, frozen=True):
    """Make a double agent of a captured spy, or give one a new `story` to tell."""

    case: Positive
    story: Story = "weaker"


class Court(Order, frozen=True):
    """Draw a minor nation closer, or `away_from` another power."""

    minor: NationId
    away_from: NationId = ""


class ImproveDiplomacy(Order, frozen=True):
    """An attempt to raise political effectiveness."""

    attempts: Annotated[int, Meta(ge=1, le=3)] = 1


class Move(Order, frozen=True):
    """March, sail, go by rail, or be shipped `by` sea. A move into enemy land is an attack.

    Ships go `by: march` too, and a ship in a land zone is in harbour. The way is the shortest
    that passes the zones in `via`. `nation` names a controlled minor whose forces these are.
    """

    origin: ZoneId
    to: ZoneId
    units: UnitsByType = {}
    leaders: tuple[str, ...] = ()
    by: Literal["march", "rail", "sea"] = "march"
    via: Annotated[tuple[ZoneId, ...], Meta(max_length=20)] = ()
    plan: bool = False
    nation: NationId = ""


class Defend(Order, frozen=True):
    """Use a military plan if this zone is attacked this month."""

    zone: ZoneId


class Sortie(Order, frozen=True):
    """Aircraft or airships scout or bomb a zone, or long-range guns shell it, and stay based."""

    origin: LandId
    target: ZoneId
    units: UnitsByType
    mission: Literal["scout", "bomb"] = "scout"


class Resignation(Order, frozen=True):
    """Give up the seat when the month's other orders have been carried out, if `confirm` is set."""

    confirm: bool = False


class Sheet(Struct, frozen=True, omit_defaults=True, tag_field="do", tag="sheet"):
    """A nation's orders for a month, a list for each kind. They are checked in this order."""

    month: int
    deployments: tuple[Deploy, ...] = ()
    renunciations: tuple[Renounce, ...] = ()
    declarations: tuple[DeclareWar, ...] = ()
    answers: tuple[Answer, ...] = ()
    offers: tuple[Offer, ...] = ()
    replies: Annotated[tuple[Reply, ...], added_in(2)] = ()
    requests: Annotated[tuple[Request, ...], added_in(2)] = ()
    shelters: tuple[Shelter, ...] = ()
    flights: tuple[Flee, ...] = ()
    messages: tuple[Message, ...] = ()
    announcements: tuple[Announce, ...] = ()
    policies: tuple[Policy, ...] = ()
    withdrawals: tuple[Withdraw, ...] = ()
    loans: tuple[Borrow, ...] = ()
    sales: tuple[Sell, ...] = ()
    purchases: tuple[Buy, ...] = ()
    repayments: tuple[Repay, ...] = ()
    deposits: tuple[Deposit, ...] = ()
    builds: tuple[Build, ...] = ()
    placements: tuple[Place, ...] = ()
    conversions: tuple[Convert, ...] = ()
    upgrades: tuple[Upgrade, ...] = ()
    mobilisations: tuple[Mobilise, ...] = ()
    disbandments: tuple[Disband, ...] = ()
    facilities: tuple[Facility, ...] = ()
    research: tuple[Research, ...] = ()
    advisors: tuple[SendAdvisors, ...] = ()
    recruits: tuple[Recruit, ...] = ()
    promotions: tuple[Promote, ...] = ()
    counter_intelligence: tuple[CounterIntelligence, ...] = ()
    spies: tuple[SendSpy, ...] = ()
    directions: tuple[DirectSpy, ...] = ()
    sabotage: tuple[Sabotage, ...] = ()
    assassinations: tuple[Assassinate, ...] = ()
    interrogations: tuple[Interrogate, ...] = ()
    turnings: tuple[TurnAgent, ...] = ()
    courting: tuple[Court, ...] = ()
    improvements: tuple[ImproveDiplomacy, ...] = ()
    moves: tuple[Move, ...] = ()
    defences: tuple[Defend, ...] = ()
    sorties: tuple[Sortie, ...] = ()
    destructions: tuple[DestroyStocks, ...] = ()
    resignations: Annotated[tuple[Resignation, ...], added_in(2)] = ()

    @classmethod
    def of(cls, month: int, orders: Iterable[Order]) -> "Sheet":
        lists: dict[str, Any] = {}
        for order in orders:
            lists.setdefault(SHEET_FIELDS[type(order)], []).append(order)
        return cls(month, **{name: tuple(found) for name, found in lists.items()})

    def orders(self) -> Iterator[Order]:
        for name in SHEET_FIELDS.values():
            yield from getattr(self, name)


class Resign(Struct, frozen=True, tag_field="do", tag="resign"):
    """Give up the seat at once. The nation goes on as a minor."""


# The list of a sheet that holds each kind of order.
SHEET_FIELDS: dict[type[Order], str] = {
    get_args(hint)[0]: name for name, hint in get_type_hints(Sheet).items() if name != "month"
}
# Where each kind of order comes in the checking of a sheet.
CHECK_ORDER = {kind: stage for stage, kind in enumerate(SHEET_FIELDS)}
