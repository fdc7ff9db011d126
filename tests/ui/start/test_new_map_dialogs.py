"""The atlas and import dialogs."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from marchland.ui.start.new_map_worker import preview_viewport
from marchland.ui.widgets.style import theme


def wait_for_preview(user):
    dialog = user.front
    user.qtbot.waitUntil(
        lambda: dialog.new_map is not None or not user.button("Create").isEnabled(), timeout=120_000
    )
    assert dialog.new_map, user.reads()
    return dialog.new_map.map


def land_of(map_):
    return [region for region in map_.regions if region.kind == "land"]


def test_a_country_is_found_previewed_and_created(user):
    user.press("From the atlas")
    user.fill(user.front.filter, "switz")
    user.keys("Return")
    user.fill(user.front.count, "10")
    previewed = wait_for_preview(user)
    assert len(land_of(previewed)) == pytest.approx(10, abs=2)
    user.press("Create")
    assert user.map == previewed
    assert "Switzerland" in user.map.name


def test_what_is_ticked_is_lit_and_what_is_left_out_is_said(user):
    user.press("From the atlas")
    dialog = user.front
    for typed in ("scandin", "lapland"):
        user.fill(dialog.filter, typed)
        user.keys("Return")
    assert list(dialog.picker.highlighted) == ["Scandinavia", "Lapland"]
    picture = dialog.picker.grab().toImage()
    sweden, poland = (picture.pixelColor(*at).getRgb() for at in ((184, 26), (188, 39)))
    assert sweden == pytest.approx(QColor(theme().accent).getRgb(), abs=12) != poland
    user.fill(dialog.count, "6")
    wait_for_preview(user)
    assert "Svalbard" in dialog.remarks.toPlainText()


def test_a_click_on_a_country_of_1914_gives_it_more_detail(user):
    user.press("From the atlas")
    dialog = user.front
    user.press("1914")
    for typed in ("serbia", "montenegro"):
        user.fill(dialog.filter, typed)
        user.keys("Return")
    user.fill(dialog.count, "4")
    user.press("No region crosses")
    before = wait_for_preview(user)
    assert before.name == "Serbia and Montenegro in 1914"
    at = preview_viewport(before).to_screen(before.by_id["montenegro"].anchor.point)
    user.press(dialog.picture, at.toPoint())
    menu = QApplication.activePopupWidget()
    assert menu.actions()[0].text() == "More detail in Montenegro"
    QTest.mouseClick(menu, Qt.LeftButton, pos=menu.actionGeometry(menu.actions()[0]).center())
    countries = [region.zones[-1] for region in land_of(wait_for_preview(user))]
    assert sorted(countries) == ["montenegro"] * 2 + ["serbia"] * 2
    user.press("Reset")
    assert wait_for_preview(user) == before


def test_a_box_is_dragged_on_the_world(user):
    user.menu("File", "New map from", "The atlas")
    picker = user.front.picker
    QTest.mousePress(picker, Qt.LeftButton, pos=QPoint(325, 140))
    QTest.mouseMove(picker, QPoint(345, 165))
    QTest.mouseRelease(picker, Qt.LeftButton, pos=QPoint(345, 165))
    assert picker.box == pytest.approx((164.1, -51, -174.7, -30.5), abs=0.1)
    user.fill(user.front.count, "6")
    assert "Wellington" in [site.name for site in wait_for_preview(user).sites]


def square(x, **properties):
    ring = [[x, 50], [x + 1, 50], [x + 1, 51], [x, 51], [x, 50]]
    return {
        "type": "Feature",
        "properties": properties,
        "geometry": {"type": "Polygon", "coordinates": [ring]},
    }


def test_a_dropped_file_is_imported_with_the_fields_chosen(user, tmp_path):
    features = [
        square(10, name="Ash", wealth=3, realm="West"),
        square(11, name="Birch", wealth=5, realm="East"),
        {"type": "Feature", "properties": {"name": "Ghost"}, "geometry": None},
    ]
    (tmp_path / "woods.geojson").write_text(
        json.dumps({"type": "FeatureCollection", "features": features})
    )
    user.drop(tmp_path / "woods.geojson")
    assert [region.name for region in wait_for_preview(user).regions] == ["Ash", "Birch"]
    assert "Ghost" in user.reads()
    user.choose(user.front.settings.fields["points"], "wealth")
    user.choose(user.front.settings.fields["zone"], "realm")
    wait_for_preview(user)
    assert "2 land regions, 2 zones" in user.reads()
    user.press("Create")
    assert [(r.points, r.zones) for r in user.map.regions] == [(3, ("west",)), (5, ("east",))]
    assert user.map.neighbours["ash"] == ("birch",)


def test_a_file_that_cannot_be_imported_gets_its_cause(user, tmp_path, qtbot):
    (tmp_path / "broken.geojson").write_text('{"type": "FeatureCollection", "features": [')
    with user.answering(tmp_path / "broken.geojson"):
        user.keys("Ctrl+I")
    qtbot.waitUntil(lambda: "JSON" in user.reads(), timeout=60_000)
    assert not user.button("Create").isEnabled()


def test_areas_are_merged_dropped_and_made_sea_by_clicks_which_can_be_undone(user, tmp_path):
    names = ["Ash", "Birch", "Cedar", "Deep", "Elm"]
    features = [square(10 + x, name=name) for x, name in enumerate(names)]
    (tmp_path / "woods.geojson").write_text(
        json.dumps({"type": "FeatureCollection", "features": features})
    )
    user.drop(tmp_path / "woods.geojson")
    canvas, before = user.front.view.canvas, wait_for_preview(user)

    def click(*regions):
        for region in regions:
            user.press(canvas, canvas.to_screen(before.by_id[region].anchor.point).toPoint())

    # None of these waits for the map to follow.
    click("ash", "birch")
    user.press("Sea or land")
    click("deep")
    user.press("Drop")
    click("elm", "cedar")
    user.keys("Ctrl+Z")
    assert [region.kind for region in wait_for_preview(user).regions] == ["land", "land", "sea"]
    user.press("Create")
    assert [region.name for region in user.map.regions][1:] == ["Cedar", "Deep"]
