"""Keys that came after version 1, with `number_kinds` for an example."""

import pytest
import yaml
from msgspec.structs import replace

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.files.storage import load_text
from marchland.files.yaml.version_keys import NEWEST_VERSION, added_keys
from marchland.files.yaml.write import to_yaml, yaml_bytes
from marchland.mapping.model import Map
from marchland.mapping.region_numbers import with_number_kind
from marchland.problems import ProblemsError
from tests.builders import SC, coasts

REGIONS = "regions: [{id: a, shape: [[0, 0], [9, 0], [9, 9]]}]"
KINDS = {"height": "rating"}


def typed_map(version, value="{height: rating}", key="number_kinds"):
    return load_text(f"format: marchland-map\n{version}\n{key}: {value}\n{REGIONS}", "typed")


def saved(content):
    return yaml.safe_load(to_yaml(content))


@pytest.mark.parametrize("version", ["", "version: 2"])
def test_the_key_counts_in_its_version_and_in_a_file_that_names_none(version):
    loaded = typed_map(version)
    assert (loaded.content.number_kinds, loaded.warnings) == (KINDS, ())
    assert saved(loaded.content)["version"] == 2
    assert saved(replace(loaded.content, number_kinds={}))["version"] == 1


def test_in_version_1_it_is_the_writers_own_key():
    loaded = typed_map("version: 1")
    assert loaded.content.number_kinds == {}
    assert "write “version: 2”" in loaded.warnings[0].message
    assert (saved(loaded.content)["version"], saved(loaded.content)["number_kinds"]) == (1, KINDS)
    assert load_text(to_yaml(loaded.content), "again").content == loaded.content


@pytest.mark.parametrize("value", ["[a, b]", "{height: tall, oil: rating}", "many"])
def test_a_value_that_does_not_fit_is_a_warning_unless_the_version_is_named(value):
    loaded = typed_map("", value)
    assert loaded.content.number_kinds == {}
    assert [warning.line for warning in loaded.warnings] == [3]
    assert saved(loaded.content)["number_kinds"] == yaml.safe_load(value)
    assert saved(loaded.content)["version"] == 1
    with pytest.raises(ProblemsError):
        typed_map("version: 2", value)


@pytest.mark.parametrize("key", ["number_kinds", "Number-Kinds"])
def test_an_own_key_is_renamed_when_the_file_needs_the_later_version(key):
    map_ = with_number_kind(typed_map("version: 1", "mine", key).content, "height", "rating")
    assert (saved(map_)["number_kinds"], saved(map_)[f"own_{key}"]) == (KINDS, "mine")
    assert load_text(to_yaml(map_), "again").content.number_kinds == KINDS


@pytest.mark.parametrize("wrap", [lambda it: it, lambda it: Game.start(SC, it, 1)])
def test_a_file_has_the_version_that_its_map_needs(wrap):
    plain = coasts()
    for fields, version in (({"number_kinds": KINDS}, 2), ({"extra": {"number_kinds": KINDS}}, 1)):
        scenario = replace(plain, map=replace(plain.map, **fields))
        assert saved(wrap(scenario))["version"] == version
        opened = load_text(to_yaml(wrap(scenario)), "again").content
        assert getattr(opened, "scenario", opened) == scenario


def test_no_key_is_of_a_version_that_cannot_be_read():
    assert max((added_keys(Map) | added_keys(Scenario)).values()) == NEWEST_VERSION


def test_a_scenario_that_only_names_its_map_does_not_take_its_version():
    scenario = coasts()
    scenario = replace(scenario, map=replace(scenario.map, number_kinds=KINDS))
    written = yaml.safe_load(yaml_bytes(scenario, "world.map.yaml"))
    assert (written["version"], written["map"]) == (1, "world.map.yaml")


def test_an_embedded_map_has_the_files_version_unless_it_names_its_own():
    own = replace(coasts().map, extra={"number_kinds": KINDS})
    text = to_yaml(replace(coasts(), map=own)).replace("version: 1", "version: 2")
    assert load_text(text, "outer").content.map.number_kinds == KINDS
    text = text.replace("\nmap:\n", "\nmap:\n  version: 1\n")
    assert load_text(text, "inner").content.map == own
