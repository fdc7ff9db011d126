"""A fast check that shapes form a coverage, which looks only at their few open edges."""

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.segments import cross, segment_distances
from marchland.geometry.shapes import ShapeArray
from marchland.geometry.topology.half_edges import OUTSIDE, Rings, half_edges_of

# Segments are boxed in bundles of this many, and the bundles are compared this many at a time.
_BUNDLE, _BATCH = 16, 256
# Open edges of a sound map meet a few others at most.
_MOST_PAIRS_EACH = 8


def is_clearly_coverage(shapes: ShapeArray, clearance: float) -> bool:
    """Return True only for valid shapes that do not overlap, and that share a border or stay clear.

    Where all rings turn the same way, twin edges cancel, so the number of shapes over a point
    changes only across an open edge. If those do not cross, one point of each run of them tells
    whether anything lies over it. False means only that a full check is needed.
    """
    edges = half_edges_of(shapes)
    if not edges.are_paired or not _have_same_winding(edges.rings):
        return False
    numbers = np.flatnonzero(edges.is_first & (edges.other == OUTSIDE))
    ends, owner = edges.ends(numbers), edges.owner[numbers]
    pairs = close_pairs(ends, owner, clearance, most=_MOST_PAIRS_EACH * len(ends))
    if pairs.shape[1] > _MOST_PAIRS_EACH * len(ends) or _graze(ends[pairs], clearance).any():
        return False
    is_tried = np.diff(edges.start[numbers], prepend=-2) > 1
    is_tried[pairs] = True
    middles = ends[is_tried].mean(axis=1)
    tried, shape = shapely.STRtree(shapes).query(shapely.points(middles))
    is_foreign = shape != owner[is_tried][tried]
    tried, shape = tried[is_foreign], shape[is_foreign]
    return not shapely.intersects_xy(shapes[shape], middles[tried]).any()


def close_pairs(ends: Floats, owner: Indices, reach: float, most: float = np.inf) -> Indices:
    """Return, as two rows, the segments of different owners whose boxes come within `reach`.

    Segments should be in the order of their rings. The search ends once it has over `most` pairs.
    """
    found = [np.empty((2, 0), dtype=np.intp)]
    if not len(ends):
        return found[0]
    low = np.minimum(ends[:, 0], ends[:, 1]) - reach / 2
    high = np.maximum(ends[:, 0], ends[:, 1]) + reach / 2
    boxes = np.ascontiguousarray(np.hstack([low, high]).T)
    opens = (ends[1:, 0, 0] != ends[:-1, 1, 0]) | (owner[1:] != owner[:-1])
    opens = np.concatenate([[True], opens])
    opens[::_BUNDLE] = True
    starts = np.flatnonzero(opens)
    sizes = np.diff(starts, append=len(ends))
    bundles = np.vstack(
        [np.minimum.reduceat(boxes[:2], starts, 1), np.maximum.reduceat(boxes[2:], starts, 1)]
    )
    outlines = np.asarray(shapely.box(*bundles))
    tree = shapely.STRtree(outlines)

    def members(chosen: Indices) -> tuple[Indices, Indices]:
        """Return every segment of the chosen bundles, and its bundle's position among them."""
        which = np.repeat(np.arange(len(chosen)), sizes[chosen])
        shift = starts[chosen] - (np.cumsum(sizes[chosen]) - sizes[chosen])
        return np.arange(len(which)) + shift[which], which

    for offset in range(0, len(starts), _BATCH):
        one, other = tree.query(outlines[offset : offset + _BATCH])
        one += offset
        is_wanted = (one < other) & (owner[starts[one]] != owner[starts[other]])
        first, which = members(one[is_wanted])
        other = other[is_wanted][which]
        is_near = _boxes_overlap(boxes.take(first, axis=1), bundles.take(other, axis=1))
        second, which = members(other[is_near])
        first = first[is_near][which]
        is_near = _boxes_overlap(boxes.take(first, axis=1), boxes.take(second, axis=1))
        found.append(np.stack([first[is_near], second[is_near]]))
        if (most := most - found[-1].shape[1]) < 0:
            break
    return np.concatenate(found, axis=1)


def _boxes_overlap(a: Floats, b: Floats) -> Flags:
    return np.asarray((a[0] <= b[2]) & (b[0] <= a[2]) & (a[1] <= b[3]) & (b[1] <= a[3]))


def _have_same_winding(rings: Rings) -> bool:
    """Return whether every ring has its shape on the same side."""
    if not len(rings.owner):
        return True
    origins = np.repeat(rings.points[rings.limits[:-1]], np.diff(rings.limits), axis=0)
    points = rings.points - origins
    # A ring ends at its own origin, so the step to the next ring adds nothing.
    areas = np.add.reduceat(cross(points[:-1], points[1:]), rings.limits[:-1])
    hands = np.sign(areas) * np.where(rings.is_shell, 1, -1)
    return bool(abs(hands.sum()) == len(hands))


def _graze(pairs: Floats, clearance: float) -> Flags:
    """Return whether two segments cross, or an end of one is near the other without being its end."""
    first, second = pairs
    grazing, straddling = np.zeros(len(first), dtype=bool), np.ones(len(first), dtype=bool)
    for line, ends in ((first, second), (second, first)):
        start, stop = line[:, 0], line[:, 1]
        for end in (ends[:, 0], ends[:, 1]):
            is_shared = (end == start).all(axis=1) | (end == stop).all(axis=1)
            grazing |= (segment_distances(end, start, stop) <= clearance) & ~is_shared
        sides = [cross(stop - start, ends[:, end] - start) for end in (0, 1)]
        straddling &= sides[0] * sides[1] < 0
    return grazing | straddling
