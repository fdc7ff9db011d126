"""What is put off on a large map still gets done."""

import pytest

from marchland.mapping.edits.region_edits import delete_regions
from marchland.ui.editor import problem_checker
from tests.builders import grid_map


@pytest.fixture
def user(user, tmp_path, monkeypatch):
    monkeypatch.setattr(problem_checker, "_MOST_REGIONS", 2)
    monkeypatch.setattr(problem_checker, "_LARGE_DELAY_MS", 10)
    user.open(grid_map("a b c", "d e f", "g h i"), tmp_path)
    return user


def test_the_check_follows_an_edit_from_its_thread(user, qtbot):
    user.document.change_map("Delete", lambda map_: delete_regions(map_, ["e"]))
    panel = user.editor.panel.problems
    qtbot.waitUntil(lambda: any("hole in the map" in row.message.text() for row in panel.rows))


def test_the_picture_for_the_start_screen_is_drawn_by_itself(user, qtbot):
    previews = user.window.profile.folder / "previews"
    qtbot.waitUntil(lambda: any(previews.glob("*.png")))


def test_maps_in_the_history_give_up_their_indexes(user):
    first = user.map
    assert first.neighbours
    for region in "abc":
        user.document.change_map("Delete", lambda map_, id_=region: delete_regions(map_, [id_]))
    assert "neighbours" not in vars(first)
    for _ in range(3):
        user.keys("Ctrl+Z")
    assert user.map is first
    assert first.neighbours["a"] == ("b", "d")
