"""Merges provinces into clusters, by land where they touch and else by sea."""

import heapq
import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass

import shapely

from marchland.mapping.atlas import data
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces

# The least area that holds a counter, in map units squared.
MIN_COUNTER_AREA = 1500
# Below this area, a country or province does not count towards what is usual.
SPECK = 150
# How far an island too small for a counter looks for a region to join, in map units.
FARTHEST_REACH = 700
# An island makes a region of its own sooner than a piece of the mainland does.
ISLAND_BONUS = 2.2
# And so does a whole country.
_COUNTRY_BONUS = 1.35


@dataclass
class Cluster:
    """Provinces that will stay together. `borders` has the length shared with each other cluster."""

    provinces: list[int]
    weight: float
    countries: Counter[str]
    districts: set[str]
    borders: dict[int, float]
    area: float
    continent: str
    # The named parts of the world that hold all of it.
    parts: set[int]
    island_bonus: float
    is_country: bool = False

    @property
    def effective_weight(self) -> float:
        if not self.borders:
            return self.weight * self.island_bonus
        return self.weight * (_COUNTRY_BONUS if self.is_country else 1)

    @property
    def country(self) -> str:
        return max(self.countries, key=self.countries.__getitem__)


class Clusters:
    """Groups in the making, each under the number of one of its provinces."""

    def __init__(
        self,
        projected: ProjectedProvinces,
        weights: Mapping[int, float],
        island_bonus: float = ISLAND_BONUS,
    ) -> None:
        self.all: dict[int, Cluster] = {}
        # Other countries join these only if they have no other neighbour.
        self.kept_apart: set[str] = set()
        self._projected = projected
        self._home = {number: number for number in weights}
        self._totals: defaultdict[str, float] = defaultdict(float)
        provinces, parts = data.provinces(projected.year), data.parts_by_province(projected.year)
        for number, weight in weights.items():
            province = provinces[number]
            self._totals[province.country] += weight
            self.all[number] = Cluster(
                [number],
                weight,
                Counter({province.country: weight}),
                {province.district} - {""},
                {n: length for n, length in projected.borders[number].items() if n in weights},
                projected.areas[number],
                province.continent,
                set(parts[number]),
                island_bonus,
            )

    def join_alike(self, label: Callable[[int], Hashable]) -> None:
        """Merge the clusters whose keys have the same label."""
        first: dict[Hashable, int] = {}
        for key in list(self.all):
            if (into := first.setdefault(label(key), key)) != key:
                self.merge(key, into)

    def join_countries(self) -> None:
        """Merge the provinces of each country. A remote province stays apart."""
        provinces = data.provinces(self._projected.year)
        self.join_alike(lambda key: key if provinces[key].remote else provinces[key].country)

    def least_area(self, usual: float = 0) -> float:
        """Return the area that a region needs where the others have the `usual` one."""
        areas = [cluster.area for cluster in self.all.values()]
        usual = usual or statistics.median([area for area in areas if area > SPECK] or areas)
        return min(1.7 * MIN_COUNTER_AREA, usual / 5.5)

    def absorb_specks(self, is_speck: Callable[[Cluster], bool], fewest: int = 2) -> None:
        """Merge each speck into a neighbour, or with none in reach leave it out unless it was named."""
        for key in sorted(self.all, key=lambda key: self.all[key].area):
            if is_speck(self.all[key]) and len(self.all) > fewest:
                if (taker := self.taker(key, FARTHEST_REACH)) is not None:
                    self.merge(key, taker)
                elif not self._is_named(key):
                    del self.all[key]

    def _is_named(self, key: int) -> bool:
        """Return whether a cluster is all that is left of an area that was asked for."""
        homes = ({self._home.get(n) for n in area} for area in self._projected.named)
        return any(each & self.all.keys() == {key} for each in homes)

    def merge_while(self, is_due: Callable[[Cluster], bool], reach: float) -> None:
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
            if (taker := self.taker(key, reach)) is not None:
                self.merge(key, taker)
                heapq.heappush(queue, (self.all[taker].effective_weight, taker))

    def taker(self, key: int, reach: float) -> int | None:
        """Return the cluster that this one would best join, if there is one within `reach`."""
        cluster = self.all[key]
        return self._by_land(cluster) if cluster.borders else self._by_sea(key, reach)

    def _ruler(self, cluster: Cluster) -> str:
        return data.countries(self._projected.year)[cluster.country].ruler or cluster.country

    def _by_land(self, cluster: Cluster) -> int:
        year = self._projected.year
        countries, parts = data.countries(year), data.parts(year)

        def appeal(key: int) -> float:
            other = self.all[key]
            fit = cluster.borders[key] / (cluster.weight + other.weight) ** 1.2
            # The more parts hold both, the likelier that there is a name for the two together.
            shared = sum(bool(parts[index].name) for index in cluster.parts & other.parts)
            if other.country == cluster.country:
                return float(fit * (6 if cluster.districts & other.districts else 1) * 1.5**shared)
            # Small countries join each other rather than a corner of a large one.
            smallness = min(1, cluster.weight / self._totals[other.country]) ** 0.5
            one, two = countries[cluster.country], countries[other.country]
            kinship = 2**shared * (2.8 if one.subregion == two.subregion else 1)
            kinship *= 3 if self._ruler(cluster) == self._ruler(other) else 1
            kinship *= 1 if cluster.continent == other.continent else 1e-4
            kinship *= 1e-6 if other.country in self.kept_apart else 1
            return float(fit * smallness * kinship * 0.001)

        return max(cluster.borders, key=appeal)

    def _by_sea(self, key: int, reach: float) -> int | None:
        cluster, outlines = self.all[key], self._projected.outlines
        own = shapely.GeometryCollection([outlines[number] for number in cluster.provinces])
        others = [n for n, home in self._home.items() if home != key and home in self.all]
        shapes = [outlines[number] for number in others]
        best: tuple[float, int | None] = (float("inf"), None)
        # The gap to the bounding box is never more than the true one, and much quicker to measure.
        bounds = shapely.distance(own.envelope, shapely.envelope(shapes)).tolist()
        for bound, number, shape in sorted(zip(bounds, others, shapes, strict=True)):
            if bound + 5 > min(reach, best[0]):
                break
            other = self.all[home := self._home[number]]
            cost = (own.distance(shape) + 5) * (1 if other.continent == cluster.continent else 4)
            is_kin = self._ruler(other) == self._ruler(cluster)
            cost *= 1 if is_kin else 2 + bool(other.borders)
            if cost <= reach and (cost := cost * (2 if other.borders else 1)) < best[0]:
                best = cost, home
        return best[1]

    def merge(self, key: int, into: int) -> None:
        cluster, taker = self.all.pop(key), self.all[into]
        # A speck does not cost a country the names that it has.
        if cluster.weight > taker.weight / 20:
            taker.parts &= cluster.parts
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
