"""Loot, surrender, exile and liberation (4.6, 4.7)."""

import pytest
from msgspec.structs import replace

from marchland.engine.dice import ScriptedDice
from marchland.mapping.model import Site
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.politics import surrender
from marchland.rulesets.great_war.rules.politics.exile import destroyable_amount
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.state import Stack
from tests.builders import grid_map, seat
from tests.rulesets.great_war.small_game import SmallGame, scenario_of


def overrun(table, *zones):
    table.at_war("red", "blue").state.holders |= dict.fromkeys(zones, "red")
    return table


@pytest.mark.parametrize(
    ("lost", "surrenders"),
    [("abc", True), ("ab", False), ("abe", False), ("bcd", False), ("acd", False)],
)
def test_surrender_needs_the_capital_every_factory_and_most_cities(lost, surrenders):
    """Of the four cities a to d, a is the capital and b has the only factory."""
    map_ = grid_map("a b c d e r")
    places = [("capital", "a"), ("city", "b"), ("city", "c"), ("city", "d"), ("factory", "b")]
    sites = (
        Site(kind=kind, region=zone, at=(50 + 100 * "abcd".index(zone), 50))
        for kind, zone in places
    )
    players = seat("red", "r"), seat("blue", "a", homeland=tuple("abcde"))
    table = overrun(SmallGame(scenario_of(replace(map_, sites=tuple(sites)), *players)), *lost)
    assert surrender.must_surrender(table.board, "blue") == surrenders


def test_the_reference_loot_is_taken_once_and_spares_deposits():
    table = overrun(SmallGame(), "b1")
    table["blue"].stock, table["blue"].deposit = {"money": 101, "oil": 101}, 70
    month = Month(table.static, table.state, ScriptedDice(()))
    for _ in range(2):
        surrender.resolve_surrenders(month)
        assert month.books["red"] == {"loot/money": 50, "loot/oil": 40}
        assert (table["blue"].stock, table["blue"].deposit) == ({"money": 11, "oil": 21}, 70)


def test_a_captured_government_is_out_and_its_fleet_is_given_up():
    table = overrun(SmallGame(forces={"blue": {"gulf": {"cruiser": 3}}}), "b1", "b2")
    table.play({"fleet": [1, 2, 3]})
    assert (table["blue"].status, table["blue"].forces) == ("out", {})
    assert table.units("red", "gulf") == {"cruiser": 1}
    assert all(
        it in table.read_by(None) for it in ("Blue surrenders to Red", "Interned", "Scuttled")
    )
    assert table.rules.to_act(table.state) == ("red", "green")


def exiled():
    table = SmallGame().sign("defensive-alliance", "blue", "green").at_war("red", "blue")
    table.play(green=[o.Shelter("blue")]).play(blue=[o.Flee("g1")])
    assert table.mood("blue", "the government's flight") == -10
    table["blue"].forces = {"b2": Stack({"infantry": 4})}
    table.state.holders = {"b1": "red"}
    return table


def test_flight_needs_a_willing_host_and_a_city_before_the_capital_falls():
    table = SmallGame().at_war("red", "blue")
    assert "not agreed" in table.refusal("blue", o.Flee("g1"))
    table.play(green=[o.Shelter("blue")])
    assert "no city" in table.refusal("blue", o.Flee("g2"))
    assert "enemy's hands" in overrun(table, "b1").play().refusal("blue", o.Flee("g1"))


def test_an_exile_fights_on_with_the_units_that_pass_their_check_until_it_is_freed():
    table = exiled()
    table.state.holders["b2"] = "red"
    month = Month(table.static, table.state, ScriptedDice([1, 100, 1, 100]))
    surrender.resolve_surrenders(month)
    assert (table["blue"].status, table.units("blue", "g1")) == ("exile", {"infantry": 2})
    assert "blue" in table.play().rules.to_act(table.state)
    del table.state.holders["b1"]
    assert (table.play()["blue"].status, table["blue"].seat) == ("free", "b1")


def test_a_large_stock_is_harder_to_destroy():
    table = SmallGame().at_war("red", "blue").play(blue=[o.DestroyStocks(("oil", "utilities"))])
    assert (table["blue"].stock["oil"], table["blue"].stock["utilities"] > 0) == (0, True)
    assert [destroyable_amount(table.board, stock) for stock in (100, 400, 10_000)] == [
        100,
        200,
        1000,
    ]
