"""Bot games that show whether each of the fourteen units is worth buying.

python -m tests.benchmarks.sc_units ledger GAMES [SAM_SHOTS]
python -m tests.benchmarks.sc_units without GAMES UNIT…

`ledger` counts what the units that `steady` buys go on to do. `without` pits it against a bot that
never buys a unit, with the seats swapped on each seed. Both play two-player games on continents and
across straits in turn.
"""

import sys
from collections import Counter, defaultdict
from unittest.mock import patch

from msgspec.structs import replace

from marchland.cli.helpers import print_table
from marchland.mapping.generators import random_continent
from marchland.rulesets.sc.bots.analysis.unit_roles import UnitRoles
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.rules import combat, flight
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.duels import roll_attack
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.benchmarks.sc_balance import STRAITS, play, set_up
from tests.builders import SC, grid_map, sc_scenario, seat

ROUNDS = 30


def arenas(units=ALL_UNITS):
    points = dict.fromkeys("abcdefghijkl", 4)
    straits = [grid_map(*rows, **points) for rows in STRAITS]
    maps = [random_continent(30, 11), straits[0], random_continent(30, 12), straits[1]]
    islands = grid_map("a b ~s1 ~s2 g h", "c d ~s3 ~s4 i j", **dict.fromkeys("abcdghij", 7))
    # Headquarters on the coast, where mines can bar a landing.
    coastal = seat("p0", "b", {"b": {"tank": 3}}), seat("p1", "i", {"i": {"tank": 3}})
    scenarios = [set_up(map_, 2, units) for map_ in maps]
    return [SC.rules(it) for it in (*scenarios, sc_scenario(islands, *coastal, units=units))]


def ledger(games, shots=None):
    """For each type: how many there were and fought, and the points that they destroyed and lost."""
    units = [replace(u, shots=int(shots)) if shots and u.anti_air else u for u in ALL_UNITS]
    rows, fought = defaultdict(Counter), set()

    def add(board, kind, player, region, add=Board.add):
        rows[kind]["built"] += 1
        add(board, kind, player, region)

    def attack(board, *pair_and_more):
        pair = pair_and_more[:2]
        kinds = [board.type_of(number) for number in pair]
        is_hit = roll_attack(board, *pair_and_more)
        for number, kind, other in zip(pair, kinds, kinds[::-1], strict=True):
            rows[kind.id]["fought"] += number not in fought
            fought.add(number)
            if number not in board.state.units:
                rows[kind.id]["lost"] += kind.price
                rows[other.id]["destroyed"] += kind.price
        rows[kinds[0].id]["attacks"] += 1
        return is_hit

    tables = [(rules, SteadyBot(rules)) for rules in arenas(units)]
    with (
        patch.object(Board, "add", add),
        patch.object(combat, "roll_attack", attack),
        patch.object(flight, "roll_attack", attack),
    ):
        for seed in range(games):
            rules, bot = tables[seed % len(tables)]
            fought.clear()
            play(rules, {"p0": bot, "p1": bot}, seed, ROUNDS)
    columns = ["built", "fought", "attacks", "destroyed", "lost"]
    lines = ([unit.id, *(str(rows[unit.id][it]) for it in columns)] for unit in units)
    print_table([["Unit", *map(str.title, columns)], *lines])


def without(games, *ids):
    """The share won by `steady` against a bot that lacks some units, as in `bomber,fighter`."""
    all_rules = arenas()
    for banned in ids:
        score = 0
        for game in range(games):
            rules = all_rules[game // 2 % len(all_rules)]
            steady, limited = SteadyBot(rules), SteadyBot(rules)
            limited.roles = UnitRoles([u for u in ALL_UNITS if u.id not in banned.split(",")])
            limited.roles.faces = steady.roles.faces
            player = f"p{game % 2}"
            bots = {"p0": limited, "p1": limited, player: steady}
            result = play(rules, bots, game // 2, ROUNDS).result
            score += (player in result.winners) if result else 0.5
        print(f"{banned:24} {score} of {games}", flush=True)


if __name__ == "__main__":
    what, games, *rest = sys.argv[1:]
    {"ledger": ledger, "without": without}[what](int(games), *rest)
