"""The bundled typeface, so that a map looks the same on every machine."""

import re
from functools import cache, lru_cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF

from marchland.resources import ASSETS

# Letters other than Latin, Greek and Cyrillic.
_UPRIGHT_SCRIPT = re.compile(r"[^\W\x00-\u052f\u1e00-\u1fff]")


@cache
def _family() -> str:
    files = (ASSETS / "fonts").glob("*.otf")
    ids = [QFontDatabase.addApplicationFontFromData(path.read_bytes()) for path in files]
    return min(
        (name for id_ in ids for name in QFontDatabase.applicationFontFamilies(id_)), key=len
    )


@cache
def font(pixels: int, *, bold: bool = False, italic: bool = False) -> QFont:
    result = QFont(_family())
    result.setPixelSize(pixels)
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    result.setItalic(italic)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


def has_italics(text: str) -> bool:
    """Return whether the text's script has italics.

    Asking for missing ones can give boxes for letters.
    """
    return not _UPRIGHT_SCRIPT.search(text)


@lru_cache(maxsize=32_768)
def text_width(text: str, face: QFont) -> float:
    return QFontMetricsF(face).horizontalAdvance(text)
