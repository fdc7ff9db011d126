"""A search popup: a text field over a list that it filters."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from marchland.text import without_accents
from marchland.ui.widgets.factories import column

_MOST_SHOWN = 200


class SearchEntry(NamedTuple):
    """A search result, and what choosing it does."""

    text: str
    note: str
    choose: Callable[[], object]


def fold_case_and_accents(text: str) -> str:
    """Drop case and accents, so that `gotaland` finds Götaland."""
    return without_accents(text.casefold())


def matching_entries(entries: Iterable[SearchEntry], typed: str) -> list[SearchEntry]:
    """The entries that hold every typed word, those that begin with the typed text first."""
    wanted = fold_case_and_accents(typed).strip()
    found = [
        e
        for e in entries
        if all(word in fold_case_and_accents(f"{e.text} {e.note}") for word in wanted.split())
    ]
    return sorted(
        found,
        key=lambda e: (
            not fold_case_and_accents(e.text).startswith(wanted),
            wanted not in fold_case_and_accents(e.text),
        ),
    )


class SearchPopup(QFrame):
    """Shows what `search` returns for the typed text. Enter or a click chooses."""

    def __init__(
        self, window: QWidget, prompt: str, search: Callable[[str], Sequence[SearchEntry]]
    ) -> None:
        super().__init__(window, Qt.WindowType.Popup)
        self.setObjectName("popup")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._search = search
        self.entries: Sequence[SearchEntry] = ()
        self._field = QLineEdit(placeholderText=prompt)
        self._field.textChanged.connect(self._narrow)
        self._field.installEventFilter(self)
        self._list = QTreeWidget(columnCount=2)
        self._list.setRootIsDecorated(False)
        self._list.setObjectName("plain-list")
        self._list.setHeaderHidden(True)
        self._list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._list.header().setStretchLastSection(False)
        self._list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._list.setColumnWidth(1, 190)
        self._list.itemClicked.connect(self._choose)
        self.setLayout(column(self._field, self._list, margin=8))
        self.resize(520, 380)
        self.move(window.mapToGlobal(QPoint((window.width() - self.width()) // 2, 70)))
        self._narrow("")
        self.show()
        self._field.setFocus()

    def _narrow(self, text: str) -> None:
        self.entries = self._search(text)[:_MOST_SHOWN]
        self._list.clear()
        for entry in self.entries:
            item = QTreeWidgetItem(self._list, [entry.text, entry.note])
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._list.setCurrentIndex(self._list.model().index(0, 0))

    def _choose(self) -> None:
        if self.entries:
            entry = self.entries[max(0, self._list.currentIndex().row())]
            self.close()
            entry.choose()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.KeyPress:
            return False
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        elif event.key() in (
            Qt.Key.Key_Up,
            Qt.Key.Key_Down,
            Qt.Key.Key_PageUp,
            Qt.Key.Key_PageDown,
        ):
            QApplication.sendEvent(self._list, event)
        else:
            return False
        return True
