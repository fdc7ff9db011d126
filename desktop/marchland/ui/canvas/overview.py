"""A small picture of the whole map, to show where a quick pan or zoom has outrun the drawing."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRegion

from marchland.render.ground import Ground
from marchland.render.viewport import Viewport
from marchland.ui.canvas.sheet import draw_ground, soil_ground
from marchland.ui.canvas.tiles import Tiles

_SIDE = 1280


class Overview:
    """Low-resolution tiles of the whole map."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._view = Viewport(_SIDE, _SIDE).fitted(ground.scene.map.bounds or (0, 0, _SIDE, _SIDE))
        self._tiles = Tiles(self._view.scale, 1, self._draw, is_opaque=True)

    def follow(self, ground: Ground) -> None:
        self._ground = ground
        soil_ground(self._tiles, ground)

    def _draw(self, painter: QPainter, viewport: Viewport, area: QRectF) -> Iterator[None]:
        return draw_ground(self._ground, painter, viewport, area)

    def steps(self) -> Iterator[None]:
        keys = self._tiles.keys_in(self._view)
        while self._tiles.step(keys):
            yield

    def paint(self, painter: QPainter, viewport: Viewport, gaps: QRegion) -> None:
        painter.save()
        painter.setClipRegion(gaps)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for repetition in viewport.repetitions(self._ground.scene.map.wrap):
            self._tiles.paint(painter, repetition)
        painter.restore()
