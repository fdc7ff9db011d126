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
    radii = shapely.maximum_inscribed_circle(parts, np.sqrt(shapely.area(parts)) / 100)
    centres = np.asarray(shapely.centroid(parts))
    rooms, most = shapely.distance(shapely.boundary(parts), centres), shapely.length(radii)
    # In a long rectangle every point of the midline is equally clear; the centre looks right.
    is_central = (rooms >= most * _CLEARANCE_KEPT) & shapely.contains(parts, centres)
    points = np.where(
        is_central[:, None], shapely.get_coordinates(centres), shapely.get_coordinates(radii)[::2]
    )
    return [
        Anchor((x, y), room)
        for (x, y), room in zip(
            points.tolist(), np.where(is_central, rooms, most).tolist(), strict=True
        )
    ]
