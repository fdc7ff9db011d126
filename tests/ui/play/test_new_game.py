"""The new-game screen, real dice, the rules page, animation and the result, which all games share."""

import pytest
from msgspec.structs import replace

from marchland.engine.verify import verify
from marchland.files.saving.game_autosave import read_journal
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load, load_text
from marchland.files.yaml.write import to_yaml
from marchland.rulesets import rulesets
from tests.builders import grid_map, sc_scenario, seat


def three_seats(**options):
    return sc_scenario(
        grid_map("a b c d e"),
        seat("red", "a", {"a": {"infantry": 1}, "b": {"tank": 2}}),
        seat("blue", "c", {"c": {"infantry": 2}}),
        seat("green", "e", {"e": {"infantry": 1}}),
        **options,
    )


@pytest.fixture
def lobby(user, tmp_path):
    user.open(three_seats(round_limit=9), tmp_path)
    return user.play.lobby


@pytest.fixture
def at_the_table(user, lobby):
    """Red's two tanks have entered Blue's headquarters, and the first real die is asked for."""
    user.choose(lobby.dice, "Real")
    user.press("Start the game")
    user.click("b", "c")
    user.keys("Return")
    assert user.play.roll_prompt.isVisible()
    return user.play.session


def test_an_empty_seat_leaves_the_map_and_can_be_filled_again(user, lobby):
    user.choose(lobby.rows["green"].seat, "Empty")
    assert "e" not in user.canvas.scene.position.owners
    user.choose(lobby.rows["blue"].seat, "Empty")
    assert "needs 2 to 8 players" in user.reads()
    assert not user.bar.primary.isEnabled()
    user.choose(lobby.rows["blue"].seat, "Person")
    user.press("Start the game")
    assert list(user.play.session.game.scenario.by_id) == ["red", "blue"]
    user.menu("Game", "New game")
    assert user.play.lobby.rows["green"].seat.currentText() == "Empty"
    assert len(user.document.scenario.players) == 3


def test_as_written_turns_off_house_rules_and_nothing_else(user, lobby):
    assert lobby.preset.choice == "scenario"
    user.press("As written")
    assert (lobby.scenario.options["round_limit"], lobby.preset.choice) == (0, "written")
    assert lobby.scenario.options["turn_order"] == "seats"
    user.press("The scenario")
    assert lobby.scenario.options["round_limit"] == 9
    user.fill(lobby.options.fields["round_limit"], "4")
    assert lobby.preset.choice is None


def test_a_typed_seed_is_the_game_s(user, lobby):
    user.fill(lobby.seed, "1x914")
    user.press("Start the game")
    assert user.play.session.game.dice.seed == 1914


def test_real_dice_decide_and_survive_saving(user, at_the_table):
    game = at_the_table.game
    user.press("Face 6")
    user.press("Take back")
    user.press("Face 1")
    assert (len(game.history), at_the_table.can_undo) == (2, False)
    user.keys("2")
    assert [roll.face for roll in game.history[-1].rolls] == [1, 2]
    assert (user.state.owners["c"], game.dice.rolled) == ("red", 0)
    assert not user.play.roll_prompt.isVisible()
    assert not at_the_table.can_undo
    for again in (load_text(to_yaml(game), "game").content, read_journal(at_the_table.autosave)):
        assert (again.has_real_dice, again.dice, verify(again).problems) == (True, game.dice, [])


def test_a_roll_that_has_begun_must_be_finished(user, at_the_table):
    user.keys("6")
    user.press(user.bar.primary)
    assert "Finish the roll" in user.notice
    user.press("Roll for me")
    step = at_the_table.game.history[-1]
    assert (step.typed, step.rolls[0].face, len(step.rolls)) == (1, 6, 2)
    assert verify(at_the_table.game).problems == []


def test_a_roll_can_be_cancelled_before_its_first_die(user, at_the_table):
    user.keys("Escape")
    assert not at_the_table.is_rolling
    user.press("Undo")
    assert len(at_the_table.game.history) == 1


def test_real_dice_also_draw_the_turn_order(user, tmp_path):
    user.open(three_seats(turn_order="drawn"), tmp_path)
    user.choose(user.play.lobby.dice, "Real")
    user.press("Start the game")
    assert "1 Red, 2 Blue, 3 Green" in user.reads()
    user.keys("3", "2")
    assert user.state.order == ["green", "blue", "red"]
    assert verify(user.play.session.game).problems == []


@pytest.mark.parametrize("is_on", [True, False])
def test_moves_are_animated_unless_that_is_turned_off(user, lobby, monkeypatch, is_on):
    user.press("Start the game")
    if not is_on:
        user.menu("Game", "Animations")
    animator = user.workspace.play._context.animator
    monkeypatch.setattr(animator._clock, "elapsed", lambda: 0, raising=False)
    user.click("b", "a")
    assert animator.is_running == is_on


def test_the_result_names_the_winner_and_offers_another_game(user, lobby):
    user.press("Start the game")
    for _ in range(2):
        user.menu("Game", "Resign")
        user.press("Resign")
    assert "Green wins" in user.reads(user.play.result_card)
    assert "seed 7" in user.reads(user.play.result_card)
    user.press(user.button("New game", user.play.result_card))
    assert user.play.lobby.isVisible()
    assert user.play.result_card is None


def test_the_rules_page_follows_the_options_and_keeps_names_as_text(user, tmp_path):
    scenario = three_seats()
    units = [replace(unit, name=f"<b>{unit.id}") for unit in scenario.tables.units]
    user.open(replace(scenario, tables=replace(scenario.tables, units=tuple(units))), tmp_path)
    user.fill(user.play.lobby.options.fields["round_limit"], "37")
    user.press("Rules")
    page = user.workspace.reference_windows.windows["rules"]
    assert all(part in page.text.toPlainText() for part in ("<b>tank", "37"))
    page.search.setText("zzz")
    assert page.text.toPlainText() == "No rule has these words."


@pytest.mark.parametrize("shipped_id", sorted(shipped_files("scenario")))
def test_every_rulebook_has_rules_of_all_three_kinds(shipped_id):
    scenario = load(shipped_id).content
    chapters = rulesets()[scenario.ruleset].rulebook(scenario)
    assert {rule.source for chapter in chapters for rule in chapter.rules} == {
        "written",
        "reading",
        "supplied",
    }
    assert all(len(cells) == len(chapter.columns) for chapter in chapters for cells in chapter.rows)
