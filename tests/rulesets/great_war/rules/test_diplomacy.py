"""Messages, parliament, treaties, war and peace (2.1.2, 3.4, 3.7, 3.10, 4.1–4.5)."""

import pytest
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.politics import goals, parliament
from marchland.rulesets.great_war.state import Call
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame, three_powers

DEMOCRACY = {"government": "democracy"}


def agree(table, kind, **terms):
    return table.play(red=[o.Offer("blue", kind, **terms)]).play(blue=[o.Answer("red", kind)])


def test_a_message_reaches_only_its_readers_and_an_announcement_the_press():
    table = SmallGame().play(red=[o.Message("Psst", ("blue",)), o.Announce("Hear ye")])
    assert ["Psst" in table.read_by(it) for it in ("blue", "green", None)] == [True, False, False]
    assert "Hear ye" in table.read_by(None)
    assert table.state.treaties == {}


def test_only_a_member_calls_a_conference():
    table, call = (
        SmallGame().sign("defensive-alliance", "red", "green"),
        o.Message("Meet", conference=True),
    )
    assert "no ally" in table.refusal("blue", call)
    table.play(red=[call])
    assert ["Meet" in table.read_by(it) for it in ("green", "blue")] == [True, False]


def test_a_treaty_needs_both_sides_and_an_offer_lapses():
    table = SmallGame().play(red=[o.Offer("blue", "non-aggression")]).play()
    assert table.state.treaties == {}
    assert "has not offered" in table.refusal("blue", o.Answer("red", "non-aggression"))
    table.play(red=[o.Offer("blue", "trade")]).play(blue=[o.Answer("red", "trade", accept=False)])
    assert "Blue refuses a trade treaty" in table.read_by("red")
    table.play(red=[o.Offer("blue", "trade")], blue=[o.Offer("red", "trade")])
    assert table.board.treaty("trade", "red", "blue")


def test_a_secret_treaty_is_in_neither_the_press_nor_a_third_view():
    table = agree(SmallGame(), "military-alliance", secret=True)
    assert "alliance" not in table.read_by("green")
    assert [len(table.view(it).treaties) for it in ("red", "blue", "green", None)] == [1, 1, 0, 0]


def test_a_military_alliance_replaces_a_defensive_one():
    table = agree(agree(SmallGame(), "defensive-alliance"), "military-alliance")
    assert [it.kind for it in table.state.treaties.values()] == ["military-alliance"]
    assert "already have a military" in table.refusal("red", o.Offer("blue", "defensive-alliance"))


def test_a_pact_needs_a_way_to_attack():
    table = SmallGame()
    assert "no way to attack" in table.refusal("red", o.Offer("far", "non-aggression"))
    assert table.refusal("blue", o.Offer("green", "non-aggression")) == ""


@pytest.mark.parametrize(("enemies", "gain"), [([], 3), (["blue"], 1.5)])
def test_a_pact_gives_three_morale_or_half_with_a_natural_enemy(enemies, gain):
    table = agree(SmallGame(nations={"red": {"enemies": enemies}}), "non-aggression")
    assert table["red"].morale == table["blue"].morale == 30 + gain


@pytest.mark.parametrize(
    ("relations", "cost"),
    [
        ({}, 15),
        ({"casus_belli": ["blue"]}, 7.5),
        ({"enemies": ["blue"]}, 7.5),
        ({"casus_belli": ["blue"], "enemies": ["blue"]}, 3.75),
    ],
)
def test_war_costs_fifteen_morale_and_the_halves_multiply(relations, cost):
    table = SmallGame(nations={"red": relations}).play(red=[o.DeclareWar("blue")])
    assert table.mood("red", "declaring war") == -cost
    assert "blue" in table.board.enemies["red"]


def test_breaking_a_pact_with_the_devil_costs_what_the_example_says_and_points():
    table = agree(SmallGame(nations={"red": {"enemies": ["blue"]}}), "non-aggression")
    points = goals.victory_points(table.board, "red")
    table.play(red=[o.DeclareWar("blue")])
    assert table.mood("red", "declaring war") + table.mood("red", "broken word") == -7.5
    assert (goals.victory_points(table.board, "red"), table.state.treaties) == (points - 5, {})


def test_renouncing_a_treaty_costs_morale_unless_it_is_open_ended_trade():
    table = SmallGame().sign("trade", "red", "blue").sign("non-aggression", "red", "blue")
    assert table.play(red=[o.Renounce("blue", "trade")]).mood("red", "broken word") == 0
    assert table.play(red=[o.Renounce("blue", "non-aggression")]).mood("red", "broken word") == -10


def test_an_attack_on_a_guaranteed_minor_gives_casus_belli():
    table = SmallGame(nations={"tiny": {"guarantors": ["green"]}}).play(blue=[o.DeclareWar("tiny")])
    assert table.board.has_casus_belli("green", "blue")
    assert not table.wait(12).board.has_casus_belli("green", "blue")


@pytest.mark.parametrize(
    ("kind", "attacker", "is_called"),
    [
        ("military-alliance", "red", True),
        ("military-alliance", "blue", True),
        ("defensive-alliance", "red", False),
        ("defensive-alliance", "blue", True),
    ],
)
def test_an_alliance_calls_its_members(kind, attacker, is_called):
    table = SmallGame().sign(kind, "red", "green")
    table.play(**{attacker: [o.DeclareWar("blue" if attacker == "red" else "red")]})
    assert table["green"].calls == [Call("red", "blue", attacker == "blue")] * is_called
    assert bool(table.play().state.treaties) != is_called
    assert table["green"].penalties == 5 * is_called


def test_an_ally_who_struck_first_may_be_left_alone_without_penalty():
    table = SmallGame().sign("defensive-alliance", "red", "green")
    table.sign("defensive-alliance", "blue", "tiny").play(red=[o.DeclareWar("tiny")])
    table.play(blue=[o.DeclareWar("red")])
    assert "costs you nothing else" in table.read_by("green")
    assert not table.play().board.treaty("defensive-alliance", "red", "green")
    assert (table["green"].penalties, table.mood("green", "broken word")) == (0, 0)


def test_a_military_alliance_binds_whoever_struck_first():
    table = SmallGame().sign("military-alliance", "red", "green").at_war("red", "tiny")
    table.play(blue=[o.DeclareWar("red")]).play()
    assert table["green"].penalties == 5
    assert "aggressor" not in table.read_by(None)


@pytest.mark.parametrize(("guarantor", "cost"), [("blue", 3), ("green", 15)])
def test_war_on_a_nation_that_an_enemy_guarantees_costs_little_more(guarantor, cost):
    table = SmallGame(nations={"tiny": {"guarantors": [guarantor]}}).at_war("red", "blue")
    assert table.play(red=[o.DeclareWar("tiny")]).mood("red", "declaring war") == -cost


def test_an_honoured_call_keeps_the_alliance():
    table = SmallGame().sign("defensive-alliance", "red", "green").play(blue=[o.DeclareWar("red")])
    table.play(green=[o.DeclareWar("blue")])
    assert (len(table.state.treaties), table.mood("green", "declaring war")) == (1, -7.5)


def test_only_a_democracy_has_a_parliament_which_heeds_morale_and_cause():
    table = SmallGame(nations={"red": DEMOCRACY | {"casus_belli": ["green"]}})
    assert [parliament.war_veto(table.board, "red", it) for it in ("blue", "green")] == [45, 9]
    table.play({"veto": 56}, red=[o.DeclareWar("blue")], green=[o.DeclareWar("blue")])
    assert list(table.board.enemies["blue"]) == ["green"]
    assert table.mood("red", "declaring war") == 0
    table.play({"veto": 100}, red=[o.Offer("green", "trade")])
    assert table["green"].offers == {}
    assert "blue" in table.play({"veto": 55}, red=[o.DeclareWar("blue")]).board.enemies["red"]


def test_renaming_a_nation_changes_no_vote():
    def votes(scenario):
        game = Game.start(GREAT_WAR, scenario, 1)
        orders = [o.DeclareWar("blue"), o.Offer("green", "trade")]
        for nation in ("red", "blue", "green"):
            step = game.play(nation, o.Sheet.of(1, orders * (nation == "red")))
        return [it.faces for it in step.events if it.kind.endswith(".parliament")]

    scenario = three_powers(nations={"red": DEMOCRACY})
    renamed = tuple(replace(it, name=f"New {it.id}") for it in scenario.players)
    assert len(votes(scenario)) == 2
    assert votes(scenario) == votes(replace(scenario, players=renamed))


def test_a_march_that_needed_a_vetoed_war_is_trimmed():
    orders = [o.DeclareWar("blue"), o.Move("r2", "b2", {"infantry": 6})]
    table = SmallGame(nations={"red": DEMOCRACY}).play({"veto": 100}, red=orders)
    assert table.units("red", "r2")["infantry"] == 6
    assert "Not carried out as written: Move 6" in table.read_by("red")


@pytest.mark.parametrize(("keep_ground", "holder"), [(False, "blue"), (True, "red")])
def test_peace_settles_land_and_brings_a_truce(keep_ground, holder):
    table = SmallGame(forces={"red": {"r2": {"infantry": 2}}, "blue": {}}).at_war("red", "blue")
    table.play(red=[o.Move("r2", "b2", {"infantry": 2})])
    agree(table, "peace", keep_ground=keep_ground, gets={"money": 100})
    assert table.board.holder("b2") == table.board.owner("b2") == holder
    assert bool(table.units("red", "b2")) == keep_ground
    assert table.books("red", "peace/money") == 100
    assert "truce" in table.refusal("red", o.DeclareWar("blue"))


@pytest.mark.parametrize(("morale", "is_vetoed"), [(80, True), (5, False)])
def test_only_a_confident_parliament_rejects_a_peace(morale, is_vetoed):
    table = SmallGame(nations={"red": DEMOCRACY | {"morale": morale}}).at_war("red", "blue")
    table.play({"veto": 100}, red=[o.Offer("blue", "peace")])
    assert (table["blue"].offers == {}) == is_vetoed


def test_new_trade_treaties_share_one_item_of_the_press():
    offers = {it: [o.Offer("tiny", "trade")] for it in ("red", "blue")}
    table = SmallGame().play(**offers)
    assert "2 trade treaties signed They are between Red and Tiny; Blue and Tiny." in table.read_by(
        None
    )
    assert "trade treat" not in table.play(**offers).read_by(None)
