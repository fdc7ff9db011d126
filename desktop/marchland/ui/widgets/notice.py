from collections.abc import Callable, Mapping

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from marchland.ui.widgets.basic import button, icon_button, label, refill, restyle, row

Choices = Mapping[str, Callable[[], object]]


class Notice(QFrame):
    """A message that floats over the map and blocks nothing. One with choices waits for an answer."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.message = label(wrap=True)
        self._choices = row()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        close = icon_button("close", "Dismiss", self.hide)
        self.setLayout(row(6, self.message, self._choices, close, spacing=8, margin=7))
        self.hide()

    def tell(self, text: str, choices: Choices | None = None) -> None:
        self._present(text, choices or {}, warns=False)

    def warn(self, text: str, choices: Choices | None = None) -> None:
        self._present(text, choices or {}, warns=True)

    def _present(self, text: str, choices: Choices, *, warns: bool) -> None:
        def answering(act: Callable[[], object]) -> Callable[[], None]:
            def answer() -> None:
                self.hide()
                act()

            return answer

        restyle(self, "warns", warns)
        self.message.setText(text)
        self.message.setFixedWidth(min(480, self.message.fontMetrics().horizontalAdvance(text) + 4))
        refill(self._choices, [button(name, answering(act)) for name, act in choices.items()])
        self._timer.stop()
        if not choices:
            self._timer.start(3500 + 45 * len(text))
        self.show()
        self.raise_()
        self.adjustSize()
        if parent := self.parentWidget():
            self.move(max(0, (parent.width() - 300 - self.width()) // 2), 122)
