"""Finds the shipped `assets`, `maps` and `docs` folders in a checkout, a wheel or a bundle."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"
DOCS = _ROOT / "docs"
README = _ROOT / "README.md"
