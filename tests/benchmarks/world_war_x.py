"""Bot games of `world-war-x`: how often they end level, who wins, and which rules get used.

python -m tests.benchmarks.world_war_x [--games N] [--seed S] [--bots A,B,…] [KEY=VALUE…]

`--set-up MAP:PLAYERS` plays the start that “Set up for me” gives instead.

The games are those of `marchland simulate world-war-x --rotate` with the same arguments.
"""

import argparse
import time
from collections import Counter, defaultdict
from itertools import cycle
from statistics import mean

import yaml
from msgspec.structs import replace

from marchland.files.storage import load
from marchland.lab.simulation import USUAL_ROUNDS, Simulation
from marchland.rulesets import rulesets
from tests.builders import proposed


def report(simulation):
    level, used, start = 0, Counter(), time.process_time()
    wins, scores = Counter(), defaultdict(list)
    for number in simulation.numbers:
        game = simulation.replay(number)
        board = game.rules.board(game.state)
        first, second, *_ = *sorted((board.score(p)[0] for p in board.survivors), reverse=True), -1
        level += first == second
        winners = game.result.winners if game.result else ()
        for player, bot in simulation.bots_of(number).items():
            for name in (bot, player):
                scores[name].append(board.score(player)[0] if player in board.survivors else 0)
                wins[name] += 1 / len(winners) if player in winners else 0
        for step in game.history:
            used.update(event.kind for event in step.events if event.kind != "mine")
            used.update([step.action.get("item")] if step.action else [])
    games, seats = simulation.games, simulation.scenario.by_id
    print(f"Level on conquered squares at the top: {level} of {games}")
    for name in sorted(scores, key=seats.__contains__):
        title = seats[name].title if name in seats else name
        print(f"{title:8} {wins[name]:5.1f} wins, {mean(scores[name]):4.1f} conquered squares")
    kinds = ("roll", "stuck", "war", "terror", "nuke", "base", "mine", "alliance", "out")
    print("In a game:", ", ".join(f"{used[kind] / games:.2f} {kind}" for kind in kinds))
    print(f"{(time.process_time() - start) / games:.2f} s of CPU a game")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--bots", default="steady")
    parser.add_argument("--set-up")
    parser.add_argument("options", nargs="*")
    given = parser.parse_args()
    scenario = load("world-war-x").content
    if given.set_up:
        map_, count = given.set_up.split(":")
        scenario = proposed(rulesets()[scenario.ruleset], int(count), load(map_).content)
    options = {key: yaml.safe_load(text) for key, text in (o.split("=") for o in given.options)}
    scenario = replace(scenario, options=scenario.options | options)
    bots = dict(zip(scenario.by_id, cycle(given.bots.split(",")), strict=False))
    report(Simulation(scenario, bots, given.games, given.seed, USUAL_ROUNDS, rotates=True))
