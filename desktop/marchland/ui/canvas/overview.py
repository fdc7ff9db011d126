"""A small picture of the whole map, to show where a quick pan or zoom has outrun the drawing."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QRegion

from marchland.render.layers.base_layer import BaseLayer
from marchland.render.viewport import Viewport
from marchland.ui.canvas.scale_cache import draw_base_layer, invalidate_base_tiles
from marchland.ui.canvas.tile_cache import TileCache

_SIDE = 1280


class Overview:
    """Low-resolution tiles of the whole map."""

    def __init__(self, base_layer: BaseLayer) -> None:
        self._base_layer = base_layer
        self._view = Viewport(_SIDE, _SIDE).fitted(
            base_layer.scene.map.bounds or (0, 0, _SIDE, _SIDE)
        )
        self._tiles = TileCache(self._view.scale, 1, self._draw, is_opaque=True)
        self._tiles.set_viewport(self._view)

    def follow(self, base_layer: BaseLayer) -> None:
        self._base_layer = base_layer
        invalidate_base_tiles(self._tiles, base_layer)

    def _draw(self, painter: QPainter, viewport: Viewport, area: QRectF) -> Iterator[None]:
        return draw_base_layer(self._base_layer, painter, viewport, area)

    def steps(self) -> Iterator[None]:
        while self._tiles.step():
            yield

    def paint(self, painter: QPainter, viewport: Viewport, gaps: QRegion) -> None:
        painter.save()
        painter.setClipRegion(gaps)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for repetition in viewport.repetitions(self._base_layer.scene.map.wrap):
            self._tiles.paint(painter, repetition)
        painter.restore()
