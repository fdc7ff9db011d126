"""Requests, their replies, and how a bot weighs them and keeps its word."""

import pytest

from marchland.engine.game import Game
from marchland.files.storage import load, save
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.steady import propose_orders
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import forecast_attacks
from marchland.rulesets.great_war.state import Stack
from marchland.rulesets.great_war.text.report_text import unreported_conquests
from tests.builders import grid_map, seat
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame, scenario_of

ATTACK, HOLD = o.Request("green", "attack", "b2"), o.Request("green", "hold", "r2")


def allies(red=6, green=8, blue=4, *, is_green_fighting=True):
    """Red and green are allies at war with blue. Green's army and general are a march from the front."""
    players = (
        seat("red", "r1", {"r2": {"infantry": red}} if red else {}, homeland=("r1", "r2")),
        seat("green", "g1", {"g1": {"infantry": green}} if green else {}, homeland=("g1", "g2")),
        seat("blue", "b1", {"b2": {"infantry": blue}}, homeland=("b1", "b2")),
    )
    nations = {
        it.id: {"mobilised": True, "morale": 40, "leaders": [{"name": it.name}]} for it in players
    }
    zones = dict.fromkeys(("r1", "r2", "g1", "g2", "b1", "b2"), 10)
    map_ = grid_map("r1 r2 b2 b1", "g2 g1 . .", **zones)
    game = SmallGame(scenario_of(map_, *players, nations=nations))
    game.sign("defensive-alliance", "red", "green").at_war("blue", "red")
    return game.at_war("blue", "green") if is_green_fighting else game


def bot(game, nation="green"):
    return propose_orders(game.static, game.view(nation))


def ask(game, request):
    """Red asks, and the bot replies next month. Returns the reply."""
    orders = bot(game.play(red=[request]), request.to)
    game.play(**{request.to: orders})
    return next(it for it in orders if isinstance(it, o.Reply))


@pytest.mark.parametrize(
    ("request_", "refusal"),
    [
        (o.Request("green", "attack"), "Name a place"),
        (o.Request("green", "attack", "r2"), "No enemy of both"),
        (o.Request("green", "hold", "b2"), "No friend of both"),
        (o.Request("green", "goods", gets={"men": 1}), "Men cannot"),
        (o.Request("green", "goods", "r2", {"oil": 1}), "does not name a place"),
        (o.Request("green", "war", enemy="blue"), "already at war"),
        (o.Request("green", "terms"), "not at war"),
        (o.Request("blue", "hold", "r2"), "first make peace"),
        (o.Request("blue", "attack"), "first make peace"),
        (o.Reply("green", "goods"), "no such request"),
    ],
)
def test_an_impossible_request_is_refused_on_the_sheet(request_, refusal):
    assert refusal in allies().refusal("red", request_)


def test_a_neutral_cannot_be_asked_to_a_front():
    game = allies(is_green_fighting=False)
    assert "no enemy in common" in game.refusal("red", o.Request("green", "attack"))


def test_only_the_two_nations_know_of_a_request_and_its_promise():
    game = allies().play(red=[ATTACK])
    assert "Red asks you to join an attack on" in game.read_by("green")
    assert game.view("blue").nations["green"].requests == {}
    game.play(green=[o.Reply("red", "attack", reason="At dawn")])
    assert "in March 1914 At dawn" in game.read_by("red")
    assert "dawn" not in game.read_by("blue")
    assert [len(game.view(it).promises) for it in ("red", "green", "blue", None)] == [1, 1, 0, 0]


def test_a_saved_game_keeps_a_request_that_lies_deep_in_its_state(tmp_path):
    game = Game.start(GREAT_WAR, allies().scenario, 1)
    game.play("red", o.Sheet.of(1, [o.Request("green", "goods", gets={"money": 1})]))
    save(game, path := tmp_path / "war.game.yaml")
    assert load(path).content.state == game.state


def test_a_request_lapses_and_agreeing_to_a_war_needs_the_declaration():
    game = allies(is_green_fighting=False).play(red=[o.Request("green", "war", enemy="blue")])
    assert "must declare war" in game.refusal("green", o.Reply("red", "war"))
    assert "did not take up" in game.play().read_by("red")
    assert game["green"].requests == {}


def test_a_bot_gathers_for_an_attack_makes_it_and_remembers_being_left_alone():
    game = allies()
    assert ask(game, ATTACK).accept
    assert game.units("green", "r2")
    orders = bot(game)
    assert any(isinstance(it, o.Move) and it.to == "b2" for it in orders)
    assert "Red left Green to attack" in game.play(green=orders).read_by("red")
    reply = ask(game, o.Request("green", "goods", gets={"money": 1}))
    assert (reply.accept, "You left us" in reply.reason) == (False, True)


@pytest.mark.parametrize(
    ("forces", "reason"),
    [({"red": 0}, "none of your troops"), ({"green": 0}, "no troops"), ({"blue": 40}, "chance")],
)
def test_a_bot_says_why_it_will_not_attack(forces, reason):
    reply = ask(allies(**forces), ATTACK)
    assert (reply.accept, reason in reply.reason) == (False, True)


def test_a_bot_holds_a_front_that_its_ally_leaves():
    game = allies(red=0, blue=6)
    assert ask(game, HOLD).accept
    for _ in range(2):
        assert game.play(green=bot(game)).units("green", "r2")["infantry"] >= 3


def test_a_bot_gives_from_its_surplus_and_not_every_month():
    game, oil = allies(blue=8), o.Request("green", "goods", gets={"oil": 5})
    game["green"].stock["oil"] = 500
    assert "no more than" in ask(game, o.Request("green", "goods", gets={"oil": 400})).reason
    assert ask(game, oil).accept
    assert (game.books("red", "aid/oil"), game.books("green", "aid/oil")) == (5, -5)
    assert "aid lately" in ask(game, oil).reason


@pytest.mark.parametrize(("has_cause", "reason"), [(True, "is ours"), (False, "nothing to gain")])
def test_a_bot_joins_a_war_in_which_it_has_a_stake(has_cause, reason):
    game = allies(red=120, green=120, is_green_fighting=False)
    game["green"].casus_belli = {"blue": 0} if has_cause else {}
    assert reason in ask(game, o.Request("green", "war", enemy="blue")).reason
    assert bool(game.board.war("green", "blue")) == has_cause


def test_a_bot_names_terms_that_end_the_war_but_not_in_its_first_months():
    game = allies(red=0, green=0, is_green_fighting=False)
    assert "hardly begun" in ask(game, o.Request("blue", "terms")).reason
    game.state.month, game.state.holders = 30, {"r2": "blue"}
    game["blue"].forces, game["blue"].morale = {"b2": Stack({"infantry": 4})}, 15
    assert ask(game, o.Request("blue", "terms")).accept
    game.play(red=[o.Answer("blue", "peace")])
    assert (game.state.wars, game.state.owners) == ({}, {"r2": "blue"})


def test_a_bot_says_why_it_refuses_an_offer():
    game = allies().play(red=[o.Offer("green", "trade", gets={"money": 9})])
    assert "We would lose about $9" in game.play(green=bot(game)).read_by("red")


def test_the_sheet_counts_in_the_ally_who_has_agreed_to_attack():
    game = allies()
    assert ask(game, ATTACK).accept
    allocator = game.draft("red", o.Move("r2", "b2", {"infantry": 6})).war.allocator
    forecast = forecast_attacks(allocator.board, allocator.columns, ())["b2"]
    assert forecast.sides.attacker.units == 6 + game.units("green", "r2")["infantry"]


def test_a_nation_is_told_of_its_land_that_an_ally_failed_to_hold():
    game = allies(red=0, blue=60)
    game["green"].forces = {"r2": Stack({"infantry": 1})}
    game.play(blue=[o.Move("b2", "r2", {"infantry": 60})])
    for nation, told in (("red", ["r2"]), ("green", [])):
        known = [it for it in game.events if not it.audience or nation in it.audience]
        assert [it.regions[-1] for it in unreported_conquests(game.static, nation, known)] == told
