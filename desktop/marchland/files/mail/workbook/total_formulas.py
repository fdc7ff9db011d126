"""The running totals: formulas that price the rows of each table from lists on a hidden page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from openpyxl.utils import get_column_letter

from marchland.engine.interface.turn_sheet_form import (
    CellValue,
    OrderColumn,
    OrderTable,
    Tariff,
    TotalsTable,
)
from marchland.files.mail.cell_values import display_value
from marchland.files.mail.workbook.lookup_lists import LookupLists
from marchland.files.mail.workbook.worksheet_writer import WorksheetWriter


class TableRange(NamedTuple):
    """A table on its page, from the column titles to the gap below, so that it holds inserted rows."""

    table: OrderTable
    page: WorksheetWriter
    first: int
    last: int
    columns: dict[str, int]

    def cells(self, field: str) -> str:
        return self.page.range(self.columns[field], self.first, self.last)

    def title(self, field: str) -> str:
        return self.page.range(self.columns[field], self.first)


def rows_needed(totals: TotalsTable, tables: Sequence[OrderTable]) -> int:
    return len(totals.rows) + sum(bool(it.tariffs) and not it.why_closed for it in tables) + 2


def write_totals(
    page: WorksheetWriter,
    row: int,
    totals: TotalsTable,
    tables: Sequence[TableRange],
    lists: LookupLists,
) -> int:
    """Write the table of running totals, and return the number of its last row, “Left”."""
    items, first = list(enumerate(totals.items, 2)), row + 1
    for column, item in items:
        page.put(row, column, totals.items[item], "item")
    for title, figures in totals.rows:
        page.put(row := row + 1, 1, title, "plain")
        for column, item in items:
            page.put(row, column, figures.get(item, 0), "total" if row == first else "change")
    for placed in tables:
        if placed.table.tariffs:
            page.put(row := row + 1, 1, placed.table.title, "plain")
            for column, item in items:
                terms = [
                    term for it in placed.table.tariffs if (term := _term(placed, it, item, lists))
                ]
                if terms:
                    page.formula(row, column, "+".join(terms), "change")
    page.put(row := row + 1, 1, "Left", "label")
    for column, _ in items:
        letter = get_column_letter(column)
        page.formula(row, column, f'IFERROR(SUM({letter}{first}:{letter}{row - 1}),"?")', "total")
    return row


def _term(placed: TableRange, tariff: Tariff, item: str, lists: LookupLists) -> str:
    if not any(price.get(item) for price in tariff.prices.values()):
        return ""
    keys = placed.cells(tariff.by)
    factors = [f'({keys}<>"")', f"({keys}<>{placed.title(tariff.by)})"]
    if None in tariff.prices:
        factors.append(f"({tariff.prices[None][item]})")
    else:
        column = next(it for it in placed.table.columns if it.field == tariff.by)
        priced = [
            (name, price.get(item, 0))
            for value, price in tariff.prices.items()
            for name in _spellings(column, value)
        ]
        names, prices = map(lists.range_of, zip(*priced, strict=True))
        factors.append(f"SUMIF({names},{keys},{prices})")
    if tariff.times:
        # Through text, so that a number typed as text counts and the column's title does not.
        counts = f'TRIM(SUBSTITUTE({placed.cells(tariff.times)},{placed.title(tariff.times)},""))'
        factors.append(f'(("0"&{counts})+({counts}="")*{tariff.usually})')
    return f"SUMPRODUCT(INT(ROUND({'*'.join(factors)},6)))"


def _spellings(column: OrderColumn, value: object) -> Iterator[CellValue]:
    title = display_value(column, value)
    if isinstance(value, str) and isinstance(title, str):
        names = (value, *column.words.aliases.get(value, ()), title)
        yield from {name.lower(): name for name in names}.values()
    else:
        yield title
