import pytest
from msgspec.structs import replace

from marchland.engine.dice import Roll
from marchland.engine.state_diff import Change
from marchland.engine.verify import verify
from tests.builders import SC, random_game


@pytest.fixture
def game():
    return random_game(60)


def first_fight(game):
    return next(number for number, step in enumerate(game.history) if number and step.rolls)


def edit(game, number, **fields):
    game.history[number] = replace(game.history[number], **fields)


def messages(game):
    return [problem.message for problem in verify(game).problems]


def test_an_honest_game_passes(game):
    assert verify(game) == ([], 0)


@pytest.mark.parametrize("revision", [SC.revision, 0])
@pytest.mark.parametrize("forge", [lambda r: Roll(6, r.face % 6 + 1), lambda r: Roll(0, 1)])
def test_a_changed_die_is_found_under_any_revision(game, revision, forge):
    number = first_fight(game)
    first, *rest = game.history[number].rolls
    edit(game, number, rolls=(forge(first), *rest), revision=revision)
    (problem,) = verify(game).problems
    assert (
        problem.message == f"Step {number} is wrong. Its dice are not the ones that the seed gives."
    )
    assert problem.path == ("history", number)


def test_a_gift_slipped_into_a_step_is_found(game):
    gift = Change(("powers", "red", "money"), 0, 50)
    edit(game, 1, changes=(*game.history[1].changes, gift))
    assert messages(game) == ["Step 1 is wrong. The rules give other changes than those recorded."]


@pytest.mark.parametrize(
    ("number", "fields", "reason"),
    [
        (1, {"player": "nobody"}, "It is the turn of"),
        (1, {"action": {"do": "cheat"}}, "cheat"),
        (1, {"action": None}, "null"),
        (1, {"action": {"do": "fight-all", "region": "a"}}, "no attack to make"),
        (0, {"events": ()}, "other events"),
        (0, {"player": "red"}, "must be the setup"),
    ],
)
def test_a_changed_step_is_found(game, number, fields, reason):
    edit(game, number, **fields)
    (message,) = messages(game)
    assert message.startswith(f"Step {number} is wrong.")
    assert reason in message


def test_a_changed_state_is_found(game):
    game.state.powers["red"].money += 1
    assert messages(game) == ["The state is not the one that the history leads to."]


def test_skipped_dice_are_found(game):
    game.dice.rolled += 1
    assert messages(game) == ["The dice are not where the history leaves them."]


def test_a_changed_scenario_is_found(game):
    game.scenario = game.scenario.with_player(replace(game.scenario.by_id["red"], money=9))
    assert messages(game) == ["Step 0 is wrong. The rules give other changes than those recorded."]


def test_reworded_events_are_not_a_fault(game):
    edit(game, 0, events=tuple(replace(event, text="…") for event in game.history[0].events))
    assert messages(game) == []


def test_steps_of_another_revision_are_counted_and_not_judged_by_todays_rules(game):
    for number in range(10):
        edit(game, number, revision=0, action={"do": "forgotten"})
    assert verify(game) == ([], 10)


def test_changes_of_another_revision_must_still_fit(game):
    edit(game, 1, revision=0, changes=(Change(("round",), 7, 8),))
    assert messages(game) == ["Step 1 is wrong. The change recorded for round does not fit."]


def test_another_revision_cannot_hand_todays_rules_an_impossible_state(game):
    kind = game.history[0].changes[-1].after["1"]["type"]
    edit(game, 1, revision=0, changes=(Change(("units", "1", "type"), kind, "dragon"),))
    assert messages(game)[0].endswith("There is no unit type “dragon”.")
