import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from marchland import system_checks
from marchland.problems import MarchlandError

ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(not sys.platform.startswith("linux"), reason="needs X11 and ldd")


def test_pins_are_names_and_versions_and_cover_the_dependencies():
    pins = [
        line.partition(";")[0]
        for path in (ROOT / "packaging" / "pins").iterdir()
        for line in path.read_text().splitlines()
        if not line.startswith("#")
    ]
    assert all(re.fullmatch(r"[\w-]+==[\w.]+", pin) for pin in pins)
    pinned = {pin.partition("==")[0].lower().replace("_", "-") for pin in pins}
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert {re.match(r"[\w-]+", name)[0].lower() for name in needed} <= pinned


@linux_only
@pytest.mark.parametrize("display", [{}, {"QT_QPA_PLATFORM": "no-such-platform"}])
def test_no_display_gets_a_message_and_no_abort(display):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {key: value for key, value in os.environ.items() if key not in hidden} | display
    environment["PYTHONPATH"] = str(ROOT / "desktop")
    ran = subprocess.run(
        [sys.executable, "-m", "marchland"],
        env=environment,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert ran.returncode == 1
    assert "needs a display" in ran.stderr
    assert "xvfb-run" in ran.stderr


@linux_only
def test_missing_libraries_get_the_command_that_installs_them(tmp_path, monkeypatch):
    report = (
        "libxcb-cursor.so.0 => not found\nlibc.so.6 => /lib/libc.so.6\nlibEGL.so.1 => not found"
    )
    report += "\nlibxkbcommon-x11.so.0 => not found"
    for tool in ("ldd", "apt-get"):
        (tmp_path / tool).write_text(f"#!/bin/sh\necho '{report}'\n")
        (tmp_path / tool).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MarchlandError) as raised:
        system_checks.require_libraries("xcb")
    assert str(raised.value).endswith(
        "sudo apt-get install libegl1 libxcb-cursor0 libxkbcommon-x11-0"
    )
