"""Paints links between regions, and the neighbour graph."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen
from shapely.affinity import translate

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import GRID, Bounds, Point, Shape, polygons_of
from marchland.mapping.model import Link, Map, precompute_anchors
from marchland.render.qt_paths import pen
from marchland.render.styles.theme import Theme, with_opacity
from marchland.render.viewport import Viewport

_SHORTEST_RAIL = 24
# A railway is straight if this share of so many points along it lies in its two regions.
_LEAST_INSIDE, _RAIL_SAMPLES = 0.8, 10
# A sea lane passes by the islands that are less than this share of their region's largest.
_ISLET = 0.1
# In pixels: how much further a strait reaches that an event has changed, so that it is noticed.
_CHANGED_REACH = 9


def link_ends(map_: Map, link: Link) -> tuple[Point, Point]:
    """Return where a link is drawn from and to.

    A strait or canal spans the narrowest place, and so does a sea lane between two shores. Any other
    lane, or a railway, runs from label to label.
    """
    first, second = (map_.by_id[region] for region in link.between)
    start = first.anchor.point
    end = map_.nearest_repetition(second.anchor.point, start)
    is_ferry = link.kind == "sea-lane" and first.kind == second.kind == "land"
    if link.kind in ("strait", "canal") or (is_ferry and not first.shape.intersects(second.shape)):
        one, other = (_without_islets(it.shape) if is_ferry else it.shape for it in (first, second))
        gap = shapely.shortest_line(one, translate(other, end[0] - second.anchor.point[0]))
        (x1, y1), (x2, y2) = gap.coords
        # Where the two touch, the mark needs only a direction.
        nudge = 0 if gap.length else GRID / (math.dist(start, end) or 1)
        return (x1, y1), (x2 + (end[0] - start[0]) * nudge, y2 + (end[1] - start[1]) * nudge)
    return start, end


def _without_islets(shape: Shape) -> Shape:
    parts = polygons_of(shape)
    least = _ISLET * max(part.area for part in parts)
    return shapely.MultiPolygon([part for part in parts if part.area >= least])


def link_pens(kind: str, theme: Theme) -> list[QPen]:
    """Return the pens of a kind of link, to be drawn one over the other."""
    return {
        "strait": [pen(theme.muted, 1.6, (1.6, 1.2))],
        "canal": [pen(theme.sea_name, 4), pen(theme.sea, 2)],
        "sea-lane": [pen(theme.sea_name, 1.8, (4, 2.5))],
        "rail": [pen(theme.ink, 1.3), pen(theme.ink, 6, (0.2, 1))],
        "fine-rail": [
            pen(with_opacity(theme.ink, 0.5), 0.9),
            pen(with_opacity(theme.ink, 0.5), 4.5, (0.2, 1.4)),
        ],
        "opened": [pen(theme.halo, 4.6), pen(theme.success, 2.6, (2, 1.6))],
        "closed": [pen(theme.halo, 4.6), pen(theme.danger, 3.4, (0.5, 0.6))],
    }[kind]


class LinkLine(NamedTuple):
    """A link as it is drawn. `is_fine` marks a railway between regions that touch.

    One with a `bend` turns there, at their border, since a straight line would leave them.
    """

    kind: str
    start: Point
    end: Point
    is_between_labels: bool
    is_fine: bool
    bend: Point | None = None

    @property
    def bounds(self) -> Bounds:
        xs, ys = zip(self.start, self.bend or self.start, self.end, strict=True)
        return min(xs), min(ys), max(xs), max(ys)


def link_line(map_: Map, link: Link, look: str) -> LinkLine:
    """Return the line of a link. `look` is its kind, or what an event has done to it."""
    start, end = link_ends(map_, link)
    first, second = (map_.by_id[region] for region in link.between)
    is_fine = look == "rail" and first.shape.intersects(second.shape)
    may_bend = is_fine and end == second.anchor.point
    bend = _bend_at_border(first.shape, second.shape, start, end) if may_bend else None
    return LinkLine(look, start, end, start == first.anchor.point, bool(is_fine), bend)


def _bend_at_border(one: Shape, other: Shape, start: Point, end: Point) -> Point | None:
    """Return the point of two shapes' border nearest to a line that runs far outside both."""
    points = np.linspace(start, end, _RAIL_SAMPLES)
    is_inside = shapely.intersects_xy(one, points) | shapely.intersects_xy(other, points)
    if is_inside.mean() >= _LEAST_INSIDE:
        return None
    gap = shapely.shortest_line(one.intersection(other), shapely.LineString([start, end]))
    x, y = gap.coords[0]
    return x, y


def paint_links(
    painter: QPainter, link_lines: Iterable[LinkLine], theme: Theme, viewport: Viewport
) -> None:
    for kind, start, end, is_between_labels, is_fine, bend in link_lines:
        line = QLineF(viewport.to_screen(start), viewport.to_screen(end))
        if not line.length():
            continue
        # A strait is often a pixel wide, so its mark reaches into both sides; the others spare the labels.
        reach = -min(20, line.length() / 4) if is_between_labels else 4
        reach += _CHANGED_REACH * (kind in ("opened", "closed") and not is_between_labels)
        along = (line.p2() - line.p1()) * (reach / line.length())
        line = QLineF(line.p1() - along, line.p2() + along)
        if is_fine:
            # A whole network must not drown the map: it is fine, and appears as zoom gives it room.
            if line.length() >= _SHORTEST_RAIL:
                corner = [viewport.to_screen(bend)] if bend else []
                for stroke in link_pens("fine-rail", theme):
                    painter.setPen(stroke)
                    painter.drawPolyline([line.p1(), *corner, line.p2()])
            continue
        for stroke in link_pens(kind, theme):
            painter.setPen(stroke)
            painter.drawLine(line)
        painter.setPen(pen(theme.muted, 1.2))
        painter.setBrush(QColor(theme.halo))
        for point in (line.p1(), line.p2()):
            painter.drawEllipse(point, 2.2, 2.2)


def graph_lines(map_: Map) -> Floats:
    """Return a row of x1, y1, x2, y2 from label to label for each pair of neighbours."""
    precompute_anchors(map_.regions)
    anchors = np.array([region.anchor.point for region in map_.regions]).reshape(-1, 2)
    first, second = map_.neighbour_pairs
    lines = np.hstack([anchors[first[first < second]], anchors[second[first < second]]])
    if map_.wrap:
        turn = map_.wrap.right - map_.wrap.left
        lines[:, 2] += np.round((lines[:, 0] - lines[:, 2]) / turn) * turn
    return lines


def paint_graph(painter: QPainter, lines: Floats, theme: Theme, viewport: Viewport) -> None:
    lines = lines * viewport.scale + (viewport.x, viewport.y) * 2
    painter.setPen(pen(with_opacity(theme.success, 0.75), 1))
    painter.drawLines([QLineF(*line) for line in lines.tolist()])
