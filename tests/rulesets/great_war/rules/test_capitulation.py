"""The peace by claims, a captured government, and whom a call to arms reaches."""

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy.peace import cede
from marchland.rulesets.great_war.rules.politics.capitulation import capitulate
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.state import Stack
from tests.builders import grid_map, seat
from tests.rulesets.great_war.small_game import FixedDice, SmallGame, scenario_of


def empire(months_of_war, held, wanted=()):
    """Blue, whose capital is b4, fights red in the west and green, which wants `wanted`, in the east."""
    players = (
        seat("red", "r"),
        seat("blue", "b4", regions=("colony",), homeland=("b1", "b2", "b3", "b4", "b5")),
        seat("green", "g"),
    )
    goal = {"id": "land", "needs": [{"test": "holds", "zones": wanted}]}
    nations = {"green": {"goals": [goal]}} if wanted else {}
    map_ = grid_map("r b1 b2 b3 b4 b5 g", ". . . . . . .", "colony . . . . . .")
    game = SmallGame(scenario_of(map_, *players, nations=nations))
    game.at_war("red", "blue").at_war("green", "blue")
    game.state.month, game.state.holders = months_of_war, held
    capitulate(Month(game.static, game.state, FixedDice({}, 0)), "blue", "")
    assert (game.state.wars, game.state.holders) == ({}, {})
    return game.state.owners


def test_a_collapse_cedes_border_land_and_colonies_but_not_all_that_is_occupied():
    held = dict.fromkeys(("b1", "b2", "b3", "b4", "colony"), "red")
    assert empire(9, held) == {"b1": "red", "colony": "red"}


def test_a_goal_claims_land_that_a_friend_took_or_that_lies_at_the_front():
    owners = empire(9, {"b1": "red"}, wanted=("b1", "b2", "b5"))
    assert owners == {"b1": "green", "b5": "green"}


def test_a_latecomer_gets_only_what_it_took():
    assert empire(2, {"b1": "red"}, wanted=("b1", "b5")) == {"b1": "red"}


@pytest.fixture
def captive():
    game = SmallGame().at_war("red", "blue").sign("defensive-alliance", "blue", "green")
    game.state.holders, game["blue"].seat = {"b2": "red"}, "b2"
    game["blue"].forces = {"b1": Stack({"infantry": 2})}
    return game.play()


def test_a_captured_government_can_only_make_peace_while_its_army_fights_on(captive):
    for order in (o.DeclareWar("tiny"), o.Offer("green", "trade"), o.Court("tiny"), o.Borrow(5)):
        assert "enemy's hands" in captive.refusal("blue", order)
    assert "enemy's hands" in captive.refusal("green", o.Offer("blue", "trade"))
    allowed = o.Offer("red", "peace"), o.Build("infantry"), o.Move("b1", "b2", {"infantry": 1})
    assert captive.refusal("blue", *allowed) == ""


def test_a_captured_government_is_not_called_to_arms(captive):
    captive.play(red=[o.DeclareWar("green")]).play(green=[o.DeclareWar("tiny")])
    assert (captive["blue"].calls, captive["blue"].penalties) == ([], 0)


def test_a_government_that_is_not_freed_in_six_months_signs(captive):
    assert captive.wait(5).board.war("red", "blue")
    assert (captive.play().state.wars, captive.state.owners) == ({}, {"b2": "red"})
    assert (captive["blue"].is_captured, captive["blue"].seat) == (False, "b1")


def test_a_beaten_nation_keeps_the_truce_and_joins_no_enemy_of_its_victor(captive):
    captive.wait(18).at_war("red", "green")
    assert "truce" in captive.refusal("blue", o.DeclareWar("red"))
    assert "forbids" in captive.refusal("green", o.Offer("blue", "defensive-alliance"))


def test_a_freed_government_acts_again(captive):
    captive.state.holders = {}
    assert "Government of Blue freed" in captive.play().read_by(None)
    assert captive.refusal("blue", o.DeclareWar("tiny")) == ""


@pytest.mark.parametrize("has_fleet", [False, True])
def test_an_ally_overseas_is_called_to_arms_only_if_it_has_ships(has_fleet):
    players = seat("red", "r"), seat("blue", "b")
    green = seat("green", "g", {"far": {"cruiser": 1}} if has_fleet else {})
    game = SmallGame(scenario_of(grid_map("r b ~near ~far g"), *players, green))
    game.sign("defensive-alliance", "red", "green").play(blue=[o.DeclareWar("red")])
    assert bool(game["green"].calls) == has_fleet
    assert bool(game.play().state.treaties) != has_fleet


def test_a_controlled_minor_joins_only_the_wars_that_it_can_reach():
    game = SmallGame()
    for minor in ("tiny", "far"):
        game[minor].controller, game[minor].standing = "red", {"red": 100}
    game.play(red=[o.DeclareWar("blue")])
    assert set(game.board.enemies["blue"]) == {"red", "tiny"}


def test_a_government_leaves_a_zone_that_it_cedes():
    game = SmallGame()
    game["blue"].seat = "b2"
    cede(Month(game.static, game.state, FixedDice({}, 0)), "b2", "red")
    assert game["blue"].seat == "b1"
