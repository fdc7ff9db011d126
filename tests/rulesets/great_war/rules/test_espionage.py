"""Spies, saboteurs, assassins and counter-intelligence (5.3–5.7)."""

from collections import Counter

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import spy_missions
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.rules.war.movement.columns import rail_capacity
from tests.rulesets.great_war.small_game import FixedDice, SmallGame

UNSEEN = {"watch": 11}
SUCCESS, CAUGHT = UNSEEN | {"mission": 1}, {"watch": 10, "mission": 100}


def sent(order, **changes):
    return SmallGame(**changes).play(UNSEEN, red=[order])


@pytest.mark.parametrize(
    ("order", "fee", "steps", "chart"),
    [
        (o.SendSpy("blue", "military"), 50, 0, (36, 4, 54, 6)),
        (o.SendSpy("blue", "morale"), 50, 0, (36, 4, 54, 6)),
        (o.SendSpy("blue", "diplomatic"), 50, 0, (36, 4, 54, 6)),
        (o.SendSpy("blue", "general"), 50, 1, (22.5, 2.5, 67.5, 7.5)),
        (o.Sabotage("blue", "terror"), 50, 1, (22.5, 2.5, 67.5, 7.5)),
        (o.Assassinate("blue"), 100, 2, (9, 1, 81, 9)),
    ],
)
def test_the_reference_chart(order, fee, steps, chart):
    table = SmallGame().play(UNSEEN, red=[order], blue=[o.CounterIntelligence()] * steps)
    assert (table.books("red", "agents/money"), table.books("blue", "agents/money")) == (
        -fee,
        -50 * steps,
    )
    outcomes = Counter()
    for watch, weight in ((10, 10), (11, 90)):
        for face in range(1, 101):
            month = Month(
                table.static,
                sorted_copy(table.state),
                FixedDice({"watch": watch, "mission": face}, 0),
            )
            spy_missions.run_missions(month)
            is_success = bool(month.nations["red"].insights or month.morale_changes["blue"])
            kinds = {event.kind for event in month.events}
            is_known = bool(kinds & {"alert.leak", "alert.prisoner", "general.plot"})
            outcomes[is_success, is_known] += weight
    cases = ((True, False), (True, True), (False, False), (False, True))
    assert tuple(outcomes[case] / 100 for case in cases) == chart


def test_an_agent_sets_up_for_a_month_in_which_he_can_be_caught():
    assert SmallGame().play(SUCCESS, red=[o.SendSpy("blue")]).view("red").reports == []
    assert SmallGame().play({"watch": 10}, red=[o.SendSpy("blue")]).view("blue").prisoners
    table = SmallGame().play({"watch": 10}, red=[o.Assassinate("blue")])
    assert (table["red"].agents, table.board.has_casus_belli("blue", "red")) == ({}, True)


def test_only_spies_stay_and_a_dormant_one_waits_for_the_word():
    orders = [o.SendSpy("blue", dormant=True), o.Sabotage("blue")]
    table = SmallGame().play(UNSEEN, red=orders).play(UNSEEN | {"mission": 31})
    assert list(table["red"].agents) == [1]
    assert table.play(SUCCESS).view("red").reports == []
    assert table.play(SUCCESS, red=[o.DirectSpy(1, "morale")]).view("red").reports[0].morale == 30
    assert table.play(red=[o.DirectSpy(1, recall=True)])["red"].agents == {}


def test_counter_intelligence_lasts_six_months():
    table, months = SmallGame().play(blue=[o.CounterIntelligence(2)]), 1
    while spy_missions.protection(table.board, "blue") == 10:
        table, months = table.play(), months + 1
    assert (months, spy_missions.protection(table.board, "blue")) == (6, 0)


def test_a_general_spy_reads_stocks_and_technology():
    table = sent(o.SendSpy("green"), nations={"green": {"technologies": {"aviation": 2}}}).play(
        SUCCESS
    )
    (report,) = table.view("red").reports
    assert (report.stock, report.technologies) == (table["green"].stock, {"aviation": 2})


def test_a_military_spy_reads_deployment_and_orders():
    table = sent(o.SendSpy("green", "military"))
    assert table.view("red").nations["green"].forces == {}
    table.play(SUCCESS, green=[o.Move("g2", "g1", {"cavalry": 2})])
    seen = table.view("red").nations["green"]
    assert (seen.forces, seen.leaders["General Green"].zone) == (table["green"].forces, "g2")
    assert "Move 2 cavalry divisions from g2 to g1" in table.read_by("red")
    assert table.play(UNSEEN | {"mission": 100}).view("red").nations["green"].forces == {}


def test_a_diplomatic_spy_reads_messages_and_secret_treaties():
    table = sent(o.SendSpy("green", "diplomatic")).sign(
        "non-aggression", "blue", "green", secret=True
    )
    table.play(SUCCESS, blue=[o.Message("At dawn", ("green",))])
    assert "Blue to Green: At dawn" in table.read_by("red")
    assert len(table.view("red").treaties) == 1


def test_a_nation_can_sound_out_its_own_exact_morale():
    table = sent(o.SendSpy("red", "morale"), nations={"red": {"morale": 41}})
    view = table.play({"watch": 1, "mission": 40}).view("red")
    assert view.reports[0].morale == table["red"].morale != view.nations["red"].morale


def test_a_prisoner_is_shot_unless_turned_and_may_give_away_his_ring():
    table = SmallGame().play({"watch red 1": 10, "watch": 11}, red=[o.SendSpy("blue")] * 2)
    table.play({"interrogation": 50}, blue=[o.Interrogate(1)])
    assert "has been shot" in table.read_by("red")
    assert list(table.view("blue").prisoners) == [2]


@pytest.mark.parametrize(
    ("story", "told"), [("truth", 6), ("weaker", 3), ("stronger", 9), ("silence", 0)]
)
def test_a_double_agent_costs_50_and_reports_what_his_captor_chooses(story, told):
    table = sent(o.SendSpy("green", "military")).play(CAUGHT)
    assert "caught" not in table.read_by("red")
    table.play(SUCCESS, green=[o.TurnAgent(1, story)])
    view = table.view("red")
    assert table.books("green", "agents/money") == -50
    assert sum(it.units["infantry"] for it in view.nations["green"].forces.values()) == told
    assert not view.nations["red"].agents[1].is_turned


def test_the_spies_of_a_nation_with_high_morale_cannot_be_turned():
    table = sent(o.SendSpy("blue"), nations={"red": {"morale": 80}}).play(CAUGHT)
    table.play(blue=[o.TurnAgent(1)])
    assert (table["red"].agents, table.books("blue", "agents/money")) == ({}, 0)


def test_what_sabotage_does():
    works = sent(o.Sabotage("blue", zone="b1")).play(SUCCESS)
    assert [works.play().books("blue", "production/money") for _ in range(3)] == [30, 30, 60]
    assert sent(o.Sabotage("blue", "stocks")).play(SUCCESS).books("blue", "sabotage/steel") == -22
    assert sent(o.Sabotage("blue", "terror")).play(SUCCESS).mood("blue", "terror") == -3
    rails = sent(o.Sabotage("blue", "railways")).play(SUCCESS).board
    assert rail_capacity(rails, "blue") < rail_capacity(rails, "red")


def test_only_autocracies_and_exceptions_murder_heads_of_state():
    nations = {
        "red": {"government": "democracy"},
        "green": {"government": "democracy", "may_assassinate": True},
    }
    table = SmallGame(nations=nations)
    assert "democracy" in table.refusal("red", o.Assassinate("blue"))
    assert table.refusal("green", o.Assassinate("blue")) == ""
    assert table.refusal("red", o.Assassinate("blue", "General Blue", "b1")) == ""


@pytest.mark.parametrize(("zone", "survives"), [("b2", False), ("b1", True)])
def test_a_leader_is_killed_only_where_he_is(zone, survives):
    table = sent(o.Assassinate("blue", "General Blue", zone)).play(SUCCESS)
    assert bool(table["blue"].leaders) == survives


@pytest.mark.parametrize(("morale", "government"), [(30, "democracy"), (5, "autocracy")])
def test_a_slain_head_of_state_disrupts_and_may_topple_even_a_democracy(morale, government):
    table = sent(
        o.Assassinate("blue"), nations={"blue": {"government": "democracy", "morale": morale}}
    )
    table.play(SUCCESS | {"coup": 1, "revolt": 100})
    assert (table.mood("blue", "assassination"), table["blue"].government) == (-10, government)
    assert table.play().books("blue", "production/money") <= 30
