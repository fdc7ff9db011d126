"""Set up for me: equal forces, and homelands far apart with as much to gain around each."""

from collections.abc import Callable, Iterator, Sequence, Set
from itertools import combinations
from random import Random
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from marchland.engine.house_rule_model import Forces
from marchland.engine.house_rules.region_effects import RegionEffects
from marchland.engine.player_edits import (
    occupied_regions,
    require_free_land,
    with_headquarters,
    without_starts,
)
from marchland.engine.scenario import Player, Scenario
from marchland.mapping.graph import components, graph_of, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.rulesets.sc.rules.fleet_placement import match_seas
from marchland.rulesets.sc.rules.static_data import harbours_of, neutral_regions
from marchland.rulesets.sc.setup.reachability import Reachability
from marchland.rulesets.sc.tables import UnitType

# The search: climbs from random seats, and the size of its table of candidates by regions.
_TRIALS = 24
_MOST_SETUPS = 6
_CHOICES_A_PLAYER = 3
_SWAPS_A_PLAYER = 60
_TABLE_CELLS = 40_000
_FEWEST_CANDIDATES = 24
# Boarding and landing take a turn each, so a crossing is longer than it looks by so many steps.
_CROSSING = 4
_FAR = 200
# With each step from a seat, a region's worth to it and its chance of getting there first shrink so.
_DISCOUNT = 0.8
_PULL = 0.5
# A seat's prospects, as fitted to 400 bot games of 3 to 8 players on five maps. It gains by being
# far from the crowd but near one rival to conquer, and loses by being the nearest prey of the strong.
_POWER_OF_REMOTENESS = 1.25
_POWER_OF_ISOLATION = -0.5
_COST_OF_BEING_PREY = 0.5
_PULL_OF_PREY = 0.3
# In those games, savings of so many times the map's points were worth a factor of e in prospects.
_SAVINGS_FOR_PROSPECTS = 0.6
_MOST_SAVINGS = 25
# Large painted homelands can differ by more than a file may hold as savings.
_MOST_MONEY = 100_000
# Evenness comes before plenty.
_POWER_OF_EVENNESS = 15
# A sea for everyone, on the merit's scale of logarithms, makes up for being 5% less even.
_WORTH_OF_FLEETS = 0.8
# Even a region with no points is room to move in.
_WORTH_OF_ROOM = 0.1
# A tank moves two steps, so at this distance nobody falls before his first turn.
_SAFE_DISTANCE = 3

_Score = tuple[int, int, float]


def propose(scenario: Scenario) -> Scenario:
    return next(setups(without_starts(scenario)))


def setups(scenario: Scenario) -> Iterator[Scenario]:
    """Give a homeland to each player who has none, and forces and savings to each without units.

    Yield each good way to do so, the most promising first.
    """
    scenario = with_headquarters(scenario)
    if not scenario.players:
        raise EditError("Add some players first.")
    if all(player.headquarters and player.forces for player in scenario.players):
        yield scenario
        return
    if scenario.options.get("turn_order") != "seats":
        # Or the draw for the order would decide more than the homelands do.
        scenario = replace(scenario, options={"richest_first": True} | scenario.options)
    yield from (_with_forces(it, scenario) for it in _ways_to_seat(scenario))


def _ways_to_seat(scenario: Scenario) -> Iterator[Scenario]:
    map_, count, types = scenario.map, len(scenario.players), scenario.tables.units
    has_transports = bool(_transport_price(types))
    groups = components(graph_of(map_, "land", "sea" if has_transports else "land"))
    lands = [[region for region in group if map_.by_id[region].kind == "land"] for group in groups]
    land = max(lands, key=len, default=[])
    taken = occupied_regions(scenario) | neutral_regions(scenario)
    if len(land) < count and not taken:
        raise EditError(
            f"{count} players need {count} land regions that can reach each other, "
            f"and this map has {len(land)}. Draw more, or remove a player."
        )
    landless = [player for player in scenario.players if not player.headquarters]
    require_free_land(landless, len(set(land) - taken))
    seated = [player for player in scenario.players if player.headquarters]
    _, fleet = _starting_forces(types)
    # A headquarters whose ground defends it can hold out for ever on what it builds.
    covered = taken | {it for it, bonus in RegionEffects(scenario).defence.items() if bonus > 0}
    has_choice = len(set(land) - covered) >= _CHOICES_A_PLAYER * len(landless)
    search = _HeadquartersSearch(map_, land, seated, covered if has_choice else taken)
    for seats in search.fairest([it.team for it in (*seated, *landless)], with_fleets=bool(fleet)):
        yield _with_homelands(scenario, seats)


def _with_homelands(scenario: Scenario, handicaps: Sequence[tuple[str, int]]) -> Scenario:
    """Seat the landless, and give those without units or savings what evens out their prospects."""
    map_ = scenario.map
    landless = [player for player in scenario.players if not player.headquarters]
    seated = [player for player in scenario.players if player.headquarters]
    for player, (seat, _) in zip(landless, handicaps[len(seated) :], strict=True):
        seated.append(replace(player, headquarters=seat, homeland=(seat,)))
    incomes = [sum(map_.by_id[region].points for region in player.owned) for player in seated]
    for player, income, (_, handicap) in zip(seated, incomes, handicaps, strict=True):
        # Savings make up for a poorer homeland over the first rounds, or for worse prospects.
        savings = max(min(2 * (max(incomes) - income), _MOST_MONEY), handicap)
        money = player.money if player.money or player.forces else savings
        scenario = scenario.with_player(replace(player, money=money))
    return scenario


def _with_forces(scenario: Scenario, before: Scenario) -> Scenario:
    """Give an army and a fleet to each player without units. Savings set `before` stay as they are."""
    map_, types = scenario.map, scenario.tables.units
    taken = occupied_regions(scenario) | neutral_regions(scenario)
    army, fleet = _starting_forces(types)
    unarmed = [player for player in scenario.players if not player.forces]
    seas = _one_sea_each(
        [[sea for sea in harbours_of(map_, player) if sea not in taken] for player in unarmed]
    )
    for index, player in enumerate(unarmed):
        forces: Forces = {player.headquarters: dict(army)}
        if seas and fleet:
            forces[seas[index]] = dict(fleet)
        # Where the fleets cannot start apart nobody has one, and all may buy a ship soon.
        ships = 0 if seas or not harbours_of(map_, player) else _transport_price(types)
        money = before.by_id[player.id].money or player.money + ships
        scenario = scenario.with_player(replace(player, forces=forces, money=money))
    return scenario


class _HeadquartersSearch:
    """Searches the land for the fairest set of headquarters. Seats are indices of candidates.

    The first candidates are the headquarters of those already `seated`, which every trial keeps.
    """

    def __init__(
        self, map_: Map, land: Sequence[str], seated: Sequence[Player], taken: Set[str]
    ) -> None:
        self._random, self._fixed = Random(0), len(seated)
        given = [player.headquarters for player in seated]
        land = list(dict.fromkeys((*land, *given)))
        size = max(_FEWEST_CANDIDATES, _TABLE_CELLS // len(land))
        free = [column for column, region in enumerate(land) if region not in taken]
        columns = [*map(land.index, given), *self._random.sample(free, min(len(free), size))]
        self._candidates = [land[column] for column in columns]
        land_and_sea, overland = graph_of(map_, "land", "sea"), graph_of(map_, "land")
        rows = []
        for seat in self._candidates:
            marching, sailing = steps_from(overland, [seat]), steps_from(land_and_sea, [seat])
            rows.append(
                [min(sailing.get(r, _FAR) + _CROSSING, marching.get(r, _FAR), _FAR) for r in land]
            )
        steps = np.array(rows)
        self._apart = steps[:, columns]
        self._cut_off = np.array(_cut_off(map_, self._candidates))
        self._harbours = [harbours_of(map_, Player(id=s, headquarters=s)) for s in self._candidates]
        self._harbours[: self._fixed] = [harbours_of(map_, player) for player in seated]
        self._pull = _PULL**steps
        points = np.array([map_.by_id[region].points + _WORTH_OF_ROOM for region in land])
        self._worth = points * _DISCOUNT**steps
        self._total = points.sum()

    def fairest(self, teams: Sequence[str], with_fleets: bool) -> Iterator[list[tuple[str, int]]]:
        """Yield the best few choices of a headquarters and savings for each player.

        `teams` has each player's team.
        """
        count = len(teams)
        judge = self._merit_with_fleets if with_fleets else self._merit
        found = self._search(count, self._merit)
        if with_fleets and not self._have_seas(max(found, key=judge)):
            found += filter(self._have_seas, self._search(count, judge))
        distinct: dict[frozenset[int], list[int]] = {}
        for seats in sorted(found, key=judge, reverse=True):
            distinct.setdefault(frozenset(seats), seats)
        best = list(distinct.values())[:_MOST_SETUPS]
        for seats in best:
            # None may be more cut off or crowded than the best.
            if judge(seats)[:2] == judge(best[0])[:2]:
                yield self._with_savings(self._team_mates_together(seats, teams))

    def _with_savings(self, seats: list[int]) -> list[tuple[str, int]]:
        """Return each headquarters, with the savings that bring its prospects up to the best."""
        _, prospects = self._prospects(seats, self._apart[seats][:, seats])
        savings = np.log(prospects.max() / prospects) * _SAVINGS_FOR_PROSPECTS * self._total
        return [
            (self._candidates[seat], min(round(float(points)), _MOST_SAVINGS))
            for seat, points in zip(seats, savings, strict=True)
        ]

    def _team_mates_together(self, seats: list[int], teams: Sequence[str]) -> list[int]:
        """Swap free seats for as long as that brings team-mates nearer to each other."""
        mates = [
            (a, b) for a, b in combinations(range(len(seats)), 2) if teams[a] == teams[b] != ""
        ]

        def spread(order: list[int]) -> int:
            return sum(int(self._apart[order[a], order[b]]) for a, b in mates)

        while True:
            trials = [seats]
            for a, b in combinations(range(self._fixed, len(seats)), 2):
                trials.append(trial := list(seats))
                trial[a], trial[b] = trial[b], trial[a]
            if (best := min(trials, key=spread)) is seats:
                return seats
            seats = best

    def _search(self, count: int, judge: Callable[[list[int]], _Score]) -> list[list[int]]:
        trials = _TRIALS if self._pull.size <= _TABLE_CELLS else 1
        return [self._climb(count, judge) for _ in range(trials)]

    def _climb(self, count: int, judge: Callable[[list[int]], _Score]) -> list[int]:
        fixed, free = self._fixed, range(self._fixed, len(self._candidates))
        seats = [*range(fixed), *self._random.sample(free, count - fixed)]
        merit = judge(seats)
        for _ in range(_SWAPS_A_PLAYER * (count - fixed)):
            other = self._random.randrange(fixed, len(self._candidates))
            if other not in seats:
                trial = list(seats)
                trial[self._random.randrange(fixed, count)] = other
                if (better := judge(trial)) > merit:
                    seats, merit = trial, better
        return seats

    def _have_seas(self, seats: list[int]) -> bool:
        return bool(_one_sea_each([self._harbours[seat] for seat in seats]))

    def _merit_with_fleets(self, seats: list[int]) -> _Score:
        reach, room, prospects = self._merit(seats)
        return reach, room, prospects + _WORTH_OF_FLEETS * self._have_seas(seats)

    def _merit(self, seats: list[int]) -> _Score:
        """Score seats: all can reach each other, none are too close, and the worst is good."""
        apart = self._apart[seats][:, seats]
        crowding = np.maximum(_SAFE_DISTANCE - apart[apart > 0], 0) ** 2
        plenty, prospects = self._prospects(seats, apart)
        merit = plenty * (prospects.min() / prospects.max()) ** _POWER_OF_EVENNESS
        cut_off = int(self._cut_off[seats][:, seats].sum())
        # Rounded, so that equally good seats tie on every processor.
        return -cut_off, -int(crowding.sum()), round(float(np.log(merit)), 6)

    def _prospects(self, seats: list[int], apart: NDArray[Any]) -> tuple[float, NDArray[Any]]:
        """Return how much land and room the worst seat has, and each seat's prospects."""
        pull = self._pull[seats]
        land = (self._worth[seats] * pull / pull.sum(axis=0)).sum(axis=1)
        remoteness = (1 + apart.sum(axis=1)) ** _POWER_OF_REMOTENESS
        others = np.where(apart, apart, 2 * _FAR)
        aims = _PULL_OF_PREY**others
        hunted = (land * len(seats) / land.sum() / aims.sum(axis=1)) @ aims
        safety = others.min(axis=1) ** _POWER_OF_ISOLATION * np.exp(-_COST_OF_BEING_PREY * hunted)
        return (land * remoteness**2).min(), land * remoteness * safety


def _cut_off(map_: Map, seats: Sequence[str]) -> list[list[bool]]:
    """Return whether an army from one seat can never get to another."""
    reach = Reachability(map_)
    reached = [reach.from_home(Player(id=seat, headquarters=seat)) for seat in seats]
    return [[reach.body[other] not in bodies for other in seats] for bodies in reached]


def _one_sea_each(choices: Sequence[Sequence[str]]) -> list[str]:
    """Return a different sea from each player's choices, or nothing if there is no such matching."""
    holder = match_seas(choices)
    return sorted(holder, key=holder.__getitem__) if len(holder) == len(choices) else []


def _starting_forces(types: Sequence[UnitType]) -> tuple[dict[str, int], dict[str, int]]:
    land = [unit for unit in types if unit.can_conquer]
    ships = [unit for unit in types if unit.kind == "sea" and unit.move]
    if not land:
        raise EditError("The unit table needs a land unit that can move.")
    land = [unit for unit in land if not (unit.fires or unit.one_shot)] or land
    army = {min(land, key=lambda unit: unit.price).id: 4}
    striker = max(land, key=lambda unit: (unit.attack + unit.move, -unit.price)).id
    army[striker] = army.get(striker, 0) + 2
    fleet = {max(ships, key=lambda unit: unit.attack).id: 2} if ships else {}
    if transports := [unit for unit in ships if unit.carries]:
        fleet.setdefault(min(transports, key=lambda unit: unit.price).id, 1)
    return army, fleet


def _transport_price(types: Sequence[UnitType]) -> int:
    transports = (unit for unit in types if unit.kind == "sea" and unit.carries and unit.move)
    return min((unit.price for unit in transports), default=0)
