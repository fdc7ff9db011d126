"""The shapes that tools draw over the map: highlighted regions, lines, arrows and callouts."""

import math
import textwrap
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, pairwise

import numpy as np
import shapely
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QTransform
from shapely.affinity import affine_transform, translate

from marchland.geometry.shapes import Point, Shape, as_array, boxes_of, indices_by_identity
from marchland.mapping.model import Map
from marchland.render.qt_paths import path_of, paths_of, pen, polyline
from marchland.render.scene import Scene
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.theme import mix_colours, with_opacity
from marchland.render.viewport import Viewport

Colour = str | QColor
_ZOOM_BUTTONS = 44
_SHORTEST_ARROW, _LONGEST_RETREAT = 18, 60
# More shapes than this in sight are drawn unclipped and with hairlines, which is far quicker.
_MANY_SHAPES = 300
_TARGET_LIGHT, _TARGET_DARK = "#fff3a3", "#4a3000"
_GOLD_HUES = range(30, 66)

# A wider callout would cover the region that it speaks of.
_LETTERS_A_CALLOUT_LINE = 56


class Overlay:
    """A painter for tools. It takes map points and region ids, and widths in pixels."""

    def __init__(
        self,
        painter: QPainter,
        scene: Scene,
        viewport: Viewport,
        counter_at: Callable[[Point], str | None] = lambda point: None,
        label_boxes: Callable[[QRectF], list[QRectF]] = lambda area: [],
    ) -> None:
        self._counter_at, self._label_boxes = counter_at, label_boxes
        self.painter = painter
        self.scene = scene
        self.viewport = viewport
        self.theme = scene.theme
        self._sight = viewport.bounds(margin=10)

    def _path(self, shape: Shape) -> QPainterPath:
        left, top, right, bottom = shape.bounds
        west, north, east, south = self._sight
        if left > east or right < west or top > south or bottom < north:
            return QPainterPath()
        # Stroking what is far out of sight at a high zoom is slow.
        if left < west or right > east or top < north or bottom > south:
            shape = shapely.clip_by_rect(shape, *self._sight)
        return self.viewport.transform.map(path_of(shape))

    def shape(self, shape: Shape, colour: Colour, opacity: float = 0, width: float = 0) -> None:
        if (path := self._path(shape)).isEmpty():
            return
        if opacity:
            self.painter.fillPath(path, with_opacity(colour, opacity))
        if width:
            stroke = pen(colour, width)
            stroke.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            self.painter.strokePath(
                path if (open_ := self._path_across_seam(shape)) is None else open_, stroke
            )

    def _path_across_seam(self, shape: Shape) -> QPainterPath | None:
        """Return the outline of a shape that crosses the seam, without the cut; else None."""
        seam, (left, _, right, _) = self.scene.map.seam, shape.bounds
        if not seam or left > seam[0] or right < seam[1]:
            return None
        path = QPainterPath()
        seen = shapely.clip_by_rect(_outline_without_cut(shape, seam), *self._sight)
        for line in shapely.get_parts(seen):
            path.addPolygon(polyline(shapely.get_coordinates(line)))
        return self.viewport.transform.map(path)

    def regions(
        self, ids: Iterable[str], colour: Colour, opacity: float = 0, width: float = 0
    ) -> None:
        by_id = self.scene.map.by_id
        self.shapes([by_id[id_].shape for id_ in ids if id_ in by_id], colour, opacity, width)

    def shapes(
        self,
        shapes: Sequence[Shape],
        colour: Colour,
        opacity: float = 0,
        width: float = 0,
        matrix: Sequence[float] | None = None,
    ) -> None:
        """Draw any number of shapes, moved by `matrix` as `affine_transform` would move them."""
        a, b, d, e, dx, dy = matrix or (1, 0, 0, 1, 0, 0)
        if len(shapes) > _MANY_SHAPES:
            transform = QTransform(a, d, b, e, dx, dy) * self.viewport.transform
            canvas = QRectF(-10, -10, self.viewport.width + 20, self.viewport.height + 20)
            sight = transform.inverted()[0].mapRect(canvas)
            array = as_array(shapes)
            left, top, right, bottom = boxes_of(array).T
            is_across = (left <= sight.right()) & (right >= sight.left())
            shapes = array[is_across & (top <= sight.bottom()) & (bottom >= sight.top())].tolist()
            if len(shapes) > _MANY_SHAPES:
                self.painter.save()
                self.painter.setTransform(transform, combine=True)
                self.painter.setPen(pen(colour, 0) if width else Qt.PenStyle.NoPen)
                self.painter.setBrush(
                    with_opacity(colour, opacity) if opacity else Qt.BrushStyle.NoBrush
                )
                for path in paths_of(shapes):
                    self.painter.drawPath(path)
                self.painter.restore()
                return
        for shape in shapes:
            self.shape(affine_transform(shape, matrix) if matrix else shape, colour, opacity, width)

    def targets(self, ids: Iterable[str]) -> None:
        """Highlight regions in gold: striped on seas and coloured land, where a tint would be muddy.

        Stripes and outlines are light with dark edges, so that they show on any colour.
        """
        scene, origin = self.scene, QPointF(self.viewport.x, self.viewport.y)
        stripes = QLinearGradient(origin, origin + QPointF(8, 8))
        stripes.setSpread(QLinearGradient.Spread.RepeatSpread)
        light, dark = with_opacity(_TARGET_LIGHT, 0.8), with_opacity(_TARGET_DARK, 0.3)
        clear = with_opacity(dark, 0)
        stripes.setStops(
            [(0, clear), (0.06, dark), (0.14, light), (0.3, light), (0.38, dark), (0.44, clear)]
        )
        regions = [scene.map.by_id[id_] for id_ in ids]
        # A gold tint would be taken for the land of a player of that colour.
        has_gold = any(
            QColor(it.colour).hsvHue() in _GOLD_HUES for it in scene.player_styles.values()
        )
        may_tint = not (has_gold or scene.board or scene.map.style.land_colour)
        for region in regions:
            is_coloured = region.id in scene.position.owners or region.id in scene.tints
            if region.kind == "land" and may_tint and not is_coloured:
                self.shape(region.shape, mix_colours(self.theme.target, "#ffe873", 0.5), 0.5)
            else:
                self.painter.fillPath(self._path(region.shape), stripes)
        # A sea's outline is the coast of other regions, which would seem to be meant.
        land = [region.id for region in regions if region.kind == "land"]
        self.regions(land, with_opacity(_TARGET_DARK, 0.75), 0, 3.6)
        self.regions(land, "#ffd83d", 0, 1.8)

    def reshaped(self, edited: Map) -> None:
        """Outline the regions that an edit would reshape, and tint the area that changes hands."""
        before = self.scene.map.by_id
        new = np.flatnonzero(indices_by_identity(self.scene.map.shapes, edited.shapes) < 0).tolist()
        changed = [edited.regions[index] for index in new if edited.regions[index].id in before]
        for region in changed:
            self.shape(
                region.shape.symmetric_difference(before[region.id].shape), self.theme.target, 0.25
            )
        for region in changed:
            self.shape(region.shape, self.theme.accent, 0, 1.8)

    def clearest_box(self, boxes: Sequence[QRectF]) -> QRectF:
        """Return the first of these boxes on the screen that covers the least of the map's labels."""
        origin = QPointF(self.viewport.x, self.viewport.y)
        labels = self._label_boxes(reduce(QRectF.united, boxes).translated(-origin))

        def covered(box: QRectF) -> float:
            parts = map(box.translated(-origin).intersected, labels)
            return sum(it.width() * it.height() for it in parts)

        return min(boxes, key=covered)

    def anchor(self, region: str) -> Point:
        return self.scene.map.by_id[region].anchor.point

    def line(
        self, points: Sequence[Point], colour: Colour, width: float, *, dashed: bool = False
    ) -> None:
        self.painter.setPen(pen(colour, width, (3, 2.5) if dashed else ()))
        self.painter.drawPolyline(QPolygonF([self.viewport.to_screen(point) for point in points]))

    def dot(self, point: Point, colour: Colour, radius: float) -> None:
        self.painter.setPen(pen(colour, 1.6))
        self.painter.setBrush(QColor(self.theme.raised))
        self.painter.drawEllipse(self.viewport.to_screen(point), radius, radius)

    def ring(self, point: Point, colour: Colour, radius: float, width: float) -> None:
        self.painter.setPen(pen(colour, width))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawEllipse(self.viewport.to_screen(point), radius, radius)

    def handle(self, point: Point, colour: Colour, half: float) -> None:
        at = self.viewport.to_screen(point)
        self.painter.setPen(pen(colour, 1.3))
        self.painter.setBrush(QColor(self.theme.raised))
        self.painter.drawRect(QRectF(at.x() - half, at.y() - half, 2 * half, 2 * half))

    def neighbour_lines(self, origin: Point, neighbours: Sequence[str]) -> None:
        self.regions(neighbours, self.theme.success, 0.16)
        for region in neighbours:
            self.line(
                [origin, self.scene.map.nearest_repetition(self.anchor(region), origin)],
                with_opacity(self.theme.success, 0.8),
                1.4,
                dashed=True,
            )

    def arrow(self, regions: Sequence[str], colour: Colour) -> None:
        """Draw an arrow from the first region through the others, stopping short of their labels."""
        places = accumulate(
            map(self.anchor, regions),
            lambda last, next_: self.scene.map.nearest_repetition(next_, last),
        )
        points = [self.viewport.to_screen(place) for place in places]
        curve = QPainterPath(points[0])
        for start, end in pairwise(points):
            along = end - start
            curve.quadTo((start + end) / 2 + QPointF(along.y(), -along.x()) * 0.14, end)
        length = curve.length()
        if length < 12:
            return
        first, last = min(16, length * 0.2), length - min(16, length * 0.2)
        last = self.short_of_counters(curve, regions[-1], first + _SHORTEST_ARROW, last)
        samples = [
            curve.pointAtPercent(curve.percentAtLength(first + (last - 9 - first) * step / 24))
            for step in range(25)
        ]
        tip = curve.pointAtPercent(curve.percentAtLength(last))
        heading = tip - samples[-1]
        heading /= math.hypot(heading.x(), heading.y()) or 1
        across = QPointF(-heading.y(), heading.x()) * 6
        head = QPolygonF([tip, tip - heading * 12 + across, tip - heading * 12 - across])
        for ink, edge in ((self.theme.halo, 3.0), (colour, 0.1)):
            self.painter.setPen(pen(ink, 3 + edge))
            self.painter.drawPolyline(QPolygonF(samples))
            self.painter.setPen(pen(ink, edge))
            self.painter.setBrush(QColor(ink))
            self.painter.drawPolygon(head)

    def short_of_counters(
        self, curve: QPainterPath, region: str, least: float, most: float
    ) -> float:
        """How far along an arrow may end, so that its head neither hides them nor is hidden."""
        for length in np.arange(max(least, most - _LONGEST_RETREAT), most, 4).tolist():
            ahead = self.viewport.to_map(curve.pointAtPercent(curve.percentAtLength(length + 4)))
            if self._counter_at(self.scene.map.wrapped(ahead)) == region:
                return float(length)
        return most

    def callout(
        self,
        near: QPointF,
        title: str,
        lines: Sequence[str] = (),
        warnings: Sequence[str] = (),
        away_from: QPointF | None = None,
    ) -> None:
        """Draw a dark card of text beside `near`, kept on the canvas."""
        theme = self.scene.window_theme
        rows = [
            (title, font(13, bold=True), QColor(theme.paper)),
            *((line, font(12), mix_colours(theme.paper, theme.ink, 0.2)) for line in lines),
            *(
                (line, font(12, bold=True), QColor("#8f2a14" if theme.is_dark else "#ffc35c"))
                for line in warnings
            ),
        ]
        rows = [
            (part, face, ink)
            for text, face, ink in rows
            for part in textwrap.wrap(text, _LETTERS_A_CALLOUT_LINE) or [""]
        ]
        width = min(
            self.viewport.width - 8, max(text_width(text, face) for text, face, _ in rows) + 22
        )
        box = QRectF(near.x() + 22, near.y() + 20, width, 18 * len(rows) + 12)
        if (
            away_from is not None and away_from.x() > near.x()
        ) or box.right() > self.viewport.width:
            box.moveRight(near.x() - 22)
        if (
            away_from is not None and away_from.y() > near.y() + 20
        ) or box.bottom() > self.viewport.height - _ZOOM_BUTTONS:
            box.moveBottom(near.y() - 26)
        box.moveTo(max(4, box.left()), max(4, box.top()))
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(with_opacity(theme.ink, 0.96))
        self.painter.drawRoundedRect(box, 6, 6)
        for number, (text, face, ink) in enumerate(rows):
            self.painter.setFont(face)
            self.painter.setPen(ink)
            line = QRectF(box.left() + 11, box.top() + 6 + 18 * number, width - 16, 18)
            self.painter.drawText(
                line, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text
            )


@lru_cache(maxsize=32)
def _outline_without_cut(shape: Shape, seam: tuple[float, float]) -> Shape:
    """Return a shape's boundary, less the stretches where it goes on across the seam."""
    (_, top, _, bottom), outline = shape.bounds, shape.boundary
    west, east = (
        translate(outline.intersection(shapely.LineString([(x, top), (x, bottom)])), -x)
        for x in seam
    )
    cut = west.intersection(east)
    for x in seam:
        outline = outline.difference(translate(cut, x))
    return outline
