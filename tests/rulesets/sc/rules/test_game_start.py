from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.scenario_check import scenario_problems
from marchland.engine.verify import verify
from marchland.rulesets.sc.actions import ChooseHomeland, EndTurn, Place, Resign
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.builders import SC, ScriptedScGame, grid_map, play_at_random, sc_scenario, seat

COAST = grid_map("a b c d e f", "~s1 ~s2 ~s3 ~s4 ~s5 ~s6")


def opening(map_=COAST, **options):
    forces = {"infantry": 2, "bomber": 1}, {"transport": 1}
    players = (
        seat("red", "a", dict(zip(("a", "s1"), forces, strict=True))),
        seat("blue", "f", dict(zip(("f", "s6"), forces, strict=True))),
    )
    return sc_scenario(map_, *players, units=ALL_UNITS, **options)


def test_players_choose_in_turn_and_every_second_time_round_backwards():
    table, choosers = ScriptedScGame(opening(homelands="chosen", homeland_size=2)), []
    assert table.state.owners == {}
    for region in "bedc":
        choosers.append(table.state.player)
        table.play(ChooseHomeland(region))
    assert choosers == ["red", "blue", "blue", "red"]
    assert (table.state.homelands, table.state.phase) == ({"b": "red", "e": "blue"}, "move")
    assert table.stack("b") == {"red infantry": 2, "red bomber": 1}
    assert table.board.harbours("b") == ("s2", "s3")


@pytest.mark.parametrize(
    ("region", "why"),
    [("s1", "must be land"), ("b", "in Red’s homeland"), ("c", "borders another headquarters")],
)
def test_a_bad_headquarters_is_refused(region, why):
    table = ScriptedScGame(opening(homelands="chosen"))
    table.play(ChooseHomeland("b"))
    assert why in table.refusal(ChooseHomeland(region))
    assert "still being chosen" in table.refusal(EndTurn())


def test_a_homeland_is_of_one_piece():
    table = ScriptedScGame(opening(homelands="chosen"))
    table.play(ChooseHomeland("a"))
    table.play(ChooseHomeland("f"))
    assert "does not border your homeland" in table.refusal(ChooseHomeland("c"))


def test_resigning_while_choosing_ends_a_game_of_two():
    table = ScriptedScGame(opening(homelands="chosen"))
    table.play(Resign())
    assert table.state.result.winners == ("blue",)


def test_units_are_placed_on_own_land_and_the_rest_go_home():
    table = ScriptedScGame(opening(placement="chosen"))
    assert "on your own land" in table.refusal(Place("b", {"infantry": 1}))
    assert "sea beside your land" in table.refusal(Place("s4", {"transport": 1}))
    assert "2 infantry left" in table.refusal(Place("a", {"infantry": 3}))
    table.play(Place("a", {"infantry": 1}))
    assert table.stack("a") == {"red infantry": 1}
    table.play(EndTurn())
    assert (table.stack("s1"), table.state.player) == ({"red transport": 1}, "blue")
    table.play(EndTurn())
    assert (table.state.phase, len(table.state.units)) == ("move", 8)


def test_a_map_too_small_to_choose_from_is_refused():
    scenario = opening(grid_map("a #x f", "~s1 #y ~s6"), homelands="chosen")
    assert "2 players need 2 land regions" in scenario_problems(scenario, SC)[0].message


@pytest.mark.parametrize("seed", range(4))
def test_random_play_with_every_unit_and_a_chosen_start_can_be_verified(seed):
    game = Game.start(SC, opening(homelands="chosen", placement="chosen"), seed)
    assert verify(play_at_random(game, 250)).problems == []


def chosen(map_, *headquarters):
    fleets = (seat(id_, "a", {"s1": {"transport": 1}}) for id_ in ("red", "blue"))
    players = (replace(it, headquarters="", homeland=()) for it in fleets)
    table = ScriptedScGame(sc_scenario(map_, *players, homelands="chosen", homeland_size=1))
    for region in headquarters:
        table.play(ChooseHomeland(region))
    return table


def test_a_fleet_leaves_a_later_one_its_only_sea():
    table = chosen(grid_map("~s2 a ~s1 f", ". b c d"), "a", "f")
    assert (table.stack("s2"), table.stack("s1")) == ({"red transport": 1}, {"blue transport": 1})


@pytest.mark.parametrize(("homes", "sailor"), [("af", "blue"), ("fa", "red")])
def test_a_landlocked_player_takes_no_sea_from_one_on_its_coast(homes, sailor):
    table = chosen(grid_map("a b f ~s1 #x ~s2"), *homes)
    assert (table.stack("s1"), table.stack("s2")) == ({f"{sailor} transport": 1}, {})
    assert sorted(power.money for power in table.state.powers.values()) == [0, 5]


@pytest.mark.parametrize(("savings", "money"), [("fixed", [15, 0]), ("equal", [7, 7])])
def test_unequal_savings_with_chosen_homelands_are_warned_of_and_can_be_shared(savings, money):
    scenario = opening(homelands="chosen", savings=savings)
    scenario = scenario.with_player(replace(scenario.by_id["red"], money=15))
    assert [power.money for power in ScriptedScGame(scenario).state.powers.values()] == money
    warnings = [it.message for it in scenario_problems(scenario, SC)]
    assert any("run from 0 to 15" in it for it in warnings) == (savings == "fixed")


def test_a_homeland_that_is_shut_in_is_told_of():
    table = ScriptedScGame(opening(homelands="chosen", homeland_size=2))
    for region in "acb":
        table.play(ChooseHomeland(region))
    told = [it.text for it in table.events if "only" in it.text]
    assert (table.state.phase, told) == ("move", ["Red’s homeland has only 1 region"])


def test_a_bot_puts_its_headquarters_in_no_dead_end():
    table = ScriptedScGame(
        opening(grid_map("a b c d e f", "~s1 . . . . ~s6", a=9), homelands="chosen")
    )
    (choice,) = SteadyBot(table.rules).plan(table.state, "red", Random(0))
    assert choice == ChooseHomeland("b")
