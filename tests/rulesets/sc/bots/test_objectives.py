"""What the bots make of house rules."""

from random import Random

import pytest

from marchland.engine.dice import SeededDice
from marchland.rulesets.sc.bots.steady import SteadyBot
from marchland.rulesets.sc.bots.strong import StrongBot
from tests.rulesets.sc.test_house_rules import blue, game, green, red


def take_turn(table, bot=SteadyBot):
    """Let a bot play the present turn, and return the regions in which it fought."""
    state, dice, bot, fought = table.state, SeededDice(1), bot(table.rules), set()
    turn = state.player, state.phase
    while (state.player, state.phase) == turn:
        for action in bot.plan(state, state.player, Random(1)):
            events = table.rules.apply(state, turn[0], action, dice)
            fought |= {event.regions[0] for event in events if event.kind == "duel"}
    return fought


def holding(region, player, rounds):
    return [{"for": [player], "when": [{"test": "holds", "regions": [region], "rounds": rounds}]}]


@pytest.mark.parametrize("bonuses", [False, True])
def test_it_completes_a_zone_before_it_takes_richer_land(bonuses):
    forces = {"a": {"infantry": 1}, "c": {"infantry": 1}}
    table = game(red(forces), zone_bonuses=bonuses)
    table.rules.static.points["h"] = 3
    take_turn(table)
    assert ("b" in table.state.owners) == bonuses


@pytest.mark.parametrize(("defence", "fought"), [(0, {"c"}), (3, set())])
def test_it_leaves_a_strong_position_alone(defence, fought):
    forces = {"a": {"infantry": 3}, "b": {"tank": 2}}
    table = game(
        red(forces, regions=tuple("fgh")),
        blue({"c": {"tank": 1}, "e": {"infantry": 1}}),
        terrain={"mountains": {"defence": defence}},
    )
    assert take_turn(table) == fought


@pytest.mark.parametrize(("garrison", "fought"), [(1, {"g"}), (9, set())])
def test_it_fights_neutrals_when_that_pays(garrison, fought):
    table = game(
        red({"a": {"infantry": 1, "tank": 4}}),
        neutral_forces={"g": {"infantry": garrison}},
        sites={"deposit": {"pays": 2}},
    )
    assert take_turn(table) == fought


def test_it_guards_a_team_mates_headquarters():
    table = game(
        red({"a": {"infantry": 6}}, team="x", regions=("b",)),
        green({"f": {"infantry": 1}}, team="x"),
        blue({"h": {"tank": 3}, "e": {"infantry": 1}}),
    )
    take_turn(table)
    assert table.stack("f").get("red infantry", 0) >= 1


@pytest.mark.parametrize("bot", [SteadyBot, lambda rules: StrongBot(rules, 3000)])
def test_it_throws_everything_at_a_rivals_victory_in_its_last_round(bot):
    players = red({"a": {"tank": 3}}), blue({"b": {"infantry": 3}, "e": {"infantry": 1}})
    assert "b" in take_turn(game(*players, victory=holding("b", "blue", 1)), bot)


def test_it_stays_in_the_region_that_it_is_winning_by():
    players = (
        red({"a": {"infantry": 4}, "h": {"infantry": 5}}),
        blue({"e": {"tank": 2}, "j": {"tank": 3}}),
    )
    table = game(*players, victory=holding("h", "red", 3))
    take_turn(table)
    # Three tanks can reach it, and each destroys one unit at most.
    assert table.stack("h") == {"red infantry": 4}


def test_it_builds_at_the_factory_nearest_the_front():
    table = game(red(regions=("b",), money=20), sites={"factory": {"builds": True}})
    table.skip_to("red", "buy")
    take_turn(table)
    assert table.stack("b")["red tank"] >= 3


def test_one_unit_goes_to_only_one_of_two_empty_regions_that_decide_the_game():
    victory = [{"for": ["blue"], "when": [{"test": "holds", "regions": ["b", "f"]}]}]
    table = game(red({"a": {"infantry": 1}}), blue(regions=("b", "f")), victory=victory)
    take_turn(table)
    assert sorted(table.state.owners[region] for region in "bf") == ["blue", "red"]


def test_it_leaves_a_team_mates_zone_to_the_team_mate():
    mate = green({"f": {"infantry": 1}, "g": {"infantry": 1}}, team="x")
    table = game(red(team="x"), mate, zone_bonuses=True)
    table.skip_to("green")
    take_turn(table)
    assert "b" not in table.state.owners


def holding_some(player, regions, amount, rounds=0):
    condition = {"test": "holds", "regions": list(regions), "amount": amount, "rounds": rounds}
    return [{"for": [player], "when": [condition]}]


def troops_in(table, region, player="red"):
    return len(table.rules.board(table.state).own(region, player))


@pytest.mark.parametrize("rounds", [0, 2])
@pytest.mark.parametrize("held", ["", "c"])
def test_it_does_not_give_its_headquarters_the_garrison_that_keeps_a_rival_from_winning(
    held, rounds
):
    # Blue's tanks reach both a and b. It needs b, and c, which it holds or can walk into.
    table = game(
        red({"a": {"infantry": 3}, "b": {"infantry": 3}}),
        blue({"g": {"tank": 5}, "e": {"infantry": 1}}, regions=tuple(held)),
        victory=holding_some("blue", "bh" if not held else "bc", 2, rounds),
    )
    take_turn(table)
    assert troops_in(table, "b") >= 3
    assert troops_in(table, "a") >= 2


@pytest.mark.parametrize("defenders", [{}, {"d": {"infantry": 1}}])
def test_the_guards_of_its_headquarters_take_a_win_that_is_on_offer(defenders):
    table = game(
        red({"a": {"infantry": 1}, "j": {"tank": 12}} | defenders, regions=("d",)),
        blue({"e": {"tank": 5}}),
        victory=holding("d", "blue", 0),
    )
    table.skip_to("blue")
    take_turn(table)
    assert table.state.result.winners == ("blue",)


def test_it_retakes_the_region_that_stops_a_rivals_win_and_not_one_that_changes_nothing():
    table = game(
        red({"a": {"infantry": 1}}),
        blue({"e": {"infantry": 1}}, regions=("f", "j")),
        victory=holding_some("blue", "bfj", 2),
    )
    take_turn(table)
    assert table.state.owners["f"] == "red"


def test_it_retakes_a_region_without_the_garrison_of_the_next_one_that_a_rival_needs():
    table = game(
        red({"a": {"infantry": 1}, "f": {"tank": 6}, "b": {"tank": 2}}),
        blue({"g": {"infantry": 1}, "d": {"tank": 2}, "e": {"infantry": 1}}),
        victory=holding_some("blue", "bgd", 2),
    )
    take_turn(table)
    assert table.state.owners["g"] == "red"
    assert troops_in(table, "b") >= 2


def test_it_attacks_for_the_win_though_the_battle_costs_more_than_it_destroys():
    table = game(
        red({"a": {"infantry": 1}, "b": {"tank": 200}}),
        blue({"c": {"infantry": 40}, "e": {"infantry": 1}}),
        terrain={"mountains": {"defence": 2}},
        victory=holding("c", "red", 0),
    )
    take_turn(table)
    assert table.state.owners["c"] == "red"


def test_it_leaves_a_team_mate_the_rivals_region_that_completes_its_zone():
    mate = green({"f": {"infantry": 1}, "g": {"infantry": 1}}, team="x")
    table = game(red(team="x"), blue(regions=("b",)), mate, zone_bonuses=True)
    table.skip_to("green")
    take_turn(table)
    assert table.state.owners["b"] == "blue"
