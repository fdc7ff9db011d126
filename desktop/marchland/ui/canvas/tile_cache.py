"""A tile cache: one layer of the map at one scale, drawn a little at a time."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import product

import numpy as np
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QImage, QPainter, QRegion

from marchland.geometry.array_types import Floats
from marchland.mapping.model import Wrap
from marchland.render.viewport import Viewport

# In the device's pixels.
SIDE = 256
# With more changes than this, sorting them out takes longer than drawing it all.
_MOST_BOXES = 1000
_WHOLE = QRect(0, 0, SIDE, SIDE)

TileKey = tuple[int, int]
# Paints at least the area, pausing now and then.
DrawTile = Callable[[QPainter, Viewport, QRectF], Iterator[None]]


class TileCache:
    """Square tiles by column and row. Each is drawn from its own corner, so redraws are identical."""

    def __init__(self, scale: float, density: float, draw: DrawTile, *, is_opaque: bool) -> None:
        self.scale, self.density, self._draw = scale, density, draw
        formats = QImage.Format
        self._format = formats.Format_RGB32 if is_opaque else formats.Format_ARGB32_Premultiplied
        self._images: dict[TileKey, QImage] = {}
        self._dirty: dict[TileKey, QRect] = {}
        self._job: tuple[TileKey, Iterator[QImage | None]] | None = None

    def keys_in(self, viewport: Viewport, rings: int = 0) -> list[TileKey]:
        """Return the keys of the visible tiles and of `rings` rings around them."""
        factor = self.scale * self.density / SIDE
        left, top, right, bottom = (value * factor for value in viewport.bounds(margin=-0.01))
        columns = range(math.floor(left) - rings, math.floor(right) + 1 + rings)
        return list(
            product(columns, range(math.floor(top) - rings, math.floor(bottom) + 1 + rings))
        )

    def is_done(self, keys: Iterable[TileKey]) -> bool:
        return all(key in self._images and key not in self._dirty for key in keys)

    def clear(self) -> None:
        self._images, self._dirty, self._job = {}, {}, None

    def keep_only(self, keys: Iterable[TileKey]) -> None:
        for key in self._images.keys() - set(keys):
            del self._images[key]
            self._dirty.pop(key, None)
            self._job = None if self._job and self._job[0] == key else self._job

    def invalidate(self, boxes: Floats | None, wrap: Wrap | None = None) -> None:
        """Mark boxes to be drawn again, or with None everything.

        They are in pixels from the map's origin.
        """
        if boxes is not None and not len(boxes):
            return
        self._job = None
        if boxes is None or len(boxes) > _MOST_BOXES or not self._images:
            self._dirty = dict.fromkeys(self._images, _WHOLE)
            return
        keys = list(self._images)
        turn = (wrap.right - wrap.left) * self.scale * self.density if wrap else 0
        corners = np.tile(np.array(keys) * SIDE, 2)
        # By tile and by box, from the tile's corner.
        within = boxes * self.density + (-1, -1, 1, 1) - corners[:, None]
        if turn:
            within[..., ::2] += np.ceil(-within[..., 2:3] / turn) * turn
            within[..., 2] = np.where(within[..., 0] + turn < SIDE, SIDE, within[..., 2])
        is_hit = ((within[..., :2] < SIDE) & (within[..., 2:] > 0)).all(axis=2)
        for number in np.flatnonzero(is_hit.any(axis=1)).tolist():
            hits, key = within[number, is_hit[number]].clip(0, SIDE), keys[number]
            (left, top), (right, bottom) = hits[:, :2].min(axis=0), np.ceil(hits[:, 2:].max(axis=0))
            area = QRect(int(left), int(top), int(right) - int(left), int(bottom) - int(top))
            self._dirty[key] = area.united(self._dirty.get(key, area))

    def step(self, keys: Iterable[TileKey]) -> bool:
        """Draw a little of the first missing or dirty tile of `keys`. Return False if there is none."""
        if not self._job:
            wanted = (key for key in keys if key in self._dirty or key not in self._images)
            if (key := next(wanted, None)) is None:
                return False
            self._job = key, self._drawing(key, self._dirty.get(key, _WHOLE))
        key, drawing = self._job
        if (image := next(drawing)) is not None:
            self._images[key], self._job = image, None
            self._dirty.pop(key, None)
        return True

    def _drawing(self, key: TileKey, area: QRect) -> Iterator[QImage | None]:
        """Yield None at each pause, and then the tile."""
        density, side = self.density, SIDE / self.density
        viewport = Viewport(
            math.ceil(side), math.ceil(side), self.scale, -key[0] * side, -key[1] * side
        )
        wanted = QRectF(area.topLeft().toPointF() / density, area.size().toSizeF() / density)
        image, earlier = QImage(SIDE, SIDE, self._format), self._images.get(key, QImage())
        image.setDevicePixelRatio(density)
        image.fill(0)
        # Clipping would shift lines by a trifle, so the area is drawn apart and then copied.
        with QPainter(image) as painter:
            yield from self._draw(painter, viewport, wanted)
        if area != _WHOLE:
            patch, image = image, QImage(earlier)
            _pixels(image, area)[:] = _pixels(patch, area)
        yield image

    def _placed(self, viewport: Viewport) -> Iterator[tuple[QRectF, QImage]]:
        """Yield the visible tiles with their places in `viewport`, rounded to whole pixels."""
        density, side = self.density, SIDE * viewport.scale / self.scale
        x, y = viewport.x * density, viewport.y * density
        across, down = viewport.width * density, viewport.height * density
        for (column, row), image in self._images.items():
            left, top = round(x + column * side), round(y + row * side)
            right, bottom = round(x + (column + 1) * side), round(y + (row + 1) * side)
            if left < across and top < down and right > 0 and bottom > 0:
                edges = left, top, right - left, bottom - top
                yield QRectF(*(edge / density for edge in edges)), image

    def uncovered(self, viewport: Viewport) -> QRegion:
        """Return the part of `viewport` that no tile covers, give or take a pixel."""
        if viewport.scale == self.scale and self._images.keys() >= {*self.keys_in(viewport)}:
            return QRegion()
        covered = QRegion()
        for place, _ in self._placed(viewport):
            covered += QRect(
                place.topLeft().toPoint(), place.bottomRight().toPoint() - QPoint(1, 1)
            )
        return QRegion(0, 0, viewport.width, viewport.height) - covered

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        for place, image in self._placed(viewport):
            if viewport.scale == self.scale:
                painter.drawImage(place.topLeft(), image)
            else:
                painter.drawImage(place, image)


def _pixels(image: QImage, area: QRect) -> np.ndarray:
    rows = np.frombuffer(image.bits(), np.uint32).reshape(SIDE, SIDE)
    return rows[area.top() : area.bottom() + 1, area.left() : area.right() + 1]
