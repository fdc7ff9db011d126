"""Snaps the pointer to a nearby corner, border, real border or grid point."""

import math
from collections.abc import Collection
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
import shapely
from PySide6.QtCore import QLineF, QObject, Signal

from marchland.geometry.shapes import GRID, Point
from marchland.geometry.topology.line_network import keep_to_borders, way_along
from marchland.mapping.model import Map
from marchland.render.qt_paths import pen
from marchland.render.scene import RealBorders
from marchland.render.styles.theme import with_opacity
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.editor.real_geography import RealGeography

SNAP_PIXELS = 8
# Grid lines closer than this many pixels are thinned out.
_DENSEST_GRID = 7


class Snap(NamedTuple):
    """A snapped point, and what it snapped to."""

    point: Point
    to: Literal["", "corner", "border", "real", "grid"] = ""


def border_near(map_: Map, pointer: Pointer, ignoring: Collection[str] = ()) -> Snap:
    """The nearest corner in reach, else the nearest point of a border, else the pointer's own place."""
    at, reach = shapely.Point(pointer.point), SNAP_PIXELS * pointer.pixel
    near = (
        map_.regions[i] for i in map_.tree.query(at, predicate="dwithin", distance=reach).tolist()
    )
    borders = shapely.GeometryCollection([r.shape.boundary for r in near if r.id not in ignoring])
    if borders.is_empty:
        return Snap(pointer.point)
    corners = shapely.get_coordinates(borders)
    distances = np.hypot(*(corners - pointer.point).T)
    if distances.min() <= reach:
        x, y = corners[distances.argmin()].tolist()
        return Snap((x, y), "corner")
    way = shapely.shortest_line(borders, at)
    x, y = way.coords[0]
    return Snap((x, y), "border") if way.length <= reach else Snap(pointer.point)


class Snapper(QObject):
    """Snaps to corners, borders and real borders, and failing those to the grid.

    Holding Ctrl turns it off.
    """

    changed = Signal()

    def __init__(self, geography: RealGeography) -> None:
        super().__init__()
        self._geography = geography
        self.has_real_borders = True
        self.has_grid = False
        self.step = 20.0

    def set_grid(self, has_grid: bool, step: float) -> None:
        self.has_grid, self.step = has_grid, step
        self.changed.emit()

    def set_real_borders(self, has_real_borders: bool) -> None:
        self.has_real_borders = has_real_borders
        self.changed.emit()

    @property
    def _borders(self) -> RealBorders | None:
        return self._geography.borders if self.has_real_borders else None

    def snap(self, map_: Map, pointer: Pointer, ignoring: Collection[str] = ()) -> Snap:
        if pointer.control:
            return Snap(pointer.point)
        snap = border_near(map_, pointer, ignoring)
        snap = self._real_snap(map_, pointer, snap) or snap
        if snap.to or not self.has_grid:
            return snap
        x, y = (round(value / self.step) * self.step for value in pointer.point)
        return Snap((x, y), "grid")

    def _real_snap(self, map_: Map, pointer: Pointer, rival: Snap) -> Snap | None:
        """Return the nearest real border or river, unless the map's own is nearer or is that very one."""
        if not (borders := self._borders) or not (real := self._geography.provinces):
            return None
        reach = math.dist(rival.point, pointer.point) if rival.to else SNAP_PIXELS * pointer.pixel
        found = [it.nearest_point(pointer.point, max(reach, GRID)) for it in borders]
        if not (near := sorted(filter(None, found), key=partial(math.dist, pointer.point))):
            return None
        there = pointer._replace(point=near[0], pixel=real.cells.tolerance / SNAP_PIXELS)
        return None if rival.to and border_near(map_, there).to else Snap(near[0], "real")

    def way_between(self, map_: Map, start: Point, end: Snap, pixel: float) -> list[Point]:
        """Return the points between two snapped ones, along the real border or river that they are on."""
        borders, real = self._borders, self._geography.provinces
        if not borders or not real or end.to in ("", "grid"):
            return []
        first, reach = map_.wrapped(start), SNAP_PIXELS * pixel
        last = map_.nearest_repetition(end.point, first)
        way = way_along(borders, first, last, reach)
        way = keep_to_borders(way, map_.tree, real.cells.tolerance)
        return [(x + start[0] - first[0], y) for x, y in way]

    def paint_grid(self, overlay: Overlay) -> None:
        if not self.has_grid:
            return
        viewport, step = overlay.viewport, self.step
        while step * viewport.scale < _DENSEST_GRID:
            step *= 5
        spacing, width, height = step * viewport.scale, viewport.width, viewport.height
        lines = [QLineF(x, 0, x, height) for x in np.arange(viewport.x % spacing, width, spacing)]
        lines += [QLineF(0, y, width, y) for y in np.arange(viewport.y % spacing, height, spacing)]
        overlay.painter.setPen(pen(with_opacity(overlay.theme.ink, 0.1), 1))
        overlay.painter.drawLines(lines)


def paint_snap_marker(overlay: Overlay, snap: Snap | None) -> None:
    """Mark a snap: a square on a corner, a ring on a border and a small ring on the grid."""
    if snap and snap.to == "corner":
        overlay.handle(snap.point, overlay.theme.accent, 5)
    elif snap and snap.to:
        overlay.dot(snap.point, overlay.theme.accent, 3 if snap.to == "grid" else 5)
