"""Shapes as Qt paths."""

import weakref
from functools import partial
from typing import Any

import numpy as np
import shapely
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from marchland.geometry.shapes import Shape, polygons_of

# By the id of each shape, for as long as the shape lives.
_paths: dict[int, tuple[QPainterPath, Any]] = {}


def polyline(points: NDArray[np.float64]) -> QPolygonF:
    """Filled straight from numpy, which is ten times as fast as making a `QPointF` a vertex."""
    line = QPolygonF()
    line.resize(len(points))
    memory = shiboken6.VoidPtr(line.data(), len(points) * 16, True)  # type: ignore[call-arg, arg-type]
    memoryview(memory)[:] = points.tobytes()  # type: ignore[arg-type]
    return line


def path_of(shape: Shape) -> QPainterPath:
    """Shared by all who ask, so it must not be changed."""
    if known := _paths.get(key := id(shape)):
        return known[0]
    path = QPainterPath()
    for part in polygons_of(shape):
        for ring in shapely.get_rings(part) if shapely.get_num_interior_rings(part) else [part]:
            path.addPolygon(polyline(shapely.get_coordinates(ring)))
            path.closeSubpath()
    _paths[key] = path, weakref.ref(shape, partial(_paths.pop, key))
    return path


def pen(colour: str | QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    result = QPen(QColor(colour), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        result.setDashPattern(list(dashes))
    return result
