"""The base layer of a map: regions, borders and links."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPen, QPolygonF, QTransform

from marchland.geometry.noise import Floats, Indices
from marchland.geometry.shapes import Bounds, are_same, places_in
from marchland.mapping.model import Link, Map, Region
from marchland.render.background import bounds_of_background, image_of
from marchland.render.boxes import Boxes
from marchland.render.connections import Span, graph_lines, paint_graph, paint_spans, span_of
from marchland.render.looks import Look, Stroke, blocked_stroke, brush_of, look_of, stroke_between
from marchland.render.paths import paths_of, pen, polyline
from marchland.render.scene import Scene
from marchland.render.squared_paper import paint_ruling
from marchland.render.viewport import Viewport

# Wide pens cost too much on a map with more vertices than this.
_MOST_VERTICES_FOR_SHORE = 60_000
# In pixels: how far beyond a shape's box anything drawn for it can reach.
REACH = 9
# Between yields. A line of over one pixel takes some twenty times as long as a thinner one.
_BATCH, _WIDE_BATCH, _MANY_LINES = 80, 4, 1500
_LINKS_A_STROKE = 20
# Round corners take a third longer, and on thinner lines do not show.
_THINNEST_ROUNDED = 2
_NO_SIDE, _BLOCKED = -1, (-2, -2)

Sight = tuple[Viewport, Bounds]


def precompute(map_: Map) -> None:
    """Fill the caches that drawing a map needs. It may be called in any thread."""
    paths_of(map_.shapes)
    _ = map_.bounds, map_.borders.stretches


class Ground:
    """Paints a scene's regions, borders and links, reusing what still holds from an earlier layer.

    `damage` has the boxes in which the two differ, or is None if they may differ anywhere.
    """

    def __init__(self, scene: Scene, earlier: "Ground | None" = None) -> None:
        self.scene, map_ = scene, scene.map
        self._borders = map_.borders
        self._stretches = self._borders.stretches
        self._has_shore = self._borders.vertices < _MOST_VERTICES_FOR_SHORE
        self._take_lines(earlier)
        self._take_links(earlier)
        self._blocked = {tuple(sorted(map_.index[id_] for id_ in pair)) for pair in map_.blocked}
        earlier = earlier if earlier and earlier._setting == self._setting else None
        # Styles are numbered as they are met, and keep their numbers from scene to scene.
        self._numbers: dict[Look, int] = earlier._numbers if earlier else {}
        self._brushes: dict[tuple[int, float], QBrush] = earlier._brushes if earlier else {}
        self._strokes: dict[tuple[int, int], Stroke] = earlier._strokes if earlier else {}
        self._look = self._numbered_looks(earlier)
        self._looks = list(self._numbers)
        is_water = np.array([look.is_water for look in self._looks], dtype=bool)
        self._is_water = is_water[self._look]
        self._has_water = bool(self._is_water.any())
        self.damage = self._damage_since(earlier) if earlier else None

    @property
    def _setting(self) -> object:
        scene, map_ = self.scene, self.scene.map
        paper = map_.squared_paper and (map_.squared_paper, map_.bounds, map_.fills_its_frame)
        aids = scene.shows_background and map_.background, scene.shows_graph
        return scene.theme, scene.liveries, map_.wrap, paper, aids, self._has_shore

    def _take_lines(self, earlier: "Ground | None") -> None:
        stretches = self._stretches
        if earlier and earlier._stretches is stretches:
            self._lines: np.ndarray = earlier._lines
            self._line_boxes: Boxes = earlier._line_boxes
            self._boxes: Boxes = earlier._boxes
            return
        self._lines = np.full(len(stretches.owner), None)
        self._line_boxes, self._boxes = Boxes(stretches.bounds), Boxes(self._borders.boxes)
        if earlier:
            was = places_in(earlier._stretches.points, stretches.points)
            self._lines[was >= 0] = earlier._lines[was[was >= 0]]

    def _take_links(self, earlier: "Ground | None") -> None:
        map_ = self.scene.map
        known = earlier._spans if earlier and earlier.scene.map.wrap == map_.wrap else {}
        self._spans: dict[tuple[str, int, int], tuple[Span, Region, Region]] = {}
        for link in map_.links:
            key, ends = self._key_of(link), [map_.by_id[region] for region in link.between]
            self._spans[key] = known.get(key) or (span_of(map_, link), ends[0], ends[1])
        self._links = [span for span, *_ in self._spans.values()]
        self._link_boxes = Boxes([span.bounds for span in self._links])

    def _key_of(self, link: Link) -> tuple[str, int, int]:
        by_id, (first, second) = self.scene.map.by_id, link.between
        return link.kind, id(by_id[first]), id(by_id[second])

    def _numbered_looks(self, earlier: "Ground | None") -> Indices:
        scene, regions = self.scene, self.scene.map.regions
        looks = np.full(len(regions), -1)
        if earlier and len(earlier._look):
            old = earlier.scene
            was = places_in(old.map.regions, regions)
            looks = np.where(was >= 0, earlier._look[was], -1)
            recoloured = [
                *_differing(scene.position.owners, old.position.owners),
                *_differing(scene.tints, old.tints),
                *(scene.position.pale ^ old.position.pale),
            ]
            looks[[scene.map.index[id_] for id_ in recoloured if id_ in scene.map.index]] = -1
        numbers, open_ = self._numbers, np.flatnonzero(looks < 0)
        looks[open_] = [
            numbers.setdefault(look_of(scene, regions[index]), len(numbers))
            for index in open_.tolist()
        ]
        return looks

    def _damage_since(self, earlier: "Ground") -> Floats | None:
        old, new = earlier.scene.map, self.scene.map
        if self.scene.shows_graph and not np.array_equal(self._graph, earlier._graph):
            return None
        is_same = are_same(old.shapes, new.shapes)
        was = np.arange(len(new.shapes)) if is_same else places_in(old.shapes, new.shapes)
        kept = np.flatnonzero(was >= 0)
        if (np.diff(was[kept]) <= 0).any():
            return None
        kept = kept[self._look[kept] == earlier._look[was[kept]]]
        boxes = [np.delete(self._boxes.rows, kept, 0), np.delete(earlier._boxes.rows, was[kept], 0)]
        boxes.append(Boxes([span.bounds for span in {*self._links} ^ {*earlier._links}]).rows)
        ids = {id_ for pair in {*new.blocked} ^ {*old.blocked} for id_ in pair}
        boxes.append(self._boxes.rows[[new.index[id_] for id_ in ids if id_ in new.index]])
        return np.concatenate(boxes)

    @cached_property
    def _graph(self) -> Floats:
        return graph_lines(self.scene.map)

    @cached_property
    def _graph_boxes(self) -> Boxes:
        return Boxes(np.sort(self._graph.reshape(-1, 2, 2), axis=1))

    def paint(self, painter: QPainter, viewport: Viewport, *, fills: bool = True) -> None:
        for _ in self.strokes(painter, viewport, fills=fills):
            pass

    def strokes(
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
        area = area.adjusted(-REACH, -REACH, REACH, REACH)
        # A line across the seam belongs to one repetition and reaches into the next.
        sights = [
            (each, (*each.to_map(area.topLeft()), *each.to_map(area.bottomRight())))
            for each in viewport.repetitions(scene.map.wrap, spare=1)
        ]
        whole = sights
        if wrap := scene.map.wrap:
            left, _, right, _ = scene.map.bounds or (wrap.left, 0, wrap.right, 0)
            whole = sights[1:-1]
            if not (scene.shows_background and scene.map.background):
                whole = [sight for sight in whole if sight[1][0] <= right and sight[1][2] >= left]
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fills:
            yield from self._paint_regions(painter, whole, viewport)
        for each, bounds in _placed(painter, whole):
            if scene.map.squared_paper:
                paint_ruling(painter, scene, each)
            yield from self._paint_borders(painter, self._line_boxes.meeting(bounds), each.scale)
        for each, bounds in sights if scene.shows_graph or self._links else ():
            if scene.shows_graph:
                paint_graph(
                    painter, self._graph[self._graph_boxes.meeting(bounds)], scene.theme, each
                )
            seen = [self._links[index] for index in self._link_boxes.meeting(bounds).tolist()]
            for first in range(0, len(seen), _LINKS_A_STROKE):
                paint_spans(painter, seen[first : first + _LINKS_A_STROKE], scene.theme, each)
                yield

    def _paint_regions(
        self, painter: QPainter, sights: list[Sight], home: Viewport
    ) -> Iterator[None]:
        scene = self.scene
        if background := scene.map.background if scene.shows_background else None:
            left, top, right, bottom = bounds_of_background(background)
            for _ in _placed(painter, sights):
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.setOpacity(background.opacity)
                painter.drawImage(
                    QRectF(left, top, right - left, bottom - top), image_of(background.image)
                )
            # The stronger the picture, the more of it shows through the regions.
            painter.setOpacity(1 - background.opacity / 2)
        for water in (True, False) if self._has_water else (False,):
            for each, bounds in _placed(painter, sights):
                seen = self._boxes.meeting(bounds)
                seen = seen[self._is_water[seen] == water]
                brushes = self._brushes_for(seen, painter, each, home)
                if scene.map.wrap and not background:
                    self._paint_seam(painter, brushes, seen, each.scale)
                shapes, looks, indices = scene.map.shapes, self._look[seen].tolist(), seen.tolist()
                for start in range(0, len(indices), _BATCH):
                    paths = paths_of([shapes[index] for index in indices[start : start + _BATCH]])
                    for path, look in zip(paths, looks[start : start + _BATCH], strict=True):
                        painter.fillPath(path, brushes[look])
                    yield
            if water and self._has_shore and not background:
                for each, bounds in _placed(painter, sights):
                    yield from self._paint_shore(painter, bounds, each.scale)
        painter.setOpacity(1)

    def _brushes_for(
        self, regions: Indices, painter: QPainter, viewport: Viewport, home: Viewport
    ) -> dict[int, QBrush]:
        """Return brushes by style. Hatchings start from `home`, so that they run on across the seam."""
        density, scale = painter.device().devicePixelRatioF(), viewport.scale
        size = 1 / scale / density
        fitting, brushes = QTransform(size, 0, 0, size, (home.x - viewport.x) / scale, 0), {}
        for look in set(self._look[regions].tolist()):
            if (brush := self._brushes.get((look, density))) is None:
                brush = self._brushes[look, density] = brush_of(
                    self.scene, self._looks[look], density
                )
            if brush.style() == Qt.BrushStyle.TexturePattern:
                brush = QBrush(brush)
                brush.setTransform(fitting)
            brushes[look] = brush
        return brushes

    @cached_property
    def _seam(self) -> list[tuple[int, float, float, float]]:
        """Each region that faces another across the seam, the edge where it does, and how far."""
        stretches, seam = self._stretches, self.scene.map.seam
        assert seam
        left, _, right, _ = stretches.bounds.T
        across = stretches.chosen((left == seam[0]) & (right == seam[0]) & (stretches.other >= 0))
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
                painter.fillRect(strip, brushes[int(self._look[region])])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def _paint_shore(self, painter: QPainter, bounds: Bounds, scale: float) -> Iterator[None]:
        theme, seen = self.scene.theme, self._line_boxes.meeting(bounds)
        owner, other = self._stretches.owner[seen], self._stretches.other[seen]
        coasts = seen[(other >= 0) & (self._is_water[owner] != self._is_water[other])]
        glow, width = (theme.sea, 12) if self.scene.map.squared_paper else (theme.shore, 5)
        shore = pen(glow, width / scale)
        shore.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
        yield from _stroked(painter, shore, self._lines_of(coasts), _WIDE_BATCH)

    def _paint_borders(self, painter: QPainter, seen: Indices, scale: float) -> Iterator[None]:
        # Where the seam runs through one region there is no border.
        seen = seen[self._stretches.owner[seen] != self._stretches.other[seen]]
        for start in range(_MANY_LINES, len(seen), _MANY_LINES):
            self._lines_of(seen[start : start + _MANY_LINES])
            yield
        owner, other = self._stretches.owner[seen], self._stretches.other[seen]
        looks = (
            self._look[owner].tolist(),
            np.where(other < 0, _NO_SIDE, self._look[other]).tolist(),
        )
        keys = list(zip(*looks, strict=True))
        if self._blocked:
            pairs = np.minimum(owner, other).tolist(), np.maximum(owner, other).tolist()
            for number, pair in enumerate(zip(*pairs, strict=True)):
                keys[number] = _BLOCKED if pair in self._blocked else keys[number]
        groups: defaultdict[Stroke, list[QPolygonF]] = defaultdict(list)
        group_of = {key: groups[self._stroke_for(key)] for key in set(keys)}
        for key, line in zip(keys, self._lines_of(seen), strict=True):
            group_of[key].append(line)
        density = painter.device().devicePixelRatioF()
        for (width, colour, dashes), lines in sorted(groups.items()):
            # Qt has a quick way with lines of up to one pixel, which rounding must not miss.
            stroke = pen(colour, width * 0.9999 / scale, dashes)
            if width < _THINNEST_ROUNDED:
                stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            yield from _stroked(
                painter, stroke, lines, _WIDE_BATCH if width * density > 1 else 2 * _BATCH
            )

    def _stroke_for(self, key: tuple[int, int]) -> Stroke:
        if key not in self._strokes:
            sides = [self._looks[look] for look in key if look >= 0]
            stroke = stroke_between(self.scene, sides) if sides else blocked_stroke(self.scene)
            self._strokes[key] = stroke
        return self._strokes[key]

    def _lines_of(self, numbers: Indices) -> list[QPolygonF]:
        lines, points = self._lines, self._stretches.points
        for number, line in zip(numbers.tolist(), lines[numbers].tolist(), strict=True):
            if line is None:
                lines[number] = polyline(points[number])
        return list(lines[numbers].tolist())


def _differing(first: dict[str, str], second: dict[str, str]) -> list[str]:
    return [] if first == second else [key for key, _ in first.items() ^ second.items()]


def _placed(painter: QPainter, sights: Sequence[Sight]) -> Iterator[Sight]:
    """Yield each repetition in turn, with the painter in its map coordinates."""
    for sight in sights:
        before = painter.transform()
        painter.setTransform(sight[0].transform, combine=True)
        yield sight
        painter.setTransform(before)


def _stroked(painter: QPainter, stroke: QPen, lines: list[QPolygonF], batch: int) -> Iterator[None]:
    painter.setPen(stroke)
    for start in range(0, len(lines), batch):
        for line in lines[start : start + batch]:
            painter.drawPolyline(line)
        yield
