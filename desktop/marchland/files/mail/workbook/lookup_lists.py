"""The hidden page that holds the drop-down lists and the lists of prices."""

from collections.abc import Mapping, Sequence

from openpyxl import Workbook

from marchland.engine.interface.turn_sheet_form import CellValue
from marchland.files.mail.workbook.worksheet_writer import WorksheetWriter

# Of all narrowed lists together, so that the workbook of a vast map is not refused on its return.
_MOST_NARROWED = 30_000


class LookupLists:
    """Writes each list once, as a column of the hidden page."""

    def __init__(self, book: Workbook) -> None:
        self.page = WorksheetWriter(book, "Lists")
        self.page.sheet.sheet_state = "hidden"
        self._ranges: dict[tuple[CellValue, ...], str] = {}
        self._room = _MOST_NARROWED

    def range_of(self, entries: Sequence[CellValue]) -> str:
        if (key := tuple(entries)) not in self._ranges:
            column = len(self._ranges) + 1
            for row, entry in enumerate(key, 1):
                self.page.put(row, column, entry)
            self._ranges[key] = self.page.range(column, 1, len(key))
        return self._ranges[key]

    def narrowed_range(
        self,
        usual: Sequence[CellValue],
        cells: Sequence[str],
        lists: Mapping[tuple[CellValue, ...], Sequence[CellValue]],
    ) -> str:
        """Return a formula for the list whose key is in `cells`, or else for the `usual` one."""
        entries, starts = list(usual), dict[tuple[CellValue, ...], int]()
        # An empty list is one blank entry.
        filled = [tuple(it or [""]) for it in lists.values()]
        for each in dict.fromkeys(filled):
            starts[each] = len(entries)
            entries += each
        if not lists or (size := len(entries) + 3 * len(lists)) > self._room:
            return self.range_of(usual)
        self._room -= size
        keys = self.range_of(["".join(f"|{it}" for it in key) for key in lists])
        typed = "&".join(f'"|"&{it}' for it in cells)

        def found(figures: Sequence[int], otherwise: int) -> str:
            return f"IFERROR(INDEX({self.range_of(figures)},MATCH({typed},{keys},0)),{otherwise})"

        first = self.range_of(entries).partition(":")[0]
        start, count = (
            found([starts[it] for it in filled], 0),
            found([*map(len, filled)], len(usual)),
        )
        return f"OFFSET({first},{start},0,{count},1)"
