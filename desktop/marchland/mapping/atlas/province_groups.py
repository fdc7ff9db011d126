"""Groups provinces into regions, along the lines of countries and districts."""

import math
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.mapping.atlas import data
from marchland.mapping.atlas.apportionment import apportion
from marchland.mapping.atlas.clusters import (
    ISLAND_BONUS,
    MIN_COUNTER_AREA,
    SPECK,
    Cluster,
    Clusters,
)
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces

Granularity = int | Literal["countries", "provinces"]

# A group lighter than this share of the mean always joins another.
_LIGHTEST = 0.42
# A group is divided only from this many times the mean.
_HEAVIEST = 1.7
# Up to this many groups of a country are evened out, by trading blocks of about this share of one.
_MOST_EVENED, _BLOCK = 12, 0.14
# The share of their weight that goes by people alone.
_BY_PEOPLE = 0.2
# What unequal weights cost, beside a sprawling shape, and the least gain that is worth a move.
_EVENNESS, _LEAST_GAIN = 0.3, 0.02


class ProvinceGroup(NamedTuple):
    """Provinces that make `pieces` regions. `names` go from north to south; or they are found."""

    provinces: tuple[int, ...]
    pieces: int = 1
    names: tuple[str, ...] = ()


def group_provinces(
    projected: ProjectedProvinces,
    granularity: Granularity,
    detail: Mapping[str, int] = {},
    *,
    keeps_borders: bool = False,
) -> list[ProvinceGroup]:
    """Group the playable provinces: by country, one by one, or into about a number of regions.

    They may be any provinces. `detail` and `keeps_borders` are as `apportion` takes them.
    """
    if isinstance(granularity, int):
        return [
            group
            for share in apportion(projected, granularity, detail, keeps_borders=keeps_borders)
            for group in _group_evenly(projected, sorted(share.provinces), share.regions)
        ]
    clusters = Clusters(projected, {n: projected.areas[n] for n in sorted(projected.playable)})
    if granularity == "countries":
        clusters.join_countries()
    elif projected.year:
        # The provinces of an earlier year are the districts of today's.
        provinces = data.provinces(projected.year)
        clusters.join_alike(lambda key: provinces[key].district or key)
    least = clusters.least_area()

    def is_speck(cluster: Cluster) -> bool:
        is_at_home = any(clusters.all[key].country == cluster.country for key in cluster.borders)
        return cluster.area < (min(least, SPECK) if keeps_borders and not is_at_home else least)

    clusters.absorb_specks(is_speck)
    return [ProvinceGroup(tuple(cluster.provinces)) for cluster in clusters.all.values()]


def group_surroundings(projected: ProjectedProvinces, taken: Iterable[int]) -> list[ProvinceGroup]:
    """Group the land that is not played on, country by country."""
    left = sorted(projected.shapes.keys() - set(taken))
    clusters = Clusters(projected, {number: projected.areas[number] for number in left})
    clusters.join_countries()
    clusters.merge_while(lambda cluster: cluster.effective_weight < 2 * MIN_COUNTER_AREA, 200)
    return [ProvinceGroup(tuple(cluster.provinces)) for cluster in clusters.all.values()]


def _weights(projected: ProjectedProvinces, numbers: list[int], count: int) -> dict[int, float]:
    """Return each province's area, more where it is crowded and less where it is empty."""
    areas = {number: projected.areas[number] for number in numbers}
    usual = (sum(projected.people[number] for number in areas) + 1) / sum(areas.values())
    # Among many regions, a great city would get several that are too small to play on.
    by_people = _BY_PEOPLE if count <= _MOST_EVENED else 0
    weights = {}
    for number, area in areas.items():
        density = projected.people[number] / area / usual
        by_area = min(1.7, max(0.45, density**0.25))
        weights[number] = area * ((1 - by_people) * by_area + by_people * density)
    return weights


def _group_evenly(
    projected: ProjectedProvinces, numbers: list[int], count: int
) -> list[ProvinceGroup]:
    """Return groups of comparable weight that make `count` regions."""
    if count == 1:
        return [ProvinceGroup(tuple(numbers))]
    weights = _weights(projected, numbers, count)
    mean = sum(weights.values()) / count
    # A country in two or three is divided on its mainland, not into that and its islands.
    clusters = Clusters(projected, weights, island_bonus=min(ISLAND_BONUS, 0.6 + count / 5))
    reach = 1.2 * math.sqrt(mean)
    least = clusters.least_area(sum(projected.areas[number] for number in numbers) / count)
    clusters.merge_while(lambda cluster: cluster.effective_weight < _BLOCK * mean, reach)
    blocks = [tuple(cluster.provinces) for cluster in clusters.all.values()]
    # Evening out will feed a light group, which is better than an invented border.
    fewest = count if count <= _MOST_EVENED and max(weights.values()) < _HEAVIEST * mean else 0
    clusters.merge_while(
        lambda cluster: cluster.effective_weight < _LIGHTEST * mean and len(clusters.all) > fewest,
        reach,
    )
    clusters.absorb_specks(lambda cluster: cluster.area < least, fewest=1)

    def are_too_many(_: Cluster) -> bool:
        if fewest:
            return len(clusters.all) > count
        sizes = (cluster.weight / mean for cluster in clusters.all.values())
        return sum(1 if size < _HEAVIEST else round(size - 0.2) for size in sizes) > count

    clusters.merge_while(are_too_many, reach)
    clusters.merge_while(lambda _: len(clusters.all) > count, math.inf)
    if 1 < len(clusters.all) == count <= _MOST_EVENED:
        groups = [cluster.provinces for cluster in clusters.all.values()]
        return [ProvinceGroup(each) for each in _evened(projected, weights, groups, blocks)]
    pieces = dict.fromkeys(clusters.all, 1)
    for _ in range(count - len(pieces)):
        pieces[max(pieces, key=lambda key: clusters.all[key].weight / (pieces[key] + 0.4))] += 1
    return [
        ProvinceGroup(tuple(cluster.provinces), pieces[key])
        for key, cluster in clusters.all.items()
    ]


def _evened(
    projected: ProjectedProvinces,
    weights: dict[int, float],
    groups: list[list[int]],
    blocks: list[tuple[int, ...]],
) -> list[tuple[int, ...]]:
    """Move blocks to a neighbouring group while that makes the groups rounder and more equal."""
    homes = {number: index for index, group in enumerate(groups) for number in group}
    blocks = [block for block in blocks if block[0] in homes]
    mean = sum(weights[number] for number in homes) / len(groups)
    # Weight, its first moments and its second, which add up over provinces.
    moments = {}
    for number in homes:
        x, y = shapely.get_coordinates(projected.outlines[number].centroid)[0] / math.sqrt(mean)
        moments[number] = weights[number] / mean * np.array([1, x, y, x * x + y * y])
    sums = [sum((moments[number] for number in group), np.zeros(4)) for group in groups]

    def cost(moment: Floats) -> float:
        weight, x, y, squares = moment.tolist()
        return float(squares - (x * x + y * y) / weight + _EVENNESS * (weight - 1) ** 2)

    def pieces(group: int, without: tuple[int, ...] = ()) -> int:
        members = [n for n, home in homes.items() if home == group and n not in without]
        return len(projected.connected_pieces(members))

    is_moving = True
    while is_moving:
        is_moving = False
        for block in blocks:
            home, own = homes[block[0]], sum((moments[n] for n in block), np.zeros(4))
            around = {homes.get(n, home) for number in block for n in projected.borders[number]}
            for other in sorted(around - {home}) if sums[home][0] > 1.01 * own[0] else ():
                before = cost(sums[home]) + cost(sums[other])
                gain = before - cost(sums[home] - own) - cost(sums[other] + own)
                if gain > _LEAST_GAIN and pieces(home, block) <= pieces(home):
                    sums[home], sums[other] = sums[home] - own, sums[other] + own
                    homes |= dict.fromkeys(block, other)
                    is_moving = True
                    break
    return [tuple(n for n, home in homes.items() if home == index) for index in range(len(groups))]
