"""Converts shapes to Qt paths, with a cache, and makes pens."""

import weakref
from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from marchland.geometry.shapes import Shape, as_array
from marchland.geometry.topology.half_edges import rings_of

# By the id of each shape, for as long as the shape lives.
_paths: dict[int, tuple[QPainterPath, Any]] = {}


def polyline(points: NDArray[np.float64]) -> QPolygonF:
    """Copy points straight from numpy, which is ten times as fast as making a `QPointF` a vertex."""
    line = QPolygonF()
    line.resize(len(points))
    memory = shiboken6.VoidPtr(line.data(), len(points) * 16, True)  # type: ignore[call-arg, arg-type]
    memoryview(memory)[:] = points.tobytes()  # type: ignore[arg-type]
    return line


def joined(lines: Iterable[QPolygonF]) -> QPainterPath:
    """Return one path of many lines."""
    add = (path := QPainterPath()).addPolygon
    for line in lines:
        add(line)
    return path


def path_of(shape: Shape) -> QPainterPath:
    """Return a shape's path. It is cached and must not be changed."""
    if id(shape) not in _paths:
        rings = shapely.get_rings(shapely.get_parts(shape))
        _keep(shape, map(shapely.get_coordinates, rings))
    return _paths[id(shape)][0]


def paths_of(shapes: Sequence[Shape]) -> list[QPainterPath]:
    """Return the paths of many shapes, several times as fast as `path_of` for new ones."""
    cache_paths(shapes)
    return [_paths[id(shape)][0] for shape in shapes]


def cache_paths(shapes: Iterable[Shape]) -> None:
    """Make the paths that are not yet cached."""
    if new := [shape for shape in shapes if id(shape) not in _paths]:
        points, limits, owner, _ = rings_of(as_array(new))
        rings = [points[start:stop] for start, stop in pairwise(limits.tolist())]
        firsts = np.searchsorted(owner, np.arange(len(new) + 1)).tolist()
        for shape, (start, stop) in zip(new, pairwise(firsts), strict=True):
            _keep(shape, rings[start:stop])


def path_of_rings(rings: Iterable[QPolygonF]) -> QPainterPath:
    path = QPainterPath()
    for ring in rings:
        path.addPolygon(ring)
        path.closeSubpath()
    return path


def _keep(shape: Shape, rings: Iterable[NDArray[np.float64]]) -> None:
    path = path_of_rings(map(polyline, rings))
    _paths[id(shape)] = path, weakref.ref(shape, partial(_paths.pop, id(shape)))


def pen(colour: str | QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    result = QPen(QColor(colour), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        result.setDashPattern(list(dashes))
    return result
