"""The main window: the start screen or the workspace, under one menu bar."""

from collections.abc import Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from marchland.rulesets import BUILT_IN_IDS, built_in_ruleset, rulesets
from marchland.ui.idle_tasks import IdleTaskQueue
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.menus_and_shortcuts import RECENT
from marchland.ui.start.screen import StartScreen
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.factories import escape_mnemonics
from marchland.ui.widgets.notice import Notice
from marchland.ui.widgets.style import apply_theme

if TYPE_CHECKING:
    from marchland.ui.documents.opener import DocumentOpener
    from marchland.ui.shell.controller import AppController
    from marchland.ui.shell.mode_context import Mode
    from marchland.ui.shell.workspace import Workspace

# Imported behind the start screen, which so appears in 0.3 s and not 1.1 s.
# Each brings in a share of the program, so that no step keeps a click waiting for long.
_SLOW_IMPORTS = (
    "numpy",
    "numpy.ma",
    "marchland.engine.game",
    "marchland.files.storage",
    "marchland.ui.canvas.widget",
    "marchland.ui.editor.tool_manager",
    "marchland.ui.shell.workspace",
    "marchland.ui.shell.controller",
)

# On a lower screen the window starts maximised.
_ROOMY_SCREEN = 800
_FIRST_FRAME_MS = 50


class MainWindow(QMainWindow):
    """Shows the start screen at once, and loads the rest of the application behind it."""

    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.preloader = IdleTaskQueue(_FIRST_FRAME_MS)
        self._controller: AppController | None = None
        self._left_mode: Mode | None = None
        self.commands = Commands(self, lambda: self.controller)
        self._choose_theme(profile.choice("theme", "system"))
        self.notice = Notice(self)
        self.start = StartScreen(profile, self.notice, self.commands)
        self._screens = QStackedWidget()
        self._screens.addWidget(self.start)
        self.setCentralWidget(self._screens)
        self.setAcceptDrops(True)
        self._connect()
        self._restore_size()
        self.show_start()

    @property
    def controller(self) -> "AppController":
        """The application controller, built on first use or by `preload`."""
        if not self._controller:
            from marchland.ui.shell.controller import AppController

            self._controller = controller = AppController(
                self._screens, self.commands, self.profile, self.notice
            )
            self.commands.set_screen("start")
            controller.opener.opened.connect(self._show_workspace)
            document = controller.workspace.document
            for signal in (
                controller.opener.saver.saved,
                document.changed,
                document.history.cleanChanged,
            ):
                signal.connect(self._show_title)
        return self._controller

    @property
    def workspace(self) -> "Workspace":
        return self.controller.workspace

    @property
    def opener(self) -> "DocumentOpener":
        return self.controller.opener

    def preload(self) -> None:
        """Import and build the rest in idle steps, while the start screen is showing."""
        self.preloader.add(self, self._preload_steps())

    def _preload_steps(self) -> Iterator[object]:
        yield from map(import_module, _SLOW_IMPORTS)
        yield from map(built_in_ruleset, BUILT_IN_IDS)
        yield rulesets()
        yield self.controller

    def _connect(self) -> None:
        bind = self.commands.bind
        bind("file.start", self.show_start)
        bind("file.quit", self.close)
        bind("help.tour", self._take_tour)
        for name in ("system", "light", "dark"):
            bind(f"theme.{name}", partial(self._choose_theme, name))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self.commands.menus[RECENT].aboutToShow.connect(self._list_recent)
        self.start.went_back.connect(self._go_back)
        self.start.file_chosen.connect(lambda path: self.opener.open_path(path))
        self.start.turn_chosen.connect(lambda path: self.opener.open_any(path))
        self.start.game_chosen.connect(lambda path: self.opener.resume(path))
        self.start.backup_chosen.connect(lambda path: self.opener.recover_work(path))

    def _restore_size(self) -> None:
        geometry = self.profile.settings.value("geometry")
        if not isinstance(geometry, QByteArray) or not self.restoreGeometry(geometry):
            self.resize(QSize(1366, 768).boundedTo(self.screen().availableSize()))
            if self.screen().availableSize().height() < _ROOMY_SCREEN:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_start(self) -> None:
        if self._controller:
            self._left_mode = self.workspace.mode
            self.workspace.enter(None)
        self.start.refresh(self.workspace.document.scenario.title if self._left_mode else None)
        self._screens.setCurrentWidget(self.start)
        self.commands.set_screen("start")
        self._show_title()

    def _take_tour(self) -> None:
        if self.opener.new_map():
            self.start.hide_tour_offer()
            self.controller.tour.begin()

    def _show_workspace(self) -> None:
        self._screens.setCurrentWidget(self.workspace)
        self._show_title()

    def _go_back(self) -> None:
        self._show_workspace()
        self.workspace.enter(self._left_mode)

    def _show_title(self) -> None:
        if not self._controller:
            self.setWindowTitle("Marchland[*]")
            return
        document = self.workspace.document
        name = document.path.name if document.path else document.scenario.title
        is_start = self._screens.currentWidget() is self.start
        self.setWindowTitle(
            "Marchland[*]" if is_start else f"{name.replace('[*]', '[*][*]')}[*] – Marchland"
        )
        self.setWindowModified(document.is_modified)

    def _choose_theme(self, name: str) -> None:
        name = name if name in ("light", "dark") else "system"
        self.profile.settings.setValue("theme", name)
        self.commands[f"theme.{name}"].setChecked(True)
        apply_theme(name)

    def _follow_system_theme(self) -> None:
        apply_theme(self.profile.choice("theme", "system"))

    def _list_recent(self) -> None:
        menu = self.commands.menus[RECENT]
        menu.clear()
        for path in self.profile.recent_files():
            action = menu.addAction(escape_mnemonics(path.name))
            action.triggered.connect(lambda _=False, path=path: self.opener.open_path(path))
        if menu.isEmpty():
            menu.addAction("No files yet").setEnabled(False)

    def changeEvent(self, event: QEvent) -> None:
        if (
            event.type() == QEvent.Type.ActivationChange
            and self.isActiveWindow()
            and self._controller
        ):
            self.opener.check_external_changes()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _dropped_files(event.mimeData()):
            event.acceptProposedAction()
            self.opener.open_dropped(*paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._controller and not self._controller.close():
            event.ignore()
            return
        self.preloader.drop(self)
        self.profile.settings.setValue("geometry", self.saveGeometry())
        self.profile.settings.sync()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
