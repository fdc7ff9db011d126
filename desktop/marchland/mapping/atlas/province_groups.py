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
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces

Granularity = int | Literal["countries", "provinces"]

# The least area that holds a counter, in map units squared.
MIN_COUNTER_AREA = 1500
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


class ProvinceGroup(NamedTuple):
    """Provinces that make `pieces` regions. `names` go from north to south; or they are found."""

    provinces: tuple[int, ...]
    pieces: int = 1
    names: tuple[str, ...] = ()


@dataclass
class _Cluster:
    provinces: list[int]
    weight: float
    countries: Counter[str]
    districts: set[str]
    borders: dict[int, float]
    area: float
    is_country: bool = False

    @property
    def effective_weight(self) -> float:
        if not self.borders:
            return self.weight * _ISLAND_BONUS
        return self.weight * (_COUNTRY_BONUS if self.is_country else 1)

    @property
    def country(self) -> str:
        return self.countries.most_common(1)[0][0]


def group_provinces(projected: ProjectedProvinces, granularity: Granularity) -> list[ProvinceGroup]:
    """Group the playable provinces: by country, one by one, or into about a number of regions."""
    areas = {number: projected.shapes[number].area for number in sorted(projected.playable)}
    if isinstance(granularity, int):
        return _group_evenly(projected, _weights(projected, areas), granularity)
    clusters = _Clusters(projected, areas)
    if granularity == "countries":
        clusters.join_countries()
    clusters.absorb_specks()
    return [ProvinceGroup(tuple(cluster.provinces)) for cluster in clusters.all.values()]


def group_surroundings(projected: ProjectedProvinces, taken: Iterable[int]) -> list[ProvinceGroup]:
    """Group the land that is not played on, country by country."""
    left = sorted(projected.shapes.keys() - set(taken))
    clusters = _Clusters(projected, {number: projected.shapes[number].area for number in left})
    clusters.join_countries()
    clusters.merge_while(lambda cluster: cluster.effective_weight < 2 * MIN_COUNTER_AREA, 200)
    return [ProvinceGroup(tuple(cluster.provinces)) for cluster in clusters.all.values()]


def _weights(projected: ProjectedProvinces, areas: dict[int, float]) -> dict[int, float]:
    """Return each province's area, a little more where it is crowded and less where it is empty."""
    usual = (sum(projected.people[number] for number in areas) + 1) / sum(areas.values())
    return {
        number: area * min(1.5, max(0.5, (projected.people[number] / area / usual) ** 0.2))
        for number, area in areas.items()
    }


def _group_evenly(
    projected: ProjectedProvinces, weights: dict[int, float], count: int
) -> list[ProvinceGroup]:
    mean = sum(weights.values()) / count
    clusters = _Clusters(projected, weights)
    reach = 1.2 * math.sqrt(mean)
    clusters.merge_while(lambda cluster: cluster.effective_weight < _LIGHTEST * mean, reach)
    clusters.absorb_specks(sum(projected.shapes[number].area for number in weights) / count)

    def are_too_many(_: _Cluster) -> bool:
        sizes = (cluster.weight / mean for cluster in clusters.all.values())
        return sum(1 if size < _HEAVIEST else round(size - 0.2) for size in sizes) > count

    clusters.merge_while(are_too_many, reach)
    pieces = dict.fromkeys(clusters.all, 1)
    for _ in range(count - len(pieces)):
        pieces[max(pieces, key=lambda key: clusters.all[key].weight / (pieces[key] + 0.4))] += 1
    return [
        ProvinceGroup(tuple(cluster.provinces), pieces[key])
        for key, cluster in clusters.all.items()
    ]


class _Clusters:
    """Groups in the making, each under the number of one of its provinces."""

    def __init__(self, projected: ProjectedProvinces, weights: dict[int, float]) -> None:
        self.all: dict[int, _Cluster] = {}
        self._home = {number: number for number in weights}
        self._numbers = list(weights)
        self._outlines = {
            number: shapely.simplify(projected.shapes[number], 3, preserve_topology=False)
            or projected.shapes[number].centroid
            for number in weights
        }
        self._tree = shapely.STRtree(list(self._outlines.values()))
        self._totals: defaultdict[str, float] = defaultdict(float)
        for number, weight in weights.items():
            province = data.provinces()[number]
            self._totals[province.country] += weight
            self.all[number] = _Cluster(
                [number],
                weight,
                Counter({province.country: weight}),
                {province.district} - {""},
                {n: length for n, length in projected.borders[number].items() if n in weights},
                projected.shapes[number].area,
            )

    def join_countries(self) -> None:
        """Merge the provinces of each country. A remote province stays apart."""
        first: dict[tuple[str, int], int] = {}
        for key, cluster in list(self.all.items()):
            whole = cluster.country, key if data.provinces()[key].remote else -1
            if first.setdefault(whole, key) != key:
                self._merge(key, first[whole])

    def absorb_specks(self, usual: float = 0) -> None:
        """Merge what cannot hold a counter into a neighbour, or with none in reach leave it out."""
        areas = [cluster.area for cluster in self.all.values()]
        usual = usual or statistics.median([area for area in areas if area > _SPECK] or areas)
        least = min(1.7 * MIN_COUNTER_AREA, usual / 5.5)
        for key in sorted(self.all, key=lambda key: self.all[key].area):
            if (cluster := self.all[key]).area < least and len(self.all) > 2:
                taker = (
                    self._by_land(cluster)
                    if cluster.borders
                    else self._by_sea(key, _FARTHEST_REACH)
                )
                if taker is None:
                    del self.all[key]
                else:
                    self._merge(key, taker)

    def merge_while(self, is_due: Callable[[_Cluster], bool], reach: float) -> None:
        """Merge clusters, lightest first. An island with nothing in `reach` stays as it is."""
        queue = [(cluster.effective_weight, key) for key, cluster in self.all.items()]
        heapq.heapify(queue)
        while queue and len(self.all) > 1:
            effective_weight, key = heapq.heappop(queue)
            cluster = self.all.get(key)
            if cluster is None or cluster.effective_weight != effective_weight:
                continue
            if not is_due(cluster):
                return
            taker = self._by_land(cluster) if cluster.borders else self._by_sea(key, reach)
            if taker is not None:
                self._merge(key, taker)
                heapq.heappush(queue, (self.all[taker].effective_weight, taker))

    def _by_land(self, cluster: _Cluster) -> int:
        def appeal(key: int) -> float:
            other = self.all[key]
            fit = cluster.borders[key] / (cluster.weight + other.weight) ** 1.2
            if other.country == cluster.country:
                return float(fit * (6 if cluster.districts & other.districts else 1))
            # Small countries join each other rather than a corner of a large one.
            smallness = min(1, cluster.weight / self._totals[other.country]) ** 0.5
            subregions = {data.countries()[each.country].subregion for each in (cluster, other)}
            return float(fit * smallness * 0.01 / len(subregions) ** 1.5)

        return max(cluster.borders, key=appeal)

    def _by_sea(self, key: int, reach: float) -> int | None:
        cluster = self.all[key]
        own = shapely.GeometryCollection([self._outlines[number] for number in cluster.provinces])
        near = self._tree.query(own.envelope.buffer(reach)).tolist()
        offers = []
        for index, gap in zip(
            near, shapely.distance(own, self._tree.geometries[near]), strict=True
        ):
            home = self._home[self._numbers[index]]
            if home != key and (other := self.all.get(home)):
                cost = (gap + 5) * (
                    1 if other.country == cluster.country else 2 + bool(other.borders)
                )
                if cost <= reach:
                    offers.append((cost * (2 if other.borders else 1), home))
        return min(offers)[1] if offers else None

    def _merge(self, key: int, into: int) -> None:
        cluster, taker = self.all.pop(key), self.all[into]
        taker.provinces += cluster.provinces
        taker.weight += cluster.weight
        taker.countries.update(cluster.countries)
        taker.area += cluster.area
        taker.is_country = taker.countries[taker.country] > 0.9 * self._totals[taker.country]
        taker.districts |= cluster.districts
        self._home.update(dict.fromkeys(cluster.provinces, into))
        for other, length in cluster.borders.items():
            del self.all[other].borders[key]
            if other != into:
                total = taker.borders.get(other, 0) + length
                taker.borders[other] = self.all[other].borders[into] = total
