"""Shares a number of regions among countries, by their people as much as by their land."""

import heapq
import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from typing import NamedTuple

import shapely

from marchland.mapping.atlas import data
from marchland.mapping.atlas.clusters import FARTHEST_REACH, SPECK, Cluster, Clusters
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces

# The share of a usual region's weight for which land keeps a region of its own. A country needs
# the first where there are as many regions as countries, and at most the second, as a far part of
# one does. Several countries together need the third.
_LEAST_COUNTRY, _LEAST_OTHER, _LEAST_UNION = 0.17, 0.42, 0.6
# Beyond a sixth of the regions, a country's claim to another is this many times weaker, or more
# so where there are many countries.
_FAIR_SHARES, _BEYOND_SHARE = 6, 1.8
# Weight is area times relative density to this power, with the factor kept within these limits.
_DENSITY_POWER, _EMPTIEST, _MOST_CROWDED = 0.44, 0.3, 4
_WEALTH_POWER, _USUAL_DOLLARS = 0.35, 10_000
# On a map of this many continents, a small one weighs up to this much more.
_WORLDWIDE, _MOST_BOOST = 5, 1.8
# Land is slow to be divided into regions with less than this share of the usual people.
_DESERTED = 0.05
_DETAIL_STEP = 1.5


class Allotment(NamedTuple):
    """A country, a far part of one, or several small ones, and how many regions it gets."""

    provinces: list[int]
    regions: int


def apportion(
    projected: ProjectedProvinces, count: int, detail: Mapping[str, int], *, keeps_borders: bool
) -> list[Allotment]:
    """Share `count` regions among the playable countries, joining the least to their neighbours.

    `detail` has steps of more or less detail by country id. With `keeps_borders`, only countries
    too small to see are joined, and so there may be more regions than `count`.
    """
    weights = _weights(projected)
    usual = _Apportioner(projected, weights, count, {}, keeps_borders)
    fixed = {
        country: _stepped(usual.count_of(country), steps)
        for country, steps in detail.items()
        if steps
    }
    if not fixed:
        return usual.shares
    # The other countries give up at most half of their regions. Beyond that, the count grows.
    others = count - sum(map(usual.count_of, fixed))
    count = max(count, sum(fixed.values()) + math.ceil(others / 2))
    return _Apportioner(projected, weights, count, fixed, keeps_borders).shares


def _stepped(count: int, steps: int) -> int:
    for _ in range(steps):
        count = max(count + 1, int(count * _DETAIL_STEP))
    for _ in range(-steps):
        count = max(0, min(count - 1, round(count / _DETAIL_STEP)))
    return count


def _weights(projected: ProjectedProvinces) -> dict[int, float]:
    """Return each province's share of its country's weight, which grows with people and income."""
    provinces, countries = data.provinces(projected.year), data.countries(projected.year)
    areas: Counter[Hashable] = Counter()
    people: Counter[Hashable] = Counter()
    homes = {}
    for number in sorted(projected.playable):
        province = provinces[number]
        home = homes[number] = province.country, province.continent, province.remote
        wealth = (countries[province.country].dollars_a_head / _USUAL_DOLLARS) ** _WEALTH_POWER
        areas[home] += math.ceil(projected.areas[number])
        people[home] += math.ceil(projected.people[number] * wealth)
    usual = (people.total() + 1) / areas.total()
    factors = {home: (people[home] / areas[home] / usual) ** _DENSITY_POWER for home in areas}
    weights = {
        number: projected.areas[number] * min(_MOST_CROWDED, max(_EMPTIEST, factors[home]))
        for number, home in homes.items()
    }
    continents: defaultdict[str, float] = defaultdict(float)
    for number, weight in weights.items():
        continents[provinces[number].continent] += weight
    # A small continent needs a few regions to be worth fighting over.
    most = max(continents.values())
    boosts = {name: min(_MOST_BOOST, (most / own) ** 0.3) for name, own in continents.items()}
    is_worldwide = len(continents) >= _WORLDWIDE
    return {
        number: weight * (boosts[provinces[number].continent] if is_worldwide else 1)
        for number, weight in weights.items()
    }


class _Apportioner:
    """Gives each region to the strongest claim. `fixed` has the counts that are not up to claims."""

    def __init__(
        self,
        projected: ProjectedProvinces,
        weights: dict[int, float],
        count: int,
        fixed: Mapping[str, int],
        keeps_borders: bool,
    ) -> None:
        self._projected, self._count, self._fixed = projected, count, fixed
        self._clusters = clusters = Clusters(projected, weights)
        clusters.kept_apart = {country for country, wanted in fixed.items() if wanted}
        self._usual_area = sum(cluster.area for cluster in clusters.all.values()) / count
        self._fewest_people = _DESERTED * sum(projected.people[n] for n in weights) / count
        self._least_area = clusters.least_area(self._usual_area)
        clusters.join_alike(self._territories(keeps_borders).__getitem__)
        self._totals: Counter[str] = Counter()
        for cluster in clusters.all.values():
            self._totals.update(cluster.countries)
        large = {each.country for each in clusters.all.values() if each.area > self._least_area}
        self._fair_share = round(count / _FAIR_SHARES)
        self._beyond_share = max(_BEYOND_SHARE, len(large) / (_FAIR_SHARES - 1))
        self._least_country = min(_LEAST_OTHER, _LEAST_COUNTRY * (len(large) / count) ** 0.6)
        clusters.absorb_specks(lambda cluster: self._is_speck(cluster, keeps_borders), fewest=1)
        if not keeps_borders:
            self._join_weakest()
        self._counts = self._deal()[0]
        self.shares = [Allotment(clusters.all[k].provinces, n) for k, n in self._counts.items()]

    def count_of(self, country: str) -> int:
        return sum(n for key, n in self._counts.items() if self._owner(key) == country)

    def _owner(self, key: int) -> str:
        """Return the country that is nearly all of a cluster, if one is."""
        cluster = self._clusters.all[key]
        return cluster.country if cluster.countries[cluster.country] > 0.8 * cluster.weight else ""

    def _territories(self, keeps_borders: bool) -> dict[int, Hashable]:
        """Label each province by its country, and apart if it is remote or on another continent.

        An exclave is apart too, since a region that held it would have neighbours far apart.
        """
        provinces, clusters = data.provinces(self._projected.year), self._clusters
        labels: dict[int, Hashable] = {}
        members: dict[Hashable, list[int]] = {}
        for number in clusters.all:
            each = provinces[number]
            labels[number] = each.country, each.continent, each.remote
            members.setdefault(labels[number], []).append(number)
        for numbers in () if keeps_borders else members.values():
            _, *others = pieces = self._projected.connected_pieces(numbers)
            for piece in others:
                own = set(piece)
                if any(n not in own for number in piece for n in clusters.all[number].borders):
                    outline, *rest = (
                        shapely.GeometryCollection([self._projected.outlines[n] for n in each])
                        for each in (piece, *(each for each in pieces if each is not piece))
                    )
                    if not shapely.dwithin(outline, rest, math.sqrt(outline.area)).any():
                        labels |= dict.fromkeys(piece, piece[0])
        return labels

    def _is_speck(self, cluster: Cluster, keeps_borders: bool) -> bool:
        if keeps_borders or (self._fixed.get(cluster.country) and self._is_main(cluster)):
            return cluster.area < min(SPECK, self._least_area)
        return cluster.area < self._least_area

    def _is_main(self, cluster: Cluster) -> bool:
        return cluster.countries[cluster.country] > self._totals[cluster.country] / 2

    def _first_claim(self, key: int) -> float:
        """Return a cluster's claim to be a region at all."""
        cluster = self._clusters.all[key]
        is_main = self._is_main(cluster)
        if is_main and (wanted := self._fixed.get(cluster.country)) is not None:
            return math.inf if wanted else 0 if self._owner(key) else cluster.weight / _LEAST_OTHER
        least = self._least_country if is_main else _LEAST_OTHER
        if data.provinces(self._projected.year)[key].remote:
            least = self._least_country / 1.5
        if not self._owner(key):
            least *= _LEAST_UNION / _LEAST_OTHER
        return (cluster.weight if cluster.borders else cluster.effective_weight) / least

    def _join_weakest(self) -> None:
        """Join clusters to their neighbours while a large country has more claim to the region."""
        clusters, alone = self._clusters, set[int]()
        reach = 1.2 * math.sqrt(self._usual_area)
        while len(clusters.all) > max(1, len(alone)):
            key = min(clusters.all.keys() - alone, key=lambda k: (self._first_claim(k), k))
            claim = self._first_claim(key)
            if claim == math.inf or (len(clusters.all) <= self._count and claim > self._deal()[1]):
                return
            # A far island stays a region, unless it is slight beside the others.
            is_slight = (
                clusters.all[key].area < self._usual_area / 4 and claim < self._usual_area / 4
            )
            taker = clusters.taker(key, FARTHEST_REACH if is_slight else reach)
            if taker is None:
                alone.add(key)
            else:
                clusters.merge(key, taker)
                alone.discard(taker)

    def _deal(self) -> tuple[dict[int, int], float]:
        """Return each cluster's count, and the strongest claim that is not met."""
        clusters = self._clusters.all
        counts = dict.fromkeys(clusters, 1)
        held = Counter(cluster.country for cluster in clusters.values())
        people = {
            key: sum(map(self._projected.people.__getitem__, cluster.provinces))
            for key, cluster in clusters.items()
        }

        def claim(key: int) -> float:
            cluster = clusters[key]
            strength = cluster.weight / (counts[key] + 0.35)
            if cluster.area / (counts[key] + 1) < 2 * self._least_area:
                strength /= 10
            if people[key] / (counts[key] + 1) < self._fewest_people:
                strength /= 2
            if held[cluster.country] >= self._fair_share:
                strength /= self._beyond_share
            return strength

        for country, wanted in self._fixed.items():
            own = [key for key in clusters if clusters[key].country == country]
            for _ in range(wanted - len(own) if own else 0):
                counts[max(own, key=claim)] += 1
        queue = [(-claim(k), k) for k in clusters if clusters[k].country not in self._fixed]
        heapq.heapify(queue)
        left = self._count - sum(counts.values())
        while queue:
            strength, key = heapq.heappop(queue)
            # Another part of its country may have taken the last of their fair share.
            if -strength == claim(key):
                if left <= 0:
                    return counts, math.inf if left else -strength
                counts[key] += 1
                held[clusters[key].country] += 1
                left -= 1
            heapq.heappush(queue, (-claim(key), key))
        return counts, 0
