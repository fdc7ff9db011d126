from random import Random

import pytest
from msgspec.structs import replace

from marchland.engine import player_edits
from marchland.engine.scenario import broken_references
from marchland.engine.scenario_check import scenario_problems
from marchland.mapping.edits.region_edits import cut_regions, delete_regions, merge_regions
from marchland.problems import EditError
from tests.builders import SC, grid_map, sc_scenario, seat


@pytest.fixture
def scenario():
    return sc_scenario(
        grid_map("a b c y z", "~s ~t ~u ~v ~w"),
        seat("red", "a", {"a": {"tank": 2}, "b": {"tank": 1}}, homeland=("a", "b"), regions=("c",)),
        seat("blue", "z", {"z": {"infantry": 3}, "y": {"tank": 1}}, regions=("y",)),
    )


def holdings(scenario, player):
    found = scenario.by_id[player]
    return found.headquarters, found.homeland, found.regions


def cut(scenario, x):
    return scenario.after(cut_regions(scenario.map, [(x, -5), (x, 100)]))


def merged(scenario, *ids):
    return scenario.after(merge_regions(scenario.map, ids))


def test_a_cut_headquarters_stays_with_its_units_in_the_larger_piece(scenario):
    after = cut(scenario, 20)
    assert holdings(after, "red") == ("a", ("a", "a-2", "b"), ("c",))
    assert after.by_id["red"].forces == {"a": {"tank": 2}, "b": {"tank": 1}}
    assert after.by_id["blue"] == scenario.by_id["blue"]


def test_both_pieces_of_a_cut_region_keep_its_owner(scenario):
    assert holdings(cut(scenario, 220), "red") == ("a", ("a", "b"), ("c", "c-2"))


def test_merging_adds_up_the_units(scenario):
    after = merged(scenario, "a", "b")
    assert holdings(after, "red") == ("a", ("a",), ("c",))
    assert after.by_id["red"].forces == {"a": {"tank": 3}}


def test_a_headquarters_follows_its_ground_into_a_merged_region(scenario):
    after = merged(scenario, "y", "z")
    assert holdings(after, "blue") == ("y", ("y",), ())
    assert after.by_id["blue"].forces == {"y": {"infantry": 3, "tank": 1}}


def test_ground_merged_from_two_players_goes_to_the_surviving_ids_owner(scenario):
    after = merged(scenario, "c", "y")
    assert (after.by_id["red"].regions, after.by_id["blue"].regions) == (("c",), ())
    assert after.by_id["blue"].forces == {"z": {"infantry": 3}}


def test_but_a_headquarters_has_the_first_claim(scenario):
    after = merged(scenario, "c", "y", "z")
    assert (after.by_id["red"].regions, holdings(after, "blue")) == ((), ("c", ("c",), ()))


def test_deleting_a_headquarters_moves_it_within_the_homeland(scenario):
    after = scenario.after(delete_regions(scenario.map, ["a", "z"]))
    assert holdings(after, "red") == ("b", ("b",), ("c",))
    assert after.by_id["red"].forces == {"b": {"tank": 1}}
    assert holdings(after, "blue") == ("", (), ("y",))


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_edits_breaks_a_reference_or_gives_ground_two_owners(scenario, seed):
    random = Random(seed)
    for _ in range(8):
        ids, region = list(scenario.map.by_id), random.choice(list(scenario.map.by_id))
        try:
            match random.choice("ccmmd"):
                case "c":
                    scenario = cut(scenario, random.randrange(5, 500, 10))
                case "m":
                    scenario = merged(scenario, region, *scenario.map.neighbours[region][:2])
                case "d" if len(ids) > 1:
                    scenario = scenario.after(delete_regions(scenario.map, [region]))
        except EditError:
            continue
        assert list(broken_references(scenario)) == []
        assert not [p for p in scenario_problems(scenario, SC) if "both" in p.message]


def test_added_players_differ_in_id_name_and_colour(scenario):
    for _ in range(6):
        scenario = player_edits.add_player(scenario)
    assert [(p.id, p.name) for p in scenario.players[2:5]] == [
        ("red-2", "Red 2"),
        ("blue-2", "Blue 2"),
        ("green", "Green"),
    ]
    assert len({player.colour for player in scenario.players[2:]}) == 6
    assert "green" not in player_edits.remove_player(scenario, "green").by_id


def test_giving_a_region_takes_it_and_its_units_from_the_old_owner(scenario):
    after = player_edits.give_region(scenario, "a", "blue", homeland=False)
    assert holdings(after, "red") == ("b", ("b",), ("c",))
    assert after.by_id["red"].forces == {"b": {"tank": 1}}
    assert holdings(after, "blue") == ("z", ("z",), ("y", "a"))


def test_the_first_region_of_a_homeland_is_its_headquarters(scenario):
    scenario = player_edits.release_regions(scenario, ["z"])
    assert holdings(scenario, "blue") == ("", (), ("y",))
    assert holdings(player_edits.give_region(scenario, "y", "blue", homeland=True), "blue") == (
        "y",
        ("y",),
        (),
    )


def test_a_headquarters_painted_out_of_the_homeland_moves(scenario):
    after = player_edits.give_region(scenario, "a", "red", homeland=False)
    assert holdings(after, "red") == ("b", ("b",), ("c", "a"))


def test_moving_a_headquarters_keeps_the_old_one_even_if_the_homeland_did_not_list_it(scenario):
    scenario = scenario.with_player(replace(scenario.by_id["blue"], homeland=()))
    assert holdings(player_edits.set_headquarters(scenario, "y", "blue"), "blue") == (
        "y",
        ("z", "y"),
        (),
    )


@pytest.mark.parametrize(
    ("count", "stack"), [(2, {"tank": 3}), (5000, {"tank": 999}), (-1, None), (-5, None)]
)
def test_units_are_added_within_bounds_and_empty_stacks_vanish(scenario, count, stack):
    after = player_edits.add_units(scenario, "b", "red", "tank", count)
    assert after.by_id["red"].forces.get("b") == stack
    assert scenario.by_id["red"].forces["b"] == {"tank": 1}


def test_removing_a_unit_type_removes_its_units(scenario):
    after = player_edits.remove_unit_type(scenario, "tank")
    assert [player.forces for player in after.players] == [{}, {"z": {"infantry": 3}}]
