"""What stays the same through a game: the districts' figures and neighbours, tables and options."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import combinations
from statistics import fmean

from marchland.engine.house_rule_model import HouseRuleState
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.region_effects import ZoneBonus
from marchland.engine.interface.options import with_defaults
from marchland.engine.scenario import Scenario
from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Map, Region
from marchland.rulesets.districts.house_rule_support import GARRISON, SUPPORT
from marchland.rulesets.districts.options import OPTIONS
from marchland.rulesets.districts.rules.odds import chance_to_take
from marchland.rulesets.districts.tables import MAX_DIGIT, MAX_RESERVE, Tables

RESERVE = "reserve"

Neighbours = dict[str, tuple[str, ...]]


def reserve_of(region: Region, default: int) -> int:
    """Return the nearest usable number; the check reports one that is not usable as it stands."""
    return round(min(MAX_RESERVE, max(0, region.numbers.get(RESERVE, default))))


def prize_among(points: Iterable[int]) -> float:
    """Return what a good district yields: the mean of the richer half of those with points."""
    yielding = sorted(filter(None, points))
    return fmean(yielding[len(yielding) // 2 :] or [1])


def neighbours_of(map_: Map, *, ferries: bool, first_map: Map | None = None) -> Neighbours:
    """Return, for each district, those that can be attacked from it.

    Ferries join the islands of `first_map`, so that none appears or goes when events change a way.
    """
    land = graph_of(map_, "land")
    if not ferries:
        return land
    islands = components(graph_of(first_map, "land") if first_map else land)
    island = {region: n for n, group in enumerate(islands) for region in group}
    neighbours = {region: dict.fromkeys(others) for region, others in land.items()}
    for sea in (region.id for region in map_.regions if region.kind == "sea"):
        for here, there in combinations((r for r in map_.neighbours[sea] if r in land), 2):
            if island[here] != island[there]:
                neighbours[here][there] = neighbours[there][here] = None
    return {region: tuple(others) for region, others in neighbours.items()}


class StaticData:
    """The fixed data of one scenario. `places` and `names` have the titles of regions and players.

    `prize` is what a good district yields, and the unit in which bots and setup count worth.
    `points` and `reserves` include what terrain and sites add. `neighbours` is before any event.
    """

    def __init__(self, scenario: Scenario) -> None:
        self.tables: Tables = scenario.tables
        self.house = HouseRuleReferee(scenario, SUPPORT)
        self.teams, effects = self.house.teams, self.house.effects
        self.options = with_defaults(OPTIONS, scenario.options)
        self.is_crowd: bool = self.options["mode"] == "crowd"
        self.reserve_floor: int = self.options["reserve_floor"]
        self.resource_floor: int = self.options["resource_floor"]
        self.rise: int = self.options["floor_rise"]
        self.neighbours = neighbours_of(scenario.map, ferries=self.options["ferries"])
        self._relinked = scenario, self.neighbours
        land = [region for region in scenario.map.regions if region.kind == "land"]
        self.points = {r.id: r.points + effects.pays.get(r.id, 0) for r in land}
        self.prize = prize_among(self.points.values())
        self.map_reserves = {r.id: reserve_of(r, self.tables.default_reserve) for r in land}
        self.reserves = {r: n + effects.defence.get(r, 0) for r, n in self.map_reserves.items()}
        # A nation's own blows add up only for as long as the first of them lasts.
        self.highest_takeable = MAX_DIGIT * (self.tables.damage_rounds + 1) - 1
        self.zones_of: dict[str, list[ZoneBonus]] = {}
        for zone in effects.zones:
            for district in zone.land:
                self.zones_of.setdefault(district, []).append(zone)
        self.places = {region.id: region.title for region in scenario.map.regions}
        self.names = {player.id: player.title for player in scenario.seats}
        attacks = {nation.id: nation.attack for nation in self.tables.nations}
        self.attack = {player.id: attacks.get(player.nation, 0) for player in scenario.seats}
        self.first_owners = {
            region: player.id
            for player in scenario.seats
            for region in player.owned
            if region in self.points
        }
        self.first_garrisons = {
            region: units[GARRISON.id]
            for region, units in scenario.house_rules.neutral_forces.items()
            if units.get(GARRISON.id) and region in self.points and region not in self.first_owners
        }

    def neighbours_now(self, memory: HouseRuleState | None) -> Neighbours:
        """Return the neighbours as events have opened and closed the ways between them."""
        first, now = self.house.scenario, self.house.scenario_now(memory)
        if now is first:
            return self.neighbours
        known, neighbours = self._relinked
        if now is not known:
            ferries = self.options["ferries"]
            neighbours = neighbours_of(now.map, ferries=ferries, first_map=first.map)
            self._relinked = now, neighbours
        return neighbours

    def count_sides(self, players: Iterable[str]) -> int:
        return len(set(map(self.teams.side, players)))

    def chance(self, player: str, reserve: int, round_: int) -> Fraction:
        """Return the chance that the number which decides this player's attack beats the reserve."""
        crowd_round = round_ if self.is_crowd else 0
        return chance_to_take(self.attack[player], reserve, self.tables.crit_from, crowd_round)

    def floor_in(self, round_: int) -> int:
        """Return the resource floor with its rise."""
        late = max(0, round_ - self.tables.calm_rounds)
        return self.resource_floor + self.rise * -(-late // self.tables.rise_every)

    def next_rise(self, round_: int) -> int:
        """Return the first later round in which a rising floor is higher."""
        first, every = self.tables.calm_rounds + 1, self.tables.rise_every
        return first if round_ < first else round_ + every - (round_ - first) % every
