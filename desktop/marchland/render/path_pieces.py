"""Splits the path of a shape with many islands, so that only those near a place cost any time."""

import weakref
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Bounds, Shape, as_array
from marchland.geometry.topology.half_edges import rings_of
from marchland.render.qt_paths import path_of_rings, polyline

# In vertices. A smaller shape, or group of its polygons, is not worth splitting.
LEAST_SPLIT = 400

_Piece = tuple[float, float, float, float, QPainterPath]
# By the id of each shape, for as long as the shape lives.
_pieces: dict[int, tuple[list[_Piece], Any]] = {}


def pieces_in(shape: Shape, bounds: Bounds) -> list[QPainterPath]:
    """Return paths that together hold all of the shape that is within the bounds."""
    if id(shape) not in _pieces:
        _pieces[id(shape)] = (
            list(_split(shape)),
            weakref.ref(shape, partial(_pieces.pop, id(shape))),
        )
    west, north, east, south = bounds
    return [
        path
        for left, top, right, bottom, path in _pieces[id(shape)][0]
        if left <= east and right >= west and top <= south and bottom >= north
    ]


def holds_point(shape: Shape, x: float, y: float) -> bool:
    return any(path.contains(QPointF(x, y)) for path in pieces_in(shape, (x, y, x, y)))


def _split(shape: Shape) -> Iterator[_Piece]:
    points, limits, _, is_shell = rings_of(as_array([shape]))
    rings = [polyline(points[start:stop]) for start, stop in pairwise(limits.tolist())]
    shells = np.append(np.flatnonzero(is_shell), len(rings))
    starts = limits[shells]
    low, high = (each.reduceat(points, starts[:-1]) for each in (np.minimum, np.maximum))
    for group in _compact_groups(np.arange(len(low)), low + high, np.diff(starts)):
        own = (ring for it in group.tolist() for ring in rings[shells[it] : shells[it + 1]])
        (left, top), (right, bottom) = low[group].min(0).tolist(), high[group].max(0).tolist()
        yield left, top, right, bottom, path_of_rings(own)


def _compact_groups(members: Indices, places: Floats, sizes: Indices) -> Iterator[Indices]:
    """Halve the members across their longer side, again and again, until each group is small."""
    if len(members) == 1 or sizes[members].sum() < LEAST_SPLIT:
        yield members
        return
    along = places[members, np.ptp(places[members], axis=0).argmax()]
    for half in np.array_split(members[np.argsort(along, kind="stable")], 2):
        yield from _compact_groups(half, places, sizes)
