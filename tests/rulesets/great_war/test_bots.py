from random import Random

import pytest
from msgspec.structs import replace

from marchland.files.storage import load
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS, department_of
from marchland.rulesets.great_war.bots.profiles import STEADY, STRONG
from marchland.rulesets.great_war.bots.steady import propose_orders
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.state import Call, Prisoner, Report, Stack, War
from tests.builders import grid_map, play_out, proposed
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame
from tests.rulesets.great_war.two_power_war import TwoPowerWar, admiral, general, infantry


def advice(table, nation, *departments, seed=0, given=(), profile=STEADY):
    view = table.view(nation)
    return propose_orders(
        table.static, view, departments or DEPARTMENTS, given, Random(seed), profile
    )


def tries(table, nation, department, kind, count=20):
    """The orders of a kind that it gives with each of several seeds."""
    return [
        [it for it in advice(table, nation, department, seed=seed) if isinstance(it, kind)]
        for seed in range(count)
    ]


def run(table, months, *departments, nations=("red",), profile=STEADY):
    for _ in range(months):
        seed = table.state.month
        table.play(
            **{it: advice(table, it, *departments, seed=seed, profile=profile) for it in nations}
        )
    return table


def wanting(*zones, points=30):
    return [{"id": "prize", "points": points, "needs": [{"test": "holds", "zones": list(zones)}]}]


@pytest.fixture(scope="module")
def europe():
    """Three months into a general war."""
    table = SmallGame(load("great-war-europe").content)
    table.state.wars = {
        "germany": {"france": War(1), "russia": War(1), "united-kingdom": War(1)},
        "austria-hungary": {"russia": War(1)},
    }
    return run(table, 3, nations=table.static.seats)


@pytest.mark.parametrize("department", DEPARTMENTS)
def test_a_department_gives_only_its_own_orders_and_all_are_accepted(europe, department):
    given = []
    for nation in ("germany", "united-kingdom"):
        for seed in range(3):
            given += (orders := advice(europe, nation, department, seed=seed))
            assert europe.refusal(nation, *orders) == ""
    assert {department_of(europe.static, order) for order in given} <= {department}
    assert given or department in ("agents", "diplomacy")


def test_proposals_fit_beside_a_players_orders():
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(1)})
    money = front.draft("red").stock["money"]
    given = [o.Move("r3", "r1", infantry(12)), o.Policy(tax=25), o.CounterIntelligence(money // 50)]
    orders = advice(front, "red", given=given)
    assert front.refusal("red", *given, *orders) == ""
    assert not any(isinstance(it, o.Move) and it.units for it in orders)


def test_a_bot_reads_no_other_nations_goals_or_order_of_battle(europe):
    scenario = europe.scenario
    players = tuple(it if it.id == "france" else replace(it, forces={}) for it in scenario.players)
    nations = {
        id_: it
        if id_ == "france"
        else replace(it, goals=(), leaders=(), technologies={}, stock={}, morale=0)
        for id_, it in scenario.tables.nations.items()
    }
    blind = StaticData(
        replace(scenario, players=players, tables=replace(scenario.tables, nations=nations))
    )
    view = europe.view("france")
    assert (
        propose_orders(blind, view, profile=STRONG)
        == propose_orders(europe.static, view, profile=STRONG)
        != []
    )


@pytest.mark.parametrize(
    "rows", [("a b", "c d"), ("a b c ~n1 i", "d e f ~n2 ~n3", "~s1 ~s2 g h j")]
)
def test_bots_finish_a_game_on_a_drawn_map(rows):
    scenario = proposed(GREAT_WAR, 3, grid_map(*rows))
    scenario = replace(scenario, options=scenario.options | {"months": 24})
    assert play_out(scenario, {"red": "strong", "blue": "steady", "green": "random"}, 1, 99).result


# The army


def test_it_attacks_a_weak_zone_and_leaves_strong_trenches_alone():
    assert (
        run(TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(2)}), 1, "army").holder("b3") == "red"
    )
    front = TwoPowerWar({"r3": infantry(12)}, {"b3": infantry(13), "b6": infantry(13)}).wait(4)
    assert run(front, 1, "army").state.battles == []


def test_it_holds_a_threatened_front_with_troops_from_the_rear():
    red = {"red": {"infrastructure": 20}}
    front = TwoPowerWar({"r1": infantry(12)}, {"b6": infantry(9)}, nations=red)
    assert run(front, 1, "army").units("red", "r6")["infantry"] >= 6


def test_it_masses_scattered_troops_with_a_general_for_one_blow():
    scattered = {zone: infantry(6) for zone in ("r1", "r2", "r3", "r4", "r5", "r6")}
    red = {"red": {"leaders": [general("Roth", "r1")], "goals": wanting("b6")}}
    front = TwoPowerWar(scattered, {"b3": infantry(6), "b6": infantry(6)}, nations=red).wait(4)
    assert run(front, 4, "army").holder("b6") == "red"


def test_an_island_ships_its_army_to_its_allys_front():
    green = {"green": {"leaders": [general("Verde", "g1"), admiral("Mar", "g1")]}}
    front = TwoPowerWar(
        {"r3": infantry(4)},
        {"b3": infantry(9), "b6": infantry(9)},
        {"g2": infantry(9), "o3": {"transport": 2}},
        nations=green,
        wars=[{"attacker": "blue", "defender": it} for it in ("red", "green")],
    )
    run(front, 4, "army", nations=["green"])
    assert sum(front.units("green", f"r{n}").get("infantry", 0) for n in range(1, 7)) >= 6


def test_a_minor_at_war_uses_its_army():
    front = TwoPowerWar(wars=[{"attacker": "blue", "defender": "tiny"}])
    front["tiny"].forces["tiny"].units["infantry"] = 8
    front.state.wars["tiny"] = {"red": War(1)}
    front["tiny"].leaders = front["red"].leaders
    front["red"].leaders, front["tiny"].leaders["Roth"].zone = {}, "tiny"
    assert front.wait(1).holder("r6") == "tiny"


# The navy


def test_the_stronger_fleet_blockades_and_the_weaker_stays_in_port():
    admirals = {
        "red": {"leaders": [admiral("Tar", "r4")]},
        "blue": {"leaders": [admiral("Salt", "b6")]},
    }
    front = TwoPowerWar({"r4": {"dreadnought": 60}}, {"b6": {"dreadnought": 2}}, nations=admirals)
    run(front, 3, "navy", nations=("red", "blue"))
    assert front["blue"].blockade >= 25
    assert front.units("blue", "b6") == {"dreadnought": 2}


def test_submarines_go_where_the_merchants_are():
    front = TwoPowerWar({"r4": {"submarine": 3}}, {"sound": {"merchant": 4}})
    assert run(front, 2, "navy").units("red", "sound") == {"submarine": 3}


# Diplomacy


def called(**red):
    alliance = [{"kind": "defensive-alliance", "between": ["red", "green"]}]
    wars = [{"attacker": "blue", "defender": "green"}]
    front = TwoPowerWar({"r3": infantry(90)}, nations={"red": red}, treaties=alliance, wars=wars)
    front["red"].calls = [Call("green", "blue", True)]
    return sum(map(bool, tries(front, "red", "diplomacy", o.DeclareWar)))


def test_it_honours_an_alliance_unless_it_covets_its_ally_or_its_people_are_spent():
    assert called() == 20
    assert called(goals=wanting("g2"), enemies=["green"]) < 10
    assert called(morale=5) == 0


def test_it_goes_to_war_for_a_claim_with_a_cause_but_not_against_the_odds():
    def wars(army, **red):
        front = TwoPowerWar({"r3": infantry(army)}, wars=[], nations={"red": {"morale": 60} | red})
        front["red"].casus_belli["blue"] = 12
        return sum(map(bool, tries(front, "red", "diplomacy", o.DeclareWar)))

    assert wars(150, goals=wanting("b3")) > 10
    assert wars(5, goals=wanting("b3")) == wars(150) == 0


def test_the_july_crisis_ends_in_war():
    table = SmallGame(load("great-war-europe").content)
    run(table, 5, "diplomacy", nations=table.static.seats)
    assert table.board.war("austria-hungary", "serbia")
    assert table.board.war("germany", "france")


def test_germany_mobilises_in_july_and_often_but_not_always_marches_through_belgium():
    table = SmallGame(load("great-war-europe").content)
    assert not any(tries(table, "germany", "diplomacy", o.DeclareWar, 5))
    assert all(tries(table, "germany", "army", o.Mobilise, 1))
    table.play(germany=[o.Mobilise()], **{"austria-hungary": [o.DeclareWar("serbia")]})
    wars = [{it.on for it in sheet} for sheet in tries(table, "germany", "diplomacy", o.DeclareWar)]
    assert 5 < sum("belgium" in it for it in wars) < sum("france" in it for it in wars)
    assert not any(it & {"netherlands", "switzerland"} for it in wars)
    del table["germany"].forces["rhineland"], table["germany"].forces["alsace-lorraine"]
    sheets = tries(table, "germany", "diplomacy", o.DeclareWar, 5)
    assert not any(o.DeclareWar("belgium") in it for it in sheets)


def test_a_fresh_cause_brings_it_into_a_war_on_which_a_goal_hangs():
    goal = wanting("b3")[0] | {"when": [{"test": "at-war", "nations": ["blue"]}]}
    red = {"red": {"morale": 60, "goals": [goal]}}
    front = TwoPowerWar({"r3": infantry(150)}, wars=[], nations=red)
    assert not any(tries(front, "red", "diplomacy", o.DeclareWar))
    front["red"].casus_belli["blue"] = 12
    assert any(tries(front, "red", "diplomacy", o.DeclareWar))


def test_it_builds_a_shipyard_for_the_ships_that_its_goal_asks_for():
    table = SmallGame(load("great-war-1914").content)
    (builds,) = tries(table, "united-states", "economy", o.Build, 1)
    assert "shipyard" in [it.unit for it in builds]


def test_it_stores_food_if_a_greater_navy_could_blockade_it():
    table = SmallGame(load("great-war-1914").content)

    def food(nation):
        (orders,) = tries(table, nation, "economy", o.Buy, 1)
        return sum(it.amount for it in orders if it.good == "supplies")

    assert food("germany") > 10
    assert food("france") == 0


def test_a_blockade_does_not_stop_it_from_raising_infantry():
    front = TwoPowerWar({"r3": infantry(40, artillery=12, cavalry=3, aircraft=3)})
    front["red"].blockade, front["red"].stock["ammo"] = 100, 12
    front.static.market["ammo"] = replace(front.static.market["ammo"], depth=0)
    front["red"].stock["money"] = 200
    (builds,) = tries(front, "red", "economy", o.Build, 1)
    assert "infantry" in [it.unit for it in builds]


def test_an_overstretched_army_thins_one_front_to_close_another():
    front = TwoPowerWar({"r3": infantry(20)}, {"b3": infantry(40), "b6": infantry(40)}).wait(1)
    front["red"].forces["r6"] = Stack(infantry(1))
    assert run(front, 1, "army").units("red", "r6")["infantry"] >= 5


def test_it_does_not_sign_the_same_pact_twice():
    table = SmallGame().play(red=[o.Offer("blue", "non-aggression", months=24)])
    table.sign("non-aggression", "red", "blue", until=24)
    ((answer,),) = tries(table, "blue", "diplomacy", o.Answer, 1)
    assert not answer.accept


def test_a_beaten_nation_sues_for_peace_and_a_victor_with_its_prize_accepts():
    nations = {"red": {"goals": wanting("b3")}, "blue": {"morale": 8}}
    front = TwoPowerWar({"r3": infantry(90)}, nations=nations).attack().wait(7)
    front["blue"].morale = 8
    run(front, 8, "diplomacy", nations=("red", "blue"))
    assert (front.state.wars, front.board.owner("b3")) == ({}, "red")


def test_it_refuses_a_peace_that_would_take_away_its_conquest():
    front = TwoPowerWar(
        {"r3": infantry(90)}, nations={"red": {"goals": wanting("b3", "b2")}}
    ).attack()
    front.play(blue=[o.Offer("red", "peace")])
    refusal = o.Answer("blue", "peace", False, "These terms are not enough. Ask us for ours.")
    assert refusal in advice(front, "red", "diplomacy")


@pytest.mark.parametrize(("price", "is_accepted"), [(5, False), (30, True)])
def test_it_takes_a_bargain_only_at_a_fair_price(price, is_accepted):
    front = TwoPowerWar(wars=[])
    front.play(blue=[o.Offer("red", "trade", months=6, gives={"money": price}, gets={"ammo": 20})])
    (answer,) = (it for it in advice(front, "red", "diplomacy") if isinstance(it, o.Answer))
    assert (answer.accept, "would lose" in answer.reason) == (is_accepted, not is_accepted)


def test_it_courts_the_minor_that_its_goal_names_until_it_has_it():
    goals = [{"id": "client", "needs": [{"test": "controls", "nations": ["tiny"]}]}]
    red = {"goals": goals, "effectiveness": 5}
    front = TwoPowerWar(wars=[], nations={"red": red, "tiny": {"standing": {"red": 70}}})
    assert run(front, 14, "diplomacy")["tiny"].controller == "red"


def test_a_government_leaves_a_capital_that_is_about_to_fall():
    front = TwoPowerWar({"r3": infantry(20)}).attack().play(red=[o.Move("b3", "b2", infantry(20))])
    assert any(isinstance(it, o.Flee) for it in advice(front, "blue", "diplomacy"))


# The economy, research and agents


@pytest.mark.parametrize("profile", [STEADY, STRONG])
def test_in_two_years_of_peace_it_builds_researches_and_stays_solvent(profile):
    front = TwoPowerWar({"r1": infantry(10)}, wars=[])
    for _ in range(24):
        run(front, 1, "economy", "research", profile=profile)
        assert (front["red"].stock["money"] >= 0, front["red"].shortages) == (True, [])
    assert front.units("red", "r1")["infantry"] > 20
    assert sum(front["red"].technologies.values()) >= 3


def test_it_gets_out_of_a_deficit():
    front = TwoPowerWar({"r1": infantry(420)}, wars=[], nations={"red": {"stock": {"money": 1}}})
    assert front.wait(1)["red"].stock["money"] < 0
    run(front, 8, "economy")
    assert (front["red"].stock["money"] >= 0, front["red"].has_defaulted) == (True, False)


def test_it_spies_on_an_enemy_turns_his_spies_and_strikes_when_he_totters():
    front = TwoPowerWar(nations={"red": {"stock": {"money": 2000}}})
    assert o.SendSpy("blue", "military") in advice(front, "red", "agents")
    view = front.view("red")
    view.prisoners, view.reports = {7: Prisoner("blue")}, [Report("blue", "morale", morale=9)]
    orders = propose_orders(front.static, view, ["agents"])
    assert {o.TurnAgent(7, "stronger"), o.Assassinate("blue")} <= set(orders)
