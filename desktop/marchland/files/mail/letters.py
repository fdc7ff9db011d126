"""A returned file before it is understood: cells as they were typed, each with its place."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from marchland.engine.forms import Form, Orders

Typed = str | list[str] | dict[str, str]


class Place(NamedTuple):
    """A page and a cell of a workbook, or a line of an orders file."""

    page: str = ""
    cell: str = ""
    line: int = 0

    def __str__(self) -> str:
        parts = (self.page, self.cell and f"cell {self.cell}", self.line and f"line {self.line}")
        return ", ".join(str(part) for part in parts if part)


class Remark(NamedTuple):
    """`order` is the row that it is about, as it was typed."""

    place: Place
    text: str
    order: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.place), self.text)))


class Cell(NamedTuple):
    """With a `fault` it holds something that is no value, such as a formula's error."""

    place: Place
    typed: Typed = ""
    fault: str = ""


class Row(NamedTuple):
    """One order, with its cells by field. Those that are missing are blank."""

    table: Orders
    place: Place
    cells: dict[str, Cell]


class Letter(NamedTuple):
    """Its rows can be read only once the head has told whose form it is."""

    game: Cell
    player: Cell
    round: Cell
    rows: Callable[[Form], Iterable[Row | Remark]]
