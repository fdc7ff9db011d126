"""Keyboard shortcuts and the names of keys, as each system has them.

Keys are declared in Qt's portable form, where Ctrl is a Mac's ⌘ and Meta is its Control key. The names
come from here and not from `QKeySequence`, which cannot name a modifier by itself or with a click,
and gives a Mac signs such as ⎋ that are not on its keyboard.
"""

import re
import sys
from collections.abc import Iterator

from marchland.ui.shell.menus_and_shortcuts import MENUS, Command, Submenu

# ⌘Tab switches apps, ⌘M minimises, and F1 dims the screen.
_MAC_REPLACEMENTS = {
    "Ctrl+Tab": "Meta+Tab",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    "Ctrl+M": "Ctrl+Shift+M",
    "F1": "Ctrl+/",
}
# In the order in which macOS writes them.
_MAC_MODIFIERS = {"Meta": "⌃", "Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘"}
_MAC_NAMES = {"Enter": "Return", "Backspace": "Delete", "Del": "Fn+Delete", "Alt": "Option"}
_NAMES = {"Return": "Enter"}
_KEYS_IN_PROSE = re.compile(r"\b(?:(?:Ctrl|Shift|Alt)\+)+\w+|\b(?:Ctrl|Enter|Backspace|F1)\b")


def on_platform(keys: str, platform: str = sys.platform) -> str:
    """Return the shortcut to bind for a declared one, which differs where macOS reserves it."""
    return _MAC_REPLACEMENTS.get(keys, keys) if platform == "darwin" else keys


def key_name(keys: str, platform: str = sys.platform) -> str:
    """Return what to call a declared key, shortcut or click, such as `Ctrl+Z` or `Shift+click`."""
    *modifiers, key = re.split(r"\+(?=.)", on_platform(keys, platform))
    if platform != "darwin":
        return "+".join([*modifiers, _NAMES.get(key, key)])
    signs = "".join(sign for name, sign in _MAC_MODIFIERS.items() if name in modifiers)
    name = "⌘" if key == "Ctrl" else _MAC_NAMES.get(key, key)
    return f"{signs}-{name}" if signs and key[0].islower() else signs + name


def shortcut_name(command_id: str, platform: str = sys.platform) -> str:
    """Return the name of a command's first shortcut, or nothing if it has none."""
    keys = _COMMANDS[command_id].keys
    return key_name(keys[0], platform) if keys else ""


def with_key_names(manual_text: str, platform: str = sys.platform) -> str:
    """Return a page of the manual, which is written for Windows and Linux, with this system's keys."""
    return _KEYS_IN_PROSE.sub(lambda found: key_name(found[0], platform), manual_text)


def _commands_in(entries: tuple[Command | Submenu | None, ...]) -> Iterator[Command]:
    for entry in entries:
        if isinstance(entry, Submenu):
            yield from _commands_in(entry.entries)
        elif entry:
            yield entry


_COMMANDS = {command.id: command for command in _commands_in(MENUS)}

CTRL, SHIFT, SHIFT_CLICK = key_name("Ctrl"), key_name("Shift"), key_name("Shift+click")
ENTER, ESC, SPACE = key_name("Enter"), key_name("Esc"), key_name("Space")
BACKSPACE, CTRL_ARROWS = key_name("Backspace"), key_name("Ctrl+arrow keys")
# A MacBook's only delete key is Qt's Backspace, so whatever Del removes, Backspace must too.
DELETE = BACKSPACE if sys.platform == "darwin" else key_name("Del")
