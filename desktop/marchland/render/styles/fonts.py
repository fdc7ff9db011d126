"""The bundled typefaces, so that a map looks the same on every machine."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from marchland.resources import ASSETS

# The start screen loads this module before the models and numpy.
if TYPE_CHECKING:
    from marchland.mapping.style import Typeface

# Letters other than Latin, Greek and Cyrillic.
_UPRIGHT_SCRIPT = re.compile(r"[^\W\x00-\u052f\u1e00-\u1fff]")
_FILE_STEMS: dict[Typeface, str] = {"sans": "Inter", "serif": "EBGaramond"}
# Garamond's letters are small for their size, so it is set this much larger to read as well.
_SERIF_ENLARGEMENT = 1.2


@cache
def _family(typeface: Typeface) -> str:
    files = sorted((ASSETS / "fonts").glob(f"{_FILE_STEMS[typeface]}*.otf"))
    ids = [QFontDatabase.addApplicationFontFromData(path.read_bytes()) for path in files]
    return min(
        (name for id_ in ids for name in QFontDatabase.applicationFontFamilies(id_)), key=len
    )


@lru_cache(maxsize=1024)
def font(
    pixels: float,
    *,
    bold: bool = False,
    italic: bool = False,
    typeface: Typeface = "sans",
    spacing: float = 0,
) -> QFont:
    """Return a shared font, which must not be changed. `spacing` is added after each letter, in ems."""
    size = max(1, round(pixels * (_SERIF_ENLARGEMENT if typeface == "serif" else 1)))
    result = QFont(_family(typeface))
    result.setPixelSize(size)
    # The serif has no bold face, and Qt thickens letters only from this weight on.
    heavy = QFont.Weight.Bold if typeface == "serif" else QFont.Weight.DemiBold
    result.setWeight(heavy if bold else QFont.Weight.Normal)
    result.setItalic(italic)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if spacing:
        result.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing * size)
    return result


def css_families(family: str) -> str:
    """Return a bundled family's name with stand-ins for viewers that lack it."""
    if "Garamond" in family:
        return "'EB Garamond', Garamond, 'Times New Roman', serif"
    return "Inter, Helvetica, Arial, sans-serif"


def has_italics(text: str) -> bool:
    """Return whether the text's script has italics.

    Asking for missing ones can give boxes for letters.
    """
    return not _UPRIGHT_SCRIPT.search(text)


@lru_cache(maxsize=32_768)
def text_width(text: str, face: QFont) -> float:
    return _metrics(face).horizontalAdvance(text)


@lru_cache(maxsize=256)
def _metrics(face: QFont) -> QFontMetricsF:
    return QFontMetricsF(face)
