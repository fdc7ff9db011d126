"""The rows of the unit, technology, terrain, weather, morale and event tables."""

from typing import Annotated, Literal

from msgspec import Meta

from marchland.records import Record
from marchland.rulesets.great_war.tables.field_types import (
    MAX_LEVEL,
    Amount,
    Goods,
    Morale,
    Percent,
    Rate,
    Ratio,
    Scale,
    Signed,
    Small,
    Some,
    Year,
)
from marchland.rulesets.great_war.tables.ids import (
    Category,
    Good,
    Item,
    NationId,
    TechnologyId,
    WeatherId,
)
from marchland.rulesets.great_war.tables.nation_data import Condition

Role = Literal[
    "infantry",
    "militia",
    "cavalry",
    "artillery",
    "tank",
    "gas",
    "siege-gun",
    "aircraft",
    "airship",
    "warship",
    "submarine",
    "transport",
    "merchant",
    "factory",
    "shipyard",
    "fort",
    "plan",
]
AIR_ROLES = ("aircraft", "airship")
SHIP_ROLES = ("warship", "submarine", "transport", "merchant")
# What is built like a unit but never stands on the map.
WORKS_ROLES = ("factory", "shipyard", "fort", "plan")


class UnitType(Record, frozen=True, kw_only=True):
    """Something that can be built. The rules know its `role`, never its id.

    `work` and `slips` are the industrial and shipbuilding capacity that ordering one takes.
    `speed` is zones a month, and `reach` how far it flies or fires. A ship's `attack` is its
    guns and its `defence` its hull. `size` is the units that a transport carries, or the
    capacity or fort levels that a work adds. It cannot move while its `fuel` is short.
    """

    name: str = ""
    plural: str = ""
    symbol: str = ""
    role: Role = "infantry"
    cost: Goods = {}
    months: Some = 1
    work: Amount = 0
    slips: Amount = 0
    upkeep: dict[Item, Rate] = {}
    speed: Small = 1
    reach: Small = 0
    attack: Rate = 0
    defence: Rate = 0
    torpedoes: Rate = 0
    escort: Rate = 0
    breach: Rate = 0
    bombs: Rate = 0
    size: Small = 0
    ammo: Rate = 0
    fuel: Literal["none", "oil", "minerals"] = "none"
    needs: TechnologyId = ""
    improved_by: TechnologyId = ""

    @property
    def is_ship(self) -> bool:
        return self.role in SHIP_ROLES

    @property
    def is_air(self) -> bool:
        return self.role in AIR_ROLES

    @property
    def is_works(self) -> bool:
        return self.role in WORKS_ROLES

    @property
    def men(self) -> int:
        return self.cost.get("men", 0)


Effect = Literal[
    "money",
    "oil",
    "minerals",
    "steel",
    "ammo",
    "utilities",
    "supplies",
    "men",
    "shipbuilding",
    "rail",
    "digging",
    "breach",
    "gas-defence",
    "spotting",
    "medicine",
    "interception",
    "convoy",
    "counter-intelligence",
    "espionage",
    "propaganda",
    "diplomacy",
    "research",
]


class Technology(Record, frozen=True, kw_only=True):
    """Something that can be researched.

    `chance` is that of a first attempt, and each further one adds `step`. Each level gives
    `effects` once more, in percent; for `diplomacy` and `research`, in points. With `upgrades`,
    units that it improves can be brought up to date. Only advisors from an ally let a nation begin
    before `year`, or without the technology that it `needs`.
    """

    name: str = ""
    summary: str = ""
    category: Category = "military"
    levels: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] = 1
    cost: Goods = {}
    chance: Percent = 5
    step: Percent = 3
    year: Year = 0
    needs: TechnologyId = ""
    upgrades: bool = False
    effects: dict[Effect, Small] = {}


class Terrain(Record, frozen=True, kw_only=True):
    """A kind of land.

    `cover` helps the defence, in percent. `frontage` units can fight on each border crossed.
    """

    cover: Scale = 0
    frontage: Some = 30
    steps: Some = 1


class Weather(Record, frozen=True, kw_only=True):
    """A kind of weather.

    `slows` takes zones off a march; `attack` and `search` are what is left of them, in percent.
    """

    name: str = ""
    slows: Small = 0
    attack: Scale = 100
    search: Scale = 100
    can_fly: bool = True
    at_sea: WeatherId = ""


class Climate(Record, frozen=True, kw_only=True):
    """The faces of each season's weather die."""

    winter: tuple[WeatherId, ...] = ()
    spring: tuple[WeatherId, ...] = ()
    summer: tuple[WeatherId, ...] = ()
    autumn: tuple[WeatherId, ...] = ()


class Band(Record, frozen=True, kw_only=True):
    """A band of morale.

    Morale above `over`, as a nation is told it. The rest is in percent, and chances are monthly.
    """

    name: str = ""
    over: Morale = -100
    output: Scale = 100
    combat: Scale = 100
    war_veto: Percent = 0
    treaty_veto: Percent = 0
    peace_veto: Percent = 0
    desertion: Percent = 0
    revolt: Percent = 0
    overthrow: Percent = 0
    collapse: Percent = 0
    holds_out: Percent = 50


class Market(Record, frozen=True, kw_only=True):
    """A good's usual worth in dollars, and the most that a nation can buy or sell in a month."""

    worth: Ratio = 1
    depth: Annotated[int, Meta(ge=1, le=100_000)] = 100


class RandomEvent(Record, frozen=True, kw_only=True):
    """An event that can happen to one of `nations`, or any seat, for which all of `when` holds.

    It is drawn by `weight`, or else it is a trigger with a monthly `chance`. In its texts
    `{nation}` and `{other}` are filled in, the other being one of `others` or a neighbour. `gains`
    are in percent of a month's output, `prices` of the usual price, and `losses` of the units of a
    role. `democracy` and `autocracy` scale morale and gains.
    """

    headline: str = ""
    text: str = ""
    weight: Small = 0
    chance: Percent = 0
    once: bool = False
    is_historical: bool = False
    nations: tuple[NationId, ...] = ()
    others: tuple[NationId, ...] = ()
    when: tuple[Condition, ...] = ()
    befalls_all: bool = False
    democracy: Scale = 100
    autocracy: Scale = 100
    morale: Morale = 0
    gains: dict[Item, Annotated[int, Meta(ge=-1000, le=1000)]] = {}
    prices: dict[Good, Signed] = {}
    interest: Signed = 0
    effectiveness: Signed = 0
    standing: Signed = 0
    research: Small = 0
    stoppage: Small = 0
    losses: dict[Role, Percent] = {}
    casus_belli: Literal["none", "gains", "gives", "mutual"] = "none"
    leader: Literal["none", "dies", "rises"] = "none"
    overthrow: bool = False
