"""The unit table."""

from collections.abc import Iterable
from itertools import groupby
from typing import Annotated, Literal

from msgspec import Meta

from marchland.engine import scenario
from marchland.records import Id, Record
from marchland.words import counted, listed

MAX_FIGURE = 99
MAX_PRICE = 9999

Figure = Annotated[int, Meta(ge=0, le=MAX_FIGURE)]


class UnitType(Record, frozen=True, kw_only=True):
    """`carries` is how many land units fit aboard a ship."""

    id: Id
    name: str = ""
    plural: str = ""
    symbol: str = ""
    kind: Literal["land", "sea"] = "land"
    attack: Figure
    defence: Figure
    move: Figure
    price: Annotated[int, Meta(ge=1, le=MAX_PRICE)]
    carries: Figure = 0

    @property
    def title(self) -> str:
        return self.name or self.id

    @property
    def titles(self) -> str:
        return self.plural or f"{self.title}s"

    @property
    def noun(self) -> str:
        return _in_sentence(self.title)

    def counted(self, count: int) -> str:
        return counted(count, self.noun, _in_sentence(self.titles))


def _in_sentence(name: str) -> str:
    """`Tank` loses its capital; `SAM site` and `U-boat` keep theirs."""
    return name[0].lower() + name[1:] if name[1:2].islower() else name


def described(units: Iterable[UnitType]) -> str:
    """`3 tanks and 1 infantry`, for units that come grouped by type."""
    return listed([unit.counted(len(list(run))) for unit, run in groupby(units)]) or "nothing"


WRITTEN_UNITS = (
    UnitType(
        id="infantry", name="Infantry", plural="Infantry", attack=1, defence=2, move=1, price=3
    ),
    UnitType(id="tank", name="Tank", attack=3, defence=2, move=2, price=5),
    UnitType(id="battleship", name="Battleship", kind="sea", attack=5, defence=4, move=3, price=8),
    UnitType(
        id="transport",
        name="Transport",
        kind="sea",
        attack=0,
        defence=4,
        move=3,
        price=5,
        carries=2,
    ),
)


class Tables(scenario.Tables, frozen=True, kw_only=True):
    units: tuple[UnitType, ...]


def symbol_of(unit: UnitType) -> str:
    """The name of a unit's picture; a symbol that has no picture is drawn as its first letters."""
    if unit.symbol:
        return unit.symbol
    return unit.id if any(unit.id == written.id for written in WRITTEN_UNITS) else unit.title
