"""Leaning against a runaway leader, and playing for the score under a round limit."""

import pytest

from marchland.engine.runaway_leader import runaway_leader
from marchland.rulesets.sc.actions import Buy, Move
from marchland.rulesets.sc.bots.steady import SteadyBot
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat


def plan(table):
    return SteadyBot(table.rules).plan(table.state, table.state.player, None)


def goals(table):
    return {action.path[-1] for action in plan(table) if isinstance(action, Move)}


@pytest.mark.parametrize(
    ("strengths", "alarm"), [((12, 10, 1), 0), ((31, 20, 20), 0.5), ((9, 0, 0), 1), ((99, 1), 0)]
)
def test_only_a_clear_lead_among_three_or_more_is_an_alarm(strengths, alarm):
    assert runaway_leader(dict(enumerate(strengths))) == (0, pytest.approx(alarm))


@pytest.mark.parametrize(("rich", "border"), [("a", "d"), ("i", "f")])
def test_of_two_like_regions_it_takes_the_runaway_leaders(rich, border):
    map_ = grid_map("a b c d e f g h i", **{"d": 3, "f": 3, rich: 40})
    table = ScriptedScGame(
        sc_scenario(
            map_,
            seat("red", "e", {"e": {"infantry": 2}}),
            seat("blue", "a", {"a": {"infantry": 1}}),
            seat("green", "i", {"i": {"infantry": 1}}),
        )
    )
    table.state.owners |= {"d": "blue", "f": "green"}
    assert goals(table) == {border}


def frontier(round_limit):
    map_ = grid_map("a b c d e", "~s1 ~s2 ~s3 ~s4 ~s5", b=2)
    red = seat("red", "a", {"a": {"infantry": 3}}, money=6)
    blue = seat("blue", "e", {"e": {"infantry": 1}, "b": {"infantry": 1}})
    table = ScriptedScGame(sc_scenario(map_, blue, red, round_limit=round_limit))
    table.skip_to("red")
    return table


def test_in_the_last_round_it_spends_units_for_income():
    assert (goals(frontier(0)), goals(frontier(1))) == (set(), {"b"})


def test_it_saves_nothing_before_the_last_round():
    table = frontier(2)
    table.skip_to("red", "buy")
    (purchase,) = plan(table)
    assert isinstance(purchase, Buy)
    table.play(purchase)
    assert table.state.powers["red"].money < 3
    assert purchase.units.keys() <= {"tank", "infantry"}


def test_in_the_last_round_it_stands_on_the_land_that_a_rival_could_still_take():
    map_ = grid_map("x a b c e", b=5)
    red = seat("red", "a", {"a": {"infantry": 3}})
    blue = seat("blue", "e", {"e": {"tank": 1}})
    table = ScriptedScGame(sc_scenario(map_, red, blue, round_limit=1))
    table.state.owners |= {"x": "red", "b": "red"}
    assert goals(table) == {"b"}
