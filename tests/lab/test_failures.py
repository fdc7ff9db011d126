import os
from concurrent.futures import CancelledError
from dataclasses import dataclass
from multiprocessing import active_children

import pytest

from marchland.files.storage import load
from marchland.lab.results.tally import Tally
from marchland.lab.simulation import Simulation
from marchland.lab.worker_pool import WorkerPool
from marchland.rulesets.sc.bots.steady import SteadyBot
from tests.lab.ring_scenarios import lopsided

BOTS = {"red": "steady", "blue": "steady"}


def break_in_round_two(monkeypatch, fault):
    plan = SteadyBot.plan
    monkeypatch.setattr(
        SteadyBot,
        "plan",
        lambda self, view, *more: fault() if view.round == 2 else plan(self, view, *more),
    )


@pytest.mark.parametrize(
    ("fault", "cause"), [(lambda: 1 / 0, "ZeroDivisionError"), (list, "never ends its turn")]
)
def test_a_failed_game_is_counted_and_saved_just_before_the_fault(
    monkeypatch, tmp_path, fault, cause
):
    break_in_round_two(monkeypatch, fault)
    simulation = Simulation(lopsided(), BOTS, 2, 1, 60, failures=tmp_path / "failed")
    tally = Tally(simulation, simulation.outcomes(1))
    assert (tally.games, [number for number, _ in tally.failures()]) == (2, [1, 2])
    outcome = tally.outcomes[0]
    game = load(str(outcome.saved)).content
    assert cause in outcome.failure
    assert outcome.failure in game.about.description
    assert game.state.round == outcome.rounds == 2


def test_a_failed_game_that_cannot_be_saved_still_counts(monkeypatch, tmp_path):
    break_in_round_two(monkeypatch, lambda: 1 / 0)
    (tmp_path / "file").touch()
    outcome = Simulation(lopsided(), BOTS, 1, 1, 60, failures=tmp_path / "file" / "x").play(0)
    assert (outcome.ending, outcome.saved) == ("failed", None)


@dataclass(frozen=True)
class Deadly(Simulation):
    def play(self, number):
        if number == 1:
            os._exit(1)
        return super().play(number)


def test_a_process_that_dies_costs_one_game_and_cancelling_leaves_none_behind(tmp_path):
    others = set(active_children())
    with WorkerPool(1) as pool:
        outcomes = pool.play(Deadly(lopsided(), BOTS, 1000, 1, 60, failures=tmp_path))
        first = [next(outcomes) for _ in range(3)]
        pool.cancel()
        with pytest.raises(CancelledError):
            list(outcomes)
    assert [outcome.ending for outcome in first] == ["finished", "failed", "finished"]
    assert first[1].saved.exists()
    assert set(active_children()) <= others
