"""The chances that players are shown, against figures worked out by hand and against the rules."""

from copy import deepcopy

import pytest

from marchland.engine.dice import SeededDice
from marchland.rulesets.sc.actions import Buy
from marchland.rulesets.sc.rules.far_routes import far_routes
from marchland.rulesets.sc.rules.threats.summary import worst_risk
from marchland.rulesets.sc.tables import ALL_UNITS
from tests.benchmarks.threats import try_sc
from tests.builders import ScriptedScGame, grid_map, sc_scenario, seat

MAP = grid_map("a b c d e", "~s1 ~s2 ~s3 ~s4 ~s5")


def game_of(red, blue, money=0, **options):
    players = seat("red", "a", red, money=money), seat("blue", "e", blue)
    return ScriptedScGame(sc_scenario(MAP, *players, units=ALL_UNITS, **options))


def threats(game, player="red"):
    return {it.region: it for it in game.rules.threats(game.state, player)}


def test_reach_is_shown_and_only_own_regions_have_a_chance():
    found = threats(game_of({"a": {"infantry": 1}}, {"c": {"tank": 1}}))
    assert {region: it.chance for region, it in found.items()} == {
        "a": pytest.approx(2 / 3),
        "b": None,
        "d": None,
        "e": None,
    }
    assert found["a"].means == "1 tank from c"


@pytest.mark.parametrize(
    ("red", "blue", "region", "chance"),
    [
        # The infantry clears the road, or else the first tank does.
        ({"b": {"infantry": 1}}, {"c": {"infantry": 1, "tank": 2}}, "a", 1 / 3 + 2 / 3 * 2 / 3),
        # The battleship opens the sea for the landing.
        (
            {"s2": {"transport": 1}, "a": {"infantry": 1}},
            {"s3": {"battleship": 1, "transport": 1}, "d": {"tank": 1}},
            "a",
            None,
        ),
        # Only the infantry can hold the region, so it must live.
        ({"a": {"infantry": 1}}, {"b": {"infantry": 1}, "d": {"bomber": 1}}, "a", 5 / 6 + 1 / 18),
        ({"s1": {"destroyer": 1}}, {"b": {"artillery": 1}, "s4": {"submarine": 1}}, "s1", None),
    ],
)
def test_a_chance_is_what_comes_of_playing_the_attack(red, blue, region, chance):
    game = game_of(red, blue)
    game.skip_to("blue")
    if "s3" in blue:
        game.move("d", "c")
        game.skip_to("blue")
        game.move("c", "s3")
        game.skip_to("blue")
    threat = threats(game)[region]
    assert 0 < threat.chance < 1
    assert chance is None or threat.chance == pytest.approx(chance)
    falls = sum(try_sc(game.rules, deepcopy(game.state), threat, SeededDice(n)) for n in range(100))
    assert falls / 100 == pytest.approx(threat.chance, abs=0.12)


def test_a_sam_site_has_its_shots_once_for_all_flights():
    def chance(blue):
        return threats(game_of({"a": {"sam-site": 1}}, blue | {"b": {"tank": 3}}))["a"].chance

    apart = chance({"c": {"bomber": 3}, "d": {"bomber": 3}})
    assert apart == pytest.approx(chance({"c": {"bomber": 6}}))


def test_an_enemy_that_buys_first_may_bring_new_troops_and_so_may_the_defender():
    players = seat("red", "a", money=10), seat("blue", "c", {"c": {"infantry": 1}}, money=2)
    game = ScriptedScGame(sc_scenario(grid_map("a b c"), *players))
    game.skip_to("blue")
    threat = threats(game, "blue")["c"]
    assert (threat.chance, threat.means) == (pytest.approx(8 / 9), "2 tanks that it can buy first")
    risk = worst_risk(game.board, "blue")
    assert (risk.threat.chance, risk.defenders) == (pytest.approx(4 / 9), "1 infantry")
    game.skip_to("red", "buy")
    game.play(Buy())
    assert worst_risk(game.board, "blue").threat.chance == 0


def test_nobody_threatens_who_has_no_turn_left():
    game = game_of({"d": {"tank": 1}}, {}, round_limit=1)
    game.skip_to("blue")
    assert not threats(game, "blue")


def test_a_far_route_keeps_the_slowest_pace_and_goes_round_enemies():
    red = seat("red", "a", {"a": {"tank": 1, "infantry": 1}})
    blue = seat("blue", "h", {"b": {"infantry": 1}})
    game = ScriptedScGame(sc_scenario(grid_map("a b c d", "e f g h"), red, blue))
    assert far_routes(game.board, game.ids("a", "tank"))["c"] == (("e", "f"), ("g", "c"))
    assert far_routes(game.board, game.ids("a"))["g"] == (("e",), ("f",), ("g",))
