import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtTest import QTest

from marchland.render.scene import Scene
from marchland.render.theme import DARK, LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.view import Canvas
from tests.builders import grid_map
from tests.ui.user import MIDDLE


@pytest.fixture
def user(user, tmp_path):
    user.open(grid_map("a b c", "d ~e f"), tmp_path)
    return user


def test_the_wheel_zooms_at_the_cursor(user):
    before, scale = user.pixel((230, 60)), user.canvas.viewport.scale
    user.scroll((230, 60), (0, 240))
    assert user.canvas.viewport.scale == pytest.approx(scale * 1.25**2)
    assert (user.pixel((230, 60)) - before).manhattanLength() <= 1


def test_two_fingers_pan(user):
    before = user.pixel("b")
    user.scroll("b", (0, 60), pixels=(12, 30), phase=Qt.ScrollUpdate)
    assert (user.pixel("b") - before).toTuple() == (12, 30)


@pytest.mark.parametrize("with_space", [False, True])
def test_panning_does_not_disturb_a_drawing(user, with_space):
    user.keys("C")
    user.click((150, 20))
    goal = user.pixel((170, 70))
    if with_space:
        QTest.keyPress(user.window.windowHandle(), Qt.Key_Space)
        user.drag((150, 50), (170, 70))
        QTest.keyRelease(user.window.windowHandle(), Qt.Key_Space)
    else:
        user.drag((150, 50), (170, 70), button=MIDDLE)
    assert (user.pixel((150, 50)) - goal).manhattanLength() <= 2
    assert len(user.canvas.tool.points) == 1


def test_the_cached_picture_equals_a_fresh_one(user, qtbot):
    user.scroll("b", (0, 120))
    user.drag("b", "e", button=MIDDLE)
    user.click("b")
    user.keys("5", "Del")
    user.canvas.use(None)
    qtbot.wait(150)
    fresh = Canvas()
    qtbot.addWidget(fresh)
    fresh.resize(user.canvas.size())
    fresh.show()
    fresh.show_scene(user.canvas.scene)
    fresh.viewport = user.canvas.viewport
    qtbot.wait(150)
    # Qt rounds a blended pixel up or down by one according to where it lies in memory.
    assert np.abs(without_children(fresh) - without_children(user.canvas)).max() <= 1


def without_children(canvas):
    image = QImage(canvas.size(), QImage.Format_RGB32)
    canvas.render(image, QPoint(), QRegion(), Canvas.RenderFlag.DrawWindowBackground)
    return np.frombuffer(image.constBits(), np.uint8).astype(int)


def test_the_theme_reaches_the_map(user):
    for name, theme in (("Dark", DARK), ("Light", LIGHT)):
        user.menu("View", "Theme", name)
        at = user.canvas.mapFrom(user.window, user.pixel((120, 120)))
        assert user.canvas.grab().toImage().pixelColor(at).name() == theme.sea


@pytest.mark.parametrize(("counters_from", "tip"), [(None, 134), (120, 120)])
def test_an_arrow_stops_short_of_the_counters_at_its_end(qapp, counters_from, tip):
    image = QImage(200, 100, QImage.Format.Format_RGB32)
    image.fill("white")

    def counter_at(point):
        return "b" if counters_from and point[0] >= counters_from else None

    with QPainter(image) as painter:
        scene = Scene(grid_map("a b"), LIGHT)
        Overlay(painter, scene, Viewport(200, 100), counter_at).arrow(["a", "b"], "#ff0000")
    red = [x for x in range(200) for y in range(100) if image.pixelColor(x, y).name() == "#ff0000"]
    assert tip - 7 <= max(red) <= tip
