"""The two tile caches of a scene at one scale: the base layer and the labels."""

import math
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.geometry.shapes import Point
from marchland.render.ground import REACH, Ground
from marchland.render.labels import label_strokes
from marchland.render.layout import Layout
from marchland.render.paths import paths_of
from marchland.render.viewport import Viewport
from marchland.ui.canvas.tiles import Key, Tiles

# Labels are laid out at least this far beyond the canvas, in steps of as much.
_SURROUND = 64


class Sheet:
    """Keeps base and label tiles apart, so that tools can paint between them."""

    def __init__(self, ground: Ground, scale: float, density: float) -> None:
        self._ground, self.scale = ground, scale
        self._layout = Layout(scale)
        self.ground = Tiles(scale, density, self._draw_ground, is_opaque=True)
        self.lettering = Tiles(scale, density, self._draw_labels, is_opaque=False)
        self._seen: list[Key] = []
        self._near: list[Key] = []
        self._viewport: Viewport | None = None

    def follow(self, ground: Ground) -> None:
        """Invalidate what has changed. The new base layer must succeed the one that this shows."""
        old, new = self._ground.scene, ground.scene
        self._ground, self._viewport = ground, None
        soil_ground(self.ground, ground)
        inks = [(s.theme, s.liveries, bool(s.position.captions), s.map.wrap) for s in (old, new)]
        if inks[0] != inks[1]:
            self.lettering.soil(None)

    def hurry(self) -> None:
        paths_of(self._ground.scene.map.shapes)
        self._layout.hurry()

    def close(self) -> None:
        self._layout.close()
        for layer in (self.ground, self.lettering):
            layer.clear()

    def look_through(self, viewport: Viewport) -> None:
        if viewport == self._viewport:
            return
        self._viewport, tiles = viewport, self.ground
        self._seen, self._near = tiles.keys_in(viewport), tiles.keys_in(viewport, rings=1)
        for layer in (self.ground, self.lettering):
            layer.keep_only(self._near)
        left, top = (math.floor(-x / _SURROUND - 1) * _SURROUND for x in (viewport.x, viewport.y))
        right, bottom = left + viewport.width + 3 * _SURROUND, top + viewport.height + 3 * _SURROUND
        self._layout.follow(self._ground.scene, (left, top, right, bottom))

    @property
    def is_sharp(self) -> bool:
        is_settled = self._layout.is_done and not self._layout.damage
        return is_settled and self.ground.is_done(self._seen) and self.lettering.is_done(self._seen)

    def steps(self, *, ahead: bool = False) -> Iterator[None]:
        """Draw the visible tiles in steps, or with `ahead` also those that a pan would uncover."""
        keys, layout = self._near if ahead else self._seen, self._layout
        while self.ground.step(keys):
            yield
        while layout.step():
            yield
        if damage := layout.damage:
            layout.damage = []
            self.lettering.soil(np.array(damage), self._ground.scene.map.wrap)
        while self.lettering.step(keys):
            yield

    def counter_at(self, point: Point) -> str | None:
        x, y = point[0] * self.scale, point[1] * self.scale
        for label in self._layout.labels_within((x, y, x, y)):
            if any(box.contains(QPointF(x, y)) for box, _ in label.counters):
                return label.region.id
        return None

    def _draw_ground(self, painter: QPainter, viewport: Viewport, area: QRectF) -> Iterator[None]:
        return draw_ground(self._ground, painter, viewport, area)

    def _draw_labels(self, painter: QPainter, viewport: Viewport, area: QRectF) -> Iterator[None]:
        scene, density = self._ground.scene, self.lettering.density
        for each in viewport.repetitions(scene.map.wrap, spare=1):
            x, y = (round(value * density) / density for value in (each.x, each.y))
            bounds = area.left() - x, area.top() - y, area.right() - x, area.bottom() - y
            if labels := self._layout.labels_within(bounds):
                painter.resetTransform()
                painter.translate(x, y)
                yield from label_strokes(painter, scene, labels)


def soil_ground(tiles: Tiles, ground: Ground) -> None:
    damage, reach = ground.damage, (-REACH, -REACH, REACH, REACH)
    tiles.soil(None if damage is None else damage * tiles.scale + reach, ground.scene.map.wrap)


def draw_ground(
    ground: Ground, painter: QPainter, viewport: Viewport, area: QRectF
) -> Iterator[None]:
    painter.fillRect(0, 0, viewport.width, viewport.height, QColor(ground.scene.theme.backdrop))
    return ground.strokes(painter, viewport, area)
