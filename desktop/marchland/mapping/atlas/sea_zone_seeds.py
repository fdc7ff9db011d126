"""Chooses the seed points of a map's sea zones, from the real seas."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from marchland.geometry.array_types import Floats
from marchland.geometry.noise import seeded_generator
from marchland.geometry.partition.power_diagram import relax_sites, sample_points
from marchland.geometry.shapes import Point, Shape, as_array
from marchland.geometry.topology.faces import coverage_union
from marchland.mapping.atlas import data
from marchland.mapping.atlas.map_extent import MapExtent

_SAMPLES = 5000
# Far from any shore that is played on, water counts this much.
_OPEN_SEA = 0.15
# A real sea with this share of a usual zone's water is a zone of its own.
_OWN_ZONE = 0.22
# So is one between two regions that has this share of a usual region's area.
_OWN_ZONE_BETWEEN_SHORES = 0.33
# An ocean is divided as a whole where its basins have less than this share of a zone's water.
_POOLED = 0.45
_MOST_OCEAN = 0.3
# Other seas this many zone widths from any seed get one, if they have this share of a zone's water.
_FAR, _OWN_ZONE_FAR = 1.1, 0.3


class SeaZoneSeed(NamedTuple):
    """The points of a sea zone, which is the water nearest to them. Without a `name`, one is found."""

    at: tuple[Point, ...]
    name: str = ""


class WaterIndex:
    """A spatial index of the real seas and lakes within a map's extent."""

    def __init__(self, extent: MapExtent) -> None:
        self.extent = extent
        self._shapes, owners = extent.project_shapes(
            data.parse_outlines(each.outline for each in data.waters())
        )
        self._waters = [data.waters()[owner] for owner in owners]
        self._tree = shapely.STRtree(self._shapes)

    def names_at(self, points: Floats) -> list[str]:
        names = [""] * len(points)
        spots = shapely.STRtree(np.asarray(shapely.points(points)))
        for water, point in spots.query(self._shapes, "intersects").T.tolist():
            names[point] = self._waters[water].name
        return names

    def shapes_of(self, name: str) -> list[Shape]:
        """Return the shapes of a water, with those of its parts."""
        pairs = zip(self._waters, self._shapes, strict=True)
        return [shape for water, shape in pairs if name in (water.name, water.part_of)]

    def has_sea(self, shape: Shape, share: float) -> bool:
        """Return whether real seas fill this share of a shape."""
        near = [n for n in self._tree.query(shape).tolist() if not self._waters[n].is_lake]
        near.sort(key=lambda n: -shapely.area(self._shapes[n]))
        areas = accumulate(shape.intersection(self._shapes[n]).area for n in near)
        return any(area >= share * shape.area for area in areas)

    def under(self, shape: Shape) -> list[tuple[data.WaterBody, float, float]]:
        """Return each water that `shape` overlaps, most first, with the share of `shape` and of itself."""
        near = sorted(self._tree.query(shape).tolist())
        areas = shapely.area(shapely.intersection(self._shapes[near], shape)).tolist()
        found = [
            (self._waters[index], area / shape.area, area / self._shapes[index].area)
            for index, area in zip(near, areas, strict=True)
            if area
        ]
        return sorted(found, key=lambda entry: -entry[1])


def choose_seeds(
    seas: Sequence[Shape], played: Sequence[Shape], water_index: WaterIndex
) -> list[SeaZoneSeed]:
    """Return a seed for each sea zone. They lie closer together near the `played` shores."""
    water, random = coverage_union(seas), seeded_generator(0)
    shapely.prepare(water)
    points = sample_points(water, _SAMPLES, random)
    if not len(points):
        return []
    lands = as_array(played)
    usual = float(np.mean(shapely.area(lands)))
    corners, owners = shapely.get_coordinates(lands, return_index=True)
    shores = shapely.STRtree(np.asarray(shapely.points(corners[::3])))
    pairs, gaps = shores.query_nearest(
        shapely.points(points), return_distance=True, all_matches=False
    )
    nearest = owners[::3][pairs[1]]
    masses = _OPEN_SEA + (1 - _OPEN_SEA) * np.exp(-gaps / usual**0.5)
    masses = drawn = masses * (water.area / len(points))
    if water_index.extent.wraps:
        # A map of the world swells the polar seas.
        masses = drawn * np.cos(np.radians(water_index.extent.places(points)[:, 1])) ** 0.8
    zone = max(1.6 * usual, masses.sum() / (3 + 0.35 * len(played)), masses.sum() / 120)
    names = np.array(water_index.names_at(points), dtype=object)
    wholes = {each.name: each.part_of for each in data.waters() if each.part_of}
    for whole in sorted(set(wholes.values())):
        parts = [masses[names == name].sum() for name in wholes if wholes[name] == whole]
        if sum(part**2 for part in parts) < _POOLED * zone * sum(parts):
            names[[wholes.get(name) == whole for name in names]] = whole
    sites: list[list[Floats]] = []
    seeded = []
    for name in sorted(set(names.tolist()) - {""}):
        own, mass = points[names == name], masses[names == name]
        least = _OWN_ZONE * zone
        if not _is_ocean(wholes.get(name, name)) and len(set(nearest[names == name])) > 1:
            least = min(least, _OWN_ZONE_BETWEEN_SHORES * usual)
        if mass.sum() >= least:
            count = max(1, round(mass.sum() / zone))
            for site in relax_sites(own, mass, count, random, balance=0.3)[0]:
                sites.append([_nearest_of(own, site)])
                seeded.append(wholes.get(name, name))
    waters = np.array([wholes.get(name, name) for name in names.tolist()])
    _seed_far_seas(sites, seeded, points, waters, drawn / zone, _FAR * zone**0.5)
    is_open = np.array([_is_ocean(name) for name in waters.tolist()])
    _keep_oceans_out(sites, [_is_ocean(name) for name in seeded], points, is_open)
    return [SeaZoneSeed(tuple((float(x), float(y)) for x, y in own)) for own in sites]


def _is_ocean(name: str) -> bool:
    return name.endswith(("Atlantic", "Pacific", "Indian Ocean"))


def _nearest_of(points: Floats, target: Floats) -> Floats:
    return np.asarray(points[np.hypot(*(points - target).T).argmin()])


def _seed_far_seas(
    sites: list[list[Floats]],
    seeded: list[str],
    points: Floats,
    waters: NDArray[np.str_],
    shares: Floats,
    reach: float,
) -> None:
    """Add seeds where seas too small for a zone each would be the far end of another water's.

    Without them, the Pacific and the Atlantic meet north of Canada.
    """
    while sites:
        gaps = np.linalg.norm(points[:, None] - np.array([own[0] for own in sites]), axis=2)
        is_other = waters != np.array(seeded)[gaps.argmin(axis=1)]
        far = np.flatnonzero((gaps.min(axis=1) > reach) & is_other)
        near = np.linalg.norm(points[far, None] - points[far], axis=2) < reach
        held = near @ shares[far]
        if held.max(initial=0) < _OWN_ZONE_FAR:
            return
        own = far[near[held.argmax()]]
        middle = own[np.hypot(*(points[own] - points[own].mean(axis=0)).T).argmin()]
        sites.append([points[middle]])
        seeded.append(str(waters[middle]))


def _keep_oceans_out(
    sites: list[list[Floats]], is_ocean: list[bool], points: Floats, is_open: NDArray[np.bool_]
) -> None:
    """Where a sea's zone would be largely open ocean, give the nearest ocean zone a point there."""
    if not any(is_ocean):
        return
    firsts = np.array([own[0] for own in sites])
    owners = np.linalg.norm(points[:, None] - firsts, axis=2).argmin(axis=1)
    for index in (index for index in range(len(sites)) if not is_ocean[index]):
        taken = points[(owners == index) & is_open]
        if len(taken) > _MOST_OCEAN * (owners == index).sum():
            point = _nearest_of(taken, taken.mean(axis=0))
            gaps = np.where(is_ocean, np.hypot(*(firsts - point).T), np.inf)
            sites[int(gaps.argmin())].append(point)
