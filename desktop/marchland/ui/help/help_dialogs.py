"""Opens the manual, the list of keys, the command palette and About."""

from PySide6.QtWidgets import QGridLayout, QWidget

from marchland import __version__
from marchland.resources import ASSETS
from marchland.ui.dialogs import InfoDialog, read_only_text
from marchland.ui.help.manual_window import ManualWindow
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.key_names import (
    BACKSPACE,
    CTRL,
    CTRL_ARROWS,
    ENTER,
    ESC,
    SHIFT,
    SHIFT_CLICK,
    SPACE,
)
from marchland.ui.widgets.factories import column, framed, in_scroll_area, label
from marchland.ui.widgets.search_popup import SearchEntry, SearchPopup, matching_entries

_ON_THE_MAP = (
    ("Pan", f"Two fingers, or drag with {SPACE}, middle or right button"),
    ("Zoom", f"Wheel or pinch, or scroll with {CTRL} held"),
    ("Change what scrolling does", "Mouse wheel, in the View menu"),
    ("Go from region to region", f"Arrow keys, then {SPACE} to click"),
    ("Draw by keys", f"Arrow keys ({SHIFT}: finely), and {SPACE} as the button"),
    ("Open the editor's menu for a place", f"Right click, the Menu key or {SHIFT}+F10"),
    ("Pan by keys", f"{CTRL_ARROWS}"),
    ("Set the selection's points", "0 to 9"),
    ("Finish, step back, cancel", f"{ENTER}, {BACKSPACE}, {ESC}"),
    ("Draw without snapping", f"Hold {CTRL}"),
    ("Send one unit, or so many", f"{SHIFT_CLICK}, or a digit first"),
)


def show_manual(parent: QWidget) -> None:
    """Show the manual at the page where it was left."""
    manual = parent.findChild(ManualWindow) or ManualWindow(parent)
    manual.show()
    manual.raise_()
    manual.activateWindow()


def show_keys(parent: QWidget, commands: Commands) -> None:
    keyed = [(entry.text, entry.key) for entry in commands.listing() if entry.key]
    page = column(_grid(list(_ON_THE_MAP), 5), _grid(keyed, -(-len(keyed) // 4)))
    InfoDialog(parent, "Keys and mouse", in_scroll_area(framed(page)), size=(1200, 640))


def show_palette(parent: QWidget, commands: Commands) -> None:
    entries = [
        SearchEntry(entry.text, f"{entry.menu}   {entry.key}".strip(), entry.action.trigger)
        for entry in commands.listing()
        if entry.action.isEnabled() and entry.action is not commands["help.palette"]
    ]
    SearchPopup(parent, "Type a command", lambda text: matching_entries(entries, text))


def _grid(entries: list[tuple[str, str]], rows: int) -> QWidget:
    grid = QGridLayout()
    grid.setHorizontalSpacing(22)
    grid.setContentsMargins(14, 12, 14, 12)
    for number, (text, keys) in enumerate(entries):
        group, line = divmod(number, rows)
        grid.addWidget(label(text), line, 2 * group)
        grid.addWidget(label(keys, "strong"), line, 2 * group + 1)
    return framed(grid, "card")


def show_about(parent: QWidget) -> None:
    summary = label("Draw a map, play on it hot-seat, and share it as one file.")
    InfoDialog(
        parent,
        f"Marchland {__version__}",
        summary,
        read_only_text((ASSETS / "CREDITS.txt").read_text("utf-8")),
    )
