"""Links, blocked borders and the neighbour graph."""

import math

import shapely
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen
from shapely.affinity import translate

from marchland.geometry.shapes import GRID, Point
from marchland.mapping.model import Link, Map
from marchland.render.paths import pen
from marchland.render.scene import Scene
from marchland.render.theme import Theme, faded
from marchland.render.viewport import Viewport

_SHORTEST_RAIL = 24


def ends_of(map_: Map, link: Link) -> tuple[Point, Point]:
    """A strait or canal spans the narrowest place; a lane or railway runs from label to label."""
    first, second = (map_.by_id[region] for region in link.between)
    start = first.anchor.point
    end = map_.beside(second.anchor.point, start)
    if link.kind in ("strait", "canal"):
        gap = shapely.shortest_line(
            first.shape, translate(second.shape, end[0] - second.anchor.point[0])
        )
        (x1, y1), (x2, y2) = gap.coords
        # Where the two touch, the mark needs only a direction.
        nudge = 0 if gap.length else GRID / (math.dist(start, end) or 1)
        return (x1, y1), (x2 + (end[0] - start[0]) * nudge, y2 + (end[1] - start[1]) * nudge)
    return start, end


def link_pens(kind: str, theme: Theme) -> list[QPen]:
    """To be drawn one over the other."""
    return {
        "strait": [pen(theme.muted, 1.6, (1.6, 1.2))],
        "canal": [pen(theme.sea_name, 4), pen(theme.sea, 2)],
        "sea-lane": [pen(theme.sea_name, 1.8, (4, 2.5))],
        "rail": [pen(theme.ink, 3.4), pen(theme.halo, 1.8, (3, 3))],
    }[kind]


def paint_links(painter: QPainter, scene: Scene, viewport: Viewport) -> None:
    theme = scene.theme
    for link in scene.map.links:
        start, end = ends_of(scene.map, link)
        line = QLineF(viewport.to_screen(start), viewport.to_screen(end))
        if not line.length():
            continue
        # A strait is often a pixel wide, so its mark reaches into both sides; the others spare the labels.
        is_between_labels = start == scene.map.by_id[link.between[0]].anchor.point
        reach = -min(20, line.length() / 4) if is_between_labels else 4
        along = (line.p2() - line.p1()) * (reach / line.length())
        line = QLineF(line.p1() - along, line.p2() + along)
        if link.kind == "rail" and _runs_between_neighbours(scene.map, link):
            # A whole network must not drown the map: it is fine, and appears as zoom gives it room.
            if line.length() >= _SHORTEST_RAIL:
                painter.setPen(pen(faded(theme.ink, 0.45), 1.1, (5, 2)))
                painter.drawLine(line)
            continue
        for stroke in link_pens(link.kind, theme):
            painter.setPen(stroke)
            painter.drawLine(line)
        painter.setPen(pen(theme.muted, 1.2))
        painter.setBrush(QColor(theme.halo))
        for point in (line.p1(), line.p2()):
            painter.drawEllipse(point, 2.2, 2.2)


def _runs_between_neighbours(map_: Map, link: Link) -> bool:
    first, second = (map_.by_id[region].shape for region in link.between)
    return bool(first.intersects(second))


def paint_graph(painter: QPainter, scene: Scene, viewport: Viewport) -> None:
    map_, (left, top, right, bottom) = scene.map, viewport.bounds()
    seen = {
        map_.regions[i].id for i in map_.tree.query(shapely.box(left, top, right, bottom)).tolist()
    }
    lines = []
    for region in sorted(seen):
        start = map_.by_id[region].anchor.point
        for other in map_.neighbours[region]:
            if other > region or other not in seen:
                end = map_.beside(map_.by_id[other].anchor.point, start)
                lines.append(QLineF(viewport.to_screen(start), viewport.to_screen(end)))
    painter.setPen(pen(faded(scene.theme.success, 0.75), 1))
    painter.drawLines(lines)
