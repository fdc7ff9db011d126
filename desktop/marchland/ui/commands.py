"""Every action of the window, declared once. Menus, shortcuts and the shortcut sheet follow from it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu


class Command(NamedTuple):
    """It is available only on the screens in `where`. Commands of one `group` exclude each other."""

    id: str
    text: str
    keys: tuple[str, ...] = ()
    where: tuple[str, ...] = ("start", "edit", "play")
    group: str = ""


class Submenu(NamedTuple):
    text: str
    entries: tuple["Command | Submenu | None", ...]


_EDIT, _PLAY, _MAP = ("edit",), ("play",), ("edit", "play")
RECENT = "Open &recent"

MENUS = (
    Submenu("&File", (
        Command("file.start", "S&tart screen", ("Ctrl+Shift+N",), _MAP),
        Command("file.new", "&New map", ("Ctrl+N",)),
        Command("file.open", "&Open…", ("Ctrl+O",)),
        Submenu(RECENT, ()),
        None,
        Command("file.save", "&Save", ("Ctrl+S",), _MAP),
        Command("file.save_as", "Save &as…", ("Ctrl+Shift+S",), _MAP),
        None,
        Command("file.export", "&Export to share…", ("Ctrl+E",), _MAP),
        Command("file.export_map", "Export the &map alone…", (), _MAP),
        Command("file.export_picture", "Export a &picture…", (), _MAP),
        None,
        Command("file.quit", "&Quit", ("Ctrl+Q",)),
    )),
    Submenu("&Edit", (
        Command("edit.undo", "&Undo", ("Ctrl+Z",), _MAP),
        Command("edit.redo", "&Redo", ("Ctrl+Shift+Z", "Ctrl+Y"), _MAP),
        None,
        Command("edit.select_all", "Select &all", ("Ctrl+A",), _EDIT),
        Command("edit.rename", "Re&name region", ("F2",), _EDIT),
        Command("edit.merge", "&Merge regions", ("M",), _EDIT),
        Command("edit.delete", "&Delete regions", ("Del",), _EDIT),
        None,
        Command("edit.add_player", "Add a &player", (), _EDIT),
        Command("edit.propose", "&Set up for me", (), _EDIT),
        Command("edit.tables", "Unit &table…", (), _EDIT),
    )),
    Submenu("&Tools", (
        Command("tool.select", "Select", ("V",), _EDIT, "tool"),
        Command("tool.land", "Draw land", ("D",), _EDIT, "tool"),
        Command("tool.sea", "Draw sea", ("S",), _EDIT, "tool"),
        Command("tool.cut", "Cut", ("C",), _EDIT, "tool"),
        None,
        Command("tool.homeland", "Homeland", ("H",), _EDIT, "tool"),
        Command("tool.headquarters", "Headquarters", ("Q",), _EDIT, "tool"),
        Command("tool.owner", "Owner", ("O",), _EDIT, "tool"),
        Command("tool.units", "Units", ("U",), _EDIT, "tool"),
    )),
    Submenu("&Game", (
        Command("game.new", "&New game…", (), _MAP),
        Command("game.briefing", "&Briefing", (), _PLAY),
        None,
        Command("game.proceed", "&Fight, end turn or buy", ("Return", "Enter"), _PLAY),
        Command("game.next", "Ne&xt units to move", ("N",), _PLAY),
        Command("game.resign", "&Resign…", (), _PLAY),
        None,
        Submenu("Bot &speed", (
            Command("speed.slow", "&Slow", group="speed"),
            Command("speed.normal", "&Normal", group="speed"),
            Command("speed.instant", "&Instant", group="speed"),
        )),
    )),
    Submenu("&View", (
        Command("mode.edit", "&Edit", ("Ctrl+1",), _MAP, "mode"),
        Command("mode.play", "&Play", ("Ctrl+2",), _MAP, "mode"),
        None,
        Command("view.zoom_in", "Zoom &in", ("+", "=", "Ctrl++", "Ctrl+="), _MAP),
        Command("view.zoom_out", "Zoom &out", ("-", "Ctrl+-"), _MAP),
        Command("view.fit", "&Whole map", ("F", "Ctrl+0"), _MAP),
        None,
        Submenu("&Theme", (
            Command("theme.system", "As the &system", group="theme"),
            Command("theme.light", "&Light", group="theme"),
            Command("theme.dark", "&Dark", group="theme"),
        )),
    )),
    Submenu("&Help", (
        Command("help.keys", "&Keys and mouse", ("F1",)),
        Command("help.about", "&About Marchland"),
    )),
)  # fmt: skip


class Commands:
    """The actions of one window. An action is enabled on its screens, unless `allow` says no."""

    def __init__(self, window: QMainWindow) -> None:
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._declared: dict[str, Command] = {}
        self._groups: dict[str, QActionGroup] = {}
        self._barred: set[str] = set()
        self._screen = ""
        self.menus: dict[str, QMenu] = {}
        for submenu in MENUS:
            window.menuBar().addMenu(self._menu(submenu))

    def __getitem__(self, id_: str) -> QAction:
        return self._actions[id_]

    def bind(self, id_: str, handler: Callable[[], object]) -> None:
        self._actions[id_].triggered.connect(lambda: handler())

    def allow(self, id_: str, allowed: bool) -> None:
        (self._barred.discard if allowed else self._barred.add)(id_)
        self._actions[id_].setEnabled(allowed and self._screen in self._declared[id_].where)

    def enter(self, screen: str) -> None:
        self._screen = screen
        for id_ in self._actions:
            self.allow(id_, id_ not in self._barred)

    def with_keys(self) -> list[tuple[str, str]]:
        """The text and first key of each command that has one."""
        native = QKeySequence.SequenceFormat.NativeText
        return [
            (
                command.text.replace("&", "").rstrip("…"),
                self._actions[id_].shortcut().toString(native),
            )
            for id_, command in self._declared.items()
            if command.keys
        ]

    def _menu(self, submenu: Submenu) -> QMenu:
        menu = self.menus[submenu.text] = QMenu(submenu.text, self._window)
        for entry in submenu.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                menu.addMenu(self._menu(entry))
            else:
                menu.addAction(self._action(entry))
        return menu

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.setAutoRepeat(command.id.startswith(("view.", "edit.undo", "edit.redo")))
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self._window)
            action.setCheckable(True)
            self._groups[command.group].addAction(action)
        self._actions[command.id], self._declared[command.id] = action, command
        return action
