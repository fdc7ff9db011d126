"""House rules through edits of the map, the players and the ruleset, and the suggested ones."""

import pytest
from msgspec.structs import replace
from shapely import box

from marchland.engine import player_edits
from marchland.engine.house_rule_model import (
    Condition,
    HouseRules,
    ScenarioEvent,
    SiteRule,
    TerrainRule,
    Victory,
)
from marchland.engine.house_rules import edits, suggestions
from marchland.engine.house_rules.check import house_rule_problems
from marchland.engine.house_rules.edit_report import describe_rule_changes
from marchland.engine.map_changes import describe_map_update, set_region_kind, with_newer_map
from marchland.files.spreadsheet.region_table import RegionCell, region_columns, with_cells
from marchland.mapping.edits import region_edits, sites_and_links, zones
from marchland.mapping.edits.result import edit_with_splits
from marchland.problems import EditError
from tests.builders import SC, grid_map, sc_scenario, seat

MAP = grid_map("a b c d", "e f g h")
RULES = HouseRules(
    neutral_forces={"b": {"tank": 2}, "c": {"infantry": 1}},
    victory=(Victory(for_=("west",), when=(Condition(test="holds", regions=("b", "c")),)),),
    events=(
        ScenarioEvent(
            when=(Condition(test="holds-any", of="west", amount=3),),
            regions=("b", "c"),
            forces={"b": {"tank": 1}},
            closes=(("b", "c"),),
        ),
    ),
)
PLAYERS = seat("red", "a", team="west"), seat("blue", "e", team="west"), seat("green", "h")
SCENARIO = replace(sc_scenario(MAP, *PLAYERS), house_rules=RULES)


def with_terrain(scenario, **words):
    changes = {region: {"terrain": word} for region, word in words.items()}
    return scenario.after(region_edits.change_regions(scenario.map, changes))


def with_cell(field, text):
    column = next(it for it in region_columns(SCENARIO, []) if it.field == field)
    return with_cells(SCENARIO, [RegionCell("b", column, text)])


SUNK = set_region_kind(SCENARIO, ["b"], "sea")


@pytest.mark.parametrize(
    "after", [SUNK, with_newer_map(SCENARIO, SUNK.map), with_cell("kind", "sea")]
)
def test_a_region_that_becomes_sea_leaves_the_rules_but_keeps_its_ways(after):
    rules, event = after.house_rules, after.house_rules.events[0]
    assert list(rules.neutral_forces) == ["c"]
    assert rules.victory[0].when[0].regions == event.regions == ("c",)
    assert (event.forces, event.closes) == ({}, (("b", "c"),))
    assert not list(house_rule_problems(after, SC))


def test_a_newer_map_says_which_regions_the_rules_lose():
    newer = region_edits.delete_regions(MAP, ["b"]).map
    assert "The house rules no longer name b." in describe_map_update(SCENARIO, newer)


@pytest.mark.parametrize(
    "after",
    [
        player_edits.give_region(SCENARIO, "b", "red", homeland=False),
        player_edits.set_headquarters(SCENARIO, "b", "red"),
        player_edits.add_units(SCENARIO, "b", "red", "tank", 1),
        SCENARIO.after(region_edits.merge_regions(MAP, ["a", "b"])),
        with_cell("owner", "Red"),
    ],
)
def test_neutral_forces_give_way_to_a_player(after):
    assert after.house_rules.neutral_forces == {"c": {"infantry": 1}}


@pytest.mark.parametrize(
    ("painted", "repainted", "word"),
    [
        ({"b": "alps", "c": "Alps"}, {"b": "peaks", "c": "peaks"}, "peaks"),
        ({"b": "alps", "c": "alps"}, {"b": "peaks"}, "alps"),
        ({"b": "alps", "c": "alps", "d": "plain"}, {"b": "plain", "c": "plain"}, "alps"),
        ({"b": "alps", "c": "alps"}, {"b": "", "c": ""}, "alps"),
        ({"b": "alps"}, {"b": "forest"}, "alps"),
        ({"b": "alps"}, {"b": "alp"}, "alp"),
    ],
)
def test_a_terrain_rule_follows_a_new_name_but_not_a_repainting(painted, repainted, word):
    rules = HouseRules(terrain={"alps": TerrainRule(defence=3)})
    before = replace(with_terrain(SCENARIO, **painted), house_rules=rules)
    assert with_terrain(before, **repainted).house_rules.terrain == {word: TerrainRule(defence=3)}


def test_rules_follow_a_teams_new_name_and_pass_to_its_members_when_it_ends():
    renamed = edits.with_team_renamed(SCENARIO, "west", " Entente ")
    assert renamed.house_rules.victory[0].for_ == ("Entente",)
    assert renamed.house_rules.events[0].when[0].of == "Entente"
    ended = edits.with_team(renamed, ["red", "blue"], "").house_rules
    assert (ended.victory[0].for_, ended.events[0].when[0].of) == (("red", "blue"), "red")
    for name in ("", "green"):
        with pytest.raises(EditError):
            edits.with_team_renamed(SCENARIO, "west", name)


def holding(regions, amount):
    when = (Condition(test="holds", regions=tuple(regions), amount=amount),)
    return replace(SCENARIO, house_rules=HouseRules(victory=(Victory(for_=("green",), when=when),)))


def told(before, after):
    return describe_rule_changes(before, after, SC.house_rules)


SPLIT = edit_with_splits(MAP, {1: [box(100, 0, 160, 100), box(160, 0, 200, 100)]})
PIECE = SPLIT.successors["b"][1]


@pytest.mark.parametrize(
    ("edit", "amount", "regions", "left"),
    [
        (SPLIT, 1, "bcd", 1),
        (SPLIT, 2, "bcd", 2),
        (SPLIT, 3, ("b", PIECE, "c", "d"), 4),
        (SPLIT, 0, ("b", PIECE, "c", "d"), 0),
        (region_edits.merge_regions(MAP, ["b", "c"]), 2, "bd", 2),
        (region_edits.delete_regions(MAP, ["b"]), 2, "cd", 2),
        (region_edits.delete_regions(MAP, ["b", "c"]), 2, "d", 1),
    ],
)
def test_a_way_to_win_keeps_its_amount_and_any_change_is_told(edit, amount, regions, left):
    before = holding("bcd", amount)
    after = before.after(edit)
    assert after.house_rules == holding(regions, left).house_rules
    assert bool(told(before, after)) == (regions != "bcd")


def test_only_what_an_edit_does_to_rules_besides_is_told():
    before = holding("bcd", 2)
    assert told(before, before.after(region_edits.delete_regions(MAP, ["b"]))) == [
        "Way to win 1 has changed. Green wins by holding c and d."
    ]
    assert told(before, SC.without_player(before, "green")) == [
        "This way to win is gone: Green wins by holding 2 of b, c and d."
    ]
    assert not told(before, holding("bc", 1))
    assert not told(SCENARIO, edits.with_team_renamed(SCENARIO, "west", "east"))
    assert len(told(SCENARIO, edits.with_team(SCENARIO, ["red", "blue"], ""))) == 2
    forts = Victory(when=(Condition(test="holds-sites", sites=("fort",)),))
    before = replace(painted_scenario(), house_rules=HouseRules(victory=(forts,)))
    assert told(before, before.after(region_edits.delete_regions(before.map, ["b"]))) == [
        "Way to win 1 no longer counts b."
    ]


def test_the_check_names_the_team_the_units_and_hostile_land():
    rules = HouseRules(
        neutral_forces={"b": {"dragon": 1}},
        victory=(Victory(for_=("west",), when=(Condition(test="holds", regions=("a", "e")),)),),
        events=(
            ScenarioEvent(for_=("red",), forces={it: {"tank": 1} for it in "aeh"}),
            ScenarioEvent(for_=("red",), regions=("h",), forces={"h": {"tank": 1}}),
        ),
    )
    unit, *rest = (
        it.message for it in house_rule_problems(replace(SCENARIO, house_rules=rules), SC)
    )
    assert unit.startswith("There is no unit “dragon”. Here the game takes “infantry”, “tank”")
    assert rest == [
        "Way to win 1 is already met, so team West wins at the end of round 1.",
        "Event 1 sends forces into h, which is Green’s at the start.",
    ]


def painted_scenario():
    map_ = MAP
    for name, regions in {"All": "abcdefgh", "West": "abef", "Corner": "ab", "Dot": "h"}.items():
        map_ = zones.put_in_zone(map_, regions, name).map
    for kind in ("fort", "city", "factory"):
        map_ = sites_and_links.add_site(map_, kind, (150, 50)).map
    return with_terrain(sc_scenario(map_, *PLAYERS), b="Mountains", c="forest", d="plains")


def test_a_suggested_bonus_grows_with_size_and_borders():
    bonuses = suggestions.suggested_bonuses(painted_scenario().map)
    assert bonuses == {"all": 3, "west": 2, "corner": 1, "dot": 1}


def test_suggested_rules_turn_on_what_the_map_has_and_keep_what_is_there():
    own = HouseRules(
        terrain={"mountains": TerrainRule(defence=7)}, sites={"fort": SiteRule(pays=2)}
    )
    before = replace(painted_scenario(), house_rules=own)
    after = suggestions.with_suggested_rules(before, SC.house_rules)
    assert after.house_rules == HouseRules(
        zone_bonuses=True,
        terrain=own.terrain | {"forest": SC.house_rules.usual_terrain["forest"]},
        sites=own.sites | {"factory": SiteRule(builds=True)},
    )
    assert {it.id: it.bonus for it in after.map.zones if it.bonus} == {"west": 2}
    assert suggestions.describe_new_rules(before, after) == (
        "House rules are now on for zone bonuses, forest and factories."
    )
    assert not list(suggestions.unused_parts(after, SC.house_rules))
    assert suggestions.with_suggested_rules(after, SC.house_rules) == after
