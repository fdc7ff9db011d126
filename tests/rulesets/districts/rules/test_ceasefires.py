from marchland.rulesets.districts.actions import Accept, Offer, Pass
from tests.rulesets.districts.scripted_game import ScriptedGame


def test_offering_is_the_decision_and_accepting_is_free():
    table = ScriptedGame()
    table.play(Offer("germany"))
    assert (table.state.player, table.board.partners) == ("germany", {})
    table.play(Accept("sweden"))
    assert (table.state.player, table.board.partners["sweden"]) == ("germany", "germany")
    table.hit("t1", 5)
    assert table.state.owners["t1"] == "germany"


def test_an_offer_lapses_with_the_turn_of_the_nation_asked():
    table = ScriptedGame()
    table.play(Offer("germany"))
    table.play(Pass())
    assert "lapse" in table.kinds
    table.skip_to("germany")
    assert "no offer open" in table.refusal(Accept("sweden"))


def test_a_ceasefire_lasts_five_rounds():
    table = ScriptedGame()
    table.make_peace("germany")
    table.skip_to("turkey", 5)
    assert table.state.ceasefires
    table.play(Pass())
    assert (table.state.ceasefires, table.board.reserve("s1")) == ([], 4)


def test_neighbours_at_peace_gain_a_reserve_point_in_every_district():
    table = ScriptedGame()
    table.make_peace("germany")
    reserves = {(id_[0], table.board.reserve(id_)) for id_ in table.state.owners}
    assert reserves == {("s", 5), ("g", 5), ("t", 4)}


def test_any_nation_may_be_asked_but_the_bonus_needs_a_border():
    table = ScriptedGame()
    table.make_peace("turkey")
    assert table.board.reserve("t4") == 4
    table.hit("g2", 9)
    table.hit("g1", 5)
    assert table.board.reserve("t4") == 5


def test_a_nation_has_only_one_ceasefire():
    table = ScriptedGame()
    table.play(Offer("turkey"))
    table.play(Offer("turkey"))
    table.play(Accept("germany"))
    assert "only one" in table.refusal(Accept("sweden"))
    assert "only one" in table.refusal(Offer("sweden"))


def test_a_breach_ends_the_bonus_before_the_blow():
    table = ScriptedGame()
    table.make_peace("germany")
    assert table.board.chance("germany", "s2") == 0.5
    table.hit("s2", 5)
    assert table.kinds[:2] == ["breach", "capture"]
    assert (table.state.ceasefires, table.board.reserve("s1")) == ([], 4)


def test_a_breach_costs_two_points_for_the_next_five_rounds():
    table = ScriptedGame()
    table.make_peace("germany")
    table.hit("s2", 0)
    assert table.board.resources == {"sweden": 16, "germany": 14, "turkey": 16}
    table.skip_to("turkey", 6)
    assert table.board.resources["germany"] == 14
    table.play(Pass())
    assert table.board.resources["germany"] == 16
