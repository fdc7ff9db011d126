"""Where a label fits best inside a shape."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.shapes import Point, Shape, polygons_of

# Of the points that keep this share of the greatest clearance, the most central is taken.
_CLEARANCE_KEPT = 0.8


class Anchor(NamedTuple):
    """A point inside a shape, and its distance to the nearest border."""

    point: Point
    room: float


def anchor_of(shape: Shape) -> Anchor:
    parts = polygons_of(shape)
    part = parts[int(np.argmax(shapely.area(parts)))] if len(parts) > 1 else parts[0]
    radius = shapely.maximum_inscribed_circle(part, math.sqrt(part.area) / 100)
    # In a long rectangle every point of the midline is equally clear; the centre looks right.
    centre = part.centroid
    clearest, _, (x, y) = shapely.get_coordinates([radius, centre]).tolist()
    room, most = part.boundary.distance(centre), radius.length
    if room >= most * _CLEARANCE_KEPT and part.contains(centre):
        return Anchor((x, y), room)
    return Anchor((clearest[0], clearest[1]), most)
