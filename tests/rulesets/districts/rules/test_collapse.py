import pytest

from marchland.rulesets.districts.actions import Accept, Offer, Pass, Resign
from marchland.rulesets.districts.rules.combat import saving_targets
from tests.rulesets.districts.scripted_game import ScriptedGame


def germany_in_need():
    """Left with 9 points, beside s2 and s4 and t3, which have some, and t1, which has none."""
    table = ScriptedGame(points={"g2": 1, "t1": 0}, reserves={"t3": 2, "g3": 6})
    table.hit("g1", 5)
    return table


def test_ten_points_are_enough_and_nine_are_not():
    table = ScriptedGame(points={"g2": 2})
    table.hit("g1", 5)
    assert not table.state.last_chance
    assert germany_in_need().state.last_chance


def test_a_nation_that_stays_below_turns_rebel():
    table = germany_in_need()
    table.play(Pass())
    assert table.state.alive == ["sweden", "turkey"]
    assert not {"g2", "g3", "g4"} & table.state.owners.keys()
    assert (
        table.events[1].detail
        == "It had 9 resource points against a floor of 10. 3 districts turned rebel"
    )


def test_a_nation_that_recovers_in_its_turn_lives():
    table = germany_in_need()
    assert saving_targets(table.board) == ["t3", "g1", "s4"]
    table.hit("t3", 3)
    assert "recovery" in table.kinds
    assert "germany" in table.state.alive


def test_too_little_reserve_fells_a_nation_too():
    table = ScriptedGame(reserves=dict.fromkeys(("g1", "g2", "g3", "g4"), 3))
    table.hit("g1", 3)
    assert table.board.shortfall_text("germany") == "9 reserve points against a floor of 10"
    table.play(Pass())
    assert "germany" not in table.state.alive


def test_a_ceasefires_bonus_can_be_the_rescue():
    table = ScriptedGame(reserves=dict.fromkeys(("t1", "t2", "t3", "t4"), 2))
    table.play(Pass())
    table.play(Offer("turkey"))
    table.play(Accept("germany"))
    table.play(Pass())
    assert "recovery" in table.kinds


def test_falling_below_in_ones_own_turn_leaves_a_turn_to_recover():
    table = ScriptedGame(points={"g1": 0, "g2": 3})
    table.make_peace("germany")
    table.hit("s2", 0)
    table.skip_to("germany")
    assert table.state.last_chance


def test_rebels_keep_their_figures_never_move_and_can_be_taken():
    table = germany_in_need()
    table.play(Pass())
    table.play(Pass())
    table.hit("g3", 5)
    assert (table.state.player, table.board.reserve("g3")) == ("turkey", 1)
    assert table.hit("g4", 5)[0].text == "Turkey took g4 from the rebels"
    assert table.board.resources["turkey"] == 16


def test_with_no_district_a_nation_is_out_at_once_and_the_last_one_wins():
    table = ScriptedGame(
        rows=("s1 s2 s3 g1",), points={"g1": 10}, reserves={"g1": 4}, reserve_floor=0
    )
    table.hit("g1", 5)
    assert table.state.result.winners == ("sweden",)
    assert table.refusal(Pass()) == "The game is over."


def test_resigning_leaves_rebels_and_ends_a_ceasefire():
    table = ScriptedGame()
    table.make_peace("germany")
    table.play(Resign())
    assert (table.state.player, table.state.ceasefires, len(table.state.owners)) == (
        "turkey",
        [],
        8,
    )


@pytest.mark.parametrize(("rise", "floors"), [(0, [10, 10, 10]), (1, [10, 11, 20])])
def test_the_floor_rises_after_round_ten_only_as_a_house_rule(rise, floors):
    static = ScriptedGame(floor_rise=rise).rules.static
    assert [static.floor_in(round_) for round_ in (10, 11, 20)] == floors


def test_the_raised_floor_never_fells_the_richest():
    table = ScriptedGame(points={"t1": 5}, floor_rise=100)
    while not table.state.result:
        table.play(Pass())
    assert (table.state.result.winners, table.state.round) == (("turkey",), 11)
    first = ScriptedGame(points={"s1": 5}, floor_rise=100)
    first.skip_to("sweden", 11)
    assert not first.state.last_chance
