"""Finds a workbook's tables by their headings and columns by their titles, wherever they have moved."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from marchland.engine.forms import Form, Orders, Part, Report
from marchland.engine.mail import Mail
from marchland.files.mail.cells import folded
from marchland.files.mail.headings import GAME, VERSION, heading_of
from marchland.files.mail.letters import Cell, Letter, Place, Remark, Row
from marchland.files.mail.seat_codes import Code
from marchland.files.mail.workbook_opening import Line, pages_of, place_of
from marchland.files.migrations import version_of
from marchland.problems import MarchlandError
from marchland.words import quoted

_LINES_OF_HEAD = 30


def read_workbook(path: Path, mail: Mail) -> Letter:
    pages = pages_of(path)
    titles = (GAME, mail.player_title, mail.round_title, VERSION)
    heads = (_head(page, lines[:_LINES_OF_HEAD], titles) for page, lines in pages.items())
    if not (head := next(filter(None, heads), None)):
        raise MarchlandError(
            f"It is not a turn sheet: no page has a row {quoted(GAME)} at its top."
        )
    game, player, round_, version = head
    if str(version.typed) not in ("", *map(str, range(1, version_of("orders") + 1))):
        raise MarchlandError(
            f"It is version {quoted(str(version.typed))}. Update Marchland to read it."
        )
    return Letter(game, player, round_, partial(_rows, pages))


def _word(cell: Cell) -> str:
    return folded(str(cell.typed)[:200])


def _head(page: str, lines: Sequence[Line], titles: Sequence[str]) -> list[Cell]:
    """The value of each title. They stand in one column, which the game's code marks."""
    labelled = {_word(_first(cells)): (row, cells) for row, cells in reversed(lines)}
    if folded(GAME) not in labelled:
        return []
    _, cells = labelled[folded(GAME)]
    label, *others = cells
    codes = [at for at in others if Code.fits(str(cells[at].typed))]
    column = [*codes, *others, label + 1][0]
    found = (labelled.get(folded(title)) for title in titles)
    return [
        it[1].get(column, Cell(place_of(page, it[0], column))) if it else Cell(Place(page))
        for it in found
    ]


def _rows(pages: dict[str, list[Line]], form: Form) -> Iterator[Row | Remark]:
    names = {folded(name): name for name in pages}
    spare = [name for name in pages if folded(name) not in map(folded, form.pages)]
    for title, parts in form.pages.items():
        if not (headings := {folded(heading_of(it)) for it in parts if isinstance(it, Orders)}):
            continue
        lookalikes = [
            name
            for name in spare
            if any(_word(it) in headings for _, cells in pages[name] for it in cells.values())
        ]
        if not (name := names.get(folded(title)) or next(iter(lookalikes), "")):
            yield Remark(Place(title), "The page is missing, so none of its orders were read.")
            continue
        yield from _PageReader(name, parts).rows(pages[name])
        for copy in lookalikes:
            if copy != name:
                yield Remark(
                    Place(copy), f"This looks like a copy of {quoted(name)}, and was not read."
                )


def _first(cells: dict[int, Cell]) -> Cell:
    return next(iter(cells.values()))


def _titles(part: Part) -> tuple[str, ...]:
    if isinstance(part, Orders):
        return tuple(folded(column.title) for column in part.columns)
    return tuple(folded(it) for it in part.header if it) if isinstance(part, Report) else ()


class _PageReader:
    """A table runs from its heading to the next heading, or to column titles that have lost theirs."""

    def __init__(self, page: str, parts: Sequence[Part]) -> None:
        self._page = page
        self._parts = {folded(heading_of(part)): part for part in parts}
        self._headers = {frozenset(_titles(part)): part for part in parts}
        self._table: Orders | None = None
        # The table's fields by column number. A column that the player has added has none.
        self._fields: dict[int, str] | None = None

    def rows(self, lines: Sequence[Line]) -> Iterator[Row | Remark]:
        unseen = {name: it for name, it in self._parts.items() if isinstance(it, Orders)}
        is_adrift = False
        for row, cells in lines:
            words = frozenset(map(_word, cells.values()))
            if heading := min(words & self._parts.keys(), default=""):
                part = self._parts[heading]
                unseen.pop(heading, None)
                self._table, self._fields = part if isinstance(part, Orders) else None, None
                is_adrift = False
            elif self._table and self._fields is None:
                yield from self._take_header(self._table, cells)
            elif words in self._headers and (
                self._table or isinstance(self._headers[words], Orders)
            ):
                self._table, is_adrift = None, isinstance(self._headers[words], Orders)
            elif self._table:
                yield from self._order(self._table, row, cells)
            elif is_adrift:
                yield Remark(_first(cells).place, "This row is under no heading, and was not read.")
        for table in unseen.values():
            missing = (
                f"The heading {quoted(heading_of(table))} is missing, so no such order was read."
            )
            yield Remark(Place(self._page), missing)

    def _take_header(self, table: Orders, cells: dict[int, Cell]) -> Iterator[Remark]:
        known = {folded(name): it.field for it in table.columns for name in (it.field, it.title)}
        fields = {column: known.pop(_word(cell), "") for column, cell in cells.items()}
        if any(fields.values()):
            self._fields = fields
        else:
            yield Remark(
                _first(cells).place, "This row has no column titles above it, and was not read."
            )

    def _order(self, table: Orders, row: int, cells: dict[int, Cell]) -> Iterator[Row | Remark]:
        fields = self._fields or {}
        for column, cell in cells.items():
            if column not in fields:
                yield Remark(cell.place, "This is under no column title, and was not read.")
            # With a column missing, a strange title is likelier that one's than a place for notes.
            elif not fields[column] and len(set(fields.values())) <= len(table.columns):
                yield Remark(
                    cell.place,
                    "The title of this column has been changed, so the order was left out.",
                )
                return
        if filled := [cell for column, cell in cells.items() if fields.get(column)]:
            found = {
                field: cells.get(column, Cell(place_of(self._page, row, column)))
                for column, field in fields.items()
            }
            yield Row(table, filled[0].place, found)
