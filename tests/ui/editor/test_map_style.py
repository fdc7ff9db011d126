"""Choosing a style, hiding layers, hatching, and keeping a picture as the board."""

from msgspec.structs import replace
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QColorDialog

from marchland.mapping.style import MapStyle
from marchland.render.layers.background_picture import read_picture
from marchland.render.styles.theme import LIGHT
from marchland.ui.editor.map_commands import with_picture
from tests.builders import coasts, grid_map


def shown(user):
    user.canvas.finish_drawing()
    return user.canvas.scene


def test_a_style_is_chosen_and_changed_under_undo(user, tmp_path, monkeypatch):
    monkeypatch.setattr(QColorDialog, "getColor", lambda *_: QColor("#102040"))
    user.open(replace(grid_map("~a b c"), squared_paper=25), tmp_path)
    panel = user.window.workspace.editor.panel.regions.map_style
    assert panel.styles["pencil"].isChecked()
    user.press(panel.styles["antique"])
    user.click("b")
    user.menu("Map", "Style and colours…")
    for control in (panel.colours["sea"], panel.typeface.buttons["sans"], panel.frame):
        user.press(control)
    assert user.map.style == MapStyle(
        base="antique", sea_colour="#102040", typeface="sans", frame=False
    )
    assert shown(user).theme.sea == "#102040"
    user.press(panel.styles["plain"])
    assert (shown(user).look.base, user.map.style) == ("plain", MapStyle())
    user.keys(*["Ctrl+Z"] * 5)
    assert (shown(user).look.base, user.map.squared_paper) == ("pencil", 25)
    assert [name for name, it in panel.styles.items() if it.isChecked()] == ["pencil"]


def test_layers_are_hidden_for_one_screen_and_hatching_is_kept(user, launch, tmp_path):
    user.open(coasts(), tmp_path)
    user.keys("Ctrl+1")
    user.menu("View", "Layers", "Show counters")
    user.menu("View", "Hatch players' land")
    assert (shown(user).hidden, shown(user).is_hatched) == ({"counters"}, True)
    user.keys("Ctrl+2")
    assert (shown(user).hidden, shown(user).is_hatched) == (set(), True)
    user.keys("Ctrl+1")
    assert shown(user).hidden == {"counters"}
    user.menu("View", "Layers", "Show all layers")
    assert not shown(user).hidden
    later = launch()
    assert shown(later).is_hatched
    later.window.commands["view.hatching"].setEnabled(True)
    later.window.commands["view.hatching"].trigger()
    assert not shown(later).is_hatched


def test_a_picture_kept_as_the_board_is_in_the_game(user, tmp_path):
    image, scenario = QImage(8, 8, QImage.Format_RGB32), coasts()
    image.fill(QColor("green"))
    image.save(str(tmp_path / "art.png"))
    map_ = with_picture(scenario.map, read_picture(tmp_path / "art.png"))
    user.open(replace(scenario, map=map_), tmp_path)
    user.press(user.window.workspace.bar.primary)
    assert not shown(user).picture
    user.keys("Ctrl+1", "J")
    user.press(user.canvas.tool.board)
    user.keys("Ctrl+2")
    assert user.window.workspace.play.session.game.scenario.map.background.board
    assert shown(user).picture


def test_the_thumbnails_show_the_map_that_is_being_edited(user, tmp_path):
    def colours_in_plain(map_):
        user.open(map_, tmp_path)
        panel = user.window.workspace.editor.panel.regions.map_style
        panel.draw_thumbnails()
        panel.preparing.wait()
        panel.drawing.finish()
        image = panel.styles["plain"].icon().pixmap(252, 124).toImage()
        return {image.pixelColor(x, 62).name() for x in range(252)}

    assert colours_in_plain(grid_map("~a b c")) >= {LIGHT.land, LIGHT.sea}
    assert LIGHT.sea not in colours_in_plain(grid_map("a b c"))
