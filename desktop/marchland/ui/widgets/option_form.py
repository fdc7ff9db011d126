from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from marchland.engine.options import Option, with_defaults
from marchland.ui.widgets.basic import STRETCH, Combo, Spin, column, label, row, tooltip


class OptionForm(QWidget):
    """A field for each option that a ruleset declares."""

    edited = Signal(str, object)

    def __init__(self, options: Sequence[Option]) -> None:
        super().__init__()
        self._options = options
        self.fields = {option.key: self._field(option) for option in options}
        rows = [row(label(option.label), STRETCH, self.fields[option.key]) for option in options]
        self.setLayout(column(*rows, spacing=4))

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
        field.setFixedWidth(124)
        field.setAccessibleName(option.label)
        field.setToolTip(tooltip(option.help))
        return field

    def show_values(self, chosen: Mapping[str, Any]) -> None:
        for key, value in with_defaults(self._options, chosen).items():
            match self.fields[key]:
                case QCheckBox() as check:
                    check.setChecked(value)
                case Spin() as spin:
                    spin.show_value(max(value, spin.minimum()))
                case Combo() as combo:
                    combo.choose(value)
