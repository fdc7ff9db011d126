"""The real provinces that lie under an existing map: their borders, people and names."""

import math
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.edits.divide_by_cells import Cells
from marchland.geometry.shapes import Bounds, Point, Shape, ShapeArray, as_array
from marchland.geometry.topology.adjacency import border_lengths, segments_of
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.geometry.topology.line_network import LineNetwork
from marchland.mapping.atlas import data
from marchland.mapping.atlas.land_regions import LandRegion, towns_in
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.mapping.atlas.projected_provinces import COARSE_SCALE, ProjectedProvinces
from marchland.mapping.atlas.province_groups import Granularity, group_provinces
from marchland.mapping.atlas.region_names import NameRegistry, land_names
from marchland.mapping.landforms import terrain_in
from marchland.mapping.model import Map, Projection
from marchland.problems import EditError

Reach = Literal["province", "district", "country"]

# How far a map's border may stray from the real one and still be it: a share of the map's size,
# and at least as many kilometres as the atlas itself is out by.
_STRAY_SHARE, _STRAY_KILOMETRES = 1 / 500, 2
# The share of a province's people that is counted in its towns.
_URBAN = 0.8
# A region does not count as lying in a province if they share less than this of each.
_SLIVER = 0.1
_CITY = 100_000
_LOADING = Lock()


class RealArea(NamedTuple):
    """A province, a district or a country: its provinces' numbers, and the country that it is in."""

    name: str
    provinces: frozenset[int]
    country: str = ""


class Place(NamedTuple):
    """A map's projection and bounds, and a year: all that decides which provinces lie under it."""

    crs: str
    scale: float
    origin: Point
    bounds: Bounds
    year: data.Year


def place_of(map_: Map, year: data.Year = None) -> Place | None:
    """Return where a map lies on the Earth, or None if it is of no real place."""
    if not (projection := map_.projection) or not map_.bounds:
        return None
    left, top, right, bottom = map_.bounds
    left, right = map_.seam or (left, right)
    return Place(
        projection.crs, projection.scale, projection.origin, (left, top, right, bottom), year
    )


def real_provinces(place: Place) -> "RealProvinces":
    """Return the provinces under a map. The first call takes about a second, and others wait for it."""
    with _LOADING:
        return _cached_provinces(place)


@lru_cache(maxsize=2)
def _cached_provinces(place: Place) -> "RealProvinces":
    import pyproj

    try:
        return RealProvinces(place)
    except (pyproj.exceptions.ProjError, shapely.GEOSException, ValueError) as error:
        raise EditError("This map's projection does not put it on the Earth's land.") from error


class RealProvinces:
    """The atlas's provinces in the coordinates of a map. `numbers` has the province of each cell."""

    def __init__(self, place: Place) -> None:
        self.year = place.year
        self._extent = extent = _extent_of(place)
        self._corner = np.array(place.bounds[:2])
        # The atlas counts from the top left corner of its extent, and a map from anywhere.
        self._parts, self.numbers = extent.project_shapes(
            data.province_shapes(self.year, coarse=place.scale > COARSE_SCALE)
        )
        if not len(self._parts):
            raise ValueError("There is no land within the bounds.")
        polygons = shapely.transform(self._parts, lambda points: points + self._corner)
        stray = math.sqrt(extent.width * extent.height) * _STRAY_SHARE
        self.cells = Cells(shapely.STRtree(polygons), max(stray, extent.units(_STRAY_KILOMETRES)))
        ends, owner, other = segments_of(polygons)
        sides = self.numbers[np.stack([owner, other])]
        is_border = (other != OUTSIDE) & (sides[0] != sides[1])
        countries = np.array([province.country for province in data.provinces(self.year)])[sides]
        self.province_borders, self.country_borders = (
            LineNetwork(_runs(np.round(ends[it], 2), sides[:, it]))
            for it in (is_border, is_border & (countries[0] != countries[1]))
        )
        self._settle()

    def _settle(self) -> None:
        """Put each province's people in its towns, and spread the rest over its cells."""
        present, everyone = set(self.numbers.tolist()), data.provinces(self.year)
        towns = [town for town in data.towns(self.year) if town.province in present]
        homes = np.array([town.province for town in towns], dtype=np.intp)
        sizes = np.array([town.people + 1 for town in towns], dtype=float)
        people = np.array([province.people + 1 for province in everyone], dtype=float)
        places = self._extent.points(np.reshape([town.at for town in towns], (-1, 2)))
        self._towns = shapely.STRtree(shapely.points(places + self._corner))
        self._town_people = _URBAN * people[homes] * sizes / np.bincount(homes, sizes)[homes]
        rural = people - np.bincount(homes, self._town_people, len(everyone))
        areas = np.bincount(self.numbers, shapely.area(self._parts))
        self._densities = rural[self.numbers] / areas[self.numbers]

    def province_at(self, point: Point) -> int | None:
        """Return the province at a point, or next to it where the map's coast lies further out."""
        near = self.cells.tree.query_nearest(shapely.Point(point), 5 * self.cells.tolerance)
        return int(self.numbers[near.min()]) if len(near) else None

    def provinces_inside(self, loop: Sequence[Point]) -> set[int]:
        """Return the provinces of which a closed line goes round a whole part."""
        inside = self.cells.tree.query(shapely.make_valid(shapely.Polygon(loop)), "contains")
        return set(self.numbers[inside].tolist())

    def cells_of(self, provinces: Collection[int]) -> Indices:
        return np.flatnonzero(np.isin(self.numbers, list(provinces)))

    def people_in(self, shape: Shape) -> float:
        """Return an estimate of a shape's people, which is never nothing."""
        cells, areas = self._overlaps(shape)
        urban = self._town_people[self._towns.query(shape, "intersects")].sum()
        return float(urban + (self._densities[cells] * areas).sum() + 1e-6 * shape.area)

    def terrain_of(self, shape: Shape) -> str:
        return terrain_in(translate(shape, *-self._corner), self._extent.places)

    def largest_town_in(self, shape: Shape) -> float:
        """Return the people of a shape's largest town, or 0 if it has none."""
        return float(self._town_people[self._towns.query(shape, "intersects")].max(initial=0))

    def provinces_in(self, shape: Shape) -> dict[int, float]:
        """Return the area that a shape has of each province, without mere slivers and corners."""
        cells, areas = self._overlaps(shape)
        is_kept = areas > _SLIVER * np.minimum(shapely.area(self._parts[cells]), shape.area)
        held: defaultdict[int, float] = defaultdict(float)
        for cell, area in zip(cells[is_kept].tolist(), areas[is_kept].tolist(), strict=True):
            held[int(self.numbers[cell])] += area
        return dict(held)

    def _overlaps(self, shape: Shape) -> tuple[Indices, np.ndarray]:
        cells = np.sort(self.cells.tree.query(shape, "intersects"))
        overlaps = self.cells.polygons[cells]
        crossing = ~np.isin(cells, self.cells.tree.query(shape, "contains"))
        overlaps[crossing] = shapely.intersection(overlaps[crossing], shape)
        return cells, shapely.area(overlaps)

    def groups_of(self, provinces: Collection[int], granularity: Granularity) -> list[list[int]]:
        """Return provinces grouped by country, singly, or into about a number of groups.

        Specks join a neighbour or, with none near, are left out. No province is divided.
        """
        if isinstance(granularity, int) and granularity >= len(provinces):
            granularity = "provinces"
        if len(provinces) == 1 or granularity == 1:
            return [list(provinces)]
        projected, groups = self._projected(provinces), []
        for members, pieces, *_ in group_provinces(projected, granularity):
            if pieces == 1 or len(members) < len(provinces):
                groups += self.groups_of(members, pieces)
            else:
                largest = max(members, key=lambda number: projected.shapes[number].area)
                groups += [[largest], *self.groups_of(set(members) - {largest}, pieces - 1)]
        return groups

    def names_for(self, shapes: Sequence[Shape], taken: Iterable[str]) -> list[str]:
        """Return a true name for each shape that is not `taken`, or "" for one on no real land."""
        lands = {
            index: LandRegion(translate(shape, *-self._corner), held, True, year=self.year)
            for index, shape in enumerate(shapes)
            if (held := self.provinces_in(shape))
        }
        registry, found = NameRegistry(), list(lands.values())
        for name in taken:
            registry.take([name])
        projected = self._projected({number for land in found for number in land.provinces})
        for land, towns in zip(
            found, towns_in(projected, found, data.towns(self.year)), strict=True
        ):
            land.towns = towns
        names = dict(zip(lands, land_names(projected, found, registry), strict=True))
        return [names[index][1] if index in names else "" for index in range(len(shapes))]

    def _projected(self, provinces: Collection[int]) -> ProjectedProvinces:
        """Return some of the provinces as the atlas's own functions take them."""
        cells, extent = self.cells_of(provinces), self._extent
        parts, numbers = self._parts[cells], self.numbers[cells]
        shapes: dict[int, Shape] = {
            number: shapely.MultiPolygon(list(parts[numbers == number]))
            for number in sorted(provinces)
        }
        borders: dict[int, dict[int, float]] = {number: {} for number in shapes}
        for pair, length in border_lengths(list(shapes.values())).items():
            one, other = (list(shapes)[index] for index in pair)
            borders[one][other] = borders[other][one] = length
        shown = dict.fromkeys(shapes, 1.0)
        for number in set(numbers[shapely.dwithin(parts, extent.frame.boundary, 1)].tolist()):
            whole = data.provinces(self.year)[number].square_kilometres * extent.units(1) ** 2
            shown[number] = min(1, shapes[number].area / (whole or math.inf)) or 1
        people = {
            number: data.provinces(self.year)[number].people * shown[number] for number in shapes
        }
        return ProjectedProvinces(
            extent, shapes, borders, frozenset(shapes), people, shown, self.year
        )


@lru_cache(maxsize=256)
def area_around(number: int, reach: Reach, year: data.Year = None) -> RealArea:
    """Return a province, the smallest named part of its country that holds it, or the country.

    A country is without its far overseas parts, each of which counts as a country.
    """
    province = data.provinces(year)[number]
    home = data.provinces_by_country(year)[province.country]
    country = data.countries(year)[province.country].name
    if reach == "country" and not province.remote:
        near = frozenset(it for it in home if not data.provinces(year)[it].remote)
        return RealArea(country, near)
    parts = (data.parts(year)[index] for index in data.parts_by_province(year)[number])
    districts = [RealArea(it.name, frozenset(it.provinces), country) for it in parts if it.name]
    districts = [it for it in districts if reach != "province" and it.provinces < home]
    alone = RealArea(province.name, frozenset([number]), country)
    return min(districts, key=lambda district: len(district.provinces), default=alone)


def place_names_in(provinces: Collection[int], year: data.Year) -> set[str]:
    """Return the names of these provinces, of their cities, and of the districts that they fill."""
    towns = (town for town in data.towns(year) if town.province in provinces)
    names = {town.name for town in towns if town.people >= _CITY}
    parts = {index for number in provinces for index in data.parts_by_province(year)[number]}
    districts = (data.parts(year)[index] for index in parts)
    names |= {it.name for it in districts if set(it.provinces).issubset(provinces)}
    return names | {data.provinces(year)[number].name for number in provinces}


def _runs(ends: Floats, sides: Indices) -> ShapeArray:
    """Join segments that follow each other between the same sides, which saves much memory."""
    opens = np.ones(len(ends), dtype=bool)
    opens[1:] = (ends[1:, 0] != ends[:-1, 1]).any(axis=1) | np.diff(sides).any(axis=0)
    is_kept = np.column_stack([opens, np.ones_like(opens)])
    runs = np.repeat(np.cumsum(opens) - 1, 1 + opens)
    return as_array(shapely.linestrings(ends[is_kept], indices=runs) if len(ends) else ())


def _extent_of(place: Place) -> MapExtent:
    import pyproj

    crs, scale, (east, north), (left, top, right, bottom), _ = place
    moved = Projection(
        crs=pyproj.Proj(crs).srs,
        scale=scale,
        origin=(east + left * scale, north - top * scale),
    )
    extent = MapExtent(moved, 0, right - left, bottom - top)
    meridian = extent.place_at((extent.width / 2, extent.height / 2))[0]
    if not math.isfinite(meridian):
        raise ValueError("The middle of the map is off the globe.")
    return replace(extent, meridian=meridian)
