"""Shapes on the grid, in one canonical form."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

GRID = 0.01
# Coordinates beyond this no longer fit the integer keys that adjacency sorts.
MAX_COORDINATE = 10_000_000

Shape: TypeAlias = BaseGeometry
Point: TypeAlias = tuple[float, float]
Bounds: TypeAlias = tuple[float, float, float, float]
# The left and right edges of a map that wraps.
Seam: TypeAlias = tuple[float, float] | None
ShapeArray: TypeAlias = NDArray[Any]


def as_array(items: Iterable[object]) -> ShapeArray:
    """An object array. Given a list of long strings, numpy would pad each to the longest."""
    return np.fromiter(items, dtype=object)


def polygons_of(shape: Shape) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def canonical(shape: Shape) -> Shape:
    """The polygons of `shape` with fixed ring order and direction, so equal shapes compare equal."""
    parts = polygons_of(shape)
    return shapely.normalize(parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts))


def enclosed_by(outline: Sequence[Point]) -> Shape:
    """The area inside a closed stroke, which may cross itself."""
    if len(set(outline)) < 3:
        return shapely.Polygon()
    polygon = shapely.Polygon(outline)
    return canonical(shapely.make_valid(polygon, method="structure", keep_collapsed=False))


def is_on_grid(shapes: ShapeArray) -> bool:
    coordinates = shapely.get_coordinates(shapes)
    return bool(np.array_equal(np.round(coordinates, 2), coordinates))


def to_grid(point: Point) -> Point:
    # Adding zero turns -0.0 into 0.0.
    return round(float(point[0]), 2) + 0.0, round(float(point[1]), 2) + 0.0


def to_wkt(shape: Shape) -> str:
    return str(shapely.to_wkt(shape, rounding_precision=2, trim=True))


def bounds_of(shapes: Iterable[Shape]) -> Bounds | None:
    array = as_array(shapes)
    if not len(array):
        return None
    left, top, right, bottom = shapely.total_bounds(array).tolist()
    return left, top, right, bottom
