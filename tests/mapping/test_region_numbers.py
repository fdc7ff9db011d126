"""What splits, merges and pastes do to the named numbers of regions."""

import pytest
from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.files.storage import load, load_text
from marchland.mapping.edits.even_split import split_evenly
from marchland.mapping.edits.move_copy_paste import copy_regions, paste
from marchland.mapping.edits.region_edits import change_regions, cut_regions, merge_regions
from marchland.mapping.region_numbers import GAME_NUMBERS, number_kind, with_number_kind
from marchland.rulesets import BUILT_IN_IDS, built_in_ruleset
from marchland.rulesets.great_war.rules.zone_data import read_zone_data
from marchland.rulesets.great_war.tables.model import Tables
from marchland.rulesets.great_war.tables.nation_data import Condition, Goal
from tests.builders import grid_map

LITTLE_WORLD = """
format: marchland-map
regions:
  - {id: west, numbers: {oil: 10}, shape: [[0,0],[100,0],[100,100],[0,100]]}
  - {id: mid, numbers: {oil: 6, coal: 7}, shape: [[100,0],[180,0],[180,100],[100,100]]}
"""


def numbered(layout, **numbers):
    changes = {id_: {"numbers": it} for id_, it in numbers.items()}
    return change_regions(grid_map(layout), changes).map


def column(map_, name):
    return [region.numbers[name] for region in map_.regions if name in region.numbers]


def german(scenario, figure):
    ground = read_zone_data(scenario, {})
    return sum(getattr(ground[zone], figure) for zone in scenario.by_id["germany"].owned)


def test_germany_keeps_its_people_and_trade_through_splits_and_merges():
    start = load("great-war-europe").content
    split = start.after(split_evenly(start.map, "rhineland", 6))
    port = next(
        z for z in start.by_id["germany"].owned if "port_trade" in start.map.by_id[z].numbers
    )
    split = split.after(split_evenly(split.map, port, 5))
    merged = start.after(merge_regions(start.map, start.by_id["germany"].owned[:3]))
    assert round(german(start, "population")) == 67
    for edited in (split, merged):
        for figure in ("population", "port_trade", "industry"):
            assert german(edited, figure) == pytest.approx(german(start, figure))
        assert len(set(column(edited.map, "number"))) == len(column(edited.map, "number"))
    assert (
        split.map.by_id["rhineland"].numbers["number"]
        == start.map.by_id["rhineland"].numbers["number"]
    )


def test_a_merge_adds_up_amounts_that_any_region_has():
    map_ = load_text(LITTLE_WORLD, "world").content
    assert merge_regions(map_, ["west", "mid"]).map.regions[0].numbers == {"oil": 16, "coal": 7}


def test_a_sum_has_no_rounding_noise():
    map_ = numbered("a b", a={"oil": 0.1}, b={"oil": 0.2})
    assert column(merge_regions(map_, ["a", "b"]).map, "oil") == [0.3]


@pytest.mark.parametrize(
    ("name", "whole", "parts"),
    [
        ("oil", 10, [7, 3]),
        ("oil", 1, [1, 0]),
        ("debt", -10, [-7, -3]),
        ("oil", 2.51, [1.76, 0.75]),
        ("oil", 1e30, [7e29, 3e29]),
        ("population", 1, [0.7, 0.3]),
        ("reserve", 4, [4, 4]),
        ("number", 4, [4, 5]),
    ],
)
def test_a_cut_divides_a_number_by_its_kind(name, whole, parts):
    map_ = numbered("a", a={name: whole})
    assert column(cut_regions(map_, [(70, -10), (70, 110)]).map, name) == parts


def test_port_trade_stays_on_the_coast():
    map_ = numbered("a ~s", a={"port_trade": 6})
    assert column(cut_regions(map_, [(70, -10), (70, 110)]).map, "port_trade") == [0, 6]


def test_a_merge_averages_a_rating_and_keeps_one_serial_number():
    map_ = numbered("a b c", a={"reserve": 2, "number": 7}, b={"reserve": 7, "number": 8}, c={})
    map_ = merge_regions(map_, ["a", "c"]).map
    (region,) = merge_regions(map_, list(map_.by_id)).map.regions
    assert region.numbers == {"reserve": 4, "number": 7}


def test_a_map_declares_its_own_kinds_and_may_overrule_a_game():
    map_ = numbered("a", a={"height": 300, "reserve": 10})
    map_ = with_number_kind(with_number_kind(map_, "height", "rating"), "reserve", "amount")
    assert split_evenly(map_, "a", 2).map.regions[1].numbers == {"height": 300, "reserve": 5}
    assert with_number_kind(map_, "reserve", "rating").number_kinds == {"height": "rating"}


def test_a_paste_renumbers_serials_and_brings_declarations():
    map_ = numbered("a b", a={"number": 1, "height": 9}, b={"number": 2})
    map_ = with_number_kind(map_, "height", "rating")
    clip = copy_regions(map_, ["a"])
    assert paste(map_, clip, (0, 200)).map.regions[-1].numbers == {"number": 3, "height": 9}
    elsewhere = paste(grid_map("x"), clip, (0, 200)).map
    assert (column(elsewhere, "number"), number_kind(elsewhere, "height")) == ([1], "rating")


def test_a_goal_to_hold_some_zones_asks_for_the_same_share():
    goal = Goal(id="g", needs=(Condition(test="holds", zones=("a", "b", "c"), amount=2),))
    scenario = replace(Scenario(map=grid_map("a b c")), tables=Tables(common_goals=(goal,)))
    edits = (merge_regions(scenario.map, ["a", "b", "c"]), split_evenly(scenario.map, "a", 4))
    needs = [scenario.after(edit).tables.common_goals[0].needs[0] for edit in edits]
    assert [(it.amount, len(it.zones)) for it in needs] == [(1, 1), (4, 6)]


def test_every_number_that_a_game_reads_is_declared():
    for number in (it for id_ in BUILT_IN_IDS for it in built_in_ruleset(id_).region_numbers):
        assert GAME_NUMBERS[number.key].decimals == number.decimals
