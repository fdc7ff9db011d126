"""Battles, big moments and the end screen, with the time in the test's hands."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from marchland.engine.game import Game
from marchland.rulesets.sc.actions import Move
from marchland.ui.play.moments import sequencer
from tests.builders import SC, grid_map, sc_scenario, seat


@pytest.fixture
def siege(user, tmp_path, monkeypatch):
    """Opens a game in which Red's tanks stand in Blue's headquarters, and stops the clock."""
    monkeypatch.setitem(sequencer.PACES, "normal", 1)
    monkeypatch.setattr(sequencer, "_FRAME_MS", 10**8)

    def begin(*others):
        players = seat("red", "a", {"c": {"tank": 9}}), seat("blue", "d", {"d": {"infantry": 2}})
        game = Game.start(SC, sc_scenario(grid_map("a b c d e"), *players, *others), 1)
        game.play("red", Move(tuple(range(1, 10)), ("d",)))
        user.open(game, tmp_path)
        if user.play.hand_over.is_open:
            user.keys("Return")
        return user.play.moments

    return begin


def test_a_battle_keeps_its_outcome_back_and_leads_to_the_end_screen(user, siege):
    moments = siege()
    card, banner = moments.battle_card, moments.banner
    user.double_press("Fight in d")
    assert user.state.result
    assert (card.strengths, user.canvas.scene.position.owners["d"]) == ((9, 2), "blue")
    assert "Red wins" not in user.reads()
    moments.advance(900)
    assert sum(card.strengths) == 10
    shown = card.time
    user.press("Faster")
    moments.advance(100)
    assert card.time - shown == pytest.approx(300 / 620)
    user.press(user.button("Skip", card))
    assert (banner.moment.text, card.isVisible()) == ("d has fallen", False)
    user.keys("Escape")
    assert (banner.moment.text, user.canvas.scene.position.owners["d"]) == ("Blue is out", "red")
    assert user.play.result_card is None
    user.keys("Return")
    result = user.play.result_card
    assert "1\n\nRed\n" in user.reads(result.order)
    assert "Blue\nout in round 1" in user.reads(result.order)
    assert not (banner.isVisible())
    assert not (user.notice)

    user.press(result.time_lapse.slider, QPoint(2, 10))
    assert result.time_lapse.round_name.text() == "THE START"
    user.press("Biggest battle: Red attacked d")
    assert "ROUND 1\nBlue is out\nd has fallen" in user.reads(result)
    user.press("See the map")
    user.press("See the result")
    finished = user.play.session.game
    user.press("Rematch")
    game = user.play.session.game
    assert (game.scenario, len(game.history)) == (finished.scenario, 1)
    assert game.dice.seed != finished.dice.seed


def test_without_animation_nothing_moves_and_nothing_is_kept_back(user, siege):
    moments = siege(seat("green", "e", {"e": {"infantry": 1}}))
    user.menu("Game", "Animations")
    user.keys("Return")
    assert user.canvas.scene.position.owners["d"] == "red"
    assert moments.battle_card.strengths[1] == 0
    assert (moments.banner.isVisible(), moments.banner.moment.text) == (True, "Blue is out")
    assert not (moments.is_holding)
    assert not (user.play._context.animator.is_running)


def test_without_animation_the_end_screen_waits_for_the_deciding_battle(user, siege):
    moments = siege()
    user.menu("Game", "Animations")
    user.keys("Return")
    assert (moments.battle_card.isVisible(), user.play.result_card) == (True, None)
    user.keys("Escape", "Escape", "Escape")
    assert user.play.result_card.isVisible()


@pytest.mark.parametrize("is_animated", [True, False])
def test_a_bot_waits_until_its_deed_has_been_seen(user, siege, is_animated):
    moments = siege(seat("green", "e", {"e": {"infantry": 1}}))
    if not is_animated:
        user.menu("Game", "Animations")
    session, bots = user.play.session, user.play._bots
    red = replace(session.game.scenario.by_id["red"], bot="steady")
    session.game.scenario = session.game.scenario.with_player(red)
    session.play_for("red", session.game.rules.actions(session.game.state, "red")[-1])
    seen = []
    while moments.is_holding:
        assert not bots._timer.isActive()
        assert not user.play.adviser.card.isVisible()
        seen.append(moments.banner.moment.kind if moments.banner.isVisible() else "battle")
        user.keys("Return")
    assert seen == ["battle", "headquarters", "out"]
    assert bots._is_running
    assert "Blue is out" in user.reads(user.play.adviser.card)
