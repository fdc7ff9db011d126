"""Plays Great War months of random sheets, audits each, and times the rules' share.

python -m tests.benchmarks.great_war_months [SCENARIO] [--games N] [--months M]
"""

import argparse
import statistics
import time
from random import Random

from marchland.engine.dice import SeededDice
from marchland.files.storage import load
from tests.rulesets.great_war.month_invariants import audited_month, hand_in, random_sheets
from tests.rulesets.great_war.small_game import GREAT_WAR


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("scenario", nargs="?", default="great-war-1914")
    parser.add_argument("--games", type=int, default=1)
    parser.add_argument("--months", type=int, default=60)
    arguments = parser.parse_args()
    rules, seconds = GREAT_WAR.rules(load(arguments.scenario).content), []
    for seed in range(arguments.games):
        state, random = rules.start(SeededDice(seed))[0], Random(seed)
        while not state.result and state.month <= arguments.months:
            sheets, start = random_sheets(rules, state, random), time.process_time()
            hand_in(rules, state, sheets, seed)
            seconds.append(time.process_time() - start)
            state = audited_month(rules, state, sheets, random)
    print(f"{len(seconds)} months audited. Checking all sheets and resolving, in CPU time:")
    print(f"median {statistics.median(seconds):.3f} s, worst {max(seconds):.3f} s")


if __name__ == "__main__":
    main()
