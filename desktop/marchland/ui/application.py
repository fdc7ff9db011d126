"""Starts Qt and the main window."""

import os
import signal
import sys
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from marchland import __version__
from marchland.resources import ASSETS
from marchland.system_checks import NO_DISPLAY, missing_window_libraries
from marchland.ui.documents import orphaned_backups
from marchland.ui.shell.main_window import MainWindow
from marchland.ui.user_profile import Profile

if TYPE_CHECKING:
    from marchland.ui.shell.exception_hook import ExceptionReporter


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
    application = _Application(qt_arguments())
    qInstallMessageHandler(None)
    application.setApplicationName("Marchland")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("marchland")
    application.setWindowIcon(QIcon(str(ASSETS / "icons" / "marchland.svg")))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    window = open_window(Profile.of_user())
    reporter = cache(partial(_exception_reporter, window))
    sys.excepthook = lambda *exc_info: reporter().report(*exc_info)
    application.file_handed_over.connect(lambda path: window.opener.open_any(path))
    if path:
        window.preloader.finish()
        window.opener.open_any(path)
        if orphaned_backups.find(window.profile):
            window.notice.warn(
                "Unsaved work from before a crash is waiting.", {"Show": window.show_start}
            )
    return application.exec()


def qt_arguments(platform: str = sys.platform) -> list[str]:
    """Return the arguments for `QApplication`.

    Unless Qt knows them, macOS sends the command line's files, our own script too, as open events.
    """
    return ["marchland", *(sys.orig_argv[1:] if platform == "darwin" else ())]


def open_window(profile: Profile) -> MainWindow:
    window = MainWindow(profile)
    window.show()
    window.preload()
    return window


def _exception_reporter(window: MainWindow) -> "ExceptionReporter":
    from marchland.ui.shell.exception_hook import ExceptionReporter

    return ExceptionReporter(window)


def _explain_failure_to_start(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
    """On a fatal Qt message, print the likely cause and exit before Qt aborts."""
    if kind == QtMsgType.QtFatalMsg:
        display = (
            os.environ.get("QT_QPA_PLATFORM")
            or os.environ.get("WAYLAND_DISPLAY")
            or os.environ.get("DISPLAY")
        )
        print(
            "marchland:",
            missing_window_libraries() or NO_DISPLAY.format(f"it cannot connect to {display!r}"),
            file=sys.stderr,
            flush=True,
        )
        os._exit(1)
