"""Slow work leaves the window alive, shows its progress, and can be cancelled."""

import threading
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QProgressBar

from marchland.engine.game import Game
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.files.spreadsheet import region_table
from marchland.mapping.edits import region_edits
from marchland.problems import EditError
from marchland.progress import report_progress, reporting_to
from marchland.ui import progress_dialog
from marchland.ui.documents import opener
from marchland.ui.editor import clipboard, find_problems, setup_edits
from marchland.ui.editor.tools.shapes import split_fill_smooth
from marchland.ui.play.lobby import panel as lobby_panel
from marchland.ui.progress_dialog import ProgressDialog, run_with_progress
from tests.builders import SC, grid_map, proposed
from tests.ui.editor.test_region_table import click_cell

PATIENCE = 60


@pytest.fixture
def user(user, tmp_path):
    user.open(grid_map("a b c", "d e f"), tmp_path)
    return user


@pytest.fixture
def slow_down(monkeypatch):
    """Holds a function back, half done, until the event that it returns is set."""
    release = threading.Event()

    def slow_down(owner, name):
        function = getattr(owner, name)

        def held(*arguments, **keywords):
            assert threading.current_thread() is not threading.main_thread()
            report_progress(0.5)
            assert release.wait(PATIENCE)
            return function(*arguments, **keywords)

        monkeypatch.setattr(owner, name, held)
        monkeypatch.setattr(progress_dialog, "QUICK_SECONDS", 0)
        monkeypatch.setattr(split_fill_smooth, "_QUICK_SECONDS", 0)
        return release

    yield slow_down
    release.set()


@contextmanager
def when_half_done(act):
    """Call `act` with the progress dialog, once its bar has moved."""
    seen = []

    def look():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, ProgressDialog) and dialog.findChild(QProgressBar).value() > 0:
            timer.stop()
            seen.append(dialog)
            act(dialog)

    timer = QTimer(interval=10, timeout=look)
    timer.start()
    yield
    timer.stop()
    assert seen


def escape(dialog):
    QTest.keyClick(dialog, Qt.Key_Escape)


def test_a_slow_edit_outlasts_hasty_keys_and_is_one_step_of_undo(user, slow_down):
    release = slow_down(region_edits, "merge_regions")

    def press_on(dialog):
        for key in (Qt.Key_Space, Qt.Key_Return):
            QTest.keyClick(dialog.windowHandle(), key)
        release.set()

    with when_half_done(press_on):
        user.keys("Ctrl+A", "M")
    assert (len(user.map.regions), user.document.history.count()) == (1, 1)


@pytest.mark.parametrize(
    ("owner", "function", "command"),
    [
        (region_edits, "merge_regions", "edit.merge"),
        (clipboard, "to_yaml", "edit.cut"),
        (setup_edits, "set_up", "edit.propose"),
    ],
)
def test_cancelling_changes_nothing(user, slow_down, owner, function, command):
    user.keys("Ctrl+A")
    before, release = user.document.scenario, slow_down(owner, function)
    with when_half_done(escape):
        user.window.commands[command].trigger()
    release.set()
    user.settle()
    assert user.document.scenario is before
    assert not user.document.history.count()


def test_a_file_whose_opening_is_cancelled_replaces_nothing(user, slow_down, tmp_path):
    before = user.map
    slow_down(opener, "load")
    with when_half_done(escape):
        user.open(grid_map("x y"), tmp_path)
    assert user.map is before


def test_an_error_of_the_work_is_raised_to_whoever_waits(qapp):
    def refuse():
        raise EditError("No.")

    with pytest.raises(EditError, match="No"):
        run_with_progress("Working", refuse)


def test_a_slow_preview_leaves_the_window_free_and_escape_drops_it(user, slow_down):
    before, release = user.map, slow_down(split_fill_smooth, "precompute")
    user.menu("Map", "Roughen")
    tool = user.editor.tool_manager.tool
    assert "Working" in tool.hint()
    user.keys("Esc")
    release.set()
    user.settle()
    assert user.editor.tool_manager.tool is not tool
    assert user.map is before
    assert user.document.draft is None


def test_applying_before_the_preview_is_ready_waits_for_it(user, slow_down):
    before, release = user.map, slow_down(split_fill_smooth, "precompute")
    user.menu("Map", "Roughen")
    with when_half_done(lambda _: release.set()):
        user.keys("Return")
    assert user.map.shapes != before.shapes
    assert user.document.history.count() == 1


def test_fixing_all_reports_its_share_after_each_fix():
    holed = region_edits.delete_regions(
        grid_map("a b c d e", "f g h i j", "k l m n o"), ["g", "i"]
    ).map
    shares = []
    with reporting_to(shares.append):
        fixed = find_problems.with_all_fixed(Scenario(map=holed), "Make it a region")
    assert (shares, len(fixed.map.regions)) == ([0, 0.5], 15)


def test_checking_and_starting_a_game_can_be_cancelled(user, tmp_path, slow_down, monkeypatch):
    user.open(proposed(SC), tmp_path)
    slow_down(lobby_panel, "scenario_problems")
    with when_half_done(escape):
        user.press("All bots")
    assert "The check was cancelled" in user.reads()
    monkeypatch.setattr(lobby_panel, "scenario_problems", scenario_problems)
    monkeypatch.setattr(progress_dialog, "QUICK_SECONDS", PATIENCE)
    user.press("All people")
    release = slow_down(Game, "start")
    with when_half_done(escape):
        user.press("Start the game")
    assert user.play.session is None
    with when_half_done(lambda _: release.set()):
        user.press("Start the game")
    assert user.play.session.game.to_act


def test_a_paste_into_the_table_can_be_cancelled(user, slow_down):
    user.window.commands["view.table"].trigger()
    user.settle()
    click_cell(user, 0, "Points")
    QApplication.clipboard().setText("id\tPoints\na\t7")
    release = slow_down(region_table, "with_cells")
    with when_half_done(escape):
        user.keys("Ctrl+V")
    assert user.map.by_id["a"].points != 7
    with when_half_done(lambda _: release.set()):
        user.keys("Ctrl+V")
    assert user.map.by_id["a"].points == 7
