"""Distances on the empty map, worked out when first asked for."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from heapq import heappop, heappush

from marchland.mapping.graph import Graph, components, steps_from
from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.rules.static_data import StaticData
from marchland.rulesets.sc.tables import UnitType

# Regions, nearest first.
RegionsInRange = Collection[str]

# The distance to a region that cannot be reached.
FAR = 10_000
# Gathering ships, boarding and landing take about as long as marching so many steps.
_STEPS_FOR_A_CROSSING = 8
# Ships are faster than armies, but they have to sail back too.
_WEIGHT_OF_SAILING = 1.2
# All pairs of a map of thousands of regions would not fit in memory.
_MOST_DISTANCES_KEPT = 2_000_000
_MOST_ROUTES_KEPT = 5000
# The further steps that a march is charged for terrain that stops it, and for a neutral garrison.
_COST_OF_STOPPING, _COST_OF_A_GARRISON = 1, 3


def _spread(graph: Graph, source: str, reach: int) -> RegionsInRange:
    found = {source: None}
    for _ in range(reach):
        found |= {other: None for region in found for other in graph[region]}
    return found


class Distances:
    """Cached distances and ranges on the map without units.

    `body` numbers each landmass and each body of water; `shores` lists what is across the shore.
    """

    def __init__(self, static: StaticData) -> None:
        self.static = static
        bodies = [*components(static.land), *components(static.sea)]
        self.body = {region: number for number, body in enumerate(bodies) for region in body}
        self.shores = {
            region: tuple(other for other in others if self.body[other] != self.body[region])
            for region, others in static.land_and_sea.items()
        }
        self._steps: dict[tuple[str, ...], dict[str, int]] = {}
        self._steps_by_land_and_sea: dict[str, dict[str, int]] = {}
        self._within: dict[tuple[str, int], RegionsInRange] = {}
        self._flight_ranges: dict[tuple[str, int], RegionsInRange] = {}
        self._beaches: dict[tuple[str, int], RegionsInRange] = {}
        self._ranges: dict[tuple[str, str, int], RegionsInRange] = {}
        self._march_costs: dict[tuple[str, frozenset[str], frozenset[str]], dict[str, int]] = {}
        self._crossings: dict[tuple[str, str], list[tuple[str, str]]] = {}
        self._coasts: dict[str, dict[str, int]] = {}
        self.routes = lru_cache(maxsize=_MOST_ROUTES_KEPT)(self._routes)

    def graph_at(self, region: str) -> Graph:
        return self.static.land if region in self.static.land else self.static.sea

    def steps(self, *sources: str) -> dict[str, int]:
        """Return the steps from the nearest source without crossing a shore, nearest first."""
        if sources not in self._steps:
            if len(self._steps) * len(self.body) > _MOST_DISTANCES_KEPT:
                self._steps.clear()
            self._steps[sources] = steps_from(self.graph_at(sources[0]), sources)
        return self._steps[sources]

    def steps_by_land_and_sea(self, source: str) -> dict[str, int]:
        """Return the steps from a region by land and sea alike."""
        if source not in self._steps_by_land_and_sea:
            if len(self._steps_by_land_and_sea) * len(self.body) > _MOST_DISTANCES_KEPT:
                self._steps_by_land_and_sea.clear()
            self._steps_by_land_and_sea[source] = steps_from(self.static.land_and_sea, [source])
        return self._steps_by_land_and_sea[source]

    def distance(self, region: str, target: str) -> int:
        """Return how far an army has to go, overseas if it must."""
        overland = self.steps(target)
        if region in overland:
            return overland[region]
        return self.steps_by_land_and_sea(target).get(region, FAR) + _STEPS_FOR_A_CROSSING

    def total_distance(self, camps: Mapping[str, int], target: str) -> int:
        """Return the sum of `distance` for so many units in each of some regions."""
        overland = self.steps(target)
        return sum(
            [size * (overland.get(c) or self.distance(c, target)) for c, size in camps.items()]
        )

    def within(self, source: str, reach: int) -> RegionsInRange:
        """Return the source and what lies at most `reach` steps from it."""
        if (source, reach) not in self._within:
            self._within[source, reach] = _spread(self.graph_at(source), source, reach)
        return self._within[source, reach]

    def _routes(
        self, origin: str, reach: int, closed: frozenset[str], blocked: frozenset[str]
    ) -> Mapping[str, Path]:
        """Return a shortest path to each region in reach. A move that enters a `blocked` one ends."""
        graph, stops = self.graph_at(origin), self.static.effects.stops
        found: dict[str, Path] = {origin: ()}
        frontier = [origin]
        for here in frontier:
            path = found[here]
            if len(path) == reach:
                break
            for there in graph[here]:
                if there not in found and there not in closed:
                    found[there] = (*path, there)
                    if there not in stops and there not in blocked:
                        frontier.append(there)
        return found

    def range_of(self, kind: UnitType, source: str, turns: int) -> RegionsInRange:
        """Return where a unit on the surface could be after so many turns, given the terrain."""
        stops, closed = self.static.effects.stops, self.static.closed[kind.id]
        if not (stops or closed):
            return self.within(source, kind.move * turns)
        if (key := (kind.id, source, turns)) not in self._ranges:
            graph, found = self.graph_at(source), {source: None}
            for _ in range(turns):
                moving = dict(found)
                for _ in range(kind.move):
                    entered = {it: None for r in moving for it in graph[r] if it not in closed}
                    found |= entered
                    moving |= {region: None for region in entered if region not in stops}
            self._ranges[key] = found
        return self._ranges[key]

    def march_costs(self, kind: UnitType, goal: str, garrisons: frozenset[str]) -> dict[str, int]:
        """Return the steps to a goal over its landmass, with more for what delays a march.

        Where closed terrain leaves no way, they are the plain steps plus `FAR`.
        """
        closed = self.static.closed[kind.id]
        if not (self.static.effects.stops or closed or garrisons):
            return self.steps(goal)
        if (key := (goal, closed, garrisons)) not in self._march_costs:
            if len(self._march_costs) * len(self.body) > _MOST_DISTANCES_KEPT:
                self._march_costs.clear()
            costs, queue = dict[str, int](), [(0, goal)]
            while queue:
                cost, region = heappop(queue)
                if region not in costs:
                    costs[region] = cost
                    for other in () if region in closed else self.static.land[region]:
                        heappush(queue, (cost + self.entry_cost(region, garrisons), other))
            self._march_costs[key] = {r: costs.get(r, FAR + n) for r, n in self.steps(goal).items()}
        return self._march_costs[key]

    def entry_cost(self, region: str, garrisons: Collection[str]) -> int:
        stops = region in self.static.effects.stops
        return 1 + _COST_OF_STOPPING * stops + _COST_OF_A_GARRISON * (region in garrisons)

    def flight_range(self, source: str, reach: int) -> RegionsInRange:
        """Return what lies at most `reach` steps away over land and sea alike."""
        if (source, reach) not in self._flight_ranges:
            self._flight_ranges[source, reach] = _spread(self.static.land_and_sea, source, reach)
        return self._flight_ranges[source, reach]

    def beaches(self, sea: str, reach: int) -> RegionsInRange:
        """Return where passengers could land after sailing at most `reach` steps."""
        if (sea, reach) not in self._beaches:
            coasts = (coast for other in self.within(sea, reach) for coast in self.shores[other])
            self._beaches[sea, reach] = dict.fromkeys(coasts)
        return self._beaches[sea, reach]

    def crossings(self, camp: str, target: str) -> list[tuple[str, str]]:
        """Return where to board and land from, for each water between two landmasses; best first."""
        if (camp, target) not in self._crossings:
            ports, fronts = self._seas_round(camp), self._seas_round(target)
            ways = sorted(
                (walk + _WEIGHT_OF_SAILING * self.steps(front)[port] + march, port, front)
                for front, march in fronts.items()
                for port, walk in ports.items()
                if self.body[port] == self.body[front]
            )
            best: dict[int, tuple[str, str]] = {}
            for _, port, front in ways:
                best.setdefault(self.body[port], (port, front))
            self._crossings[camp, target] = list(best.values())
        return self._crossings[camp, target]

    def _seas_round(self, region: str) -> dict[str, int]:
        """Return the seas that touch a region's landmass, with the steps from the region to their shore."""
        if region not in self._coasts:
            seas = self._coasts[region] = {}
            for coast, steps in self.steps(region).items():
                for sea in self.shores[coast]:
                    seas.setdefault(sea, steps)
        return self._coasts[region]

    def nearest_sea(self, region: str, afloat: str) -> str | None:
        """Return the sea nearest to a land region, on its landmass, that a ship in `afloat` can sail to."""
        seas = self._seas_round(region)
        return next((sea for sea in seas if self.body[sea] == self.body[afloat]), None)
