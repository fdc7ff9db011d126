"""Loads the cells of an untrusted workbook, within limits."""

import io
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from pathlib import Path
from typing import Any
from xml.parsers import expat

from openpyxl import load_workbook
from openpyxl.utils import get_column_letter

from marchland.files.importers.archive import FileArchive
from marchland.files.mail.typed_sheet import CellAddress, TypedCell
from marchland.problems import MarchlandError
from marchland.text import quote_text

MOST_BYTES = 16 * 1024 * 1024
MOST_PARTS = 200
MOST_PAGES = 16
MOST_ELEMENTS = 600_000
# Styles and the like, of which openpyxl makes costly objects.
MOST_OTHER_ELEMENTS = 60_000
LAST_ROW, LAST_COLUMN = 10_000, 40
_OF_CELLS = frozenset({"row", "c", "v", "f", "is", "si", "t", "mergeCell"})
_DAMAGED = "It is not an Excel workbook, or it is damaged."

# A row's number, and its cells that hold anything by column number.
Line = tuple[int, dict[int, TypedCell]]


def cell_address(page: str, row: int, column: int) -> CellAddress:
    return CellAddress(page, f"{get_column_letter(column)}{row}")


def read_worksheets(path: Path) -> dict[str, list[Line]]:
    """Return each page's rows, or raise `MarchlandError`. Formulas give their saved value, unrun."""
    data = _repacked(path)
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (_cells(data, values=it) for it in (True, False))
    # openpyxl has no error of its own: a damaged file raises whatever its parts happen to.
    except Exception as error:
        raise MarchlandError(_DAMAGED) from error
    pages: dict[str, list[Line]] = {}
    for page, cells in formulas.items():
        rows: dict[int, dict[int, TypedCell]] = {}
        for row, column in cells:
            cell = _typed(
                cell_address(page, row, column), *values[page].get((row, column), (None, "n", ""))
            )
            if cell.typed or cell.fault:
                rows.setdefault(row, {})[column] = cell
        pages[page] = list(rows.items())
    return pages


def _repacked(path: Path) -> bytes:
    """Return a zip of the XML parts alone, once they are known to be small and free of entities."""
    archive = FileArchive(path, most=MOST_BYTES)
    names = archive.ending_in(".xml", ".rels")
    if len(names) > MOST_PARTS:
        raise MarchlandError(f"It has more than {MOST_PARTS} parts, too many for a turn sheet.")
    counts: Counter[str] = Counter()

    def count(tag: str, _: object) -> None:
        name = tag.rpartition(":")[2]
        counts["of cells" if name in _OF_CELLS else "other"] += 1
        counts["pages"] += name == "sheet"
        if counts["of cells"] > MOST_ELEMENTS or counts["other"] > MOST_OTHER_ELEMENTS:
            raise MarchlandError("It holds far too much to be a turn sheet.")
        if counts["pages"] > MOST_PAGES:
            raise MarchlandError(f"It has more than {MOST_PAGES} pages.")

    def refuse_entities(*_: object) -> None:
        raise MarchlandError("It declares an XML document type, as no spreadsheet program does.")

    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name in names:
            part, parser = archive.read(name), expat.ParserCreate()
            parser.StartElementHandler, parser.StartDoctypeDeclHandler = count, refuse_entities
            try:
                parser.Parse(part, True)
            except (expat.ExpatError, ValueError, LookupError):
                raise MarchlandError(_DAMAGED) from None
            packed.writestr(name, part)
    return buffer.getvalue()


def _cells(data: bytes, *, values: bool) -> dict[str, dict[tuple[int, int], tuple[Any, str, str]]]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
    return {
        sheet.title: {
            (row, column): (cell.value, cell.data_type, cell.number_format)
            for row, cells in enumerate(sheet.iter_rows(1, LAST_ROW, 1, LAST_COLUMN), 1)
            for column, cell in enumerate(cells, 1)
            if cell.value is not None or cell.data_type == "str"
        }
        for sheet in book.worksheets
    }


def _typed(place: CellAddress, value: object, kind: str, number_format: str) -> TypedCell:
    if kind == "e":
        return TypedCell(place, fault=f"The cell shows the error {quote_text(str(value))}.")
    if kind == "d":
        return TypedCell(
            place, fault="The spreadsheet has made a date or a time of this. Type it again as text."
        )
    if value is None:
        unsaved = "The formula was saved without its result. Type the value in."
        return TypedCell(place, fault="" if kind == "str" else unsaved)
    if isinstance(value, bool):
        return TypedCell(place, str(value).lower())
    if isinstance(value, int | float) and abs(value) < 1e18:
        return TypedCell(place, f"{value * (100 if '%' in number_format else 1):.15g}")
    text = re.sub(r"_x000D_\n?|\r\n?", "\n", unicodedata.normalize("NFC", str(value)))
    return TypedCell(place, text.replace("\u200b", "").replace("\ufeff", "").strip())
