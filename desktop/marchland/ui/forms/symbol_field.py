"""The control for a unit's symbol: a button that opens a grid of all, with the user's own pictures."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QMenu, QPushButton, QToolButton, QWidget

from marchland.engine.interface.settings import Setting, title_of
from marchland.engine.picture_data import is_picture
from marchland.engine.pictures import pictures_in
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.symbol_names import FANTASY_SYMBOLS, OLDER_SYMBOLS
from marchland.render.styles.symbols import unit_symbols
from marchland.ui.forms.fields import Field
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import STRETCH, button, column, escape_mnemonics, label, row
from marchland.ui.widgets.picture_chooser import choose_picture

_STYLE = PlayerStyle("#5a688a", 0)
_COLUMNS = 15
_ICON_SIZE = QSize(39, 27)


def symbol_title(symbol: str) -> str:
    return "Your picture" if is_picture(symbol) else title_of(symbol)


class SymbolPicker(QMenu):
    """A pop-up with every symbol by group. `blank` is the text of the button that chooses none."""

    chosen = Signal(str)
    file_wanted = Signal()

    def __init__(self, parent: QWidget, current: str, own: Sequence[str], blank: str) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons: dict[str, QToolButton] = {}
        modern = [it for it in unit_symbols() if it not in OLDER_SYMBOLS | FANTASY_SYMBOLS]
        groups: dict[str, Iterable[str]] = {
            "Modern": modern,
            "Older wars": OLDER_SYMBOLS,
            "Fantasy": FANTASY_SYMBOLS,
            "Your pictures": own,
        }
        # In a group, the arrow keys move by rows and columns.
        self._group = QButtonGroup(self, exclusive=False)
        self._grid = QGridLayout()
        self._grid.setSpacing(0)
        for title, symbols in groups.items():
            if symbols:
                self._add_group(title, symbols, current)
        self.file_button = button("Picture from a file…", self.file_wanted.emit)
        self.blank_button = button(blank, partial(self.chosen.emit, ""))
        foot = row(self.file_button, STRETCH, self.blank_button)
        self.setLayout(column(self._grid, foot, margin=8, spacing=10))
        self.chosen.connect(self.close)
        self.file_wanted.connect(self.close)
        self.buttons.get(current, self.blank_button).setFocus()

    def _add_group(self, title: str, symbols: Iterable[str], current: str) -> None:
        top, heading = self._grid.rowCount(), label(title, "heading")
        heading.setContentsMargins(4, 6, 0, 2)
        self._grid.addWidget(heading, top, 0, 1, _COLUMNS)
        for place, symbol in enumerate(symbols):
            cell = self.buttons[symbol] = QToolButton()
            cell.setIcon(emblem(_STYLE, symbol))
            cell.setIconSize(_ICON_SIZE)
            cell.setToolTip(symbol_title(symbol))
            cell.setAccessibleName(symbol_title(symbol))
            cell.setCheckable(True)
            self._group.addButton(cell)
            cell.setChecked(symbol == current)
            cell.clicked.connect(lambda _=False, symbol=symbol: self.chosen.emit(symbol))
            self._grid.addWidget(cell, top + 1 + place // _COLUMNS, place % _COLUMNS)

    def sizeHint(self) -> QSize:
        return QWidget.sizeHint(self)

    def focusNextPrevChild(self, is_next: bool) -> bool:
        return QWidget.focusNextPrevChild(self, is_next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QToolButton | QPushButton):
            focused.click()
        else:
            super().keyPressEvent(event)


class SymbolField(Field):
    """Shows a unit's symbol, and opens a `SymbolPicker`. With `is_named` it also says which it is."""

    def __init__(self, setting: Setting, *, is_named: bool = True) -> None:
        super().__init__()
        self._symbol, self._usual = "", ""
        self._blank, self._is_named = setting.blank, is_named
        self.button = button("", self._open_picker)
        self.button.setIconSize(EMBLEM_SIZE)
        self.button.setAccessibleName(setting.title)
        self.setFocusProxy(self.button)
        self.setLayout(row(self.button, STRETCH) if is_named else row(self.button))

    def value(self) -> str:
        return self._symbol

    def show_value(self, value: Any) -> None:
        self.show_symbol(value, self._usual)

    def show_symbol(self, symbol: str, usual: str) -> None:
        """Show a symbol, or if there is none, the `usual` one that the map then has."""
        self._symbol, self._usual = symbol, usual
        self.button.setIcon(emblem(_STYLE, symbol or usual) if symbol or usual else QIcon())
        if self._is_named:
            self.button.setText(escape_mnemonics(symbol_title(symbol) or self._blank))

    def _pictures_in_use(self) -> list[str]:
        dialog = self.window()
        return pictures_in(dialog.edited()) if isinstance(dialog, TablesDialogBase) else []

    def _open_picker(self) -> None:
        picker = SymbolPicker(self, self._symbol, self._pictures_in_use(), self._blank)
        picker.chosen.connect(self._choose)
        picker.file_wanted.connect(self._choose_file)
        picker.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose_file(self) -> None:
        if picture := choose_picture(
            self, "Choose a picture for the unit", self._pictures_in_use()
        ):
            self._choose(picture)

    def _choose(self, symbol: str) -> None:
        self.show_value(symbol)
        self.edited.emit()
