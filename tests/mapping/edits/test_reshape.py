import pytest
from msgspec.structs import replace

from marchland.mapping.edits.region_edits import (
    change_regions,
    cut_regions,
    draw_region,
    merge_regions,
)
from marchland.mapping.edits.reshape import (
    add_island,
    detach_part,
    draw_lake,
    fill_gap,
    gap_at,
    redraw_border,
)
from marchland.mapping.model import Site
from marchland.problems import EditError
from tests.builders import grid_map
from tests.mapping.edit_helpers import areas, corners, wrapping

PAIR = grid_map("a b")
COAST = grid_map("a ~s")
RING = grid_map("a b c", "d . e", "f g h")


@pytest.mark.parametrize(
    ("stroke", "gain"),
    [
        pytest.param([(100, 20), (130, 20), (130, 80), (100, 80)], 1800, id="exact"),
        pytest.param([(80, 20), (130, 20), (130, 80), (85, 80)], 1800, id="overshoot"),
        pytest.param([(104, 20), (130, 20), (130, 80), (103, 80)], 1800, id="short"),
        pytest.param([(99, 0), (190, 0), (190, 99), (99, 99)], 8910, id="most of a region"),
        pytest.param([(120, -10), (120, 110)], 2000, id="from coast to coast"),
        pytest.param([(95, 20), (130, 20), (130, 60), (90, 60), (90, 80), (105, 80)], 1000, id="S"),
        pytest.param(
            [(95, 20), (130, 20), (130, 55), (135, 55), (135, 50), (125, 50), (125, 80), (95, 80)],
            1650,
            id="loop",
        ),
    ],
)
def test_a_stroke_replaces_a_stretch_of_border(stroke, gain):
    assert areas(redraw_border(PAIR, stroke)) == {"a": 10000 + gain, "b": 10000 - gain}


def test_an_open_coast_is_redrawn_outward_and_inward():
    stroke = [(20, 5), (20, -10), (50, -10), (50, 20), (60, 20), (60, -5)]
    assert areas(redraw_border(PAIR, stroke)) == {"a": 10100, "b": 10000}


def test_a_corner_clipped_by_the_overshoot_is_left_alone():
    stroke = [(95, 20), (130, 20), (130, 95), (100, 95), (95, 95), (95, 104), (103, 104)]
    after = areas(redraw_border(grid_map("a b", "c d"), stroke))
    assert (after["c"], after["d"]) == (10000, 10000)


def test_an_island_within_a_redrawn_coast_stays():
    map_ = draw_region(PAIR, corners(40, -20, 50, -10)).map
    edit = redraw_border(map_, [(10, 5), (10, -40), (90, -40), (90, 5)])
    assert areas(edit) == {"a": 13100, "b": 10000, "region-1": 100}


@pytest.mark.parametrize("stroke", [[(40, 40), (60, 60)], [(50, 50), (150, 50)], [(5, 5)]])
def test_a_stroke_that_replaces_nothing_is_refused(stroke):
    with pytest.raises(EditError, match="Start and end"):
        redraw_border(PAIR, stroke)


def test_a_site_goes_with_its_ground_but_steps_back_from_water():
    site, stroke = (
        Site(kind="city", region="a", at=(90, 50)),
        [(105, 20), (70, 20), (70, 90), (105, 90)],
    )
    inland, coastal = (redraw_border(replace(m, sites=(site,)), stroke) for m in (PAIR, COAST))
    assert inland.map.sites == (replace(site, region="b"),)
    assert coastal.map.sites == (replace(site, at=(69.98, 50)),)


def test_a_label_stays_while_it_is_inside():
    map_ = change_regions(PAIR, {"a": {"label": (50, 10)}, "b": {"label": (150, 50)}}).map
    edit = draw_lake(cut_regions(map_, [(-5, 30), (105, 30)]).map, corners(140, 40, 160, 60))
    assert [region.label for region in edit.map.regions] == [None, (50, 10), None, None]


def test_an_island_takes_sea_and_free_ground_but_not_land():
    edit = add_island(grid_map("a ~s . c"), "c", corners(90, 40, 210, 60))
    assert areas(edit) == {"a": 10000, "s": 8000, "c": 12200}
    with pytest.raises(EditError, match="in the sea"):
        add_island(PAIR, "a", corners(140, 40, 160, 60))


def test_a_detached_island_is_a_new_region_whichever_part_is_clicked():
    map_ = add_island(COAST, "a", corners(140, 40, 160, 60)).map
    island, mainland = detach_part(map_, (150, 50)), detach_part(map_, (50, 50))
    assert areas(island) == areas(mainland) == {"a": 10000, "a-2": 400, "s": 9600}
    assert island.successors == {"a": ("a", "a-2")}
    assert (island.made, mainland.made) == (("a-2",), ("a",))
    with pytest.raises(EditError, match="one piece"):
        detach_part(PAIR, (50, 50))


def test_a_lake_takes_only_land():
    edit = draw_lake(COAST, corners(90, -10, 110, 10))
    lake = edit.map.by_id["lake-1"]
    assert areas(edit) == {"a": 9900, "s": 10000, "lake-1": 100}
    assert (lake.name, lake.kind, lake.terrain, lake.points) == ("Lake 1", "impassable", "water", 0)
    with pytest.raises(EditError, match="on land"):
        draw_lake(COAST, corners(140, 40, 160, 60))


def test_an_enclosed_gap_becomes_a_region_around_its_islands():
    map_ = draw_region(RING, corners(140, 140, 160, 160)).map
    assert gap_at(map_, (110, 110)).area == 9600
    edit = fill_gap(map_, (110, 110), "sea")
    assert edit.map.neighbours["sea-1"] == ("b", "d", "e", "g", "region-1")


@pytest.mark.parametrize("point", [(50, 50), (-50, 50)])
def test_a_region_and_the_outside_are_no_gaps(point):
    assert gap_at(RING, point) is None
    with pytest.raises(EditError, match="all round"):
        fill_gap(RING, point, "land")


@pytest.mark.parametrize("shift", [-400, 0, 400])
def test_what_is_drawn_past_the_edge_comes_in_at_the_other(shift):
    edit = draw_region(wrapping(". a . ."), corners(shift - 1, 0, shift + 50, 100))
    parts = edit.map.by_id["region-1"].shape.geoms
    assert [part.bounds for part in parts] == [(399, 0, 400, 100), (0, 0, 50, 100)]


def test_a_region_across_the_seam_is_one_piece_to_cut_and_to_detach():
    map_ = merge_regions(wrapping("a . b"), ["a", "b"]).map
    assert areas(cut_regions(map_, [(190, 30), (410, 30)])) == {"a": 14000, "a-2": 6000}
    assert areas(cut_regions(map_, [(20, -5), (20, 105)])) == {"a": 12000, "a-2": 8000}
    with pytest.raises(EditError, match="one piece"):
        detach_part(map_, (50, 50))


def test_one_cut_divides_a_belt():
    map_ = merge_regions(wrapping("a b"), ["a", "b"]).map
    assert areas(cut_regions(map_, [(50, -5), (50, 105)])) == {"a": 15000, "a-2": 5000}


def test_borders_on_and_across_the_seam_are_redrawn():
    map_ = wrapping("a b c", "d e f")
    along = redraw_border(map_, [(295, 20), (330, 20), (330, 80), (295, 80)])
    assert (areas(along)["a"], areas(along)["c"]) == (8200, 11800)
    across = areas(redraw_border(map_, [(-50, 95), (-50, 110), (50, 110), (50, 95)]))
    assert [across[region] for region in "acdf"] == [10500, 10500, 9500, 9500]


def test_a_gap_may_cross_the_seam():
    assert gap_at(wrapping("a b c", ". d .", "e f g"), (-10, 150)).area == 20000
    assert gap_at(wrapping("a b .", ". d .", "e f g"), (10, 150)) is None
