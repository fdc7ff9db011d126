"""A tile cache: one layer of the map at one scale, drawn a little at a time."""

import math
from collections.abc import Callable, Iterator
from itertools import product, starmap
from typing import cast

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF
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
# Paints at least the area, pausing now and then. Of an opaque tile it covers every pixel there.
DrawTile = Callable[[QPainter, Viewport, QRectF], Iterator[None]]
# A tile, the part of it that will be drawn when the job is done, and the drawing.
_Job = tuple[TileKey, QRect, Iterator[QImage | None]]


class TileCache:
    """Square tiles by column and row. Each is drawn from its own corner, so redraws are identical."""

    def __init__(self, scale: float, density: float, draw: DrawTile, *, is_opaque: bool) -> None:
        self.scale, self.density, self._draw = scale, density, draw
        formats = QImage.Format
        self._format = formats.Format_RGB32 if is_opaque else formats.Format_ARGB32_Premultiplied
        self._images: dict[TileKey, QImage] = {}
        self._viewport: Viewport | None = None
        # What is wanted of each tile now, and what a pan may want next.
        self._seen: dict[TileKey, QRect] = {}
        self._near: dict[TileKey, QRect] = {}
        self._dirty: dict[TileKey, QRect] = {}
        # Of each tile that is drawn only in part, that part.
        self._parts: dict[TileKey, QRect] = {}
        self._job: _Job | None = None

    def _keys_in(self, viewport: Viewport, rings: int = 0) -> list[TileKey]:
        """Return the keys of the visible tiles and of `rings` rings around them."""
        factor = self.scale * self.density / SIDE
        left, top, right, bottom = (value * factor for value in viewport.bounds(margin=-0.01))
        columns = range(math.floor(left) - rings, math.floor(right) + 1 + rings)
        return list(
            product(columns, range(math.floor(top) - rings, math.floor(bottom) + 1 + rings))
        )

    def _parts_in(self, viewport: Viewport) -> dict[TileKey, QRect]:
        """Return the visible part of each visible tile."""
        density = self.density
        corner = QPointF(viewport.x, viewport.y) * -density
        sight = QRectF(corner, QSizeF(viewport.width, viewport.height) * density).toAlignedRect()
        return {
            key: sight.translated(-key[0] * SIDE, -key[1] * SIDE) & _WHOLE
            for key in self._keys_in(viewport)
        }

    def set_viewport(self, viewport: Viewport) -> None:
        """Say what is in sight, and drop the tiles that are far from it."""
        if viewport == self._viewport:
            return
        self._viewport, self._seen = viewport, self._parts_in(viewport)
        self._near = dict.fromkeys([*self._seen, *self._keys_in(viewport, rings=1)], _WHOLE)
        for key in self._images.keys() - self._near.keys():
            del self._images[key]
            self._dirty.pop(key, None)
            self._parts.pop(key, None)
            self._job = None if self._job and self._job[0] == key else self._job

    def _has(self, key: TileKey, area: QRect) -> bool:
        return key in self._images and (key not in self._parts or self._parts[key].contains(area))

    @property
    def is_done(self) -> bool:
        """Whether all that is in sight is drawn."""
        return all(self._has(key, it) and key not in self._dirty for key, it in self._seen.items())

    def clear(self) -> None:
        self._images, self._dirty, self._parts, self._job = {}, {}, {}, None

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

    def step(self, *, ahead: bool = False, only_seen: bool = False) -> bool:
        """Draw a little of the first missing or dirty tile. Return False if there is none.

        With `ahead` that may be one around those in sight. With `only_seen`, a new tile is drawn no
        further than it is in sight, which is quicker for now.
        """
        if not (job := self._job or self._next_job(self._near if ahead else self._seen, only_seen)):
            return False
        key, part, drawing = self._job = job
        if (image := next(drawing)) is not None:
            self._images[key], self._job = image, None
            self._dirty.pop(key, None)
            self._parts.pop(key, None)
            if part != _WHOLE:
                self._parts[key] = part
        return True

    def _next_job(self, wanted: dict[TileKey, QRect], only_seen: bool) -> _Job | None:
        for key, area in wanted.items():
            if not self._has(key, area):
                part = area if only_seen and key not in self._images else _WHOLE
                return key, part, self._drawing(key, part)
            if key in self._dirty:
                return key, self._parts.get(key, _WHOLE), self._drawing(key, self._dirty[key])
        return None

    def _drawing(self, key: TileKey, area: QRect) -> Iterator[QImage | None]:
        """Yield None at each pause, and then the tile."""
        density, side = self.density, SIDE / self.density
        viewport = Viewport(
            math.ceil(side), math.ceil(side), self.scale, -key[0] * side, -key[1] * side
        )
        wanted = QRectF(area.topLeft().toPointF() / density, area.size().toSizeF() / density)
        image, earlier = QImage(SIDE, SIDE, self._format), self._images.get(key)
        image.setDevicePixelRatio(density)
        if image.hasAlphaChannel():
            image.fill(0)
        # Clipping would shift lines by a trifle, so the area is drawn apart and then copied.
        with QPainter(image) as painter:
            yield from self._draw(painter, viewport, wanted)
        if area != _WHOLE and earlier is not None:
            patch, image = image, QImage(earlier)
            _pixels(image, area)[:] = _pixels(patch, area)
        yield image

    def _placed(self, viewport: Viewport) -> Iterator[tuple[QRectF, QImage, QRect]]:
        """Yield the drawn part of each visible tile, after its place in `viewport` in whole pixels."""
        density, zoom = self.density, viewport.scale / self.scale
        x, y = viewport.x * density, viewport.y * density
        across, down = viewport.width * density, viewport.height * density
        for key, image in self._images.items():
            part = self._parts.get(key, _WHOLE)
            west, north, width, height = cast(tuple[int, ...], part.getRect())
            west, north = west + key[0] * SIDE, north + key[1] * SIDE
            left, right = round(x + west * zoom), round(x + (west + width) * zoom)
            top, bottom = round(y + north * zoom), round(y + (north + height) * zoom)
            if left < across and top < down and right > 0 and bottom > 0:
                edges = left, top, right - left, bottom - top
                yield QRectF(*(edge / density for edge in edges)), image, part

    def uncovered(self, viewport: Viewport) -> QRegion:
        """Return the part of `viewport` that no tile covers, give or take a pixel."""
        if viewport == self._viewport and all(starmap(self._has, self._seen.items())):
            return QRegion()
        covered = QRegion()
        for place, *_ in self._placed(viewport):
            covered += QRect(
                place.topLeft().toPoint(), place.bottomRight().toPoint() - QPoint(1, 1)
            )
        return QRegion(0, 0, viewport.width, viewport.height) - covered

    def paint(self, painter: QPainter, viewport: Viewport) -> None:
        for place, image, part in self._placed(viewport):
            if viewport.scale == self.scale:
                painter.drawImage(place.topLeft(), image, part.toRectF())
            else:
                painter.drawImage(place, image, part.toRectF())


def _pixels(image: QImage, area: QRect) -> np.ndarray:
    rows = np.frombuffer(image.bits(), np.uint32).reshape(SIDE, SIDE)
    return rows[area.top() : area.bottom() + 1, area.left() : area.right() + 1]
