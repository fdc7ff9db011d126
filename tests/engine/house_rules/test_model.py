from msgspec.structs import replace

from marchland.engine.player_edits import remove_player, remove_unit_type
from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.zones import remove_zones
from tests.builders import grid_map
from tests.engine.house_rules.toy_game import toy_scenario

HOLD = {"test": "holds", "regions": ["c", "d"], "map_zones": ["north"]}


def test_rules_follow_splits_merges_and_deletions():
    scenario = toy_scenario(
        neutral_forces={"c": {"tank": 1}, "d": {"tank": 2}},
        victory=[{"when": [HOLD]}],
        events=[{"regions": ["c"], "closes": [["c", "f"]]}],
    )
    split = scenario.after(Edit(grid_map("a b c x", "d e f f"), {"c": ("c", "x")})).house_rules
    assert split.victory[0].when[0].regions == ("c", "x", "d")
    assert split.events[0].closes == (("c", "f"), ("x", "f"))
    assert list(split.neutral_forces) == ["c", "d"]
    merged = scenario.after(Edit(grid_map("a b c", "e e f"), {"d": ("c",)})).house_rules
    assert merged.neutral_forces == {"c": {"tank": 3}}
    swapped = scenario.after(Edit(grid_map("a b", "e f"))).house_rules
    assert not list(swapped.named_regions())


def test_a_removed_zone_leaves_the_rules():
    scenario = toy_scenario(victory=[{"when": [HOLD]}])
    after = scenario.after(remove_zones(scenario.map, {"north"}))
    assert after.house_rules.victory[0].when[0].map_zones == ()


def test_a_removed_player_takes_its_own_rules_along_and_hands_none_to_everybody():
    out = {"test": "knocked-out", "players": ["blue"]}
    scenario = toy_scenario(
        {"blue": "alone"},
        victory=[{"for": ["blue", "red"], "when": [HOLD]}, {"when": [out]}],
        events=[{"for": ["blue"], "money": 1}, {"for": ["alone"], "money": 1}, {"money": 2}],
    )
    rules = remove_player(scenario, "blue").house_rules
    assert rules.victory == (replace(scenario.house_rules.victory[0], for_=("red",)),)
    assert [event.money for event in rules.events] == [2]


def test_a_removed_unit_type_leaves_the_rules():
    scenario = toy_scenario(
        terrain={"swamp": {"closed_to": ["tank", "gun"]}}, neutral_forces={"c": {"tank": 1}}
    )
    rules = remove_unit_type(scenario, "tank").house_rules
    assert (rules.terrain["swamp"].closed_to, rules.neutral_forces) == (("gun",), {})
