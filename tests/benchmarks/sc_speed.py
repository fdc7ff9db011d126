"""CPU time of the SC game's exact odds and of its bots.

python -m tests.benchmarks.sc_speed odds [BATTLES]
python -m tests.benchmarks.sc_speed games [GAMES] [SCENARIO]
"""

import statistics
import sys
from random import Random
from time import process_time

from marchland.files.storage import load
from marchland.rulesets.sc.rules.battle_order import hypothetical_odds
from marchland.rulesets.sc.rules.odds import battle_odds
from marchland.rulesets.sc.tables import ALL_UNITS, WRITTEN_UNITS
from tests.builders import play_out

MIXES = {
    "infantry and tanks": WRITTEN_UNITS[:2],
    "land and air": [unit for unit in ALL_UNITS if unit.kind != "sea"],
    "sea and air": [unit for unit in ALL_UNITS if unit.kind != "land"],
    "all fourteen": ALL_UNITS,
}


def time_odds(battles=200):
    for name, kinds in MIXES.items():
        random, times = Random(0), []
        for _ in range(int(battles)):
            attackers = random.choices([kind for kind in kinds if kind.move], k=30)
            defenders = random.choices(kinds, k=30)
            battle_odds.cache_clear()
            began = process_time()
            hypothetical_odds(attackers, defenders)
            times.append(1000 * (process_time() - began))
        print(f"{name:20} median {statistics.median(times):.1f} ms, slowest {max(times):.1f} ms")


def time_games(games=100, name="sc-europe"):
    scenario = load(name).content
    bots = dict.fromkeys(scenario.by_id, "steady")
    began = process_time()
    ends = [play_out(scenario, bots, seed, 200) for seed in range(int(games))]
    spent, finished = process_time() - began, sum(bool(end.result) for end in ends)
    print(f"{finished} of {games} finished, in {sum(end.rounds for end in ends)} rounds")
    print(f"{spent / len(ends):.3f} s a game: {60 * finished / spent:.0f} a minute on one core")


if __name__ == "__main__":
    {"odds": time_odds, "games": time_games}[sys.argv[1]](*sys.argv[2:])
