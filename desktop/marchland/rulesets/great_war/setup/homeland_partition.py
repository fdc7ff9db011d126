"""Shares out a map: homelands of equal worth and with equal prospects, and minors between them."""

import math
from collections.abc import Mapping, Sequence, Set
from random import Random

from marchland.mapping.graph import Graph, components, graph_of, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError

_SEATS_SHARE = 0.65
_MINOR_ZONES = 3
_MOST_MINORS = 24
# The search makes fewer trials on a large map.
_MOST_TRIALS, _TRIAL_CELLS = 400, 120_000
# Capitals this many steps apart cannot fall to the first month's march.
_SAFE_DISTANCE = 3
# The steps to a painted capital that cannot be reached.
FAR = 1000

# A capital first, and then the rest of its nation's zones.
Lands = list[list[str]]


def homeland_size(map_: Map, count: int) -> int:
    return max(1, int(_SEATS_SHARE * len(_playable_land(map_, count)) / count))


def _playable_land(map_: Map, count: int) -> list[str]:
    """Return the seats' land: the largest landmass if it is roomy, else all that ships can reach."""
    groups = components(graph_of(map_, "land", "sea"))
    lands = ([zone for zone in group if map_.by_id[zone].kind == "land"] for group in groups)
    land = max(lands, key=len, default=[])
    if len(land) < count:
        raise EditError(
            f"{count} nations need {count} land regions that can reach each other, "
            f"and this map has {len(land)}. Draw more, or remove a player."
        )
    mainland = components(graph_of(map_, "land"))[0]
    return mainland if len(mainland) >= max(2 * count, len(land) / 2) else land


class HomelandPartition:
    """Searches for a fair division of a map.

    `given` are the homelands that stay as they are, and `taken` all zones that are not free.
    """

    def __init__(
        self, map_: Map, worth: Mapping[str, float], count: int, given: Lands, taken: Set[str]
    ) -> None:
        self._worth, self._count, self._given, self._taken = worth, count, given, taken
        self._overland, self._ways = graph_of(map_, "land"), graph_of(map_, "land", "sea")
        self._arena = _playable_land(map_, count)
        self._size = homeland_size(map_, count)
        self.free = [zone for zone in self._arena if zone not in taken]
        self._is_one_mass = set(self._arena) <= steps_from(self._overland, self._arena[:1]).keys()
        self._coasts = {zone for zone, near in self._overland.items() if near != self._ways[zone]}
        self._steps: dict[str, dict[str, int]] = {}

    def _apart(self, zone: str, other: str) -> int:
        if zone not in self._steps:
            graph = self._overland if self._is_one_mass else self._ways
            self._steps[zone] = steps_from(graph, [zone])
        return self._steps[zone].get(other, FAR)

    def homelands(self) -> Lands:
        """Return the best homelands found, in a ring in which each lies near the next."""
        random = Random(0)
        trials = max(3, min(_MOST_TRIALS, _TRIAL_CELLS // (len(self._arena) * self._count)))
        trials = trials if len(self._given) < self._count else 1
        best = max((self._grown(self._capitals(random)) for _ in range(trials)), key=self._merit)
        ring = [best.pop(0)]
        while best:
            ring.append(min(best, key=lambda home: self._apart(ring[-1][0], home[0])))
            best.remove(ring[-1])
        return ring

    def minors(self, homelands: Lands) -> Lands:
        """Share all other land among minors. Islets beyond the most minors join the nearest."""
        taken = {zone for home in homelands for zone in home}.union(self._taken)
        free = _within(self._overland, self._overland.keys() - taken)
        size = max(min(_MINOR_ZONES, self._size), math.ceil(len(free) / _MOST_MINORS))
        groups = []
        while free:
            corner = min(free, key=lambda zone: len(free[zone]))
            groups.append(list(steps_from(free, [corner]))[:size])
            free = _within(free, free.keys() - set(groups[-1]))
        groups.sort(key=len, reverse=True)
        groups, scraps = groups[:_MOST_MINORS], groups[_MOST_MINORS:]
        for group in groups:
            group.sort(key=lambda zone: -self._worth[zone])
        owners = {zone: group for group in groups for zone in group}
        for scrap in scraps:
            nearest = (owners[zone] for zone in steps_from(self._ways, scrap) if zone in owners)
            next(nearest, groups[-1]).extend(scrap)
        return groups

    def _capitals(self, random: Random) -> list[str]:
        """Choose capitals, each the farthest from the others of a few zones drawn at random."""
        capitals = [home[0] for home in self._given] or [random.choice(self.free)]
        while len(capitals) < self._count:
            left = [zone for zone in self.free if zone not in capitals]
            drawn = random.sample(left, min(len(left), 6))
            capitals.append(max(drawn, key=lambda it: min(self._apart(c, it) for c in capitals)))
        return capitals

    def _grown(self, capitals: Sequence[str]) -> Lands:
        """Grow homelands: the poorest takes the nearest free zone, until hemmed in or at its share."""
        given = len(self._given)
        homes = [*self._given, *([capital] for capital in capitals[given:])]
        worths = [sum(self._worth[zone] for zone in home) for home in homes]
        edges = [dict.fromkeys(self._overland[capital]) for capital in capitals]
        taken = {*capitals, *self._taken}
        share = self._size * sum(self._worth[zone] for zone in self._arena) / len(self._arena)
        share = sum(worths[:given]) / given if given else share
        growing = list(range(given, len(homes)))
        while growing:
            seat = min(growing, key=worths.__getitem__)
            room = 2 * (share - worths[seat])
            zone = next((z for z in edges[seat] if z not in taken and self._worth[z] < room), None)
            if zone is None:
                growing.remove(seat)
                continue
            taken.add(zone)
            homes[seat].append(zone)
            worths[seat] += self._worth[zone]
            edges[seat].update(dict.fromkeys(self._overland[zone]))
        return homes

    def _merit(self, homes: Lands) -> float:
        """Score homelands: even worth most, then even danger and room, and a coast for all or none."""
        owners = {zone: seat for seat, home in enumerate(homes) for zone in home}
        worths = [sum(self._worth[zone] for zone in home) for home in homes]
        dangers, spoils, nearest = [], [], _SAFE_DISTANCE
        for home in homes:
            apart = [self._apart(home[0], other[0]) for other in homes if other is not home]
            nearest = min([nearest, *apart])
            dangers.append(sum(1 / max(1, steps) for steps in apart))
            beside = dict.fromkeys(it for zone in home for it in self._overland[zone])
            spoils.append(sum(self._worth[zone] for zone in beside if zone not in owners))
        coastal = sum(not self._coasts.isdisjoint(home) for home in homes)
        merit = (
            6 * _evenness(worths)
            + 2 * _evenness(dangers)
            + _evenness([spoil + min(worths) / 4 for spoil in spoils])
            + _evenness([len(home) for home in homes])
            + (coastal == len(homes)) * (1 if self._is_one_mass else 10)
            + nearest / 2
        )
        # Rounded, so that equally good trials tie on every processor.
        return round(merit, 6)


def _evenness(amounts: Sequence[float]) -> float:
    return min(amounts) / max(amounts) if max(amounts) else 1


def _within(graph: Graph, zones: set[str]) -> dict[str, list[str]]:
    return {
        zone: [other for other in near if other in zones]
        for zone, near in graph.items()
        if zone in zones
    }
