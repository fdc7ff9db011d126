"""Draws a click onto a border that it nearly hits."""

import numpy as np
import shapely

from marchland.geometry.shapes import Point
from marchland.mapping.model import Map
from marchland.ui.canvas.tool import Pointer

SNAP_PIXELS = 8


def snapped(map_: Map, pointer: Pointer) -> Point:
    """The nearest corner in reach, else the nearest point of a border, else the pointer's own place."""
    at, reach = shapely.Point(pointer.point), SNAP_PIXELS * pointer.pixel
    near = map_.tree.query(at, predicate="dwithin", distance=reach).tolist()
    if not near or pointer.control:
        return pointer.point
    borders = shapely.GeometryCollection([map_.shapes[index].boundary for index in near])
    corners = shapely.get_coordinates(borders)
    distances = np.hypot(*(corners - pointer.point).T)
    if distances.min() <= reach:
        x, y = corners[distances.argmin()].tolist()
        return x, y
    way = shapely.shortest_line(borders, at)
    x, y = way.coords[0] if way.length <= reach else pointer.point
    return x, y
