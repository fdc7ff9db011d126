"""Draws the frames of a time-lapse: one map without labels, with the owners of many positions."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from marchland.engine.interface.map_position import Position
from marchland.geometry.shapes import Bounds, Point
from marchland.mapping.mainland import mainland_bounds
from marchland.mapping.model import Map
from marchland.render.labels.marks import paint_star
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.offscreen import blank_image
from marchland.render.qt_paths import path_of, pen
from marchland.render.scene import Scene
from marchland.render.styles.theme import mix_colours, with_opacity
from marchland.render.viewport import Viewport

_OPACITY, _PALE_OPACITY, _STAR = 0.82, 0.38, 11


def _shown_bounds(map_: Map) -> Bounds:
    return mainland_bounds(map_) or map_.bounds or (0, 0, 1, 1)


def frame_size(map_: Map, room: QSize) -> QSize:
    """Return the largest size within `room` that the map fills, but at least half as wide and high."""
    left, top, right, bottom = _shown_bounds(map_)
    size = QSizeF(right - left, bottom - top).scaled(
        QSizeF(room), Qt.AspectRatioMode.KeepAspectRatio
    )
    return size.toSize().expandedTo(room / 2)


class TimeLapseFrames:
    """Draws the map once in its style, so that each frame costs only its owners' colours."""

    def __init__(self, scene: Scene, width: int, height: int, density: float = 1) -> None:
        self._scene, self.viewport = scene, Viewport(width, height).fitted(_shown_bounds(scene.map))
        self._base = blank_image(self.viewport, density, scene.theme.backdrop)
        with QPainter(self._base) as painter:
            BaseLayer(replace(scene, position=Position())).paint(painter, self.viewport)

    def place_of(self, region: str) -> QPointF | None:
        found = self._scene.map.by_id.get(region)
        return self._to_screen(found.anchor.point) if found else None

    def _to_screen(self, point: Point) -> QPointF:
        middle = self.viewport.to_map(self.viewport.middle)
        return self.viewport.to_screen(self._scene.map.nearest_repetition(point, middle))

    def frame(self, position: Position) -> QImage:
        image, scene = self._base.copy(), self._scene
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for viewport in self.viewport.repetitions(scene.map.wrap):
                painter.setTransform(viewport.transform)
                self._paint_owners(painter, position)
            painter.resetTransform()
            for at in filter(None, map(self.place_of, sorted(position.headquarters))):
                box = QRectF(at.x() - _STAR / 2, at.y() - _STAR / 2, _STAR, _STAR)
                paint_star(painter, box, scene.theme, filled=True)
        return image

    def _paint_owners(self, painter: QPainter, position: Position) -> None:
        by_id, styles = self._scene.map.by_id, self._scene.player_styles
        for region, owner in position.owners.items():
            if region in by_id and owner in styles:
                colour = styles[owner].colour
                opacity = _PALE_OPACITY if region in position.pale else _OPACITY
                painter.setPen(pen(with_opacity(mix_colours(colour, "#000000", 0.3), 0.5), 0))
                painter.setBrush(with_opacity(colour, opacity))
                painter.drawPath(path_of(by_id[region].shape))
