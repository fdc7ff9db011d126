"""The base types of geometry, the coordinate grid, and the canonical form of shapes."""

from collections.abc import Iterable, Sequence
from functools import partial
from operator import is_
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

GRID = 0.01
# Coordinates beyond this no longer fit the integer keys that adjacency sorts.
MAX_COORDINATE = 10_000_000
# For up to this many, looking at every box is quicker than building a tree.
_FEW_PLACES = 50
_MIN_SHAPES_TO_CACHE = 1000

Shape: TypeAlias = BaseGeometry
Point: TypeAlias = tuple[float, float]
Bounds: TypeAlias = tuple[float, float, float, float]
# The left and right edges of a map that wraps.
Seam: TypeAlias = tuple[float, float] | None
ShapeArray: TypeAlias = NDArray[Any]


def as_array(items: Iterable[object]) -> ShapeArray:
    """Return an object array. Given a list of long strings, numpy would pad each to the longest."""
    return np.fromiter(items, dtype=object)


def polygons_of(shape: Shape) -> list[shapely.Polygon]:
    if isinstance(shape, shapely.Polygon):
        return [] if shape.is_empty else [shape]
    parts = shapely.get_parts(shape)
    if isinstance(shape, shapely.MultiPolygon):
        return list(parts[~shapely.is_empty(parts)].tolist())
    parts = shapely.get_parts(parts)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def canonical(shape: Shape) -> Shape:
    """Return the polygons of `shape` with fixed ring order and direction, so equal shapes compare equal."""
    parts = polygons_of(shape)
    return shapely.normalize(parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts))


def all_canonical(shapes: ShapeArray) -> ShapeArray:
    """Return the `canonical` form of many shapes at once."""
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


def are_identical(first: Sequence[object], second: Sequence[object]) -> bool:
    """Return whether both hold the very same objects, which is far quicker to tell than equality."""
    return first is second or (len(first) == len(second) and all(map(is_, first, second)))


def _addresses(items: Sequence[object] | ShapeArray) -> NDArray[np.intp]:
    """Return the `id` of each, which is what an array of objects holds."""
    array = items if isinstance(items, np.ndarray) else np.fromiter(items, object, len(items))
    return np.frombuffer(array.tobytes(), np.intp)


def indices_by_identity(
    items: Sequence[object] | ShapeArray, wanted: Sequence[object] | ShapeArray
) -> NDArray[np.intp]:
    """Return the index in `items` of each object of `wanted`, by identity, or -1.

    No object may repeat.
    """
    held, sought = _addresses(items), _addresses(wanted)
    places, shared = np.full(len(sought), -1), min(len(held), len(sought))
    # After an edit most are where they were, counted from one end or the other.
    for start, shift in ((0, 0), (len(sought) - shared, len(held) - len(sought))):
        stop = start + shared
        same = start + np.flatnonzero(sought[start:stop] == held[start + shift : stop + shift])
        places[same] = same + shift
    if not len(open_ := np.flatnonzero(places < 0)):
        return places
    if len(free := np.delete(np.arange(len(held)), places[places >= 0])):
        free = free[np.argsort(held[free])]
        found = free[np.searchsorted(held[free], sought[open_]).clip(max=len(free) - 1)]
        places[open_] = np.where(held[found] == sought[open_], found, -1)
    return places


def enclosed_by(outline: Sequence[Point]) -> Shape:
    """Return the area inside a closed stroke, which may cross itself."""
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


class Measures(NamedTuple):
    """The bounds, area and number of vertices of each of many shapes."""

    boxes: NDArray[np.float64]
    areas: NDArray[np.float64]
    vertices: NDArray[np.int32]


def _measure(shapes: ShapeArray) -> Measures:
    kinds = shapely.bounds, shapely.area, shapely.get_num_coordinates
    return Measures._make(np.asarray(kind(shapes)) for kind in kinds)


# An edit asks about nearly the same shapes again and again.
_latest: list[tuple[ShapeArray, Measures]] = []


def measures_of(shapes: ShapeArray) -> Measures:
    """Measure the shapes, reusing the last call's results. The result must not be changed."""
    if len(shapes) < _MIN_SHAPES_TO_CACHE:
        return _measure(shapes)
    known, measures = _latest[0] if _latest else (shapes, _measure(shapes))
    if known.tobytes() != shapes.tobytes():
        was = indices_by_identity(known, shapes)
        fresh = _measure(shapes[was < 0])
        measures = Measures._make(map(partial(_patched, was), measures, fresh))
    elif _latest:
        return measures
    _latest[:] = [(shapes.copy(), measures)]
    return measures


def _patched(was: NDArray[np.intp], known: Any, fresh: Any) -> Any:
    """Return the rows of `known` at the indices `was`, with those of `fresh` where that is -1."""
    column = known.take(was, axis=0)
    column[was < 0] = fresh
    return column


def boxes_of(shapes: ShapeArray) -> NDArray[np.float64]:
    """Return the bounds of each shape. The result is cached and must not be changed."""
    is_few = len(shapes) < _MIN_SHAPES_TO_CACHE
    return np.asarray(shapely.bounds(shapes)) if is_few else measures_of(shapes).boxes


def boxes_near(shapes: ShapeArray, places: ShapeArray, reach: float = 0) -> NDArray[np.intp]:
    """Return the sorted indices of the shapes whose boxes come within `reach` of that of any place."""
    boxes = shapely.bounds(places) + np.array([-reach, -reach, reach, reach])
    if len(places) > _FEW_PLACES:
        return np.unique(shapely.STRtree(shapes).query(shapely.box(*boxes.T))[1])
    left, top, right, bottom = boxes_of(shapes).T
    is_near = np.zeros(len(shapes), dtype=bool)
    for box in boxes.tolist():
        is_near |= (left <= box[2]) & (right >= box[0]) & (top <= box[3]) & (bottom >= box[1])
    return np.flatnonzero(is_near)
