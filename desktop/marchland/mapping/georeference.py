"""Converts between a map's coordinates and the Earth's, and measures true directions and distances."""

import math
from functools import lru_cache

import numpy as np

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point
from marchland.mapping.model import Projection

# In map units and in degrees: steps short enough to measure one place.
_STEP, _STEP_NORTH = 0.01, 1e-4


class Georeference:
    """A projection, both ways. Points that are off the globe or the map come out as infinite."""

    def __init__(self, crs: str, scale: float, origin: Point) -> None:
        import pyproj

        self._transformer = pyproj.Transformer.from_crs("OGC:CRS84", crs, always_xy=True)
        self.metres_a_unit, self._origin = scale, origin

    def to_earth(self, points: Floats) -> Floats:
        x, y = (points * (self.metres_a_unit, -self.metres_a_unit) + self._origin).T
        return np.stack(self._transformer.transform(x, y, direction="INVERSE"), axis=1)

    def to_map(self, places: Floats) -> Floats:
        x, y = places.T
        points = np.stack(self._transformer.transform(x, y), axis=1) - self._origin
        return np.asarray(points / (self.metres_a_unit, -self.metres_a_unit))


def georeference_for(projection: Projection) -> Georeference | None:
    """Return one shared object for equal projections, or None if the projection is unknown."""
    return _georeference(projection.crs, projection.scale, projection.origin)


@lru_cache(maxsize=8)
def _georeference(crs: str, scale: float, origin: Point) -> Georeference | None:
    import pyproj

    try:
        return Georeference(crs, scale, origin)
    except pyproj.exceptions.ProjError:
        return None


def north_at(projection: Projection, point: Point) -> float | None:
    """Return true north in degrees clockwise from up, or None if the point is not on the Earth."""
    georeference = georeference_for(projection)
    if not georeference or not (place := _place_of(georeference, point)):
        return None
    (x, y), (u, v) = georeference.to_map(np.subtract(place, [(0, _STEP_NORTH), (0, 0)])).tolist()
    return math.degrees(math.atan2(u - x, y - v)) if math.isfinite(x + y + u + v) else None


def kilometres_per_unit(projection: Projection, point: Point, angle: float) -> float | None:
    """Return the map's scale at a point, along a line `angle` degrees clockwise from level."""
    import pyproj

    if not (georeference := georeference_for(projection)):
        return None
    turn = math.radians(angle)
    beside = point[0] + _STEP * math.cos(turn), point[1] + _STEP * math.sin(turn)
    first, second = _place_of(georeference, point), _place_of(georeference, beside)
    if not first or not second:
        return None
    metres: float = pyproj.Geod(ellps="WGS84").inv(*first, *second)[2]
    return metres / 1000 / _STEP if metres > 0 else None


def _place_of(georeference: Georeference, point: Point) -> Point | None:
    longitude, latitude = georeference.to_earth(np.array([point], dtype=float))[0].tolist()
    return (longitude, latitude) if math.isfinite(longitude) and abs(latitude) < 90 else None
