"""The detail layer of roads and of everything else that the map maker adds, but rivers and terrain."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QPainter, QPolygonF

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds, Shape
from marchland.mapping.style import Decoration, StyleName
from marchland.render.decorations.artwork import Artwork, artwork_of, layer_of
from marchland.render.qt_paths import pen, polyline
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex
from marchland.render.styles.theme import mix_colours
from marchland.render.viewport import Viewport

# A road's edges and its surface. Without a surface it has the land's colour.
_ROAD_COLOURS: dict[StyleName, tuple[str, str]] = {
    "plain": ("#a9773f", "#f8dc9c"),
    "relief": ("#a8632f", "#f9d27d"),
    "antique": ("#7d5a38", "#f1e0b6"),
    "pencil": ("#77736a", ""),
}
# In pixels: the least width of a road, and the least at which its surface shows.
_THINNEST, _THINNEST_WITH_SURFACE = 1.1, 2
_POINTS_A_STRETCH, _STRETCHES_A_STEP = 24, 8


class _Stretch(NamedTuple):
    """A short piece of a road, so that a tile draws only what lies in it."""

    line: QPolygonF
    road: Decoration


class DecorationLayer:
    """The `DetailLayer` that is hidden as `art`. Roads lie under the rest, and join where they meet."""

    def __init__(self, scene: Scene, earlier: "DecorationLayer | None" = None) -> None:
        self._look, map_ = scene.look, scene.map
        self._source: tuple[object, ...] = (
            map_.decorations,
            scene.look,
            map_.projection,
            scene.hidden,
        )
        self._contents: _Contents
        self.damage: Floats | None = np.empty((0, 4))
        if earlier and earlier._source == self._source:
            self._contents = earlier._contents
        else:
            self._contents = _Contents(scene)
            self.damage = self._contents.damage_since(earlier._contents) if earlier else None

    @property
    def is_blank(self) -> bool:
        return not self._contents.artworks

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        contents = self._contents
        seen = contents.stretch_boxes.intersecting(bounds).tolist()
        for is_surface in (False, True):
            for count, index in enumerate(seen, 1):
                self._paint_road(painter, contents.stretches[index], viewport.scale, is_surface)
                if count % _STRETCHES_A_STEP == 0:
                    yield
        for index in contents.boxes.intersecting(bounds).tolist():
            if (artwork := contents.artworks[index]).drawing.parts:
                artwork.paint(painter)
                yield

    def _paint_road(
        self, painter: QPainter, stretch: _Stretch, scale: float, is_surface: bool
    ) -> None:
        land, width = self._look.theme.land, stretch.road.size * scale
        edge, surface = _ROAD_COLOURS[self._look.base]
        if own := stretch.road.colour:
            edge, surface = own, mix_colours(own, land, 0.65).name()
        if not is_surface:
            painter.setPen(pen(edge, max(width, _THINNEST) / scale))
        elif width >= _THINNEST_WITH_SURFACE:
            painter.setPen(pen(surface or land, (width - max(1.5, 0.3 * width)) / scale))
        else:
            return
        painter.drawPolyline(stretch.line)


class _Contents:
    """A scene's artworks and stretches of road, with their boxes."""

    def __init__(self, scene: Scene) -> None:
        shown = () if "art" in scene.hidden else scene.map.decorations
        own = [it for it in shown if layer_of(it) == "art"]
        self.artworks: list[Artwork] = [artwork_of(it, scene) for it in own]
        self.stretches: list[_Stretch] = []
        boxes, stretch_boxes = [], []
        for it, artwork in zip(own, self.artworks, strict=True):
            margin = np.array([-1, -1, 1, 1]) * (it.size / 2 if it.kind == "road" else 0)
            boxes.append(artwork.outline.bounds + margin)
            for line, box in _stretches_of(artwork.outline) if it.kind == "road" else ():
                self.stretches.append(_Stretch(line, it))
                stretch_boxes.append(box + margin)
        self.boxes, self.stretch_boxes = (
            BoxIndex(np.array(boxes)),
            BoxIndex(np.array(stretch_boxes)),
        )

    def damage_since(self, earlier: "_Contents") -> Floats:
        """Return the boxes of what lies between the beginning and the end that both have in common."""
        old, new = earlier.artworks, self.artworks
        most = min(len(old), len(new))
        first = next((n for n in range(most) if old[n] is not new[n]), most)
        last = next((n for n in range(most - first) if old[~n] is not new[~n]), most - first)
        return np.concatenate(
            [earlier.boxes.rows[first : len(old) - last], self.boxes.rows[first : len(new) - last]]
        )


@lru_cache(maxsize=8192)
def _stretches_of(curve: Shape) -> list[tuple[QPolygonF, Floats]]:
    points = shapely.get_coordinates(curve)
    starts = range(0, len(points) - 1, _POINTS_A_STRETCH)
    pieces = (points[start : start + _POINTS_A_STRETCH + 1] for start in starts)
    return [(polyline(it), np.concatenate([it.min(axis=0), it.max(axis=0)])) for it in pieces]
