from marchland.files.saving import disk
from marchland.files.shipped_files import shipped_files
from marchland.files.storage import load
from marchland.mapping.model import Map
from marchland.ui.start.card import ThumbnailCard
from marchland.ui.start.generator_dialog import GENERATORS
from tests.builders import THREE_FIELDS, grid_map


def test_the_start_screen_shows_thumbnails_and_opens_a_copy(user):
    user.press("More maps")
    pictured = [
        it.preview.title
        for it in user.window.start.findChildren(ThumbnailCard)
        if not it.preview.image.isNull()
    ]
    assert pictured[0] == "The SC game in Europe"
    assert len(pictured) == len(shipped_files()) + len(GENERATORS)
    user.press("Copy of Europe")
    user.document.history.resetClean()
    user.document.reset(user.document.scenario, None)
    assert not user.document.is_modified
    assert user.map == load(shipped_files()["europe"]).content
    assert user.document.path is None


def test_a_bad_file_names_line_and_cause_and_leaves_the_work_alone(user, tmp_path):
    user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("7")
    before = user.document.scenario
    bad = tmp_path / "bad.yaml"
    bad.write_text(THREE_FIELDS.replace("points: 3", "points: many"))
    user.drop(bad)
    assert "bad.yaml, line 8\n“points” must be a whole number, not “many”." in user.reads()
    user.press("Close")
    assert user.document.scenario is before
    assert user.document.is_modified


def test_a_failed_save_keeps_the_old_file_and_the_changes(user, tmp_path, monkeypatch):
    path = user.open(grid_map("a b"), tmp_path)
    old = path.read_bytes()
    user.click("a")
    user.keys("7")

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(disk.os, "fsync", full)
    user.keys("Ctrl+S")
    assert "the disk is full" in user.reads()
    assert path.read_bytes() == old
    assert user.window.isWindowModified()


def test_unsaved_work_is_asked_about(user, tmp_path):
    path = user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("7")
    with user.answering("Cancel"):
        user.keys("Ctrl+N")
    assert user.map.by_id["a"].points == 7
    with user.answering("Save"):
        user.keys("Ctrl+N")
    assert user.map.regions == ()
    assert load(path).content.by_id["a"].points == 7


def test_a_map_that_gains_players_does_not_overwrite_its_map_file(user, tmp_path):
    path = user.open(grid_map("a b c d"), tmp_path)
    user.menu("Map", "Set up for me")
    with user.answering(tmp_path / "war"):
        user.keys("Ctrl+S")
    assert isinstance(load(path).content, Map)
    assert len(load(tmp_path / "war.scenario.yaml").content.players) == 2


def test_file_open_and_recent_files(launch, tmp_path):
    user, path = launch(), tmp_path / "R&D.yaml"
    path.write_text(THREE_FIELDS)
    with user.answering(path):
        user.press("Open a file")
    assert user.map.name == "Three fields"
    user.window.close()
    later = launch()
    later.press("Three fields, R&D.yaml")
    assert later.document.path == path


def test_the_start_screen_leads_back_to_open_work(user, tmp_path):
    user.open(grid_map("a b"), tmp_path)
    user.press("Start screen")
    user.press("Back to")
    user.click("b")
    assert user.document.selection == ("b",)


def test_a_failed_export_says_why_and_stays_open(user, qtbot, tmp_path):
    user.press("Blank map")
    user.keys("Ctrl+P")
    user.press("PDF")
    with user.answering(tmp_path / "empty"):
        user.press("Export…")
    qtbot.waitUntil(lambda: "nothing to draw" in user.reads(), timeout=60_000)
    assert not (tmp_path / "empty.pdf").exists()
