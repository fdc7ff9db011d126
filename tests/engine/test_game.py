from collections import Counter

import pytest
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice, SeededDice
from marchland.engine.game import Game
from marchland.engine.state_diff import (
    Change,
    apply_changes,
    changes_between,
    reversed_changes,
    to_plain,
)
from marchland.files.storage import load_text
from marchland.problems import IllegalActionError, MarchlandError
from marchland.rulesets.sc.actions import EndTurn, FightAll, Move, Resign
from tests.builders import SC, TWO_BANKS, play_at_random, random_game


@pytest.fixture
def game():
    return Game.start(SC, load_text(TWO_BANKS, "banks").content, 1)


def test_seeded_dice_never_change():
    dice = SeededDice(1)
    assert [dice.roll() for _ in range(12)] == [4, 5, 3, 4, 1, 3, 1, 2, 5, 5, 4, 5]
    assert SeededDice(1, rolled=12).roll() == dice.roll()


def test_seeded_dice_are_fair():
    dice = SeededDice(7)
    counts = Counter(dice.roll() for _ in range(6000))
    assert sorted(counts) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in counts.values())


@pytest.mark.parametrize("faces", [[], [0], [7]])
def test_scripted_dice_refuse_what_a_die_cannot_show(faces):
    with pytest.raises(IllegalActionError, match="from 1 to 6"):
        ScriptedDice(faces).roll()


def test_changes_lead_there_and_back():
    before, after = {"a": {"x": 1, "y": [1]}, "b": 0}, {"a": {"x": 2, "y": [1]}, "c": {"z": 1}}
    changes = list(changes_between(before, after))
    assert changes == [
        Change(("a", "x"), 1, 2),
        Change(("b",), 0, None),
        Change(("c",), None, {"z": 1}),
    ]
    state = to_plain(before)
    apply_changes(state, changes)
    assert state == after
    apply_changes(state, reversed_changes(changes))
    assert state == before


def test_a_refused_action_leaves_no_trace(game):
    before = to_plain(game.state)
    with pytest.raises(IllegalActionError):
        game.play("red", Move((1,), ("sound",)))
    assert (to_plain(game.state), game.dice.rolled, len(game.history)) == (before, 0, 1)


def test_undo_goes_back_to_the_setup(game):
    before = to_plain(game.state)
    game.play("red", EndTurn())
    game.play("blue", Resign())
    assert game.result.winners == ("red",)
    game.undo()
    game.undo()
    assert (to_plain(game.state), game.can_undo) == (before, False)


def test_undo_goes_back_only_as_far_as_the_last_roll(game):
    game.play("red", Move((2,), ("east",)))
    game.play("red", FightAll("east"))
    after_roll = to_plain(game.state)
    game.play("red", EndTurn())
    game.undo()
    assert to_plain(game.state) == after_roll
    with pytest.raises(IllegalActionError, match="last die roll"):
        game.undo()
    assert (len(game.history), game.dice.rolled) == (3, 1)


def test_undo_and_redo_restore_every_step_of_a_long_game():
    game = random_game(0)
    for _ in range(150):
        before = game.state
        after = play_at_random(game, 1).state
        if game.can_undo and after is not before:
            step = game.undo()
            assert game.state == before
            game.redo(step)
            assert game.state == after
    assert game.history == random_game(150).history


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (Change(("player",), "red", "green"), "does not fit"),
        (Change(("player",), "nobody", "blue"), "There is no player “nobody”"),
        (Change(("player",), [1], "blue"), "cannot occur"),
    ],
)
def test_undoing_an_edited_step_is_refused_and_changes_nothing(game, change, reason):
    step = game.play("red", EndTurn())
    game.history[-1] = replace(step, changes=(change,))
    with pytest.raises(MarchlandError, match=reason):
        game.undo()
    assert (game.to_act, len(game.history)) == (("blue",), 2)
