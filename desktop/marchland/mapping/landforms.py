"""The Earth's landforms by longitude and latitude, and the terrain that they give a region."""

import math
from collections.abc import Callable
from enum import IntEnum
from functools import cache

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape
from marchland.resources import ASSETS

FILE = ASSETS / "geography" / "landforms.npz"
# Mountains bar the way, and so name a region, well before they fill it.
_MOUNTAINOUS, _HILLY, _COVERED = 0.4, 0.42, 0.45
_TERRAIN_SAMPLES = 200


class Landform(IntEnum):
    """The values of the grid in `FILE`."""

    SEA = 0
    PLAIN = 1
    DESERT = 2
    MARSH = 3
    HILLS = 4
    MOUNTAINS = 5
    PEAKS = 6
    TUNDRA = 7
    JUNGLE = 8


@cache
def _grid() -> NDArray[np.uint8]:
    with np.load(FILE) as stored:
        return np.asarray(stored["grid"])


def landforms_at(places: Floats) -> NDArray[np.uint8]:
    """Return the `Landform` at each longitude and latitude. Off the globe it is sea."""
    # Far off the globe, some projections give huge numbers in place of infinity.
    grid, is_known = _grid(), np.asarray((np.abs(places) <= 720).all(axis=1))
    cells = (np.where(is_known[:, None], places, 0) * (1, -1) + (180, 90)) * (len(grid) / 180)
    columns, rows = cells.astype(np.intp).T
    return np.asarray(grid[rows.clip(0, len(grid) - 1), columns % grid.shape[1]] * is_known)


def terrain_at(places: Floats) -> str:
    """Return the terrain word for the land that these places are spread over."""
    counts = np.bincount(landforms_at(places), minlength=len(Landform))
    shares = counts / max(1, counts.sum() - counts[Landform.SEA])
    high = shares[Landform.MOUNTAINS] + shares[Landform.PEAKS]
    if high > _MOUNTAINOUS:
        return "mountains"
    for cover in (Landform.DESERT, Landform.TUNDRA, Landform.JUNGLE, Landform.MARSH):
        if shares[cover] > _COVERED:
            return cover.name.lower()
    return "hills" if high + shares[Landform.HILLS] > _HILLY else "plains"


def terrain_in(shape: Shape, places_of: Callable[[Floats], Floats]) -> str:
    """Return the terrain of the Earth under a grid of points in a shape.

    `places_of` gives the longitudes and latitudes of points.
    """
    parts = shapely.get_parts(shape)
    step = math.sqrt(shape.area / _TERRAIN_SAMPLES)
    points = [shapely.get_coordinates(shape.point_on_surface())]
    for part in parts[shapely.area(parts) > step**2]:
        left, top, right, bottom = part.bounds
        x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
        points.append(np.stack([x, y], axis=-1)[shapely.contains_xy(part, x, y)])
    return terrain_at(places_of(np.concatenate(points)))
