"""Each tool that changes shapes, by mouse and keys. The map is squares of 100."""

import pytest
import shapely

from marchland.geometry.repair.coverage_repair import is_coverage
from marchland.geometry.shapes import as_array, polygons_of
from tests.builders import grid_map
from tests.ui.user import CONTROL, RIGHT, SHIFT

MAP = ("a b c ~s", "d . e ~t", "f g h ~u")


@pytest.fixture
def user(user, tmp_path):
    user.open(grid_map(*MAP), tmp_path)
    first = user.document.scenario
    yield user
    assert is_coverage(as_array(user.map.shapes))
    while user.document.history.canUndo():
        user.document.history.undo()
    assert user.document.scenario is first or user.document.path is None


def area(user, region):
    return user.map.by_id[region].shape.area


def has_vertex(user, region, point, within=1):
    vertices = shapely.multipoints(shapely.get_coordinates(user.map.by_id[region].shape))
    return vertices.distance(shapely.Point(point)) < within


def steps(user):
    history = user.document.history
    return [history.text(index) for index in range(history.index())]


def test_select_by_click_box_and_lasso(user):
    user.click("a")
    user.click("h", modifier=SHIFT)
    assert user.document.selection == ("a", "h")
    user.drag((20, 20), (180, 280))
    assert set(user.document.selection) == set("abdfg")
    user.press("Lasso")
    user.drag((20, 20), (290, 20), (290, 90), (90, 90), (90, 190), (20, 190))
    assert set(user.document.selection) == set("abcd")
    user.keys("Esc")
    assert user.document.selection == ()


def test_backspace_takes_back_a_point_and_escape_the_line(user, qtbot):
    user.keys("D")
    user.click((60, 60), (240, 60), (240, 240), (20, 280))
    user.keys("Backspace")
    user.hover((60, 240))
    qtbot.waitUntil(
        lambda: (
            user.canvas.tool.preview is not None
            and len(user.canvas.tool.preview.map.neighbours["region-1"]) == 4
        )
    )
    user.keys("Esc")
    assert (user.canvas.tool.points, steps(user)) == ([], [])


def test_pieces_of_a_numbered_region_go_on_counting(user):
    user.keys("G")
    user.click((150, 150))
    user.keys("C")
    user.drag((150, 80), (150, 220))
    assert sorted(user.map.by_id[region].name for region in user.document.selection) == [
        "Region 1",
        "Region 2",
    ]


def test_a_refused_edit_says_why_and_changes_nothing(user):
    user.keys("C")
    user.drag((30, 30), (70, 70))
    assert user.notice == "The line must cross a region from one side to the other."
    assert steps(user) == []


def test_clicks_snap_to_corners_borders_and_the_grid(user):
    user.keys("D", "#")
    user.click((102, 101), (131, 99), (143, 158))
    user.click((102, 150), modifier=CONTROL)
    corner, border, grid, free = user.canvas.tool.points
    assert (corner, border[1], grid) == ((100, 100), 100, (140, 160))
    assert free == pytest.approx((102, 150), abs=0.6)


def test_a_junction_moves_for_all_its_regions(user):
    user.keys("P")
    user.drag((300, 100), (320, 130))
    assert all(has_vertex(user, region, (320, 130)) for region in "cest")
    assert steps(user) == ["Move point"]


def test_points_are_added_dragged_and_deleted(user):
    user.keys("P")
    user.drag((100, 50), (130, 50))
    assert (area(user, "a"), area(user, "b")) == pytest.approx((11_500, 8_500), abs=40)
    assert steps(user) == ["Move point"]
    user.click((130, 50), button=RIGHT)
    assert area(user, "a") == 10_000
    user.double_click((200, 30))
    assert has_vertex(user, "b", (200, 30))
    assert has_vertex(user, "c", (200, 30))


def test_a_point_cannot_be_dragged_across_a_border(user):
    user.keys("P")
    user.drag((100, 50), (250, 50))
    assert user.notice
    assert steps(user) == []


def test_a_stretch_of_border_is_redrawn(user):
    user.keys("R")
    user.click((100, 20), (140, 50), (100, 80))
    user.keys("Return")
    assert area(user, "a") == pytest.approx(11_200, abs=50)
    assert area(user, "a") + area(user, "b") == pytest.approx(20_000)


def test_an_island_is_added_and_detached(user):
    user.click("c")
    user.keys("I")
    user.drag((330, 130), (370, 130), (370, 170), (330, 170))
    assert len(polygons_of(user.map.by_id["c"].shape)) == 2
    user.press("Cut")
    user.press("Detach an island")
    user.click((350, 150))
    assert area(user, "c") == 10_000
    assert user.map.neighbours[user.map.region_at((350, 150)).id] == ("t",)


@pytest.mark.parametrize(("key", "kind"), [("E", "land"), ("L", "impassable")])
def test_enclaves_and_lakes_are_carved_out(user, key, kind):
    user.keys(key)
    user.drag((80, 20), (120, 20), (120, 60), (80, 60))
    made = user.map.region_at((95, 40))
    assert (made.kind, set(user.map.neighbours[made.id])) == (kind, {"a", "b"})
    assert area(user, "a") + area(user, "b") + made.shape.area == pytest.approx(20_000)


def test_a_sea_is_clipped_to_the_coast(user):
    user.keys("S")
    user.click((80, 80), (220, 80), (220, 220), (80, 220), (80, 80))
    assert user.map.by_id["sea-1"].shape.equals(shapely.box(100, 100, 200, 200))


def test_a_gap_becomes_a_region(user):
    user.press("Fill a gap")
    user.press("As sea")
    user.click((150, 150))
    made = user.map.region_at((150, 150))
    assert (made.kind, set(user.map.neighbours[made.id])) == ("sea", set("bdeg"))


def test_a_moved_region_snaps_into_place(user):
    user.keys("T")
    user.drag((30, 30), (131, 132))
    assert user.map.by_id["a"].shape.equals(shapely.box(100, 100, 200, 200))
    assert steps(user) == ["Move"]


def test_a_move_says_what_it_took_and_moving_on_gives_it_back(user):
    user.keys("T")
    user.drag((50, 50), (52, 52))
    assert steps(user) == []
    user.drag((50, 50), (250, 100))
    assert user.notice == "This took ground from c and e. No longer beside it: d."
    user.drag((250, 100), (150, 150))
    assert (area(user, "c"), area(user, "e")) == (10_000, 10_000)
    assert user.map.region_at((150, 150)).id == "a"


def test_a_half_drawn_outline_outlasts_undo_and_another_tool(user):
    user.keys("E")
    user.click((20, 20), (80, 20), (80, 80))
    user.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+Y", "V", "E", "Return")
    assert area(user, "region-1") == pytest.approx(1800, rel=0.05)


def test_several_regions_are_split_anew_as_one(user):
    user.drag((20, 20), (280, 80))
    user.keys("X")
    user.type("2")
    user.keys("Return")
    assert [area(user, r) for r in user.document.selection] == pytest.approx([15_000] * 2, rel=0.15)


def test_scale_and_rotate_by_the_handles(user):
    user.keys("T")
    user.click("g")
    user.drag((200, 300), (160, 260))
    assert area(user, "g") == pytest.approx(3600, rel=0.03)
    knob = (130, 200 - 26 / user.canvas.viewport.scale)
    user.drag(knob, (160, 200), modifier=SHIFT)
    left, _, right, _ = user.map.by_id["g"].shape.bounds
    assert right - left == pytest.approx(60 * 2**0.5, rel=0.03)
    assert steps(user) == ["Scale", "Rotate"]


def test_regions_are_pasted_into_another_map(user):
    user.drag((20, 20), (180, 80))
    user.keys("Ctrl+C", "Ctrl+N", "Ctrl+V")
    user.click((500, 300))
    assert user.map.neighbours == {"a": ("b",), "b": ("a",)}
    assert user.map.bounds == pytest.approx((400, 250, 600, 350), abs=1)


def test_splitting_is_previewed_before_it_is_made(user, qtbot):
    user.click("a")
    user.keys("9")
    user.press("Split evenly")
    user.type("3")
    qtbot.waitUntil(lambda: len(user.canvas.scene.map.regions) == 13)
    assert len(user.map.regions) == 11
    user.keys("Return")
    assert [user.map.by_id[region].points for region in user.document.selection] == [3, 3, 3]
    assert steps(user) == ["Set points", "Split evenly"]
    user.press("Invent")
    assert len({user.map.by_id[region].name for region in user.document.selection} - {""}) == 3


def test_a_cancelled_preview_leaves_the_map(user):
    user.click("a")
    user.keys("X", "Esc")
    assert user.canvas.scene.map is user.map
    assert steps(user) == []


def test_the_seas_are_filled(user):
    user.drag((320, 20), (380, 280))
    user.keys("Del", "G")
    user.click((150, 150))
    user.keys("Esc")
    user.press("Fill the seas")
    user.press("Apply")
    seas = [region for region in user.map.regions if region.kind == "sea"]
    assert 6 <= len(seas) <= 10
    assert user.map.region_at((305, 150)).kind == "sea"


def test_borders_are_roughened_smoothed_and_simplified(user):
    neighbours, counts = user.map.neighbours, []
    for name in ("Roughen", "Smooth", "Simplify"):
        before = user.map
        user.press(name)
        user.keys("Return")
        assert user.map != before
        counts.append(shapely.get_num_coordinates(user.map.shapes).sum())
    assert counts[2] < counts[1]
    assert user.map.neighbours == neighbours


def test_a_wrapping_map_scrolls_on_and_is_drawn_across_the_seam(user):
    user.menu("Map", "Wrap")
    assert "s" in user.map.neighbours["a"]
    user.scroll("b", (1, 0), pixels=(round(1000 * user.canvas.viewport.scale), 0))
    user.click("a")
    assert user.document.selection == ("a",)
    user.keys("E")
    user.click((370, 30), (30, 30), (30, 70), (370, 70))
    user.keys("Return")
    assert user.map.region_at((10, 50)).shape.area == pytest.approx(30 * 40, rel=0.05)
    user.keys("I")
    user.click((370, 30), (30, 30), (30, 70), (370, 70))
    user.keys("Return")
    made = user.map.region_at((10, 50))
    assert made is user.map.region_at((390, 50))
    assert made.shape.area == pytest.approx(60 * 40, rel=0.05)


def test_a_loop_round_a_coast_keeps_it_and_offers_to_add_land_instead(user):
    user.keys("D")
    user.click((260, 30), (350, 30), (350, 70), (260, 70))
    user.keys("Return")
    assert area(user, "s") == 10000
    assert area(user, "region-1") == pytest.approx(1600, rel=0.05)
    user.press("Add land instead")
    assert area(user, "c") == 10000
    assert area(user, "region-1") == pytest.approx(2000, rel=0.05)
    user.keys("Ctrl+Z")
    assert user.map == grid_map(*MAP)
