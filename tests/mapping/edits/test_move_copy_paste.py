import pytest
from msgspec.structs import replace

from marchland.mapping.edits.draw_land_and_sea import draw_land
from marchland.mapping.edits.move_copy_paste import copy_regions, paste, transform_regions
from marchland.mapping.edits.region_edits import change_regions, merge_regions
from marchland.mapping.edits.reshape import gap_at
from marchland.mapping.edits.wrap_around import set_wrap
from marchland.mapping.edits.zones import put_in_zone
from marchland.mapping.model import Link, Map, Site, Wrap, Zone
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edit_helpers import areas, corners, wrapping

MAP = replace(
    put_in_zone(
        change_regions(grid_map("a b c"), {"a": {"label": (20, 20)}}).map, "ab", "West"
    ).map,
    sites=(Site(kind="city", region="a", at=(10, 30)), Site(kind="fort", region="c", at=(210, 50))),
    links=(Link(between=("a", "b")), Link(between=("a", "c"))),
    blocked=(("b", "c"),),
)


def by(x, y):
    return 1, 0, 0, 1, x, y


def test_moved_regions_take_the_ground_they_land_on_with_their_sites_and_labels():
    edit = transform_regions(MAP, ["a", "b"], by(30, 0))
    assert areas(edit) == {"a": 10000, "b": 10000, "c": 7000}
    assert edit.map.by_id["a"].label == (50, 20)
    assert [(site.region, site.at) for site in edit.map.sites] == [
        ("a", (40, 30)),
        ("b", (210, 50)),
    ]
    assert (edit.made, edit.map.links) == (("a", "b"), MAP.links)


def test_turned_and_scaled_regions_keep_their_border():
    edit = transform_regions(grid_map("a b . c"), ["a", "b"], (0.3, -0.4, 0.4, 0.3, 0, 0))
    assert areas(edit) == {"a": 2500, "b": 2500, "c": 10000}
    assert edit.map.neighbours["a"] == ("b",)


@pytest.mark.parametrize(
    ("ids", "matrix", "reason"),
    [
        (["a"], by(100, 0), "swallow"),
        (["a"], (1e-5, 0, 0, 1e-5, 0, 0), "too small"),
        (["a"], (1, 1, 1, 1, 0, 0), "too small"),
        (["a"], by(1e9, 0), "beyond"),
        (["z"], by(1, 0), "no region"),
        ([], by(1, 0), "Select"),
    ],
)
def test_a_transform_is_refused_with_its_reason(ids, matrix, reason):
    with pytest.raises(EditError, match=reason):
        transform_regions(MAP, ids, matrix)


def test_the_sea_closes_behind_an_island_but_land_is_left_with_a_gap():
    at_sea, inland = (
        transform_regions(
            draw_land(grid_map(row), corners(10, 10, 30, 30)).map, ["region-1"], by(50, 0)
        )
        for row in ("~a", "a")
    )
    assert areas(at_sea) == {"a": 9600, "region-1": 400}
    assert gap_at(inland.map, (20, 20)).area == 400


def test_a_clip_holds_only_what_concerns_its_regions():
    clip = copy_regions(MAP, ["b", "c"])
    assert clip == Map(
        regions=MAP.regions[1:], zones=MAP.zones, sites=MAP.sites[1:], blocked=MAP.blocked
    )


def test_pasted_regions_get_fresh_ids_and_names_and_share_zones():
    edit = paste(MAP, copy_regions(MAP, ["a", "b"]), (0, 100))
    copy = edit.map.by_id["a-2"]
    assert edit.made == ("a-2", "b-2")
    assert (copy.title, copy.zones, copy.label) == ("a 2", ("west",), (20, 120))
    assert edit.map.zones == MAP.zones
    assert edit.map.sites[-1] == Site(kind="city", region="a-2", at=(10, 130))
    assert edit.map.links[2:] == (Link(between=("a-2", "b-2")),)
    assert edit.map.neighbours["a-2"] == ("a", "b-2")


def test_a_zone_is_added_to_a_map_that_lacks_it():
    other = Map(zones=(Zone(id="west", name="Sunset"),))
    edit = paste(other, copy_regions(MAP, ["a"]), (0, 0))
    assert [(zone.id, zone.title) for zone in edit.map.zones] == [
        ("west", "Sunset"),
        ("west-2", "West"),
    ]
    assert edit.map.regions == (replace(MAP.regions[0], zones=("west-2",)),)


def test_a_region_moves_across_the_seam_and_is_whole_again():
    map_ = wrapping("a . .")
    astride = transform_regions(map_, ["a"], by(-30, 0)).map
    assert [part.bounds for part in astride.shapes[0].geoms] == [
        (270, 0, 300, 100),
        (0, 0, 70, 100),
    ]
    assert transform_regions(astride, ["a"], by(330, 0)).map.shapes[0].equals(map_.shapes[0])


@pytest.mark.parametrize("centre", [0, 300])
def test_a_region_across_the_seam_is_scaled_and_copied_as_one_piece(centre):
    map_ = merge_regions(wrapping("a . b"), ["a", "b"]).map
    halved = transform_regions(map_, ["a"], (0.5, 0, 0, 1, centre / 2, 0)).map.shapes[0]
    assert [part.bounds for part in halved.geoms] == [(250, 0, 300, 100), (0, 0, 50, 100)]
    assert copy_regions(map_, ["a"]).shapes[0].bounds == (200, 0, 400, 100)
    with pytest.raises(EditError, match="wider than the map"):
        transform_regions(map_, ["a"], (2, 0, 0, 1, 0, 0))


def test_a_whole_wrapping_map_can_be_turned_round():
    map_ = wrapping("a b c", "d e f")
    edit = transform_regions(map_, map_.by_id, by(33.335, 0))
    assert set(areas(edit).values()) == {10000}
    assert edit.map.neighbours == map_.neighbours


def test_wrapping_is_turned_on_at_the_bounds_and_off():
    map_ = grid_map(". a b c")
    wrapped = set_wrap(map_, True).map
    assert (wrapped.wrap, wrapped.neighbours["a"]) == (Wrap(left=100, right=400), ("b", "c"))
    assert set_wrap(wrapped, False).map == map_
    with pytest.raises(EditError, match="Draw some regions"):
        set_wrap(Map(), True)
