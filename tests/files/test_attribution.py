from functools import cache

import pytest
from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.files.attribution import with_edit_attribution
from marchland.files.storage import load
from marchland.mapping.edits.region_edits import change_regions

CREDIT = "Based on “The SC game in Europe” by Marchland."


@cache
def shipped():
    return load("sc-europe").content


def richer(scenario):
    return scenario.after(change_regions(scenario.map, {"berlin": {"points": 99}}))


def about(content):
    return content.name, content.author, content.license


def test_an_edited_map_and_its_scenario_credit_the_original_once():
    edited = with_edit_attribution(shipped(), richer(shipped()))
    assert about(edited) == ("The SC game in Europe (edited)", "", CREDIT)
    licence = "Based on “Europe” by Marchland. Public domain. Made with Natural Earth."
    assert about(edited.map) == ("Europe (edited)", "", licence)
    assert with_edit_attribution(edited, richer(shipped())) == edited
    assert about(with_edit_attribution(edited, replace(edited, briefing="Go"))) == about(edited)
    bare = Scenario(map=shipped().map)
    assert with_edit_attribution(bare, richer(bare)) == Scenario(map=edited.map)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"name": "Mine"}, ("Mine", "", CREDIT)),
        ({"author": "Me"}, ("The SC game in Europe (edited)", "Me", CREDIT)),
        ({}, ("The SC game in Europe", "Marchland", "")),
    ],
)
def test_what_is_typed_stays_and_an_unchanged_map_is_still_the_shipped_one(change, expected):
    edited = with_edit_attribution(shipped(), replace(shipped(), **change))
    assert about(edited) == expected
    assert edited.map is shipped().map


def test_somebody_elses_europe_is_left_alone():
    own = Scenario(map=replace(shipped().map, author="Me"))
    assert with_edit_attribution(own, richer(own)) == richer(own)
