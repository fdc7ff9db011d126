"""The dialog that edits one unit type's traits."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QWidget

from marchland.rulesets.sc.tables import MAX_FIGURE, UnitType
from marchland.rulesets.sc.unit_traits import trait_conflicts, traits_of
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.inputs import Spin

_SWITCHES = {
    "fires": "May fire into a neighbouring region",
    "anti_air": "Fires at flyers that enter its region",
    "one_shot": "Is spent by its attack",
    "emplaced": "The buyer chooses where it appears",
    "dives": "Dives past enemy ships",
    "detects": "Stops units that dive",
    "mine": "Is a mine: never attacks, holds nobody",
    "sweeps": "Sweeps mines with no roll",
}
_NUMBERS = {
    "fire_penalty": "Taken from its attack when it fires",
    "carries": "Land units that it carries",
}


class TraitsDialog(QDialog):
    """The traits of one unit. It names contradictions, which the table then refuses."""

    def __init__(self, unit: UnitType, units: Sequence[UnitType], parent: QWidget) -> None:
        super().__init__(parent)
        self.unit, self._types = unit, {other.id: other for other in units}
        self.setWindowTitle(f"Traits of {unit.title}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.switches = {field: QCheckBox(text) for field, text in _SWITCHES.items()}
        self.numbers = {f: self._spin(text, getattr(unit, f)) for f, text in _NUMBERS.items()}
        self.bonuses = {
            other.id: self._spin(f"Bonus against {other.nouns}", unit.bonus.get(other.id, 0))
            for other in units
        }
        for field, switch in self.switches.items():
            switch.setChecked(getattr(unit, field))
            switch.toggled.connect(self._refresh)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 6, 0)
        for line, other in enumerate(units):
            grid.addWidget(ElidedLabel(other.titles), line, 0)
            grid.addWidget(self.bonuses[other.id], line, 1)
        grid.setRowStretch(len(units), 1)
        self._summary, self._faults = (
            label(role="muted", wrap=True),
            label(role="warning", wrap=True),
        )
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        traits = column(
            label("What it does", "heading"),
            *self.switches.values(),
            *(row(label(text), STRETCH, self.numbers[field]) for field, text in _NUMBERS.items()),
            STRETCH,
        )
        target_types = column(
            label("Attack bonus against", "heading"), in_scroll_area(framed(grid))
        )
        self.setLayout(
            column(
                ElidedLabel(unit.title, "title"),
                row(traits, target_types, spacing=24),
                self._summary,
                self._faults,
                row(STRETCH, button("Cancel", self.reject), self.ok),
                spacing=10,
                margin=18,
            )
        )
        self.resize(640, 480)
        self._refresh()

    def _spin(self, name: str, value: int) -> Spin:
        spin = Spin(0, MAX_FIGURE)
        spin.setFixedWidth(66)
        spin.setAccessibleName(name)
        spin.setValue(value)
        spin.valueChanged.connect(self._refresh)
        return spin

    def _refresh(self) -> None:
        fields: dict[str, Any] = {field: box.isChecked() for field, box in self.switches.items()}
        fields |= {field: spin.value() for field, spin in self.numbers.items()}
        bonus = {id_: spin.value() for id_, spin in self.bonuses.items() if spin.value()}
        self.unit = replace(self.unit, bonus=bonus, **fields)
        faults = [why for _, why in trait_conflicts(self.unit, self._types)]
        rules = [trait.rule for trait in traits_of(self.unit, self._types)]
        self._summary.setText(" ".join(rules) or "It has no traits.")
        self._faults.setText("\n".join(faults))
        self._faults.setVisible(bool(faults))
