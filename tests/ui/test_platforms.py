"""What differs on Windows and macOS, with the platform as a parameter."""

import sys
import time
from pathlib import PurePath

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QWheelEvent

from marchland.files.saving.file_names import path_key
from marchland.render.offscreen import qt_platform_for_drawing
from marchland.ui.application import qt_arguments
from marchland.ui.canvas.wheel import Wheel
from marchland.ui.time_slice import slice_clock


class Scroll(QWheelEvent):
    def __init__(self, angle, at=0, keys=Qt.NoModifier, phase=Qt.NoScrollPhase):
        here = QPointF()
        super().__init__(here, here, QPoint(), QPoint(*angle), Qt.NoButton, keys, phase, False)
        self.setTimestamp(at)


def pans(wheel, *events):
    return [wheel.pan_of(it) is not None for it in events]


def test_on_windows_a_gesture_only_pans_or_only_zooms(qapp):
    wheel = Wheel("win32")
    two_fingers = [(0, -7), (12, 0), (0, -120), (30, 0), (0, -240)]
    assert all(pans(wheel, *(Scroll(it, 10 * n) for n, it in enumerate(two_fingers))))
    notches = [(0, 120), (120, 0), (0, 240)]
    assert not any(pans(wheel, *(Scroll(it, 1000 + 30 * n) for n, it in enumerate(notches))))
    pinch = Scroll((0, 9), 2000, Qt.ControlModifier)
    assert pans(wheel, pinch) == [False]


@pytest.mark.parametrize("platform", ["darwin", "linux"])
def test_elsewhere_a_fine_wheel_zooms_and_a_touchpad_pans(qapp, platform):
    events = Scroll((0, 15)), Scroll((0, 120), phase=Qt.ScrollUpdate)
    assert pans(Wheel(platform), *events) == [False, True]


@pytest.mark.parametrize("platform", ["win32", "darwin", "linux"])
def test_the_preference_overrides_the_guess(qapp, platform):
    wheel = Wheel(platform)
    wheel.mode = "zoom"
    assert pans(wheel, Scroll((0, 7), phase=Qt.ScrollUpdate)) == [False]
    wheel.mode = "pan"
    assert wheel.pan_of(Scroll((0, 120))) == QPointF(0, 60)
    assert wheel.pan_of(Scroll((0, 120), keys=Qt.ShiftModifier)) == QPointF(60, 0)
    assert pans(wheel, Scroll((0, 120), keys=Qt.ControlModifier)) == [False]


def test_slices_on_windows_are_not_timed_by_the_coarse_clock():
    assert slice_clock("win32") is time.perf_counter


def test_pictures_on_windows_are_drawn_with_the_systems_fonts():
    assert qt_platform_for_drawing("win32") == "windows"
    assert qt_platform_for_drawing("linux") == "offscreen"


def test_macos_moves_only_quit_and_about_to_its_own_menu(user):
    commands = user.window.commands
    moved = {it for it in commands.ids() if commands[it].menuRole() != QAction.MenuRole.NoRole}
    assert moved == {"file.quit", "help.about"}


def test_qt_on_a_mac_is_told_which_files_came_from_the_command_line(monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "bin/marchland", "my.map.yaml"])
    assert qt_arguments("darwin") == ["marchland", "bin/marchland", "my.map.yaml"]


@pytest.mark.parametrize(("platform", "is_same"), [("darwin", True), ("linux", False)])
def test_two_spellings_of_a_path_share_a_lock_where_they_are_one_file(platform, is_same):
    keys = {path_key(PurePath(it), platform) for it in ("J\xfcrgen/Map", "ju\u0308rgen/map")}
    assert (len(keys) == 1) == is_same
