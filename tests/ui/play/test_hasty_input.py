"""No input meant for one seat acts for the next, and a slip is asked about or can be undone."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchland.engine.game import Game
from marchland.files.storage import load
from marchland.rulesets import rulesets
from marchland.rulesets.world_war_x.tables import Tables
from tests.builders import grid_map, sc_scenario, seat
from tests.rulesets.districts import scripted_game as districts
from tests.rulesets.great_war.small_game import three_powers
from tests.rulesets.world_war_x import scripted_game
from tests.ui.user import LEFT, NONE


def double_click(user):
    user.double_press(user.bar.primary)


def three_clicks(user):
    user.press(user.bar.primary)
    with user.hastily(300):
        user.press(user.bar.primary)
        user.press(user.bar.primary)


def three_enters(user):
    user.keys("Return")
    with user.hastily(300):
        user.keys("Return", "Enter")


def held_enter(user):
    user.hold("Return")


def held_enter_on_x11(user):
    user.hold("Return", is_flagged=False)


each_haste = pytest.mark.parametrize(
    "haste", [double_click, three_clicks, three_enters, held_enter, held_enter_on_x11]
)


@pytest.fixture
def begin(user, tmp_path):
    def open_game(scenario):
        game = Game.start(rulesets()[scenario.ruleset], scenario, 7)
        game.has_real_dice = scenario.ruleset == scripted_game.WWX.id
        user.open(game, tmp_path)
        return user.play.session.game

    return open_game


def actions(game):
    return [(step.player, step.action["do"]) for step in game.history[1:]]


def armies(*, has_units=True):
    """An SC scenario. Without units, ending a turn asks nothing."""
    homes = {"red": "a", "blue": "c", "green": "e"}
    players = [
        seat(id_, home, {home: {"infantry": 2}} if has_units else {}, money=10)
        for id_, home in homes.items()
    ]
    return sc_scenario(grid_map("a b c d e"), *players)


@each_haste
def test_haste_ends_one_turn_and_the_next_player_can_still_end_theirs(user, begin, haste):
    game = begin(armies(has_units=False))
    user.passes_hand_overs = False
    haste(user)
    assert (actions(game), user.is_at_hand_over) == ([("red", "end-turn")], True)
    haste(user)
    assert (actions(game), user.is_at_hand_over) == ([("red", "end-turn")], False)
    haste(user)
    assert actions(game) == [("red", "end-turn"), ("blue", "end-turn")]


@each_haste
def test_haste_does_not_answer_the_question_that_it_raises(user, begin, haste):
    game = begin(armies())
    user.passes_hand_overs = False
    haste(user)
    assert (actions(game), user.notice) == ([], "Red has not moved anything. End the turn?")
    haste(user)
    assert (actions(game), user.notice) == ([("red", "end-turn")], "")


def test_a_double_click_in_europe_leaves_the_next_person_their_turn(user, begin):
    game = begin(load("sc-europe").content)
    first = game.to_act[0]
    for player in game.scenario.seats:
        user.play.session.assign_seat(player.id, "")
    user.press("End turn")
    user.double_press("End it anyway")
    assert actions(game) == [(first, "end-turn")]
    assert (user.notice, user.turn.tool.selection) == ("", None)


def test_a_player_who_has_moved_is_not_asked_and_one_who_buys_nothing_is(user, begin):
    game = begin(armies())
    user.click("a", "b")
    user.press("End turn")
    assert actions(game)[-1] == ("red", "end-turn")
    user.end_turns(2)
    user.press("Buy nothing")
    assert user.notice.endswith("points to spend. Buy nothing?")
    user.press(user.turn.buy_panel.steppers["infantry"].more)
    assert user.notice == ""
    user.press("Buy for 3")
    user.press("Buy nothing")
    user.press("Save the points")
    assert actions(game)[-2:] == [("red", "buy"), ("blue", "buy")]


def test_a_double_click_on_start_only_starts(user, tmp_path):
    user.open(armies(has_units=False), tmp_path)
    user.double_press("Start the game")
    assert actions(user.play.session.game) == []


def test_undo_may_be_clicked_quickly_across_turns(user, begin):
    game = begin(armies(has_units=False))
    user.end_turns(2)
    user.double_press("Undo")
    assert actions(game) == []


def test_clicks_that_waited_while_the_window_was_busy_end_one_turn(user, begin):
    game = begin(armies(has_units=False))
    handle, button = user.window.windowHandle(), user.bar.primary
    at = QPointF(button.mapTo(user.window, button.rect().center()))
    # They were made seconds apart, and are all delivered in one pass of the event loop.
    for _ in range(3):
        for kind, held in (
            (QEvent.MouseButtonPress, LEFT),
            (QEvent.MouseButtonRelease, Qt.NoButton),
        ):
            event = QMouseEvent(kind, at, user.window.mapToGlobal(at), LEFT, held, NONE)
            QApplication.postEvent(handle, event)
    user.settle()
    assert actions(game) == [("red", "end-turn")]
    user.press(button)
    assert len(actions(game)) == 2


def test_a_press_from_before_the_turn_does_not_click_when_it_is_released(user, begin):
    game = begin(districts.scenario_of())
    user.keys("Return")
    QTest.mousePress(user.window.windowHandle(), LEFT, NONE, user.pixel("s2"))
    user.play.proceed()
    assert "s2" in user.turn.tool.lit
    user.release(user.pixel("s2"))
    assert [action for _, action in actions(game)] == ["pass"]


def test_a_double_click_on_pass_asks_and_another_passes_once(user, begin):
    game = begin(districts.scenario_of())
    (player,) = game.to_act
    for passes in ([], [(player, "pass")]):
        user.double_press(user.button("Pass", within=user.turn))
        assert actions(game) == passes


def test_a_double_click_in_a_menu_does_not_fall_through_to_the_next_turn(user, begin):
    game = begin(districts.scenario_of())
    user.press("Offer a ceasefire")
    menu = QApplication.activePopupWidget()
    user.pace.follow(menu.windowHandle())
    user.press(menu, menu.actionGeometry(menu.actions()[0]).center())
    with user.hastily():
        user.click(user.turn.tool.lit[0])
    assert [action for _, action in actions(game)] == ["offer"]


@pytest.mark.parametrize("gap_ms", [150, 900])
def test_a_crowd_that_keeps_pressing_enter_posts_for_one_nation(user, begin, gap_ms):
    game = begin(districts.scenario_of(mode="crowd"))
    (player,) = game.to_act
    user.click(user.turn.tool.lit[0])
    with user.hastily(gap_ms):
        while game.to_act == (player,):
            user.keys("Return")
        user.keys("Return", "Return", "Return")
    assert len(actions(game)) > 1
    assert set(actions(game)) == {(player, "post")}
    assert gap_ms < 400 or user.notice.endswith("Post a pass?")


@pytest.mark.parametrize("haste", [double_click, three_enters])
def test_haste_stops_at_each_step_from_the_curtain_to_handing_in(user, begin, haste):
    game = begin(three_powers())
    for text in ("Finish the sheet", "Hand in", "Sit down as"):
        haste(user)
        assert user.bar.primary.text().startswith(text)
    assert (len(game.state.sheets), user.play.session.person) == (1, None)


def type_the_first_roll(user):
    user.press("Roll")
    user.type("1")


@pytest.mark.parametrize("is_flagged", [True, False])
def test_a_held_digit_is_one_die(user, begin, is_flagged):
    game = begin(
        scripted_game.scenario_of(
            scripted_game.nation("usa", "a1"), scripted_game.nation("red", "b1", "e5")
        )
    )
    type_the_first_roll(user)
    user.click("b1")
    user.press("Muster")
    user.hold("2", is_flagged=is_flagged)
    assert "So far: 2\n" in user.reads(user.play.roll_prompt) + "\n"
    assert actions(game)[-1] == ("usa", "move")


def test_a_held_enter_rolls_and_does_not_go_on_to_move(user, begin):
    game = begin(scripted_game.scenario_of(tables=Tables(starting_cash=0)))
    type_the_first_roll(user)
    user.click("b1")
    game.has_real_dice = False
    held_enter_on_x11(user)
    assert (actions(game)[-1], user.turn.tool.chosen) == (("blue", "roll"), "")


def is_left_alone(user, game):
    """Whether nothing is played in the time that a die or a bot would take to start."""
    steps = len(game.history)
    user.qtbot.wait(500)
    return len(game.history) == steps and not user.play.session.is_rolling


def test_a_purchase_can_be_undone_until_the_next_person_rolls(user, begin):
    game = begin(scripted_game.scenario_of())
    type_the_first_roll(user)
    user.click("b1")
    user.double_press("Terrorist")
    assert is_left_alone(user, game)
    user.press("Undo")
    assert (game.state.player, game.state.phase) == ("red", "act")
    user.double_press("End turn")
    assert user.notice.endswith("End the turn and buy nothing?")
    user.double_press("End turn")
    assert is_left_alone(user, game)
    user.press("Roll")
    user.type("1")
    assert actions(game)[-2:] == [("red", "end-turn"), ("blue", "roll")]


def test_a_bot_waits_after_a_move_that_ended_the_turn_and_haste_outlasts_its_turn(user, begin):
    scenario = scripted_game.scenario_of(tables=Tables(starting_cash=0))
    red, blue = scenario.players
    game = begin(replace(scenario, players=(red, replace(blue, bot="steady"))))
    user.window.commands["speed.instant"].trigger()
    type_the_first_roll(user)
    user.menu("Game", "Help at the table", "Roll my move")
    user.click("b1")
    assert user.bar.primary.text().startswith("Go on")
    assert is_left_alone(user, game)
    user.press("Undo")
    user.click("a2")
    user.press("Go on")
    user.qtbot.waitUntil(user.play.roll_prompt.isVisible, timeout=60_000)
    with user.hastily():
        user.press("Roll for me")
    assert actions(game)[-1][0] == "blue"
    user.press("Roll for me")
    assert actions(game)[-1] == ("red", "roll")
