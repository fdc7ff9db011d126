from collections import Counter
from fractions import Fraction

import pytest
from msgspec.structs import replace

from marchland.engine.dice import Roll, SeededDice
from marchland.engine.events import Event
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.interface.rules import Gamble
from marchland.engine.luck import HistogramBar, Luck, chi_squared_p_value, histogram_of, luck_of
from marchland.engine.state_diff import Change, to_plain
from marchland.engine.timeline import Timeline, figures_by_round
from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import Journal, read_journal
from marchland.files.storage import load, save
from marchland.problems import MarchlandError
from tests.builders import SC, coasts, play_at_random, random_game


def test_every_step_shows_the_state_that_it_left_and_runs_no_rule(monkeypatch):
    game = Game.start(SC, coasts(), 1)
    states = [to_plain(game.state)]
    for _ in range(60):
        states.append(to_plain(play_at_random(game, 1).state))
    monkeypatch.setattr(type(game.rules), "apply", None)
    timeline = Timeline(game)
    for step in (0, 60, 31, 32, 5, 59):
        timeline.seek(step)
        assert to_plain(timeline.state) == states[step]
    assert to_plain(game.state) == states[-1]


def test_an_edited_step_stops_the_way_back_and_spoils_nothing():
    game = random_game(40)
    step = game.history[20]
    game.history[20] = replace(step, changes=(*step.changes, Change(("round",), 7, 99)))
    timeline = Timeline(game)
    timeline.seek(30)
    state = timeline.state
    with pytest.raises(MarchlandError, match="does not fit"):
        timeline.seek(3)
    assert (timeline.at, timeline.state) == (30, state)


def test_branches_of_branches_keep_their_past_roll_anew_and_verify(tmp_path):
    game = random_game(120)
    for seed, step in ((11, 100), (12, 130), (13, 60), (14, 0)):
        timeline = Timeline(game)
        timeline.seek(step)
        branch = timeline.branch(seed)
        assert branch.history == game.history[: step + 1]
        coming = [
            dice.roll(10**6) for dice in (game.dice.after(branch.dice.rolled), replace(branch.dice))
        ]
        assert coming[0] != coming[1]
        journal = Journal(tmp_path / "journal", branch)
        journal.update()
        play_at_random(branch, 60)
        journal.update()
        save(branch, tmp_path / "branch.yaml")
        game = load(tmp_path / "branch.yaml").content
        assert game.dice == branch.dice == read_journal(tmp_path / "journal").dice
        assert verify(game).problems == []


def test_dice_reseeded_twice_at_one_place_keep_the_first_seed():
    dice = SeededDice(1, 5).reseeded(2).reseeded(3).after(0)
    first, last = SeededDice(1), SeededDice(3, 5)
    assert [dice.roll(99) for _ in range(8)] == [it.roll(99) for it in [first] * 5 + [last] * 3]


def test_milestones_are_the_start_of_each_round_and_the_present():
    game = random_game(120)
    found = [it for it in figures_by_round(game, None) if it]
    assert (found[0].step, found[-1].step) == (0, len(game.history) - 1)
    assert [it.round for it in found[:-1]] == list(range(1, len(found)))
    assert found[-1].measures == game.rules.measures(game.state)


def test_each_die_of_a_battle_is_counted_for_whoever_rolled_it():
    game = random_game(300)
    luck = luck_of(game.rules, game.history, None)
    events = [event for step in game.history[1:] for event in step.events]
    for seat in game.scenario.seats:
        faces = Counter(face for event in events if event.player == seat.id for face in event.faces)
        assert faces
        assert luck[seat.id].faces[6] == faces
    assert sum(faces.total() for faces in luck[""].faces.values()) == game.dice.rolled


def test_a_roll_that_is_secret_or_told_only_for_its_outcome_counts_for_nobody():
    six = Event("omen", "red", "A six", faces=(6,))
    steps = [
        Step(revision=1, rolls=(Roll(6, 2), Roll(6, 6)), events=(six,)),
        Step(revision=1, rolls=(Roll(6, 6),), events=(replace(six, audience=("red",)),)),
    ]
    rules = SC.rules(coasts())
    assert not luck_of(rules, steps, "blue")["red"].faces
    assert luck_of(rules, steps, "red")["red"].faces == {6: {6: 1}}


@pytest.mark.parametrize(
    ("won", "lost", "share"),
    [(2, 0, Fraction(7, 8)), (1, 1, 0.5), (0, 3, 1 / 16), (220, 180, 0.977)],
)
def test_luck_is_ranked_among_all_the_ways_it_could_have_gone(won, lost, share):
    gambles = [Gamble("red", 0.5, True)] * won + [Gamble("red", 0.5, False)] * lost
    assert Luck(gambles=gambles).luckier_than() == pytest.approx(share, abs=0.001)


@pytest.mark.parametrize(("count", "critical"), [(2, 3.841), (3, 5.991), (6, 11.070), (10, 16.919)])
def test_unevenness_agrees_with_the_table_of_chi_squared(count, critical):
    off = (critical * 100 / 2) ** 0.5
    bars = [
        HistogramBar("", 100 + off, 100),
        HistogramBar("", 100 - off, 100),
        *[HistogramBar("", 100, 100)] * (count - 2),
    ]
    assert chi_squared_p_value(bars) == pytest.approx(0.05, abs=0.0001)


def test_large_dice_are_shown_in_ten_bars_and_few_rolls_get_no_verdict():
    bars = histogram_of(100, Counter({1: 2, 10: 1, 100: 1}))
    assert (bars[0], bars[-1]) == (HistogramBar("1–10", 3, 0.4), HistogramBar("91–100", 1, 0.4))
    assert chi_squared_p_value(bars) is None
    assert histogram_of(10**9, Counter({123_456_787: 1}))[7] == HistogramBar("7", 1, 0.1)
