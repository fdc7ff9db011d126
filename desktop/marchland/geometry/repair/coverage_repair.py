"""Checks shapes for overlaps and hairline gaps, and repairs those that nearly form a coverage."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.repair.coverage_check import close_pairs, is_clearly_coverage
from marchland.geometry.shapes import Point, Shape, ShapeArray, as_array, is_on_grid
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.faces import coverage_union, faces_by_owner, faces_of
from marchland.geometry.topology.half_edges import OUTSIDE

# Gaps and overlaps thinner than 0.02 are closed. The margin keeps 0.02 itself, in floats, open.
HAIRLINE = 0.02 - 1e-6
_ROUNDS = 5


def is_coverage(shapes: ShapeArray) -> bool:
    """Return whether the shapes are valid, on the grid, free of overlaps and matched along borders."""
    if not is_on_grid(shapes) or not shapely.is_valid(shapes).all():
        return False
    if is_clearly_coverage(shapes, HAIRLINE):
        return True
    # GEOS also flags sound edges that end where a neighbour's hole touches its shell.
    suspects = as_array(shapely.coverage_invalid_edges(shapes))
    tree = shapely.STRtree(shapes)
    return not any(
        other != index and segment.relate(shapes[other])[:2] != "FF"
        for index in np.flatnonzero(~shapely.is_empty(suspects)).tolist()
        for line in shapely.get_parts(suspects[index])
        for segment in map(shapely.LineString, pairwise(line.coords))
        for other in tree.query(segment).tolist()
    )


def is_clean_coverage(shapes: ShapeArray) -> bool:
    """Return whether valid shapes are a coverage with no hairline gap."""
    return is_on_grid(shapes) and (
        is_clearly_coverage(shapes, HAIRLINE)
        or (is_coverage(shapes) and not has_hairline_gap(shapes))
    )


class NearMiss(NamedTuple):
    """A vertex that just misses an open segment of the shape `owner`."""

    vertex: Point
    segment: tuple[Point, Point]
    owner: int


def has_hairline_gap(shapes: ShapeArray) -> bool:
    """Return whether a vertex of one shape of a coverage just misses the open border of another."""
    return bool(near_misses(shapes))


def near_misses(shapes: ShapeArray) -> list[NearMiss]:
    segments = segments_of(shapes)
    is_open = segments.other == OUTSIDE
    ends, owner = segments.ends[is_open], segments.owner[is_open]
    near = np.unique(close_pairs(ends, owner, HAIRLINE))
    if not len(near):
        return []
    ends, owner = ends[near], owner[near]
    points, lines = shapely.points(ends[:, 0]), shapely.linestrings(ends)
    point, line = shapely.STRtree(lines).query(points, predicate="dwithin", distance=HAIRLINE)
    is_an_end = (ends[line] == ends[point, :1]).all(axis=2).any(axis=1)
    missing = (owner[point] != owner[line]) & ~is_an_end
    if not missing.any():
        return []
    point, line = point[missing], line[missing]
    # What lies between the two may be a thin shape, or one of their own borders, and not a gap.
    between = shapely.centroid(shapely.shortest_line(np.take(points, point), np.take(lines, line)))
    covered = shapely.STRtree(shapes).query(between, predicate="dwithin", distance=1e-6)[0]
    point, line = np.delete(point, covered), np.delete(line, covered)
    return [
        NearMiss(tuple(vertex), (tuple(start), tuple(end)), index)
        for vertex, (start, end), index in zip(
            ends[point, 0].tolist(), ends[line].tolist(), owner[line].tolist(), strict=True
        )
    ]


def overlaps_in(shapes: Sequence[Shape]) -> list[tuple[int, int, Point]]:
    """Return the pairs of valid shapes that overlap by more than a hairline, and a point where they do."""
    array = as_array(shapes)
    found = []
    for first, second in shapely.STRtree(array).query(array, predicate="intersects").T.tolist():
        if first < second:
            core = array[first].intersection(array[second]).buffer(-(HAIRLINE + 1e-7) / 2)
            if not core.is_empty:
                point = core.point_on_surface()
                found.append((first, second, (point.x, point.y)))
    return sorted(found)


def repair_coverage(shapes: Sequence[Shape]) -> list[Shape]:
    """Return a coverage made from valid shapes that overlap by hairlines at most.

    Shapes that need no change are returned themselves. One thinner than a hairline comes back empty.
    """
    array = as_array(shapes)
    was_coverage = is_coverage(array)
    if was_coverage and not has_hairline_gap(array):
        return list(shapes)
    for _ in range(_ROUNDS):
        array = _snap_round(
            shapely.coverage_clean(array, snapping_distance=HAIRLINE, gap_width=HAIRLINE)
        )
        if not has_hairline_gap(array):
            break
    else:
        # Left alone, a gap that cannot be closed at least reads the same every time.
        if was_coverage:
            return list(shapes)
    return [old if old == new else new for old, new in zip(shapes, array, strict=True)]


def _snap_round(shapes: ShapeArray) -> ShapeArray:
    owned = faces_by_owner(faces_of(shapes, range(len(shapes))))
    return as_array(coverage_union(owned[index]) for index in range(len(shapes)))
