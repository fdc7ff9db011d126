"""Morale, unrest, goals, random events and the press (3.2, 3.4, 3.5, 3.8, 3.9, 5.1, 5.2)."""

from collections import Counter
from typing import get_args

import pytest
from msgspec.structs import replace

from marchland.engine.dice import SeededDice
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.politics import conditions, goals, morale, random_events
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.month_dice import MonthDice
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.state import Stack
from marchland.rulesets.great_war.tables import nation_data
from marchland.rulesets.great_war.tables.standard_events import EVENTS
from marchland.rulesets.great_war.text.news import SECTIONS, press_by_section
from tests.rulesets.great_war.small_game import SmallGame, three_powers

CALM = dict.fromkeys(("desertion", "revolt", "overthrow", "collapse"), 100)


def test_morale_stays_within_its_scale_and_a_nation_sees_only_its_band():
    table = SmallGame(
        nations={"red": {"morale": -99}, "blue": {"morale": 26}, "green": {"morale": 44}}
    )
    assert table.view("blue").nations["blue"].morale == table.view("green").nations["green"].morale
    assert (
        table.board.band("blue") == table.static.band(30) == table.draft("blue").month.band("blue")
    )
    assert table.static.band(30).name == "Average"
    assert table.play(CALM, red=[o.Policy(tax=100)])["red"].morale == -100


def test_a_democracy_takes_good_news_better_and_bears_a_just_war_longer():
    table = SmallGame(nations={"red": {"government": "democracy"}}).at_war("blue", "red")
    assert [morale.scale_change(table.board, it, "events", 10) for it in ("red", "blue")] == [10, 6]
    assert [morale.scale_change(table.board, it, "events", -10) for it in ("red", "blue")] == [
        -6,
        -10,
    ]
    assert morale.scale_change(table.at_war("red", "tiny").board, "red", "events", -10) == -10


def test_zero_morale_brings_desertion_revolt_and_collapse():
    table = SmallGame(nations={"red": {"morale": -20}}).at_war("red", "blue")
    table.play(CALM | {"desertion": 1, "revolt": 1})
    assert (sum(table.units("red", "r2").values()), len(table.state.stopped)) == (9, 1)
    table.play(CALM | {"collapse": 1})
    assert (table.state.wars, table["red"].has_capitulated) == ({}, True)
    assert table.books("blue", "indemnity/money") > 0


@pytest.mark.parametrize(
    ("government", "spirit", "falls"),
    [("autocracy", 5, True), ("autocracy", 30, False), ("democracy", -20, False)],
)
def test_only_an_unhappy_autocracy_is_overthrown(government, spirit, falls):
    table = SmallGame(nations={"red": {"government": government, "morale": spirit}})
    table.play(CALM | {"overthrow": 1})
    assert (table["red"].government != government, table["red"].penalties) == (falls, 10 * falls)


def with_goal(**goal):
    goal = {"id": "aim", "points": 20, "needs": [{"test": "money", "amount": 450}]} | goal
    return SmallGame(
        nations={"red": {"goals": [goal], "government": "democracy"}}, options={"months": 4}
    )


def test_a_goal_met_raises_morale_and_points_and_most_points_win():
    table = with_goal().play()
    assert goals.victory_points(table.board, "red") == 30
    assert (table.play().mood("red", "goals met"), goals.victory_points(table.board, "red")) == (
        3,
        50,
    )
    assert table.play(red=[o.Build("factory")]).state.result is None
    assert (table.play().state.result.winners, table.state.month) == (("red",), 4)
    assert table.view("blue").nations["red"].goals["aim"] == "met"


def test_a_goal_ignored_costs_morale_and_points():
    table = with_goal(by="1914-01").play()
    assert (table.mood("red", "goals failed"), goals.victory_points(table.board, "red")) == (-3, 20)
    assert table.wait(3).state.result.winners == ("blue", "green")


def test_a_conditional_goal_counts_only_once_its_situation_has_come():
    table = with_goal(kind="maintain", when=[{"test": "at-war"}], needs=[{"test": "draft"}]).play()
    assert table["red"].goals["aim"] == "waiting"
    assert table.at_war("blue", "red").play()["red"].goals["aim"] == "failed"
    assert table.play(red=[o.Policy(draft=True)])["red"].goals["aim"] == "met"


TESTS = {
    "holds": {"zones": ("b2",)},
    "holds-homeland": {"of": "blue", "unless": True},
    "gained-zones": {"nations": ("blue",)},
    "at-war": {"nations": ("blue",)},
    "attacked": {"of": "blue"},
    "allied": {"nations": ("tiny",)},
    "controls": {},
    "standing": {"nations": ("tiny",), "amount": 90},
    "surrendered": {"nations": ("green",)},
    "morale": {"amount": 50},
    "money": {"amount": 1000},
    "industry": {"amount": 61},
    "technology": {"technology": "tanks"},
    "units": {"unit": "cruiser", "amount": 2},
    "outnumbers": {"unit": "cruiser"},
    "democracy": {},
    "draft": {},
    "blockaded": {"amount": 40},
    "unrestricted-submarines": {},
    "winter": {"unless": True},
    "date": {"date": "1914-06"},
    "event": {"event": "harvest"},
    "holds-colonies": {"amount": 1},
    "coastal": {},
}


@pytest.mark.parametrize("test", get_args(nation_data.Test))
def test_each_condition_tells_two_positions_apart(test):
    condition, table = nation_data.Condition(test=test, **TESTS[test]), SmallGame()
    subject = "far" if test == "coastal" else "red"
    assert not conditions.condition_holds(table.board, subject, condition)
    state, red = table.at_war("red", "blue").state, table["red"]
    state.month, state.holders, state.happened = 6, {"b2": "red"}, {"harvest": 1}
    red.morale, red.deposit, red.blockade, red.technologies = 50, 1000, 40, {"tanks": 1}
    red.government, red.draft, red.unrestricted_submarines = "democracy", True, True
    red.forces["bay"], table["green"].has_capitulated = Stack({"cruiser": 2}), True
    table["tiny"].controller, table["tiny"].standing = "red", {"red": 96}
    del table.static.homelands["red"]["r2"]
    assert conditions.condition_holds(table.board, "red", condition)


def test_a_month_has_no_events_or_one_to_six():
    table, counts = SmallGame(options={"events": "all"}), Counter()
    for seed in range(100):
        month = Month(table.static, sorted_copy(table.state), MonthDice(SeededDice(seed)))
        random_events.run_events(month)
        counts[len(press_by_section(month.events)["events"])] += 1
    assert 25 < counts[0] < 55
    assert {0, 1, 2, 3} <= counts.keys() <= set(range(7))
    many = {f"omen-{number}": {"chance": 100} for number in range(9)}
    assert (
        len(
            press_by_section(SmallGame(options={"events": "all"}, events=many).play().events)[
                "events"
            ]
        )
        == 6
    )


@pytest.mark.parametrize("event", EVENTS)
def test_every_event_changes_something_and_is_printed(event):
    forces = {"r2": {"infantry": 6}, "bay": {"dreadnought": 3, "merchant": 4}}
    changes = {event: {"others": ["blue"]}} if EVENTS[event].others else {}
    table = SmallGame(forces={"blue": {}, "red": forces}, events=changes)
    table.state.holders["b2"] = "red" if EVENTS[event].standing else "blue"
    month = Month(
        table.static,
        sorted_copy(table.state),
        MonthDice(SeededDice(0)),
        {random_events.ruling_key(event, "red"): "happens"},
    )
    random_events.run_events(month)
    assert month.state.happened.pop(event) == 1
    assert month.state != table.state or month.morale_changes["red"]
    (item,) = press_by_section(month.events)["events"]
    assert "{" not in item.text + item.detail


def test_there_are_about_forty_events_with_the_historical_ones():
    assert len(EVENTS) >= 40
    assert {"sarajevo", "belgium", "lusitania", "revolution"} <= EVENTS.keys()


@pytest.mark.parametrize(("choice", "happens"), [("all", True), ("unhistorical", False)])
def test_sarajevo_comes_once_from_june_and_gives_casus_belli(choice, happens):
    cast = {"sarajevo": {"nations": ["blue"], "others": ["tiny"]}}
    table = SmallGame(options={"events": choice}, events=cast, event_chance=0)
    assert not table.wait(5, {"event sarajevo": 1}).board.has_casus_belli("blue", "tiny")
    assert table.play({"event sarajevo": 1}).board.has_casus_belli("blue", "tiny") == happens
    assert ("You have casus belli against Tiny" in table.read_by("blue")) == happens
    assert "Sarajevo" not in table.play({"event sarajevo": 1}).read_by(None)


def test_the_press_has_its_seven_sections():
    assert ", ".join(SECTIONS.values()) == (
        "Random Events, General News, Diplomatic News, Economic News, Military News, "
        "Battle Results, GM Notes"
    )
    orders = [
        o.DeclareWar("blue"),
        o.Announce("Forward"),
        o.Policy(draft=True),
        o.Move("r2", "b2", {"infantry": 6}),
    ]
    page = press_by_section(SmallGame().play(red=orders).events)
    assert [section for section, items in page.items() if not items] == ["events", "master"]


def test_a_new_regime_has_six_months_of_grace_and_a_new_head():
    table = SmallGame(nations={"red": {"morale": 5, "head": "King Rufus"}}).play(
        CALM | {"overthrow": 1}
    )
    assert "King Rufus has been deposed" in table.read_by(None)
    table["red"].government, table["red"].morale = "autocracy", -20
    assert table.wait(6, CALM | {"overthrow": 1})["red"].government == "autocracy"
    assert "overthrown A provisional" in table.play(CALM | {"overthrow": 1}).read_by(None)


def test_a_plural_name_takes_a_plural_verb():
    scenario = three_powers()
    table = SmallGame(scenario.with_player(replace(scenario.by_id["red"], name="Warlords")))
    table.sign("non-aggression", "red", "green").play(
        red=[o.Renounce("green", "non-aggression"), o.DeclareWar("blue")]
    )
    assert "The Warlords renounce their non-aggression pact" in table.read_by(None)
    assert "The Warlords are at war with you" in table.read_by("blue")
