"""Compass directions on the Earth, for names such as "Northern Spain", whatever the map's projection."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point, Shape, ShapeArray

_DIRECTIONS = ("East", "Northeast", "North", "Northwest", "West", "Southwest", "South", "Southeast")
_DIRECTION_WORD = re.compile(
    r"\b((North|South|East|West)(east|west)?(ern)?|Central|Middle|Mid|Upper|Lower)\b"
)
_KILOMETRES_A_DEGREE = 111.2
# In standard deviations from the middle.
_CENTRAL = 0.62
# In eighths of a turn.
_WIDEST_ERROR = 0.8
# Land further off than this many times the width of the whole has no say in where its middle is.
_OVERSEAS = 4


def has_direction_word(name: str) -> bool:
    return bool(_DIRECTION_WORD.search(name))


def _areas(polygons: ShapeArray) -> Floats:
    latitudes = shapely.get_y(shapely.centroid(polygons))
    return np.asarray(
        shapely.area(polygons) * np.cos(np.radians(latitudes)) * _KILOMETRES_A_DEGREE**2
    )


def square_kilometres(shape: Shape) -> float:
    """Return the rough area of a shape in longitude and latitude."""
    return float(_areas(shapely.get_parts(shape)).sum())


def offsets_km(places: Floats, origin: Point) -> Floats:
    """Return how many kilometres east and north of `origin` each place is."""
    east = ((places[:, 0] - origin[0] + 180) % 360 - 180) * math.cos(math.radians(origin[1]))
    return np.column_stack([east, places[:, 1] - origin[1]]) * _KILOMETRES_A_DEGREE


def compass_direction(east: float, north: float) -> str:
    return _DIRECTIONS[round(math.atan2(north, east) / math.tau * 8) % 8]


class Spread(NamedTuple):
    """The middle of a land or sea, and its standard deviations east and north in kilometres."""

    middle: Point
    deviations: Point

    @classmethod
    def of(cls, shapes: ShapeArray) -> "Spread":
        polygons = shapely.get_parts(shapes)
        polygons = polygons[shapely.area(polygons) > 0]
        areas, centres = _areas(polygons), shapely.get_coordinates(shapely.centroid(polygons))
        largest = centres[areas.argmax()]
        centres[:, 0] = (centres[:, 0] - largest[0] + 180) % 360 - 180 + largest[0]
        gaps = np.hypot(*offsets_km(centres, tuple(largest)).T)
        weights = areas * (gaps < _OVERSEAS * math.sqrt(areas.sum()))
        x, y = np.average(centres, axis=0, weights=weights).tolist()
        bounds = shapely.bounds(polygons)
        sides = offsets_km(bounds[:, 2:] - bounds[:, :2] + (x, y), (x, y))
        variances = np.average(offsets_km(centres, (x, y)) ** 2 + sides**2 / 16, 0, weights)
        # A long, thin land has ends, but hardly sides.
        east, north = np.sqrt(np.maximum(variances, 0.45 * variances.max())).tolist()
        return cls((x, y), (east, north))

    def contradicts(self, word: str, place: Point) -> bool:
        """Return whether a place lies on the side opposite to a word such as Northern."""
        if (direction := word.removesuffix("ern")) not in _DIRECTIONS:
            return False
        angle = _DIRECTIONS.index(direction) * math.tau / 8
        offset = offsets_km(np.array([place]), self.middle)[0] / self.deviations
        return bool(offset @ (math.cos(angle), math.sin(angle)) < -_CENTRAL / 3)

    def direction_words(self, place: Point, share: float) -> Iterator[tuple[str, float]]:
        """Yield words such as Northern for a piece with this middle, each with its error from 0 to 1."""
        offset = offsets_km(np.array([place]), self.middle)[0]
        east, north = (offset / self.deviations).tolist()
        # Of two sides that fit a slanting land, such as Italy, the one further out is meant.
        nearer = ("East", "West") if abs(offset[0]) < abs(offset[1]) else ("North", "South")
        out = math.hypot(east, north)
        if out < _CENTRAL and share < 0.45:
            yield "Central", 0.3 * out
        if out > _CENTRAL * (1 - share) * 0.8:
            eighths = math.atan2(north, east) / math.tau * 8
            for number, direction in enumerate(_DIRECTIONS):
                error = abs((eighths - number + 4) % 8 - 4)
                if error < _WIDEST_ERROR:
                    # Half of a land is its north, and not its northeast.
                    yield (
                        f"{direction}ern",
                        min(1, error + number % 2 * (0.2 + share) + 0.4 * (direction in nearer)),
                    )
