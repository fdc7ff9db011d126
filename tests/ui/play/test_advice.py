"""Suggested moves, the tips of a first game, and a new seat for somebody who is out."""

import pytest
from PySide6.QtCore import QPoint

from marchland.engine.client import GameClient
from marchland.engine.game import Game
from marchland.rulesets import rulesets
from marchland.rulesets.sc.actions import Move
from marchland.ui.play.advice.suggestion import ask_default_bot
from marchland.ui.play.ruleset_screens import screens_of
from tests.builders import SC, grid_map, proposed, sc_scenario, seat


def three_homes(**bots):
    homes = {"red": "a", "blue": "d", "green": "g"}
    seats = [
        seat(id_, home, {home: {"tank": 4}}, bot=bots.get(id_, "")) for id_, home in homes.items()
    ]
    return Game.start(SC, sc_scenario(grid_map("a b c d e f g"), *seats), 1)


@pytest.mark.parametrize("id_", ["sc", "world-war-x", "districts"])
def test_a_game_can_be_played_by_suggestions_alone(id_):
    ruleset = rulesets()[id_]
    game, screens = Game.start(ruleset, proposed(ruleset), 2), screens_of(ruleset)
    while not game.result and len(game.history) < 60:
        client = GameClient(game, game.to_act[0])
        plan = ask_default_bot(ruleset, client.scenario, client.view, client.player, 0)
        suggestion = screens.explain(client, plan)
        assert suggestion.title
        assert suggestion.reasons
        named = [*suggestion.ways, *(tip.regions for tip in screens.tips(client))]
        assert {it for regions in named for it in regions} <= set(game.scenario.map.by_id)
        for action in suggestion.actions:
            client.play(action)
    assert game.rules.round(game.state) > 1


def test_a_raid_that_cannot_take_a_headquarters_does_not_promise_it():
    seats = seat("red", "a", {"a": {"tank": 1}}), seat("blue", "b", {"b": {"infantry": 3}})
    client = GameClient(Game.start(SC, sc_scenario(grid_map("a b"), *seats), 1), "red")
    reasons = screens_of(SC).explain(client, [Move((1,), ("b",))]).reasons
    assert reasons == [
        "This can only wear down the 3 infantry there",
        "Expect to destroy 0.7 and lose 0.3",
    ]


def test_each_tip_comes_once_and_a_suggestion_is_shown_before_it_is_played(user, tmp_path):
    user.window.commands["game.tips"].setChecked(True)
    user.open(three_homes(), tmp_path)
    adviser, history = user.play.adviser, user.play.session.game.history
    assert "Move to take land" in user.reads(adviser.card)
    corner = adviser.card.geometry().bottomRight()
    user.press("Got it")
    assert "Guard your headquarters" in user.reads(adviser.card)
    assert adviser.card.geometry().bottomRight() == corner
    notice = user.window.notice
    notice.warn("A warning")
    notice.move(adviser.card.mapTo(user.window, QPoint()))
    user.settle()
    assert adviser.card.geometry().bottomRight() != corner
    user.press("Suggest a move")
    user.qtbot.waitUntil(lambda: adviser.suggestion is not None)
    assert "Nobody holds it. Income +" in user.reads(adviser.card)
    assert len(history) == 1
    user.press("Play it")
    assert (user.state.owners["b"], adviser.suggestion) == ("red", None)
    user.keys("Ctrl+Z")
    assert not adviser.card.isVisible()


def test_a_person_who_is_out_takes_over_a_bot_and_the_bots_wait_for_the_answer(user, tmp_path):
    game = three_homes(blue="steady", green="steady")
    user.open(game, tmp_path)
    user.window.commands["speed.instant"].trigger()
    user.menu("Game", "Resign")
    user.press("Resign")
    assert "Red is out" in user.reads(user.play.adviser.card)
    assert (user.bar.primary.text(), user.play._bots._is_running) == ("Paused", False)
    user.press("Play Blue")
    assert (user.play.client.player, user.play.adviser.card.isVisible()) == ("blue", False)
    user.click("d", "e")
    assert user.state.owners["e"] == "blue"
