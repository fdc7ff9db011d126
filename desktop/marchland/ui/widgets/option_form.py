"""A form for a ruleset's options."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.engine.interface.options import Option, house_rule_keys, with_defaults
from marchland.ui.widgets.factories import column, label, row, set_style_property, tooltip
from marchland.ui.widgets.inputs import Combo, Spin


class OptionForm(QWidget):
    """A field for each option that a ruleset declares. House rules stand apart, in bold when on."""

    edited = Signal(str, object)

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self._options = options
        self.fields = {option.key: self._field(option) for option in options}
        self._labels = {option.key: label(option.label, wrap=True) for option in options}
        parts = column(spacing=4)
        for heading, is_house in (("Options", False), ("House rules", True)):
            if group := [option for option in options if option.is_house_rule == is_house]:
                parts.addSpacing(8 * bool(parts.count()))
                parts.addWidget(label(heading, "heading"))
            for option in group:
                self._labels[option.key].setToolTip(tooltip(option.help))
                line = row(self._labels[option.key], self.fields[option.key])
                line.setStretch(0, 1)
                parts.addLayout(line)
        self.setLayout(parts)

    def _field(self, option: Option) -> QWidget:
        field: QWidget
        if isinstance(option.default, bool):
            field = check = QCheckBox()
            check.clicked.connect(lambda on: self.edited.emit(option.key, on))
        elif isinstance(option.default, int):
            field = spin = Spin(option.minimum - 1, option.maximum)
            spin.setSpecialValueText(option.zero)
            spin.valueChanged.connect(
                lambda value: self.edited.emit(option.key, value * (value >= option.minimum))
            )
        else:
            field = combo = Combo(option.choices.items())
            combo.activated.connect(lambda: self.edited.emit(option.key, combo.currentData()))
        field.setFixedWidth(20 if isinstance(field, QCheckBox) else 132)
        field.setMinimumHeight(24)
        field.setAccessibleName(option.label)
        field.setToolTip(tooltip(option.help))
        return field

    def show_values(self, chosen: Mapping[str, Any]) -> None:
        departing = house_rule_keys(self._options, chosen)
        for key, value in with_defaults(self._options, chosen).items():
            set_style_property(self._labels[key], "departs", key in departing)
            match self.fields[key]:
                case QCheckBox() as check:
                    check.setChecked(value)
                case Spin() as spin:
                    spin.show_value(max(value, spin.minimum()))
                case Combo() as combo:
                    combo.choose(value)
