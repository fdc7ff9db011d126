"""Starts Qt and the main window."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from marchland import __version__
from marchland.resources import ASSETS
from marchland.system import NO_DISPLAY
from marchland.ui import recovery
from marchland.ui.faults import Faults
from marchland.ui.profile import Profile
from marchland.ui.window import MainWindow


class _Application(QApplication):
    # macOS hands over the file of “Open With” in an event, and not as an argument.
    file_handed_over = Signal(object)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file():
            self.file_handed_over.emit(Path(event.file()))
            return True
        return super().event(event)


def run_application(path: Path | None) -> int:
    qInstallMessageHandler(_explain_failure_to_start)
    application = _Application(["marchland"])
    qInstallMessageHandler(None)
    application.setApplicationName("Marchland")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("marchland")
    application.setWindowIcon(QIcon(str(ASSETS / "icons" / "marchland.svg")))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(Profile.of_user())
    sys.excepthook = Faults(window).report
    application.file_handed_over.connect(window.filing.open_dropped)
    if path:
        window.filing.open_dropped(path)
        if recovery.orphans(window.profile):
            window.notice.warn(
                "Unsaved work from before a crash is waiting.", {"Show": window.show_start}
            )
    return application.exec()


def open_window(profile: Profile) -> MainWindow:
    window = MainWindow(profile)
    window.show()
    # What exists by now stays for good, and looking through it for garbage would stall a frame.
    gc.freeze()
    return window


def _explain_failure_to_start(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """Qt aborts after a fatal message, so this leaves first."""
    if kind == QtMsgType.QtFatalMsg:
        display = (
            os.environ.get("QT_QPA_PLATFORM")
            or os.environ.get("WAYLAND_DISPLAY")
            or os.environ.get("DISPLAY")
        )
        print(
            "marchland:",
            NO_DISPLAY.format(f"it cannot connect to {display!r}"),
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)
