import re

import pytest

from marchland.rulesets.great_war.actions import Move, Policy
from tests.rulesets.great_war.two_power_war import TwoPowerWar, admiral, general, infantry

BLUE_WATERS = ("north", "east", "gulf", "sound", "reach")


def ships(count):
    return {"dreadnought": count}


def fleets(red=10, blue=10, plans=0):
    nations = {"red": {"leaders": [admiral("Tar", "o4", command=5)], "plans": plans}}
    return TwoPowerWar({"o4": ships(red)}, {"gulf": ships(blue)}, nations=nations)


def engage(front, dice, **fields):
    move = Move("o4", "gulf", front.units("red", "o4"), **fields)
    return front.play({"search": 1} | dice, red=[move])


@pytest.mark.parametrize(("face", "is_fought"), [(50, True), (51, False)])
def test_a_fleet_finds_the_enemy_two_times_in_five_and_more_with_a_good_admiral(face, is_fought):
    assert bool(engage(fleets(), {"search": face}).state.battles) == is_fought


def test_the_side_with_the_initiative_opens_fire_a_quarter_harder():
    assert engage(fleets(), {"battle": [100, 1, 20, 10, 10]}).fire() == pytest.approx(
        (7, 8.75), abs=0.06
    )


def test_a_third_of_actions_are_by_night_when_guns_count_half():
    front = engage(fleets(), {"battle": [33, 1, 20, 10, 10]})
    assert ("by night" in front.read_by(None), front.fire()[0]) == (True, 3.5)
    assert "by day" in engage(fleets(), {"battle": [34]}).read_by(None)


def test_a_plan_gives_the_initiative_a_day_action_and_five_points():
    front = engage(fleets(plans=1), {"battle": [1, 1, 20, 10, 10]}, plan=True)
    assert "by day" in front.read_by(None)
    assert "with the initiative and a plan" in front.read_by("red")
    assert front.fire() == pytest.approx((7 * 1.25 * 1.25, 7), abs=0.06)
    assert front["red"].plans == 0


def test_a_plan_adds_five_to_the_admirals_search():
    assert engage(fleets(plans=1), {"search": 60}, plan=True).state.battles == ["gulf"]
    assert engage(fleets(plans=1), {"search": 61}, plan=True).state.battles == []


def test_the_weaker_fleet_runs_for_port():
    front = engage(fleets(red=20, blue=10), {})
    assert (list(front["red"].forces), list(front["blue"].forces)) == (["gulf"], ["b6"])


@pytest.mark.parametrize(
    ("plan", "face", "escapes"),
    [(False, 90, False), (False, 91, True), (True, 50, False), (True, 51, True)],
)
def test_a_blockade_stops_nine_in_ten_and_only_half_of_those_with_a_plan(plan, face, escapes):
    nations = {"red": {"leaders": [admiral("Tar", "r4")], "plans": 1}}
    front = TwoPowerWar({"r4": ships(4)}, {"west": ships(12)}, nations=nations)
    front.play({"interception": face}, red=[Move("r4", "o1", ships(4), plan=plan)])
    assert ("o1" in front["red"].forces, front["red"].plans) == (escapes, 1 - plan)


def test_a_convoy_that_is_caught_loses_ships_with_the_troops_in_them_and_turns_back():
    nations = {"red": {"leaders": [general("Roth", "r4"), admiral("Tar", "r4")]}}
    front = TwoPowerWar({"r4": infantry(30, transport=10)}, {"o4": ships(2)}, nations=nations)
    front.play({"interception": 1}, red=[Move("r4", "colony", infantry(30), by="sea")])
    assert front.books("red", "sunk/unit:transport") == -3
    assert front.units("red", "r4")["infantry"] == 21


def test_a_blockade_is_as_tight_as_the_share_of_ports_that_it_shuts():
    def blockade(*seas):
        return TwoPowerWar({sea: ships(1) for sea in seas}).wait(1)["blue"].blockade

    assert (blockade(), blockade("gulf"), blockade(*BLUE_WATERS)) == (0, 25, 100)


def test_a_distant_blockade_leaves_only_the_trade_of_the_seas_inside_it():
    front = TwoPowerWar({sea: ships(1) for sea in ("o4", "o5", "o6", "cape")}).wait(1)
    assert 25 < front["blue"].blockade < 75
    assert not set(front["blue"].closed_seas) & set(BLUE_WATERS)


def test_raiders_that_hold_a_sea_sink_a_quarter_of_the_merchant_fleets_in_it():
    front = TwoPowerWar({"gulf": {"cruiser": 1}}, {"gulf": {"merchant": 8}}).wait(1)
    assert front.units("blue", "gulf") == {"merchant": 6}


@pytest.mark.parametrize(
    ("is_unrestricted", "left", "cut", "standing"), [(False, 7, 50, 50), (True, 6, 60, 48)]
)
def test_submarines_sink_twice_as_much_unrestricted_and_anger_neutrals(
    is_unrestricted, left, cut, standing
):
    front = TwoPowerWar({"gulf": {"submarine": 25}}, {"gulf": {"merchant": 8}})
    front.play(red=[Policy(unrestricted_submarines=is_unrestricted)])
    assert (front.units("blue", "gulf"), front["blue"].blockade) == ({"merchant": left}, cut)
    assert front.board.standing("tiny", "red") == standing


@pytest.mark.parametrize(("face", "left"), [(9, 3), (10, 4)])
def test_each_escort_has_three_chances_in_a_hundred_against_a_submarine(face, left):
    front = TwoPowerWar({"gulf": {"submarine": 4}}, {"gulf": {"destroyer": 3}})
    front.play({"submarines": [100, face]})
    assert front.units("red", "gulf") == {"submarine": left}


def test_those_who_fought_read_both_sides_losses_and_why_one_won():
    report = engage(fleets(red=40, blue=20), {"battle": [100, 20, 1, 20, 1, 20, 1]}).read_by("red")
    assert re.search(r"Blue: 20 dreadnoughts[^.]*\. It lost \d+ dreadnought", report)
    assert "more guns and torpedoes left afloat holds the sea" in report
