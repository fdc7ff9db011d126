"""Snap-rounds borders together, and finds which shape owns each face that they enclose.

Edits go through here because subtracting or splitting shape by shape leaves borders that no longer
match within a few edits.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.shapes import GRID, Shape, ShapeArray, as_array, boxes_near, canonical
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.half_edges import OUTSIDE


class Face(NamedTuple):
    """An enclosed area, a point well inside it, and the index of the shape that covered it."""

    polygon: Shape
    inside: Shape
    owner: int | None


def faces_of(shapes: ShapeArray, indices: Sequence[int], line: Shape | None = None) -> list[Face]:
    """Return the faces between the borders of `shapes[indices]` and `line`."""
    chosen = shapes[list(indices)]
    lines = [*shapely.boundary(chosen), *([] if line is None else [line])]
    polygons = enclosed_polygons(shapely.get_parts(lines))
    points = points_inside(polygons)
    covering, covered = shapely.STRtree(points).query(chosen, predicate="intersects")
    owners = dict(zip(covered.tolist(), covering.tolist(), strict=True))
    return [
        Face(polygon, point, indices[owners[number]] if number in owners else None)
        for number, (polygon, point) in enumerate(zip(polygons, points, strict=True))
    ]


def enclosed_polygons(lines: ShapeArray) -> ShapeArray:
    """Snap-round the lines to the grid, and return the polygons that they enclose."""
    # A union with a grid size snap-rounds, but only if it has two operands.
    noded = shapely.union(shapely.multilinestrings(lines), shapely.LineString(), grid_size=GRID)
    return np.asarray(shapely.get_parts(shapely.polygonize(shapely.get_parts(noded))))


def points_inside(polygons: ShapeArray) -> ShapeArray:
    points = as_array(shapely.point_on_surface(polygons))
    # Rounding moves borders by less than the grid, so a point this near one may change sides.
    unsafe = np.asarray(shapely.dwithin(points, shapely.boundary(polygons), 2 * GRID))
    points[unsafe] = shapely.get_point(shapely.maximum_inscribed_circle(polygons[unsafe]), 0)
    return points


def coverage_union(pieces: Iterable[Shape]) -> Shape:
    """Return the union of pieces of one coverage, with every vertex of its outline kept."""
    array = as_array(pieces)
    if not len(array):
        return shapely.Polygon()
    return canonical(array[0] if len(array) == 1 else shapely.coverage_union_all(array))


def faces_by_owner(faces: Iterable[Face]) -> defaultdict[int | None, list[Shape]]:
    owned: defaultdict[int | None, list[Shape]] = defaultdict(list)
    for face in faces:
        owned[face.owner].append(face.polygon)
    return owned


def faces_around(shapes: ShapeArray, line: Shape, area: Shape) -> tuple[list[int], list[Face]]:
    """Return the indices and faces of the shapes near `area`, and of all that rounding them disturbs."""
    indices = _within_rounding(shapes, as_array([area]))
    while True:
        ordered = sorted(indices)
        faces = faces_of(shapes, ordered, line)
        owned = faces_by_owner(faces)
        # Rounding can bend a border far from the line, and the shape across it must bend too.
        rounded = as_array(coverage_union(owned[index]) for index in ordered)
        near = _within_rounding(shapes, _lost_segments(shapes[ordered], rounded))
        if indices >= near:
            return ordered, faces
        indices |= near


def _within_rounding(shapes: ShapeArray, places: ShapeArray) -> set[int]:
    """Return the indices of the shapes that are near enough to any place for rounding to join them."""
    if not len(places):
        return set()
    (left, top, right, bottom), reach = shapely.total_bounds(places), 2 * GRID
    near = boxes_near(shapes, as_array([shapely.box(left, top, right, bottom)]), reach)
    found = shapely.STRtree(shapes[near]).query(places, "dwithin", distance=reach)[1]
    return set(near[found].tolist())


def _lost_segments(before: ShapeArray, after: ShapeArray) -> ShapeArray:
    """Return the segments of each shape `before` that the same shape `after` does not have."""
    lost = [np.empty((0, 2, 2))]
    for old, new in zip(before, after, strict=True):
        if old != new:
            segments = segments_of(as_array([old, new]))
            lost.append(segments.ends[(segments.owner == 0) & (segments.other == OUTSIDE)])
    return np.asarray(shapely.linestrings(np.concatenate(lost)))
