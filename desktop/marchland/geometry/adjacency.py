"""Which shapes of a coverage share a border, found by sorting their segments."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.geometry.shapes import GRID, Shape, ShapeArray, as_array

OUTSIDE = -1


class Segments(NamedTuple):
    """Every segment of a coverage once, with the shapes on its sides.

    `ends` has the shape (n, 2, 2). `other` is `OUTSIDE` where no second shape has the segment.
    """

    ends: NDArray[np.float64]
    owner: NDArray[np.intp]
    other: NDArray[np.intp]


def segments_of(shapes: ShapeArray) -> Segments:
    parts, shape_of_part = shapely.get_parts(shapes, return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    points, ring_of_point = shapely.get_coordinates(rings, return_index=True)
    cells = np.rint(points / GRID).astype(np.int64)
    keys = (cells[:, 0] << 32) + cells[:, 1]

    starts = np.flatnonzero((ring_of_point[:-1] == ring_of_point[1:]) & (keys[:-1] != keys[1:]))
    low, high = (
        np.minimum(keys[starts], keys[starts + 1]),
        np.maximum(keys[starts], keys[starts + 1]),
    )
    order = np.lexsort((high, low))
    twins = np.flatnonzero((np.diff(low[order]) == 0) & (np.diff(high[order]) == 0))

    owner = shape_of_part[part_of_ring[ring_of_point[starts]]]
    other = np.full(len(starts), OUTSIDE, dtype=np.intp)
    other[order[twins]] = owner[order[twins + 1]]
    kept = np.ones(len(starts), dtype=bool)
    kept[order[twins + 1]] = False
    ends = np.stack([points[starts[kept]], points[starts[kept] + 1]], axis=1)
    return Segments(ends, owner[kept], other[kept])


def bordering_pairs(
    shapes: Sequence[Shape], seam: tuple[float, float] | None = None
) -> set[tuple[int, int]]:
    """Index pairs, lower first, that share a border of positive length, also across `seam`."""
    segments = segments_of(as_array(shapes))
    shared = segments.other != OUTSIDE
    codes = np.unique(segments.owner[shared] * len(shapes) + segments.other[shared])
    pairs = {divmod(code, len(shapes)) for code in codes.tolist()}
    if seam:
        pairs |= _pairs_across(segments, *seam)
    return {(min(a, b), max(a, b)) for a, b in pairs if a != b}


def _pairs_across(segments: Segments, left: float, right: float) -> set[tuple[int, int]]:
    def spans_at(x: float) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
        upright = (np.abs(segments.ends[:, :, 0] - x) < GRID / 2).all(axis=1)
        return np.sort(segments.ends[upright, :, 1], axis=1), segments.owner[upright]

    (west, west_owner), (east, east_owner) = spans_at(left), spans_at(right)
    overlap = np.minimum.outer(west[:, 1], east[:, 1]) - np.maximum.outer(west[:, 0], east[:, 0])
    in_west, in_east = np.nonzero(overlap > GRID / 2)
    return set(zip(west_owner[in_west].tolist(), east_owner[in_east].tolist(), strict=True))
