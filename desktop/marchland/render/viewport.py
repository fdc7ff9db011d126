"""Which part of a map a picture shows."""

import math
from dataclasses import dataclass, replace

import shapely
from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from marchland.geometry.shapes import Bounds, Point, Shape
from marchland.mapping.model import Wrap

MIN_SCALE, MAX_SCALE = 1e-5, 2000.0
_MOST_REPETITIONS = 12


@dataclass(frozen=True)
class Viewport:
    """A view of a map: a point p appears at p * scale + (x, y), in device-independent pixels."""

    width: int
    height: int
    scale: float = 1.0
    x: float = 0.0
    y: float = 0.0

    @property
    def transform(self) -> QTransform:
        return QTransform(self.scale, 0, 0, self.scale, self.x, self.y)

    @property
    def middle(self) -> QPointF:
        return QPointF(self.width / 2, self.height / 2)

    def bounds(self, margin: float = 0) -> Bounds:
        """Return the visible bounds in map coordinates, with `margin` pixels around them."""
        return (
            *self.to_map(QPointF(-margin, -margin)),
            *self.to_map(QPointF(self.width + margin, self.height + margin)),
        )

    def repetitions(self, wrap: Wrap | None, spare: int = 0) -> list["Viewport"]:
        """Return a viewport for each time that a wrapping map appears, and `spare` more on each side."""
        if not wrap:
            return [self]
        width, (left, _, right, _) = wrap.right - wrap.left, self.bounds(margin=60)
        first, last = (math.floor((x - wrap.left) / width) for x in (left, right))
        turns = range(first - spare, min(last, first + _MOST_REPETITIONS) + spare + 1)
        return [self.panned(turn * width * self.scale, 0) for turn in turns]

    def to_screen(self, point: Point) -> QPointF:
        return QPointF(point[0] * self.scale + self.x, point[1] * self.scale + self.y)

    def to_map(self, point: QPointF) -> Point:
        return (point.x() - self.x) / self.scale, (point.y() - self.y) / self.scale

    def panned(self, dx: float, dy: float) -> "Viewport":
        return replace(self, x=self.x + dx, y=self.y + dy)

    def zoomed(self, factor: float, about: QPointF) -> "Viewport":
        scale = min(MAX_SCALE, max(MIN_SCALE, self.scale * factor))
        x, y = self.to_map(about)
        return replace(self, scale=scale, x=about.x() - x * scale, y=about.y() - y * scale)

    def centred_on(self, point: Point) -> "Viewport":
        at = self.to_screen(point)
        return self.panned(self.width / 2 - at.x(), self.height / 2 - at.y())

    def kept_within(self, bounds: Bounds) -> "Viewport":
        """Return the viewport panned to show nothing beyond `bounds`, or centred if they are too small."""

        def centre(wanted: float, low: float, high: float, pixels: int) -> float:
            half = min(pixels / self.scale, high - low) / 2
            return min(max(wanted, low + half), high - half)

        x, y = self.to_map(self.middle)
        left, top, right, bottom = bounds
        return self.centred_on(
            (centre(x, left, right, self.width), centre(y, top, bottom, self.height))
        )

    def showing_some_of(
        self, shape: Shape, margin: float, left_inset: float = 0, corner: QPointF | None = None
    ) -> "Viewport":
        """Return the viewport panned as little as brings some of `shape` `margin` pixels inside.

        What lies right of and below `corner` is covered, and counts as outside.
        """
        margin = min(margin, (self.width - left_inset) / 3, self.height / 3)
        inner: Shape = shapely.box(
            *self.to_map(QPointF(left_inset + margin, margin)),
            *self.to_map(QPointF(self.width - margin, self.height - margin)),
        )
        if corner is not None:
            near = self.to_map(corner - QPointF(margin, margin))
            free = inner.difference(shapely.box(*near, *self.bounds()[2:]))
            inner = inner if free.is_empty else free
        if shape.is_empty or shape.intersects(inner):
            return self
        outside, inside = (
            self.to_screen((x, y)) for x, y in shapely.shortest_line(shape, inner).coords
        )
        return self.panned(inside.x() - outside.x(), inside.y() - outside.y())

    def fitted(self, bounds: Bounds, margin: float = 0) -> "Viewport":
        left, top, right, bottom = bounds
        scale = min(
            max(1, self.width - 2 * margin) / (right - left),
            max(1, self.height - 2 * margin) / (bottom - top),
        )
        return replace(self, scale=scale).centred_on(((left + right) / 2, (top + bottom) / 2))
