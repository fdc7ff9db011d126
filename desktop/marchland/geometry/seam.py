"""Geometry on maps that wrap east to west. With no seam, every function here treats the map as flat."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.affinity import translate

from marchland.geometry.shapes import (
    GRID,
    Point,
    Seam,
    Shape,
    as_array,
    canonical,
    polygons_of,
    to_grid,
)
from marchland.geometry.topology.adjacency import lengths_across_seam, segments_of
from marchland.geometry.topology.faces import coverage_union
from marchland.problems import EditError

_MOST_TURNS = 4


def wrap_point(point: Point, seam: Seam) -> Point:
    """Return the same place between the left and right edges."""
    x, y = point
    if seam and not seam[0] <= x <= seam[1]:
        x = seam[0] + (x - seam[0]) % (seam[1] - seam[0])
    return x, y


def nearest_copy(point: Point, to: Point, seam: Seam) -> Point:
    if not seam:
        return point
    width = seam[1] - seam[0]
    return point[0] + round((to[0] - point[0]) / width) * width, point[1]


def seam_twin(point: Point, seam: Seam) -> Point | None:
    """Return the same place on the other edge, for a point on the seam."""
    if not seam or point[0] not in seam:
        return None
    return to_grid((sum(seam) - point[0], point[1]))


def wrapped_copies(shape: Shape, seam: Seam) -> list[Shape]:
    """Return `shape` moved by each whole number of widths that brings some of it between the edges."""
    if not seam or shape.is_empty:
        return [shape]
    west, _, east, _ = shape.bounds
    width = seam[1] - seam[0]
    if east - west > _MOST_TURNS * width:
        raise EditError("That goes round the map too many times.")
    turns = range(math.ceil((seam[0] - east) / width), math.floor((seam[1] - west) / width) + 1)
    return [translate(shape, turn * width) if turn else shape for turn in turns]


def wrap_area(area: Shape, seam: Seam) -> Shape:
    """Return an area with what lies beyond one edge brought in at the other. It may be off the grid."""
    if not seam or area.is_empty:
        return area
    west, top, east, bottom = area.bounds
    if seam[0] <= west and east <= seam[1]:
        return area
    band = shapely.box(seam[0], top - 1, seam[1], bottom + 1)
    parts = [
        part for copy in wrapped_copies(area, seam) for part in polygons_of(copy.intersection(band))
    ]
    return canonical(shapely.union_all(parts))


def wrap_line(line: Shape, seam: Seam) -> Shape:
    """Return a line and its copies. They are not clipped: what lies beyond the edges divides nothing."""
    return (
        shapely.MultiLineString([copy.coords for copy in wrapped_copies(line, seam)])
        if seam
        else line
    )


def wrapped_distance(first: Shape, second: Shape, seam: Seam) -> float:
    """Return the shortest way between two shapes, which may be across the seam."""
    shifts = (seam[0] - seam[1], seam[1] - seam[0]) if seam else ()
    return float(shapely.distance(first, [second, *(translate(second, x) for x in shifts)]).min())


def groups_across_seam(polygons: Sequence[Shape], seam: Seam) -> list[list[int]]:
    """Return the indices of `polygons`, grouped where they continue each other across the seam."""
    groups = [[index] for index in range(len(polygons))]
    if not seam or len(polygons) < 2:
        return groups
    for (west, east), length in lengths_across_seam(segments_of(as_array(polygons)), *seam).items():
        # One line may be rounded to different heights at the two edges.
        if length > 1.5 * GRID and groups[west] is not groups[east]:
            both = sorted(groups[west] + groups[east])
            for index in both:
                groups[index] = both
    return [group for index, group in enumerate(groups) if group[0] == index]


def connected_parts(shape: Shape, seam: Seam) -> list[Shape]:
    """Return the connected parts of `shape`. One that crosses the seam is several polygons."""
    parts = polygons_of(shape)
    return [
        coverage_union(parts[index] for index in group) for group in groups_across_seam(parts, seam)
    ]


def widest_gap_x(shapes: Sequence[Shape], seam: Seam) -> float | None:
    """Return an x in the widest empty band between shapes that lie around the seam, or else None."""
    if not seam or not shapes:
        return None
    bounds = shapely.bounds(shapely.get_parts(as_array(shapes)))
    bounds = bounds[np.argsort(bounds[:, 0])]
    spans = zip(bounds[:, 0].tolist(), np.maximum.accumulate(bounds[:, 2]).tolist(), strict=True)
    clear = [(west - east, (west + east) / 2) for (_, east), (west, _) in pairwise(spans)]
    width, middle = max(clear, default=(0.0, 0.0))
    around = bounds[0, 0] - seam[0] + seam[1] - bounds[:, 2].max()
    return middle if width > around + GRID / 2 else None


def unwrap_shape(shape: Shape, gap_x: float, west_shift: float, east_shift: float) -> Shape:
    """Return `shape` with its parts on each side of `gap_x` shifted, and joined where they then meet."""

    def shifted(points: np.ndarray) -> np.ndarray:
        points[:, 0] += np.where(points[:, 0] < gap_x, west_shift, east_shift)
        return np.round(points, 2)

    parts = shapely.transform(as_array(polygons_of(shape)), shifted)
    return canonical(shapely.union_all(parts))
