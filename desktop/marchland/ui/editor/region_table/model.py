"""The Qt model of the table of regions."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor

from marchland.files.spreadsheet.region_table import (
    RegionCell,
    RegionColumn,
    cell_text,
    cell_value,
    region_columns,
    typed_text,
    with_cells,
)
from marchland.mapping.model import NumberKind, Region
from marchland.mapping.region_numbers import number_kind
from marchland.problems import EditError
from marchland.ui.documents.document import Document
from marchland.ui.widgets.factories import tooltip
from marchland.ui.widgets.search_popup import fold_case_and_accents
from marchland.ui.widgets.style import theme

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
NUMBER_KINDS: dict[NumberKind, str] = {
    "amount": "Amount: shared in a split, added up in a merge",
    "rating": "Rating: copied in a split, averaged in a merge",
    "serial": "Serial number: each new piece gets its own",
}


class InvalidInput(NamedTuple):
    """Text that a cell refused, why, and the value that the cell had and keeps."""

    text: str
    reason: str
    value: str | float


class RegionsModel(QAbstractTableModel):
    """A row for each region. Rows are sorted and filtered on request only, so none moves in an edit."""

    invalid_changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self.ids: list[str] = []
        self.columns: list[RegionColumn] = []
        # By region and column. The cell shows it until it is corrected or discarded.
        self.invalid: dict[tuple[str, RegionColumn], InvalidInput] = {}
        # Named numbers that no region has yet.
        self._empty_numbers: list[str] = []
        self._all_ids: list[str] = []
        self._filter = ""
        self._order: tuple[RegionColumn, bool] | None = None

    def follow_document(self) -> None:
        scenario = self._document.scenario
        self.discard_invalid(
            (id_, column)
            for (id_, column), typed in self.invalid.items()
            if id_ not in scenario.map.by_id
            or cell_value(scenario, scenario.map.by_id[id_], column) != typed.value
        )
        if self._all_ids != list(scenario.map.by_id) or self.columns != region_columns(
            scenario, self._empty_numbers
        ):
            self._rebuild()
        elif self.ids:
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(self.ids) - 1, len(self.columns) - 1)
            )

    def discard_invalid(self, cells: Iterable[tuple[str, RegionColumn]]) -> None:
        """Show the values of these cells again, in place of any invalid text."""
        for cell in self.invalid.keys() & cells:
            del self.invalid[cell]
        self.invalid_changed.emit()

    def filter_by(self, text: str) -> None:
        self._filter = text
        self._rebuild()

    def add_number(self, name: str) -> None:
        self._empty_numbers.append(name)
        self._rebuild()

    def forget_empty_numbers(self) -> None:
        self._empty_numbers = []
        self._rebuild()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        is_known = 0 <= column < len(self.columns)
        self._order = (
            (self.columns[column], order == Qt.SortOrder.DescendingOrder) if is_known else None
        )
        self._rebuild()

    def _rebuild(self) -> None:
        scenario = self._document.scenario
        self.beginResetModel()
        self.columns, self._all_ids = (
            region_columns(scenario, self._empty_numbers),
            list(scenario.map.by_id),
        )
        words = fold_case_and_accents(self._filter).split()
        regions = [each for each in scenario.map.regions if not words or self._has(each, words)]
        if self._order:
            column, is_descending = self._order
            regions.sort(
                key=lambda region: _rank(cell_value(scenario, region, column)),
                reverse=is_descending,
            )
        self.ids = [region.id for region in regions]
        self.endResetModel()

    def _has(self, region: Region, words: list[str]) -> bool:
        values = (cell_value(self._document.scenario, region, column) for column in self.columns)
        text = fold_case_and_accents(" ".join(value for value in values if isinstance(value, str)))
        return all(word in text for word in words)

    def value(self, row: int, column: int) -> str | float:
        region = self._document.map.by_id.get(self.ids[row])
        return cell_value(self._document.scenario, region, self.columns[column]) if region else ""

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ids)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.columns):
            return None
        title, field = self.columns[section]
        if role == _Role.ToolTipRole and field == "numbers":
            kind = NUMBER_KINDS[number_kind(self._document.map, title)]
            return f"{kind}.\nRight-click to change that."
        return title if role == _Role.DisplayRole else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        is_editable = index.isValid() and self.columns[index.column()].is_editable
        return flags | Qt.ItemFlag.ItemIsEditable if is_editable else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        column = self.columns[index.column()]
        invalid = self.invalid.get((self.ids[index.row()], column))
        if role in (_Role.DisplayRole, _Role.EditRole):
            return invalid.text if invalid else cell_text(self.value(index.row(), index.column()))
        if invalid and role == _Role.ToolTipRole:
            return tooltip(invalid.reason)
        if invalid and role == _Role.ForegroundRole:
            return QColor(theme().danger)
        if role == _Role.TextAlignmentRole and column.field in (
            "points",
            "numbers",
            "neighbours",
            "area",
        ):
            return Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        return (
            QColor(theme().muted)
            if role == _Role.ForegroundRole and not column.is_editable
            else None
        )

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        cell = RegionCell(
            self.ids[index.row()], self.columns[index.column()], typed_text(str(value))
        )
        try:
            edited = with_cells(self._document.scenario, [cell])
        except EditError as error:
            kept = self.value(index.row(), index.column())
            self.invalid[cell.region, cell.column] = InvalidInput(str(value), str(error), kept)
            self.invalid_changed.emit()
            return False
        self.discard_invalid([(cell.region, cell.column)])
        return self._document.change("Edit cell", lambda _: edited)


def _rank(value: str | float) -> tuple[bool, float, list[tuple[int, str]]]:
    """Numbers by size; text without case, with `Region 2` before `Region 10`."""
    if not isinstance(value, str):
        return True, value, []
    return (
        False,
        0,
        [
            (len(run) if run.isdecimal() else 0, run)
            for run in re.split(r"(\d+)", fold_case_and_accents(value))
        ],
    )
