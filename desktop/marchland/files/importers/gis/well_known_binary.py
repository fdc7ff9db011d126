"""Reads a geometry in well-known binary.

shapely's reader refuses curves, which surveys often use, and crashes on collections nested very deep.
"""

from io import BytesIO

import numpy as np
import shapely

from marchland.files.importers.gis.layer import (
    Budget,
    coordinates_array,
    lines_from,
    points_from,
    polygons_from,
)
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape

_POINT, _LINE, _POLYGON, _ARCS, _JOINED_CURVES, _CURVED_POLYGON = 1, 2, 3, 8, 9, 10
_COLLECTIONS = (4, 5, 6, 7, 11, 12)
_DEEPEST = 8


def read_wkb(data: BytesIO, budget: Budget, depth: int = 0) -> list[Shape]:
    """Return its polygons, lines and points, or raise `ValueError`. An arc becomes two chords."""
    order = "<" if data.read(1) == b"\1" else ">"

    def whole() -> int:
        (number,) = np.frombuffer(data.read(4), f"{order}u4")
        return int(number)

    def points(count: int) -> Floats:
        budget.count_vertices(max(min(count, data.getbuffer().nbytes // 16), 4))
        values = np.frombuffer(data.read(8 * width * count), f"{order}f8")
        return coordinates_array(values.reshape(count, width))

    code = whole()
    # Some programs flag heights in the top bit, and not by adding 1,000.
    extras, kind = divmod(code & 0x7FFFFFFF, 1000)
    extras |= code >> 31
    if extras > 3 or depth > _DEEPEST:
        raise ValueError
    # Heights, measures or both follow each x and y.
    width = (2, 3, 3, 4)[extras]
    if kind == _POINT:
        return points_from(points(1))
    if kind in (_LINE, _ARCS):
        return lines_from([points(whole())])
    if kind == _POLYGON:
        return polygons_from([[points(whole()) for _ in range(whole())]])
    if kind not in (*_COLLECTIONS, _JOINED_CURVES, _CURVED_POLYGON):
        raise ValueError
    budget.count_vertices(4)
    parts = [part for _ in range(whole()) for part in read_wkb(data, budget, depth + 1)]
    if kind == _JOINED_CURVES:
        return lines_from([shapely.get_coordinates(parts)])
    if kind == _CURVED_POLYGON:
        return polygons_from([[shapely.get_coordinates(ring) for ring in parts]])
    return parts
