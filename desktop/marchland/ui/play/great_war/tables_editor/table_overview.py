"""The page of one table: a line for each row, and the means to add one or bring one back."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QLineEdit, QTreeWidget, QTreeWidgetItem, QWidget

from marchland.engine.interface.settings import settings_of
from marchland.problems import KeyPath
from marchland.render.styles.fonts import font
from marchland.ui.play.great_war.tables_editor.labels import (
    TableLabels,
    plain,
    row_title,
)
from marchland.ui.play.great_war.tables_editor.page_layouts import COLUMNS
from marchland.ui.widgets.factories import STRETCH, button, column, label, row, tooltip
from marchland.ui.widgets.inputs import Combo

_WIDEST_TITLE = 380
# Their rows are the players and the goods.
_CLOSED = (("nations",), ("market",))


def can_add_to(path: KeyPath) -> bool:
    return path not in _CLOSED


class TableOverview(QWidget):
    """Lists a table's rows. A click opens one."""

    opened = Signal(object)
    # With the path to show afterwards.
    reshaped = Signal(object)

    def __init__(self, labels: TableLabels, path: KeyPath) -> None:
        super().__init__()
        self._labels, self._draft, self._path = labels, labels.draft, path
        self._keys = self._draft.keys(path)
        self.rows = self._table()
        self.name = QLineEdit(placeholderText="Name of a new row", maxLength=100)
        self.name.setAccessibleName("Name of a new row")
        self.name.setFixedWidth(220)
        self.add = button("Add", self._add)
        left_out = [(id_, row_title(id_, it)) for id_, it in self._draft.left_out(path).items()]
        self.bring_back = Combo([("", "Bring back a standard row…"), *left_out])
        self.bring_back.setAccessibleName("Bring back a standard row")
        self.bring_back.setFixedWidth(240)
        self.bring_back.activated.connect(self._bring_back)
        hint = "Click a row to edit it." if self._keys else "There are none."
        foot = row(self.name, self.add, self.bring_back, STRETCH, label(hint, "muted"))
        self.setLayout(column(self.rows, foot))
        is_named = isinstance(self._draft.at(path), dict)
        self.name.setVisible(is_named and can_add_to(path))
        self.add.setVisible(can_add_to(path))
        self.add.setEnabled(not is_named)
        self.bring_back.setVisible(bool(left_out))
        self.name.textChanged.connect(lambda text: self.add.setEnabled(bool(text.strip())))
        self.name.returnPressed.connect(self.add.click)

    def _table(self) -> QTreeWidget:
        kind = self._draft.row_type(self._path)
        settings = [settings_of(kind)[name] for name in COLUMNS[kind]]
        table = QTreeWidget()
        table.setObjectName("plain-list")
        table.setAccessibleName(self._labels.title(self._path))
        table.setRootIsDecorated(False)
        table.setHeaderLabels(["", *(plain(setting.name) for setting in settings)])
        for at, setting in enumerate(settings, 1):
            table.headerItem().setToolTip(at, setting.title)
        for key in self._keys:
            path = (*self._path, key)
            cells = (self._labels.said(it, self._draft.at((*path, it.name))) for it in settings)
            item = QTreeWidgetItem(table, [self._labels.title(path), *cells])
            for at, place in enumerate((path, *((*path, setting.name) for setting in settings))):
                item.setToolTip(at, tooltip(item.text(at)))
                if self._draft.differs(place):
                    item.setFont(at, font(13, bold=True))
        table.header().resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        for at in range(len(settings)):
            table.setColumnWidth(at, min(_WIDEST_TITLE, table.columnWidth(at) + 14))
        table.setColumnWidth(len(settings), 60)
        table.itemClicked.connect(self._open)
        return table

    def _open(self) -> None:
        if (at := self.rows.currentIndex().row()) >= 0:
            self.opened.emit((*self._path, self._keys[at]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._open()
        else:
            super().keyPressEvent(event)

    def _add(self) -> None:
        self.reshaped.emit(self._draft.add(self._path, self.name.text().strip()))

    def _bring_back(self) -> None:
        if id_ := self.bring_back.currentData():
            self._draft.bring_back(self._path, id_)
            self.reshaped.emit(self._path)
