from functools import cache

import pytest
from msgspec.structs import replace

from marchland.engine.player_edits import add_units
from marchland.lab import time_estimate
from marchland.lab.fix_search import NoFixError, describe_search, suggest_fix, why_no_fix
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import verdict_of
from marchland.lab.scenario_diff import describe_changes, merge_repeated_changes
from marchland.lab.simulation import Simulation
from marchland.lab.worker_pool import WorkerPool
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.lab.ring_scenarios import lopsided, ring, with_double_points


def played(scenario, games=60):
    simulation = Simulation(scenario, dict.fromkeys(scenario.by_id, "steady"), games, 1, 60)
    return Tally(simulation, simulation.outcomes(1))


@cache
def unfair():
    return played(lopsided())


def test_a_fix_halves_the_gap_on_seeds_that_the_search_never_saw():
    seen = []

    class Watching(WorkerPool):
        def play(self, batch):
            seen.append({batch.seed_of(number) for number in batch.numbers})
            return super().play(batch)

    progress = []
    fix = suggest_fix(unfair(), Watching(0), progress.append)
    *searched, before, after = seen
    assert verdict_of(unfair()).kind == "uneven"
    assert fix.holds
    assert fix.gaps[1] <= fix.gaps[0] / 2
    assert before == after
    assert not after & {outcome.seed for outcome in unfair().outcomes}.union(*searched)
    assert [at.done for at in progress] == sorted(at.done for at in progress)
    assert progress[-1].done == 1


def test_a_fix_evens_out_a_team_against_one_player():
    scenario = sc_scenario(
        grid_map("a b c d", "e . . .", a=2, e=2, d=4),
        seat("red", "a", {"a": {"infantry": 2}}, money=12, team="west"),
        seat("green", "e", {"e": {"infantry": 1}}, team="west"),
        seat("blue", "d", {"d": {"infantry": 2}}),
        turn_order="drawn",
        round_limit=4,
    )
    tally = played(scenario, 30)
    assert verdict_of(tally).reason.startswith("Team West (")
    fix = suggest_fix(tally, WorkerPool(0))
    assert [share.id for share in fix.after.by_side()] == ["west", "blue"]
    assert fix.holds
    assert "the worst side" in fix.remark


def test_a_fair_scenario_is_left_alone():
    scenario = lopsided()
    fair = played(scenario.with_player(replace(scenario.by_id["red"], money=0)))
    with pytest.raises(NoFixError, match="nothing to fix"):
        suggest_fix(fair, WorkerPool(0))


def test_a_game_without_nudges_says_so(monkeypatch):
    monkeypatch.setattr(type(SC), "balance_tweaks", lambda *_, **__: ())
    with pytest.raises(NoFixError, match="offers no small changes"):
        suggest_fix(unfair(), WorkerPool(0))


def test_differences_name_each_figure_unless_more_has_changed():
    changed = add_units(with_double_points(ring()), "outer-1", "red", "tank", 1)
    assert describe_changes(ring(), changed) == [
        "Inner 1: points 1 → 2",
        "Outer 1: points 4 → 8",
        "Red in Outer 1: Tank 2 → 3",
    ]
    assert describe_changes(ring(), replace(changed, options={})) == []


def test_steps_of_one_figure_are_told_as_one_change():
    steps = ["Red: quality 100% → 110%", "Blue: 1 more tank", "Red: quality 110% → 120%"]
    undone = ["Blue: morale 40 → 45", "Blue: 1 more tank", "Blue: morale 45 → 40"]
    assert merge_repeated_changes(steps + undone) == [
        "Red: quality 100% → 120%",
        "Blue: 1 more tank (2 times)",
    ]


def test_the_cost_of_a_search_is_told_beforehand(monkeypatch):
    now = [0]
    monkeypatch.setattr(time_estimate.time, "monotonic", lambda: now[0])
    timed = time_estimate.TimeEstimate()
    assert describe_search(unfair(), timed).startswith(
        "The search plays up to 1,380 games. It tries"
    )
    for now[0] in range(1, 11):
        timed.note_game()
    assert "1,380 games, in about 23 min." in describe_search(unfair(), timed)


def test_games_that_were_all_stopped_are_named_as_the_cause():
    simulation = Simulation(ring(), dict.fromkeys(ring().by_id, "steady"), 4, 1, 1)
    assert "stopped after round 1" in why_no_fix(Tally(simulation, simulation.outcomes(1)))
