"""The shading of the water along coasts, and of a player's land along its border."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEngine, QPainter, QPainterPath, QPolygonF

from marchland.geometry.array_types import Flags, Indices
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map
from marchland.render.layers.edge_shading import (
    DistanceField,
    Shading,
    paint_vector_shading,
    pixel_blocks,
)
from marchland.render.qt_paths import paths_of
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex, overlap_of
from marchland.render.styles.region_style import RegionStyle, band_colour
from marchland.render.viewport import Viewport

# A shading's reach: a share of the typical region's width, between two limits in pixels.
_BAND, _COAST = (0.16, 4, 13), (0.45, 12, 30)
_WATER_LINES = (0.16, 0.36, 0.61, 0.9)
# In pixels. Closer water lines would run together.
_LEAST_FOR_ALL_LINES = 18
_BATCH = 40


def typical_size(map_: Map) -> float:
    """Return the width of the typical region, so coarsely that few edits change it."""
    area = float(np.median(map_.areas)) if map_.regions else 1
    return float(2 ** (round(math.log2(max(area, 1e-9))) / 2))


class CoastsAndBands:
    """Shades regions by the distance from some of their borders.

    `style_of` gives each region's number in `styles`, and `polylines` makes border lines for Qt.
    """

    def __init__(
        self,
        scene: Scene,
        styles: Sequence[RegionStyle],
        style_of: Indices,
        boxes: BoxIndex,
        line_boxes: BoxIndex,
        polylines: Callable[[Indices], list[QPolygonF]],
    ) -> None:
        self._scene, self._styles, self._style_of = scene, styles, style_of
        self._boxes, self._line_boxes, self._polylines = boxes, line_boxes, polylines
        self._lines, self._size = scene.map.borders.border_lines, typical_size(scene.map)

    def _reach(self, limits: tuple[float, float, float], scale: float) -> float:
        share, least, most = limits
        return round(min(max(share * self._size * scale, least), most))

    def margin(self, scale: float) -> float:
        """Return how many pixels from a line it can affect the picture."""
        return self._coast_shading(scale).margin

    def _coast_shading(self, scale: float) -> Shading:
        theme, reach = self._scene.theme, self._reach(_COAST, scale)
        if self._scene.look.coast != "water_lines":
            return Shading(theme.shore, 0.95, reach)
        rings = _WATER_LINES if reach >= _LEAST_FOR_ALL_LINES else (0.25, 0.55, 0.9)
        return Shading(theme.shore, 0.8, reach, rings, theme.sea_name)

    def _lines_between(self, groups: Sequence[object], *, at_open_edges: bool) -> Flags:
        """Return which lines part regions of different groups, given a group for each style."""
        numbers = {group: number for number, group in enumerate(groups)}
        group_of = np.array([numbers[group] for group in groups], dtype=int)[self._style_of]
        owner, other = self._lines.owner, self._lines.other
        return np.where(other < 0, at_open_edges, group_of[owner] != group_of[other])

    @cached_property
    def _is_coast(self) -> Flags:
        return self._lines_between([it.is_water for it in self._styles], at_open_edges=False)

    @cached_property
    def _is_frontier(self) -> Flags:
        owners = ["" if style.is_water else style.owner for style in self._styles]
        return self._lines_between(owners, at_open_edges=not self._scene.map.fills_its_frame)

    def paint_coasts(
        self, painter: QPainter, home: Viewport, repetitions: Sequence[tuple[Viewport, Bounds]]
    ) -> Iterator[None]:
        shading = self._coast_shading(home.scale)
        shadings = [shading if style.is_water else None for style in self._styles]
        return self._paint(painter, home, repetitions, self._is_coast, shadings)

    def paint_bands(
        self, painter: QPainter, home: Viewport, repetitions: Sequence[tuple[Viewport, Bounds]]
    ) -> Iterator[None]:
        players, reach = self._scene.player_styles, self._reach(_BAND, home.scale)
        shadings = [
            Shading(
                band_colour(players[style.owner].colour), 0.35 if style.is_pale else 0.72, reach
            )
            if style.owner in players and not style.is_water
            else None
            for style in self._styles
        ]
        return self._paint(painter, home, repetitions, self._is_frontier, shadings)

    def _paint(
        self,
        painter: QPainter,
        home: Viewport,
        repetitions: Sequence[tuple[Viewport, Bounds]],
        is_edge: Flags,
        shadings: Sequence[Shading | None],
    ) -> Iterator[None]:
        if not repetitions or not (first := next(filter(None, shadings), None)):
            return
        if painter.paintEngine().type() != QPaintEngine.Type.Raster:
            yield from self._paint_vectors(painter, repetitions, is_edge, shadings)
            return
        # Thin rings need a distance for every pixel of the device.
        zoom = min(8, math.ceil(2 * painter.deviceTransform().m11())) if first.rings else 1
        for block in pixel_blocks(painter, home):
            groups = [
                (
                    each,
                    self._paths_by_shading(overlap_of(wanted, _bounds(block, each, 1)), shadings),
                )
                for each, wanted in repetitions
            ]
            if not any(paths for _, paths in groups):
                continue
            field = DistanceField(home, block, first)
            for each in home.repetitions(self._scene.map.wrap, spare=1):
                near = self._line_boxes.intersecting(_bounds(block, each, first.margin))
                field.add_lines(self._polylines(near[is_edge[near]]), each)
            if field.is_empty:
                continue
            yield
            field.compute(zoom)
            before = painter.transform()
            for each, paths_by_shading in groups:
                painter.setTransform(each.transform * before)
                for shading, paths in paths_by_shading.items():
                    brush = field.brush(shading, each)
                    for start in range(0, len(paths), _BATCH):
                        for path in paths[start : start + _BATCH]:
                            painter.fillPath(path, brush)
                        yield

    def _paint_vectors(
        self,
        painter: QPainter,
        repetitions: Sequence[tuple[Viewport, Bounds]],
        is_edge: Flags,
        shadings: Sequence[Shading | None],
    ) -> Iterator[None]:
        before, lines = painter.transform(), self._lines
        for each, bounds in repetitions:
            painter.setTransform(each.transform * before)
            near = self._line_boxes.intersecting(each.bounds(self.margin(each.scale)))
            near = near[is_edge[near]]
            for shading, paths in self._paths_by_shading(bounds, shadings).items():
                has_it = np.append(
                    np.array([it == shading for it in shadings])[self._style_of], False
                )
                own = near[has_it[lines.owner[near]] | has_it[lines.other[near]]]
                paint_vector_shading(
                    painter, shading, lines.points[own].tolist(), paths, each.scale
                )
                yield
        painter.setTransform(before)

    def _paths_by_shading(
        self, bounds: Bounds, shadings: Sequence[Shading | None]
    ) -> dict[Shading, list[QPainterPath]]:
        seen, shapes = self._boxes.intersecting(bounds), self._scene.map.shapes
        groups = defaultdict(list)
        for index, style in zip(seen.tolist(), self._style_of[seen].tolist(), strict=True):
            if shading := shadings[style]:
                groups[shading].append(shapes[index])
        # Sorted, so that where two meet the same one is on top whatever else is in sight.
        return {shading: paths_of(groups[shading]) for shading in sorted(groups)}


def _bounds(area: QRectF, viewport: Viewport, margin: float) -> Bounds:
    area = area.adjusted(-margin, -margin, margin, margin)
    return *viewport.to_map(area.topLeft()), *viewport.to_map(area.bottomRight())
