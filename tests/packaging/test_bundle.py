import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from marchland import system_checks

BUNDLE = Path(__file__).parents[2] / "packaging" / "bundle"


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="the desktop entry is Linux's")
def test_the_menu_entry_is_added_and_removed(tmp_path):
    folder, home = tmp_path / "my games $5", tmp_path / "home"
    shutil.copytree(BUNDLE / "linux", folder)
    for name in ("marchland", "share/marchland.svg", "share/marchland.png"):
        (folder / name).touch()
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([folder / "install.sh"], env=environment, check=True)
    entry = (home / ".local/share/applications/marchland.desktop").read_text("utf-8")
    assert entry.endswith(f'Exec="{tmp_path}/my games \\\\$5/marchland" %f\n')
    assert (home / ".local/bin/marchland").resolve() == folder / "marchland"
    subprocess.run([folder / "install.sh", "--remove"], env=environment, check=True)
    assert list(home.rglob("*marchland*")) == []


def test_the_app_starts_afresh_where_python_and_qt_would_spell_paths_differently(monkeypatch):
    started = []
    monkeypatch.setattr(os, "execv", lambda _, arguments: started.append(arguments[1:]))
    monkeypatch.setattr(sys, "orig_argv", ["python", "-m", "marchland", "europe"])
    for encoding in ("utf-8", "iso8859-1"):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "getfilesystemencoding", lambda it=encoding: it)
            system_checks.require_utf8_paths()
    assert started == [["-X", "utf8", "-m", "marchland", "europe"]]
