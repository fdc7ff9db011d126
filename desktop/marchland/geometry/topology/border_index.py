"""The borders of a coverage as polylines, recomputed only around what an edit changed."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.shapes import (
    GRID,
    Seam,
    Shape,
    ShapeArray,
    are_identical,
    as_array,
    boxes_near,
    indices_by_identity,
    measures_of,
)
from marchland.geometry.topology.half_edges import OUTSIDE, half_edges_of

# In segments. Short lines are quick to leave out of a picture that shows little of them.
_LONGEST = 128


class BorderLines(NamedTuple):
    """Unbroken lines, each with the shapes on its sides; `other` is `OUTSIDE` at an open edge.

    `points` holds an array for each, and stays the same object for as long as the line lasts.
    """

    points: ShapeArray
    owner: Indices
    other: Indices
    bounds: Floats
    length: Floats

    def select(self, which: Indices | Flags) -> "BorderLines":
        rows = np.flatnonzero(which) if which.dtype == bool else which
        return BorderLines._make(column.take(rows, axis=0) for column in self)

    def renumber(self, numbers: Indices) -> "BorderLines":
        numbers = np.append(numbers, OUTSIDE)
        return self._replace(owner=numbers[self.owner], other=numbers[self.other])

    def concatenate(self, others: "BorderLines") -> "BorderLines":
        return BorderLines._make(map(np.concatenate, zip(self, others, strict=True)))

    def with_neighbours(self, shapes: Indices) -> Indices:
        """Return `shapes`, and those that share one of these lines with any of them."""
        across = self.other[np.isin(self.owner, shapes)], self.owner[np.isin(self.other, shapes)]
        return np.setdiff1d(np.concatenate([shapes, *across]), [OUTSIDE])


class BorderIndex:
    """All border lines of a coverage, and which shapes they separate.

    `flat` ignores the seam. Passing an `earlier` index saves time and never changes the result.
    """

    def __init__(self, shapes: Sequence[Shape], seam: Seam, earlier: "BorderIndex | None" = None):
        self.shapes, self.seam = shapes, seam
        array = as_array(shapes)
        measures = measures_of(array)
        self.boxes, self.vertices = measures.boxes, int(measures.vertices.sum())
        patched = earlier._update(array) if earlier and earlier.seam == seam else None
        self.flat: BorderLines = patched or _border_lines_of(array, seam)

    def _update(self, shapes: ShapeArray) -> BorderLines | None:
        """Return the lines of `shapes` by updating these, or None if the shapes differ too much."""
        now = indices_by_identity(shapes, self.shapes)
        kept = now[now >= 0]
        if 2 * len(kept) < max(len(shapes), len(now)) or (np.diff(kept) <= 0).any():
            return None
        added = np.delete(np.arange(len(shapes)), kept)
        near = np.union1d(added, boxes_near(shapes, shapely.get_parts(shapes[added])))
        around = _border_lines_of(shapes[near], self.seam).renumber(near)
        lost_neighbour = now[self.flat.with_neighbours(np.flatnonzero(now < 0))]
        touched = np.union1d(around.with_neighbours(added), lost_neighbour[lost_neighbour >= 0])
        old = self.flat.renumber(now)
        context = old.with_neighbours(touched)
        new = _border_lines_of(shapes[context], self.seam).renumber(context)
        new = new.select(np.isin(new.owner, touched))
        # Copied, or each edit would keep the points of all its surroundings alive.
        new = new._replace(points=as_array(points.copy() for points in new.points))
        remaining = np.flatnonzero((old.owner >= 0) & ~np.isin(old.owner, touched))
        # Each copy of the whole table touches every line's points, so there are as few as can be.
        order = np.argsort(np.concatenate([old.owner[remaining], new.owner]), kind="stable")
        rows = np.concatenate([remaining, len(old.owner) + np.arange(len(new.owner))])
        return old.concatenate(new).select(rows[order])

    @cached_property
    def border_lines(self) -> BorderLines:
        """The lines, with open edges that meet across the seam joined into borders at its left edge."""
        if not self.seam:
            return self.flat
        flat, (left, top, right, bottom) = self.flat, self.flat.bounds.T
        west, east = (np.flatnonzero(_is_on(x, left) & _is_on(x, right)) for x in self.seam)
        tops = np.maximum.outer(top[west], top[east])
        bottoms = np.minimum.outer(bottom[west], bottom[east])
        in_west, in_east = meet = np.nonzero(bottoms - tops > GRID / 2)
        ends = np.full((len(in_west), 2, 2), self.seam[0], dtype=float)
        ends[:, 0, 1], ends[:, 1, 1] = tops[meet], bottoms[meet]
        west, east = west[in_west], east[in_east]
        across = BorderLines(
            as_array(ends),
            flat.owner[west],
            flat.owner[east],
            ends.reshape(-1, 4),
            bottoms[meet] - tops[meet],
        )
        return flat.select(np.delete(np.arange(len(top)), [*west, *east])).concatenate(across)

    @cached_property
    def _is_shared(self) -> Flags:
        every = self.border_lines
        return np.asarray((every.other != OUTSIDE) & (every.other != every.owner))

    @property
    def pairs(self) -> Indices:
        """A row for each line between two shapes, with the lower index first."""
        every = self.border_lines
        owner, other = every.owner[self._is_shared], every.other[self._is_shared]
        return np.column_stack([np.minimum(owner, other), np.maximum(owner, other)])

    def lengths(self) -> tuple[Indices, Floats]:
        """Return each pair of bordering shapes once, and the length of its border."""
        count = max(1, len(self.shapes))
        codes, pair = np.unique(self.pairs @ (count, 1), return_inverse=True)
        lengths = np.bincount(pair, self.border_lines.length[self._is_shared]).astype(float)
        return np.column_stack(np.divmod(codes, count)), lengths


# A map does not know which map it was made from, but that is nearly always the one looked at last.
# Large maps are kept apart, so that a thumbnail of a part does not push out the map being edited.
_latest: dict[bool, BorderIndex] = {}
_LEAST_LARGE = 300


def border_index(shapes: Sequence[Shape], seam: Seam) -> BorderIndex:
    """Return the border index of these shapes, reusing what it can of the last one made."""
    earlier = _latest.get(is_large := len(shapes) >= _LEAST_LARGE)
    if earlier and earlier.seam == seam and are_identical(earlier.shapes, shapes):
        return earlier
    _latest[is_large] = borders = BorderIndex(shapes, seam, earlier)
    return borders


def _is_on(x: float, xs: Floats) -> Flags:
    return np.asarray(np.abs(xs - x) < GRID / 2)


def _border_lines_of(shapes: ShapeArray, seam: Seam) -> BorderLines:
    edges = half_edges_of(shapes)
    points, kept = edges.rings.points, np.flatnonzero(edges.is_first)
    start, owner, other = edges.start[kept], edges.owner[kept], edges.other[kept]
    if not len(kept):
        return BorderLines(as_array([]), owner, other, np.empty((0, 4)), np.empty(0))
    tails, heads = points.take(start, axis=0), points.take(start + 1, axis=0)
    opens = (np.diff(start, prepend=-2) != 1) | (np.diff(other, prepend=0) != 0)
    # Counted along each shape, so that a line is the same whatever other shapes there are.
    firsts = np.searchsorted(edges.owner, np.arange(len(shapes)))
    opens |= (kept - firsts[owner]) % _LONGEST == 0
    for x in seam or ():
        is_upright = _is_on(x, tails[:, 0]) & _is_on(x, heads[:, 0])
        opens[1:] |= is_upright[1:] | is_upright[:-1]
    begins = np.flatnonzero(opens)
    stops = start[np.append(begins[1:], len(start)) - 1] + 2
    low = np.minimum.reduceat(np.minimum(tails, heads), begins)
    high = np.maximum.reduceat(np.maximum(tails, heads), begins)
    steps = heads - tails
    return BorderLines(
        as_array(points[a:b] for a, b in zip(start[begins].tolist(), stops.tolist(), strict=True)),
        owner[begins],
        other[begins],
        np.hstack([low, high]),
        np.add.reduceat(np.sqrt(steps[:, 0] ** 2 + steps[:, 1] ** 2), begins),
    )
