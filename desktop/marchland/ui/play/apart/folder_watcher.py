"""Reads the files that come into the synced folder, and lists on the card those that are not taken."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication

from marchland.engine.apart.receiving import RefusedTurnError
from marchland.engine.game import Game
from marchland.files.apart.local_record import Stamp
from marchland.files.apart.turn_file import read_turn
from marchland.files.apart.turn_head import head_of
from marchland.ui.play.apart.context import ApartContext
from marchland.ui.play.apart.panel import Note
from marchland.ui.play.apart.receiver import TurnReceiver
from marchland.ui.tasks import Task

_POLL_MS = 2000


class _RefusedFile(NamedTuple):
    """`steps` is the length of the history when it was refused."""

    stamp: Stamp
    refusal: RefusedTurnError
    steps: int

    @property
    def is_surplus(self) -> bool:
        """Whether the game has all that is in it."""
        return self.refusal.verdict in ("old", "repeated") and not self.refusal.can_be_forced


class FolderWatcher(QObject):
    """It looks at the folder only while `is_active`."""

    # The folder has nothing new.
    idle = Signal()

    def __init__(self, context: ApartContext, receiver: TurnReceiver) -> None:
        super().__init__(context)
        self._context, self._receiver = context, receiver
        self.is_active = False
        self._refused: dict[Path, _RefusedFile] = {}
        self._ignored: dict[Path, Stamp] = {}
        self._reading = Task(self, "file_thread")
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self.poll)
        self._timer.start()
        receiver.forced.connect(self._set_aside)

    def close(self) -> None:
        self.is_active = False
        self._timer.stop()
        self._reading.cancel()

    def notes(self) -> Iterator[Note]:
        """Yield a note for each file that was not taken, first those that need an answer."""
        refused = self._refused if self._context.folders else {}
        for path, it in sorted(refused.items(), key=lambda item: item[1].is_surplus):
            buttons = self._receiver.choices(path, it.refusal)
            buttons["OK"] = partial(self._set_aside, path)
            is_harmless = it.refusal.verdict in ("old", "repeated", "incomplete")
            yield Note(f"{path.name} {it.refusal}", "muted" if is_harmless else "warning", buttons)

    def follow(self) -> None:
        """Drop the notes on surplus files once the player has played on, and look in the folder."""
        for path, it in list(self._refused.items()):
            if it.is_surplus and self._context.has_played_since(it.steps):
                self._set_aside(path)
        if self._context.folders:
            QTimer.singleShot(0, self, self.poll)

    def _set_aside(self, path: Path) -> None:
        context = self._context
        if it := self._refused.pop(path, None):
            self._ignored[path] = it.stamp
            # A file that is still being synced may have its full size already.
            if it.refusal.verdict != "incomplete":
                context.exchange.record.seen[str(path)] = it.stamp.size
                context.store_record()
            context.changed.emit()

    @property
    def _may_take(self) -> bool:
        return self.is_active and not (self._context.is_busy or QApplication.activeModalWidget())

    def poll(self) -> None:
        """Read the oldest new file in the folder."""
        context = self._context
        if not (self._may_take and context.folders) or self._reading.is_running:
            return
        listed = context.exchange.record.new_files().items()
        found = {path: stamp for path, stamp in listed if self._ignored.get(path) != stamp}
        self._refused = {at: it for at, it in self._refused.items() if found.get(at) == it.stamp}
        if new := [path for path in found if path not in self._refused]:
            path = min(new, key=_reading_order)
            self._reading.run(read_turn, path, then=partial(self._take_read, path, found[path]))
        else:
            self.idle.emit()

    def _take_read(self, path: Path, stamp: Stamp, read: Future[Game]) -> None:
        context = self._context
        if not self._may_take:
            return
        try:
            refusal = self._receiver.take(read.result())
        except RefusedTurnError as error:
            refusal = error
        if refusal:
            self._refused[path] = _RefusedFile(stamp, refusal, len(context.game.history))
        else:
            context.exchange.record.seen[str(path)] = stamp.size
            context.store_record()
            QApplication.alert(context.widget.window())
        QTimer.singleShot(0, self, self.poll)


def _reading_order(path: Path) -> tuple[int, int]:
    """Older turns come first, and a file before the copies to whose names syncing has added."""
    head = head_of(path)
    return len(head.apart.sendings) if head else 0, len(path.name)
