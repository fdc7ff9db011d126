"""A line chart of the players' figures over the rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QResizeEvent

from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.theme import with_opacity
from marchland.ui.widgets.charts.chart import (
    CENTRE,
    LEFT,
    SMALL,
    Chart,
    Formatter,
    ValueAxis,
    contrasting_colour,
    draw_text,
    format_value,
    ticks,
)
from marchland.ui.widgets.style import theme

# By seat, in widths of the pen.
_DASHES = ((), (4, 1.5), (1, 1.2), (5, 1.2, 1, 1.2), (2.2, 2.2), (9, 2), (4, 1, 1, 1, 1, 1), (1, 3))
_AXIS, _KEY_ROW, _SAMPLE, _LONGEST_NAME = 16, 16, 22, 110


class Series(NamedTuple):
    """A line, with a value for each round. One that is shorter than the others ends early."""

    name: str
    values: Sequence[float]
    player_style: PlayerStyle


class LineChart(Chart):
    """Lines differ by colour and dashes. `height` is without the key, which adds its rows."""

    # The round that was clicked, dragged to or picked with Enter.
    chosen = Signal(int)

    def __init__(
        self,
        name: str,
        formatter: Formatter = format_value,
        height: int = 120,
        *,
        has_key: bool = True,
    ) -> None:
        super().__init__(name)
        self.series: Sequence[Series] = ()
        self.marker: float | None = None
        self._formatter, self._height, self._has_key = formatter, height, has_key
        self._first = 1
        self._names: Sequence[str] = ()
        # What the axis calls the last value, if that is not the start of a round.
        self.last_tick = ""
        self.setFixedHeight(height)
        self.picked.connect(lambda item: self.chosen.emit(self._first + item))

    def show_series(
        self, series: Sequence[Series], first: int = 1, names: Sequence[str] = ()
    ) -> None:
        """The values begin at round `first`. `names` are what the hover text calls the first rounds."""
        self.series, self._first, self._names = series, first, names
        self._fit()
        self._renew()

    def show_marker(self, round_: float | None) -> None:
        self.marker = round_
        self.update()

    def count(self) -> int:
        return max((len(series.values) for series in self.series), default=0)

    def describe(self, item: int) -> str:
        title = self._names[item] if item < len(self._names) else f"Round {self._first + item}"
        shown = [series for series in self.series if item < len(series.values)]
        shown.sort(key=lambda series: -series.values[item])
        return "\n".join([title, *(f"{s.name}: {self._formatter(s.values[item])}" for s in shown)])

    def _scale(self) -> ValueAxis:
        values = [value for series in self.series for value in series.values]
        return ValueAxis(
            QRectF(0, 8, self.width() - 10, self._height - 8 - _AXIS), values, self._formatter
        )

    def _x(self, plot: QRectF, item: float) -> float:
        return plot.left() + item / max(self.count() - 1, 1) * plot.width()

    def item_at(self, point: QPointF) -> int:
        plot = self._scale().plot
        return round((point.x() - plot.left()) / plot.width() * max(self.count() - 1, 1))

    def place_of(self, item: int) -> QPointF:
        plot = self._scale().plot
        return QPointF(self._x(plot, item), plot.center().y())

    def _key(self) -> list[QRectF]:
        boxes, x, y = [], 0.0, self._height + 2
        for series in self.series if self._has_key else ():
            width = _SAMPLE + 4 + min(text_width(series.name, font(SMALL)), _LONGEST_NAME)
            if x and x + width > self.width():
                x, y = 0, y + _KEY_ROW
            boxes.append(QRectF(x, y, width, _KEY_ROW))
            x += width + 10
        return boxes

    def _fit(self) -> None:
        self.setFixedHeight(round(max((box.bottom() for box in self._key()), default=self._height)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self.hovered
        super().mouseMoveEvent(event)
        if event.buttons() & Qt.MouseButton.LeftButton and self.hovered not in (before, None):
            self.picked.emit(self.hovered)

    def axis(self) -> list[tuple[float, str]]:
        """What is written under the plot, and where."""
        plot, last = self._scale().plot, self._first + self.count() - 1
        marks = [
            (self._x(plot, round_ - self._first), format_value(round_))
            for round_ in ticks(self._first, last, int(plot.width() / 36), whole=True)
            if self._first <= round_ <= last
        ]
        if not self.last_tick:
            return marks
        end = plot.right() - 4
        return [*(mark for mark in marks if mark[0] < end - 26), (end, self.last_tick)]

    def draw(self, painter: QPainter) -> None:
        scale = self._scale()
        scale.paint(painter)
        plot, last = scale.plot, self._first + self.count() - 1
        for x, text in self.axis():
            draw_text(painter, QRectF(x - 20, plot.bottom() + 2, 40, _AXIS - 2), text, CENTRE)
        if self.hovered is not None:
            x = self._x(plot, self.hovered)
            painter.setPen(pen(with_opacity(theme().ink, 0.3), 1))
            painter.drawLine(QLineF(x, plot.top(), x, plot.bottom()))
        if self.marker is not None:
            self._draw_marker(painter, plot, min(max(self.marker, self._first), last))
        for series in self.series:
            points = [QPointF(self._x(plot, at), scale.y(v)) for at, v in enumerate(series.values)]
            painter.setPen(_pen(series.player_style))
            painter.drawPolyline(QPolygonF(points))
            painter.setPen(pen(theme().paper, 1))
            painter.setBrush(contrasting_colour(series.player_style.colour))
            for at in {len(points) - 1, self.hovered}:
                if at is not None and 0 <= at < len(points):
                    painter.drawEllipse(points[at], 3.2, 3.2)
        for series, box in zip(self.series, self._key(), strict=False):
            painter.setPen(_pen(series.player_style))
            y = box.center().y()
            painter.drawLine(QLineF(box.left() + 1, y, box.left() + _SAMPLE, y))
            draw_text(painter, box.adjusted(_SAMPLE + 4, 0, 0, 0), series.name, LEFT, theme().ink)

    def _draw_marker(self, painter: QPainter, plot: QRectF, round_: float) -> None:
        x, colour = self._x(plot, round_ - self._first), QColor(theme().ink)
        painter.setPen(pen(colour, 1.2))
        painter.setBrush(colour)
        painter.drawLine(QLineF(x, 4, x, plot.bottom()))
        painter.drawPolygon(QPolygonF([QPointF(x - 4, 1), QPointF(x + 4, 1), QPointF(x, 6)]))


def _pen(player_style: PlayerStyle) -> QPen:
    return pen(
        contrasting_colour(player_style.colour), 1.9, _DASHES[player_style.seat % len(_DASHES)]
    )
