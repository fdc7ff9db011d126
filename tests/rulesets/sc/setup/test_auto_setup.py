from itertools import combinations

import pytest
from msgspec.structs import replace

from marchland.engine.house_rule_model import HouseRules, TerrainRule
from marchland.engine.scenario import Player
from marchland.engine.scenario_check import scenario_problems
from marchland.files.storage import load
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.graph import graph_of, steps_from
from marchland.problems import EditError, errors_in
from marchland.rulesets.sc.tables import WRITTEN_UNITS
from tests.builders import SC, grid_map, sc_scenario, seat

LAND_UNITS = [unit for unit in WRITTEN_UNITS if unit.kind == "land"]


def set_up(map_, players, units=WRITTEN_UNITS):
    seats = (Player(id=f"p{number}") for number in range(players))
    return SC.propose(sc_scenario(map_, *seats, units=units))


def seats_of(scenario):
    return {player.headquarters for player in scenario.players}


@pytest.mark.parametrize("players", range(2, 9))
def test_europe_gets_equal_armies_out_of_each_others_reach(players):
    scenario = set_up(load("europe").content, players)
    assert not errors_in(scenario_problems(scenario, SC))
    armies = [player.forces[player.headquarters] for player in scenario.players]
    assert armies == [{"infantry": 4, "tank": 2}] * players
    assert len({len(player.forces) for player in scenario.players}) == 1
    land = graph_of(scenario.map, "land")
    for one, other in combinations(seats_of(scenario), 2):
        assert steps_from(land, [one]).get(other, 3) >= 3


def test_the_same_map_gets_the_same_start():
    europe = load("europe").content
    assert set_up(europe, 5).players == set_up(europe, 5).players


def test_two_players_start_at_the_ends_of_a_strip():
    assert seats_of(set_up(grid_map("a b c d e f g"), 2)) == {"a", "g"}


def test_nobody_starts_alone_with_the_rich_land():
    scenario = set_up(grid_map("a b c d e", "f g h i j", "k l m n o", "p q r s t", c=30), 2)
    steps = steps_from(graph_of(scenario.map, "land"), ["c"])
    assert len({steps[region] for region in seats_of(scenario)}) == 1


def test_savings_make_up_for_a_poorer_homeland():
    scenario = set_up(grid_map("rich poor", rich=4), 2)
    assert {p.headquarters: p.money for p in scenario.players} == {"rich": 0, "poor": 6}


def test_fleets_start_in_different_seas():
    scenario = set_up(grid_map("a ~s1 ~s2 b"), 2)
    assert {tuple(p.forces) for p in scenario.players} == {("a", "s1"), ("b", "s2")}


def test_seats_are_chosen_so_that_everyone_has_a_fleet():
    scenario = set_up(load("europe").content, 3)
    assert all(len(player.forces) == 2 for player in scenario.players)


def test_in_a_crowd_even_seats_come_before_fleets_and_savings_make_up_the_rest():
    players = set_up(load("europe").content, 8).players
    assert all(len(player.forces) == 1 for player in players)
    assert 5 <= min(p.money for p in players) < max(p.money for p in players) <= 30


def test_with_one_sea_nobody_has_a_fleet_and_all_can_buy_a_transport():
    scenario = set_up(grid_map("a ~s b"), 2)
    assert [(len(p.forces), p.money) for p in scenario.players] == [(1, 5), (1, 5)]


def test_without_transports_everyone_starts_on_one_landmass():
    assert seats_of(set_up(grid_map("a b c ~s d e"), 2, LAND_UNITS)) == {"a", "c"}


def test_nobody_starts_where_his_ships_would_be_shut_in_a_lake():
    seats = seats_of(set_up(grid_map("~pond a b ~sea c d ~mere"), 2))
    assert seats == {"b", "c"}


def test_it_replaces_an_earlier_start():
    old = seat("red", "b", {"b": {"tank": 9}}, regions=("c",)), seat("blue", "")
    red, _ = SC.propose(sc_scenario(grid_map("a b c d e"), *old)).players
    assert (red.name, red.owned, list(red.forces)) == ("Red", red.homeland, [red.headquarters])


@pytest.mark.parametrize(
    ("row", "players", "units", "message"),
    [
        ("a b #wall c", 3, WRITTEN_UNITS, "3 players need 3 land regions"),
        ("~s1 ~s2", 2, WRITTEN_UNITS, "this map has 0"),
        ("a b", 0, WRITTEN_UNITS, "Add some players"),
        ("a b", 2, WRITTEN_UNITS[2:], "a land unit that can move"),
    ],
)
def test_it_says_why_there_is_no_start(row, players, units, message):
    with pytest.raises(EditError, match=message):
        set_up(grid_map(row), players, units)


def test_no_headquarters_is_dealt_on_ground_that_defends_it():
    map_ = grid_map("a b c d e", "f g h i j", "k l m n o")
    bare = sc_scenario(map_, Player(id="red"), Player(id="blue"))
    usual = {player.headquarters for player in SC.propose(bare).players}
    peaks = change_regions(map_, {it: {"terrain": "mountains"} for it in usual}).map
    rules = HouseRules(terrain={"mountains": TerrainRule(defence=1)})
    dealt = SC.propose(replace(bare, map=peaks, house_rules=rules))
    assert usual.isdisjoint(player.headquarters for player in dealt.players)
