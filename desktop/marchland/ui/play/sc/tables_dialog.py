"""The dialog that edits the unit table of an SC scenario."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from marchland.engine.interface.settings import Setting
from marchland.render.styles.symbol_names import suggested_symbol
from marchland.render.styles.symbols import unit_symbols
from marchland.rulesets.sc.tables import ALL_UNITS, WRITTEN_UNITS, Tables, symbol_of
from marchland.ui.forms import tables_dialog
from marchland.ui.forms.row_fields import RowGrid
from marchland.ui.forms.symbol_field import SymbolField
from marchland.ui.play.sc.traits_dialog import TraitsDialog
from marchland.ui.play.sc.unit_row import tags_of, tooltip_of
from marchland.ui.widgets.factories import button, escape_mnemonics


class _Units(RowGrid):
    """The figures of each unit, with its symbol as a picture and a button for its traits."""

    new_values = {"attack": 2, "defence": 2, "move": 1, "price": 4}
    widths = {
        "symbol": 56,
        "name": 0,
        "plural": 0,
        "kind": 76,
        **dict.fromkeys(new_values, 66),
        "traits": 250,
    }

    def __init__(self, setting: Setting, known: Iterable[str]) -> None:
        super().__init__(setting, known)
        # The ids of the units whose symbol no longer follows their name.
        self._chosen_symbols: set[str] = set()
        self.adder.setText("Invent a unit")
        self.edited.connect(self._show_cells)

    def cell(self, index: int, name: str) -> QWidget:
        if name == "traits":
            return button("", partial(self._edit_traits, index))
        if name != "symbol":
            return super().cell(index, name)
        field = SymbolField(self.columns[name], is_named=False)
        field.edited.connect(lambda: self.set(index, name, field.value()))
        return field

    def set(self, index: int, name: str, value: Any) -> None:
        unit = self.rows[index]
        if name == "symbol":
            self._chosen_symbols.add(unit.id)
        elif name == "name" and unit.id not in self._known | self._chosen_symbols:
            # Units with one symbol share a counter, so another's symbol is not suggested.
            taken = {symbol_of(it) for it in self.rows if it is not unit}
            self.rows[index] = replace(
                unit, symbol=suggested_symbol(value, set(unit_symbols()) - taken)
            )
        super().set(index, name, value)

    def _remove(self, index: int) -> None:
        self._chosen_symbols.discard(self.rows[index].id)
        super()._remove(index)

    def _refresh(self, selected: int, *, is_new: bool = False) -> None:
        super()._refresh(selected, is_new=is_new)
        self._show_cells()
        for unit in self.rows:
            self.cells[unit.id, "remove"].setToolTip("Remove this unit, also from the map")

    def _show_cells(self) -> None:
        types, room = {unit.id: unit for unit in self.rows}, self.widths["traits"] - 36
        for unit in self.rows:
            cell, tags = self.cells[unit.id, "traits"], tags_of(unit, types) or "none"
            tags = self.fontMetrics().elidedText(tags, Qt.TextElideMode.ElideRight, room)
            cell.setText(escape_mnemonics(tags))
            cell.setToolTip(tooltip_of(unit, types))
            usual = symbol_of(replace(unit, symbol=""))
            self.cells[unit.id, "symbol"].show_symbol(unit.symbol, usual)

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
