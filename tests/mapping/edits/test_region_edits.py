import pytest
from msgspec.structs import replace

from marchland.mapping.edits.region_edits import (
    cut_regions,
    delete_regions,
    draw_region,
    merge_regions,
)
from marchland.mapping.model import Link, Map, Site
from marchland.mapping.region_numbers import shares
from marchland.problems import EditError
from tests.builders import grid_map

MAP = replace(
    grid_map("a b . c", a=10),
    sites=(Site(kind="city", region="a", at=(50, 10)),),
    links=(Link(between=("b", "c")),),
    blocked=(("a", "b"),),
)


def test_drawn_regions_are_numbered_and_become_neighbours():
    first = draw_region(Map(), [(0, 0), (100, 0), (100, 100), (0, 100)])
    second = draw_region(first.map, [(50, 20), (200, 20), (200, 80), (50, 80)], "sea")
    assert [(r.name, r.points) for r in second.map.regions] == [("Region 1", 1), ("Sea 1", 0)]
    assert second.made == ("sea-1",)
    assert second.map.neighbours["sea-1"] == ("region-1",)


def test_a_cut_shares_out_points_sites_and_blocked_borders():
    edit = cut_regions(MAP, [(-5, 30), (105, 30)])
    assert edit.successors == {"a": ("a", "a-2")}
    assert [edit.map.by_id[part].points for part in edit.made] == [7, 3]
    assert edit.map.sites[0].region == "a-2"
    assert edit.map.blocked == (("a", "b"), ("a-2", "b"))
    assert edit.map.by_id["c"] is MAP.by_id["c"]


def test_a_link_follows_the_nearest_piece():
    edit = cut_regions(MAP, [(180, -5), (180, 105)])
    assert edit.map.links == (Link(between=("b-2", "c")),)


def test_a_merge_adds_up_points_and_drops_the_border_between():
    edit = merge_regions(MAP, ["a", "b"])
    assert edit.successors == {"b": ("a",)}
    assert edit.map.by_id["a"].points == 11
    assert (edit.map.blocked, edit.map.links) == ((), (Link(between=("a", "c")),))


def test_deleting_drops_what_named_the_region():
    edit = delete_regions(MAP, ["a", "c"])
    assert edit.map == replace(MAP, regions=(MAP.by_id["b"],), sites=(), links=(), blocked=())


def test_too_small_a_selection_is_refused():
    with pytest.raises(EditError, match="two or more"):
        merge_regions(MAP, ["a"])
    with pytest.raises(EditError, match="Select"):
        delete_regions(MAP, [])


def test_shares_add_up():
    assert shares(4, [1, 1, 1]) == [2, 1, 1]
