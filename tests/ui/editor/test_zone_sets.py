"""The Zones tab on a map with sets, and how a map is first shown."""

from PySide6.QtCore import QPointF

from tests.builders import grid_map
from tests.mapping.edits.test_zone_sets import MAP, members


def test_a_set_is_shown_painted_renamed_outlined_and_deleted(user, tmp_path):
    def whole_set(letter):
        user.press("This set")
        user.keys(letter)

    user.open(MAP, tmp_path)
    panel, colours = user.editor.panel.zones, user.editor.colour_by_panel.choice
    user.keys("Z")
    assert (list(panel.rows), colours.currentText()) == (["asia", "australia"], "Continents")
    user.choose(colours, "Countries")
    assert (panel.sets.currentText(), set(user.canvas.scene.tints)) == ("Countries", set("abd"))
    user.press("Add a zone")
    user.click("b")
    assert [members(user.map)["Countries", it] for it in ("China", "Zone")] == ["a", "b"]
    user.keys("V", "B")
    assert user.editor.tool_manager.name == "zone"
    whole_set("R")
    user.type("Nations")
    user.keys("Return")
    assert colours.currentText() == "Nations"
    whole_set("B")
    assert {zone.set for zone in user.map.zones if zone.bonus} == {"Nations"}
    whole_set("D")
    assert (panel.sets.currentText(), len(user.map.zones)) == ("Continents", 4)
    user.menu("View", "Outline zones", "Continents")
    assert [it.tag.title for it in user.canvas.scene.rule_marks.zones] == ["Asia"]


def test_a_map_opens_on_its_mainland_and_never_hides_behind_the_legend(user, tmp_path):
    user.open(grid_map("a b . . . . . . e", "c d . . . . . . ."), tmp_path)
    assert user.canvas.viewport.bounds()[2] < 800
    user.keys("F", "B")
    assert user.canvas.viewport.bounds()[2] > 900
    user.canvas.pan(QPointF(9000, 9000))
    corner, legend = user.canvas.to_screen((0, 0)), user.editor.colour_by_panel
    assert max(legend.x() - corner.x(), legend.y() - corner.y()) > 70
