"""Groups provinces into regions of comparable size, along the lines of countries and districts."""

import heapq
import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

import shapely

from marchland.mapping.atlas import data
from marchland.mapping.atlas.ground import Ground

Grain = int | Literal["countries", "provinces"]

# The least area that holds a counter, in map units squared.
CLICKABLE = 1500
# A group lighter than this share of the mean always joins another.
_LIGHTEST = 0.42
# A group is divided only from this many times the mean.
_HEAVIEST = 1.7
# An island makes a region of its own sooner than a piece of the mainland does.
_ISLAND_BONUS = 2.2
# And so does a whole country.
_COUNTRY_BONUS = 1.35
# Below this area, a country or province does not count towards what is usual.
_SPECK = 150
# How far an island too small for a counter looks for a region to join, in map units.
_FARTHEST_REACH = 700


class Group(NamedTuple):
    """Provinces that make `pieces` regions. `names` go from north to south; or they are found."""

    provinces: tuple[int, ...]
    pieces: int = 1
    names: tuple[str, ...] = ()


@dataclass
class _Lump:
    provinces: list[int]
    weight: float
    countries: Counter[str]
    districts: set[str]
    borders: dict[int, float]
    area: float
    is_country: bool = False

    @property
    def standing(self) -> float:
        if not self.borders:
            return self.weight * _ISLAND_BONUS
        return self.weight * (_COUNTRY_BONUS if self.is_country else 1)

    @property
    def country(self) -> str:
        return self.countries.most_common(1)[0][0]


def grouped(ground: Ground, grain: Grain) -> list[Group]:
    """Group the playable provinces: by country, one by one, or into about a number of regions."""
    areas = {number: ground.shapes[number].area for number in sorted(ground.playable)}
    if isinstance(grain, int):
        return _evenly(ground, _weights(ground, areas), grain)
    lumps = _Lumps(ground, areas)
    if grain == "countries":
        lumps.join_countries()
    lumps.absorb_specks()
    return [Group(tuple(lump.provinces)) for lump in lumps.all.values()]


def surroundings(ground: Ground, taken: Iterable[int]) -> list[Group]:
    """Group the land that is not played on, country by country."""
    left = sorted(ground.shapes.keys() - set(taken))
    lumps = _Lumps(ground, {number: ground.shapes[number].area for number in left})
    lumps.join_countries()
    lumps.merge_while(lambda lump: lump.standing < 2 * CLICKABLE, 200)
    return [Group(tuple(lump.provinces)) for lump in lumps.all.values()]


def _weights(ground: Ground, areas: dict[int, float]) -> dict[int, float]:
    """Return each province's area, a little more where it is crowded and less where it is empty."""
    usual = (sum(ground.people[number] for number in areas) + 1) / sum(areas.values())
    return {
        number: area * min(1.5, max(0.5, (ground.people[number] / area / usual) ** 0.2))
        for number, area in areas.items()
    }


def _evenly(ground: Ground, weights: dict[int, float], count: int) -> list[Group]:
    mean = sum(weights.values()) / count
    lumps = _Lumps(ground, weights)
    reach = 1.2 * math.sqrt(mean)
    lumps.merge_while(lambda lump: lump.standing < _LIGHTEST * mean, reach)
    lumps.absorb_specks(sum(ground.shapes[number].area for number in weights) / count)

    def are_too_many(_: _Lump) -> bool:
        sizes = (lump.weight / mean for lump in lumps.all.values())
        return sum(1 if size < _HEAVIEST else round(size - 0.2) for size in sizes) > count

    lumps.merge_while(are_too_many, reach)
    pieces = dict.fromkeys(lumps.all, 1)
    for _ in range(count - len(pieces)):
        pieces[max(pieces, key=lambda key: lumps.all[key].weight / (pieces[key] + 0.4))] += 1
    return [Group(tuple(lump.provinces), pieces[key]) for key, lump in lumps.all.items()]


class _Lumps:
    """Groups in the making, each under the number of one of its provinces."""

    def __init__(self, ground: Ground, weights: dict[int, float]) -> None:
        self.all: dict[int, _Lump] = {}
        self._home = {number: number for number in weights}
        self._numbers = list(weights)
        self._outlines = {
            number: shapely.simplify(ground.shapes[number], 3, preserve_topology=False)
            or ground.shapes[number].centroid
            for number in weights
        }
        self._tree = shapely.STRtree(list(self._outlines.values()))
        self._totals: defaultdict[str, float] = defaultdict(float)
        for number, weight in weights.items():
            province = data.provinces()[number]
            self._totals[province.country] += weight
            self.all[number] = _Lump(
                [number],
                weight,
                Counter({province.country: weight}),
                {province.district} - {""},
                {n: length for n, length in ground.borders[number].items() if n in weights},
                ground.shapes[number].area,
            )

    def join_countries(self) -> None:
        """Merge the provinces of each country. A remote province stays apart."""
        first: dict[tuple[str, int], int] = {}
        for key, lump in list(self.all.items()):
            whole = lump.country, key if data.provinces()[key].remote else -1
            if first.setdefault(whole, key) != key:
                self._merge(key, first[whole])

    def absorb_specks(self, usual: float = 0) -> None:
        """Merge what cannot hold a counter into a neighbour, or with none in reach leave it out."""
        areas = [lump.area for lump in self.all.values()]
        usual = usual or statistics.median([area for area in areas if area > _SPECK] or areas)
        least = min(1.7 * CLICKABLE, usual / 5.5)
        for key in sorted(self.all, key=lambda key: self.all[key].area):
            if (lump := self.all[key]).area < least and len(self.all) > 2:
                taker = self._by_land(lump) if lump.borders else self._by_sea(key, _FARTHEST_REACH)
                if taker is None:
                    del self.all[key]
                else:
                    self._merge(key, taker)

    def merge_while(self, is_due: Callable[[_Lump], bool], reach: float) -> None:
        """Merge clusters, lightest first. An island with nothing in `reach` stays as it is."""
        queue = [(lump.standing, key) for key, lump in self.all.items()]
        heapq.heapify(queue)
        while queue and len(self.all) > 1:
            standing, key = heapq.heappop(queue)
            lump = self.all.get(key)
            if lump is None or lump.standing != standing:
                continue
            if not is_due(lump):
                return
            taker = self._by_land(lump) if lump.borders else self._by_sea(key, reach)
            if taker is not None:
                self._merge(key, taker)
                heapq.heappush(queue, (self.all[taker].standing, taker))

    def _by_land(self, lump: _Lump) -> int:
        def appeal(key: int) -> float:
            other = self.all[key]
            fit = lump.borders[key] / (lump.weight + other.weight) ** 1.2
            if other.country == lump.country:
                return float(fit * (6 if lump.districts & other.districts else 1))
            # Small countries join each other rather than a corner of a large one.
            smallness = min(1, lump.weight / self._totals[other.country]) ** 0.5
            subregions = {data.countries()[each.country].subregion for each in (lump, other)}
            return float(fit * smallness * 0.01 / len(subregions) ** 1.5)

        return max(lump.borders, key=appeal)

    def _by_sea(self, key: int, reach: float) -> int | None:
        lump = self.all[key]
        own = shapely.GeometryCollection([self._outlines[number] for number in lump.provinces])
        near = self._tree.query(own.envelope.buffer(reach)).tolist()
        offers = []
        for index, gap in zip(
            near, shapely.distance(own, self._tree.geometries[near]), strict=True
        ):
            home = self._home[self._numbers[index]]
            if home != key and (other := self.all.get(home)):
                cost = (gap + 5) * (1 if other.country == lump.country else 2 + bool(other.borders))
                if cost <= reach:
                    offers.append((cost * (2 if other.borders else 1), home))
        return min(offers)[1] if offers else None

    def _merge(self, key: int, into: int) -> None:
        lump, taker = self.all.pop(key), self.all[into]
        taker.provinces += lump.provinces
        taker.weight += lump.weight
        taker.countries.update(lump.countries)
        taker.area += lump.area
        taker.is_country = taker.countries[taker.country] > 0.9 * self._totals[taker.country]
        taker.districts |= lump.districts
        self._home.update(dict.fromkeys(lump.provinces, into))
        for other, length in lump.borders.items():
            del self.all[other].borders[key]
            if other != into:
                total = taker.borders.get(other, 0) + length
                taker.borders[other] = self.all[other].borders[into] = total
