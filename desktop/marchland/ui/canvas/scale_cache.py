"""The two tile caches of a scene at one scale: the base layer and the labels."""

import math
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.engine.interface.map_position import Counter
from marchland.geometry.shapes import Point
from marchland.render.labels.layout import LabelLayout
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels_in_steps
from marchland.render.qt_paths import cache_paths
from marchland.render.viewport import Viewport
from marchland.ui.canvas.tile_cache import TileCache

# Labels are laid out at least this far beyond the canvas, in steps of as much.
_SURROUND = 64


class ScaleCache:
    """Keeps base and label tiles apart, so that tools can paint between them."""

    def __init__(self, base_layer: BaseLayer, scale: float, density: float) -> None:
        self._base_layer, self.scale = base_layer, scale
        self._layout = LabelLayout(scale)
        self.base_tiles = TileCache(scale, density, self._draw_base_layer, is_opaque=True)
        self.label_tiles = TileCache(scale, density, self._draw_labels, is_opaque=False)
        # Until the first picture is complete, nothing is drawn that is out of sight.
        self._is_new = True
        self._viewport: Viewport | None = None

    def follow(self, base_layer: BaseLayer) -> None:
        """Invalidate what has changed. The new base layer must succeed the one that this shows."""
        old, new = self._base_layer.scene, base_layer.scene
        self._base_layer, self._viewport = base_layer, None
        invalidate_base_tiles(self.base_tiles, base_layer)
        inks = [
            (
                s.look,
                s.hidden,
                s.player_styles,
                bool(s.position.captions),
                bool(s.board),
                s.map.wrap,
            )
            for s in (old, new)
        ]
        if inks[0] != inks[1]:
            self.label_tiles.invalidate(None)

    def precompute(self) -> None:
        cache_paths(self._base_layer.scene.map.shapes)
        self._layout.precompute()

    def close(self) -> None:
        self._layout.close()
        for layer in (self.base_tiles, self.label_tiles):
            layer.clear()

    def set_viewport(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport = viewport
        for layer in (self.base_tiles, self.label_tiles):
            layer.set_viewport(viewport)
        left, top = (math.floor(-x / _SURROUND - 1) * _SURROUND for x in (viewport.x, viewport.y))
        right, bottom = left + viewport.width + 3 * _SURROUND, top + viewport.height + 3 * _SURROUND
        self._layout.follow(self._base_layer.scene, (left, top, right, bottom))

    @property
    def is_fully_drawn(self) -> bool:
        is_settled = self._layout.is_done and not self._layout.damage
        return is_settled and self.base_tiles.is_done and self.label_tiles.is_done

    def steps(self, *, ahead: bool = False) -> Iterator[None]:
        """Draw the visible tiles in steps, or with `ahead` also those that a pan would uncover."""
        layout, only_seen = self._layout, self._is_new
        while self.base_tiles.step(ahead=ahead, only_seen=only_seen):
            yield
        while layout.step():
            yield
        if damage := layout.damage:
            layout.damage = []
            self.label_tiles.invalidate(np.array(damage), self._base_layer.scene.map.wrap)
        while self.label_tiles.step(ahead=ahead, only_seen=only_seen):
            yield
        self._is_new = False

    def label_boxes(self, area: QRectF) -> list[QRectF]:
        """Return the boxes of the labels that reach into an area, all in pixels from the map's origin."""
        bounds = area.left(), area.top(), area.right(), area.bottom()
        return [box for it in self._layout.labels_within(bounds) for box in it.boxes]

    def counter_at(self, point: Point) -> tuple[str, Counter] | None:
        x, y = point[0] * self.scale, point[1] * self.scale
        for label in self._layout.labels_within((x, y, x, y)):
            for box, counter in label.counters:
                if box.contains(QPointF(x, y)):
                    return label.region.id, counter
        return None

    def _draw_base_layer(
        self, painter: QPainter, viewport: Viewport, area: QRectF
    ) -> Iterator[None]:
        return draw_base_layer(self._base_layer, painter, viewport, area)

    def _draw_labels(self, painter: QPainter, viewport: Viewport, area: QRectF) -> Iterator[None]:
        scene, density = self._base_layer.scene, self.label_tiles.density
        for each in viewport.repetitions(scene.map.wrap, spare=1):
            x, y = (round(value * density) / density for value in (each.x, each.y))
            bounds = area.left() - x, area.top() - y, area.right() - x, area.bottom() - y
            if labels := self._layout.labels_within(bounds):
                painter.resetTransform()
                painter.translate(x, y)
                yield from paint_labels_in_steps(painter, scene, labels)


def invalidate_base_tiles(tiles: TileCache, base_layer: BaseLayer) -> None:
    damage, reach = (
        base_layer.damage,
        np.array([-1, -1, 1, 1]) * base_layer.paint_margin(tiles.scale),
    )
    tiles.invalidate(
        None if damage is None else damage * tiles.scale + reach, base_layer.scene.map.wrap
    )


def draw_base_layer(
    base_layer: BaseLayer, painter: QPainter, viewport: Viewport, area: QRectF
) -> Iterator[None]:
    painter.fillRect(0, 0, viewport.width, viewport.height, QColor(base_layer.scene.theme.backdrop))
    return base_layer.paint_in_steps(painter, viewport, area)
