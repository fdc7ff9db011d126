"""The tables of the SC game: its unit types, with their figures and prices."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import replace

from marchland.engine import scenario
from marchland.engine.interface.settings import RefersTo, setting
from marchland.record_types import Id, Record, added_in
from marchland.text import join_words, pluralise

MAX_FIGURE = 99
MAX_PRICE = 9999

Figure = Annotated[int, Meta(ge=0, le=MAX_FIGURE)]


class UnitType(Record, frozen=True, kw_only=True):
    """A row of the unit table. The fields from `carries` on are its traits."""

    # fmt: off
    id: Annotated[Id, setting("Id")]
    name: Annotated[str, setting("Name", blank="The id")] = ""
    plural: Annotated[str, setting("Plural", blank="Name + s")] = ""
    symbol: Annotated[str, setting("Symbol",
        detail="A shipped symbol, such as `tank` or `dragon`, or one of the scenario’s pictures",
        blank="By its id or name")] = ""
    kind: Annotated[Literal["land", "sea", "air"], setting("Goes by")] = "land"
    attack: Annotated[Figure, setting("Attack")]
    defence: Annotated[Figure, setting("Defence")]
    move: Annotated[Figure, setting("Move")]
    price: Annotated[int, Meta(ge=1, le=MAX_PRICE), setting("Price")]
    carries: Annotated[Figure, setting("Land units that it carries", "Only a ship can")] = 0
    bonus: Annotated[dict[Annotated[Id, RefersTo("unit")], Figure], setting("Attack bonus against",
        "By the id of the target, as in `{tank: 2}`", omits_zero=True)] = {}
    fires: Annotated[bool, setting("May fire into a neighbouring region")] = False
    anti_air: Annotated[bool, setting("Fires at flyers that enter its region")] = False
    fire_penalty: Annotated[Figure, setting("Taken from its attack when it fires",
        "Next door, or at a flyer")] = 0
    one_shot: Annotated[bool, setting("Is spent by its attack")] = False
    emplaced: Annotated[bool, setting("The buyer chooses where it appears")] = False
    dives: Annotated[bool, setting("Dives past enemy ships")] = False
    detects: Annotated[bool, setting("Stops units that dive")] = False
    mine: Annotated[bool, setting("Is a mine: never attacks, holds nobody")] = False
    sweeps: Annotated[bool, setting("Sweeps mines with no roll")] = False
    shots: Annotated[Figure, added_in(2), setting("Shots at flyers in a turn",
        "With 0 it fires at every one")] = 0
    # fmt: on

    @property
    def stands_on(self) -> Literal["land", "sea"]:
        return "sea" if self.kind == "sea" else "land"

    @property
    def can_conquer(self) -> bool:
        return self.kind == "land" and self.move > 0

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def titles(self) -> str:
        return self.plural or f"{self.title}s"

    @property
    def noun(self) -> str:
        return _in_sentence(self.title)

    @property
    def nouns(self) -> str:
        return _in_sentence(self.titles)

    def counted(self, count: int) -> str:
        return pluralise(count, self.noun, self.nouns)


def _in_sentence(name: str) -> str:
    """Lower the first letter of a name such as `Tank`, but not of `SAM site` or `U-boat`."""
    return name[0].lower() + name[1:] if name[1:2].islower() else name


def describe_units(units: Iterable[UnitType]) -> str:
    """Return text such as `3 tanks and 1 infantry`, for units that come grouped by type."""
    return join_words([unit.counted(len(list(run))) for unit, run in groupby(units)]) or "nothing"


def _unit(id_: str, name: str, figures: tuple[int, int, int, int], **more: Any) -> UnitType:
    attack, defence, move, price = figures
    return UnitType(
        id=id_, name=name, attack=attack, defence=defence, move=move, price=price, **more
    )


# The game's first table. Its second adds ten units, whose figures are written and traits supplied.
WRITTEN_UNITS = (
    _unit("infantry", "Infantry", (1, 2, 1, 3), plural="Infantry"),
    _unit("tank", "Tank", (3, 2, 2, 5)),
    _unit("battleship", "Battleship", (5, 4, 3, 8), kind="sea"),
    _unit("transport", "Transport", (0, 4, 3, 5), kind="sea", carries=2),
)
ALL_UNITS = (
    *WRITTEN_UNITS,
    _unit(
        "anti-tank",
        "Anti-tank infantry",
        (2, 1, 1, 3),
        plural="Anti-tank infantry",
        bonus={"tank": 2},
    ),
    _unit("artillery", "Artillery", (4, 0, 1, 4), plural="Artillery", fires=True, fire_penalty=2),
    _unit("bomber", "Bomber", (4, 1, 3, 7), kind="air"),
    _unit("fighter", "Fighter", (3, 2, 2, 5), kind="air"),
    _unit("submarine", "Submarine", (4, 2, 3, 6), kind="sea", dives=True),
    _unit("missile", "Missile", (5, 0, 4, 4), kind="air", one_shot=True),
    _unit("sam-site", "SAM site", (5, 5, 0, 8), anti_air=True, shots=2, emplaced=True),
    _unit("destroyer", "Destroyer", (4, 3, 3, 5), kind="sea", detects=True),
    _unit("mine", "Mine", (0, 5, 0, 3), kind="sea", emplaced=True, detects=True, mine=True),
    _unit("minesweeper", "Minesweeper", (0, 2, 3, 4), kind="sea", sweeps=True),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """The unit table of a scenario."""

    # fmt: off
    units: Annotated[tuple[UnitType, ...], setting("Units", "It replaces the whole unit table",
        noun="unit")]
    # fmt: on


_FURTHER_UNITS = {unit.id: unit for unit in ALL_UNITS[len(WRITTEN_UNITS) :]}


def has_further_units(tables: Tables) -> bool:
    return _FURTHER_UNITS.keys() <= {unit.id for unit in tables.units}


def with_further_units(tables: Tables, is_on: bool) -> Tables:
    """Return the table with the ten further units, or without them. Its own figures and units stay."""
    own = {unit.id: unit for unit in tables.units}
    if is_on:
        units = own | {id_: unit for id_, unit in _FURTHER_UNITS.items() if id_ not in own}
    else:
        units = {id_: unit for id_, unit in own.items() if id_ not in _FURTHER_UNITS}
    kept = (
        replace(unit, bonus={id_: bonus for id_, bonus in unit.bonus.items() if id_ in units})
        for unit in units.values()
    )
    return replace(tables, units=tuple(kept))


def symbol_of(unit: UnitType) -> str:
    """Return the name of a unit's picture; a symbol that has no picture is drawn as its first letters."""
    if unit.symbol:
        return unit.symbol
    return unit.id if any(unit.id == written.id for written in ALL_UNITS) else unit.title
