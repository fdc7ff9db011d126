"""Set up for me: equal forces, and homelands far apart with as much to gain around each."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from msgspec.structs import replace

from marchland.engine.scenario import Forces, Scenario
from marchland.mapping.graph import components, graph_of, steps_from
from marchland.mapping.model import Map
from marchland.problems import EditError
from marchland.rulesets.sc.units import UnitType
from marchland.rulesets.sc.world import harbours_of

_TRIALS = 24
_CANDIDATES = 150
# A tank moves two steps, so at this distance nobody falls before his first turn.
_SAFE_DISTANCE = 3


def propose(scenario: Scenario) -> Scenario:
    map_, count = scenario.map, len(scenario.players)
    groups = components(graph_of(map_, "land", "sea"))
    lands = [[region for region in group if map_.by_id[region].kind == "land"] for group in groups]
    land = max(lands, key=len, default=[])
    if len(land) < count:
        raise EditError(
            f"{count} players need {count} land regions that can reach each other, "
            f"and this map has {len(land)}. Draw more, or remove a player."
        )
    seats = _Seats(map_, land).fairest(count)
    richest = max(map_.by_id[seat].points for seat in seats)
    players = [
        replace(
            player,
            headquarters=seat,
            homeland=(seat,),
            regions=(),
            # Savings make up for a poorer homeland over the first rounds.
            money=2 * (richest - map_.by_id[seat].points),
        )
        for player, seat in zip(scenario.players, seats, strict=True)
    ]
    seas = _one_sea_each([harbours_of(map_, player) for player in players])
    army, fleet = _starting_forces(scenario.tables.units)
    for index, player in enumerate(players):
        forces: Forces = {player.headquarters: dict(army)}
        if seas and fleet:
            forces[seas[index]] = dict(fleet)
        # Where the fleets cannot start apart nobody has one, and all may buy a ship soon.
        ships = 0 if seas or not harbours_of(map_, player) else _ferry_price(scenario.tables.units)
        players[index] = replace(player, forces=forces, money=player.money + ships)
    return replace(scenario, players=tuple(players))


class _Seats:
    """Searches the land for the fairest set of headquarters."""

    def __init__(self, map_: Map, land: Sequence[str]) -> None:
        self._random = Random(0)
        self._points = {region: map_.by_id[region].points + 0.5 for region in land}
        self._candidates = self._random.sample(land, min(len(land), _CANDIDATES))
        both, overland = graph_of(map_, "land", "sea"), graph_of(map_, "land")
        self._steps: dict[str, dict[str, int]] = {}
        for seat in self._candidates:
            marching = steps_from(overland, [seat])
            # Boarding and landing take a turn each, so a crossing is longer than it looks.
            self._steps[seat] = {
                region: min(steps + 2, marching.get(region, steps + 2))
                for region, steps in steps_from(both, [seat]).items()
            }

    def fairest(self, count: int) -> list[str]:
        trials = _TRIALS if len(self._points) < 500 else 2
        return max((self._climb(count) for _ in range(trials)), key=self._merit)

    def _climb(self, count: int) -> list[str]:
        seats = self._random.sample(self._candidates, count)
        merit = self._merit(seats)
        for _ in range(120):
            other = self._random.choice(self._candidates)
            if other not in seats:
                trial = list(seats)
                trial[self._random.randrange(count)] = other
                if (better := self._merit(trial)) > merit:
                    seats, merit = trial, better
        return seats

    def _merit(self, seats: Sequence[str]) -> tuple[int, float]:
        tables = [self._steps[seat] for seat in seats]
        closest = min(self._steps[a][b] for a, b in combinations(seats, 2))
        prospects = [0.0] * len(seats)
        for region, points in self._points.items():
            steps = [table[region] for table in tables]
            least = min(steps)
            share = points / steps.count(least) * 0.8**least
            for index, distance in enumerate(steps):
                if distance == least:
                    prospects[index] += share
        evenness = min(prospects) / max(prospects)
        return min(closest, _SAFE_DISTANCE), min(prospects) * evenness


def _one_sea_each(choices: Sequence[Sequence[str]]) -> list[str]:
    """A different sea from each player's choices, or nothing if there is no such matching."""
    holder: dict[str, int] = {}

    def place(player: int, tried: set[str]) -> bool:
        for sea in choices[player]:
            if sea not in tried:
                tried.add(sea)
                if sea not in holder or place(holder[sea], tried):
                    holder[sea] = player
                    return True
        return False

    if not all(place(player, set()) for player in range(len(choices))):
        return []
    return sorted(holder, key=holder.__getitem__)


def _starting_forces(types: Sequence[UnitType]) -> tuple[dict[str, int], dict[str, int]]:
    land = [unit for unit in types if unit.kind == "land" and unit.move]
    ships = [unit for unit in types if unit.kind == "sea" and unit.move]
    if not land:
        raise EditError("The unit table needs a land unit that can move.")
    army = {min(land, key=lambda unit: unit.price).id: 4}
    striker = max(land, key=lambda unit: (unit.attack + unit.move, -unit.price)).id
    army[striker] = army.get(striker, 0) + 2
    fleet = {max(ships, key=lambda unit: unit.attack).id: 2} if ships else {}
    if ferries := [unit for unit in ships if unit.carries]:
        fleet.setdefault(min(ferries, key=lambda unit: unit.price).id, 1)
    return army, fleet


def _ferry_price(types: Sequence[UnitType]) -> int:
    return min((unit.price for unit in types if unit.kind == "sea" and unit.carries), default=0)
