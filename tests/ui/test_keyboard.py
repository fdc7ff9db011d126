"""Drawing, playing and answering with no mouse."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.builders import grid_map, sc_scenario, seat


@pytest.fixture
def at_war(user, tmp_path):
    players = (
        seat("red", "a", {"a": {"infantry": 2}, "c": {"infantry": 2}}),
        seat("blue", "d", {"d": {"infantry": 9}}),
    )
    user.open(sc_scenario(grid_map("a b c d"), *players), tmp_path)
    user.keys("Return")
    return user


def test_a_region_is_drawn_and_its_corner_dragged(user):
    user.keys("Ctrl+N", "Right", "Space", "Right", "Right", "Space", "Down", "Down", "Space")
    user.keys("Return")
    (region,) = user.map.regions
    assert region.shape.area == pytest.approx(40 * 40 / 2)

    user.keys("P")
    QTest.keyPress(user.window.windowHandle(), Qt.Key_Space)
    user.keys("Down", "Shift+Down")
    QTest.keyRelease(user.window.windowHandle(), Qt.Key_Space)
    assert user.map.regions[0].shape.area == pytest.approx(40 * 62 / 2)

    user.keys("V")
    assert not user.editor.tool_manager.crosshair.isVisible()


def test_the_arrows_set_out_from_the_next_choice(at_war):
    at_war.keys("N", "Right", "N", "Right", "Space")
    assert at_war.canvas.scene.position.contested == {"d"}


def test_one_roll_is_fought_whatever_is_selected(at_war):
    at_war.keys("N", "N", "Right", "Space", "N")
    before = len(at_war.state.units)
    assert at_war.turn.tool.focus() == "a"
    at_war.keys("Shift+Return")
    assert len(at_war.state.units) == before - 1


def test_a_question_over_the_map_is_one_tab_away(at_war):
    at_war.menu("Game", "Resign")
    at_war.keys("Tab", "Tab", "Space")
    assert (at_war.notice, at_war.state.result) == ("", None)
    assert at_war.canvas.hasFocus()
    at_war.menu("Game", "Resign")
    at_war.keys("Tab", "Space")
    assert at_war.state.result.winners == ("blue",)
