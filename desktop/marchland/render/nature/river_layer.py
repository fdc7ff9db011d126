"""Rivers: the Earth's on a map of real geography, and those that were drawn by hand."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds, Point
from marchland.geometry.splines import shares_along, spline_through, stroke_outline
from marchland.mapping.georeference import Georeference
from marchland.mapping.model import Map
from marchland.mapping.style import Decoration
from marchland.render.nature import land
from marchland.render.nature.coastline import Coastline
from marchland.render.nature.georeference import georeference_of, projected_rivers
from marchland.render.qt_paths import paths_of, pen, polyline
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex
from marchland.render.styles.theme import mix_colours
from marchland.render.viewport import Viewport

# At this many metres to a pixel only rank 0 shows. Each doubling of the scale adds more ranks.
_FARTHEST, _RANKS_A_DOUBLING = 80_000, 1.6
# In pixels: a real river's greatest width, a drawn one's least, and that of its banks.
_WIDEST, _THINNEST, _BANK = 1.7, 0.5, 0.6
# With fewer metres to a pixel the corners of real rivers would show.
_SMOOTHED_BELOW = 1500
_SOURCE_SHARE = 0.15
_BATCH = 24


@lru_cache(maxsize=1024)
def course_of(path: tuple[Point, ...]) -> Floats:
    """Return the smooth line of a river or a stroke of terrain. It must not be changed."""
    return spline_through(np.array(path, dtype=float))


def last_rank_at(metres_a_pixel: float) -> float:
    """Return the rank below which real rivers show at a scale."""
    return _RANKS_A_DOUBLING * math.log2(_FARTHEST / metres_a_pixel)


def box_of(decoration: Decoration) -> Bounds:
    course, half = course_of(decoration.path), decoration.size / 2
    (left, top), (right, bottom) = course.min(axis=0) - half, course.max(axis=0) + half
    return left, top, right, bottom


def changed_decorations(old: list[Decoration], new: list[Decoration]) -> list[Decoration]:
    """Return those that only one list has, or all if the rest are in another order."""
    before, after = ({id(it): it for it in each} for each in (old, new))
    if [key for key in before if key in after] != [key for key in after if key in before]:
        return old + new
    both = before | after
    return [both[key] for key in before.keys() ^ after.keys()]


class RiverLayer:
    """Paints rivers on the land. The Earth's are left out in `plain`, and on a board's picture."""

    def __init__(self, scene: Scene, earlier: "RiverLayer | None" = None) -> None:
        self._map = map_ = scene.map
        self._colour, is_shown = scene.look.river, "rivers" not in scene.hidden
        # Drawn rivers are wide, and in the full colour would outweigh the borders.
        self._fill = (
            map_.style.river_colour or mix_colours(self._colour, scene.theme.land, 0.3).name()
        )
        self._ink = scene.theme.ink
        has_real = scene.look.base != "plain" and not scene.board
        self._georeference = georeference_of(map_) if is_shown and has_real else None
        self._drawn = [it for it in map_.decorations if it.kind == "river" and it.path and is_shown]
        self.damage: Floats | None = None
        # The parts on land of the Earth's stretches, by index and by whether they are smoothed.
        self._lines: dict[tuple[int, bool], list[QPolygonF]] = {}
        changed = changed_decorations(earlier._drawn, self._drawn) if earlier else []
        self._boxes: BoxIndex = (
            earlier._boxes if earlier and not changed else BoxIndex(list(map(box_of, self._drawn)))
        )
        if (
            earlier
            and earlier._georeference is self._georeference
            and earlier._map.seam == map_.seam
        ):
            self.damage = np.reshape(list(map(box_of, changed)), (-1, 4))
            if self._georeference or self._drawn:
                coasts = land.changed_boxes(earlier._map, map_, lambda it: it.is_water)
                self.damage = np.concatenate([self.damage, coasts])
                self._keep_lines(earlier, coasts)

    def _keep_lines(self, earlier: "RiverLayer", changed: Floats) -> None:
        """Take over the lines that no change of the land touches."""
        if not self._georeference or not len(changed):
            self._lines = earlier._lines
            return
        around = (*changed[:, :2].min(axis=0), *changed[:, 2:].max(axis=0))
        rivers = projected_rivers(self._georeference, self._map.seam)
        stale = set(rivers.boxes.intersecting(around).tolist())
        self._lines = {key: lines for key, lines in earlier._lines.items() if key[0] not in stale}

    @cached_property
    def _coastline(self) -> Coastline:
        return Coastline(self._map)

    @property
    def is_blank(self) -> bool:
        return not (self._georeference or self._drawn)

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._georeference:
            yield from self._paint_real(painter, self._georeference, viewport.scale, bounds)
        if self._drawn and (seen := self._boxes.intersecting(bounds).tolist()):
            _clip_out_water(painter, self._map, bounds)
            yield from self._paint_drawn(painter, [self._drawn[it] for it in seen], viewport.scale)

    def _paint_drawn(
        self, painter: QPainter, rivers: list[Decoration], scale: float
    ) -> Iterator[None]:
        """Paint all banks, which show on blue land too, and then the water, so that rivers join."""
        outlines = [(it, _outline_of(it, scale)) for it in rivers if len(course_of(it.path)) > 1]
        for river, outline in outlines:
            bank = mix_colours(river.colour or self._colour, self._ink, 0.2)
            painter.setPen(pen(bank, _BANK / scale))
            painter.drawPolyline(outline)
            yield
        painter.setPen(Qt.PenStyle.NoPen)
        for river, outline in outlines:
            painter.setBrush(QColor(river.colour or self._fill))
            painter.drawPolygon(outline, Qt.FillRule.WindingFill)
            yield

    def _paint_real(
        self, painter: QPainter, georeference: Georeference, scale: float, bounds: Bounds
    ) -> Iterator[None]:
        rivers = projected_rivers(georeference, self._map.seam)
        metres = georeference.metres_a_unit / scale
        last_rank = last_rank_at(metres)
        seen = rivers.boxes.intersecting(bounds)
        seen, is_smooth = seen[rivers.ranks[seen] < last_rank], metres < _SMOOTHED_BELOW
        new = [index for index in seen.tolist() if (index, is_smooth) not in self._lines]
        for batch in (new[start : start + _BATCH] for start in range(0, len(new), _BATCH)):
            lines = [rivers.lines[index] for index in batch]
            lines = [spline_through(line, 4) for line in lines] if is_smooth else lines
            dry = self._coastline.parts_on_land(lines)
            for index, parts in zip(batch, dry, strict=True):
                self._lines[index, is_smooth] = list(map(polyline, parts))
            yield
        by_width: defaultdict[float, list[QPolygonF]] = defaultdict(list)
        for index, rank in zip(seen.tolist(), rivers.ranks[seen].tolist(), strict=True):
            # A rank starts as a hair, and widens. Up to one pixel Qt is many times as quick.
            width = min(_WIDEST, 0.45 + 0.19 * (last_rank - rank))
            by_width[width if width > 1.45 else min(width, 0.999)] += self._lines[index, is_smooth]
        for width, polylines in sorted(by_width.items()):
            painter.setPen(_river_pen(self._colour, width / scale))
            for start in range(0, len(polylines), _BATCH):
                for line in polylines[start : start + _BATCH]:
                    painter.drawPolyline(line)
                yield


@lru_cache(maxsize=32)
def _river_pen(colour: str, width: float) -> QPen:
    stroke = pen(colour, width)
    stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
    stroke.setCapStyle(Qt.PenCapStyle.FlatCap)
    return stroke


def _outline_of(river: Decoration, scale: float) -> QPolygonF:
    course = course_of(river.path)
    shares = _SOURCE_SHARE + (1 - _SOURCE_SHARE) * shares_along(course) ** 0.8
    return polyline(stroke_outline(course, np.maximum(river.size * shares, _THINNEST / scale)))


def _clip_out_water(painter: QPainter, map_: Map, bounds: Bounds) -> None:
    if water := [it for it in land.regions_in(map_, bounds) if it.is_water]:
        rest = QPainterPath()
        for path in paths_of([region.shape for region in water]):
            rest.addPath(path)
        rest.addRect(rest.boundingRect() | QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:])))
        painter.setClipPath(rest, Qt.ClipOperation.IntersectClip)
