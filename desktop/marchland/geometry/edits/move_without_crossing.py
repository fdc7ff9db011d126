"""Moves borders as far towards target paths as they can go without changing the topology.

Wherever a moved border would cross, graze or jump over another, that part is eased back towards the
old path, in the end all the way. So a valid result always exists.
"""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.segments import CLEARANCE, collide, cross, douglas_peucker, nearby_pairs
from marchland.geometry.shapes import Bounds, Point, Shape, ShapeArray, as_array
from marchland.geometry.topology.arcs import Arcs
from marchland.progress import report_progress

_ROUNDS = 40
# Easing fades out over this many points on each side, or it would leave a notch.
_FADE = 10


class MoveLimits(NamedTuple):
    """The edges that borders stay within, and points that the shape at each index must keep."""

    frame: Bounds
    landmarks: Sequence[tuple[int, Point]] = ()


class TargetPath(NamedTuple):
    """Where an arc should go: points on it, which are its own vertices, their targets, and a tolerance."""

    base: Floats
    is_old: Flags
    target: Floats
    tolerance: float


def displace_borders(
    coverage: Sequence[Shape],
    arcs: Arcs,
    target_paths: Mapping[int, TargetPath],
    limits: MoveLimits,
) -> dict[int, Shape]:
    """Move arcs towards their target paths, given by arc number, and return the shapes that change."""
    displacement = _Displacement(arcs, target_paths)
    marks = [(index, shapely.Point(at)) for index, at in limits.landmarks]
    marks = [(index, point) for index, point in marks if coverage[index].intersects(point)]
    leaps = 0
    for round_ in range(_ROUNDS):
        report_progress()
        faults = displacement.collisions() | displacement.beyond(limits.frame)
        if not faults.any():
            paths = displacement.paths()
            changed = {side for arc in displacement.changed_arcs() for side in arcs.sides[arc]}
            shapes = {index: arcs.shape(index, paths) for index in sorted(changed)}
            after = as_array(shapes.get(index, shape) for index, shape in enumerate(coverage))
            places = _misplaced(after, arcs, paths)
            places += [point for index, point in marks if not after[index].intersects(point)]
            if not places:
                return shapes
            faults = displacement.near(places, 1.5**leaps)
            leaps += 1
        # Along a sliver each repair makes the next fault, so later ones reach ever further.
        displacement.ease(faults, spread=2 ** max(0, round_ - 5) - 1)
    return {}


class _Displacement:
    """The points of all arcs in one array. A segment joins two that are kept, in one arc."""

    def __init__(self, arcs: Arcs, target_paths: Mapping[int, TargetPath]) -> None:
        every = [
            target_paths.get(arc) or TargetPath(path, np.ones(len(path), dtype=bool), path, 0)
            for arc, path in enumerate(arcs.paths)
        ]
        counts = np.array([len(target_path.base) for target_path in every])
        self._arc = np.repeat(np.arange(len(every)), counts)
        self._base = np.concatenate([target_path.base for target_path in every])
        self._is_old = np.concatenate([target_path.is_old for target_path in every])
        self._shift = np.concatenate([target_path.target for target_path in every]) - self._base
        self._tolerance = np.repeat([target_path.tolerance for target_path in every], counts)
        # The share of its shift that each point takes.
        self._share: Floats = (self._tolerance > 0).astype(np.float64)
        self._last = counts.cumsum() - 1
        self._first = self._last - counts + 1
        self._loops = sorted(arcs.loops)
        self._pinned = np.zeros(len(self._base), dtype=bool)
        self._pinned[self._first] = self._pinned[self._last] = True
        for arc, target_path in target_paths.items():
            self._pinned[
                self._first[arc] + _pinned_corners(target_path.base, target_path.is_old)
            ] = True
        self._kept = self._pinned.copy()
        self._rebuild_segments(np.ones(len(self._base), dtype=bool))

    def _rebuild_segments(self, stale: Flags) -> None:
        """Rebuild the segments where points are `stale`."""
        share = self._share
        self._points: Floats = np.asarray(self._base + self._shift * share[:, None]).round(2)
        required = self._pinned | (self._is_old & (share == 0))
        optional = stale & ~required & (share > 0)
        self._kept = douglas_peucker(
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

    def ease(self, faults: Flags, spread: int) -> None:
        arcs = self._arc[self._from[faults]]
        marks = np.zeros(len(self._base) + 1, dtype=np.intp)
        np.add.at(marks, np.maximum(self._from[faults] - spread, self._first[arcs]), 1)
        np.add.at(marks, np.minimum(self._to[faults] + spread, self._last[arcs]) + 1, -1)
        share = np.where(marks.cumsum()[:-1] > 0, np.maximum(self._share - 0.4, 0), self._share)
        # In whole numbers, so that nothing far from a fault changes by rounding.
        ramp = np.arange(len(share)) + self._arc * _FADE
        steps = np.rint(share * _FADE).astype(np.intp)
        first, last = self._first[self._loops], self._last[self._loops]
        for _ in range(2):
            steps = np.minimum.accumulate(steps - ramp) + ramp
            steps = np.minimum.accumulate((steps + ramp)[::-1])[::-1] - ramp
            # The first and the last point of a loop are one point.
            steps[first] = steps[last] = np.minimum(steps[first], steps[last])
        stale = (steps != np.rint(self._share * _FADE)) | (marks.cumsum()[:-1] > 0)
        self._share = steps / _FADE
        self._rebuild_segments(stale)

    def collisions(self) -> Flags:
        """Flag the changed segments that cross or graze another. Only fresh ones are tested."""
        ends = self._ends
        one, other = nearby_pairs(ends, np.flatnonzero(self._fresh))
        matters = (one != other) & (self._changed[one] | self._changed[other])
        one, other = one[matters], other[matters]
        hit = collide(ends[one], ends[other])
        faults = (ends[:, 0] == ends[:, 1]).all(axis=1)
        faults[one[hit]] = faults[other[hit]] = True
        return np.asarray(faults & self._changed)

    def beyond(self, frame: Bounds) -> Flags:
        """Flag the changed segments that reach or leave the frame."""

        def is_out(points: Floats) -> Flags:
            x, y = points.T
            left, top, right, bottom = np.add(frame, np.array([1, 1, -1, -1]) * CLEARANCE)
            return np.asarray((x < left) | (y < top) | (x > right) | (y > bottom))

        strayed = self._moved & is_out(self._points)
        out = strayed[self._from] | strayed[self._to] | is_out(self._ends.mean(axis=1))
        return np.asarray(out & self._changed)

    def near(self, places: Sequence[Shape], stretch: float) -> Flags:
        """Flag the changed segments that have moved far enough to have passed over one of `places`."""
        reach = np.linalg.norm(self._shift, axis=1) + self._tolerance
        reach = np.maximum.reduceat(reach, self._from) * stretch
        distance = shapely.distance(
            shapely.linestrings(self._ends), shapely.GeometryCollection(places)
        )
        return np.asarray((distance <= reach) & self._changed)

    def paths(self) -> list[Floats]:
        return np.split(self._points[self._kept], self._kept.cumsum()[self._last[:-1]])

    def changed_arcs(self) -> list[int]:
        return sorted(set(self._arc[self._from[self._changed]].tolist()))


def _pinned_corners(path: Floats, is_old: Flags) -> Indices:
    """Return the old points that keep a closed path from shrinking to less than four corners."""
    if (path[0] != path[-1]).any():
        return np.array([], dtype=np.intp)
    old = np.flatnonzero(is_old)
    offsets = path[old] - path[0]
    far = np.linalg.norm(offsets, axis=1).argmax()
    aside = cross(offsets, offsets[far])
    return old[[far, aside.argmax(), aside.argmin()]]


def _misplaced(shapes: ShapeArray, arcs: Arcs, paths: Sequence[Floats]) -> list[Shape]:
    """Return the places where a border crosses nothing but has ended up on the wrong side of another."""
    reasons = shapely.is_valid_reason(shapes[~shapely.is_valid(shapes)])
    places: list[Shape] = [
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
    return places
