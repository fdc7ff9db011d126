"""The base of the dialogs that edit a ruleset's tables."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShowEvent
from PySide6.QtWidgets import QDialog, QWidget

from marchland.engine.scenario import Scenario
from marchland.ui import dialogs
from marchland.ui.documents.document import Document
from marchland.ui.widgets.pending_input import commit_pending_input

_BACKUP_MS = 500


class TablesDialogBase(QDialog):
    """Edits a copy of the tables, which OK makes one step of undo and Cancel drops.

    Meanwhile the copy is in the crash backup, and Esc and the window's cross ask before dropping it.
    """

    def __init__(self, document: Document, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self._document = document
        self._first: Scenario | None = None
        self._last: Scenario | None = None
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        # Polled, so that no control of any dialog can forget to report its edit.
        self._backup_timer = QTimer(self, interval=_BACKUP_MS)
        self._backup_timer.timeout.connect(self._back_up)

    def edited(self) -> Scenario:
        """Return the document's scenario with the tables as they are in the dialog."""
        raise NotImplementedError

    def is_valid(self) -> bool:
        """Whether a file with these tables would open again."""
        return True

    def showEvent(self, event: QShowEvent) -> None:
        if self._first is None:
            self._first = self._last = self.edited()
            self._backup_timer.start()
        super().showEvent(event)

    def _back_up(self) -> None:
        """While the tables are invalid, the backup keeps the last valid ones."""
        if (edited := self.edited()) != self._last:
            self._last = edited
            if self.is_valid():
                self._document.set_unconfirmed(None if edited == self._first else edited)

    def accept(self) -> None:
        commit_pending_input()
        if self.is_valid():
            self._document.change(f"Edit {self.windowTitle().lower()}", lambda _: self.edited())
            super().accept()

    def done(self, result: int) -> None:
        self._backup_timer.stop()
        self._document.set_unconfirmed(None)
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel):
            self.close()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        commit_pending_input()
        if self.isVisible() and self.edited() != self._first:
            keeps = dialogs.ask_about_table_changes(self, self.windowTitle())
            if keeps:
                self.accept()
            if keeps is not False and self.isVisible():
                event.ignore()
                return
        super().closeEvent(event)
