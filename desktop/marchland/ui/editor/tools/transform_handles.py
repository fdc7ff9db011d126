"""A frame with handles, by which something is moved, scaled and rotated."""

import math
from typing import NamedTuple

import shapely

from marchland.geometry.shapes import Bounds, Point
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer

Matrix = tuple[float, float, float, float, float, float]
_REACH, _KNOB_PIXELS, _ANGLE_STEP, _SMALLEST_SCALE = 9, 26, 15, 0.02


def compose_matrices(first: Matrix, second: Matrix) -> Matrix:
    """Return the affine matrix that applies `first` and then `second`."""
    (a, b, d, e, x, y), (p, q, r, s, u, v) = first, second
    return (
        p * a + q * d,
        p * b + q * e,
        r * a + s * d,
        r * b + s * e,
        p * x + q * y + u,
        r * x + s * y + v,
    )


class HandleDrag(NamedTuple):
    """A drag that began at `start`: "move", "scale" or "rotate", the last two about `pivot`."""

    action: str
    start: Point
    pivot: Point

    def matrix(self, to: Point, *, with_shift: bool) -> Matrix:
        """Return the drag's transform. Shift frees the proportions, or rotates in even steps."""
        (px, py), (sx, sy), (x, y) = self.pivot, self.start, to
        if self.action == "move":
            return 1, 0, 0, 1, x - sx, y - sy
        (ux, uy), (vx, vy) = (sx - px, sy - py), (x - px, y - py)
        if self.action == "rotate":
            angle = math.atan2(vy, vx) - math.atan2(uy, ux)
            if with_shift:
                angle = math.radians(round(math.degrees(angle) / _ANGLE_STEP) * _ANGLE_STEP)
            a, b, d, e = math.cos(angle), -math.sin(angle), math.sin(angle), math.cos(angle)
        else:
            even = (vx * ux + vy * uy) / (ux * ux + uy * uy)
            factors = (vx / ux, vy / uy) if with_shift else (even, even)
            a, b, d, e = max(_SMALLEST_SCALE, factors[0]), 0, 0, max(_SMALLEST_SCALE, factors[1])
        return a, b, d, e, px - a * px - b * py, py - d * px - e * py


class TransformFrame(NamedTuple):
    """A bounding box with scale handles at its corners, and perhaps a knob to rotate it."""

    bounds: Bounds
    rotates: bool

    @property
    def corners(self) -> list[Point]:
        left, top, right, bottom = self.bounds
        return [(left, top), (right, top), (right, bottom), (left, bottom)]

    @property
    def centre(self) -> Point:
        left, top, right, bottom = self.bounds
        return (left + right) / 2, (top + bottom) / 2

    def knob(self, pixel: float) -> Point:
        return self.centre[0], self.bounds[1] - _KNOB_PIXELS * pixel

    def handle_at(self, pointer: Pointer) -> HandleDrag | None:
        reach, corners = _REACH * pointer.pixel, self.corners
        if self.rotates and math.dist(pointer.point, self.knob(pointer.pixel)) <= reach:
            return HandleDrag("rotate", pointer.point, self.centre)
        for number, corner in enumerate(corners):
            if math.dist(pointer.point, corner) <= reach:
                return HandleDrag("scale", corner, corners[number - 2])
        return None

    def paint(self, overlay: Overlay) -> None:
        accent = overlay.theme.accent
        overlay.shape(shapely.box(*self.bounds), accent, 0, 1)
        for corner in self.corners:
            overlay.handle(corner, accent, 4)
        if self.rotates:
            knob = self.knob(1 / overlay.viewport.scale)
            overlay.line([(knob[0], self.bounds[1]), knob], accent, 1)
            overlay.dot(knob, accent, 5)
