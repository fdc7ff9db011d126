"""Which provinces an area means, and the sheet that suits them."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.noise import Floats
from marchland.geometry.shapes import ShapeArray, as_array
from marchland.mapping.atlas import data
from marchland.mapping.atlas.catalogue import WORLD, proper_name
from marchland.mapping.atlas.sheet import Box, Sheet, lon_lat_shapes, sheet_around, world_sheet
from marchland.problems import MarchlandError
from marchland.words import listed

_MARGIN = 0.05
_SMALLEST_BOX = 0.2
# An island belongs on the map if it is no further out than this many times its own width.
_ISLAND_REACH = 3
# A country with this share of a continent's land is on its map, however far out it lies.
_NOTABLE = 0.001
_PACK_ICE = 70.3


class Choice(NamedTuple):
    title: str
    provinces: frozenset[int]
    sheet: Sheet


def chosen(area: tuple[str, ...] | Box) -> Choice:
    return _boxed(area) if isinstance(area, Box) else _named(area)


def _named(typed: tuple[str, ...]) -> Choice:
    names = list(dict.fromkeys(map(proper_name, typed)))
    provinces, countries = data.provinces(), data.countries()
    if not names:
        raise MarchlandError("Choose the world, a continent or some countries.")
    if WORLD in names:
        return Choice(WORLD, frozenset(range(len(provinces))), world_sheet())
    numbers = [
        number
        for number, province in enumerate(provinces)
        if province.continent in names or countries[province.country].name in names
    ]
    outline, overseas = _heartland(numbers, names)
    sheet = sheet_around(outline, _MARGIN)
    numbers = [n for n in numbers if not (provinces[n].remote and provinces[n].country in overseas)]
    return Choice(listed(names, most=3), frozenset(numbers), sheet)


def _heartland(numbers: list[int], names: list[str]) -> tuple[Floats, set[str]]:
    """The outline without what lies far overseas, and the countries that lose remote provinces."""
    provinces = [data.provinces()[number] for number in numbers]
    shapes = data.province_shapes(coarse=len(numbers) > 100)[numbers]
    by_country: dict[tuple[str, bool], list[int]] = {}
    for index, province in enumerate(provinces):
        by_country.setdefault((province.country, province.remote), []).append(index)
    wholes = as_array(shapely.union_all(shapes[indices]) for indices in by_country.values())
    parts, owners = shapely.get_parts(wholes, return_index=True)
    keys = list(by_country)
    is_remote = np.array([keys[owner][1] for owner in owners])
    areas = shapely.area(parts) * np.cos(np.radians(shapely.get_y(shapely.centroid(parts))))
    kept = np.zeros(len(parts), dtype=bool)
    for owner, (country, remote) in enumerate(keys):
        largest = int(np.where(owners == owner, areas, -1).argmax())
        is_named = data.countries()[country].name in names
        kept[largest] = not remote and (is_named or areas[largest] > _NOTABLE * areas.sum())
    hulls = _flattened(shapely.convex_hull(parts), int(np.where(kept, areas, -1).argmax()))
    reach = np.where(is_remote, 0.01, _ISLAND_REACH * np.sqrt(areas) + math.sqrt(areas.sum()) / 50)
    # Nor does a continent reach out for islands in the pack ice.
    is_asked = np.array([data.countries()[keys[owner][0]].name in names for owner in owners])
    reach[~is_asked & (shapely.bounds(parts)[:, 1] > _PACK_ICE)] = 0
    added = kept
    while added.any():
        near = shapely.STRtree(hulls[added]).query(hulls, "dwithin", distance=reach)[0]
        added = np.isin(np.arange(len(parts)), near) & ~kept
        kept = kept | added
    overseas = {
        country
        for n, (country, remote) in enumerate(keys)
        if remote and not kept[owners == n].any()
    }
    return np.asarray(shapely.get_coordinates(parts[kept])), overseas


def _flattened(shapes: ShapeArray, central: int) -> ShapeArray:
    """In a sinusoidal view around one of the shapes, good enough for short distances."""
    centres = shapely.get_coordinates(shapely.centroid(shapes))
    places, owners = shapely.get_coordinates(shapes, return_index=True)
    east = (centres[:, 0] - centres[central, 0] + 180) % 360 - 180
    places[:, 0] += (east - centres[:, 0])[owners]
    places[:, 0] *= np.cos(np.radians(places[:, 1]))
    return np.asarray(shapely.convex_hull(shapely.multipoints(places, indices=owners)))


def _boxed(box: Box) -> Choice:
    if not (abs(box.west) <= 180 and abs(box.east) <= 180 and -90 <= box.south < box.north <= 90):
        raise MarchlandError(
            "A box is west, south, east and north: longitudes from -180 to 180, "
            "and latitudes from -90 to 90 with south below north."
        )
    if min(box.span, box.north - box.south) < _SMALLEST_BOX:
        raise MarchlandError(f"That box is too small. Make each side {_SMALLEST_BOX}° or more.")
    halves = lon_lat_shapes(box)
    inside = shapely.STRtree(data.province_shapes(coarse=True)).query(halves, "intersects")[1]
    if not len(inside):
        raise MarchlandError("The atlas has no land in that box.")
    if box.span >= 359:
        sheet = world_sheet(box.south, box.north)
    else:
        edge = shapely.get_coordinates(shapely.segmentize(halves[0], box.span / 400 + 0.05))
        sheet = sheet_around(edge, 0, cylindrical=box.span > 100)
    return Choice("", frozenset(inside.tolist()), sheet)
