"""Shading that fades with the distance from lines: shallows, water lines and owners' bands.

Wide pens are too slow for the screen, so pixels are coloured from a small distance field. PDF and
SVG get the same shading as outlines.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from PySide6.QtCore import QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape
from marchland.render.qt_paths import path_of, pen
from marchland.render.styles.theme import with_opacity
from marchland.render.viewport import Viewport

# In pixels: from this reach on, a shading without rings looks the same from coarser cells.
_LEAST_SOFT = 24
_BLOCK = 384
_FARTHEST = 255
_STEPS = 6
# In pixels: the width of a ring, and how far an outline may stray from its true course.
_RING_WIDTH, _TOLERANCE = 0.7, 0.25


Field = NDArray[np.floating]


class Shading(NamedTuple):
    """A colour that has `opacity` at a line and is gone `reach` pixels from it.

    `rings` are thin lines in `ring_colour` at these shares of the reach.
    """

    colour: str
    opacity: float
    reach: float
    rings: tuple[float, ...] = ()
    ring_colour: str = ""

    @property
    def cell(self) -> int:
        """The side of a cell of its distance field, in pixels."""
        return 3 if self.reach >= _LEAST_SOFT and not self.rings else 2

    @property
    def margin(self) -> float:
        """How many pixels from a line that line can change its distance field."""
        return self.reach + 5 * self.cell

    def opacity_at(self, share: float) -> float:
        return self.opacity * (1 - share) ** 2

    def ring_opacity_at(self, share: float) -> float:
        return 0.52 - 0.42 * share


class DistanceField:
    """The distances from some lines, up to a shading's reach, over an area of a viewport.

    Its cells are counted from the map's origin, so neighbouring areas fit together.
    """

    def __init__(self, viewport: Viewport, area: QRectF, shading: Shading) -> None:
        self._viewport, self._reach, self._cell = viewport, shading.reach, shading.cell
        # Two more cells for the blur, and one for interpolation.
        self._radius = math.ceil(self._reach / self._cell) + 2
        area = area.translated(-viewport.x, -viewport.y)
        self._left, self._top = (math.floor(x / self._cell) - 3 for x in (area.left(), area.top()))
        right, bottom = (math.ceil(x / self._cell) + 3 for x in (area.right(), area.bottom()))
        margins = 2 * self._radius
        self._mask = QImage(
            right - self._left + margins, bottom - self._top + margins, QImage.Format.Format_RGB32
        )
        self._mask.fill(0)
        self.is_empty = True
        self._image, self._zoom, self._inset = QImage(), 1, 1

    def add_lines(self, lines: Sequence[QPolygonF], repetition: Viewport) -> None:
        if not lines:
            return
        self.is_empty = False
        scale, shift = repetition.scale / self._cell, (repetition.x - self._viewport.x) / self._cell
        x, y = self._radius - self._left + shift, self._radius - self._top
        with QPainter(self._mask) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(QTransform(scale, 0, 0, scale, x, y))
            painter.setPen(pen("#ffffff", 0))
            for line in lines:
                painter.drawPolyline(line)

    def compute(self, zoom: int) -> None:
        """Work out the distances, interpolated to `zoom` values along each side of a cell."""
        mask = self._mask
        blue = np.frombuffer(mask.constBits(), np.uint32).reshape(mask.height(), -1) & 0xFF
        squares = _nearest(_nearest(_SEED[blue], self._radius).T.copy(), self._radius).T
        field: Field = np.sqrt(squares, dtype=np.float32) * (
            self._cell / _SUBCELLS * _FARTHEST / self._reach
        )
        for _ in range(1 + (zoom > 1)):
            field = _blur(_blur(field).T).T
        self._inset = 1 + (zoom > 1)
        field = _interpolate(_interpolate(field, zoom).T, zoom).T
        values = np.ascontiguousarray(field.clip(0, _FARTHEST), dtype=np.uint8)
        height, width = values.shape
        self._image = QImage(
            values.data, width, height, width, QImage.Format.Format_Indexed8
        ).copy()
        self._zoom = zoom

    def brush(self, shading: Shading, repetition: Viewport) -> QBrush:
        """Return the brush of a shading, for a painter in the repetition's map coordinates."""
        self._image.setColorTable(_colour_table(shading))
        brush = QBrush(self._image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
        cell, start = self._cell / repetition.scale, self._inset + 0.5 - 0.5 / self._zoom
        x = (self._left + start) * cell + (self._viewport.x - repetition.x) / repetition.scale
        size = cell / self._zoom
        brush.setTransform(QTransform(size, 0, 0, size, x, (self._top + start) * cell))
        return brush


# Squared distances are whole numbers of these parts of a cell.
_SUBCELLS = 4
# By how much of a cell a line covers, the squared distance that the cell starts with.
_SEED = np.where(np.arange(256) < 90, 30_000, 0).astype(np.uint16)


def _nearest(squares: NDArray[np.uint16], radius: int) -> NDArray[np.uint16]:
    """Return one pass, down the columns, of a squared distance transform. `radius` rows go at each end."""
    rows = len(squares) - 2 * radius
    nearest = squares[radius : radius + rows].copy()
    for step in range(1, radius + 1):
        pair = np.minimum(squares[radius - step :][:rows], squares[radius + step :][:rows])
        pair += (step * _SUBCELLS) ** 2
        np.minimum(nearest, pair, out=nearest)
    return nearest


def _blur(field: Field) -> Field:
    return np.asarray((field[:-2] + field[2:]) * 0.25 + field[1:-1] * 0.5)


def _interpolate(field: Field, zoom: int) -> Field:
    if zoom == 1:
        return field
    shares = np.arange(zoom, dtype=np.float32)[:, None] / zoom
    return (field[:-1, None] + np.diff(field, axis=0)[:, None] * shares).reshape(-1, field.shape[1])


@lru_cache(maxsize=256)
def _colour_table(shading: Shading) -> list[int]:
    table = []
    for level in range(_FARTHEST + 1):
        share = level / _FARTHEST
        colour, opacity = np.array(QColor(shading.colour).getRgb()), shading.opacity_at(share)
        if shading.rings:
            away = min(abs(share - ring) for ring in shading.rings) * shading.reach
            ring = max(0, 1 - away / _RING_WIDTH) * shading.ring_opacity_at(share)
            opacity += ring * (1 - opacity)
            ring_colour = np.array(QColor(shading.ring_colour).getRgb())
            colour = colour + (ring_colour - colour) * (ring / (opacity or 1))
        red, green, blue, _ = colour.round().astype(int).tolist()
        table.append(QColor(red, green, blue, round(255 * opacity)).rgba())
    return table


def paint_vector_shading(
    painter: QPainter,
    shading: Shading,
    lines: Sequence[Floats],
    inside: Iterable[QPainterPath],
    scale: float,
) -> None:
    """Paint a shading as nested outlines, clipped to some paths. The painter is in map coordinates.

    Wide translucent pens would be simpler, but make a PDF several times as large.
    """
    clip, tolerance = QPainterPath(), _TOLERANCE / scale
    for each in inside:
        clip.addPath(each)
    joined = shapely.line_merge(shapely.MultiLineString(list(lines)))
    around: Shape = shapely.simplify(joined, 3 * tolerance)
    reached, outlines = 0.0, {}
    steps = [step / _STEPS for step in range(_STEPS, 0, -1)]
    for share in sorted({*steps, *shading.rings}):
        distance = (share - reached) * shading.reach / scale
        grown = shapely.union_all(shapely.buffer(shapely.get_parts(around), distance, quad_segs=4))
        around, reached = shapely.simplify(grown, tolerance / 2), share
        outlines[share] = path_of(around)
    painter.save()
    painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
    covered = 0.0
    for share in steps:
        wanted = shading.opacity_at(share - 0.5 / _STEPS)
        colour = with_opacity(shading.colour, (wanted - covered) / (1 - covered))
        painter.fillPath(outlines[share], colour)
        covered = wanted
    for share in shading.rings:
        colour = with_opacity(shading.ring_colour, shading.ring_opacity_at(share))
        stroke = pen(colour, _RING_WIDTH / scale)
        stroke.setJoinStyle(Qt.PenJoinStyle.MiterJoin)
        painter.strokePath(outlines[share], stroke)
    painter.restore()


def pixel_blocks(painter: QPainter, viewport: Viewport) -> Iterator[QRectF]:
    """Yield the viewport in blocks small enough for a distance field, clipping the painter to each."""
    for x, y in product(range(0, viewport.width, _BLOCK), range(0, viewport.height, _BLOCK)):
        block = QRectF(x, y, min(_BLOCK, viewport.width - x), min(_BLOCK, viewport.height - y))
        # Clipped in the device's pixels, or rounding would leave gaps between blocks.
        before, to_device = painter.transform(), painter.deviceTransform()
        pixels = to_device.mapRect(block)
        corner = pixels.bottomRight().toPoint() - QPoint(1, 1)
        painter.save()
        try:
            painter.setTransform(to_device.inverted()[0], combine=True)
            painter.setClipRect(
                QRect(pixels.topLeft().toPoint(), corner), Qt.ClipOperation.IntersectClip
            )
            painter.setTransform(before)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            yield block
        finally:
            painter.restore()
