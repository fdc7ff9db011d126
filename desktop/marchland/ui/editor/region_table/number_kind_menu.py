"""The context menu of a number's column, which says how splits and merges treat that number."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QTableView

from marchland.mapping.edits.result import Edit
from marchland.mapping.model import NumberKind
from marchland.mapping.region_numbers import number_kind, with_number_kind
from marchland.ui.documents.document import Document
from marchland.ui.editor.region_table.model import NUMBER_KINDS, RegionsModel


class NumberKindMenu(QMenu):
    """Opens on the column's heading or any of its cells."""

    def __init__(self, view: QTableView, model: RegionsModel, document: Document) -> None:
        super().__init__(view)
        self._view, self._model, self._document = view, model, document
        self._name = ""
        group = QActionGroup(self)
        self._choices = {kind: group.addAction(text) for kind, text in NUMBER_KINDS.items()}
        for kind, action in self._choices.items():
            action.setCheckable(True)
            action.triggered.connect(partial(self._declare, kind))
            self.addAction(action)
        for widget in (view, view.horizontalHeader()):
            widget.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        view.customContextMenuRequested.connect(self._open_on_cell)
        view.horizontalHeader().customContextMenuRequested.connect(self._open_on_heading)

    def _open_on_cell(self, at: QPoint) -> None:
        # By the Menu key, `at` need not be on the current cell. A click has just made it current.
        self._open(self._view.currentIndex().column(), self._view.viewport().mapToGlobal(at))

    def _open_on_heading(self, at: QPoint) -> None:
        header = self._view.horizontalHeader()
        self._open(header.logicalIndexAt(at), header.mapToGlobal(at))

    def _open(self, column: int, at: QPoint) -> None:
        if column >= 0 and self._model.columns[column].field == "numbers":
            self._name = self._model.columns[column].title
            self._choices[number_kind(self._document.map, self._name)].setChecked(True)
            self.popup(at)

    def _declare(self, kind: NumberKind, _checked: bool = True) -> None:
        self._document.change_map(
            "Set the kind of a number", lambda map_: Edit(with_number_kind(map_, self._name, kind))
        )
