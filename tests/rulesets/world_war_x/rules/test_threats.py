import pytest

from marchland.rulesets.world_war_x.rules.war import odds_of_attack
from tests.rulesets.world_war_x.scripted_game import ScriptedGame


def test_a_square_falls_by_the_right_roll_and_then_a_war_but_not_in_a_truce():
    game = ScriptedGame().draw("e3", "red")
    threat = next(it for it in game.rules.threats(game.state, "red") if it.region == "e3")
    assert threat.means.startswith("a roll of 2, 4 or 6")
    assert threat.chance == pytest.approx(odds_of_attack(game.board, "blue", "e3").win / 2)
    game = ScriptedGame(truce_rounds=1).draw("e3", "red")
    assert not any(it.chance for it in game.rules.threats(game.state, "red"))
