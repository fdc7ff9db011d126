"""Makes each shape valid by itself."""

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats
from marchland.geometry.parallel import apply_in_two_threads
from marchland.geometry.segments import cross
from marchland.geometry.shapes import ShapeArray, as_array, canonical
from marchland.geometry.topology.half_edges import rings_of
from marchland.problems import MarchlandError

_MOST_CROSSINGS = 300_000
_SAMPLE = 60


def make_valid(shapes: ShapeArray, is_invalid: Flags | None = None) -> ShapeArray:
    """Repair each shape. Both halves of a bow-tie stay; what encloses nothing comes back empty."""
    shapes = shapes.copy()
    bad = ~apply_in_two_threads(shapely.is_valid, shapes) if is_invalid is None else is_invalid
    shapes[bad] = shapely.make_valid(shapes[bad], method="structure", keep_collapsed=False)
    polygonal = (shapely.GeometryType.POLYGON, shapely.GeometryType.MULTIPOLYGON)
    mixed = ~np.isin(shapely.get_type_id(shapes), polygonal)
    shapes[mixed] = as_array(map(canonical, shapes[mixed]))
    return shapes


def thickness(shapes: ShapeArray) -> Floats:
    """Return twice the area over the perimeter: a strip's width, a disc's radius, 0 if empty."""
    return np.asarray(2 * shapely.area(shapes) / np.maximum(shapely.length(shapes), 1e-300))


def refuse_too_many_crossings(shapes: ShapeArray) -> None:
    """Raise `MarchlandError` if a sample shows so many crossings that repair would take hours."""
    points, limits, *_ = rings_of(shapes)
    starts = np.delete(np.arange(len(points)), limits[1:] - 1)
    if not len(starts):
        return
    start, stop = points.take(starts, axis=0), points.take(starts + 1, axis=0)
    (left, top), (right, bottom) = (
        np.minimum(start, stop).T.copy(),
        np.maximum(start, stop).T.copy(),
    )
    counts = []
    for one in np.random.default_rng(0).integers(len(starts), size=_SAMPLE):
        near = (left < right[one]) & (right > left[one]) & (top < bottom[one]) & (bottom > top[one])
        found = np.flatnonzero(near)
        a, b, c, d = start[one], stop[one], start[found], stop[found]
        parts_them = cross(b - a, c - a) * cross(b - a, d - a) < 0
        counts.append((parts_them & (cross(d - c, a - c) * cross(d - c, b - c) < 0)).sum())
    # Borders that were each drawn twice cross once or twice a segment, and that is no tangle.
    if (np.mean(counts) - 3) * len(starts) / 2 > _MOST_CROSSINGS:
        raise MarchlandError("Its outlines cross each other too often to be the borders of a map.")
