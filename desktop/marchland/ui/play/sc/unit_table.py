from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QWidget

from marchland.engine.scenario import Scenario
from marchland.engine.seating import remove_unit_type
from marchland.render.livery import Livery
from marchland.render.symbols import MIXED, unit_symbols
from marchland.rulesets.sc.units import MAX_FIGURE, MAX_PRICE, WRITTEN_UNITS, UnitType, symbol_of
from marchland.ui.document import Document
from marchland.ui.widgets.basic import (
    STRETCH,
    Combo,
    Spin,
    button,
    column,
    framed,
    icon_button,
    label,
    row,
    scrolling,
)
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.words import slug, unused

_FIGURES = ("attack", "defence", "move", "price", "carries")
_HEADINGS = ("Symbol", "Name", "Plural", "Goes by", *_FIGURES)
_NEUTRAL = Livery("#5a688a", 0)


class UnitTableDialog(QDialog):
    """Edits a copy of the unit table, which OK makes one step of undo."""

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self._units: list[UnitType] = list(document.scenario.tables.units)
        self.cells: dict[tuple[str, str], QWidget] = {}
        self.setWindowTitle("Unit table")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._area = scrolling(QWidget())
        self.add = button("Add a unit", self._add)
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        rule = "A duel is one die. It hits when the face, minus 3, is at most the attack minus the defence."
        buttons = row(
            self.add,
            button("Restore the original units", self._restore),
            STRETCH,
            button("Cancel", self.reject),
            self.ok,
        )
        self.setLayout(
            column(
                label("Unit table", "title"),
                label(rule, "muted", wrap=True),
                self._area,
                buttons,
                spacing=10,
                margin=18,
            )
        )
        self.resize(880, 400)
        self._rebuild()

    def accept(self) -> None:
        def make(scenario: Scenario) -> Scenario:
            kinds = {unit.id: unit.kind for unit in self._units}
            for old in scenario.tables.units:
                # A unit that is gone, or has changed its element, cannot stay where it was placed.
                if kinds.get(old.id) != old.kind:
                    scenario = remove_unit_type(scenario, old.id)
            return replace(
                scenario, tables=replace(scenario.tables, units=tuple(self._named_units()))
            )

        self._document.change("Edit unit table", make)
        super().accept()

    def _named_units(self) -> list[UnitType]:
        """A new unit gets its id from its name, so that the file reads well."""
        old = {unit.id for unit in (*self._document.scenario.tables.units, *WRITTEN_UNITS)}
        taken, units = set(old), []
        for unit in self._units:
            units.append(
                unit if unit.id in old else replace(unit, id=unused(slug(unit.name, "unit"), taken))
            )
            taken.add(units[-1].id)
        return units

    def _rebuild(self) -> None:
        grid, self.cells = QGridLayout(), {}
        grid.setContentsMargins(0, 0, 4, 0)
        for number, heading in enumerate(_HEADINGS):
            grid.addWidget(label(heading, "heading"), 0, number)
        for index, unit in enumerate(self._units):
            for number, (field, cell) in enumerate(self._cells(index, unit).items()):
                cell.setAccessibleName(f"{field} of {unit.title}")
                self.cells[unit.id, field] = cell
                grid.addWidget(cell, index + 1, number)
        grid.setRowStretch(len(self._units) + 1, 1)
        grid.setColumnStretch(1, 1)
        grid.setColumnStretch(2, 1)
        self._area.takeWidget().deleteLater()
        self._area.setWidget(framed(grid))

    def _cells(self, index: int, unit: UnitType) -> dict[str, QWidget]:
        symbol = Combo()
        symbol.setIconSize(EMBLEM_SIZE)
        symbol.setFixedWidth(64)
        for name in dict.fromkeys(
            [symbol_of(unit), *(name for name in unit_symbols() if name != MIXED)]
        ):
            symbol.addItem(emblem(_NEUTRAL, name), "", name)
        symbol.activated.connect(lambda: self._set(index, "symbol", symbol.currentData()))
        cells: dict[str, QWidget] = {"symbol": symbol}
        for field in ("name", "plural"):
            cells[field] = text = QLineEdit(getattr(unit, field))
            text.setPlaceholderText("name + s" if field == "plural" else unit.id)
            text.textEdited.connect(partial(self._set, index, field))
        cells["kind"] = kind = Combo([("land", "Land"), ("sea", "Sea")])
        kind.setFixedWidth(76)
        kind.choose(unit.kind)
        kind.activated.connect(lambda: self._set_kind(index, kind.currentData()))
        for field in _FIGURES:
            cells[field] = spin = Spin(1, MAX_PRICE) if field == "price" else Spin(0, MAX_FIGURE)
            spin.setFixedWidth(66)
            spin.setValue(getattr(unit, field))
            spin.valueChanged.connect(partial(self._set, index, field))
        cells["carries"].setEnabled(unit.kind == "sea")
        cells["remove"] = icon_button(
            "close", "Remove this unit, also from the map", partial(self._remove, index)
        )
        return cells

    def _set(self, index: int, field: str, value: Any) -> None:
        self._units[index] = replace(self._units[index], **{field: value})

    def _set_kind(self, index: int, kind: str) -> None:
        self._set(index, "kind", kind)
        if kind == "land":
            self._set(index, "carries", 0)
        self._rebuild()

    def _add(self) -> None:
        known = (*self._units, *self._document.scenario.tables.units)
        id_ = unused("new", {unit.id for unit in known})
        self._units.append(UnitType(id=id_, name="New unit", attack=2, defence=2, move=1, price=4))
        self._rebuild()
        name = self.cells[id_, "name"]
        assert isinstance(name, QLineEdit)
        name.setFocus()
        name.selectAll()

    def _remove(self, index: int) -> None:
        del self._units[index]
        self._rebuild()

    def _restore(self) -> None:
        self._units = list(WRITTEN_UNITS)
        self._rebuild()
