"""The dialog that edits one unit type's traits."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from marchland.engine.interface.settings import settings_of
from marchland.rulesets.sc.tables import UnitType
from marchland.rulesets.sc.unit_traits import trait_conflicts, traits_of
from marchland.ui.forms.builder import Form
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

_SWITCHES = ("fires", "anti_air", "one_shot", "emplaced", "dives", "detects", "mine", "sweeps")
_NUMBERS = ("fire_penalty", "shots", "carries")


class TraitsDialog(QDialog):
    """The traits of one unit. It names contradictions, which the table then refuses."""

    def __init__(self, unit: UnitType, units: Sequence[UnitType], parent: QWidget) -> None:
        super().__init__(parent)
        self.unit, self._types = unit, {other.id: other for other in units}
        self.setWindowTitle(f"Traits of {unit.title}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        targets = [(other.id, other.titles) for other in units]
        form = self.form = Form(
            (settings_of(UnitType)[name] for name in (*_SWITCHES, *_NUMBERS, "bonus")),
            lambda setting: targets if setting.refers_to else None,
        )
        form.show_record(unit)
        form.edited.connect(self._set)
        self._summary, self._faults = (
            label(role="muted", wrap=True),
            label(role="warning", wrap=True),
        )
        self.ok = button("OK", self.accept, "primary")
        self.ok.setDefault(True)
        self.ok.setMinimumWidth(80)
        switches, numbers = map(form.titled, _SWITCHES), form.lines(_NUMBERS, 66)
        traits = column(label("What it does", "heading"), *switches, numbers, STRETCH)
        bonuses = in_scroll_area(framed(column(form.fields["bonus"], STRETCH)))
        form.fields["bonus"].setContentsMargins(0, 0, 6, 0)
        heading = label(form.settings["bonus"].title, "heading")
        form.setLayout(row(traits, column(heading, bonuses), spacing=24))
        self.setLayout(
            column(
                ElidedLabel(unit.title, "title"),
                form,
                self._summary,
                self._faults,
                row(STRETCH, button("Cancel", self.reject), self.ok),
                spacing=10,
                margin=18,
            )
        )
        self.resize(640, 480)
        self._refresh()

    def _set(self, name: str, value: Any) -> None:
        self.unit = replace(self.unit, **{name: value})
        self._refresh()

    def _refresh(self) -> None:
        faults = [why for _, why in trait_conflicts(self.unit, self._types)]
        rules = [trait.rule for trait in traits_of(self.unit, self._types)]
        self._summary.setText(" ".join(rules) or "It has no traits.")
        self._faults.setText("\n".join(faults))
        self._faults.setVisible(bool(faults))
