"""Reserves, building, research and the sale of arms (3.3, 7.4, 7.17, 7.18, 8)."""

import pytest

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import minors, spy_missions
from marchland.rulesets.great_war.rules.economy import production, research
from marchland.rulesets.great_war.rules.politics import morale
from marchland.rulesets.great_war.state import Agent
from marchland.rulesets.great_war.tables.ids import ITEMS
from marchland.rulesets.great_war.tables.standard_technologies import TECHNOLOGIES
from marchland.rulesets.great_war.tables.standard_units import UNITS
from tests.rulesets.great_war.small_game import SmallGame

RICH = {"stock": dict.fromkeys(ITEMS, 5000)}
SUCCESS, FAILURE = {"research": 1}, {"research": 100}


def rich(**more):
    return SmallGame(nations={"red": RICH | more})


def test_half_the_army_starts_in_reserve_and_takes_a_month_to_mobilise():
    forces = {
        "r2": {"infantry": 5, "cavalry": 2, "artillery": 1, "aircraft": 2},
        "bay": {"cruiser": 4},
    }
    table = SmallGame(forces={"red": forces}, nations={"red": {"mobilised": False}})
    assert table.units("red", "r2") == {"infantry": 3, "cavalry": 1, "artillery": 1, "aircraft": 2}
    assert table.units("red", "bay") == {"cruiser": 4}
    assert table.refusal("red", o.Mobilise(), o.Move("r2", "r1", {"infantry": 4}))
    assert table.play(red=[o.Mobilise()]).units("red", "r2") == forces["r2"]


def test_forces_are_set_up_before_the_first_month_only():
    deployment = o.Deploy("r2", "r1", {"infantry": 2})
    table = SmallGame().play(red=[deployment])
    assert table.units("red", "r1") == {"infantry": 2}
    assert "before the first month" in table.refusal("red", deployment)


def test_disbanded_men_go_back_to_the_pool_or_into_reserve():
    table = SmallGame().play(
        red=[o.Disband("r2", {"infantry": 2}), o.Disband("r2", {"cavalry": 2}, True)]
    )
    assert table.books("red", "disbanding/men") == 30
    assert table["red"].reserves == {"r2": {"cavalry": 2}}


def test_units_arrive_in_the_capital_unless_sent_elsewhere():
    table = SmallGame().play(red=[o.Build("infantry", 2), o.Build("cavalry")])
    assert (table.books("red", "building/money"), table.books("red", "building/men")) == (-30, -35)
    assert table.play(red=[o.Place(2, "r2")]).units("red", "r1") == {}
    assert table.play().units("red", "r1") == {"infantry": 2}
    assert table.units("red", "r2")["cavalry"] == 3
    assert "yours" in table.refusal("red", o.Build("infantry", zone="b1"))


def test_one_division_needs_no_factory_but_is_paid_for():
    table = SmallGame(geography={"industry_per_point": 0}, nations={"red": RICH})
    assert "industry" in table.refusal("red", o.Build("infantry", 2))
    assert "industry" in table.refusal("red", o.Build("infantry"), o.Build("infantry"))
    assert table.play(red=[o.Build("infantry")]).books("red", "building/money") == -10


def test_shipbuilding_capacity_is_not_saved():
    table = rich().wait(3)
    assert "12 yards, and your other orders leave 10" in table.refusal(
        "red", o.Build("dreadnought")
    )


@pytest.mark.parametrize("unit", UNITS)
def test_everything_in_the_table_can_be_built_and_arrives(unit):
    known = dict.fromkeys(TECHNOLOGIES, 1)
    table = SmallGame(
        nations={"red": RICH | {"technologies": known}}, geography={"shipyard_per_coast": 9}
    )

    def assets():
        board, own = table.board, table["red"]
        units = sum(sum(stack.units.values()) for stack in own.forces.values())
        return units + board.industry("r1") + board.shipyard("r1") + board.fort("r1") + own.plans

    before = assets()
    table.at_war("red", "far").play(red=[o.Build(unit)])
    for _ in range(UNITS[unit].months - 1):
        assert assets() == before
        table.play()
    assert assets() > before


def test_a_military_plan_costs_what_the_text_says():
    (line,) = rich().draft("red", o.Build("plan")).lines
    assert line.cost == {"money": 75, "oil": 35, "steel": 20, "minerals": 40, "utilities": 900}
    assert UNITS["plan"].months == 10


def test_militia_is_cheap_and_quick_and_stands_down_at_peace():
    militia, infantry, table = UNITS["militia"], UNITS["infantry"], SmallGame()
    assert militia.cost["money"] < infantry.cost["money"]
    assert (militia.months < infantry.months, militia.attack < infantry.attack) == (True, True)
    assert "only in wartime" in table.refusal("red", o.Build("militia"))
    assert table.at_war("red", "far").play(red=[o.Build("militia")]).units("red", "r1") == {
        "militia": 1
    }
    table.state.wars = {}
    assert table.play().units("red", "r1") == {}


def test_each_attempt_costs_money_and_goods_and_makes_the_next_likelier():
    table = SmallGame().play(FAILURE, red=[o.Research("steelmaking")])
    assert [table.books("red", f"research/{it}") for it in ("money", "oil", "minerals")] == [
        -20,
        -1,
        -4,
    ]
    assert research.success_chance(table.board, "red", "steelmaking") == 8
    assert table.play({"research": 9}, red=[o.Research("steelmaking")])["red"].technologies == {}
    table.play({"research": 13}, red=[o.Research("steelmaking", points=1)])
    assert table["red"].technologies == {"steelmaking": 1}


def test_levels_come_one_a_month_and_some_subjects_must_wait():
    table, attempt = SmallGame(), o.Research("steelmaking")
    assert "already has an order" in table.refusal("red", attempt, attempt)
    assert "First research engines" in table.refusal("red", o.Research("tanks"))
    assert "before 1915" in table.refusal("red", o.Research("poison-gas"))
    assert "First research tanks" in table.refusal("red", o.Build("tank"))
    table.play(SUCCESS, red=[attempt]).play(SUCCESS, red=[attempt])
    assert "all that there is" in table.refusal("red", attempt)


def test_a_facility_costs_25_and_gives_a_point_in_its_category_from_next_month():
    table, attempt = SmallGame(), o.Research("steelmaking", points=3)
    assert table.refusal("red", o.Facility("economic", 2), attempt)
    assert table.play(red=[o.Facility("economic", 2)]).books("red", "research/money") == -50
    assert table.refusal("red", attempt) == ""
    assert "1 point left" in table.refusal("red", o.Research("aviation", points=2))
    assert "0 points left" in table.refusal("red", attempt, o.Research("aviation", points=1))


def test_advisors_go_only_to_allies_and_open_a_subject():
    table, advisors = rich(technologies={"tanks": 1}), o.SendAdvisors("blue", "tanks")
    assert "no alliance" in table.refusal("red", advisors)
    table.sign("defensive-alliance", "red", "blue").play(red=[advisors])
    assert table.refusal("blue", o.Research("tanks")) == ""
    assert research.success_chance(table.board, "blue", "tanks") == 25


def test_sold_units_can_be_used_but_not_built():
    table = SmallGame(forces={"red": {"r2": {"tank": 2, "infantry": 1}}})
    assert "cannot be sold" in table.refusal(
        "red", o.Offer("blue", "sale", zone="r2", units={"infantry": 1})
    )
    table.play(red=[o.Offer("blue", "sale", gets={"money": 40}, zone="r2", units={"tank": 2})])
    table.play(blue=[o.Answer("red", "sale")])
    assert (table.units("blue", "b1"), table.books("red", "sale of arms/money")) == (
        {"tank": 2},
        40,
    )
    assert table.refusal("blue", o.Move("b1", "b2", {"tank": 2})) == ""
    assert table.refusal("blue", o.Build("tank"))


def test_what_is_being_built_takes_up_a_discovery_and_old_units_can_be_upgraded():
    table = SmallGame().play(SUCCESS, red=[o.Build("infantry"), o.Research("machine-guns")]).wait(2)
    assert table["red"].forces["r1"].units == {"infantry+1": 1}
    table.play(red=[o.Upgrade("r2", "infantry", 5)])
    assert table.books("red", "upgrades/money") == -10
    assert table["red"].forces["r2"].units.items() >= {("infantry", 1), ("infantry+1", 5)}
    assert "cannot be upgraded" in table.refusal("red", o.Upgrade("r2", "cavalry"))


def test_there_are_about_25_technologies_in_three_categories_and_each_does_something():
    assert len(TECHNOLOGIES) >= 25
    assert {it.category for it in TECHNOLOGIES.values()} == {"military", "economic", "other"}
    for id_, technology in TECHNOLOGIES.items():
        improved = any(unit.improved_by == id_ for unit in UNITS.values())
        allowed = any(unit.needs == id_ for unit in UNITS.values())
        assert technology.effects or improved or (allowed and technology.levels == 1), id_


CIVIL_EFFECTS = {
    **{it: lambda board, it=it: production.output(board, "red")[it] for it in ITEMS if it != "men"},
    "men": lambda board: production.recruits(board, "red"),
    "shipbuilding": lambda board: production.shipbuilding(board, "red"),
    "research": lambda board: research.general_points(board, "red"),
    "diplomacy": lambda board: minors.courting_chance(board, "red", "tiny"),
    "espionage": lambda board: spy_missions.base_chance(board, "red", Agent("spy", "blue", 1)),
    "counter-intelligence": lambda board: spy_missions.protection(board, "red"),
    "propaganda": lambda board: morale.scale_change(board, "red", "casualties", -1),
}


@pytest.mark.parametrize("effect", CIVIL_EFFECTS)
def test_each_civil_effect_is_given_by_a_technology_and_helps(effect):
    id_ = next(id_ for id_, it in TECHNOLOGIES.items() if effect in it.effects)
    without, known = SmallGame().at_war("red", "blue"), SmallGame().at_war("red", "blue")
    known["red"].technologies[id_] = TECHNOLOGIES[id_].levels
    assert CIVIL_EFFECTS[effect](known.board) > CIVIL_EFFECTS[effect](without.board)
