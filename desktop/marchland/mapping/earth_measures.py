"""True directions and distances at a place on a projected map."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING

from marchland.geometry.shapes import Point
from marchland.mapping.model import Projection

if TYPE_CHECKING:
    import pyproj

# In map units and in degrees: steps short enough to measure one place.
_STEP, _STEP_NORTH = 0.01, 1e-4


def north_at(projection: Projection, point: Point) -> float | None:
    """Return true north in degrees clockwise from up, or None if the point is not on the Earth."""
    if not (place := _degrees_at(projection, point)) or not (proj := _transformer(projection.crs)):
        return None
    (x, y), (u, v) = (proj.transform(place[0], place[1] - step) for step in (_STEP_NORTH, 0))
    angle = math.degrees(math.atan2(u - x, v - y))
    return angle if math.isfinite(x + y + u + v) else None


def kilometres_per_unit(projection: Projection, point: Point, angle: float) -> float | None:
    """Return the map's scale at a point, along a line `angle` degrees clockwise from level."""
    import pyproj

    turn = math.radians(angle)
    beside = point[0] + _STEP * math.cos(turn), point[1] + _STEP * math.sin(turn)
    first, second = _degrees_at(projection, point), _degrees_at(projection, beside)
    if not first or not second:
        return None
    metres: float = pyproj.Geod(ellps="WGS84").inv(*first, *second)[2]
    return metres / 1000 / _STEP if metres > 0 else None


def _degrees_at(projection: Projection, point: Point) -> Point | None:
    if not (transformer := _transformer(projection.crs)):
        return None
    (east, north), scale = projection.origin, projection.scale
    longitude, latitude = transformer.transform(
        east + point[0] * scale, north - point[1] * scale, direction="INVERSE"
    )
    return (longitude, latitude) if math.isfinite(longitude) and abs(latitude) < 90 else None


@lru_cache(maxsize=8)
def _transformer(crs: str) -> "pyproj.Transformer | None":
    import pyproj

    try:
        return pyproj.Transformer.from_crs("OGC:CRS84", crs, always_xy=True, force_over=True)
    except pyproj.exceptions.ProjError:
        return None
