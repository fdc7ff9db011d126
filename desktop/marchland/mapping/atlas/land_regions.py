"""What lies in each land region: provinces, towns, people and wealth."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import cycle

import numpy as np
import shapely

from marchland.geometry.shapes import Point, Shape, to_grid
from marchland.mapping.atlas import data
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces
from marchland.mapping.atlas.province_groups import ProvinceGroup
from marchland.mapping.model import Region, Site, Zone
from marchland.mapping.palette import COLOURS
from marchland.text import slug

CONTINENTS, COUNTRIES = "Continents", "Countries"
_MOST_POINTS = 6
_USUAL_POINTS = 2
# One region in so many shows its largest city.
_REGIONS_A_CITY = 4
# A town this near to a simplified coast is on it, in map units.
_SHORE = 6


@dataclass
class LandRegion:
    """A land region being built. `provinces` is the area that it has of each; towns are largest first.

    `namesake` is the ground of the place that it is named after, if that is not all of it.
    """

    shape: Shape
    provinces: dict[int, float]
    is_played: bool
    name: str = ""
    towns: list[tuple[data.Town, Point]] = field(default_factory=list)
    year: data.Year = None
    namesake: Sequence[Shape] = ()

    def areas_by(self, key: Callable[[data.Province], str]) -> Counter[str]:
        areas: Counter[str] = Counter()
        for number, area in self.provinces.items():
            areas[key(data.provinces(self.year)[number])] += math.ceil(area) or 1
        return areas

    @cached_property
    def country(self) -> str:
        return self.areas_by(lambda province: province.country).most_common(1)[0][0]

    @cached_property
    def continent(self) -> str:
        return self.areas_by(lambda province: province.continent).most_common(1)[0][0]

    @cached_property
    def province(self) -> int:
        return max(self.provinces, key=self.provinces.__getitem__)


def lands_of(
    projected: ProjectedProvinces,
    groups: Sequence[ProvinceGroup],
    pieces: list[list[Shape]],
    played: int,
) -> list[LandRegion]:
    """Return a land region for each piece of each group. The first `played` groups are played on."""
    lands = []
    for index, (group, shapes) in enumerate(zip(groups, pieces, strict=True)):
        names = iter(group.names)
        for shape in sorted(shapes, key=lambda piece: piece.centroid.y):
            held = {
                number: _overlap(projected.shapes[number], shape)
                if len(shapes) > 1
                else projected.shapes[number].area
                for number in group.provinces
            }
            held = {number: area for number, area in held.items() if area} or held
            name = next(names, "")
            lands.append(LandRegion(shape, held, index < played, name, year=projected.year))
    settled = [land for land in lands if land.is_played]
    for land, towns in zip(
        settled, towns_in(projected, settled, data.towns(projected.year)), strict=True
    ):
        land.towns = towns
    return lands


def _overlap(province: Shape, piece: Shape) -> float:
    return float(sum(part.intersection(piece).area for part in shapely.get_parts(province)))


def towns_in(
    projected: ProjectedProvinces, lands: Sequence[LandRegion], known: Sequence[data.Town]
) -> list[list[tuple[data.Town, Point]]]:
    """Return the towns of each land, largest first, with their map coordinates."""
    towns = [town for town in known if town.province in projected.playable]
    found: list[list[tuple[data.Town, Point]]] = [[] for _ in lands]
    if not towns:
        return found
    places = projected.extent.points([town.at for town in towns])
    homes = np.array([town.province for town in towns])
    free = np.ones(len(towns), dtype=bool)
    shapely.prepare([land.shape for land in lands])
    for reach in (0, _SHORE):
        for land, held in zip(lands, found, strict=True):
            own = np.flatnonzero(free & np.isin(homes, list(land.provinces)))
            own = own[
                shapely.dwithin(land.shape, shapely.points(places[own]), reach)
                if reach
                else shapely.contains_xy(land.shape, *places[own].T)
            ]
            free[own] = False
            held += [(towns[n], tuple(places[n].tolist())) for n in own.tolist()]
    return [sorted(held, key=lambda entry: -entry[0].people) for held in found]


def people_in(
    projected: ProjectedProvinces, lands: Sequence[LandRegion]
) -> Iterator[dict[int, float]]:
    """Yield, for each land, the people that it has of each province."""
    urban: Counter[int] = Counter()
    for land in lands:
        for town, _ in land.towns:
            urban[town.province] += town.people
    for land in lands:
        own: Counter[int] = Counter()
        for town, _ in land.towns:
            own[town.province] += town.people
        people = {}
        for number, area in land.provinces.items():
            # The countryside counts as one more town, spread over the whole province.
            rural = urban[number] / 4 + 1
            share = (own[number] + rural * area / projected.shapes[number].area) / (
                urban[number] + rural
            )
            people[number] = share * projected.people[number]
        yield people


def points_of(projected: ProjectedProvinces, lands: Sequence[LandRegion]) -> list[int]:
    """Return each land's points, from people and income, flattened so that poor land is worth taking."""
    worths = []
    for people in people_in(projected, lands):
        worth = 0.0
        for number, count in people.items():
            country = data.provinces(projected.year)[number].country
            dollars = data.countries(projected.year)[country].dollars_a_head
            worth += count * dollars**0.6
        worths.append(worth**0.5)
    mean = sum(worths) / len(worths) or 1
    return [min(_MOST_POINTS, max(1, round(_USUAL_POINTS * worth / mean))) for worth in worths]


def sites_of(lands: Sequence[LandRegion], regions: Sequence[Region]) -> Iterator[Site]:
    """Yield at most one site a region: the capital of its main country, or one of the largest cities."""
    sizes = sorted((land.towns[0][0].people for land in lands if land.towns), reverse=True)
    large = sizes[: len(lands) // _REGIONS_A_CITY + 1]
    for land, region in zip(lands, regions, strict=True):
        areas = land.areas_by(lambda province: province.country)
        capitals = [
            (share, town, at)
            for town, at in land.towns
            if town.is_capital
            and (share := areas[data.provinces(land.year)[town.province].country] / areas.total())
            > 0.1
        ]
        if capitals:
            _, town, at = max(capitals, key=lambda capital: capital[0])
        elif land.towns and land.towns[0][0].people in large:
            town, at = land.towns[0]
        else:
            continue
        at = nearest_point_inside(at, region.shape)
        yield Site(kind="capital" if capitals else "city", name=town.name, region=region.id, at=at)


def nearest_point_inside(at: Point, shape: Shape) -> Point:
    inner = shape.buffer(-0.5) or shape.point_on_surface()
    x, y = shapely.shortest_line(inner, shapely.Point(at)).coords[0]
    return to_grid((x, y))


def zones_of(lands: Sequence[LandRegion]) -> tuple[tuple[Zone, ...], list[tuple[str, ...]]]:
    """Return the zones, and each land's: its continent, then its countries with the main one last.

    A colony is in the zone of its ruler.
    """
    totals: Counter[str] = Counter()
    for land in lands:
        totals.update(land.areas_by(lambda province: province.country))
    members = []
    for land in lands:
        areas = land.areas_by(lambda province: province.country)
        known = data.countries(land.year)
        countries = dict.fromkeys(
            known[known[id_].ruler or id_].name
            for id_, area in areas.most_common()
            if id_ == land.country or area > max(totals[id_] / 2, areas.total() / 5)
        )
        members.append([land.continent, *reversed(countries)])
    sets = dict.fromkeys(sorted({each[0] for each in members}), CONTINENTS)
    sets |= dict.fromkeys(sorted({name for each in members for name in each[1:]}), COUNTRIES)
    zones = tuple(
        Zone(id=slug(name, "zone"), name=name, set=set_, colour=colour)
        for (name, set_), colour in zip(sets.items(), cycle(COLOURS.values()))
    )
    return zones, [tuple(slug(name, "zone") for name in each) for each in members]
