"""Shapes as Qt paths."""

import numpy as np
import shapely
import shiboken6
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath, QPen, QPolygonF

from marchland.geometry.shapes import Shape


def polyline(points: NDArray[np.float64]) -> QPolygonF:
    """Filled straight from numpy, which is ten times as fast as making a `QPointF` a vertex."""
    line = QPolygonF()
    line.resize(len(points))
    memory = shiboken6.VoidPtr(line.data(), len(points) * 16, True)  # type: ignore[call-arg, arg-type]
    np.frombuffer(memory, np.float64).reshape(-1, 2)[:] = points  # type: ignore[call-overload]
    return line


def path_of(shape: Shape) -> QPainterPath:
    path = QPainterPath()
    for ring in shapely.get_rings(shapely.get_parts(shape)):
        path.addPolygon(polyline(shapely.get_coordinates(ring)))
        path.closeSubpath()
    return path


def pen(colour: str | QColor, width: float, dashes: tuple[float, ...] = ()) -> QPen:
    result = QPen(QColor(colour), width)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashes else Qt.PenCapStyle.RoundCap)
    if dashes:
        result.setDashPattern(list(dashes))
    return result
