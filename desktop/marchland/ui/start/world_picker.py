"""A small world map for choosing an area."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from marchland.mapping.atlas import catalogue
from marchland.mapping.atlas.data import Year
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.render.qt_paths import path_of, pen
from marchland.render.styles.theme import with_opacity
from marchland.ui.widgets.style import theme

_NORTH, _SOUTH, _WIDTH, _HEIGHT = 84, -60, 340, 176
_SMALLEST_DRAG = 3
# An area narrower than this is also ringed, in pixels.
_RING = 9


class WorldPicker(QWidget):
    """A small world on which a box is dragged. Dragged past a side, the box crosses the antimeridian."""

    picked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(_WIDTH, _HEIGHT)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.setAccessibleName("World map")
        stretch = _HEIGHT / (_NORTH - _SOUTH)
        self._to_screen = QTransform(_WIDTH / 360, 0, 0, -stretch, _WIDTH / 2, _NORTH * stretch)
        self._countries = [self._to_screen.map(path_of(shape)) for shape in catalogue.outlines()]
        self.highlighted: dict[str, list[QPainterPath]] = {}
        self._year: Year = None
        self._start = QPointF()
        self._dragged: QRectF | None = None

    @property
    def box(self) -> LonLatBox | None:
        if self._dragged is None:
            return None
        degrees = self._to_screen.inverted()[0].mapRect(self._dragged)
        west, east = (
            round(x if abs(x) <= 180 else (x + 180) % 360 - 180, 1)
            for x in (degrees.left(), degrees.right())
        )
        return LonLatBox(west, round(degrees.top(), 1), east, round(degrees.bottom(), 1))

    def highlight(self, names: Sequence[str], year: Year) -> None:
        known = self.highlighted if year == self._year else {}
        self._year = year
        self.highlighted = {name: known.get(name) or self._paths_of(name) for name in names}
        self.update()

    def _paths_of(self, name: str) -> list[QPainterPath]:
        if name == catalogue.WORLD:
            return self._countries
        return [
            self._to_screen.map(path_of(shape)) for shape in catalogue.shapes_of(name, self._year)
        ]

    def _paint_highlight(self, painter: QPainter, paths: list[QPainterPath]) -> None:
        painter.setPen(pen(theme().accent, 0.7))
        painter.setBrush(QColor(theme().accent))
        for path in paths:
            painter.drawPath(path)
        boxes = [path.boundingRect() for path in paths]
        if sum(box.width() * box.height() for box in boxes) < _RING**2 / 2:
            largest = max(boxes, key=lambda box: min(box.width(), box.height()))
            painter.setPen(pen(theme().accent, 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(largest.center(), _RING * 0.7, _RING * 0.7)

    def clear(self) -> None:
        self._dragged = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._start = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        reach = QRectF(self._start.x() - _WIDTH + 2, 0, 2 * _WIDTH - 4, _HEIGHT)
        dragged = QRectF(self._start, event.position()).normalized().intersected(reach)
        if min(dragged.width(), dragged.height()) >= _SMALLEST_DRAG:
            self._dragged = dragged
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragged is not None:
            self.picked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.fillRect(self.rect(), QColor(colours.sea))
            painter.setPen(pen(colours.land_border, 0.5))
            painter.setBrush(QColor(colours.land))
            for country in self._countries:
                painter.drawPath(country)
            for paths in self.highlighted.values():
                self._paint_highlight(painter, paths)
            if self._dragged is not None:
                painter.setPen(pen(colours.accent, 1.5))
                painter.setBrush(with_opacity(colours.accent, 0.2))
                for shift in (-_WIDTH, 0, _WIDTH):
                    painter.drawRect(self._dragged.translated(shift, 0))
