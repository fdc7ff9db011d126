"""Horizontal bar charts for named things, and column charts for a sequence."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QTransform

from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.theme import mix_colours, with_opacity
from marchland.ui.widgets.charts.chart import (
    CENTRE,
    LEFT,
    RIGHT,
    SMALL,
    Chart,
    Formatter,
    ValueAxis,
    contrasting_colour,
    draw_text,
    format_value,
)
from marchland.ui.widgets.style import theme

_ROW, _NAME_SIZE, _AXIS = 22, 12, 16


class Bar(NamedTuple):
    """`value` is not negative. `expected` is drawn as a dashed mark and `interval` as a whisker.

    A bar with a player style has that player's colour and hatching. In the hover text, `title` stands
    for a name that is too short to be clear, and `note` is added.
    """

    name: str
    value: float
    expected: float | None = None
    interval: tuple[float, float] | None = None
    player_style: PlayerStyle | None = None
    note: str = ""
    title: str = ""


class _Bars(Chart):
    def __init__(
        self, name: str, formatter: Formatter = format_value, expected: str = "Expected"
    ) -> None:
        super().__init__(name)
        self.bars: Sequence[Bar] = ()
        self._formatter, self._expected = formatter, expected

    def show_bars(self, bars: Sequence[Bar]) -> None:
        self.bars = bars
        self._renew()

    def count(self) -> int:
        return len(self.bars)

    def describe(self, item: int) -> str:
        bar, words = self.bars[item], self._formatter
        lines = [f"{bar.title or bar.name}: {words(bar.value)}", bar.note]
        if bar.interval:
            lines.append(f"Likely between {words(bar.interval[0])} and {words(bar.interval[1])}")
        if bar.expected is not None:
            lines.append(f"{self._expected}: {words(bar.expected)}")
        return "\n".join(filter(None, lines))

    def _values(self) -> list[float]:
        return [
            v for bar in self.bars for v in (bar.value, bar.expected or 0, *(bar.interval or ()))
        ]

    def _fill(self, painter: QPainter, box: QRectF, player_style: PlayerStyle | None) -> None:
        colour = contrasting_colour(player_style.colour if player_style else theme().accent)
        fill = mix_colours(theme().paper, colour, 0.62)
        brush = QBrush(fill)
        if player_style:
            density = self.devicePixelRatioF()
            brush = QBrush(player_style.hatch(fill, colour, density))
            brush.setTransform(QTransform.fromScale(1 / density, 1 / density))
        painter.setPen(pen(colour, 1))
        painter.setBrush(brush)
        painter.drawRoundedRect(box, 1.5, 1.5)

    def _highlight(self, painter: QPainter, box: QRectF) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(with_opacity(theme().ink, 0.08))
        painter.drawRoundedRect(box, 4, 4)


def _whisker(painter: QPainter, start: QPointF, end: QPointF, cap: QPointF) -> None:
    painter.setPen(pen(theme().ink, 1.2))
    painter.drawLines([QLineF(start, end), *(QLineF(at - cap, at + cap) for at in (start, end))])


def _dashes(painter: QPainter, line: QLineF) -> None:
    painter.setPen(pen(QColor(theme().ink), 1.2, (2.5, 2.08)))
    painter.drawLine(line)


class BarChart(_Bars):
    """A row for each bar: its name, the bar and its value. It is as tall as its rows need."""

    # A value that the longest possible bar stands for, so that several charts can be compared.
    axis_maximum: float = 0

    def show_bars(self, bars: Sequence[Bar]) -> None:
        super().show_bars(bars)
        self.setFixedHeight(_ROW * len(bars))

    def item_at(self, point: QPointF) -> int:
        return int(point.y() // _ROW)

    def place_of(self, item: int) -> QPointF:
        return QPointF(self.width() / 2, _ROW * (item + 0.5))

    def draw(self, painter: QPainter) -> None:
        face, ink = font(_NAME_SIZE), theme().ink
        names = min(max(text_width(bar.name, face) for bar in self.bars), self.width() * 0.36)
        figures = max(30, *(text_width(self._formatter(bar.value), face) for bar in self.bars))
        left, room = round(names) + 10.5, self.width() - names - figures - 20
        most = max(self.axis_maximum, *self._values()) or 1

        def x(value: float) -> float:
            return left + value / most * room

        for item, bar in enumerate(self.bars):
            top, middle = item * _ROW, (item + 0.5) * _ROW
            if item == self.hovered:
                self._highlight(painter, QRectF(0, top, self.width(), _ROW))
            draw_text(painter, QRectF(1, top, names, _ROW), bar.name, LEFT, ink, _NAME_SIZE)
            self._fill(
                painter, QRectF(left, top + 4.5, x(bar.value) - left, _ROW - 9), bar.player_style
            )
            if bar.expected is not None:
                _dashes(painter, QLineF(x(bar.expected), top, x(bar.expected), top + _ROW))
            if bar.interval:
                low, high = (QPointF(x(end), middle) for end in bar.interval)
                _whisker(painter, low, high, QPointF(0, 3))
            box = QRectF(self.width() - figures - 2, top, figures, _ROW)
            draw_text(painter, box, self._formatter(bar.value), RIGHT, ink, _NAME_SIZE)


class ColumnChart(_Bars):
    """Bars side by side over a scale, with as many of their names as fit."""

    def __init__(
        self,
        name: str,
        formatter: Formatter = format_value,
        expected: str = "Expected",
        height: int = 104,
    ) -> None:
        super().__init__(name, formatter, expected)
        self.setFixedHeight(height)

    def _scale(self) -> ValueAxis:
        area = QRectF(0, 8, self.width() - 2, self.height() - 8 - _AXIS)
        return ValueAxis(area, self._values(), self._formatter)

    def item_at(self, point: QPointF) -> int:
        plot = self._scale().plot
        return math.floor((point.x() - plot.left()) / plot.width() * self.count())

    def place_of(self, item: int) -> QPointF:
        plot = self._scale().plot
        return QPointF(plot.left() + (item + 0.5) * plot.width() / self.count(), plot.center().y())

    def draw(self, painter: QPainter) -> None:
        scale = self._scale()
        scale.paint(painter)
        plot, pitch = scale.plot, scale.plot.width() / self.count()
        widest = max(text_width(bar.name, font(SMALL)) for bar in self.bars)
        stride, half = math.ceil((widest + 8) / pitch), min(pitch * 0.36, 20)
        for item, bar in enumerate(self.bars):
            x = plot.left() + (item + 0.5) * pitch
            if item == self.hovered:
                self._highlight(painter, QRectF(x - pitch / 2, 0, pitch, self.height()))
            if bar.value:
                top = QPointF(x - half, scale.y(bar.value))
                self._fill(painter, QRectF(top, QPointF(x + half, plot.bottom())), bar.player_style)
            if bar.expected is not None:
                y = scale.y(bar.expected)
                _dashes(painter, QLineF(x - pitch / 2, y, x + pitch / 2, y))
            if bar.interval:
                low, high = (QPointF(x, scale.y(end)) for end in bar.interval)
                _whisker(painter, low, high, QPointF(3, 0))
            if item % stride == 0 and x + widest / 2 <= self.width() + 1:
                box = QRectF(x - widest / 2 - 2, plot.bottom() + 2, widest + 4, _AXIS - 2)
                draw_text(painter, box, bar.name, CENTRE)
