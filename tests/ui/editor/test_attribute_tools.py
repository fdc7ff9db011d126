"""Brushes, zones, sites, links, labels, the picture, colouring, finding and the problems list."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage, QImageIOHandler, QImageWriter

from marchland.files.storage import load, save
from marchland.mapping.edits.region_edits import change_regions, delete_regions
from marchland.render.layers.background_picture import bounds_of_background
from tests.builders import grid_map, sc_scenario, seat
from tests.ui.user import RIGHT

MAP = grid_map("a b c", "d ~s e")


@pytest.fixture
def user(user, tmp_path):
    user.open(
        sc_scenario(
            MAP, seat("red", "a", {"a": {"tank": 1}}), seat("blue", "e", {"e": {"tank": 1}})
        ),
        tmp_path,
    )
    user.press("Edit")
    return user


def field(user, name):
    return {region.id: value for region in user.map.regions if (value := getattr(region, name))}


def test_a_brush_stroke_sets_points_and_is_one_named_step(user):
    user.keys("B", "7")
    user.drag("a", "c", "e", "s")
    assert field(user, "points") == {"a": 7, "b": 7, "c": 7, "d": 1, "e": 7}
    assert user.editor.colour_by_panel.choice.currentText() == "Points"
    assert user.canvas.scene.tints["a"] != user.canvas.scene.tints["d"]
    assert user.window.commands["edit.undo"].text() == "&Undo paint points"
    user.keys("Ctrl+Z")
    assert user.map == MAP


def test_a_stroke_that_began_on_land_spares_the_sea(user):
    user.keys("Z")
    user.drag("d", "e")
    assert set(field(user, "zones")) == {"d", "e"}


def test_the_headquarters_is_moved_within_a_growing_homeland(user):
    user.keys("Q", "2")
    user.click("c")
    blue = user.document.scenario.players[1]
    assert (blue.headquarters, set(blue.homeland)) == ("c", {"c", "e"})


def test_terrain_and_kind_brushes(user):
    user.press("Brush")
    user.press("Terrain")
    user.fill(user.canvas.tool.terrain, "swamp")
    user.drag("b", "c")
    user.click("c", button=RIGHT)
    assert field(user, "terrain") == {"b": "swamp"}
    assert "swamp" in user.reads(user.editor.colour_by_panel)
    user.press("Kind")
    user.drag("d", "a")
    assert [region.id for region in user.map.regions if region.kind == "sea"] == ["a", "d", "s"]
    assert user.notice == "Red lost its headquarters and 1 unit."


def test_zones_are_added_named_painted_recoloured_and_totalled(user):
    user.press("Zones")
    user.press("Add a zone")
    user.type("North")
    user.drag("a", "c")
    user.click("b", button=RIGHT)
    row = user.editor.panel.zones.rows["zone"]
    user.press(row.colour)
    user.keys("Down", "Down", "Return")
    assert [(zone.name, zone.colour) for zone in user.map.zones] == [("North", "#2580bd")]
    assert (row.regions.text(), row.points.text()) == ("2", "2")
    user.keys("Ctrl+F")
    user.type("nor")
    user.keys("Return")
    assert user.document.selection == ("a", "c")
    user.press("Zones")
    user.press(row.remove)
    assert (user.map.zones, field(user, "zones")) == ((), {})


@pytest.mark.parametrize(("typed", "found"), [("blue", ("e",)), ("all sea", ("s",)), ("d", ("d",))])
def test_finding_by_owner_kind_and_name(user, typed, found):
    user.keys("Ctrl+F")
    user.type(typed)
    user.keys("Return")
    assert user.document.selection == found


def test_sites_are_placed_edited_moved_and_removed(user):
    user.press("Sites")
    tool = user.canvas.tool
    user.click((120, 20))
    user.keys("Return")
    user.type("Lyon")
    user.keys("Return")
    assert user.canvas.hasFocus()
    user.choose(tool.next_kind, "Place a deposit")
    user.click((20, 180))
    user.fill(tool.resource, "oil")
    user.fill(tool.amount, "3")
    user.keys("Return")
    user.drag((120, 20), (220, 20))
    assert [(s.kind, s.name, s.region, s.resource, s.amount) for s in user.map.sites] == [
        ("capital", "Lyon", "c", "", 0),
        ("deposit", "", "d", "oil", 3),
    ]
    assert user.canvas.scene.pinned_sites == {site.at for site in user.map.sites}
    user.keys("Del")
    assert [site.kind for site in user.map.sites] == ["deposit"]


def test_links_and_blocks_change_the_neighbours(user):
    user.keys("K")
    user.press("Rail")
    user.drag("d", "e")
    user.press("Blocked border")
    user.click("a", "d")
    assert user.map.neighbours["d"] == ("s", "e")
    user.click("a", "e")
    assert user.notice == "a and e share no border to block."
    user.click("d", "a")
    assert user.map.neighbours["d"] == ("a", "s", "e")


def test_a_label_is_dragged_stays_inside_and_is_freed(user):
    user.keys("A")
    user.drag((150, 50), (170, 20))
    assert user.map.by_id["b"].anchor.point == pytest.approx((170, 20), abs=1)
    user.drag((170, 20), (260, 20))
    assert 170 < user.map.by_id["b"].anchor.point[0] <= 200
    user.click("b", button=RIGHT)
    assert user.map.by_id["b"].label is None


def photo(path):
    """300 wide and 200 high, but stored on its side, as phones do."""
    image = QImage(200, 300, QImage.Format_RGB32)
    image.fill("magenta")
    writer = QImageWriter(str(path))
    writer.setTransformation(QImageIOHandler.TransformationRotate90)
    assert writer.write(image)
    return path


def test_a_picture_is_placed_scaled_faded_locked_and_exported_on_request(user, tmp_path):
    user.drop(photo(tmp_path / "photo.jpg"))
    assert bounds_of_background(user.map.background) == (0, 0, 300, 200)
    user.drag((300, 200), (150, 100))
    user.drag((50, 50), (80, 70))
    assert bounds_of_background(user.map.background) == pytest.approx((30, 20, 180, 120), abs=1)
    user.canvas.tool.strength.setFocus()
    user.keys("Left")
    user.press("Locked")
    placed = user.map.background
    user.drag((50, 50), (80, 70))
    assert user.map.background == placed
    assert (placed.opacity, placed.locked) == (0.75, True)
    for answer, expected in (("Include", placed), ("Leave", None)):
        with user.answering(answer, tmp_path / answer):
            user.press("Export to share")
        assert load(tmp_path / f"{answer}.scenario.yaml").content.map.background == expected


def test_a_file_that_is_no_picture_is_refused(user, tmp_path):
    (tmp_path / "scan.png").write_text("not really")
    user.drop(tmp_path / "scan.png")
    assert user.notice == "scan.png cannot be used: it is not a PNG, JPEG, BMP or GIF picture."


def test_the_map_is_updated_from_a_newer_file_after_a_look_at_the_changes(user, tmp_path):
    newer = change_regions(delete_regions(MAP, ["e"]).map, {"b": {"points": 5}}).map
    save(newer, tmp_path / "newer.yaml")
    with user.answering(tmp_path / "newer.yaml"):
        user.menu("Map", "Update")
    for line in ("Blue loses e.", "Removed: e", "b: points 1 → 5", "c: no longer borders e"):
        assert line in user.reads()
    assert user.map == MAP
    user.press("Update")
    assert user.map == newer
    assert [player.headquarters for player in user.document.scenario.players] == ["a", ""]


def test_a_problem_leads_to_its_place_and_offers_its_fix(launch, tmp_path):
    user, far = launch("other"), grid_map("a b . . . . . . . . . . z")
    user.open(replace(far, name="Far"), tmp_path)
    user.scroll("a", (0, 720))
    user.press(user.problem("cannot be reached").message)
    assert user.document.selection == ("z",)
    assert user.canvas.rect().contains(user.canvas.mapFrom(user.window, user.pixel("z")))
    user.press(user.problem("cannot be reached").fix)
    assert user.map.neighbours["z"] == ("b",)
    assert not [text for text in user.problems() if "reached" in text]


def test_holes_and_barren_land_are_noted_and_fixed_all_at_once(launch, tmp_path):
    user, holed = launch("other"), grid_map("a b c d e", "f . g . h", "i j k l m")
    user.open(change_regions(holed, {region: {"points": 0} for region in "abcdefgh"}).map, tmp_path)
    user.press(user.problem("8 of the 13 land regions give no points").fix)
    user.press(user.problem("hole in the map").fix_all)
    user.press(user.problem("not set up").fix)
    assert [region.points for region in user.map.regions] == [1] * 15
    assert list(user.problems()) == ["The map has no sea, so this game has no ships."]


def test_the_palette_runs_a_command_and_the_sheet_lists_every_key(user):
    user.keys("Ctrl+K")
    user.type("neighbour gr")
    user.keys("Return")
    assert user.canvas.scene.shows_graph
    user.keys("F1")
    sheet = user.reads()
    keyed = [entry for entry in user.window.commands.listing() if entry.key]
    assert all(f"{entry.text}\n{entry.key}" in sheet for entry in keyed)
    keys = [key.toString() for entry in keyed for key in entry.action.shortcuts()]
    assert len(keys) == len(set(keys))


@pytest.mark.parametrize(
    ("card", "land"), [("Hex grid", 80), ("Square grid", 80), ("Random continent", 30)]
)
def test_new_maps_from_a_pattern_can_be_played_at_once(launch, card, land):
    user = launch("other")
    user.press("More maps")
    user.press(card)
    user.press("Create")
    user.qtbot.waitUntil(lambda: bool(user.map.regions), timeout=60_000)
    assert sum(region.kind == "land" for region in user.map.regions) == pytest.approx(land, abs=3)
    user.press("Play")
    user.press("Set up for me and play")
    user.press("Start the game")
    assert user.bar.turn.text().endswith("to move")


def test_the_legend_folds_where_it_would_cover_a_counter(user):
    colour_by_panel, canvas = user.editor.colour_by_panel, user.canvas
    assert colour_by_panel.legend.isVisible()
    middle = colour_by_panel.legend.mapTo(canvas, colour_by_panel.legend.rect().center())
    canvas.pan(middle.toPointF() - canvas.to_screen(user.map.by_id["a"].anchor.point))
    user.qtbot.waitUntil(colour_by_panel.legend.isHidden)
    user.press("Legend")
    assert colour_by_panel.legend.isVisible()


def test_the_legend_stays_folded_until_another_colouring_is_chosen(user):
    colour_by_panel = user.editor.colour_by_panel
    user.press("Legend")
    colour_by_panel.legend.set_in_the_way(False)
    assert colour_by_panel.legend.isHidden()
    colour_by_panel.colour_by("points")
    assert colour_by_panel.legend.isVisible()
