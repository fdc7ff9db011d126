"""The base layer of a map: regions, borders and links."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import repeat
from operator import is_not

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPaintEngine, QPainter, QPen, QPolygonF, QTransform

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.shapes import Bounds, are_identical, indices_by_identity
from marchland.mapping.model import Background, Map, Region
from marchland.render.layers.background_picture import bounds_of_background, image_of
from marchland.render.layers.coasts_and_bands import CoastsAndBands, typical_size
from marchland.render.layers.detail_layers import OVER_BORDERS, OVER_FILL, DetailLayer
from marchland.render.layers.links import LinkLine, graph_lines, link_line, paint_graph, paint_links
from marchland.render.layers.paper import Frame, PaperTone
from marchland.render.nature.georeference import georeference_of, projected_rivers
from marchland.render.path_pieces import LEAST_SPLIT, pieces_in
from marchland.render.qt_paths import cache_paths, joined, paths_of, pen, polyline
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex
from marchland.render.styles.map_look import style_name_of
from marchland.render.styles.region_style import (
    BorderStroke,
    RegionStyle,
    blocked_stroke,
    fill_brush,
    has_bands,
    region_style_of,
    stroke_between,
    wash_brush,
)
from marchland.render.styles.squared_paper import paint_grid_lines
from marchland.render.styles.theme import with_opacity
from marchland.render.viewport import Viewport

# Wide pens cost too much on a map with more vertices than this.
_MOST_VERTICES_FOR_SHORE = 60_000
# In pixels: how far beyond a shape's box anything drawn for it can reach, its fill, and its border.
PAINT_MARGIN, _FILL_MARGIN, _BORDER_MARGIN = 9, 2, 4
# Between yields. A line of over one pixel takes some twenty times as long as a thinner one.
_BATCH, _WIDE_BATCH, _LINE_BATCH = 120, 4, 500
_LINK_BATCH = 20
# Round corners take a third longer, and on thinner lines do not show.
_THINNEST_ROUNDED = 2
# In pixels across: heavy borders would crowd a map of smaller regions, and hide its frontiers.
_SMALLEST_DOUBLED = 42
_NO_SIDE, _BLOCKED = -1, -1

Repetition = tuple[Viewport, Bounds]
MakeBrush = Callable[[Scene, RegionStyle, float], QBrush]


def precompute(map_: Map) -> None:
    """Fill the caches that drawing a map needs. It may be called in any thread."""
    cache_paths(map_.shapes)
    _ = map_.bounds, map_.borders.border_lines
    if style_name_of(map_) != "plain" and (georeference := georeference_of(map_)):
        projected_rivers(georeference, map_.seam)


class BaseLayer:
    """Paints a scene's regions, borders and links, reusing what still holds from an earlier layer.

    `damage` has the boxes in which the two differ, or is None if they may differ anywhere.
    """

    def __init__(self, scene: Scene, earlier: "BaseLayer | None" = None) -> None:
        self.scene, map_ = scene, scene.map
        self._borders = map_.borders
        self._border_lines = self._borders.border_lines
        self._has_shore = self._borders.vertices < _MOST_VERTICES_FOR_SHORE
        self._typical_size = typical_size(map_) if has_bands(scene) else 0
        self._prepare_lines(earlier)
        self._prepare_links(earlier)
        pairs = (sorted(map_.index[id_] for id_ in pair) for pair in map_.blocked)
        self._blocked = [low * len(map_.regions) + high for low, high in pairs]
        self._details: list[DetailLayer] = [
            layer(scene, earlier._details[number] if earlier else None)
            for number, layer in enumerate((*OVER_FILL, PaperTone, *OVER_BORDERS, Frame))
        ]
        earlier = earlier if earlier and earlier._setting == self._setting else None
        # Styles are numbered as they are met, and keep their numbers from scene to scene.
        self._numbers: dict[RegionStyle, int] = earlier._numbers if earlier else {}
        self._brushes: dict[tuple[MakeBrush, int, float], QBrush] = (
            earlier._brushes if earlier else {}
        )
        self._strokes: dict[tuple[int, int], BorderStroke] = earlier._strokes if earlier else {}
        self._style = self._numbered_styles(earlier)
        self._styles = list(self._numbers)
        is_water = np.array([style.is_water for style in self._styles], dtype=bool)
        self._is_water = is_water[self._style]
        self._has_water = bool(self._is_water.any())
        self.damage = self._damage_since(earlier) if earlier else None

    @property
    def _setting(self) -> object:
        scene, map_ = self.scene, self.scene.map
        is_pencil = scene.look.base == "pencil"
        paper = is_pencil and (map_.squared_paper, map_.bounds, map_.fills_its_frame)
        shading = self._typical_size and (self._typical_size, map_.fills_its_frame)
        aids = scene.picture, scene.shows_graph
        zones = scene.rule_marks.zones_of
        look = scene.look, scene.hidden, scene.is_hatched, scene.player_styles
        return look, map_.wrap, paper, shading, aids, self._has_shore, zones

    def _prepare_lines(self, earlier: "BaseLayer | None") -> None:
        border_lines = self._border_lines
        if earlier and earlier._border_lines is border_lines:
            self._lines: np.ndarray = earlier._lines
            self._line_boxes: BoxIndex = earlier._line_boxes
            self._boxes: BoxIndex = earlier._boxes
            return
        self._lines = np.full(len(border_lines.owner), None)
        self._line_boxes, self._boxes = BoxIndex(border_lines.bounds), BoxIndex(self._borders.boxes)
        if earlier:
            was = indices_by_identity(earlier._border_lines.points, border_lines.points)
            self._lines[was >= 0] = earlier._lines[was[was >= 0]]

    def _prepare_links(self, earlier: "BaseLayer | None") -> None:
        map_ = self.scene.map
        known = earlier._link_lines if earlier and earlier.scene.map.wrap == map_.wrap else {}
        self._link_lines: dict[tuple[str, int, int], tuple[LinkLine, Region, Region]] = {}
        changed = {frozenset(link.between) for link, _ in self.scene.rule_marks.ways}
        usual = ((link, link.kind) for link in map_.links if frozenset(link.between) not in changed)
        ways = () if "links" in self.scene.hidden else (*usual, *self.scene.rule_marks.ways)
        for link, look in ways:
            first, second = (map_.by_id[region] for region in link.between)
            key = look, id(first), id(second)
            self._link_lines[key] = known.get(key) or (link_line(map_, link, look), first, second)
        self._links = [link_segment for link_segment, *_ in self._link_lines.values()]
        self._link_boxes = BoxIndex([link_segment.bounds for link_segment in self._links])

    def _numbered_styles(self, earlier: "BaseLayer | None") -> Indices:
        scene, regions = self.scene, self.scene.map.regions
        styles = np.full(len(regions), -1)
        if earlier and len(earlier._style):
            old = earlier.scene
            was = indices_by_identity(old.map.regions, regions)
            styles = np.where(was >= 0, earlier._style[was], -1)
            recoloured = [
                *_differing(scene.position.owners, old.position.owners),
                *_differing(scene.tints, old.tints),
                *(scene.position.pale ^ old.position.pale),
            ]
            styles[[scene.map.index[id_] for id_ in recoloured if id_ in scene.map.index]] = -1
        numbers, open_ = self._numbers, np.flatnonzero(styles < 0)
        styles[open_] = [
            numbers.setdefault(region_style_of(scene, regions[index]), len(numbers))
            for index in open_.tolist()
        ]
        return styles

    def _damage_since(self, earlier: "BaseLayer") -> Floats | None:
        old, new = earlier.scene.map, self.scene.map
        if self.scene.shows_graph and not np.array_equal(self._graph, earlier._graph):
            return None
        is_same = are_identical(old.shapes, new.shapes)
        was = np.arange(len(new.shapes)) if is_same else indices_by_identity(old.shapes, new.shapes)
        kept = np.flatnonzero(was >= 0)
        if (np.diff(was[kept]) <= 0).any():
            return None
        kept = kept[self._style[kept] == earlier._style[was[kept]]]
        boxes = [np.delete(self._boxes.rows, kept, 0), np.delete(earlier._boxes.rows, was[kept], 0)]
        boxes.append(
            BoxIndex(
                [link_segment.bounds for link_segment in {*self._links} ^ {*earlier._links}]
            ).rows
        )
        ids = {id_ for pair in {*new.blocked} ^ {*old.blocked} for id_ in pair}
        boxes.append(self._boxes.rows[[new.index[id_] for id_ in ids if id_ in new.index]])
        for layer in self._details:
            if layer.damage is None:
                return None
            boxes.append(np.reshape(layer.damage, (-1, 4)))
        return np.concatenate(boxes)

    @cached_property
    def _shading(self) -> CoastsAndBands:
        # A bound method would make a cycle, and keep every earlier map in memory for long.
        polylines = partial(_cached_polylines, self._lines, self._border_lines.points)
        return CoastsAndBands(
            self.scene, self._styles, self._style, self._boxes, self._line_boxes, polylines
        )

    def paint_margin(self, scale: float) -> float:
        """Return how many pixels beyond a box of `damage` the picture can differ."""
        return max(PAINT_MARGIN, self._shading.margin(scale) if self._typical_size else 0)

    @cached_property
    def _graph(self) -> Floats:
        return graph_lines(self.scene.map)

    @cached_property
    def _graph_boxes(self) -> BoxIndex:
        return BoxIndex(np.sort(self._graph.reshape(-1, 2, 2), axis=1))

    def paint(self, painter: QPainter, viewport: Viewport, *, fills: bool = True) -> None:
        for _ in self.paint_in_steps(painter, viewport, fills=fills):
            pass

    def paint_in_steps(
        self,
        painter: QPainter,
        viewport: Viewport,
        area: QRectF | None = None,
        *,
        fills: bool = True,
    ) -> Iterator[None]:
        """Paint, yielding every millisecond or so. Outside `area` the picture is incomplete."""
        scene = self.scene
        area = QRectF(0, 0, viewport.width, viewport.height) if area is None else area
        area = area.adjusted(-PAINT_MARGIN, -PAINT_MARGIN, PAINT_MARGIN, PAINT_MARGIN)
        # A line across the seam belongs to one repetition and reaches into the next.
        repetitions = [
            (each, (*each.to_map(area.topLeft()), *each.to_map(area.bottomRight())))
            for each in viewport.repetitions(scene.map.wrap, spare=1)
        ]
        whole = repetitions
        if wrap := scene.map.wrap:
            left, _, right, _ = scene.map.bounds or (wrap.left, 0, wrap.right, 0)
            whole = repetitions[1:-1]
            if not scene.picture:
                whole = [
                    repetition
                    for repetition in whole
                    if repetition[1][0] <= right and repetition[1][2] >= left
                ]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fills:
            yield from self._paint_regions(painter, whole, viewport)
        if scene.look.coast != "line" and not scene.picture:
            yield from self._shading.paint_coasts(painter, viewport, whole)
        if scene.board:
            _paint_picture(painter, scene.board, whole)
            yield from self._paint_fills(painter, whole, viewport, wash_brush)
        yield from _paint_details(painter, self._details[: len(OVER_FILL) + 1], repetitions)
        if has_bands(scene):
            yield from self._shading.paint_bands(painter, viewport, whole)
        for each, bounds in _in_map_coordinates(painter, whole):
            if scene.look.base == "pencil" and not scene.board:
                paint_grid_lines(painter, scene, each)
            near = self._line_boxes.intersecting(_with_margin(bounds, _BORDER_MARGIN, each))
            yield from self._paint_borders(painter, near, each.scale)
        for each, bounds in repetitions if scene.shows_graph or self._links else ():
            if scene.shows_graph:
                paint_graph(
                    painter, self._graph[self._graph_boxes.intersecting(bounds)], scene.theme, each
                )
            seen = [self._links[index] for index in self._link_boxes.intersecting(bounds).tolist()]
            for first in range(0, len(seen), _LINK_BATCH):
                paint_links(painter, seen[first : first + _LINK_BATCH], scene.theme, each)
                yield
        yield from _paint_details(painter, self._details[len(OVER_FILL) + 1 :], repetitions)

    def _paint_regions(
        self, painter: QPainter, repetitions: list[Repetition], home: Viewport
    ) -> Iterator[None]:
        scene = self.scene
        if traced := None if scene.board else scene.picture:
            _paint_picture(painter, traced, repetitions)
            # The stronger the picture, the more of it shows through the regions.
            painter.setOpacity(1 - traced.opacity / 2)
        if self._has_water:
            yield from self._paint_fills(painter, repetitions, home, fill_brush, self._is_water)
            if self._has_shore and scene.look.coast == "line" and not traced:
                for each, bounds in _in_map_coordinates(painter, repetitions):
                    yield from self._paint_shore(painter, bounds, each.scale)
        yield from self._paint_fills(painter, repetitions, home, fill_brush, ~self._is_water)
        painter.setOpacity(1)

    def _paint_fills(
        self,
        painter: QPainter,
        repetitions: list[Repetition],
        home: Viewport,
        make_brush: MakeBrush,
        is_wanted: Flags | None = None,
    ) -> Iterator[None]:
        map_ = self.scene.map
        for each, bounds in _in_map_coordinates(painter, repetitions):
            seen = self._boxes.intersecting(_with_margin(bounds, _FILL_MARGIN, each))
            seen = seen if is_wanted is None else seen[is_wanted[seen]]
            if not len(seen):
                continue
            brushes = self._brushes_for(seen, painter, each, home, make_brush)
            if map_.wrap and not self.scene.picture:
                self._paint_seam(painter, brushes, seen, each.scale)
            painter.setPen(Qt.PenStyle.NoPen)
            for start in range(0, len(seen), _BATCH):
                self._fill(painter, seen[start : start + _BATCH], brushes, bounds)
                yield
            painter.setBrush(Qt.BrushStyle.NoBrush)

    def _fill(
        self, painter: QPainter, regions: Indices, brushes: dict[int, QBrush], bounds: Bounds
    ) -> None:
        map_, current = self.scene.map, -1
        shapes = [map_.shapes[index] for index in regions.tolist()]
        are_large = (map_.measures.vertices[regions] >= LEAST_SPLIT).tolist()
        for shape, path, style, is_large in zip(
            shapes, paths_of(shapes), self._style[regions].tolist(), are_large, strict=True
        ):
            if style != current:
                painter.setBrush(brushes[current := style])
            for piece in pieces_in(shape, bounds) if is_large else (path,):
                painter.drawPath(piece)

    def _brushes_for(
        self,
        regions: Indices,
        painter: QPainter,
        viewport: Viewport,
        home: Viewport,
        make_brush: MakeBrush,
    ) -> dict[int, QBrush]:
        """Return brushes by style. Hatchings start from `home`, so that they run on across the seam."""
        density, scale = painter.device().devicePixelRatioF(), viewport.scale
        size = 1 / scale / density
        fitting, brushes = QTransform(size, 0, 0, size, (home.x - viewport.x) / scale, 0), {}
        for style in set(self._style[regions].tolist()):
            if (brush := self._brushes.get((make_brush, style, density))) is None:
                brush = self._brushes[make_brush, style, density] = make_brush(
                    self.scene, self._styles[style], density
                )
            if brush.style() == Qt.BrushStyle.TexturePattern:
                brush = QBrush(brush)
                brush.setTransform(fitting)
            brushes[style] = brush
        return brushes

    @cached_property
    def _seam(self) -> list[tuple[int, float, float, float]]:
        """Each region that faces another across the seam, the edge where it does, and how far."""
        border_lines, seam = self._border_lines, self.scene.map.seam
        assert seam
        left, _, right, _ = border_lines.bounds.T
        across = border_lines.select(
            (left == seam[0]) & (right == seam[0]) & (border_lines.other >= 0)
        )
        return [
            (region, x, top, bottom)
            for sides, x in ((across.owner, seam[0]), (across.other, seam[1]))
            for region, (_, top, _, bottom) in zip(
                sides.tolist(), across.bounds.tolist(), strict=True
            )
        ]

    def _paint_seam(
        self, painter: QPainter, brushes: dict[int, QBrush], seen: Indices, scale: float
    ) -> None:
        """Paint a hard strip under the seam, where two antialiased edges would let the backdrop through."""
        half, regions = 1 / scale / painter.device().devicePixelRatioF(), set(seen.tolist())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for region, x, top, bottom in self._seam:
            if region in regions:
                strip = QRectF(x - half, top, 2 * half, bottom - top)
                painter.fillRect(strip, brushes[int(self._style[region])])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_shore(self, painter: QPainter, bounds: Bounds, scale: float) -> Iterator[None]:
        theme, seen = self.scene.theme, self._line_boxes.intersecting(bounds)
        owner, other = self._border_lines.owner[seen], self._border_lines.other[seen]
        coasts = seen[(other >= 0) & (self._is_water[owner] != self._is_water[other])]
        shore = pen(theme.shore, (12 if self.scene.look.base == "pencil" else 5) / scale)
        shore.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        yield from self._draw_lines(painter, shore, coasts, is_wide=True)

    def _paint_borders(self, painter: QPainter, seen: Indices, scale: float) -> Iterator[None]:
        # Where the seam runs through one region there is no border.
        seen = seen[self._border_lines.owner[seen] != self._border_lines.other[seen]]
        if not len(seen):
            return
        density = painter.device().devicePixelRatioF()
        if self.scene.board:
            # A light casing keeps dark lines visible where the picture is dark too.
            casing = pen(with_opacity(self.scene.theme.halo, 0.25), 2.4 / scale)
            casing.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            yield from self._draw_lines(painter, casing, seen, is_wide=True)
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        may_double = is_raster and self._typical_size * scale >= _SMALLEST_DOUBLED
        for (width, colour, dashes, is_doubled), lines in self._by_stroke(seen):
            # Qt has a quick way with lines of up to one pixel, which rounding must not miss.
            stroke = pen(colour, width * 0.9999 / scale, dashes)
            if width < _THINNEST_ROUNDED:
                stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            is_wide = is_raster and width * density > 1
            for _ in range(2 if is_doubled and may_double and not is_wide else 1):
                yield from self._draw_lines(painter, stroke, lines, is_wide=is_wide)

    def _by_stroke(self, lines: Indices) -> list[tuple[BorderStroke, Indices]]:
        """Group border lines by their strokes, from the lightest to the heaviest."""
        owner, other = self._border_lines.owner[lines], self._border_lines.other[lines]
        sides = self._style[owner], np.where(other < 0, _NO_SIDE, self._style[other])
        # Both sides' styles as one number, which is quicker to sort.
        base = len(self._styles) + 1
        codes = sides[0] * base + sides[1] - _NO_SIDE
        if self._blocked:
            pairs = np.minimum(owner, other) * len(self._style) + np.maximum(owner, other)
            codes[np.isin(pairs, self._blocked)] = _BLOCKED
        kinds = sorted(set(codes.tolist()))
        strokes = [self._stroke_for(code, base) for code in kinds]
        ranks = {stroke: rank for rank, stroke in enumerate(sorted(set(strokes)))}
        if len(ranks) < 2:
            return [(stroke, lines) for stroke in ranks]
        rank_of = np.array([ranks[stroke] for stroke in strokes], dtype=int)[
            np.searchsorted(kinds, codes)
        ]
        return [(stroke, lines[rank_of == rank]) for stroke, rank in ranks.items()]

    def _stroke_for(self, code: int, base: int) -> BorderStroke:
        if code == _BLOCKED:
            return blocked_stroke(self.scene)
        if (key := (code // base, code % base + _NO_SIDE)) not in self._strokes:
            sides = [self._styles[style] for style in key if style != _NO_SIDE]
            self._strokes[key] = stroke_between(self.scene, sides)
        return self._strokes[key]

    def _draw_lines(
        self, painter: QPainter, stroke: QPen, numbers: Indices, *, is_wide: bool
    ) -> Iterator[None]:
        """Stroke border lines. Qt is quickest with many thin ones as a path, and wide ones apart."""
        painter.setPen(stroke)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for start in range(0, len(numbers), _LINE_BATCH):
            lines = _cached_polylines(
                self._lines, self._border_lines.points, numbers[start : start + _LINE_BATCH]
            )
            if is_wide:
                for count, line in enumerate(lines, 1):
                    painter.drawPolyline(line)
                    if not count % _WIDE_BATCH:
                        yield
            else:
                painter.drawPath(joined(lines))
            yield


def _cached_polylines(cache: np.ndarray, points: np.ndarray, numbers: Indices) -> list[QPolygonF]:
    lines = cache[numbers].tolist()
    if not all(map(is_not, lines, repeat(None))):
        for at, number in enumerate(numbers.tolist()):
            if lines[at] is None:
                cache[number] = lines[at] = polyline(points[number])
    return list(lines)


def _with_margin(bounds: Bounds, margin: float, viewport: Viewport) -> Bounds:
    """Return bounds that have a smaller margin in place of `PAINT_MARGIN`."""
    (left, top, right, bottom), inset = bounds, (PAINT_MARGIN - margin) / viewport.scale
    return left + inset, top + inset, right - inset, bottom - inset


def _differing(first: dict[str, str], second: dict[str, str]) -> list[str]:
    if first is second:
        return []
    changed = [key for key, value in first.items() if second.get(key) != value]
    return changed if first.keys() == second.keys() else [*changed, *second.keys() - first.keys()]


def _in_map_coordinates(
    painter: QPainter, repetitions: Sequence[Repetition]
) -> Iterator[Repetition]:
    """Yield each repetition in turn, with the painter in its map coordinates."""
    for repetition in repetitions:
        before = painter.transform()
        painter.setTransform(repetition[0].transform, combine=True)
        yield repetition
        painter.setTransform(before)


def _paint_picture(
    painter: QPainter, picture: Background, repetitions: Sequence[Repetition]
) -> None:
    left, top, right, bottom = bounds_of_background(picture)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(picture.opacity)
    for _ in _in_map_coordinates(painter, repetitions):
        painter.drawImage(QRectF(left, top, right - left, bottom - top), image_of(picture.image))
    painter.setOpacity(1)


def _paint_details(
    painter: QPainter, layers: Sequence[DetailLayer], repetitions: Sequence[Repetition]
) -> Iterator[None]:
    for layer in layers:
        for viewport, bounds in () if layer.is_blank else _in_map_coordinates(painter, repetitions):
            painter.save()
            try:
                yield from layer.paint_in_steps(painter, viewport, bounds)
            finally:
                painter.restore()
