"""The tables of the SC game: its unit types, with their figures and prices."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated, Any, Literal

from msgspec import Meta

from marchland.engine import scenario
from marchland.records import Id, Record
from marchland.text import join_words, pluralise

MAX_FIGURE = 99
MAX_PRICE = 9999

Figure = Annotated[int, Meta(ge=0, le=MAX_FIGURE)]


class UnitType(Record, frozen=True, kw_only=True):
    """A row of the unit table. The fields from `carries` on are its traits."""

    id: Id
    name: str = ""
    plural: str = ""
    symbol: str = ""
    kind: Literal["land", "sea", "air"] = "land"
    attack: Figure
    defence: Figure
    move: Figure
    price: Annotated[int, Meta(ge=1, le=MAX_PRICE)]
    carries: Figure = 0
    # Added to its attack, by the type of the target.
    bonus: dict[Id, Figure] = {}
    fires: bool = False
    anti_air: bool = False
    # Taken from its attack when it fires next door or at a flyer.
    fire_penalty: Figure = 0
    one_shot: bool = False
    emplaced: bool = False
    dives: bool = False
    detects: bool = False
    mine: bool = False
    sweeps: bool = False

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
    _unit("sam-site", "SAM site", (5, 5, 0, 8), anti_air=True, emplaced=True),
    _unit("destroyer", "Destroyer", (4, 3, 3, 5), kind="sea", detects=True),
    _unit("mine", "Mine", (0, 5, 0, 3), kind="sea", emplaced=True, detects=True, mine=True),
    _unit("minesweeper", "Minesweeper", (0, 2, 3, 4), kind="sea", sweeps=True),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    """The unit table of a scenario."""

    units: tuple[UnitType, ...]


def symbol_of(unit: UnitType) -> str:
    """Return the name of a unit's picture; a symbol that has no picture is drawn as its first letters."""
    if unit.symbol:
        return unit.symbol
    return unit.id if any(unit.id == written.id for written in ALL_UNITS) else unit.title
