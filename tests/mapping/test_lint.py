import pytest
from msgspec.structs import replace

from marchland.files.storage import load
from marchland.mapping.edits.draw_land_and_sea import carve_land
from marchland.mapping.edits.move_copy_paste import transform_regions
from marchland.mapping.edits.region_edits import (
    change_regions,
    delete_regions,
    draw_region,
    merge_regions,
)
from marchland.mapping.edits.reshape import add_island
from marchland.mapping.lint import MOST_OF_A_KIND, lint_map
from marchland.mapping.model import Link, Map
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edit_helpers import areas, corners, wrapping

ROW = grid_map("a b c ~s")


def mended(map_, message):
    """The one piece of advice on the map, and its fix, which must leave nothing to advise."""
    (advice,) = lint_map(map_)
    assert (advice.problem.message, advice.problem.severity) == (message, "warning")
    edit = advice.fix(map_)
    assert lint_map(edit.map) == []
    return advice, edit


def test_sound_maps_need_no_advice():
    islet = add_island(ROW, "c", corners(350, 50, 350.2, 50.2)).map
    astride = transform_regions(wrapping("a b c"), "abc", (1, 0, 0, 1, 0.05, 0)).map
    for map_ in (load("europe").content, Map(), ROW, islet, astride):
        assert lint_map(map_) == []


def test_an_unreachable_region_is_linked_to_the_nearest():
    advice, edit = mended(grid_map("a b . c"), "c cannot be reached from the rest of the map.")
    assert (advice.where, advice.problem.regions) == ((300, 0, 400, 100), ("c",))
    assert edit.map.links == (Link(between=("c", "b")),)


def test_a_link_does_not_undo_a_blocked_border_if_there_is_another_way():
    map_ = replace(grid_map("a b c"), blocked=(("b", "c"),))
    _, edit = mended(map_, "c cannot be reached from the rest of the map.")
    assert (edit.map.links, edit.map.blocked) == ((Link(between=("c", "a")),), map_.blocked)


def test_a_small_gap_goes_to_the_region_most_around_it():
    map_ = delete_regions(carve_land(ROW, corners(99, 50, 102, 52)).map, ["region-1"]).map
    advice, edit = mended(map_, "There is a small gap beside b.")
    assert (advice.where, advice.fix_name) == ((99, 50, 102, 52), "Fill the gap")
    assert (areas(edit)["a"], areas(edit)["b"]) == (9998, 10002)
    with pytest.raises(EditError, match="has changed"):
        advice.fix(edit.map)


def test_a_sliver_goes_to_its_neighbour():
    map_ = merge_regions(carve_land(ROW, corners(150, 20, 150.1, 80)).map, ["a", "region-1"]).map
    _, edit = mended(map_, "a has a stray sliver beside b.")
    assert edit.map.shapes == ROW.shapes


def test_a_tiny_region_is_merged():
    map_ = carve_land(ROW, corners(150, 50, 152, 52)).map
    _, edit = mended(map_, "Region 1 is too small to hold a counter.")
    assert edit.successors == {"region-1": ("b",)}


def test_repeated_names_are_numbered():
    names = {"a": {"name": "Moor"}, "b": {"name": "Moor"}, "c": {"name": "Moor 2"}}
    _, edit = mended(change_regions(ROW, names).map, "2 regions are called “Moor”.")
    assert [region.title for region in edit.map.regions] == ["Moor", "Moor 3", "Moor 2", "s"]


def test_a_border_too_short_to_see_is_blocked():
    map_ = draw_region(ROW, corners(0, 100, 100.3, 200)).map
    advice, edit = mended(map_, "The border between b and Region 1 is too short to see.")
    assert advice.where == (100, 100, 100.3, 100)
    assert edit.map.neighbours["region-1"] == ("a",)


def test_a_long_list_is_cut_short():
    assert len(lint_map(grid_map(" . ".join(f"r{n}" for n in range(50))))) == MOST_OF_A_KIND
