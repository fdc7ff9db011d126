"""Moves borders as far towards a wanted course as they can go without changing what meets what.

Wherever the new course would cross, graze or leap over another border, that stretch is eased
back towards the old course, in the end all the way. So a sound result always exists.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.arcs import Arcs
from marchland.geometry.noise import Flags, Floats, Indices
from marchland.geometry.shapes import GRID, Bounds, Shape, ShapeArray, as_array

# Wider than the gaps that reading closes.
_CLEARANCE = 2.5 * GRID
_EASING = np.array([1, 0.55, 0.2, 0])
_ROUNDS = 40


class Course(NamedTuple):
    """Points on an arc, which of them are its own, where they should go, and how exactly."""

    base: Floats
    is_old: Flags
    target: Floats
    tolerance: float


def bent(
    coverage: Sequence[Shape], arcs: Arcs, courses: Mapping[int, Course], frame: Bounds
) -> dict[int, Shape]:
    """The shapes that change when arcs take the `courses` given by their numbers."""
    draft = _Draft(arcs, courses)
    leaps = 0
    for _ in range(_ROUNDS):
        faults = draft.collisions() | draft.beyond(frame)
        if not faults.any():
            paths = draft.paths()
            changed = {side for arc in draft.changed_arcs() for side in arcs.sides[arc]}
            shapes = {index: arcs.shape(index, paths) for index in sorted(changed)}
            after = as_array(shapes.get(index, shape) for index, shape in enumerate(coverage))
            places = _misplaced(after, arcs, paths)
            if not len(places):
                return shapes
            faults = draft.near(places, 2.0**leaps)
            leaps += 1
        draft.ease(faults)
    return {}


class _Draft:
    """The points of all arcs in one array. A segment joins two that are kept, in one arc."""

    def __init__(self, arcs: Arcs, courses: Mapping[int, Course]) -> None:
        every = [
            courses.get(arc) or Course(path, np.ones(len(path), dtype=bool), path, 0)
            for arc, path in enumerate(arcs.paths)
        ]
        counts = np.array([len(course.base) for course in every])
        self._arc = np.repeat(np.arange(len(every)), counts)
        self._base = np.concatenate([course.base for course in every])
        self._is_old = np.concatenate([course.is_old for course in every])
        self._shift = np.concatenate([course.target for course in every]) - self._base
        self._tolerance = np.repeat([course.tolerance for course in every], counts)
        self._level = np.where(self._tolerance > 0, 0, len(_EASING) - 1)
        self._last = counts.cumsum() - 1
        self._first = self._last - counts + 1
        self._loops = sorted(arcs.loops)
        self._pinned = np.zeros(len(self._base), dtype=bool)
        self._pinned[self._first] = self._pinned[self._last] = True
        for arc, course in courses.items():
            self._pinned[self._first[arc] + _mainstays(course.base, course.is_old)] = True
        self._kept = self._pinned.copy()
        self._lay(np.ones(len(self._base), dtype=bool))

    def _lay(self, stale: Flags) -> None:
        """Work out the segments, anew where points are `stale`."""
        share = _EASING[self._level]
        self._points = np.round(self._base + self._shift * share[:, None], 2)
        required = self._pinned | (self._is_old & (share == 0))
        optional = stale & ~required & (share > 0)
        self._kept = _thinned(
            self._points, required | (self._kept & ~stale), optional, self._tolerance * share
        )
        kept = np.flatnonzero(self._kept)
        joined = self._arc[kept[:-1]] == self._arc[kept[1:]]
        self._from, self._to = kept[:-1][joined], kept[1:][joined]
        self._ends = np.stack([self._points[self._from], self._points[self._to]], axis=1)
        self._moved = ~self._is_old | (self._points != self._base).any(axis=1)
        rank = self._is_old.cumsum()
        self._changed = self._moved[self._from] | self._moved[self._to]
        self._changed |= rank[self._to] - rank[self._from] != 1
        count = np.concatenate([[0], stale.cumsum()])
        self._fresh = count[self._to + 1] > count[self._from]

    def ease(self, faults: Flags) -> None:
        marks = np.zeros(len(self._base) + 1, dtype=np.intp)
        marks[self._from[faults]] += 1
        marks[self._to[faults] + 1] -= 1
        stale = marks.cumsum()[:-1] > 0
        # The first and the last point of a loop are one point.
        first, last = self._first[self._loops], self._last[self._loops]
        stale[first] = stale[last] = stale[first] | stale[last]
        # An added point cannot stay on the old course, so easing spreads to the old points beside it.
        old = np.flatnonzero(self._is_old)
        spent = np.flatnonzero(stale & ~self._is_old & (self._level >= len(_EASING) - 2))
        after = np.searchsorted(old, spent)
        stale[old[after]] = stale[old[after - 1]] = True
        stale[first] = stale[last] = stale[first] | stale[last]
        self._level = np.minimum(self._level + stale, len(_EASING) - 1)
        self._lay(stale)

    def collisions(self) -> Flags:
        """Changed segments that cross or graze another. Only fresh ones need looking at."""
        ends = self._ends
        low, high = ends.min(axis=1), ends.max(axis=1)
        fresh = np.flatnonzero(self._fresh)
        boxes = shapely.box(*(low[fresh] - _CLEARANCE).T, *(high[fresh] + _CLEARANCE).T)
        found, other = shapely.STRtree(np.asarray(shapely.linestrings(ends))).query(boxes)
        one = fresh[found]
        matters = (one != other) & (self._changed[one] | self._changed[other])
        one, other = one[matters], other[matters]
        hit = _collide(ends[one], ends[other])
        faults = (ends[:, 0] == ends[:, 1]).all(axis=1)
        faults[one[hit]] = faults[other[hit]] = True
        return np.asarray(faults & self._changed)

    def beyond(self, frame: Bounds) -> Flags:
        """Changed segments that reach or leave the frame."""

        def is_out(points: Floats) -> Flags:
            gaps = (np.tile(points, 2) - frame) * (1, 1, -1, -1)
            return np.asarray((gaps < _CLEARANCE).any(axis=1))

        strayed = self._moved & is_out(self._points)
        out = strayed[self._from] | strayed[self._to] | is_out(self._ends.mean(axis=1))
        return np.asarray(out & self._changed)

    def near(self, places: ShapeArray, stretch: float) -> Flags:
        """Changed segments that have moved far enough to have passed over one of `places`."""
        reach = np.linalg.norm(self._shift, axis=1) + self._tolerance
        reach = np.maximum.reduceat(reach, self._from) * stretch
        distance = shapely.distance(shapely.linestrings(self._ends), shapely.multipoints(places))
        return np.asarray((distance <= reach) & self._changed)

    def paths(self) -> list[Floats]:
        return np.split(self._points[self._kept], self._kept.cumsum()[self._last[:-1]])

    def changed_arcs(self) -> list[int]:
        return sorted(set(self._arc[self._from[self._changed]].tolist()))


def _mainstays(path: Floats, is_old: Flags) -> Indices:
    """The old points that keep a closed path from shrinking to less than four corners."""
    if (path[0] != path[-1]).any():
        return np.array([], dtype=np.intp)
    old = np.flatnonzero(is_old)
    offsets = path[old] - path[0]
    far = np.linalg.norm(offsets, axis=1).argmax()
    aside = _cross(offsets, offsets[far])
    return old[[far, aside.argmax(), aside.argmin()]]


def _thinned(points: Floats, kept: Flags, optional: Flags, tolerance: Floats) -> Flags:
    """Douglas–Peucker between all `kept` points at once, adding only `optional` ones."""
    kept = kept.copy()
    open_ = np.flatnonzero(optional)
    while len(open_):
        anchors = np.flatnonzero(kept)
        span = np.searchsorted(anchors, open_)
        error = _distances(points[open_], points[anchors[span - 1]], points[anchors[span]])
        error /= tolerance[open_]
        opens_span = np.diff(span, prepend=-1) > 0
        group = opens_span.cumsum() - 1
        worst = np.maximum.reduceat(error, np.flatnonzero(opens_span))[group]
        peaks = np.flatnonzero((error == worst) & (worst > 1))
        kept[open_[peaks[np.diff(group[peaks], prepend=-1) > 0]]] = True
        open_ = open_[(worst > 1) & ~kept[open_]]
    return kept


def _collide(first: Floats, second: Floats) -> Flags:
    """Whether two segments cross, or come close anywhere but at one shared end."""
    shared = (first[:, :, None] == second[:, None]).all(axis=3)
    grazing = shared.sum(axis=(1, 2)) > 1
    straddling = np.ones(len(first), dtype=bool)
    for line, ends, is_shared in ((first, second, shared.any(1)), (second, first, shared.any(2))):
        start, stop = line[:, 0], line[:, 1]
        for end in (0, 1):
            grazing |= (_distances(ends[:, end], start, stop) < _CLEARANCE) & ~is_shared[:, end]
        sides = [_cross(stop - start, ends[:, end] - start) for end in (0, 1)]
        straddling &= sides[0] * sides[1] < 0
    return np.asarray(grazing | (straddling & ~shared.any(axis=(1, 2))))


def _misplaced(shapes: ShapeArray, arcs: Arcs, paths: Sequence[Floats]) -> ShapeArray:
    """Places where borders that cross nowhere have still ended up on the wrong side of another."""
    reasons = shapely.is_valid_reason(shapes[~shapely.is_valid(shapes)])
    places = [
        shapely.Point(*map(float, re.findall(r"[-\d.e+]+", reason.partition("[")[2])))
        for reason in reasons
    ]
    probes = as_array(shapely.points([path[:2].mean(axis=0) for path in paths]))
    holders, held = shapely.STRtree(probes).query(shapes, predicate="intersects").tolist()
    places += [
        probes[arc]
        for shape, arc in zip(holders, held, strict=True)
        if shape not in arcs.sides[arc]
    ]
    return as_array(places)


def _distances(points: Floats, starts: Floats, stops: Floats) -> Floats:
    span, offset = stops - starts, points - starts
    squared = np.maximum(np.einsum("ij,ij->i", span, span), 1e-12)
    share = np.clip(np.einsum("ij,ij->i", offset, span) / squared, 0, 1)
    return np.asarray(np.hypot(*(offset - span * share[:, None]).T))


def _cross(first: Floats, second: Floats) -> Floats:
    return np.asarray(first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0])
