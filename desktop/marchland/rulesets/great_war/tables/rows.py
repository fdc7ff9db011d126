"""The rows of the unit, technology, terrain, weather, morale and event tables."""

from typing import Annotated, Literal

from msgspec import Meta

from marchland.engine.interface.settings import setting
from marchland.record_types import Record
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
    """Something that can be built. The rules know its `role`, never its id."""

    # fmt: off
    name: Annotated[str, setting("Name")] = ""
    plural: Annotated[str, setting("Plural", "If it is not the name with an s")] = ""
    symbol: Annotated[str, setting("Symbol on the map", blank="The usual one")] = ""
    role: Annotated[Role, setting("Role", detail="All that the rules know it by")] = "infantry"
    cost: Annotated[Goods, setting("Cost", "Men are in thousands")] = {}
    months: Annotated[Some, setting("Months to build")] = 1
    work: Annotated[Amount, setting("Industry that it takes",
        detail="The capacity that ordering one takes")] = 0
    slips: Annotated[Amount, setting("Shipbuilding that it takes")] = 0
    upkeep: Annotated[dict[Item, Rate], setting("Upkeep a month")] = {}
    speed: Annotated[Small, setting("Speed", "Zones a month")] = 1
    reach: Annotated[Small, setting("Reach", "Zones that it flies or fires")] = 0
    attack: Annotated[Rate, setting("Attack", "A ship’s guns")] = 0
    defence: Annotated[Rate, setting("Defence", "A ship’s hull")] = 0
    torpedoes: Annotated[Rate, setting("Torpedoes")] = 0
    escort: Annotated[Rate, setting("Escort", "Against submarines")] = 0
    breach: Annotated[Rate, setting("Breach", "Against trenches and forts")] = 0
    bombs: Annotated[Rate, setting("Bombs")] = 0
    size: Annotated[Small, setting("Size", "Units carried, or what a work adds",
        detail="A work adds capacity or fort levels")] = 0
    ammo: Annotated[Rate, setting("Ammunition a battle")] = 0
    fuel: Annotated[Literal["none", "oil", "minerals"], setting("Fuel",
        "It is held up while this is short")] = "none"
    needs: Annotated[TechnologyId, setting("Needs the technology",
        detail="The one that allows it")] = ""
    improved_by: Annotated[TechnologyId, setting("Improved by",
        detail="The technology whose levels strengthen it")] = ""
    # fmt: on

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
    """Something that can be researched."""

    # fmt: off
    name: Annotated[str, setting("Name")] = ""
    summary: Annotated[str, setting("Summary")] = ""
    category: Annotated[Category, setting("Category")] = "military"
    levels: Annotated[int, Meta(ge=1, le=MAX_LEVEL), setting("Levels")] = 1
    cost: Annotated[Goods, setting("Cost of an attempt")] = {}
    chance: Annotated[Percent, setting("First chance, %")] = 5
    step: Annotated[Percent, setting("Added by each failure, %")] = 3
    year: Annotated[Year, setting("First year", "Before it, only with an ally’s advisors")] = 0
    needs: Annotated[TechnologyId, setting("Needs the technology",
        detail="Without it, only with an ally’s advisors")] = ""
    upgrades: Annotated[bool, setting("Old units can be upgraded",
        detail="Those that it improves")] = False
    effects: Annotated[dict[Effect, Small], setting("Effects of each level",
        "In %; diplomacy and research in points", detail="An item means its output")] = {}
    # fmt: on


class Terrain(Record, frozen=True, kw_only=True):
    """A kind of land."""

    cover: Annotated[Scale, setting("Cover for the defence, %")] = 0
    frontage: Annotated[Some, setting("Frontage", "Units that can fight on one border")] = 30
    steps: Annotated[Some, setting("Steps to enter")] = 1


class Weather(Record, frozen=True, kw_only=True):
    """A kind of weather."""

    name: Annotated[str, setting("Name")] = ""
    slows: Annotated[Small, setting("Zones lost from a march")] = 0
    attack: Annotated[Scale, setting("Strength of attacks, %")] = 100
    search: Annotated[Scale, setting("Search at sea, %")] = 100
    can_fly: Annotated[bool, setting("Aircraft can fly")] = True
    at_sea: Annotated[WeatherId, setting("At sea it is")] = ""


class Climate(Record, frozen=True, kw_only=True):
    """The faces of each season's weather die."""

    # fmt: off
    winter: Annotated[tuple[WeatherId, ...], setting("Winter", "Faces of the weather die",
        detail="Each season is a list of equally likely weathers")] = ()
    spring: Annotated[tuple[WeatherId, ...], setting("Spring")] = ()
    summer: Annotated[tuple[WeatherId, ...], setting("Summer")] = ()
    autumn: Annotated[tuple[WeatherId, ...], setting("Autumn")] = ()
    # fmt: on


class Band(Record, frozen=True, kw_only=True):
    """A band of morale."""

    name: Annotated[str, setting("Name")] = ""
    over: Annotated[Morale, setting("Morale above")] = -100
    output: Annotated[Scale, setting("Output, %")] = 100
    combat: Annotated[Scale, setting("Strength in battle, %")] = 100
    war_veto: Annotated[Percent, setting("Veto of a war, %")] = 0
    treaty_veto: Annotated[Percent, setting("Veto of a treaty, %")] = 0
    peace_veto: Annotated[Percent, setting("Veto of a peace, %")] = 0
    desertion: Annotated[Percent, setting("Desertion, % a month")] = 0
    revolt: Annotated[Percent, setting("Revolt, % a month")] = 0
    overthrow: Annotated[Percent, setting("Overthrow, % a month")] = 0
    collapse: Annotated[Percent, setting("Collapse, % a month")] = 0
    holds_out: Annotated[Percent, setting("A unit holds out, %", "After a surrender")] = 50


class Market(Record, frozen=True, kw_only=True):
    """A good's usual worth in dollars, and the most that a nation can buy or sell in a month."""

    # fmt: off
    worth: Annotated[Ratio, setting("Usual worth, $")] = 1
    depth: Annotated[int, Meta(ge=1, le=100_000), setting("Depth",
        "The most that a nation can trade in a month")] = 100
    # fmt: on


class RandomEvent(Record, frozen=True, kw_only=True):
    """An event that can happen to one of `nations`, or any seat, for which all of `when` holds."""

    # fmt: off
    headline: Annotated[str, setting("Headline", "{nation} and {other} are filled in")] = ""
    text: Annotated[str, setting("Story", detail="`{nation}` and `{other}` are filled in",
        lines=4)] = ""
    weight: Annotated[Small, setting("Weight in the draw")] = 0
    chance: Annotated[Percent, setting("Own chance, % a month", "For an event that is not drawn")] = 0
    once: Annotated[bool, setting("Happens only once")] = False
    is_historical: Annotated[bool, setting("Historical",
        "The game’s options can leave these out")] = False
    nations: Annotated[tuple[NationId, ...], setting("Befalls one of",
        "Any seat, if none is named")] = ()
    others: Annotated[tuple[NationId, ...], setting("The other party",
        "A neighbour, if none is named")] = ()
    when: Annotated[tuple[Condition, ...], setting("Only while all of these hold")] = ()
    befalls_all: Annotated[bool, setting("Befalls every seat")] = False
    democracy: Annotated[Scale, setting("Felt by a democracy, %",
        detail="Of its morale and gains")] = 100
    autocracy: Annotated[Scale, setting("Felt by an autocracy, %",
        detail="Of its morale and gains")] = 100
    morale: Annotated[Morale, setting("Morale")] = 0
    gains: Annotated[dict[Item, Annotated[int, Meta(ge=-1000, le=1000)]], setting("Gains",
        "In % of a month’s output")] = {}
    prices: Annotated[dict[Good, Signed], setting("Prices", "In % of the usual price",
        detail="The points are added")] = {}
    interest: Annotated[Signed, setting("Interest rate", detail="Points added")] = 0
    effectiveness: Annotated[Signed, setting("Political effectiveness", detail="Points added")] = 0
    standing: Annotated[Signed, setting("Standing with neighbouring minors", detail="Points added")] = 0
    research: Annotated[Small, setting("Free attempts at a technology")] = 0
    stoppage: Annotated[Small, setting("Months that a zone stops work")] = 0
    losses: Annotated[dict[Role, Percent], setting("Units lost, %",
        detail="Of the units of a role, and at least one")] = {}
    casus_belli: Annotated[Literal["none", "gains", "gives", "mutual"], setting("Casus belli",
        detail="The nation `gains` a cause against the other party, or `gives` it one, or both")] = "none"
    leader: Annotated[Literal["none", "dies", "rises"], setting("A leader")] = "none"
    overthrow: Annotated[bool, setting("The government falls")] = False
    # fmt: on
