"""Builds a window's menus and `QAction`s from the declarations in `menus`."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from marchland.ui.shell.key_names import on_platform, shortcut_name
from marchland.ui.shell.menus_and_shortcuts import MENUS, Command, Submenu
from marchland.ui.widgets.pending_input import commit_pending_input

# macOS moves these to the application's menu. Without a role, Qt would guess one from the text.
_MENU_ROLES = {"file.quit": QAction.MenuRole.QuitRole, "help.about": QAction.MenuRole.AboutRole}


class CommandInfo(NamedTuple):
    """A command as the palette and the list of keys show it."""

    menu: str
    text: str
    key: str
    action: QAction


def _plain(text: str) -> str:
    return text.replace("&", "").rstrip("…")


class Commands:
    """The actions of one window. An action is enabled on its screens, unless `allow` says no.

    `load_handlers` is called when an action is wanted that has no handler yet, and before a menu opens.
    """

    def __init__(self, window: QMainWindow, load_handlers: Callable[[], object]) -> None:
        self._window, self._load_handlers = window, load_handlers
        self._handlers: dict[str, list[Callable[[], object]]] = {}
        self._actions: dict[str, QAction] = {}
        self._declared: dict[str, Command] = {}
        self._groups: dict[str, QActionGroup] = {}
        self._disallowed: set[str] = set()
        self._screen = ""
        self._menu_titles: dict[str, str] = {}
        self.menus: dict[str, QMenu] = {}
        for submenu in MENUS:
            window.menuBar().addMenu(self._menu(submenu))

    def __getitem__(self, id_: str) -> QAction:
        return self._actions[id_]

    def ids(self) -> list[str]:
        return list(self._actions)

    def bind(self, id_: str, handler: Callable[[], object]) -> None:
        """Add a handler to a command."""
        self._handlers[id_].append(handler)

    def watch_enabled(self, id_: str, show: Callable[[bool], object]) -> None:
        """Call `show` with whether the action is enabled, now and at every change."""
        show(self._actions[id_].isEnabled())
        self._actions[id_].enabledChanged.connect(show)

    def _run(self, id_: str) -> None:
        if not self._handlers[id_]:
            self._load_handlers()
        commit_pending_input()
        for handler in self._handlers[id_]:
            handler()

    def allow(self, id_: str, allowed: bool) -> None:
        """Permit or forbid a command on the screens where it is declared."""
        (self._disallowed.discard if allowed else self._disallowed.add)(id_)
        self._actions[id_].setEnabled(allowed and self._screen in self._declared[id_].where)

    def set_screen(self, screen: str) -> None:
        """Enable the commands of a screen: start, edit, play or review."""
        self._screen = screen
        for id_ in self._actions:
            self.allow(id_, id_ not in self._disallowed)

    def listing(self) -> list[CommandInfo]:
        return [
            CommandInfo(
                self._menu_titles[id_],
                _plain(self._declared[id_].text),
                shortcut_name(id_),
                action,
            )
            for id_, action in self._actions.items()
        ]

    def _menu(self, submenu: Submenu) -> QMenu:
        menu = self.menus[submenu.text] = QMenu(submenu.text, self._window)
        menu.aboutToShow.connect(lambda: self._load_handlers())
        for entry in submenu.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                menu.addMenu(self._menu(entry))
            else:
                menu.addAction(self._action(entry))
                self._menu_titles[entry.id] = _plain(submenu.text)
        return menu

    def _action(self, command: Command) -> QAction:
        action = QAction(command.text, self._window)
        action.setShortcuts([QKeySequence(on_platform(key)) for key in command.keys])
        action.setMenuRole(_MENU_ROLES.get(command.id, QAction.MenuRole.NoRole))
        action.setAutoRepeat(
            command.id.startswith(
                ("view.", "edit.undo", "edit.redo", "review.step", "review.round")
            )
        )
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self._window)
            action.setCheckable(True)
            group = self._groups[command.group]
            group.addAction(action)
            group.setExclusive(len(group.actions()) > 1)
        self._handlers[command.id] = []
        action.triggered.connect(lambda: self._run(command.id))
        self._actions[command.id], self._declared[command.id] = action, command
        return action
