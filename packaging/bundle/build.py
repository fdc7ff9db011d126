"""Builds the app that needs no Python, for the system that it runs on, in `dist/`."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QImageReader

from marchland import __version__
from marchland.resources import ASSETS

HERE = Path(__file__).resolve().parent
WORK, DIST = HERE.parents[1] / "build", HERE.parents[1] / "dist"
ICON = ASSETS / "icons" / "marchland.svg"
ICON_SIZES = {"png": 256, "ico": 256, "icns": 1024}


def draw_icons() -> None:

    for ending, size in ICON_SIZES.items():
        reader = QImageReader(str(ICON))
        reader.setScaledSize(QSize(size, size))
        if not reader.read().save(str(WORK / f"marchland.{ending}")):
            sys.exit(f"The icon could not be drawn as {ending}.")


def pack() -> str:
    """Gives the archive's path."""
    name = str(DIST / f"marchland-{__version__}-{platform.system()}-{platform.machine()}".lower())
    if sys.platform == "darwin":
        return shutil.make_archive(name, "gztar", DIST, "Marchland.app")
    folder = DIST / "marchland"
    shutil.copy(WORK / "THIRD-PARTY-NOTICES.txt", folder)
    if sys.platform == "win32":
        return shutil.make_archive(name, "zip", DIST, folder.name)
    shutil.copytree(HERE / "linux", folder, dirs_exist_ok=True)
    for icon in (ICON, WORK / "marchland.png"):
        shutil.copy(icon, folder / "share")
    return shutil.make_archive(name, "gztar", DIST, folder.name)


def main() -> None:
    WORK.mkdir(exist_ok=True)
    draw_icons()
    places = ["--workpath", str(WORK), "--distpath", str(DIST)]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places]
    print("Building the bundle. This takes a few minutes.", flush=True)
    if subprocess.call([*command, str(HERE / "marchland.spec")]):
        sys.exit(1)
    print(f"Wrote {pack()}")


if __name__ == "__main__":
    main()
