import errno
import sys
import threading

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from marchland.files import storage
from marchland.files.saving import disk
from marchland.files.saving.game_autosave import read_journal
from marchland.files.storage import load, save
from marchland.ui.shell.exception_hook import ExceptionReporter
from tests.builders import THREE_FIELDS, grid_map, random_game


def points_in(path, region="a"):
    return load(path).content.by_id[region].points


@pytest.fixture
def edited(user, tmp_path):
    """The path of an open map, in which a region has since been given 7 points."""
    path = user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("7")
    return path


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "the disk is read-only")]
)
def test_a_failed_save_offers_another_place(user, edited, tmp_path, monkeypatch, code, cause):
    def fail(_):
        raise OSError(code, "")

    with monkeypatch.context() as patch:
        patch.setattr(disk.os, "fsync", fail)
        user.keys("Ctrl+S")
    assert cause in user.reads()
    with user.answering(tmp_path / "elsewhere.map.yaml"):
        user.press("Save elsewhere")
    assert points_in(tmp_path / "elsewhere.map.yaml") == 7
    assert user.document.path == tmp_path / "elsewhere.map.yaml"
    assert not user.window.isWindowModified()


def test_closing_stops_when_the_save_fails(user, edited, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "")

    monkeypatch.setattr(disk.os, "fsync", fail)
    with user.answering("Save"):
        user.keys("Ctrl+Q")
    assert user.window.isVisible()
    assert "the disk is full" in user.reads()


def test_an_edit_during_a_save_stays_unsaved(user, edited, monkeypatch):
    release, written = threading.Event(), storage.yaml_bytes
    monkeypatch.setattr(storage, "yaml_bytes", lambda *it: release.wait(60) and written(*it))
    user.window.commands["file.save"].trigger()
    user.document.change("Retitle", lambda s: replace(s, map=replace(s.map, name="Later")))
    release.set()
    user.settle()
    assert (points_in(edited), load(edited).content.name) == (7, "Grid")
    assert user.window.isWindowModified()


def test_saving_over_a_changed_file_asks_and_keeps_both(user, edited, tmp_path):
    save(grid_map("a b", a=5), edited)
    with user.answering("Cancel"):
        user.keys("Ctrl+S")
    assert points_in(edited) == 5
    with user.answering("Replace it"):
        user.keys("Ctrl+S")
    assert (points_in(edited), points_in(tmp_path / "opened (backup).yaml")) == (7, 5)
    assert "kept as opened (backup).yaml" in user.notice
    user.keys("8", "Ctrl+S")
    assert points_in(edited) == 8


def test_a_changed_file_can_be_left_alone(user, edited, tmp_path):
    save(grid_map("a b", a=5), edited)
    with user.answering("another name", tmp_path / "mine.map.yaml"):
        user.keys("Ctrl+S")
    assert (points_in(edited), points_in(tmp_path / "mine.map.yaml")) == (5, 7)


def test_coming_back_to_the_window_offers_the_changed_file(launch, tmp_path, qtbot):
    user = launch()
    path = user.open(grid_map("a b"), tmp_path)
    launch("another program")
    save(grid_map("a b", a=5), path)
    with qtbot.waitActive(user.window):
        user.window.activateWindow()
    assert "opened.yaml has been changed outside" in user.notice
    user.press("Open the new version")
    assert user.map.by_id["a"].points == 5


def test_comments_are_kept_in_a_backup(user, tmp_path):
    path = tmp_path / "typed.map.yaml"
    path.write_text(text := f"# From the club's notebook\n{THREE_FIELDS}", "utf-8")
    user.drop(path)
    user.keys("Ctrl+S")
    assert "kept as typed (backup).map.yaml" in user.notice
    assert (tmp_path / "typed (backup).map.yaml").read_text("utf-8") == text


def test_a_file_that_another_window_has_open(launch, tmp_path):
    first = launch()
    path = first.open(grid_map("a b"), tmp_path)
    second = launch()
    with second.answering("Open a copy"):
        second.drop(path)
    assert (second.document.path, second.map.name) == (None, "Grid")
    first.window.opener.new_map()
    second.drop(path)
    assert second.document.path == path


def test_two_windows_never_write_one_autosave(launch, tmp_path):
    first = launch()
    first.open(random_game(3), tmp_path)
    first.end_turns(1)
    autosave = first.play.session.autosave
    steps = len(read_journal(autosave).history)
    second = launch()
    second.window.opener.resume(autosave)
    assert "plays a copy" in second.notice
    second.begin_turn()
    second.end_turns(1)
    assert len(read_journal(second.play.session.autosave).history) > steps
    assert len(read_journal(autosave).history) == steps


def test_an_unexpected_error_shows_its_log_and_backs_the_work_up(user, edited, monkeypatch):
    faults = ExceptionReporter(user.window)
    monkeypatch.setattr(sys, "excepthook", faults.report)
    action = user.window.commands["view.fit"]
    action.triggered.connect(lambda: 1 / 0)
    action.trigger()
    assert "Your work is backed up" in user.reads()
    assert points_in(user.window.opener.recovery.path) == 7
    user.press("Copy the log")
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert QApplication.clipboard().text() in faults.log.read_text("utf-8")
    user.press("Close")
    action.trigger()
    assert "went wrong again" in user.notice
    user.keys("Ctrl+S")
    assert points_in(edited) == 7
