"""Choices, numbers and sliders in the house style."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QLocale, QSignalBlocker, Qt
from PySide6.QtGui import QPaintEvent, QValidator, QWheelEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
)

_MARKED_NUMBER = re.compile(r"\d+[.,][\d.,]*")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([.,]\d{3})+")


def slider(name: str, least: int, most: int) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setRange(least, most)
    widget.setPageStep(2)
    widget.setFixedWidth(130)
    widget.setAccessibleName(name)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return widget


class Combo(QComboBox):
    """Choices as (value, text). The wheel scrolls the panel and does not change the choice."""

    def __init__(self, choices: Iterable[tuple[object, str]] = ()) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(4)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.offer(choices)

    def offer(self, choices: Iterable[tuple[object, str]]) -> None:
        """Replace the choices, keeping the current one if it is still among them."""
        chosen, choices = self.currentData(), list(choices)
        if choices == [(self.itemData(row), self.itemText(row)) for row in range(self.count())]:
            return
        with QSignalBlocker(self):
            self.clear()
            for value, text in choices:
                self.addItem(text, value)
            self.choose(chosen)

    def choose(self, value: object) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A choice that is too long ends in an ellipsis."""
        option, box = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        room = self.style().subControlRect(
            box, option, QStyle.SubControl.SC_ComboBoxEditField, self
        )
        width = room.width() - (0 if option.currentIcon.isNull() else option.iconSize.width() + 4)
        option.currentText = self.fontMetrics().elidedText(
            option.currentText, Qt.TextElideMode.ElideRight, width
        )
        with (painter := QStylePainter(self)):
            painter.drawComplexControl(box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


def _without_marks(text: str) -> str:
    return _MARKED_NUMBER.sub(lambda number: re.sub("[.,]", "", number[0]), text)


class Spin(QSpinBox):
    """A spin box that ignores the wheel unless it has the focus."""

    def __init__(self, least: int, most: int) -> None:
        super().__init__()
        self.setRange(least, most)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Take `1,000` or `1.000`, and never `1,5` or `1.5`, which Qt would make 15."""
        if not (marked := _MARKED_NUMBER.search(text)):
            return super().validate(text, position)
        if not _THOUSANDS.fullmatch(marked[0]):
            return QValidator.State.Intermediate, text, position
        return super().validate(_without_marks(text), 0)[0], text, position

    def valueFromText(self, text: str) -> int:
        return super().valueFromText(_without_marks(text))

    def fixup(self, text: str) -> str:
        return text

    def show_value(self, value: int) -> None:
        """Set the value without a signal, and without disturbing what is being typed."""
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()


class DecimalSpin(QDoubleSpinBox):
    """Like `Spin`, for a figure that may have a fraction. It shows no trailing zeros."""

    def __init__(self, least: float, most: float, decimals: int) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(decimals)
        self.setRange(least, most)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        """Turn a decimal comma into a point as it is typed. Qt would take it for thousands."""
        return super().validate(text.replace(",", "."), position)

    def textFromValue(self, value: float) -> str:
        return f"{value:.10g}"

    def show_value(self, value: float) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self.hasFocus():
            super().wheelEvent(event)
        else:
            event.ignore()
