"""Writes one page of a workbook, row by row. Text is always written as text."""

import math
import re
import textwrap
from collections.abc import Mapping, Sequence
from io import BytesIO

from openpyxl import Workbook
from openpyxl.cell.cell import Cell
from openpyxl.drawing.image import Image
from openpyxl.styles import Alignment, Border, Font, NamedStyle, PatternFill, Side
from openpyxl.utils import get_column_letter, quote_sheetname
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.properties import PageSetupProperties

from marchland.engine.interface.turn_sheet_form import CellValue

# Reports are this many columns wide.
WIDTH = 9
_FIRST_WIDTH, _OTHER_WIDTH, _MOST_COLUMNS = 31, 16, 14
_LINE_HEIGHT, _MOST_LINES = 13.5, 28
_PICTURE_ROW, _POINTS_A_PIXEL = 30, 0.75
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _style(
    name: str,
    *,
    colour: str = "1F2430",
    fill: str = "",
    bold: bool = False,
    size: int = 10,
    side: str = "left",
    form: str = "General",
    boxed: bool = False,
) -> NamedStyle:
    rule = Side("thin", color="C9C2A6") if boxed else Side()
    return NamedStyle(
        name,
        font=Font("Calibri", size, bold, color=colour),
        fill=PatternFill("solid", fill) if fill else PatternFill(),
        border=Border(rule, rule, rule, rule),
        alignment=Alignment(side, "top", wrap_text=True),
        number_format=form,
    )


def new_workbook() -> Workbook:
    book = Workbook()
    book.remove(book.worksheets[0])
    change = "+#,##0;−#,##0;"
    for style in (
        _style("banner", bold=True, size=15),
        _style("plain"),
        _style("label", bold=True),
        _style("muted", colour="5F6675"),
        _style("report", bold=True, size=11, fill="E3E7EE"),
        _style("orders", bold=True, size=11, colour="FFFFFF", fill="27496D"),
        _style("closed", colour="5F6675", fill="EEF0F4"),
        _style("help", colour="FFFFFF", fill="27496D"),
        _style("column", bold=True, fill="F1ECD6", boxed=True),
        # As text, so that a message which begins with = or - is no formula.
        _style("words", fill="FFFDF0", boxed=True, form="@"),
        _style("number", fill="FFFDF0", boxed=True),
        _style("item", colour="5F6675", side="right"),
        _style("change", side="right", form=change),
        _style("total", bold=True, side="right", form="#,##0;[Red]−#,##0"),
    ):
        book.add_named_style(style)
    return book


class WorksheetWriter:
    """Writes the cells of one page. `row` is the next row that is free."""

    def __init__(self, book: Workbook, title: str) -> None:
        self.sheet, self.row = book.create_sheet(title), 1
        self.sheet.sheet_view.showGridLines = False
        self.sheet.sheet_properties.pageSetUpPr = PageSetupProperties(fitToPage=True)
        self.sheet.page_setup.orientation, self.sheet.page_setup.fitToHeight = "landscape", 0
        for column in range(1, _MOST_COLUMNS + 1):
            self.sheet.column_dimensions[get_column_letter(column)].width = _width(column, column)

    def range(self, column: int, first: int, last: int = 0) -> str:
        """Return an absolute reference to cells of a column, for a formula on any page."""
        letter = get_column_letter(column)
        return (
            f"{quote_sheetname(self.sheet.title)}!${letter}${first}"
            + f":${letter}${last}" * bool(last)
        )

    def put(self, row: int, column: int, entry: CellValue, style: str = "", last: int = 0) -> Cell:
        """Write one cell. With `last`, it is merged as far as that column."""
        cell = self.sheet.cell(row, column)
        assert isinstance(cell, Cell)
        if style:
            cell.style = style
        if isinstance(entry, str) and entry:
            cell.value = _NOT_IN_XML.sub("\N{REPLACEMENT CHARACTER}", entry)
            cell.data_type = "s"
            if entry.lstrip().startswith(("=", "+", "-", "@")):
                cell.quotePrefix = True
        elif entry != "":
            cell.value = entry
        if last > column:
            # Not `merge_cells`, which takes time in the square of their number.
            self.sheet.merged_cells.ranges.add(CellRange(None, column, row, last, row))
        return cell

    def formula(self, row: int, column: int, text: str, style: str) -> None:
        self.put(row, column, "", style).value = f"={text}"

    def line(
        self, entries: Sequence[CellValue], style: str, last_style: str = "", height: float = 0
    ) -> None:
        """Write a row. The last entry has the rest of the width, and more rows if it needs them."""
        *firsts, last = entries
        count = len(entries)
        lines = _wrapped(last, _width(count, WIDTH))
        if len(lines) > _MOST_LINES:
            for at in range(0, len(lines), _MOST_LINES):
                self.line([*firsts, "\n".join(lines[at : at + _MOST_LINES])], style, last_style)
                firsts = [""] * len(firsts)
            return
        for column, entry in enumerate(firsts, 1):
            self.put(self.row, column, entry, style)
        self.put(self.row, count, last, last_style or style, WIDTH)
        tallest = max(
            [len(lines), *(len(_wrapped(it, _width(n, n))) for n, it in enumerate(firsts, 1))]
        )
        # No spreadsheet fits a row to a merged cell by itself.
        self.sheet.row_dimensions[self.row].height = max(height, 2 + tallest * _LINE_HEIGHT)
        self.row += 1

    def picture(self, png: bytes) -> None:
        """Put a picture over as many rows as it needs."""
        image = Image(BytesIO(png))
        self.sheet.add_image(image, f"A{self.row}")
        for _ in range(math.ceil(image.height * _POINTS_A_PIXEL / _PICTURE_ROW)):
            self.sheet.row_dimensions[self.row].height = _PICTURE_ROW
            self.row += 1

    def fit(self, row: int, entries: Mapping[int, CellValue]) -> None:
        """Make a row as high as its entries, which are by column, need."""
        tallest = max(len(_wrapped(entry, _width(at, at))) for at, entry in entries.items())
        if tallest > 1:
            self.sheet.row_dimensions[row].height = 2 + tallest * _LINE_HEIGHT


def _width(first: int, last: int) -> int:
    return (last - first + 1) * _OTHER_WIDTH + (_FIRST_WIDTH - _OTHER_WIDTH) * (first == 1)


def _wrapped(entry: CellValue, width: int) -> list[str]:
    paragraphs = str(entry).split("\n")
    return [
        line
        for it in paragraphs
        for line in (textwrap.wrap(it, width) if len(it) > width else [it])
    ]
