from marchland.rulesets.districts.state import Damage
from tests.rulesets.districts.scripted_game import ScriptedGame


def test_a_rival_that_moves_next_round_meets_a_healed_district():
    game = ScriptedGame()
    game.skip_to("germany")
    game.state.damage = {"g1": [Damage(3, 1)], "g2": [Damage(3, 1)]}
    threats = {it.region: it for it in game.rules.threats(game.state, "germany")}
    assert (threats["g1"].chance, threats["g1"].means) == (0.5, "attack 5 against reserve 4")
    assert (threats["g2"].chance, threats["g2"].means) == (0.8, "attack 9 against reserve 1")
