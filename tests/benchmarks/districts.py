"""How fair Districts' "Set up for me" is on `europe`, and how long the strong bot thinks.

python -m tests.benchmarks.districts PLAYERS GAMES
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from marchland.engine.dice import SeededDice
from marchland.files.storage import load
from tests.builders import play_out, proposed
from tests.rulesets.districts.scripted_game import DISTRICTS


def thinking_times():
    rules, dice = DISTRICTS.rules(load("districts").content), SeededDice(1)
    bot, (state, _) = DISTRICTS.bots["strong"](rules), rules.start(dice)
    while not state.result:
        began = process_time()
        (action,) = bot.plan(state, state.player, Random(1))
        yield process_time() - began
        rules.apply(state, state.player, action, dice)


if __name__ == "__main__":
    players, games = map(int, sys.argv[1:])
    print(f"Longest strong decision: {max(thinking_times()) * 1000:.0f} ms", flush=True)
    scenario = proposed(DISTRICTS, players, load("europe").content)
    bots = dict.fromkeys(scenario.by_id, "steady")
    ends = [play_out(scenario, bots, seed, 200) for seed in range(games)]
    wins = Counter(end.result.winners[0] for end in ends if end.result)
    print("Wins:", [wins[player] for player in bots])
    print("Median rounds:", median(end.rounds for end in ends))
