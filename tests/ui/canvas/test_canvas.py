import random
from itertools import product

import numpy as np
import pytest
import shapely
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtTest import QTest

from marchland.mapping.model import Map, Region
from marchland.render.scene import Scene
from marchland.render.styles.theme import DARK, LIGHT
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.widget import Canvas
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


def test_centring_on_everything_zooms_out_no_further_than_the_whole_map(user):
    user.canvas.fit()
    whole = user.canvas.viewport
    user.canvas.centre_on(user.map.bounds)
    assert user.canvas.viewport == whole


def shows_some_map(canvas):
    """Whether a region is at any of a grid of pixels that the toolbox does not cover."""
    pixels = list(
        product(range(canvas.left_inset, canvas.width(), 8), range(0, canvas.height(), 8))
    )
    # In this order the search soon ends, wherever the map is.
    random.Random(0).shuffle(pixels)
    return any(canvas.pointer_at(QPointF(*pixel), Qt.NoModifier).region for pixel in pixels)


def open_a_diamond(user, folder):
    """The corners of its bounding box are far from it."""
    shape = shapely.Polygon([(300, 0), (600, 300), (300, 600), (0, 300)])
    user.open(Map(regions=(Region(id="a", shape=shape),)), folder)


@pytest.mark.parametrize("way", [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1)])
def test_no_pan_zoom_or_resize_takes_the_map_out_of_the_window(user, tmp_path, way):
    open_a_diamond(user, tmp_path)
    canvas, far = user.canvas, QPointF(*way) * 5000
    canvas.pan(far)
    assert shows_some_map(canvas)
    canvas.zoom(8, canvas.viewport.middle - far / 20)
    assert shows_some_map(canvas)
    user.window.resize(1000, 600)
    user.settle()
    assert shows_some_map(canvas)


def test_the_map_stops_at_the_edge_under_a_drag_and_under_two_fingers(user):
    def middle(dx=0):
        return user.canvas.viewport.to_map(user.canvas.viewport.middle + QPointF(dx, 0))

    for _ in range(5):
        user.drag(middle(), middle(400), button=MIDDLE)
    assert shows_some_map(user.canvas)
    user.scroll(middle(), (0, 60), pixels=(0, -9000), phase=Qt.ScrollUpdate)
    assert shows_some_map(user.canvas)


def test_a_map_that_wraps_pans_round_for_ever_but_not_off_the_top(user):
    user.window.commands["map.wrap"].trigger()
    before = user.canvas.viewport
    user.canvas.pan(QPointF(50_000, -50_000))
    assert user.canvas.viewport.x == pytest.approx(before.x + 50_000)
    assert shows_some_map(user.canvas)


def test_an_empty_map_pans_freely_and_a_line_can_be_drawn_far_from_a_small_one(user):
    canvas = user.canvas
    user.keys("D")
    for _ in range(3):
        canvas.pan(QPointF(-5000, 0))
        user.click(canvas.viewport.to_map(canvas.viewport.middle + QPointF(300, 0)))
    assert len(canvas.tool.points) == 3
    assert not shows_some_map(canvas)
    user.window.opener.new_map()
    user.settle()
    before = canvas.viewport
    canvas.pan(QPointF(9000, 9000))
    assert canvas.viewport == before.panned(9000, 9000)


@pytest.mark.parametrize("matrix", [None, (0.9, 0.2, -0.1, 0.8, 30, 20)])
def test_many_shapes_are_lit_where_few_would_be(qapp, monkeypatch, matrix):
    map_ = grid_map("a b c", "d e f")

    def lit():
        image = QImage(400, 300, QImage.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            canvas = Overlay(painter, Scene(map_, LIGHT), Viewport(400, 300, 2, -210, 10))
            canvas.shapes(map_.shapes[::2], "#ffffff", 1, matrix=matrix)
        return np.frombuffer(image.bits(), np.uint8) > 0

    exact = lit()
    monkeypatch.setattr("marchland.ui.canvas.overlay._MANY_SHAPES", 0)
    assert 0.3 < exact.mean() < 0.9
    assert (lit() != exact).mean() < 0.005


def test_the_menu_chooses_what_the_wheel_does_and_the_choice_is_kept(user, launch):
    before = user.canvas.viewport
    user.menu("View", "Mouse wheel", "Scrolling always pans")
    user.scroll("b", (0, 120))
    assert user.canvas.viewport == before.panned(0, 60)
    user.menu("View", "Mouse wheel", "Scrolling always zooms")
    user.scroll("b", (0, 120), pixels=(0, 30), phase=Qt.ScrollUpdate)
    assert user.canvas.viewport.scale == pytest.approx(before.scale * 1.25)
    later = launch()
    assert later.canvas.wheel.mode == "zoom"
    assert later.window.commands["wheel.zoom"].isChecked()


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
    user.canvas.set_tool(None)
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
