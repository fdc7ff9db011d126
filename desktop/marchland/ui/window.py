"""The main window: the start screen or the workspace, under one menu bar."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QMimeData, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QMainWindow, QStackedWidget

from marchland.ui import help as help_sheets
from marchland.ui.commands import Commands
from marchland.ui.filing import Filing
from marchland.ui.menus import RECENT
from marchland.ui.profile import Profile
from marchland.ui.start.atlas import AtlasDialog
from marchland.ui.start.generator import GENERATORS, GeneratorDialog
from marchland.ui.start.screen import StartScreen
from marchland.ui.style import apply_theme
from marchland.ui.tour import Tour
from marchland.ui.widgets.basic import literal
from marchland.ui.widgets.notice import Notice
from marchland.ui.workspace import Workspace

# On a lower screen the window starts maximised.
_ROOMY_SCREEN = 800


class MainWindow(QMainWindow):
    def __init__(self, profile: Profile) -> None:
        super().__init__()
        self.profile = profile
        self.commands = Commands(self)
        self._choose_theme(profile.choice("theme", "system"))
        self.notice = Notice(self)
        self.workspace = Workspace(self.commands, profile, self.notice)
        self.filing = Filing(self, self.workspace, profile, self.notice)
        self.start = StartScreen(profile, self.filing, self.notice, self.commands)
        self.tour = Tour(self.workspace, self.commands)
        self._screens = QStackedWidget()
        self._screens.addWidget(self.start)
        self._screens.addWidget(self.workspace)
        self.setCentralWidget(self._screens)
        self.setAcceptDrops(True)
        self._connect()
        self._restore_size()
        self.workspace.restore_layout()
        self.show_start()

    def _connect(self) -> None:
        bind, filing, document = self.commands.bind, self.filing, self.workspace.document
        saving = filing.saving
        bind("file.start", self.show_start)
        bind("file.new", filing.new_map)
        bind("file.open", filing.ask_and_open)
        bind("file.save", partial(saving.save, ask=False))
        bind("file.save_as", partial(saving.save, ask=True))
        bind("file.export", saving.export)
        bind("file.export_map", saving.export_map)
        bind("file.export_as", saving.export_as)
        bind("file.quit", self.close)
        bind("file.import", filing.ask_and_import)
        bind("file.import_folder", filing.ask_and_import_folder)
        bind("new.atlas", partial(AtlasDialog, self, filing.new_map))
        bind("new.picture", filing.ask_and_trace)
        for name, generator in GENERATORS.items():
            bind(f"new.{name}", partial(GeneratorDialog, self, generator, filing.new_map))
        bind("help.manual", lambda: help_sheets.show_manual(self))
        bind("help.tour", self._take_tour)
        bind("help.palette", lambda: help_sheets.show_palette(self, self.commands))
        bind("help.keys", lambda: help_sheets.show_keys(self, self.commands))
        bind("help.about", lambda: help_sheets.show_about(self))
        for name in ("system", "light", "dark"):
            bind(f"theme.{name}", partial(self._choose_theme, name))
        QApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)
        self.commands.menus[RECENT].aboutToShow.connect(self._list_recent)
        self.start.went_back.connect(self._go_back)
        filing.opened.connect(self._show_workspace)
        filing.opened.connect(self.tour.end)
        for signal in (saving.saved, document.changed, document.history.cleanChanged):
            signal.connect(self._show_title)

    def _restore_size(self) -> None:
        geometry = self.profile.settings.value("geometry")
        if not isinstance(geometry, QByteArray) or not self.restoreGeometry(geometry):
            self.resize(QSize(1366, 768).boundedTo(self.screen().availableSize()))
            if self.screen().availableSize().height() < _ROOMY_SCREEN:
                self.setWindowState(Qt.WindowState.WindowMaximized)

    def show_start(self) -> None:
        workspace = self.workspace
        self._left_mode = workspace.mode
        workspace.enter(None)
        self.start.refresh(workspace.document.scenario.title if self._left_mode else None)
        self._screens.setCurrentWidget(self.start)
        self.commands.enter("start")
        self._show_title()

    def _take_tour(self) -> None:
        if self.filing.new_map():
            self.start.withdraw_tour()
            self.tour.begin()

    def _show_workspace(self) -> None:
        self._screens.setCurrentWidget(self.workspace)
        self._show_title()

    def _go_back(self) -> None:
        self._show_workspace()
        self.workspace.enter(self._left_mode)

    def _show_title(self) -> None:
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
            action = menu.addAction(literal(path.name))
            action.triggered.connect(lambda _=False, path=path: self.filing.open_path(path))
        if menu.isEmpty():
            menu.addAction("No files yet").setEnabled(False)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.filing.look_for_outside_changes()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_files(event.mimeData()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := _dropped_files(event.mimeData()):
            event.acceptProposedAction()
            self.filing.open_dropped(*paths)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.filing.saving.may_discard():
            event.ignore()
            return
        self.tour.end()
        self.workspace.enter(None)
        self.workspace.play.close()
        self.workspace.editor.lab.stop()
        self.workspace.document.history.setClean()
        self.filing.close()
        self.profile.chores.finish()
        self.workspace.remember_layout()
        self.profile.settings.setValue("geometry", self.saveGeometry())
        self.profile.settings.sync()


def _dropped_files(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
