"""Arithmetic on many line segments at once."""

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.shapes import GRID

# Wider than the gaps that reading closes.
CLEARANCE = 2.5 * GRID
_RASTER = 128


def douglas_peucker(points: Floats, kept: Flags, optional: Flags, tolerance: Floats) -> Flags:
    """Flag the points that Douglas–Peucker keeps, starting from `kept` and adding only `optional` ones."""
    kept = kept.copy()
    open_ = np.flatnonzero(optional)
    while len(open_):
        anchors = np.flatnonzero(kept)
        span = np.searchsorted(anchors, open_)
        error = segment_distances(points[open_], points[anchors[span - 1]], points[anchors[span]])
        error /= tolerance[open_]
        opens_span = np.diff(span, prepend=-1) > 0
        group = opens_span.cumsum() - 1
        worst = np.maximum.reduceat(error, np.flatnonzero(opens_span))[group]
        peaks = np.flatnonzero((error == worst) & (worst > 1))
        kept[open_[peaks[np.diff(group[peaks], prepend=-1) > 0]]] = True
        open_ = open_[(worst > 1) & ~kept[open_]]
    return kept


def collide(first: Floats, second: Floats) -> Flags:
    """Return whether two segments cross, or come close anywhere but at one shared end."""
    shared = (first[:, :, None] == second[:, None]).all(axis=3)
    grazing = shared.sum(axis=(1, 2)) > 1
    straddling = np.ones(len(first), dtype=bool)
    for line, ends, is_shared in ((first, second, shared.any(1)), (second, first, shared.any(2))):
        start, stop = line[:, 0], line[:, 1]
        for end in (0, 1):
            grazing |= (segment_distances(ends[:, end], start, stop) < CLEARANCE) & ~is_shared[
                :, end
            ]
        sides = [cross(stop - start, ends[:, end] - start) for end in (0, 1)]
        straddling &= sides[0] * sides[1] < 0
    return np.asarray(grazing | (straddling & ~shared.any(axis=(1, 2))))


def nearby_pairs(ends: Floats, chosen: Indices) -> tuple[Indices, Indices]:
    """Return the pairs of a `chosen` segment and any other whose boxes come within the clearance."""
    low, high = ends.min(axis=1), ends.max(axis=1)
    near_low, near_high = low[chosen] - CLEARANCE, high[chosen] + CLEARANCE
    others = np.arange(len(ends))
    if len(chosen) * 10 < len(ends):
        # Making a geometry of every segment is the slow part, so a coarse raster sifts them first.
        origin, cell = low.min(axis=0), (high.max(axis=0) - low.min(axis=0)).max() / _RASTER

        def cells(points: Floats) -> Indices:
            return np.asarray((points - origin) / cell).clip(0, _RASTER - 1).astype(np.intp).T

        marked = np.zeros((_RASTER + 1, _RASTER + 1), dtype=np.intp)
        for left, top, right, bottom in zip(*cells(near_low), *cells(near_high), strict=True):
            marked[left + 1 : right + 2, top + 1 : bottom + 2] = 1
        sums = marked.cumsum(axis=0).cumsum(axis=1)
        (x, y), (end_x, end_y) = cells(low), cells(high) + 1
        others = np.flatnonzero(sums[end_x, end_y] - sums[x, end_y] - sums[end_x, y] + sums[x, y])
    tree = shapely.STRtree(np.asarray(shapely.linestrings(ends[others])))
    one, other = tree.query(shapely.box(*near_low.T, *near_high.T))
    return chosen[one], others[other]


def segment_distances(points: Floats, starts: Floats, stops: Floats) -> Floats:
    span, offset = stops - starts, points - starts
    squared = np.maximum(np.einsum("ij,ij->i", span, span), 1e-12)
    share = np.clip(np.einsum("ij,ij->i", offset, span) / squared, 0, 1)
    return np.asarray(np.hypot(*(offset - span * share[:, None]).T))


def cross(first: Floats, second: Floats) -> Floats:
    return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])
