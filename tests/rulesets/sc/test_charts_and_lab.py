"""What the timeline and the balance lab ask of the SC game."""

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.interface.rules import Gamble
from marchland.engine.scenario_check import scenario_problems
from marchland.problems import EditError, errors_in
from marchland.rulesets.sc.actions import EndTurn, FightAll
from marchland.rulesets.sc.tables import ALL_UNITS, Tables
from tests.builders import SC, ScriptedScGame, coasts, grid_map, play_at_random, sc_scenario, seat


def skirmish(**options):
    players = seat("red", "a", {"b": {"tank": 2}}), seat("blue", "d", {"c": {"infantry": 2}})
    return sc_scenario(grid_map("a b c d", c=4), *players, **options)


def fought():
    table = ScriptedScGame(skirmish(round_limit=5))
    table.move("b", "c")
    table.play(FightAll("c"), 4, 5)
    return table


def test_measures_count_land_income_and_the_price_of_units():
    table = fought()
    assert table.rules.measures(table.state) == {
        "Territory": {"red": 2, "blue": 2},
        "Income": {"red": 2, "blue": 1},
        "Strength": {"red": 5, "blue": 3},
    }


def test_each_duel_is_a_gamble():
    table = fought()
    gambles = [gamble for event in table.events for gamble in table.rules.gambles(event)]
    assert gambles == [Gamble("red", 4 / 6, True), Gamble("red", 4 / 6, False)]


def test_a_position_becomes_a_scenario_in_which_intruders_have_gone_back():
    table = fought()
    table.play(EndTurn())
    blue, red = table.rules.as_scenario(table.state).players
    assert (blue.id, blue.forces, red.forces) == (
        "blue",
        {"c": {"infantry": 1}},
        {"b": {"tank": 1}},
    )


def test_a_game_that_is_being_set_up_is_no_scenario():
    table = ScriptedScGame(skirmish(homelands="chosen"))
    with pytest.raises(EditError, match="still being set up"):
        table.rules.as_scenario(table.state)


@pytest.mark.parametrize("seed", range(4))
def test_any_position_gives_a_playable_scenario_with_all_its_troops(seed):
    game = Game.start(SC, replace(coasts(), tables=Tables(units=ALL_UNITS)), seed)
    while len(game.history) < 200 and not play_at_random(game, 10).result:
        scenario = game.rules.as_scenario(game.state)
        assert not errors_in(scenario_problems(scenario, SC))
        tanks = sum(stack.get("tank", 0) for p in scenario.players for stack in p.forces.values())
        assert tanks == sum(unit.type == "tank" for unit in game.state.units.values())


def test_a_handicap_changes_one_seats_savings_and_stops_at_none():
    richer = SC.handicap(coasts(), "red", 3)
    assert richer.text == "Red: savings 0 → 3"
    assert SC.handicap(richer.scenario, "red", -3).scenario == coasts()
    assert SC.handicap(richer.scenario, "red", -4) is None
