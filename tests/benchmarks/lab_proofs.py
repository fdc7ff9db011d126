"""Whether the lab calls a fair map fair, sees an unfair one, and fixes it.

python -m tests.benchmarks.lab_proofs [GAMES] [SEED…]
"""

import sys

from marchland.cli.simulation_output import print_fix, print_tally
from marchland.lab.fix_search import suggest_fix
from marchland.lab.results.tally import Tally
from marchland.lab.results.win_shares import significantly_uneven
from marchland.lab.simulation import USUAL_ROUNDS, Simulation
from marchland.lab.worker_pool import WorkerPool, usable_cores
from tests.lab.ring_scenarios import ring, with_double_points


def played(title, scenario, games, seed, pool):
    bots = dict.fromkeys(scenario.by_id, "steady")
    simulation = Simulation(scenario, bots, games, seed, USUAL_ROUNDS)
    tally = Tally(simulation, pool.play(simulation))
    print(f"\n== {title}, seed {seed}")
    print_tally(tally)
    return tally


def claims(games, seed, pool):
    fair = played("Symmetric", ring(), games, seed, pool)
    yield "no seat of the symmetric map differs from even", not significantly_uneven(fair.by_seat())
    unfair = played("Double points", with_double_points(ring()), games, seed, pool)
    rich = unfair.by_seat()[0]
    is_seen = rich in significantly_uneven(unfair.by_seat()) and rich.rate > rich.even
    yield "the seat with double points wins too often", is_seen
    fix = suggest_fix(unfair, pool)
    print_fix(fix)
    print(f"The search played {fix.searched} games.")
    yield "the fix halves the gap on fresh seeds", fix.gaps[1] <= fix.gaps[0] / 2


def main(games=400, *seeds):
    all_hold = True
    with WorkerPool(usable_cores()) as pool:
        for seed in seeds or (1,):
            for claim, holds in claims(games, seed, pool):
                print(f"{'HOLDS' if holds else 'FAILS'}: {claim}", flush=True)
                all_hold &= holds
    return 0 if all_hold else 1


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
