"""Finished games a minute on one core and on two, starting the processes included.

python -m tests.benchmarks.lab_speed [GAMES] [SCENARIO]

Only an idle machine gives true figures by the clock. "Cores had" shows whether it was idle, and
"If idle" is what the CPU time would allow if every process had a core to itself.
"""

import os
import sys
import time

from marchland.cli.helpers import print_table
from marchland.files.storage import load
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import USUAL_ROUNDS, Simulation


def measure(simulation, jobs):
    """Finished games, and seconds by the clock and of all processes' CPU time."""
    began, used = time.perf_counter(), sum(os.times()[:4])
    tally = Tally(simulation, simulation.outcomes(jobs))
    return tally.endings["finished"], time.perf_counter() - began, sum(os.times()[:4]) - used


def main(games="200", name="sc-europe"):
    scenario = load(name).content
    bots = {seat.id: "steady" for seat in scenario.seats}
    simulation = Simulation(scenario, bots, int(games), 1, USUAL_ROUNDS)
    rows, rates = [["Jobs", "Finished", "A minute", "Cores had", "CPU s a game", "If idle"]], []
    for jobs in (1, 2):
        finished, clock, cpu = measure(simulation, jobs)
        rate, best = 60 * finished / clock, 60 * finished * jobs / cpu
        rates.append((rate, best))
        figures = f"{rate:.0f}", f"{cpu / clock:.2f}", f"{cpu / int(games):.3f}", f"{best:.0f}"
        rows.append([str(jobs), str(finished), *figures])
    print_table(rows)
    by_clock, if_idle = (two / one for one, two in zip(*rates, strict=True))
    print(f"Two against one: {by_clock:.2f} by the clock, {if_idle:.2f} if idle.")


if __name__ == "__main__":
    main(*sys.argv[1:])
