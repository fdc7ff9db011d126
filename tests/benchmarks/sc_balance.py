"""Bot games that show whether one unit is the only good buy, and how fair a start is.

python -m tests.benchmarks.sc_balance units [GAMES] [UNIT…]
python -m tests.benchmarks.sc_balance seats [GAMES] [MAP:PLAYERS…]
"""

import sys
from collections import Counter
from random import Random

from marchland.engine.dice import SeededDice
from marchland.engine.scenario import Player
from marchland.files.storage import load
from marchland.mapping.generators import random_continent
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.units import ALL_UNITS, WRITTEN_UNITS
from tests.builders import SC, grid_map, sc_scenario


def set_up(map_, players, units=ALL_UNITS):
    seats = (Player(id=f"p{number}") for number in range(players))
    return SC.propose(sc_scenario(map_, *seats, units=units, turn_order="drawn"))


def play(rules, bots, seed, rounds=60, watch=lambda state, action, events: None):
    """The last state of a game between `bots`, by player."""
    dice = SeededDice(seed)
    state, _ = rules.start(dice)
    while not state.result and state.round <= rounds:
        player = state.player
        for action in bots[player].plan(state, player, Random(0)):
            watch(state, action, rules.apply(state, player, action, dice))
    return state


def only(roles, kind):
    """Spend on this unit all that would go on its kind of fighter."""
    if kind.kind == "sea":
        roles.warships = [kind]
    else:
        roles.troops = [kind]


def without(roles, kind):
    roles.troops = [other for other in roles.troops if other != kind]
    roles.warships = [other for other in roles.warships if other != kind]
    for role in ("fort", "mine", "sweeper"):
        if getattr(roles, role) == kind:
            setattr(roles, role, None)


def duels(scenarios, habit, kind, games):
    """The share of games that a bot with a habit wins against the usual one. A draw is half."""
    score = 0
    for game in range(games):
        rules = SC.rules(scenarios[game // 2 % len(scenarios)])
        bots = {player: SteadyBot(rules) for player in ("p0", "p1")}
        odd = f"p{game % 2}"
        habit(bots[odd].roles, kind)
        result = play(rules, bots, game // 2).result
        score += (odd in result.winners) / len(result.winners) if result else 0.5
    return score / games


def arenas(units=ALL_UNITS):
    return {
        "land": [set_up(random_continent(30, seed), 2, units) for seed in range(1, 6)],
        "sea": [
            set_up(grid_map(*rows, **dict.fromkeys("abcdefghijkl", 3)), 2, units)
            for rows in STRAITS
        ],
    }


STRAITS = (
    ["a b ~s1 ~s2 g h", "c d ~s3 ~s4 i j", "e f ~s5 ~s6 k l"],
    ["a b ~s1 ~s2 ~s3 ~s4 g h", "c d ~s5 ~s6 ~s7 ~s8 i j"],
)


def compare_units(games, ids):
    maps = arenas()
    print(f"{'unit':12} only without")
    for kind in ALL_UNITS:
        if kind.id in ids or not (ids or kind.carries):
            is_fighter = kind.move and not kind.sweeps
            scenarios = maps[kind.stands_on]
            alone = f"{duels(scenarios, only, kind, games):.0%}" if is_fighter else ""
            print(
                f"{kind.id:12} {alone:>4} {duels(scenarios, without, kind, games):7.0%}", flush=True
            )


def compare_seats(games, starts):
    for start in starts:
        map_, players = start.split(":")
        scenario = set_up(load(map_).content, int(players), WRITTEN_UNITS)
        rules = SC.rules(scenario)
        bots = dict.fromkeys(scenario.by_id, SteadyBot(rules))
        ends = [play(rules, bots, seed, 100) for seed in range(games)]
        wins = Counter(player for end in ends if end.result for player in end.result.winners)
        rounds = sorted(end.round for end in ends)[games // 2]
        print(start, [wins[player] for player in bots], f"median {rounds} rounds", flush=True)


if __name__ == "__main__":
    what, games, *names = sys.argv[1:]
    {"units": compare_units, "seats": compare_seats}[what](int(games), names)
