import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from marchland.files.storage import load, save
from marchland.ui.documents import orphaned_backups
from tests.benchmarks.kills import kill_once
from tests.builders import grid_map

CRASH = """
import os, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from marchland.mapping.edits.region_edits import draw_region
from marchland.ui.user_profile import Profile
from marchland.ui.shell.main_window import MainWindow

application = QApplication([])
window = MainWindow(Profile(Path(sys.argv[1])))
window.opener.open_path(Path(sys.argv[2])) if sys.argv[2] else window.opener.new_map()
window.workspace.document.change_map("Draw", lambda m: draw_region(m, [(0, 100), (99, 100), (0, 200)]))
watch = QTimer(interval=50)
watch.timeout.connect(lambda: window.opener.recovery.path.exists() and os._exit(9))
watch.start()
application.exec()
"""


@pytest.mark.parametrize("is_titled", [False, True])
def test_work_is_offered_after_a_crash(launch, tmp_path, is_titled):
    path = tmp_path / "mine.map.yaml"
    save(grid_map("a b"), path)
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[3] / "desktop")}
    command = [
        sys.executable,
        "-c",
        CRASH,
        str(tmp_path / "profile"),
        str(path) if is_titled else "",
    ]
    assert subprocess.run(command, env=environment, timeout=100).returncode == 9

    user = launch()
    user.press("Grid, Recover" if is_titled else "Untitled, Recover")
    assert "region-1" in user.map.by_id
    assert user.window.isWindowModified()
    assert user.document.path == (path if is_titled else None)
    assert "region-1" not in load(path).content.by_id
    assert orphaned_backups.find(user.window.profile) == []


def test_a_kill_during_play_and_saves_loses_no_action(tmp_path):
    assert kill_once(tmp_path, Random(1), plays=True) == 0


def test_a_running_window_keeps_its_work_to_itself_until_it_is_saved(user, tmp_path, qtbot):
    user.open(grid_map("a b"), tmp_path)
    user.click("a")
    user.keys("7")
    backup = user.window.opener.recovery.path
    qtbot.waitUntil(backup.exists, timeout=20_000)
    assert orphaned_backups.find(user.window.profile) == []
    user.keys("Ctrl+S")
    qtbot.waitUntil(lambda: not backup.exists(), timeout=20_000)
