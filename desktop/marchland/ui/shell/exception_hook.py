"""The exception hook: logs an unexpected error, backs the work up and shows the log."""

import platform
import sys
import time
import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

import PySide6
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication

from marchland import __version__
from marchland.ui.dialogs import InfoDialog, read_only_text
from marchland.ui.shell.main_window import MainWindow
from marchland.ui.widgets.factories import STRETCH, button, framed, label, row

_LONGEST_LOG = 1 << 20


class ExceptionReporter(QObject):
    """Reports uncaught exceptions. Install `report` as `sys.excepthook`."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self.log = window.profile.folder / "errors.log"
        self._seen: set[str] = set()
        self._unshown: list[str] = []
        self._is_showing = False

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        text = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes again with every frame.
        if text in self._seen:
            self._window.notice.warn(f"The same thing went wrong again. See {self.log}.")
            return
        self._seen.add(text)
        if sys.stderr:
            sys.stderr.write(text)
        entry = f"{_log_heading()}\n{text}"
        _append(self.log, entry)
        self._unshown.append(entry)
        # Not from within whatever failed.
        QTimer.singleShot(0, self, self._show)

    def _show(self) -> None:
        if self._is_showing or not self._unshown:
            return
        text, self._unshown = "\n".join(self._unshown), []
        is_safe = False
        with suppress(Exception):  # The fault may lie in saving itself.
            is_safe = self._window.opener.recovery.write()
        fate = (
            "Your work is backed up, and you can go on."
            if is_safe
            else "Your work could not be backed up, so save it now."
        )
        copy = button("Copy the log", lambda: QApplication.clipboard().setText(text))
        self._is_showing = True
        InfoDialog(
            self._window,
            "Something went wrong inside Marchland",
            label(f"{fate} If you report this, send the log along.", wrap=True),
            read_only_text(text),
            label(f"It is also in {self.log}", "muted", wrap=True),
            framed(row(copy, STRETCH)),
            size=(760, 480),
        ).finished.connect(self._show_more)

    def _show_more(self) -> None:
        self._is_showing = False
        QTimer.singleShot(0, self, self._show)


def _log_heading() -> str:
    return (
        f"{time.strftime('%Y-%m-%d %H:%M:%S')}  Marchland {__version__}, "
        f"Python {platform.python_version()}, PySide {PySide6.__version__}, {platform.platform()}"
    )


def _append(log: Path, entry: str) -> None:
    with suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        is_full = log.exists() and log.stat().st_size > _LONGEST_LOG
        with log.open("w" if is_full else "a", encoding="utf-8", errors="replace") as file:
            file.write(entry + "\n")
