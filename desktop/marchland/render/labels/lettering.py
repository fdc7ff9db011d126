"""The fonts of a map's labels, in its style's typeface and size."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QFont

from marchland.mapping.style import Typeface
from marchland.render.styles.fonts import font
from marchland.render.styles.map_look import MapLook

_CAPTION_PIXELS = 10


class Lettering(NamedTuple):
    """The part of a map's look that decides how much room its labels take."""

    typeface: Typeface = "sans"
    size: float = 1
    has_pips: bool = False

    @classmethod
    def of(cls, look: MapLook) -> "Lettering":
        return cls(look.typeface, look.label_size, look.points_as_pips)

    def font(
        self, pixels: float, *, bold: bool = False, italic: bool = False, spacing: float = 0
    ) -> QFont:
        return font(
            pixels * self.size, bold=bold, italic=italic, typeface=self.typeface, spacing=spacing
        )

    @property
    def caption_font(self) -> QFont:
        return self.font(_CAPTION_PIXELS)


@lru_cache(maxsize=256)
def line_height(face: QFont) -> int:
    """Return the distance between lines. Garamond needs none added, as its letters are small."""
    return face.pixelSize() + (0 if "Garamond" in face.family() else 2)


@lru_cache(maxsize=8192)
def line_breaks(name: str) -> list[list[str]]:
    """Return the name on one line, and then on two that are as even as can be."""
    cuts = [index + 1 for index, letter in enumerate(name[:-1]) if letter in " -"]
    if not cuts:
        return [[name]]
    cut = min(cuts, key=lambda index: abs(2 * index - len(name)))
    return [[name], [name[:cut].strip(), name[cut:]]]
