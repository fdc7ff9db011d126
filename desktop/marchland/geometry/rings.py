"""Changes to the rings of a shape, point by point. Rings here do not repeat their first point."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.geometry.shapes import Point, Shape, canonical, polygons_of
from marchland.problems import EditError

Coordinates: TypeAlias = NDArray[np.float64]


def rewrite_rings(shape: Shape, rewrite: Callable[[Coordinates], Coordinates]) -> Shape | None:
    """Return `shape` with every ring rewritten, or None if its rings then cross or are inside out."""
    polygons = []
    for polygon in polygons_of(shape):
        rings = shapely.get_rings(polygon)
        for number, ring in enumerate(rings):
            before = shapely.get_coordinates(ring)[:-1]
            if (after := rewrite(before)) is before:
                continue
            if len(after) < 3:
                raise EditError("An outline needs at least three points.")
            rings[number] = shapely.LinearRing(after)
            if rings[number].is_ccw != ring.is_ccw:
                return None
        polygons.append(shapely.polygons(rings[0], rings[1:] if len(rings) > 1 else None))
    result = canonical(shapely.MultiPolygon(polygons))
    return result if result.is_valid else None


def with_point_moved(ring: Coordinates, old: Point, new: Point) -> Coordinates:
    """Return the ring with a point moved. A point that lands on the next becomes one with it."""
    found = (ring == old).all(axis=1)
    if not found.any():
        return ring
    moved: Coordinates = np.where(found[:, None], new, ring)
    return moved.compress((moved != np.roll(moved, 1, axis=0)).any(axis=1), axis=0)


def with_point_inserted(
    ring: Coordinates, between: tuple[Point, Point], point: Point
) -> Coordinates:
    is_an_end = (ring == between[0]).all(axis=1) | (ring == between[1]).all(axis=1)
    starts = np.flatnonzero(is_an_end & np.roll(is_an_end, -1))
    return np.insert(ring, starts[0] + 1, point, axis=0) if len(starts) else ring


def without_point(ring: Coordinates, point: Point) -> Coordinates:
    found = (ring == point).all(axis=1)
    return ring[~found] if found.any() else ring


def nearest_on_segments(ends: Coordinates, point: Point) -> tuple[int, Point]:
    """Return which of the segments is nearest to `point`, and the nearest spot on it."""
    start, run = ends[:, 0], ends[:, 1] - ends[:, 0]
    along = np.clip(((point - start) * run).sum(axis=1) / (run * run).sum(axis=1), 0, 1)
    spots = start + run * along[:, None]
    number = int(np.hypot(*(spots - point).T).argmin())
    x, y = spots[number].tolist()
    return number, (x, y)
