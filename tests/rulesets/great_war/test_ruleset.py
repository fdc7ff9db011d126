"""Checking a scenario, changing its tables, and what the lab and the review ask of the rules."""

import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from marchland.engine.player_edits import remove_player
from marchland.engine.scenario_check import scenario_problems
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml
from marchland.problems import EditError, errors_in
from marchland.record_types import Record
from marchland.render.styles.symbols import unit_symbols
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.state import Nation, State
from marchland.rulesets.great_war.tables import nation_data, rows, settings
from marchland.rulesets.great_war.tables.model import Tables
from tests.rulesets.great_war.small_game import GREAT_WAR, SmallGame, three_powers

MANUAL = Path(__file__).parents[3] / "docs" / "reference/great-war-files.md"
PACT = {"kind": "defensive-alliance", "between": ["red", "blue"]}


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"start": "1914"}, "Write a month as 1914-08, not “1914”."),
        (
            {"units": {"tank": {"needs": "tank"}}},
            "There is no technology “tank”. Did you mean “tanks”?",
        ),
        ({"without": ["tanks"]}, "“tank” needs “tanks”, so leave out both or neither."),
        ({"units": {"a+b": {}}}, "cannot hold a “+”"),
        ({"events": {"omen": {"when": [{"test": "date"}]}}}, "Write a month"),
        ({"nations": {"red": {"technologies": {"tanks": 4}}}}, "The last level of “tanks” is 3."),
        ({"nations": {"red": {"leaders": [{"name": "A"}] * 2}}}, "Two leaders are called “A”."),
        (
            {"nations": {"red": {"leaders": [{"name": "A", "zone": "r9"}]}}},
            "There is no zone “r9”.",
        ),
        ({"treaties": [PACT | {"between": ["red"]}]}, "two or more different nations"),
        ({"treaties": [PACT, PACT | {"kind": "military-alliance"}]}, "both kinds of alliance"),
        (
            {"treaties": [PACT], "wars": [{"attacker": "red", "defender": "blue"}]},
            "while they are at war",
        ),
        ({"wars": [{"attacker": "red", "defender": "red"}]}, "at war with itself"),
        ({"forces": {"red": {"bay": {"tank": 1}}}}, "Red cannot have 1 tank brigade in bay."),
        (
            {"forces": {"far": {"far": {"cruiser": 1}}}},
            "Far cannot have 1 cruiser squadron in far.",
        ),
        ({"forces": {"red": {"r1": {"fort": 1}}}}, "There is no unit “fort”."),
    ],
)
def test_a_fault_is_named(changes, message):
    (error,) = errors_in(GREAT_WAR.check(three_powers(**changes)))
    assert message in error.message


def test_a_nation_with_no_capital_stops_play_but_not_the_rules_page():
    scenario = three_powers()
    scenario = scenario.with_player(replace(scenario.by_id["red"], headquarters=""))
    assert "Red needs a capital" in errors_in(GREAT_WAR.check(scenario))[0].message
    assert GREAT_WAR.rulebook(scenario)


def test_what_the_tables_say_of_a_removed_player_is_only_a_warning():
    red = {"enemies": ["blue"], "casus_belli": ["blue"], "guarantors": ["blue"]}
    scenario = remove_player(three_powers(nations={"red": red}, treaties=[PACT]), "blue")
    assert [it.severity for it in GREAT_WAR.check(scenario)] == ["warning"]
    assert SmallGame(scenario).play(green=[o.DeclareWar("red")]).wait(2).board.war("green", "red")


def test_a_scenario_can_change_any_figure_and_add_rows():
    units = {"infantry": {"months": 1}, "camel": {"role": "cavalry", "cost": {"money": 7}}}
    table = SmallGame(start="1870-07", units=units, diplomacy={"courting_cost": 11})
    table.play(red=[o.Build("infantry"), o.Build("camel"), o.Court("tiny")])
    assert table.units("red", "r1") == {"infantry": 1, "camel": 1}
    assert (table.books("red", "building/money"), table.books("red", "diplomacy/money")) == (
        -17,
        -11,
    )
    page = " ".join(rule.text for it in GREAT_WAR.rulebook(table.scenario) for rule in it.rules)
    assert ("July 1870" in page, "for $11" in page) == (True, True)
    assert {piece.symbol for piece in GREAT_WAR.pieces(table.scenario)} <= set(unit_symbols())


def test_a_position_becomes_a_scenario():
    table = SmallGame(
        forces={"blue": {}}, treaties=[PACT | {"between": ["red", "green"], "months": 9}]
    )
    table.play(red=[o.DeclareWar("blue"), o.Move("r2", "b2", {"infantry": 2})])
    again = SmallGame(load_text(to_yaml(table.rules.as_scenario(table.state)), "scenario").content)
    assert (again.rules.round_name(1), again.static.last_month) == ("February 1914", 59)
    assert again.board.holders == table.board.holders
    assert again.board.enemies == table.board.enemies
    assert [it.until for it in again.state.treaties.values()] == [8]
    for field in ("forces", "leaders", "stock", "morale"):
        assert of_red(again, field) == of_red(table, field)
    with pytest.raises(EditError, match="secret"):
        table.rules.as_scenario(table.view("red"))


def of_red(table, field):
    value = getattr(table["red"], field)
    return {zone: stack.units for zone, stack in value.items()} if field == "forces" else value


def test_charts_show_a_nation_only_what_it_knows():
    table = SmallGame()
    assert table.rules.measures(table.state)["Victory points"] == dict.fromkeys(
        table.static.seats, 30
    )
    seen = table.rules.measures(table.view("red"))
    assert (list(seen["Money"]), seen["Industry"]["blue"]) == (["red"], 60)


def test_luck_reads_the_chance_of_each_attempt():
    table = SmallGame().play({"research": 1}, red=[o.Research("aviation")])
    assert [it for event in table.events for it in table.rules.gambles(event)] == [
        ("red", 0.05, True)
    ]


def test_a_handicap_changes_taxes_and_troops_while_they_stay_playable():
    weaker = GREAT_WAR.handicap(three_powers(), "red", -16)
    assert weaker.text == "Red: tax yield 100% → 20%, troop quality 100% → 68%"
    assert errors_in(scenario_problems(weaker.scenario, GREAT_WAR)) == []
    assert GREAT_WAR.handicap(three_powers(), "red", -17) is None


def test_the_manuals_example_can_be_played():
    page = MANUAL.read_text(encoding="utf-8")
    loaded = load_text(re.search(r"```yaml\n(format:.*?)```", page, re.DOTALL)[1], "example")
    assert loaded.warnings == ()
    assert SmallGame(loaded.content).wait(2).state.month == 3


def test_the_manual_names_every_key():
    page = "".join(it.read_text("utf-8") for it in (MANUAL, MANUAL.with_name("great-war.md")))
    parts = (it for module in (settings, rows, nation_data) for it in vars(module).values())
    records = [it for it in parts if isinstance(it, type) and issubclass(it, Record)]
    for model in {*records, *o.SHEET_FIELDS, o.Sheet, Tables, State, Nation}:
        named = [key for key in model.__struct_fields__ if key not in ("extra", "month")]
        assert [key for key in named if not re.search(f"`{key}[`:]", page)] == [], model
