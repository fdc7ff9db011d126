"""Chooses the seed points of a map's sea zones, from the real seas."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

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


class SeaZoneSeed(NamedTuple):
    """The points of a sea zone, which is the water nearest to them. Without a `name`, one is found."""

    at: tuple[Point, ...]
    name: str = ""


class WaterIndex:
    """A spatial index of the real seas and lakes within a map's extent."""

    def __init__(self, extent: MapExtent) -> None:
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
    shores = shapely.STRtree(np.asarray(shapely.points(shapely.get_coordinates(lands)[::3])))
    _, gaps = shores.query_nearest(shapely.points(points), return_distance=True, all_matches=False)
    masses = _OPEN_SEA + (1 - _OPEN_SEA) * np.exp(-gaps / usual**0.5)
    masses *= water.area / len(points)
    zone = max(1.6 * usual, masses.sum() / (3 + 0.35 * len(played)), masses.sum() / 120)
    names = np.array(water_index.names_at(points))
    seeds = []
    for name in sorted(set(names.tolist()) - {""}):
        own, mass = points[names == name], masses[names == name]
        if mass.sum() < _OWN_ZONE * zone:
            continue
        count = max(1, round(mass.sum() / zone))
        for site in relax_sites(own, mass, count, random, balance=0.3)[0]:
            x, y = own[np.hypot(*(own - site).T).argmin()].tolist()
            seeds.append(SeaZoneSeed(((x, y),)))
    return seeds
