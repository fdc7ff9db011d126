"""The edges of many shapes as arrays of half-edges, each matched with its twin in the shape across it."""

from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.shapes import GRID, Shape, ShapeArray, are_identical

OUTSIDE = -1
_MIN_EDGES_TO_CACHE = 20_000
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


class Rings(NamedTuple):
    """The rings of many shapes in flat arrays.

    Ring n is `points[limits[n] : limits[n + 1]]`, and belongs to the shape `owner[n]`.
    """

    points: Floats
    limits: Indices
    owner: Indices
    is_shell: Flags


class HalfEdges(NamedTuple):
    """The half-edges of many shapes, in the order of their rings.

    Edge n runs from `rings.points[start[n]]` to the next point. Of two twins the one in the earlier
    shape `is_first`, and only that one knows the `other` shape. `are_paired` says that twins come
    in twos and run against each other.
    """

    rings: Rings
    start: Indices
    owner: Indices
    other: Indices
    is_first: Flags
    are_paired: bool

    def ends(self, numbers: Indices) -> Floats:
        """Return the end points of these edges, in the shape (n, 2, 2)."""
        return self.rings.points.take(self.start[numbers, None] + (0, 1), axis=0)


# Checking a map and then drawing it both begin with its rings and edges.
_latest: list[tuple[list[Shape], HalfEdges]] = []


def _cached_edges(shapes: ShapeArray) -> HalfEdges | None:
    listed = shapes.tolist()
    return next((edges for known, edges in _latest[:] if are_identical(known, listed)), None)


def rings_of(shapes: ShapeArray) -> Rings:
    """Return the rings of the shapes. The arrays may be cached, and must not be changed."""
    if edges := _cached_edges(shapes):
        return edges.rings
    # Taking a shape apart copies it, which most have no need of.
    is_plain = (shapely.get_type_id(shapes) == shapely.GeometryType.POLYGON) & (
        shapely.get_num_interior_rings(shapes) == 0
    )
    plain, other = np.flatnonzero(is_plain & ~shapely.is_empty(shapes)), np.flatnonzero(~is_plain)
    parts, shape_of_part = shapely.get_parts(shapes[other], return_index=True)
    rings, part_of_ring = shapely.get_rings(parts, return_index=True)
    owner = np.concatenate([plain, other[shape_of_part[part_of_ring]]])
    is_shell = np.concatenate([np.ones(len(plain), bool), np.diff(part_of_ring, prepend=-1) > 0])
    order = np.argsort(owner, kind="stable")
    outlines = np.concatenate([shapes[plain], rings])[order]
    limits = np.concatenate([[0], np.cumsum(shapely.get_num_coordinates(outlines))])
    return Rings(shapely.get_coordinates(outlines), limits, owner[order], is_shell[order])


def half_edges_of(shapes: ShapeArray) -> HalfEdges:
    if edges := _cached_edges(shapes):
        return edges
    edges = _match_twins(rings_of(shapes))
    if len(edges.start) > _MIN_EDGES_TO_CACHE:
        _latest[:] = [(shapes.tolist(), edges)]
    return edges


def _match_twins(rings: Rings) -> HalfEdges:
    scaled = rings.points / GRID
    cells = np.rint(scaled, out=scaled).astype(np.int64)
    keys = (cells[:, 0] << 32) + cells[:, 1]
    is_start = keys[:-1] != keys[1:]
    is_start[rings.limits[1:-1] - 1] = False
    start = np.flatnonzero(is_start)
    tails, heads = keys[start], keys[start + 1]
    first, second, are_twos = _twins(np.minimum(tails, heads), np.maximum(tails, heads))
    owner = np.repeat(rings.owner, np.diff(rings.limits))[start]
    other = np.full(len(start), OUTSIDE, dtype=np.intp)
    other[first] = owner[second]
    is_first = np.ones(len(start), dtype=bool)
    is_first[second] = False
    are_paired = are_twos and np.array_equal(tails[first], heads[second])
    return HalfEdges(rings, start, owner, other, is_first, are_paired)


def _twins(low: Indices, high: Indices) -> tuple[Indices, Indices, bool]:
    """Return the earlier and the later of edges with the same ends, and whether no three are alike."""
    # One key sorts several times as fast as two. Should two edges share it by chance, two it is.
    digests = low.view(np.uint64) * _HASH_MULTIPLIER
    digests ^= digests >> np.uint64(29)
    digests *= _HASH_MULTIPLIER
    digests += high.view(np.uint64)
    order = np.argsort(digests)
    alike = np.flatnonzero(np.diff(digests[order]) == 0)
    one, other = order[alike], order[alike + 1]
    if (np.diff(alike) > 1).all() and np.array_equal(low[one], low[other]):
        return np.minimum(one, other), np.maximum(one, other), True
    order = np.lexsort((high, low))
    alike = np.flatnonzero((np.diff(low[order]) == 0) & (np.diff(high[order]) == 0))
    return order[alike], order[alike + 1], bool((np.diff(alike) > 1).all())
