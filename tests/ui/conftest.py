import gc
from itertools import count

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication, QDialog

from marchland.ui import dialogs, progress_dialog
from marchland.ui.editor.tools.shapes import split_fill_smooth
from marchland.ui.play import mode
from marchland.ui.play.moments import sequencer
from marchland.ui.shell.main_window import MainWindow
from marchland.ui.user_profile import Profile
from tests.ui.user import User

_tests_run = count(1)


@pytest.fixture
def open_window(qtbot, tmp_path, monkeypatch):
    """Opens a window with the profile of the given name."""
    monkeypatch.setattr(mode, "new_seed", lambda: 7)
    # Whether work shows its progress must not depend on how busy the machine is.
    monkeypatch.setattr(progress_dialog, "QUICK_SECONDS", 600)
    monkeypatch.setattr(split_fill_smooth, "_QUICK_SECONDS", 600)
    # Nor must it depend on that whether a battle is still being shown. See test_moments.py.
    monkeypatch.setitem(sequencer.PACES, "normal", 0)
    windows = []

    def open_(profile="profile"):
        # Previews are drawn a moment later, and the new start screen reads them once.
        for earlier in windows:
            earlier.profile.idle_tasks.finish()
        window = MainWindow(Profile(tmp_path / profile))
        windows.append(window)
        window.resize(1366, 768)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    yield open_
    monkeypatch.setattr(dialogs, "ask_about_changes", lambda *_: "discard")
    monkeypatch.setattr(dialogs, "ask_about_unsent_turn", lambda *_: False)
    for window in windows:
        for dialog in window.findChildren(QDialog):
            dialog.reject()
        window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # A closed window's tiles are 20 MB that the collector does not count, and would add up to gigabytes.
    if next(_tests_run) % 25 == 0:
        gc.collect()


@pytest.fixture
def launch(qtbot, open_window):
    """Opens a window, and gives the user who sits at it."""
    return lambda *profile: User(qtbot, open_window(*profile))


@pytest.fixture
def user(launch):
    return launch()
