import os
import subprocess
import sys
from functools import cache

import pytest

from marchland.engine.house_rules.text import HouseRuleText
from marchland.files.storage import load
from marchland.mapping.graph import components, graph_of
from marchland.resources import MAPS
from tests.builders import SC, play_out

both = pytest.mark.parametrize("name", ["world", "usa"])


@cache
def shipped(name):
    return load(name).content


@both
def test_the_map_and_its_scenario_have_no_faults(name):
    assert not load(name).findings()
    assert not load(f"sc-{name}").findings()
    assert (MAPS / f"{name}.map.yaml").stat().st_size < 700_000
    assert "Natural Earth" in shipped(name).license
    assert "GeoNames" in shipped(name).license


@both
def test_the_recipe_rebuilds_the_map(name, tmp_path):
    path = tmp_path / "rebuilt.map.yaml"
    script = MAPS / "recipes" / f"{name}.py"
    environment = {**os.environ, "PYTHONPATH": str(MAPS.parent / "desktop")}
    subprocess.run([sys.executable, script, "-o", path], check=True, env=environment)
    assert load(str(path)).content.neighbours == shipped(name).neighbours


@both
def test_bots_finish_the_scenario(name):
    scenario = shipped(f"sc-{name}")
    bots = {player.id: "steady" for player in scenario.players}
    assert play_out(scenario, bots, 1, 300, None).result


def test_the_world_has_one_ocean_and_six_players():
    world = shipped("world")
    assert 120 <= len(graph_of(world, "land")) <= 200
    assert len(components(graph_of(world, "sea"))) == 1
    assert len(shipped("sc-world").players) == 6


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("alaska", "chukotka"),
        ("british-isles", "france"),
        ("iberia", "morocco"),
        ("balkans", "turkey"),
        ("greenland", "iceland"),
        ("nordeste", "guinea"),
        ("eastern-med", "red-sea"),
        ("eastern-med", "black-sea"),
        ("north-sea", "baltic-sea"),
        ("caribbean-sea", "gulf-of-panama"),
        ("bering-sea", "gulf-of-alaska"),
    ],
)
def test_straits_canals_and_the_seam_join_the_world(one, other):
    assert other in shipped("world").neighbours[one]


def test_states_that_meet_at_a_corner_are_no_neighbours():
    assert set(shipped("usa").neighbours["utah"]) == {
        "idaho",
        "wyoming",
        "colorado",
        "arizona",
        "nevada",
    }


def test_the_world_by_continents_is_garrisoned_and_can_be_won_on_foot():
    assert not load("sc-world-continents").findings()
    scenario = shipped("sc-world-continents")
    assert len(components(graph_of(scenario.map, "land"))) == 1
    held = [region for player in scenario.players for region in player.owned]
    garrisoned = list(scenario.house_rules.neutral_forces)
    assert sorted(held + garrisoned) == sorted(graph_of(scenario.map, "land"))
    text = HouseRuleText(scenario, SC.house_rules)
    assert text.goal(scenario.house_rules.victory[0]) == "hold 3 whole continents"
