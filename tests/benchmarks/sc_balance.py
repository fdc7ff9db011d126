"""Bot games that show whether one unit is the only good buy, how fair a start is, and who is strong.

python -m tests.benchmarks.sc_balance units GAMES [UNIT…]
python -m tests.benchmarks.sc_balance seats GAMES MAP:PLAYERS…
python -m tests.benchmarks.sc_balance strong GAMES WORK [FIRST_SEED]
python -m tests.benchmarks.sc_balance rivalry GAMES [ROUND_LIMIT]
"""

import sys
from collections import Counter
from time import process_time

from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.engine.game import bot_random
from marchland.engine.scenario import Player
from marchland.files.storage import load
from marchland.mapping.generators import random_continent
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.bots.strong import StrongBot
from marchland.rulesets.sc.tables import ALL_UNITS, WRITTEN_UNITS
from tests.builders import SC, grid_map, sc_scenario

STRAITS = (
    ["a b ~s1 ~s2 g h", "c d ~s3 ~s4 i j", "e f ~s5 ~s6 k l"],
    ["a b ~s1 ~s2 ~s3 ~s4 g h", "c d ~s5 ~s6 ~s7 ~s8 i j"],
)


def set_up(map_, players, units=ALL_UNITS):
    seats = (Player(id=f"p{number}") for number in range(players))
    return SC.propose(sc_scenario(map_, *seats, units=units, turn_order="drawn"))


def play(rules, bots, seed, rounds=60, until_out=None):
    """The last state of a game between `bots`, by player."""
    dice, plans = SeededDice(seed), 0
    state, _ = rules.start(dice)
    while not state.result and state.round <= rounds and until_out in (None, *state.powers):
        player, plans = state.player, plans + 1
        for action in bots[player].plan(state, player, bot_random(seed, plans)):
            rules.apply(state, player, action, dice)
    return state


def duels(scenarios, kind, games):
    """The share won by a bot whose army or fleet is all of one kind. A draw is half."""
    score = 0
    for game in range(games):
        rules = SC.rules(scenarios[game // 2 % len(scenarios)])
        bots = {player: SteadyBot(rules) for player in ("p0", "p1")}
        odd = f"p{game % 2}"
        setattr(bots[odd].roles, "warships" if kind.kind == "sea" else "troops", [kind])
        result = play(rules, bots, game // 2).result
        score += (odd in result.winners) / len(result.winners) if result else 0.5
    return score / games


def compare_units(games, *ids):
    points = dict.fromkeys("abcdefghijkl", 3)
    arenas = {
        "land": [set_up(random_continent(30, seed), 2) for seed in range(1, 6)],
        "sea": [set_up(grid_map(*rows, **points), 2) for rows in STRAITS],
    }
    for kind in ALL_UNITS:
        if kind.id in ids or (not ids and kind.move and kind.attack):
            print(f"{kind.id:12} {duels(arenas[kind.stands_on], kind, games):4.0%}", flush=True)


def compare_seats(games, *starts):
    for start in starts:
        map_, players = start.split(":")
        scenario = set_up(load(map_).content, int(players), WRITTEN_UNITS)
        rules = SC.rules(scenario)
        bots = dict.fromkeys(scenario.by_id, SteadyBot(rules))
        ends = [play(rules, bots, seed, 100) for seed in range(games)]
        wins = Counter(player for end in ends if end.result for player in end.result.winners)
        rounds = sorted(end.round for end in ends)[games // 2]
        print(start, [wins[player] for player in bots], f"median {rounds} rounds", flush=True)


def try_strong(games, work, first=0):
    """One strong bot against three steady ones in sc-europe, moving on a seat with each game."""
    rules = SC.rules(load("sc-europe").content)
    seats, steady, strong = list(rules.static.names), SteadyBot(rules), StrongBot(rules, int(work))
    wins, rounds, began = Counter(), 0, process_time()
    for game in range(games):
        seed = int(first) + game
        seat = seats[seed % len(seats)]
        end = play(rules, dict.fromkeys(seats, steady) | {seat: strong}, seed, 100, until_out=seat)
        wins[seat] += bool(end.result and seat in end.result.winners)
        rounds += end.round
        pace = (process_time() - began) / rounds
        print(f"{wins.total()} of {game + 1}, {dict(wins)}, {pace:.2f} s a round", flush=True)


def try_rivalry(games, limit=0):
    """One steady bot in sc-europe against three that ignore the leader and the round limit.

    Each seed is played with it in each seat, so a bot that is no better wins about a quarter.
    """
    scenario = load("sc-europe").content
    rules = SC.rules(replace(scenario, options=scenario.options | {"round_limit": int(limit)}))
    seats, steady, heedless = list(rules.static.names), SteadyBot(rules), SteadyBot(rules)
    heedless.parameters = steady.parameters._replace(rivalry=0, minds_round_limit=False)
    wins = 0
    for game in range(games):
        seat = seats[game % len(seats)]
        bots = dict.fromkeys(seats, heedless) | {seat: steady}
        result = play(rules, bots, 500 + game // len(seats), 100, until_out=seat).result
        wins += (seat in result.winners) / len(result.winners) if result else 0
        print(f"{wins:g} of {game + 1}", flush=True)


if __name__ == "__main__":
    what, games, *rest = sys.argv[1:]
    trials = {"units": compare_units, "seats": compare_seats, "strong": try_strong}
    (trials | {"rivalry": try_rivalry})[what](int(games), *rest)
