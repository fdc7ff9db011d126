"""The house rule by which income sets the turn order."""

import pytest

from marchland.engine.game import Game
from marchland.engine.verify import verify
from marchland.rulesets.sc.actions import Buy, EndTurn
from tests.builders import SC, grid_map, sc_scenario, seat


def turns(rounds, **options):
    """Return who acts in an idle game in which Blue is the richest, and Red and Green are level."""
    players = seat("red", "a"), seat("green", "c"), seat("blue", "e")
    game, played = (
        Game.start(SC, sc_scenario(grid_map("a b c d e", e=4), *players, **options), 1),
        [],
    )
    while game.state.round <= rounds:
        played.append(game.state.player[0])
        game.play(game.state.player, Buy() if game.state.phase == "buy" else EndTurn())
    assert verify(game) == ([], 0)
    told = [it.text for step in game.history[1:] for it in step.events if it.kind == "order"]
    return "".join(played), told


@pytest.mark.parametrize(
    ("options", "played"),
    [({}, "rgb" + "brg" * 3), ({"buy_first_from": 2}, "rgb" + "bbrrgg")],
)
def test_the_richest_buys_and_moves_first_and_a_change_is_told_once(options, played):
    assert turns(2, richest_first=True, **options) == (played, ["Blue goes first next round"])


def test_as_written_the_order_stays():
    assert turns(2) == ("rgb" * 4, [])
