from functools import cache

import numpy as np
import pytest
from msgspec.structs import replace

from marchland.engine.auto_setup import DealtStarts
from marchland.engine.events import Result
from marchland.engine.scenario import Player
from marchland.lab import time_estimate
from marchland.lab.fix_search import Fix, NoFixError, describe_search, suggest_fix, why_no_fix
from marchland.lab.playout import Outcome
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import verdict_of
from marchland.lab.simulation import Simulation
from marchland.lab.strength_model import StrengthModel
from marchland.lab.worker_pool import WorkerPool
from tests.builders import SC, grid_map, sc_scenario, seat
from tests.lab.ring_scenarios import lopsided, ring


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
    *searched, after = seen
    assert verdict_of(unfair()).kind == "uneven"
    assert fix.holds
    assert fix.gaps[1] <= fix.gaps[0] / 2
    assert fix.scenario.map == lopsided().map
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
    assert "fresh games a side won" in fix.remark


def test_a_fair_scenario_is_left_alone():
    scenario = lopsided()
    fair = played(scenario.with_player(replace(scenario.by_id["red"], money=0)))
    with pytest.raises(NoFixError, match="nothing to fix"):
        suggest_fix(fair, WorkerPool(0))


def test_a_game_without_handicaps_says_so(monkeypatch):
    monkeypatch.setattr(type(SC), "handicap", lambda *_: None)
    with pytest.raises(NoFixError, match="offers no small changes"):
        suggest_fix(unfair(), WorkerPool(0))


def test_the_model_finds_handicaps_for_sides_that_answer_unlike():
    random, strengths = np.random.default_rng(1), np.array([1.2, 0, -0.4, -1, 0.3])
    gains, model = np.array([0.1, 0.2, 0.08, 0.15, 0.12]), StrengthModel([(0, 60)] * 5)

    def shares():
        odds = np.exp(strengths + gains * model.steps)
        return odds / odds.sum()

    for _ in range(14):
        model.observe(random.multinomial(50, shares()))
        model.even_out()
    assert shares() == pytest.approx([0.2] * 5, abs=0.05)
    assert model.steps.min() == 0


def test_the_answer_is_a_handicap_that_was_played_and_did_not_go_badly():
    model = StrengthModel([(-9, 9)] * 2)
    for _ in range(6):
        model.observe([22, 18] if not model.steps.any() else [2, 38])
        model.even_out()
    assert model.best_tried() == (0, 0)


def test_a_far_evener_start_takes_the_place_of_the_first():
    red, blue = lopsided().players
    swapped = (
        replace(blue, id="red", name=red.name),
        replace(red, id="blue", name=blue.name, money=0),
    )
    other = replace(lopsided(), players=swapped)
    fix = suggest_fix(unfair(), WorkerPool(0), other_starts=[other])
    assert fix.changes[0].startswith("Red: headquarters a → d, savings 16 → ")


def test_only_homelands_that_were_dealt_and_left_alone_may_move():
    rows = ("a b c d e f", "g h i j k l", "m n o p q r", "s t u v w x")
    before = sc_scenario(grid_map(*rows), seat("red", "a"), Player(id="blue"), Player(id="green"))
    after = SC.complete_setup(before)
    edited = after.with_player(replace(after.by_id["green"], money=99))
    others = DealtStarts(before, after).other_starts(edited, SC)
    for other in others:
        assert [other.by_id[it] for it in ("red", "green")] == [
            edited.players[0],
            edited.players[2],
        ]
    assert not DealtStarts(after, after).other_starts(after, SC)
    assert DealtStarts(before, after, afresh=True).other_starts(after, SC)


def test_a_result_outside_the_band_is_said_to_fall_short():
    def tally(red, blue):
        winners = ["red"] * red + ["blue"] * blue
        return Tally(unfair().simulation, [Outcome(0, 1, Result((it,), "")) for it in winners])

    short, fair = (Fix(["…"], tally(95, 5), tally(n, 100 - n), 0, []) for n in (63, 62))
    assert (short.headline, fair.headline) == ("Fairer, but not yet fair", "Fair now")
    assert "It falls short: Red (63%) and Blue (37%) are more than a quarter off." in short.remark


def test_the_cost_of_a_search_is_told_beforehand(monkeypatch):
    now = [0]
    monkeypatch.setattr(time_estimate.time, "monotonic", lambda: now[0])
    timed = time_estimate.TimeEstimate()
    assert describe_search(unfair(), timed).startswith("The search plays 180 games. It tries")
    for now[0] in range(1, 11):
        timed.note_game()
    assert "180 games, in about 3 min." in describe_search(unfair(), timed)


def test_games_that_were_all_stopped_are_named_as_the_cause():
    simulation = Simulation(ring(), dict.fromkeys(ring().by_id, "steady"), 4, 1, 1)
    assert "stopped after round 1" in why_no_fix(Tally(simulation, simulation.outcomes(1)))
