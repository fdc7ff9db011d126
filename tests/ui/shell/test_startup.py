import os
import subprocess
import sys

from marchland.resources import ASSETS

FIRST_SCREEN = """
import sys
from PySide6.QtWidgets import QApplication
from marchland.cli import main

def look(application):
    [window] = [it for it in application.topLevelWidgets() if it.isVisible()]
    print(window.start.isVisible(), *sorted({"numpy", "yaml", "msgspec", "bs4"} & set(sys.modules)))
    window.preloader.finish()
    print(window.start.isVisible(), window._controller is not None)
    return 0

QApplication.exec = look
main([])
"""


def test_the_start_screen_shows_before_the_rest_is_loaded(tmp_path):
    environment = os.environ | {
        "MARCHLAND_HOME": str(tmp_path),
        "QT_QPA_PLATFORM": "offscreen",
        "PYTHONPATH": str(ASSETS.parent / "desktop"),
    }
    command = [sys.executable, "-c", FIRST_SCREEN]
    ran = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert ran.stdout.splitlines() == ["True", "True True"], ran.stderr


def test_a_command_that_comes_before_the_rest_is_loaded_is_carried_out(open_window):
    window = open_window()
    assert window._controller is None
    window.commands["file.new"].trigger()
    assert window.workspace.isVisible()
    assert window.workspace.mode is window.workspace.editor


def test_a_menu_shows_the_stored_choices_however_early_it_is_opened(launch, open_window):
    first = launch().window
    first.commands["speed.slow"].trigger()
    first.close()
    commands = open_window().commands
    commands.menus["&Game"].aboutToShow.emit()
    assert commands["speed.slow"].isChecked()


def test_buttons_are_as_dim_as_their_commands_from_the_first(user):
    user.keys("Ctrl+N")
    assert user.workspace.isVisible()
    assert not user.bar.undo.isEnabled()
    assert not user.bar.redo.isEnabled()


def test_enter_presses_the_button_that_has_the_keys(user):
    user.button("Take the tour").setFocus()
    user.keys("Return")
    assert user.workspace.isVisible()
