"""Finds the shipped `assets`, `maps` and `docs` in a checkout, wheel or bundle, and the user's folder."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
DOCS = _ROOT / "docs"
README = _ROOT / "README.md"


def user_folder() -> Path:
    """Return the folder of this user's settings, autosaves and backups. It may not exist yet."""
    if chosen := os.environ.get("MARCHLAND_HOME"):
        return Path(chosen)
    # Where Qt's `AppDataLocation` is. The commands need it without loading Qt.
    if sys.platform == "win32":
        base = os.environ.get("APPDATA") or "~/AppData/Roaming"
    elif sys.platform == "darwin":
        base = "~/Library/Application Support"
    else:
        base = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
    return Path(base).expanduser() / "Marchland"
