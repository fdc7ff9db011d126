"""Finds a workbook's tables by their headings and columns by their titles, wherever they have moved."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from marchland.engine.interface.mail import Mail
from marchland.engine.interface.turn_sheet_form import (
    FormTable,
    OrderTable,
    ReportTable,
    TurnSheetForm,
)
from marchland.files.mail.cell_values import normalise_spelling
from marchland.files.mail.seat_codes import SeatCode
from marchland.files.mail.typed_sheet import (
    CellAddress,
    ReadingProblem,
    TypedCell,
    TypedRow,
    TypedSheet,
)
from marchland.files.mail.workbook.headings import GAME, VERSION, heading_of
from marchland.files.mail.workbook.load_cells import Line, cell_address, read_worksheets
from marchland.files.migrations import version_of
from marchland.problems import MarchlandError
from marchland.text import quote_text

_LINES_OF_HEAD = 30


def read_workbook(path: Path, mail: Mail) -> TypedSheet:
    pages = read_worksheets(path)
    titles = (GAME, mail.player_title, mail.round_title, VERSION)
    heads = (_head(page, lines[:_LINES_OF_HEAD], titles) for page, lines in pages.items())
    if not (head := next(filter(None, heads), None)):
        raise MarchlandError(
            f"It is not a turn sheet: no page has a row {quote_text(GAME)} at its top."
        )
    game, player, round_, version = head
    if str(version.typed) not in ("", *map(str, range(1, version_of("orders") + 1))):
        raise MarchlandError(
            f"It is version {quote_text(str(version.typed))}. Update Marchland to read it."
        )
    return TypedSheet(game, player, round_, partial(_rows, pages, int(str(version.typed) or 1)))


def _word(cell: TypedCell) -> str:
    return normalise_spelling(str(cell.typed)[:200])


def _head(page: str, lines: Sequence[Line], titles: Sequence[str]) -> list[TypedCell]:
    """Return the value of each title. They stand in one column, which the game's code marks."""
    labelled = {_word(_first(cells)): (row, cells) for row, cells in reversed(lines)}
    if normalise_spelling(GAME) not in labelled:
        return []
    _, cells = labelled[normalise_spelling(GAME)]
    label, *others = cells
    codes = [at for at in others if SeatCode.fits(str(cells[at].typed))]
    column = [*codes, *others, label + 1][0]
    found = (labelled.get(normalise_spelling(title)) for title in titles)
    return [
        it[1].get(column, TypedCell(cell_address(page, it[0], column)))
        if it
        else TypedCell(CellAddress(page))
        for it in found
    ]


def _rows(
    pages: dict[str, list[Line]], version: int, form: TurnSheetForm
) -> Iterator[TypedRow | ReadingProblem]:
    names = {normalise_spelling(name): name for name in pages}
    spare = [
        name
        for name in pages
        if normalise_spelling(name) not in map(normalise_spelling, form.pages)
    ]
    for title, parts in form.pages.items():
        if not (
            headings := {
                normalise_spelling(heading_of(it)) for it in parts if isinstance(it, OrderTable)
            }
        ):
            continue
        lookalikes = [
            name
            for name in spare
            if any(_word(it) in headings for _, cells in pages[name] for it in cells.values())
        ]
        if not (name := names.get(normalise_spelling(title)) or next(iter(lookalikes), "")):
            yield ReadingProblem(
                CellAddress(title), "The page is missing, so none of its orders were read."
            )
            continue
        yield from _PageReader(name, parts, version).rows(pages[name])
        for copy in lookalikes:
            if copy != name:
                yield ReadingProblem(
                    CellAddress(copy),
                    f"This looks like a copy of {quote_text(name)}, and was not read.",
                )


def _first(cells: dict[int, TypedCell]) -> TypedCell:
    return next(iter(cells.values()))


def _titles(part: FormTable) -> tuple[str, ...]:
    if isinstance(part, OrderTable):
        return tuple(normalise_spelling(column.title) for column in part.columns)
    return (
        tuple(normalise_spelling(it) for it in part.header if it)
        if isinstance(part, ReportTable)
        else ()
    )


class _PageReader:
    """Reads a page's tables. Each runs to the next heading, or to column titles that lost theirs."""

    def __init__(self, page: str, parts: Sequence[FormTable], version: int) -> None:
        self._page, self._version = page, version
        self._parts = {normalise_spelling(heading_of(part)): part for part in parts}
        self._headers = {frozenset(_titles(part)): part for part in parts}
        self._table: OrderTable | None = None
        # The table's fields by column number. A column that the player has added has none.
        self._fields: dict[int, str] | None = None

    def rows(self, lines: Sequence[Line]) -> Iterator[TypedRow | ReadingProblem]:
        unseen = {
            name: it
            for name, it in self._parts.items()
            if isinstance(it, OrderTable) and it.added_in <= self._version
        }
        lacks_heading = False
        for row, cells in lines:
            words = frozenset(map(_word, cells.values()))
            if heading := min(words & self._parts.keys(), default=""):
                part = self._parts[heading]
                unseen.pop(heading, None)
                self._table, self._fields = part if isinstance(part, OrderTable) else None, None
                lacks_heading = False
            elif self._table and self._fields is None:
                yield from self._take_header(self._table, cells)
            elif words in self._headers and (
                self._table or isinstance(self._headers[words], OrderTable)
            ):
                self._table, lacks_heading = None, isinstance(self._headers[words], OrderTable)
            elif self._table:
                yield from self._order(self._table, row, cells)
            elif lacks_heading:
                yield ReadingProblem(
                    _first(cells).place, "This row is under no heading, and was not read."
                )
        for table in unseen.values():
            missing = f"The heading {quote_text(heading_of(table))} is missing, so no such order was read."
            yield ReadingProblem(CellAddress(self._page), missing)

    def _take_header(
        self, table: OrderTable, cells: dict[int, TypedCell]
    ) -> Iterator[ReadingProblem]:
        known = {
            normalise_spelling(name): it.field
            for it in table.columns
            for name in (it.field, it.title)
        }
        fields = {column: known.pop(_word(cell), "") for column, cell in cells.items()}
        if any(fields.values()):
            self._fields = fields
        else:
            why = table.why_closed or "This row has no column titles above it, and was not read."
            yield ReadingProblem(_first(cells).place, why)

    def _order(
        self, table: OrderTable, row: int, cells: dict[int, TypedCell]
    ) -> Iterator[TypedRow | ReadingProblem]:
        fields = self._fields or {}
        written = sum(it.added_in <= self._version for it in table.columns)
        for column, cell in cells.items():
            if column not in fields:
                yield ReadingProblem(cell.place, "This is under no column title, and was not read.")
            # With a column missing, a strange title is likelier that one's than a place for notes.
            elif not fields[column] and len(set(fields.values())) <= written:
                yield ReadingProblem(
                    cell.place,
                    "The title of this column has been changed, so the order was left out.",
                )
                return
        if filled := [cell for column, cell in cells.items() if fields.get(column)]:
            found = {
                field: cells.get(column, TypedCell(cell_address(self._page, row, column)))
                for column, field in fields.items()
            }
            yield TypedRow(table, filled[0].place, found)
