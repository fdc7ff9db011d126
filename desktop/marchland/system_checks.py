"""What Qt needs of this machine, and what to do if it is missing: libraries, a display, UTF-8 paths."""

import importlib.util
import os
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from marchland.problems import MarchlandError
from marchland.text import join_words

_INSTALLERS = {
    "apt-get": "sudo apt-get install",
    "dnf": "sudo dnf install",
    "zypper": "sudo zypper install",
}
# Debian names a library's package after the library, but for these.
_DEBIAN_NAMES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libz.so.1": "zlib1g",
}
_PLUGINS = {"xcb": "libqxcb.so", "wayland": "libqwayland.so", "offscreen": "libqoffscreen.so"}

NO_DISPLAY = (
    "Marchland's window needs a display, and {}.\n"
    "Start it from a desktop session, connect with `ssh -X`, or put `xvfb-run` before it.\n"
    "Commands such as `list`, `check` and `export` need no display."
)


def require_libraries(platform: str) -> None:
    """Raise `MarchlandError`, with the command that installs them, if Qt lacks system libraries."""
    spec, ldd = importlib.util.find_spec("PySide6"), shutil.which("ldd")
    if not sys.platform.startswith("linux") or not spec or not spec.origin or not ldd:
        return
    import subprocess

    qt = Path(spec.origin).parent / "Qt"
    wanted = [
        qt / "lib" / "libQt6Widgets.so.6",
        qt / "plugins" / "platforms" / _PLUGINS.get(platform, ""),
    ]
    report = subprocess.run(
        [ldd, *(str(path) for path in wanted if path.is_file())],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
        env={**os.environ, "LC_ALL": "C"},
    )
    if missing := sorted(set(re.findall(r"(\S+) => not found", report.stdout))):
        raise MarchlandError(
            f"Marchland needs system libraries that are not installed: {join_words(missing)}.\n"
            + _remedy(missing)
        )


def _remedy(libraries: Iterable[str]) -> str:
    tool = next(filter(shutil.which, _INSTALLERS), None)
    if tool is None:
        return "Install them with your system's package manager."
    names = (
        debian_package(name) if tool == "apt-get" else f"'{name}()(64bit)'" for name in libraries
    )
    return f"Install them with:\n    {_INSTALLERS[tool]} {' '.join(dict.fromkeys(names))}"


def debian_package(library: str) -> str:
    stem, _, version = library.lower().partition(".so.")
    return _DEBIAN_NAMES.get(library) or f"{stem}{'-' * stem[-1].isdigit()}{version}"


def _platform() -> str:
    chosen = os.environ.get("QT_QPA_PLATFORM", "").split(":")[0].split(";")[0]
    return chosen or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def require_display() -> None:
    if sys.platform.startswith("linux") and _platform() == "xcb" and not os.environ.get("DISPLAY"):
        raise MarchlandError(NO_DISPLAY.format("there is none"))


def missing_window_libraries() -> str:
    """Return a message naming the libraries to install, or "" if Qt lacks none."""
    try:
        require_libraries(_platform())
    except MarchlandError as error:
        return str(error)
    return ""


def require_utf8_paths() -> None:
    """Start this program afresh if Python would spell file names otherwise than Qt, which uses UTF-8."""
    if sys.getfilesystemencoding() != "utf-8":
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


if __name__ == "__main__":
    # The launcher asks this before the tests, whose plugin imports Qt as pytest starts.
    try:
        require_libraries("offscreen")
    except MarchlandError as error:
        sys.exit(str(error))
