"""A returned file before it is understood: cells as they were typed, each with its place."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from marchland.engine.interface.turn_sheet_form import OrderTable, TurnSheetForm

Typed = str | list[str] | dict[str, str]


class CellAddress(NamedTuple):
    """A page and a cell of a workbook, or a line of an orders file."""

    page: str = ""
    cell: str = ""
    line: int = 0

    def __str__(self) -> str:
        parts = (self.page, self.cell and f"cell {self.cell}", self.line and f"line {self.line}")
        return ", ".join(str(part) for part in parts if part)


class ReadingProblem(NamedTuple):
    """A remark on one place of a returned file. `order` is its row, as it was typed."""

    place: CellAddress
    text: str
    order: str = ""

    def __str__(self) -> str:
        return ": ".join(filter(None, (str(self.place), self.text)))


class TypedCell(NamedTuple):
    """A cell as it was typed. `fault` says why it has no value, as when a formula failed."""

    place: CellAddress
    typed: Typed = ""
    fault: str = ""


class TypedRow(NamedTuple):
    """One order, with its cells by field. Those that are missing are blank."""

    table: OrderTable
    place: CellAddress
    cells: dict[str, TypedCell]


class TypedSheet(NamedTuple):
    """A returned file's head and rows. The rows need the form of the seat that the head names."""

    game: TypedCell
    player: TypedCell
    round: TypedCell
    rows: Callable[[TurnSheetForm], Iterable[TypedRow | ReadingProblem]]
