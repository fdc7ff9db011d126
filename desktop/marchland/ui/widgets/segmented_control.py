"""A segmented control: exclusive buttons side by side."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from marchland.ui.widgets.factories import button, row


class Segmented(QFrame):
    """A few choices side by side. It shows a choice only once its owner calls `show_choice`."""

    chosen = Signal(str)

    def __init__(self, choices: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("segmented")
        self.choice: str | None = None
        self.buttons = {key: button(text) for key, text in choices.items()}
        for key, widget in self.buttons.items():
            widget.setCheckable(True)
            widget.clicked.connect(lambda _=False, key=key: self._clicked(key))
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=2))

    def show_choice(self, shown: str | None) -> None:
        self.choice = shown
        for key, widget in self.buttons.items():
            widget.setChecked(key == shown)

    def _clicked(self, key: str) -> None:
        self.show_choice(self.choice)
        self.chosen.emit(key)
