"""Writes a packet as a workbook, laid out as its ruleset's form says."""

import io
from collections.abc import Callable, Sequence

from msgspec import Struct, structs
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from marchland.engine.interface.mail import Packet
from marchland.engine.interface.turn_sheet_form import (
    CellValue,
    MapPicture,
    OrderColumn,
    OrderTable,
    ReportTable,
    TotalsTable,
)
from marchland.files.mail.cell_values import NO, YES, display_value
from marchland.files.mail.packets import mail_of, rules_of
from marchland.files.mail.workbook.headings import GAME, VERSION, heading_of
from marchland.files.mail.workbook.lookup_lists import LookupLists
from marchland.files.mail.workbook.total_formulas import (
    TableRange,
    rows_needed,
    write_totals,
)
from marchland.files.mail.workbook.worksheet_writer import WIDTH, WorksheetWriter, new_workbook
from marchland.files.migrations import version_of

_INSTRUCTIONS = (
    "Write one order a row in the cream cells of the other pages, and insert rows for more. Choose from "
    "the lists, or type: a zone by its name or its number. Leave the headings and the four rows above "
    "as they are. Save as .xlsx and send the file to the game master."
)
_TEXT_SPAN, _TEXT_HEIGHT = 5, 44

# Draws a packet's map as a PNG file. It is handed in, since drawing is a layer above this one.
DrawMap = Callable[[Packet, MapPicture], bytes]


def workbook_bytes(packet: Packet, draw: DrawMap | None = None) -> bytes:
    """Return the workbook, made from the packet alone. Without `draw` it has no pictures."""
    rules = rules_of(packet)
    mail, book = mail_of(rules), new_workbook()
    form = mail.form(packet.view, packet.news)
    who, when = (
        packet.setting.by_id[packet.player].title,
        rules.round_name(rules.round(packet.view)),
    )
    first, *others = pages = [WorksheetWriter(book, title) for title in form.pages]
    lists = LookupLists(book)
    first.line([packet.setting.title], "banner", height=26)
    head = {GAME: packet.game, mail.player_title: who, mail.round_title: when}
    for label, text in (*head.items(), (VERSION, version_of("orders"))):
        first.line([label, str(text)], "label", "plain")
    first.line([_INSTRUCTIONS], "muted")
    for page in others:
        page.put(1, 1, f"{who}, {when}", "label")
        page.sheet.freeze_panes, page.row = "A3", 3
    tables, sums = [], []
    for page, parts in zip(pages, form.pages.values(), strict=True):
        for part in parts:
            page.row += 1
            if isinstance(part, OrderTable) and part.why_closed:
                page.line([heading_of(part), f"Not this month. {part.why_closed}"], "closed")
            elif isinstance(part, MapPicture):
                page.line([part.title], "report", height=18)
                if draw:
                    page.picture(draw(packet, part))
                else:
                    page.line(["The game master's computer could not draw it."], "muted")
            elif isinstance(part, OrderTable):
                tables.append(_write_table(page, part, lists))
            elif isinstance(part, ReportTable):
                _write_report(page, part)
            else:
                page.line([heading_of(part)], "report", height=18)
                page.line([part.help], "muted")
                sums.append((page, page.row, part))
                page.row += rows_needed(part, form.tables)
    with_orders = [
        page
        for page, parts in zip(pages, form.pages.values(), strict=True)
        if any(isinstance(it, OrderTable) for it in parts)
    ]
    for page, row, totals in sums:
        _repeat_on_top(with_orders, totals, page, write_totals(page, row, totals, tables, lists))
    book.properties.creator, book.calculation.fullCalcOnLoad = "Marchland", True
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def _repeat_on_top(
    pages: Sequence[WorksheetWriter], totals: TotalsTable, source: WorksheetWriter, row: int
) -> None:
    for page in pages:
        page.put(2, 1, "Left after your orders", "plain")
        for column, title in enumerate(totals.items.values(), 2):
            page.put(1, column, title, "item")
            page.formula(2, column, source.range(column, row), "total")


def _write_report(page: WorksheetWriter, report: ReportTable) -> None:
    page.line([heading_of(report)], "report", height=18)
    if report.header and report.rows:
        page.line(report.header, "muted")
    for entries in report.rows:
        page.line(entries, "plain")
    if not report.rows:
        page.line([report.otherwise], "muted")


def _write_table(page: WorksheetWriter, table: OrderTable, lists: LookupLists) -> TableRange:
    page.line([heading_of(table), table.help], "orders", "help", height=18)
    first, at, columns = page.row, 1, {}
    rows = [*(_entries(table, order) for order in table.given), *[{}] * table.spare_rows]
    page.row += 1 + len(rows)
    for column in table.columns:
        columns[column.field], last = at, at + (_TEXT_SPAN - 1) * (column.kind == "text")
        page.put(first, at, column.title, "column", last)
        for row, entries in enumerate(rows, first + 1):
            style = "number" if column.kind == "number" else "words"
            page.put(row, at, entries.get(column.field, ""), style, last)
            for covered in range(at + 1, last + 1):
                page.put(row, covered, "", style)
                page.sheet.row_dimensions[row].height = _TEXT_HEIGHT
        cells = [f"${get_column_letter(columns[it])}{first}" for it in column.narrowed_by]
        if rule := _validation(column, cells, lists):
            letter = get_column_letter(at)
            # From the titles on, since an inserted row takes after the one above it.
            rule.add(f"{letter}{first}:{letter}{page.row}")
            page.sheet.add_data_validation(rule)
        at = last + 1
    page.fit(first, {columns[it.field]: it.title for it in table.columns})
    for beyond in range(WIDTH + 1, at):
        page.put(first - 1, beyond, "", "help")
    return TableRange(table, page, first, page.row, columns)


def _entries(table: OrderTable, order: Struct) -> dict[str, CellValue]:
    """Return an order's cells. Defaults stay blank, unless that would leave the whole row so."""
    usual = {it.name: it.default for it in structs.fields(order)}
    values = [(column, getattr(order, column.field)) for column in table.columns]
    entries = {
        column.field: display_value(column, value)
        for column, value in values
        if value is not None and value != usual[column.field]
    }
    column, value = values[0]
    return entries or ({} if value is None else {column.field: display_value(column, value)})


def _validation(
    column: OrderColumn, cells: Sequence[str], lists: LookupLists
) -> DataValidation | None:
    """Return a column's drop-down list or bounds. `cells` are those that narrow its first row."""
    if offered := column.offered or (YES, NO) * (column.kind == "switch"):
        source = lists.narrowed_range(offered, cells, column.narrowed)
        return DataValidation("list", formula1=source, allow_blank=True)
    if column.kind != "number" or column.takes_all:
        return None
    return DataValidation(
        "whole",
        operator="between",
        formula1=str(column.least),
        formula2=str(column.most),
        allow_blank=True,
        showErrorMessage=True,
        errorStyle="warning",
        error=f"This should be a whole number from {column.least} to {column.most:,}.",
    )
