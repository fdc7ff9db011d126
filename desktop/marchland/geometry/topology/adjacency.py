"""Which shapes of a coverage share a border."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marchland.geometry.shapes import GRID, Seam, Shape, ShapeArray, as_array
from marchland.geometry.topology.half_edges import OUTSIDE, half_edges_of


class Segments(NamedTuple):
    """Every segment of a coverage once, with the shapes on its sides.

    `ends` has the shape (n, 2, 2). `other` is `OUTSIDE` where no second shape has the segment.
    """

    ends: NDArray[np.float64]
    owner: NDArray[np.intp]
    other: NDArray[np.intp]


def segments_of(shapes: ShapeArray) -> Segments:
    edges = half_edges_of(shapes)
    kept = np.flatnonzero(edges.is_first)
    return Segments(edges.ends(kept), edges.owner[kept], edges.other[kept])


def bordering_pairs(shapes: Sequence[Shape], seam: Seam = None) -> set[tuple[int, int]]:
    """Return the index pairs, lower first, that share a border of some length, also across `seam`."""
    return set(border_lengths(shapes, seam))


def border_lengths(shapes: Sequence[Shape], seam: Seam = None) -> dict[tuple[int, int], float]:
    """Return how long the border of each of the `bordering_pairs` is."""
    segments = segments_of(as_array(shapes))
    shared = segments.other != OUTSIDE
    codes, pair = np.unique(
        segments.owner[shared] * len(shapes) + segments.other[shared], return_inverse=True
    )
    ends = segments.ends[shared]
    sums = np.bincount(pair, np.hypot(*(ends[:, 0] - ends[:, 1]).T))
    found = [
        (divmod(code, len(shapes)), length)
        for code, length in zip(codes.tolist(), sums.tolist(), strict=True)
    ]
    if seam:
        found += lengths_across_seam(segments, *seam).items()
    lengths: defaultdict[tuple[int, int], float] = defaultdict(float)
    for (a, b), length in found:
        if a != b:
            lengths[min(a, b), max(a, b)] += length
    return dict(lengths)


def lengths_across_seam(
    segments: Segments, left: float, right: float
) -> dict[tuple[int, int], float]:
    """Return the length of border between each shape on the left edge and each on the right edge."""

    def spans_at(x: float) -> tuple[NDArray[np.float64], list[int]]:
        upright = (np.abs(segments.ends[:, :, 0] - x) < GRID / 2).all(axis=1)
        return np.sort(segments.ends[upright, :, 1], axis=1), segments.owner[upright].tolist()

    (west, west_owner), (east, east_owner) = spans_at(left), spans_at(right)
    overlap = np.minimum.outer(west[:, 1], east[:, 1]) - np.maximum.outer(west[:, 0], east[:, 0])
    lengths: defaultdict[tuple[int, int], float] = defaultdict(float)
    for in_west, in_east in np.argwhere(overlap > GRID / 2).tolist():
        lengths[west_owner[in_west], east_owner[in_east]] += float(overlap[in_west, in_east])
    return dict(lengths)
