"""A coverage as arcs: the borders between its junctions, each held once for both sides."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.shapes import GRID, Bounds, Shape, as_array, canonical
from marchland.progress import report_progress


class Arcs:
    """The arcs of a coverage.

    `paths` has the points of each, and `sides` the one or two shapes beside it. An arc ends at a
    junction or on the frame. A ring with neither is one arc, and in `loops`.
    """

    def __init__(self, coverage: Sequence[Shape], frame: Bounds) -> None:
        self.paths: list[Floats] = []
        self.sides: list[list[int]] = []
        self.loops: set[int] = set()
        # For each shape, part and ring: its arcs, and 1 or -1 for the way that each is walked.
        self._walks: list[dict[int, list[list[tuple[int, int]]]]] = [{} for _ in coverage]

        parts, shape_of_part = shapely.get_parts(as_array(coverage), return_index=True)
        rings, part_of_ring = shapely.get_rings(
            shapely.remove_repeated_points(parts), return_index=True
        )
        points, ring_of_point = shapely.get_coordinates(rings, return_index=True)
        cells = np.rint(points / GRID).astype(np.int64)
        vertex = np.unique((cells[:, 0] << 32) + cells[:, 1], return_inverse=True)[1]
        is_end = _is_junction(vertex, ring_of_point) | on_frame(points, frame).any(axis=1)

        known: dict[tuple[int, int], tuple[int, int]] = {}
        starts = np.searchsorted(ring_of_point, np.arange(len(rings) + 1)).tolist()
        for part, (start, stop) in zip(part_of_ring.tolist(), pairwise(starts), strict=True):
            report_progress()
            shape = int(shape_of_part[part])
            ends = np.flatnonzero(is_end[start : stop - 1]).tolist()
            is_loop = not ends
            ends = ends or [int(vertex[start:stop].argmin())]
            walk = []
            for first, last in pairwise([*ends, ends[0] + stop - start - 1]):
                along = start + np.arange(first, last + 1) % (stop - start - 1)
                opening = int(vertex[along[0]]), int(vertex[along[1]])
                if opening not in known:
                    known[int(vertex[along[-1]]), int(vertex[along[-2]])] = len(self.paths), -1
                    known[opening] = len(self.paths), 1
                    if is_loop:
                        self.loops.add(len(self.paths))
                    self.paths.append(points[along])
                    self.sides.append([])
                walk.append(known[opening])
                self.sides[walk[-1][0]].append(shape)
            self._walks[shape].setdefault(part, []).append(walk)

    def shape(self, index: int, paths: Sequence[Floats]) -> Shape:
        """Return the shape at `index` if the arcs ran along `paths`. It need not be valid."""
        report_progress()
        polygons = []
        for walks in self._walks[index].values():
            shell, *holes = (
                np.concatenate([paths[arc][::way][:-1] for arc, way in walk]) for walk in walks
            )
            polygons.append(shapely.Polygon(shell, holes))
        return canonical(shapely.MultiPolygon(polygons))


def on_frame(points: Floats, frame: Bounds) -> Flags:
    """Return, for each point, whether it lies on each of the four edges."""
    return np.asarray(np.abs(np.tile(points, 2) - frame) < GRID / 2)


def _is_junction(vertex: Indices, ring: Indices) -> Flags:
    steps = np.flatnonzero(ring[:-1] == ring[1:])
    pairs = np.sort(np.stack([vertex[steps], vertex[steps + 1]]), axis=0).astype(np.int64)
    segments = np.unique(pairs[0] * len(vertex) + pairs[1])
    degree = np.bincount(np.concatenate(np.divmod(segments, len(vertex))))
    return np.asarray(degree[vertex] != 2)


def distances_along(path: Floats) -> Floats:
    return np.concatenate([[0.0], np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum()])


def points_along(path: Floats, along: Floats, wanted: Floats) -> Floats:
    """Return the points at the `wanted` distances, given the distance `along` of each point of `path`."""
    return np.stack([np.interp(wanted, along, path[:, axis]) for axis in (0, 1)], axis=1)


def densify(path: Floats, step: float) -> tuple[Floats, Flags]:
    """Return `path` with points at most `step` apart, and which of them it had before."""
    along = distances_along(path)
    counts = np.maximum(np.ceil(np.diff(along) / step), 1)
    old = np.concatenate([[0], counts.cumsum()])
    points = points_along(path, old, np.arange(old[-1] + 1))
    is_old = np.zeros(len(points), dtype=bool)
    is_old[old.astype(np.intp)] = True
    return points, is_old


def swept_areas(path: Floats) -> Floats:
    """Return the signed area that a line from the origin has swept on reaching each point of `path`."""
    x, y = path.T
    return np.concatenate([[0.0], (x[:-1] * y[1:] - x[1:] * y[:-1]).cumsum() / 2])
