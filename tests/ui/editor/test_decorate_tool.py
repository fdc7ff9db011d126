"""Adding and editing decorations with the mouse and the keys."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint

from marchland.files import storage
from marchland.mapping.style import Decoration
from marchland.render.decorations.artwork import artwork_of
from tests.builders import grid_map
from tests.ui.user import RIGHT, SHIFT

MAP = grid_map("a b c", "d e f")
WIDTH = MAP.bounds[2]


def at(x, y):
    return x * WIDTH / 30, y * WIDTH / 30


def near(*points):
    return [pytest.approx(point, abs=WIDTH / 300) for point in points]


@pytest.fixture
def user(user, tmp_path):
    user.path = user.open(MAP, tmp_path)
    user.keys("Shift+D")
    user.options = user.canvas.tool.options
    return user


def test_a_road_is_previewed_drawn_reshaped_and_removed_in_single_steps(user, qtbot):
    user.choose(user.options.kind, "Road")
    user.click(at(2, 10), at(14, 14))
    user.hover(at(26, 10))
    qtbot.waitUntil(lambda: bool(user.canvas.scene.map.decorations))
    assert not user.map.decorations
    user.double_click(at(26, 10))
    assert list(user.map.decorations[0].path) == near(at(2, 10), at(14, 14), at(26, 10))
    user.click(at(14, 14))
    user.drag(at(14, 14), at(14, 6))
    assert user.map.decorations[0].path[1] == near(at(14, 6))[0]
    user.click(at(14, 6), button=RIGHT)
    user.drag(at(14, 10), at(14, 18))
    assert list(user.map.decorations[0].path) == near(at(2, 10), at(14, 18), at(26, 10))
    user.keys("Del")
    assert user.map == MAP
    assert user.document.history.count() == 5
    user.drag(at(2, 10), at(9, 15), release=False)
    qtbot.waitUntil(lambda: bool(user.canvas.scene.map.decorations))
    user.keys("Esc")
    user.release(user.pixel(at(9, 15)))
    assert user.canvas.scene.map == user.map == MAP


def test_a_title_is_typed_saved_turned_and_scaled(user):
    user.choose(user.options.kind, "Title")
    user.click(at(15, 10))
    user.type("Mu <b>")
    user.keys("Tab")
    user.type("of old")
    user.fill(user.options.size_field, "9")
    user.keys("Ctrl+S")
    (title,) = storage.load(user.path).content.decorations
    assert (title.text, title.size) == ("Mu <b>\nof old", 9)
    assert user.document.history.count() == 3
    pixel = 1 / user.canvas.viewport.scale
    left, top, right, bottom = artwork_of(title, user.canvas.scene).outline.bounds
    corner = right + 12 * pixel, bottom + 12 * pixel
    user.drag(corner, ((left + right) / 2, (top + bottom) / 2))
    assert user.map.decorations[0].size == pytest.approx(4.5, abs=0.1)
    user.keys("Ctrl+Z")
    user.drag(((left + right) / 2, top - 38 * pixel), at(25, 10.3), modifier=SHIFT)
    assert user.map.decorations[0].angle == 90


def test_keys_alone_place_a_text_and_an_emptied_one_goes(user):
    user.choose(user.options.kind, "Text")
    user.keys("Esc", "Right", "Space")
    user.type("Mu")
    assert user.map.decorations[0].text == "Mu"
    user.keys("Return")
    assert user.canvas.hasFocus()
    user.keys("Return", "Backspace", "Return")
    assert user.map == MAP
    assert user.canvas.hasFocus()


def test_limits_hold_and_fit_shows_what_lies_beside_the_map(user, monkeypatch):
    ship = Decoration(kind="symbol", symbol="ship", size=WIDTH / 10, path=(at(-40, 10),))
    user.document.change("Add", lambda it: replace(it, map=replace(MAP, decorations=(ship,))))
    user.canvas.fit()
    assert user.canvas.to_screen(ship.path[0]).x() > user.canvas.left_inset
    monkeypatch.setattr(storage, "MAX_DECORATIONS", 1)
    user.choose(user.options.kind, "Compass")
    user.click(at(15, 10))
    assert user.notice == "That would make 2 decorations, and a map can have 1."
    monkeypatch.setattr(storage, "MAX_DECORATIONS", 9)
    user.press(user.editor.tool_manager.strip, QPoint(2, 20))
    assert user.map.decorations == (ship,)
    user.press("Frame")
    assert user.map.style.frame
    user.click(ship.path[0])
    user.press(user.options.colour)
    user.keys("Down", "Down", "Return")
    user.choose(user.options.symbol, "Tower")
    assert user.map.decorations == (replace(ship, symbol="tower", colour="#cf4f32"),)


def test_a_line_crosses_the_seam_and_is_found_on_either_side(user):
    user.window.commands["map.wrap"].trigger()
    user.canvas.set_viewport(user.canvas.viewport.centred_on(at(30, 10)))
    user.drag(at(27, 10), at(31, 12), at(36, 10))
    assert list(user.map.decorations[0].path) == near(at(-3, 10), at(1, 12), at(6, 10))
    user.click(at(27, 10), button=RIGHT)
    assert not user.map.decorations
