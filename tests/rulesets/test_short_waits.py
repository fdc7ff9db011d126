"""The house rules that save sendings when a game is played apart."""

from itertools import groupby

import pytest

from marchland.engine.apart.seats import with_short_waits
from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Buy, EndTurn
from marchland.rulesets.sc.rules.threats.enemy_turn import budget
from marchland.rulesets.world_war_x import actions as wwx
from tests.builders import SC, coasts, play_at_random
from tests.rulesets.world_war_x.scripted_game import WWX, nation, scenario_of


def idle(game, until_round):
    """Return each action's round, player and phase."""
    played = []
    while game.state.round < until_round:
        state = game.state
        played.append((state.round, state.player, state.phase))
        game.play(state.player, Buy() if state.phase == "buy" else EndTurn())
    return played


def test_buying_first_makes_one_turn_a_round_with_the_same_money():
    usual, game = (Game.start(SC, it, 1) for it in (coasts(), with_short_waits(SC, coasts(), 1)))
    order, played = game.state.order, idle(game, 3)
    assert [it[1:] for it in played if it[0] == 2] == [
        (p, it) for p in order for it in ("buy", "move")
    ]
    assert [player for player, _ in groupby(it[1] for it in played)] == order * 2
    idle(usual, 3)
    assert game.state.powers == usual.state.powers
    assert budget(game.rules.board(game.state), order[1]) == game.state.powers[order[1]].money
    with pytest.raises(IllegalActionError, match="you buy first"):
        game.play(order[0], EndTurn())


def test_buying_first_can_begin_in_mid_game():
    game = Game.start(SC, coasts(), 1)
    idle(game, 2)
    game = game.with_scenario(with_short_waits(SC, game.scenario, 4))
    phases = [[it[2] for it in idle(game, end)] for end in (3, 4, 5)]
    assert phases == [["move"] * 3 + ["buy"] * 3, ["move"] * 3, ["buy", "move"] * 3]
    assert verify(game) == ([], 0)


def test_an_offer_waits_for_the_turn_of_whoever_must_answer():
    seats = nation("red", "a1"), nation("blue", "d1"), nation("green", "c3")
    game = Game.start(WWX, with_short_waits(WWX, scenario_of(*seats), 1), 1)
    game.play("red", wwx.OfferAlliance("red", "green"))
    assert game.to_act == ("red",)
    with pytest.raises(IllegalActionError, match="still waiting"):
        game.play("red", wwx.OfferEnd())
    while game.state.player != "green":
        assert game.to_act == (game.state.player,)
        play_at_random(game, 1)
    assert game.rules.actions(game.state, "green") == [wwx.Answer(True), wwx.Answer(False)]
    game.play("green", wwx.Answer(True))
    assert game.rules.board(game.state).are_friends("red", "green")
    assert (game.to_act, game.state.phase) == (("green",), "roll")
