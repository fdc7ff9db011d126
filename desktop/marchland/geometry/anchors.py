"""Where a label fits best inside a shape."""

import math
from typing import NamedTuple

import shapely

from marchland.geometry.shapes import Point, Shape, polygons_of

# Of the points that keep this share of the greatest clearance, the most central is taken.
_CLEARANCE_KEPT = 0.8


class Anchor(NamedTuple):
    """A point inside a shape, and its distance to the nearest border."""

    point: Point
    room: float


def anchor_of(shape: Shape) -> Anchor:
    part = max(polygons_of(shape), key=lambda polygon: polygon.area)
    radius = shapely.maximum_inscribed_circle(part, math.sqrt(part.area) / 100)
    x, y = radius.coords[0]
    # In a long rectangle every point of the midline is equally clear; the centre looks right.
    centre = part.centroid
    room = part.boundary.distance(centre)
    if room >= radius.length * _CLEARANCE_KEPT and part.contains(centre):
        return Anchor((centre.x, centre.y), room)
    return Anchor((x, y), radius.length)
