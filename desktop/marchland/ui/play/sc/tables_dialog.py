"""The dialog that edits the unit table of an SC scenario."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from marchland.engine.player_edits import remove_unit_type
from marchland.engine.scenario import Scenario
from marchland.render.styles.symbols import MIXED_SYMBOL, unit_symbols
from marchland.rulesets.sc.tables import (
    ALL_UNITS,
    MAX_FIGURE,
    MAX_PRICE,
    WRITTEN_UNITS,
    UnitType,
    symbol_of,
)
from marchland.rulesets.sc.unit_traits import trait_conflicts
from marchland.text import slug, unique_id
from marchland.ui.documents.document import Document
from marchland.ui.forms.tables_dialog_base import TablesDialogBase
from marchland.ui.play.sc.traits_dialog import TraitsDialog
from marchland.ui.play.sc.unit_row import NEUTRAL, tags_of, tooltip_of
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    icon_button,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.inputs import Combo, Spin

_FIGURES = ("attack", "defence", "move", "price")
_HEADINGS = ("Symbol", "Name", "Plural", "Goes by", *_FIGURES, "Traits")
_TRAITS_WIDTH = 250


class TablesDialog(TablesDialogBase):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(document, parent, "Unit table")
        self._units: list[UnitType] = list(document.scenario.tables.units)
        self.cells: dict[tuple[str, str], QWidget] = {}
        self._area = in_scroll_area(QWidget())
        self.add = button("Invent a unit", self._add)
        self._faults = label(role="warning", wrap=True)
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        rule = "A duel is one die. It hits when the face, minus 3, is at most the attack minus the defence."
        buttons = row(
            self.add,
            button("The first four", partial(self._restore, WRITTEN_UNITS)),
            button("All fourteen", partial(self._restore, ALL_UNITS)),
            STRETCH,
            button("Cancel", self.reject),
            self.ok,
        )
        self.setLayout(
            column(
                label("Unit table", "title"),
                label(rule, "muted", wrap=True),
                self._area,
                self._faults,
                buttons,
                spacing=10,
                margin=18,
            )
        )
        self.resize(QSize(1060, 640).boundedTo(parent.window().size() - QSize(40, 70)))
        self._rebuild()

    def edited(self) -> Scenario:
        scenario, kinds = self._document.scenario, {unit.id: unit.stands_on for unit in self._units}
        for old in scenario.tables.units:
            # A unit that is gone, or has changed its element, cannot stay where it was placed.
            if kinds.get(old.id) != old.stands_on:
                scenario = remove_unit_type(scenario, old.id)
        return replace(scenario, tables=replace(scenario.tables, units=tuple(self._named_units())))

    def is_valid(self) -> bool:
        return self.ok.isEnabled()

    def _named_units(self) -> list[UnitType]:
        """A new unit gets its id from its name, so that the file reads well."""
        old = {unit.id for unit in (*self._document.scenario.tables.units, *ALL_UNITS)}
        ids: dict[str, str] = {}
        for unit in self._units:
            fresh = unique_id(slug(unit.name, "unit"), {*old, *ids.values()})
            ids[unit.id] = unit.id if unit.id in old else fresh
        return [
            replace(unit, id=ids[unit.id], bonus={ids[id_]: n for id_, n in unit.bonus.items()})
            for unit in self._units
        ]

    @property
    def _types(self) -> dict[str, UnitType]:
        return {unit.id: unit for unit in self._units}

    def _check(self) -> None:
        faults = [why for unit in self._units for _, why in trait_conflicts(unit, self._types)]
        self._faults.setText("\n".join(faults[:3]))
        self._faults.setVisible(bool(faults))
        self.ok.setEnabled(not faults)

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
        bar = self._area.verticalScrollBar()
        scrolled = bar.value()
        self._area.takeWidget().deleteLater()
        self._area.setWidget(framed(grid))
        bar.setValue(scrolled)
        self._check()

    def _cells(self, index: int, unit: UnitType) -> dict[str, QWidget]:
        symbol = Combo()
        symbol.setIconSize(EMBLEM_SIZE)
        symbol.setFixedWidth(64)
        for name in dict.fromkeys(
            [symbol_of(unit), *(name for name in unit_symbols() if name != MIXED_SYMBOL)]
        ):
            symbol.addItem(emblem(NEUTRAL, name), "", name)
        symbol.activated.connect(lambda: self._set(index, "symbol", symbol.currentData()))
        cells: dict[str, QWidget] = {"symbol": symbol}
        for field in ("name", "plural"):
            cells[field] = text = QLineEdit(getattr(unit, field))
            text.setPlaceholderText("name + s" if field == "plural" else unit.id)
            text.textEdited.connect(partial(self._set, index, field))
        cells["kind"] = kind = Combo([("land", "Land"), ("sea", "Sea"), ("air", "Air")])
        kind.setFixedWidth(76)
        kind.choose(unit.kind)
        kind.activated.connect(lambda: self._set(index, "kind", kind.currentData()))
        for field in _FIGURES:
            cells[field] = spin = Spin(1, MAX_PRICE) if field == "price" else Spin(0, MAX_FIGURE)
            spin.setFixedWidth(66)
            spin.setValue(getattr(unit, field))
            spin.valueChanged.connect(partial(self._set, index, field))
        tags = tags_of(unit, self._types) or "none"
        tags = self.fontMetrics().elidedText(tags, Qt.TextElideMode.ElideRight, _TRAITS_WIDTH - 36)
        cells["traits"] = button(tags, partial(self._edit_traits, index))
        cells["traits"].setFixedWidth(_TRAITS_WIDTH)
        cells["traits"].setToolTip(tooltip_of(unit, self._types))
        cells["remove"] = icon_button(
            "close", "Remove this unit, also from the map", partial(self._remove, index)
        )
        return cells

    def _set(self, index: int, field: str, value: Any) -> None:
        self._units[index] = replace(self._units[index], **{field: value})
        if field == "kind":
            self._rebuild()
        self._check()

    def _edit_traits(self, index: int) -> None:
        form = TraitsDialog(self._units[index], self._units, self)

        def keep() -> None:
            self._units[index] = form.unit
            self._rebuild()

        form.accepted.connect(keep)
        form.open()

    def _add(self) -> None:
        known = (*self._units, *self._document.scenario.tables.units)
        id_ = unique_id("new", {unit.id for unit in known})
        self._units.append(UnitType(id=id_, name="New unit", attack=2, defence=2, move=1, price=4))
        self._rebuild()
        name = self.cells[id_, "name"]
        assert isinstance(name, QLineEdit)
        name.setFocus()
        name.selectAll()
        QTimer.singleShot(0, name, partial(self._area.ensureWidgetVisible, name))

    def _remove(self, index: int) -> None:
        gone = self._units.pop(index).id
        self._units = [
            replace(unit, bonus={id_: n for id_, n in unit.bonus.items() if id_ != gone})
            for unit in self._units
        ]
        self._rebuild()

    def _restore(self, units: Sequence[UnitType]) -> None:
        self._units = list(units)
        self._rebuild()
