"""Optimises the borders that divide a polygon: straight, short in total, and none too short to see."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.partition.patches import cut_into_patches, merge_patches
from marchland.geometry.shapes import GRID, Point, Seam, Shape, as_array
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.arcs import densify, distances_along
from marchland.geometry.topology.half_edges import OUTSIDE

# What a fault costs, as extra border in multiples of `min_length`.
_FAULT_COST = 12
_MOST_TRIES = 60


class OptimiserSettings(NamedTuple):
    """The optimiser's settings. Borders should be longer than `min_length`.

    An end may move `reach` times the size of its pieces, to save `inertia` times the distance moved.
    """

    min_length: float
    reach: float
    inertia: float


def optimise_borders(
    body: Shape,
    pieces: Sequence[Shape],
    junctions: Floats,
    settings: OptimiserSettings,
    seam: Seam = None,
) -> list[Shape]:
    """Return `pieces` of `body` with better borders, ending on the outline's `junctions` or well clear."""
    if len(pieces) < 2:
        return list(pieces)
    graph = _BorderGraph(body, pieces, junctions, settings, seam)
    for _ in range(3):
        for node in list(graph.links):
            if node in graph.links:
                graph.improve(node)
    tidy = cut_into_patches(body, shapely.MultiLineString(graph.segments()))
    return merge_patches(tidy, len(pieces)) if len(tidy) >= len(pieces) else list(pieces)


class _BorderGraph:
    """The borders as a graph. A node is known by the place where it started."""

    def __init__(
        self,
        body: Shape,
        pieces: Sequence[Shape],
        junctions: Floats,
        settings: OptimiserSettings,
        seam: Seam,
    ) -> None:
        self._body, self._junctions, self._settings, self._seam = body, junctions, settings, seam
        shapely.prepare(body)
        self.links: defaultdict[Point, set[Point]] = defaultdict(set)
        self._reach: dict[Point, float] = {}
        segments = segments_of(as_array(pieces))
        inner = segments.other != OUTSIDE
        sizes = np.sqrt(shapely.area(as_array(pieces)))
        room = np.minimum(sizes[segments.owner[inner]], sizes[segments.other[inner]])
        for ends, size in zip(segments.ends[inner].tolist(), room.tolist(), strict=True):
            for node, other in (map(tuple, ends), map(tuple, ends[::-1])):
                self.links[node].add(other)
                self._reach[node] = min(self._reach.get(node, math.inf), size * settings.reach)
        self._at = {node: node for node in self.links}
        outline = set(map(tuple, segments.ends[~inner].reshape(-1, 2).tolist()))
        # Only at these can two borders end together. Elsewhere rounding would part them by a hair.
        self._corners = set(map(tuple, shapely.get_coordinates(body).tolist()))
        self._rings = shapely.get_rings(shapely.get_parts(body))
        tree = shapely.STRtree(self._rings)
        self._ring_of = {
            node: int(tree.nearest(shapely.Point(node))) for node in self.links if node in outline
        }
        self._outlines: dict[int, tuple[Floats, Floats]] = {}

    def segments(self, without: Iterable[Point] = ()) -> list[tuple[Point, Point]]:
        left_out = set(without)
        return [
            (self._at[node], self._at[other])
            for node, others in self.links.items()
            if node not in left_out
            for other in sorted(others)
            if node < other and other not in left_out
        ]

    def improve(self, node: Point) -> None:
        # A very short border becomes a corner. A fairly short one does if it cannot be lengthened.
        self._absorb_within(node, 0.25 * self._settings.min_length)
        others = sorted(self.links[node])
        if node in self._ring_of:
            self._move(node, self._along_outline(node))
        elif len(others) == 2 and self._straighten(node, *others):
            return
        else:
            turns = np.exp(2j * np.pi * np.arange(12) / 12)
            steps = np.outer([0.15, 0.35, 0.6, 1], turns).ravel() * self._reach[node]
            self._move(node, np.round(np.stack([steps.real, steps.imag], axis=1) + node, 2))
        self._absorb_within(node, 0.75 * self._settings.min_length)

    def _absorb_within(self, node: Point, distance: float) -> None:
        if node in self._ring_of and self._at[node] not in self._corners:
            return
        for other in sorted(self.links[node]):
            if other not in self._ring_of and math.dist(self._at[node], self._at[other]) < distance:
                self._absorb(node, other)

    def _straighten(self, node: Point, first: Point, second: Point) -> bool:
        start, stop = self._at[first], self._at[second]
        bulge = shapely.Polygon([start, self._at[node], stop]).area
        if second in self.links[first] or bulge > self._reach[node] ** 2 * 2:
            return False
        if self._first_clear(np.array([start]), [second], [node]) is None:
            return False
        self._absorb(first, node, checked=True)
        return True

    def _absorb(self, node: Point, other: Point, checked: bool = False) -> None:
        """Let the borders that meet at `other` meet at `node` instead, if they can."""
        rest = sorted(self.links[other] - {node})
        if not checked and (
            self.links[node].intersection(rest)
            or self._first_clear(np.array([self._at[node]]), rest, [other]) is None
        ):
            return
        del self.links[other]
        self.links[node].remove(other)
        for far in rest:
            self.links[far].remove(other)
            self.links[far].add(node)
            self.links[node].add(far)

    def _move(self, node: Point, places: Floats) -> None:
        costs = self._costs(node, np.concatenate([[self._at[node]], places]))
        order = np.argsort(costs[1:], kind="stable")
        better = places[order[costs[1:][order] < costs[0] - self._settings.min_length / 20]]
        best = self._first_clear(better[:_MOST_TRIES], sorted(self.links[node]), [node])
        if best is not None:
            self._at[node] = best

    def _costs(self, node: Point, places: Floats) -> Floats:
        min_length = self._settings.min_length
        lengths = _gaps(places, np.array([self._at[other] for other in sorted(self.links[node])]))
        faults = _shortfall(lengths / min_length).sum(axis=1)
        if node in self._ring_of:
            gaps = _gaps(places, self._marks(node))
            at_corner = np.array([place in self._corners for place in map(tuple, places.tolist())])
            is_met = (gaps < GRID / 2) & at_corner[:, None]
            faults += np.where(is_met, 0, _shortfall(gaps / min_length)).sum(axis=1)
            faults += ~at_corner * (len(self.links[node]) - 1)
        moved = np.hypot(*(places - node).T)
        return np.asarray(
            lengths.sum(axis=1) + _FAULT_COST * min_length * faults + self._settings.inertia * moved
        )

    def _marks(self, node: Point) -> Floats:
        """Return the points nearby at which another border ends on the same outline."""
        ends = [self._at[other] for other in self._ring_of if other != node]
        marks = np.concatenate([self._junctions, np.reshape(ends, (-1, 2))])
        if self._seam:
            width = self._seam[1] - self._seam[0]
            across = [
                marks[marks[:, 0] == x] + (shift, 0)
                for x, shift in zip(self._seam, (width, -width), strict=True)
            ]
            marks = np.concatenate([marks, *across])
        marks = marks[np.hypot(*(marks - node).T) < self._reach[node] + self._settings.min_length]
        ring = self._rings[self._ring_of[node]]
        return np.asarray(marks[shapely.dwithin(ring, shapely.points(marks), 2 * GRID)])

    def _along_outline(self, node: Point) -> Floats:
        ring = self._ring_of[node]
        if ring not in self._outlines:
            path = shapely.get_coordinates(self._rings[ring])
            points, is_old = densify(path, max(self._settings.min_length / 2, 5 * GRID))
            # Exactly between two grid points, a place could round away from its own border.
            points[1:] -= 0.0137 * np.diff(points, axis=0) * ~is_old[1:, None]
            self._outlines[ring] = np.round(points, 2), distances_along(points)
        points, along = self._outlines[ring]
        gaps = np.hypot(*(points - node).T)
        way = np.abs(along - self._rings[ring].project(shapely.Point(node)))
        way = np.minimum(way, along[-1] - way)
        return np.asarray(points[(gaps <= self._reach[node]) & (way <= 2.5 * self._reach[node])])

    def _first_clear(
        self, places: Floats, targets: Sequence[Point], without: Sequence[Point]
    ) -> Point | None:
        """Return the first place from which lines reach all `targets` and touch nothing on the way."""
        if not len(places):
            return None
        borders = shapely.multilinestrings(np.reshape(self.segments(without), (-1, 2, 2)))
        shapely.prepare(borders)
        for target in targets:
            offsets = self._at[target] - places
            lengths = np.hypot(*offsets.T)[:, None]
            inset = offsets * 3 * GRID / np.maximum(lengths, GRID)
            lines = shapely.linestrings(np.stack([places + inset, places + offsets - inset], 1))
            inside = shapely.contains_properly(self._body, lines) & (lengths[:, 0] > 8 * GRID)
            places = places[inside & ~shapely.intersects(borders, lines)]
        return tuple(places[0].tolist()) if len(places) else None


def _shortfall(relative_lengths: Floats) -> Floats:
    """Return a penalty that is steeper the shorter, so that midway between two close marks is best."""
    short = np.maximum(0, 1 - relative_lengths)
    return np.asarray(short / 2 + 2 * short**3)


def _gaps(first: Floats, second: Floats) -> Floats:
    return np.asarray(np.linalg.norm(first[:, None] - second, axis=2))
