"""Shapes on the grid, in one canonical form."""

from collections.abc import Iterable, Sequence
from operator import is_
from typing import Any, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

GRID = 0.01
# Coordinates beyond this no longer fit the integer keys that adjacency sorts.
MAX_COORDINATE = 10_000_000
# For up to this many, looking at every box is quicker than building a tree.
_FEW_PLACES = 50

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
    if isinstance(shape, shapely.Polygon):
        return [] if shape.is_empty else [shape]
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def canonical(shape: Shape) -> Shape:
    """The polygons of `shape` with fixed ring order and direction, so equal shapes compare equal."""
    parts = polygons_of(shape)
    return shapely.normalize(parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts))


def all_canonical(shapes: ShapeArray) -> ShapeArray:
    """`canonical` for many shapes at once."""
    kinds, result = shapely.get_type_id(shapes), shapes.copy()
    is_multiple = kinds == shapely.GeometryType.MULTIPOLYGON
    is_lone = is_multiple & (shapely.get_num_geometries(shapes) == 1)
    result[is_lone] = shapely.get_geometry(shapes[is_lone], 0)
    is_odd = shapely.is_empty(shapes) | ~(is_multiple | (kinds == shapely.GeometryType.POLYGON))
    several = np.flatnonzero(is_multiple & ~is_lone)
    parts, whose = shapely.get_parts(shapes[several], return_index=True)
    is_odd[several[whose[shapely.is_empty(parts)]]] = True
    result[is_odd] = as_array(map(canonical, shapes[is_odd]))
    return np.asarray(shapely.normalize(result))


def are_same(first: Sequence[object], second: Sequence[object]) -> bool:
    """Whether both hold the very same objects, which is far quicker to tell than equality."""
    return first is second or (len(first) == len(second) and all(map(is_, first, second)))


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


def boxes_near(shapes: ShapeArray, places: ShapeArray, reach: float = 0) -> NDArray[np.intp]:
    """In order, the indices of the shapes whose boxes come within `reach` of that of any place."""
    boxes = shapely.bounds(places) + np.array([-reach, -reach, reach, reach])
    if len(places) > _FEW_PLACES:
        return np.unique(shapely.STRtree(shapes).query(shapely.box(*boxes.T))[1])
    left, top, right, bottom = shapely.bounds(shapes).T
    is_near = np.zeros(len(shapes), dtype=bool)
    for box in boxes.tolist():
        is_near |= (left <= box[2]) & (right >= box[0]) & (top <= box[3]) & (bottom >= box[1])
    return np.flatnonzero(is_near)
