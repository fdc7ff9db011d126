"""Where a label fits best inside a shape."""

from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array, polygons_of

# Of the points that keep this share of the greatest clearance, the most central is taken.
_CLEARANCE_KEPT = 0.8


class Anchor(NamedTuple):
    """A point inside a shape, and its distance to the nearest border."""

    point: Point
    room: float


def anchor_of(shape: Shape) -> Anchor:
    return anchors_of(as_array([shape]))[0]


def anchors_of(shapes: ShapeArray) -> list[Anchor]:
    """Return the label anchor of each shape: the most spacious point of its largest polygon."""
    parts = shapes.copy()
    for index in np.flatnonzero(
        shapely.get_type_id(shapes) != shapely.GeometryType.POLYGON
    ).tolist():
        polygons = polygons_of(shapes[index])
        parts[index] = polygons[int(np.argmax(shapely.area(polygons)))]
    points = shapely.get_coordinates(centres := np.asarray(shapely.centroid(parts)))
    rooms = shapely.distance(shapely.boundary(parts), centres) * shapely.contains(parts, centres)
    areas = shapely.area(parts)
    # No circle inside is larger than one of the same area, which spares round shapes the search.
    open_ = np.flatnonzero(rooms < np.sqrt(areas / np.pi) * _CLEARANCE_KEPT)
    radii = shapely.maximum_inscribed_circle(parts[open_], np.sqrt(areas[open_]) / 100)
    most = shapely.length(radii)
    # In a long rectangle every point of the midline is equally clear; the centre looks right.
    is_off = rooms[open_] < most * _CLEARANCE_KEPT
    points[open_[is_off]] = shapely.get_coordinates(radii)[::2][is_off]
    rooms[open_[is_off]] = most[is_off]
    return [
        Anchor((x, y), room) for (x, y), room in zip(points.tolist(), rooms.tolist(), strict=True)
    ]
