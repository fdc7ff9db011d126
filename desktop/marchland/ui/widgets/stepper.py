"""A number field with minus and plus buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from marchland.ui.widgets.factories import icon_button, row
from marchland.ui.widgets.inputs import Spin


class Stepper(QFrame):
    """A count between a minus and a plus button. Changes come from `spin.valueChanged`."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setObjectName("card")
        self.spin = Spin(0, 0)
        self.spin.setButtonSymbols(Spin.ButtonSymbols.NoButtons)
        self.spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.spin.setFixedWidth(30)
        self.spin.setAccessibleName(name)
        self.fewer = icon_button(
            "minus", f"Fewer: {name}", lambda: self.spin.setValue(self.spin.value() - 1)
        )
        self.more = icon_button(
            "plus", f"More: {name}", lambda: self.spin.setValue(self.spin.value() + 1)
        )
        for widget in (self.fewer, self.more):
            widget.setAutoRepeat(True)
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(row(self.fewer, self.spin, self.more, spacing=0, margin=1))
        self.setFixedSize(self.sizeHint())

    def show_count(self, count: int, most: int) -> None:
        if most != self.spin.maximum():
            self.spin.blockSignals(True)
            self.spin.setMaximum(most)
            self.spin.blockSignals(False)
        self.spin.show_value(count)
        self.fewer.setEnabled(count > 0)
        self.more.setEnabled(count < most)
