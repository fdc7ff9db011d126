"""The dialog that edits the unit table of an SC scenario."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from marchland.engine.interface.settings import Setting
from marchland.render.styles.symbols import unit_symbols
from marchland.rulesets.sc.tables import ALL_UNITS, WRITTEN_UNITS, Tables, symbol_of
from marchland.ui.forms import tables_dialog
from marchland.ui.forms.row_fields import RowGrid
from marchland.ui.play.sc.traits_dialog import TraitsDialog
from marchland.ui.play.sc.unit_row import NEUTRAL, tags_of, tooltip_of
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import button, escape_mnemonics
from marchland.ui.widgets.inputs import Combo


class _Units(RowGrid):
    """The figures of each unit, with its symbol as a picture and a button for its traits."""

    new_values = {"attack": 2, "defence": 2, "move": 1, "price": 4}
    widths = {
        "symbol": 64,
        "name": 0,
        "plural": 0,
        "kind": 76,
        **dict.fromkeys(new_values, 66),
        "traits": 250,
    }

    def __init__(self, setting: Setting, known: Iterable[str]) -> None:
        super().__init__(setting, known)
        self.adder.setText("Invent a unit")
        self.edited.connect(self._show_traits)

    def cell(self, index: int, name: str) -> QWidget:
        if name == "traits":
            return button("", partial(self._edit_traits, index))
        if name != "symbol":
            return super().cell(index, name)
        symbol = Combo()
        symbol.setIconSize(EMBLEM_SIZE)
        for it in dict.fromkeys([symbol_of(self.rows[index]), *unit_symbols()]):
            symbol.addItem(emblem(NEUTRAL, it), "", it)
        symbol.activated.connect(lambda: self.set(index, "symbol", symbol.currentData()))
        return symbol

    def _refresh(self, selected: int, *, is_new: bool = False) -> None:
        super()._refresh(selected, is_new=is_new)
        self._show_traits()
        for unit in self.rows:
            self.cells[unit.id, "remove"].setToolTip("Remove this unit, also from the map")

    def _show_traits(self) -> None:
        types, room = {unit.id: unit for unit in self.rows}, self.widths["traits"] - 36
        for unit in self.rows:
            cell, tags = self.cells[unit.id, "traits"], tags_of(unit, types) or "none"
            tags = self.fontMetrics().elidedText(tags, Qt.TextElideMode.ElideRight, room)
            cell.setText(escape_mnemonics(tags))
            cell.setToolTip(tooltip_of(unit, types))

    def _edit_traits(self, index: int) -> None:
        dialog = TraitsDialog(self.rows[index], self.rows, self)

        def keep() -> None:
            self.rows[index] = dialog.unit
            self.edited.emit()

        dialog.accepted.connect(keep)
        dialog.open()


class TablesDialog(tables_dialog.TablesDialog):
    title = "Unit table"
    remark = "A duel is one die. It hits when the face, minus 3, is at most the attack minus the defence."
    wanted_size = QSize(1060, 640)
    rows_field = _Units
    presets = {
        "The first four": Tables(units=WRITTEN_UNITS),
        "All fourteen": Tables(units=ALL_UNITS),
    }
