"""The message that floats over the map."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QFrame, QWidget
from shiboken6 import isValid

from marchland.ui.widgets.factories import (
    button,
    icon_button,
    label,
    replace_widgets,
    row,
    set_style_property,
)

NoticeActions = Mapping[str, Callable[[], object]]


class Notice(QFrame):
    """A message that floats over the map and blocks nothing. One with choices waits for an answer."""

    # Choices have appeared, or one was taken and they have gone.
    choices_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("notice")
        self.message = label(wrap=True)
        self._choices = row()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self._asked_from: QWidget | None = None
        self._close = icon_button("close", "Dismiss", self._dismiss)
        self.setLayout(row(6, self.message, self._choices, self._close, spacing=8, margin=7))
        self.hide()

    def tell(self, text: str, choices: NoticeActions | None = None) -> None:
        self._present(text, choices or {}, warns=False)

    def warn(self, text: str, choices: NoticeActions | None = None) -> None:
        self._present(text, choices or {}, warns=True)

    def _come_next(self, buttons: Sequence[QWidget]) -> None:
        """Put the choices next in the tab order. Taking the focus would let a stray Space answer."""
        if (focused := self.window().focusWidget()) and not self.isAncestorOf(focused):
            self._asked_from = focused
            for first, second in pairwise([focused, *buttons, self._close]):
                self.setTabOrder(first, second)

    def _dismiss(self) -> None:
        back = self._asked_from
        if back and isValid(back) and self.isAncestorOf(self.window().focusWidget()):
            back.setFocus()
        self.hide()

    def _present(self, text: str, choices: NoticeActions, *, warns: bool) -> None:
        def answering(act: Callable[[], object]) -> Callable[[], None]:
            def answer() -> None:
                self._dismiss()
                self.choices_changed.emit()
                act()

            return answer

        set_style_property(self, "warns", warns)
        self.message.setText(text)
        self.message.setFixedWidth(min(480, self.message.fontMetrics().horizontalAdvance(text) + 4))
        buttons = [button(name, answering(act)) for name, act in choices.items()]
        replace_widgets(self._choices, buttons)
        if buttons:
            self._come_next(buttons)
            self.choices_changed.emit()
        self._timer.stop()
        if not choices:
            self._timer.start(3500 + 45 * len(text))
        self.show()
        self.raise_()
        self.adjustSize()
        if parent := self.parentWidget():
            self.move(max(0, (parent.width() - 300 - self.width()) // 2), 122)
