"""Turns area names or a box into provinces, and the map extent that suits them."""

import math
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import ShapeArray, as_array
from marchland.mapping.atlas import data
from marchland.mapping.atlas.catalogue import WORLD, AtlasArea, areas_named
from marchland.mapping.atlas.map_extent import (
    LonLatBox,
    MapExtent,
    extent_around,
    lon_lat_shapes,
    world_extent,
)
from marchland.problems import MarchlandError
from marchland.text import join_words

_MARGIN = 0.05
_SMALLEST_BOX = 0.2
# An island belongs on the map if it is no further out than this many times its own width.
_ISLAND_REACH = 3
# A country with this share of a continent's land is on its map, however far out it lies.
_NOTABLE = 0.001
_PACK_ICE = 70.3


class AreaSelection(NamedTuple):
    """The provinces and extent of a map. `asked` also has those that were named but lie too far off.

    `named` has the provinces of each area by itself.
    """

    title: str
    provinces: frozenset[int]
    extent: MapExtent
    asked: frozenset[int] = frozenset()
    year: data.Year = None
    named: tuple[frozenset[int], ...] = ()


class _Holding(NamedTuple):
    """What one area has of one country. A continent does not name its countries."""

    area: str
    country: str
    is_remote: bool
    is_named: bool


def select_area(area: tuple[str, ...] | LonLatBox, year: data.Year = None) -> AreaSelection:
    return (
        _select_by_box(area, year) if isinstance(area, LonLatBox) else _select_by_name(area, year)
    )


def _select_by_name(typed: tuple[str, ...], year: data.Year) -> AreaSelection:
    areas = areas_named(typed, year)
    names = [area.name for area in areas]
    if not names:
        raise MarchlandError("Choose the world, a continent or some countries.")
    asked = frozenset(number for area in areas for number in area.provinces)
    if WORLD in names:
        return AreaSelection(WORLD, asked, world_extent(), asked, year)
    outline, numbers = _without_overseas(_holdings(areas, year), year)
    extent, named = extent_around(outline, _MARGIN), tuple(area.provinces for area in areas)
    return AreaSelection(join_words(names, most=3), numbers, extent, asked, year, named)


def _holdings(areas: list[AtlasArea], year: data.Year) -> dict[_Holding, list[int]]:
    provinces = data.provinces(year)
    holdings: dict[_Holding, list[int]] = {}
    for area in areas:
        is_named = area.kind != "continent"
        # Alaska is remote from the United States, but not when it is asked for by name.
        at_home = {provinces[n].country for n in area.provinces if not provinces[n].remote}
        for number in sorted(area.provinces):
            country = provinces[number].country
            is_remote = provinces[number].remote and (country in at_home or not is_named)
            holdings.setdefault(_Holding(area.name, country, is_remote, is_named), []).append(
                number
            )
    return holdings


def _without_overseas(
    holdings: dict[_Holding, list[int]], year: data.Year
) -> tuple[Floats, frozenset[int]]:
    """Return the outline and the provinces, without what lies far overseas."""
    shapes = data.province_shapes(year, coarse=sum(map(len, holdings.values())) > 100)
    wholes = as_array(data.union_of(shapes[numbers]) for numbers in holdings.values())
    parts, owners = shapely.get_parts(wholes, return_index=True)
    keys = list(holdings)
    is_remote = np.array([keys[owner].is_remote for owner in owners])
    areas = shapely.area(parts) * np.cos(np.radians(shapely.get_y(shapely.centroid(parts))))
    kept = np.zeros(len(parts), dtype=bool)
    for owner, key in enumerate(keys):
        largest = int(np.where(owners == owner, areas, -1).argmax())
        is_notable = key.is_named or areas[largest] > _NOTABLE * areas.sum()
        kept[largest] = is_notable and not key.is_remote
    hulls = _sinusoidal_hulls(shapely.convex_hull(parts), int(np.where(kept, areas, -1).argmax()))
    reach = np.where(is_remote, 0.01, _ISLAND_REACH * np.sqrt(areas) + math.sqrt(areas.sum()) / 50)
    # Nor does a continent reach out for islands in the pack ice.
    is_asked = np.array([keys[owner].is_named for owner in owners])
    reach[~is_asked & (shapely.bounds(parts)[:, 1] > _PACK_ICE)] = 0
    added = kept
    while added.any():
        near = shapely.STRtree(hulls[added]).query(hulls, "dwithin", distance=reach)[0]
        added = np.isin(np.arange(len(parts)), near) & ~kept
        kept = kept | added
    numbers = frozenset(
        number
        for owner, key in enumerate(keys)
        if not key.is_remote or kept[owners == owner].any()
        for number in holdings[key]
    )
    return np.asarray(shapely.get_coordinates(parts[kept])), numbers


def _sinusoidal_hulls(shapes: ShapeArray, central: int) -> ShapeArray:
    """Return hulls in a sinusoidal projection around one of the shapes, good for short distances."""
    centres = shapely.get_coordinates(shapely.centroid(shapes))
    places, owners = shapely.get_coordinates(shapes, return_index=True)
    east = (centres[:, 0] - centres[central, 0] + 180) % 360 - 180
    places[:, 0] += (east - centres[:, 0])[owners]
    places[:, 0] *= np.cos(np.radians(places[:, 1]))
    return np.asarray(shapely.convex_hull(shapely.multipoints(places, indices=owners)))


def _select_by_box(box: LonLatBox, year: data.Year) -> AreaSelection:
    if not (abs(box.west) <= 180 and abs(box.east) <= 180 and -90 <= box.south < box.north <= 90):
        raise MarchlandError(
            "A box is west, south, east and north: longitudes from -180 to 180, "
            "and latitudes from -90 to 90 with south below north."
        )
    if min(box.span, box.north - box.south) < _SMALLEST_BOX:
        raise MarchlandError(f"That box is too small. Make each side {_SMALLEST_BOX}° or more.")
    halves = lon_lat_shapes(box)
    inside = shapely.STRtree(data.province_shapes(year, coarse=True)).query(halves, "intersects")[1]
    if not len(inside):
        raise MarchlandError("The atlas has no land in that box.")
    if box.span >= 359:
        extent = world_extent(box.south, box.north)
    else:
        edge = shapely.get_coordinates(shapely.segmentize(halves[0], box.span / 400 + 0.05))
        extent = extent_around(edge, 0, cylindrical=box.span > 100)
    return AreaSelection("", frozenset(inside.tolist()), extent, year=year)
