"""The atlas dialog's choice of more or less detail in single countries."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from marchland.text import join_words
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import button, escape_mnemonics, row

_HINT = "Click a country in the preview to change its detail."
_MOST_STEPS = 5


class CountryDetail(QWidget):
    """A line that says which countries have more or less detail, and the menu that changes it.

    `steps` are by a country's name, and negative for less.
    """

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.steps: dict[str, int] = {}
        self._text = ElidedLabel(role="muted")
        self._reset = button("Reset", self._reset_all, "chip")
        self._reset.setAutoDefault(False)
        self.setLayout(layout := row(self._text, self._reset))
        layout.setStretch(0, 1)
        self.setFixedHeight(self._reset.sizeHint().height())
        self._show()

    def offer(self, country: str, at: QPoint) -> None:
        """Open the menu of a country at a point of the screen."""
        menu = QMenu(self.window())
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        now = self.steps.get(country, 0)
        for word, steps in (("More", now + 1), ("Less", now - 1)):
            action = menu.addAction(escape_mnemonics(f"{word} detail in {country}"))
            action.setEnabled(abs(steps) <= _MOST_STEPS)
            action.triggered.connect(lambda _=False, steps=steps: self._set(country, steps))
        menu.popup(at)

    def clear(self) -> None:
        """Forget every choice, with no signal."""
        self.steps = {}
        self._show()

    def _reset_all(self) -> None:
        self.clear()
        self.changed.emit()

    def _set(self, country: str, steps: int) -> None:
        self.steps = {name: n for name, n in (self.steps | {country: steps}).items() if n}
        self._show()
        self.changed.emit()

    def _show(self) -> None:
        changes = [
            f"{name} {steps:+}".replace(" -", " \N{MINUS SIGN}")
            for name, steps in self.steps.items()
        ]
        self._text.setText(f"Detail: {join_words(changes)}" if changes else _HINT)
        self._reset.setVisible(bool(changes))
