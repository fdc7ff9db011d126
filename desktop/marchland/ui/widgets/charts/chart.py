"""The base class of charts, with their value axis, number format and text drawing."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QLineF, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.theme import mix_colours, with_opacity
from marchland.ui.widgets.factories import tooltip
from marchland.ui.widgets.style import theme

Formatter = Callable[[float], str]
LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignLeft,
    Qt.AlignmentFlag.AlignHCenter,
    Qt.AlignmentFlag.AlignRight,
)
SMALL = 11
_STEPS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1}


def format_value(value: float) -> str:
    return f"{round(value, 2 if abs(value) < 10 else 1):,.10g}"


def ticks(low: float, high: float, most: int, *, whole: bool = False) -> list[float]:
    """Round numbers that enclose `low` and `high`, in about `most` steps or fewer."""
    high = high if high > low else low + 1
    rough = max((high - low) / max(most, 1), 1 if whole else 0)
    unit = 10 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [step * count for count in range(first, last + 1)]


def contrasting_colour(colour: str) -> QColor:
    """A player's colour, moved away from the background if it would be lost in it."""
    is_lost = abs(QColor(colour).lightnessF() - QColor(theme().paper).lightnessF()) < 0.28
    return mix_colours(colour, theme().ink, 0.35 if is_lost else 0)


def draw_text(
    painter: QPainter,
    box: QRectF,
    text: str,
    align: Qt.AlignmentFlag,
    colour: str = "",
    size: int = SMALL,
) -> None:
    """Draw one line of text, elided to fit, and muted unless `colour` is given."""
    painter.setFont(font(size))
    painter.setPen(QColor(colour or theme().muted))
    fitted = QFontMetricsF(font(size)).elidedText(
        text, Qt.TextElideMode.ElideRight, box.width() + 1
    )
    painter.drawText(
        box, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, fitted
    )


class ValueAxis:
    """A vertical axis of values at the left of `area`; `plot` is the room that it leaves."""

    def __init__(self, area: QRectF, values: Sequence[float], formatter: Formatter) -> None:
        is_whole = all(value == int(value) for value in values)
        low, high = min([0, *values]), max([0, *values])
        self._marks = ticks(low, high, max(2, int(area.height() / 24)), whole=is_whole)
        self._texts = [formatter(mark) for mark in self._marks]
        self._gutter = max(text_width(text, font(SMALL)) for text in self._texts) + 6
        self.plot = area.adjusted(self._gutter, 0, 0, 0)

    def y(self, value: float) -> float:
        low, high = self._marks[0], self._marks[-1]
        return self.plot.bottom() - (value - low) / (high - low) * self.plot.height()

    def paint(self, painter: QPainter) -> None:
        for mark, text in zip(self._marks, self._texts, strict=True):
            y = round(self.y(mark)) + 0.5
            painter.setPen(
                pen(
                    with_opacity(theme().rule, 0.7) if mark else with_opacity(theme().muted, 0.7), 1
                )
            )
            painter.drawLine(QLineF(self.plot.left(), y, self.plot.right(), y))
            box = QRectF(self.plot.left() - self._gutter, y - 8, self._gutter - 5, 16)
            draw_text(painter, box, text, RIGHT)


class Chart(QWidget):
    """A row of items, of which the pointer or the arrow keys pick one to read."""

    # The item that was clicked, or picked with Enter.
    picked = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.hovered: int | None = None
        self.setAccessibleName(name)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def count(self) -> int:
        """Return the number of items."""
        raise NotImplementedError

    def item_at(self, point: QPointF) -> int:
        """Return the index of the item at a point. It may lie beyond the ends."""
        raise NotImplementedError

    def place_of(self, item: int) -> QPointF:
        """Return where an item's tooltip appears when the keys choose it."""
        raise NotImplementedError

    def describe(self, item: int) -> str:
        """Return an item's tooltip as plain text."""
        raise NotImplementedError

    def draw(self, painter: QPainter) -> None:
        """Paint the chart. It is called only when there are items."""
        raise NotImplementedError

    def _renew(self) -> None:
        if self.hovered is not None and self.hovered >= self.count():
            self._hover(None)
        self.update()

    def _hover(self, item: int | None, at: QPointF | None = None) -> None:
        if item is None or not self.count():
            self.hovered = None
            QToolTip.hideText()
        else:
            self.hovered = item = min(max(item, 0), self.count() - 1)
            text, place = self.describe(item), self.place_of(item) if at is None else at
            self.setAccessibleDescription(text)
            card = f"<p style='white-space: pre'>{tooltip(text)}</p>"
            QToolTip.showText(self.mapToGlobal(place.toPoint() + QPoint(10, 0)), card, self)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.count():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.draw(painter)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.count():
            self._hover(self.item_at(event.position()), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.count() and event.button() == Qt.MouseButton.LeftButton:
            self.picked.emit(min(max(self.item_at(event.position()), 0), self.count() - 1))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._hover(0)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS:
            self._hover((self.hovered or 0) + _STEPS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.hovered is not None:
            self.picked.emit(self.hovered)
        else:
            super().keyPressEvent(event)
