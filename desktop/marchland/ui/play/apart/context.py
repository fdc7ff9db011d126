"""What the sender, the receiver and the folder watcher of one game share."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from marchland.engine.apart_model import Apart
from marchland.files.apart.exchange import Exchange
from marchland.files.apart.local_record import LocalRecords
from marchland.problems import MarchlandError, ProblemsError
from marchland.ui.play.session import Session
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.notice import NoticeActions


def cause_of(error: MarchlandError) -> str:
    return error.problems[0].message if isinstance(error, ProblemsError) else str(error)


def show_folder(folder: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(folder))


class ApartContext(QObject):
    """The game, its local record, and the window that it is played in."""

    # The card and the top bar must be filled in anew.
    changed = Signal()

    def __init__(self, mode: ModeContext, session: Session, widget: QWidget) -> None:
        super().__init__(session)
        self.mode, self.session, self.widget, self.game = mode, session, widget, session.game
        self.records = LocalRecords(mode.profile.folder)
        self.exchange = Exchange(self.records, self.game, session.autosave)
        self.is_busy = False
        # The last notice that stays, and the length of the history then.
        self._told, self._told_at = "", 0

    @property
    def apart(self) -> Apart:
        assert self.game.apart
        return self.game.apart

    @property
    def folders(self) -> list[Path]:
        return [Path(it) for it in self.exchange.record.folders.values()]

    def store_record(self) -> None:
        # The autosave is in the same folder, and its failure is reported.
        with suppress(MarchlandError):
            self.exchange.follow()

    @contextmanager
    def busy(self) -> Iterator[None]:
        """Keep the folder's files out while a dialog or a thread has the game."""
        self.is_busy = True
        try:
            yield
        finally:
            self.is_busy = False
        self.changed.emit()

    def tell(self, text: str, choices: NoticeActions, *, warns: bool = False) -> None:
        """Show a notice that stays until it is answered, or the game goes on."""
        notice = self.mode.notice
        (notice.warn if warns else notice.tell)(text, choices)
        self._told, self._told_at = text, len(self.game.history)

    def has_played_since(self, steps: int) -> bool:
        """Return whether a person here has acted since the history had so many steps."""
        own = self.apart.own_seats
        return any(it.player in own for it in self.game.history[steps:])

    def withdraw_notice_after_play(self) -> None:
        if self.has_played_since(self._told_at):
            self.withdraw_notice()

    def withdraw_notice(self) -> None:
        if self._told and self.mode.notice.message.text() == self._told:
            self.mode.notice.hide()
        self._told = ""
