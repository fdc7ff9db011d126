"""Free text, straight or along a curve."""

import math
import re
from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QTextBoundaryFinder

from marchland.geometry.array_types import Floats
from marchland.render.decorations.drawing import UNIT, Drawing, lettering_font
from marchland.render.styles.fonts import text_width
from marchland.render.styles.map_look import MapLook

_LINE_HEIGHT, _WIDEST_GAP = 1.25 * UNIT, 1.1 * UNIT
# From Hebrew and Arabic to Khmer and Mongolian: scripts whose words cannot be taken apart.
_JOINED_SCRIPT = re.compile("[\u0590-\u109f\u1780-\u18af\ufb1d-\ufdff\ufe70-\ufefe]")
_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefe]")


def straight_text(text: str, look: MapLook, ink: str) -> Drawing:
    drawing, lines = Drawing(), text.splitlines() or [""]
    face = lettering_font(look, UNIT, italic_for=text)
    for number, line in enumerate(lines):
        drawing.text(line, face, ink, 0, (number - (len(lines) - 1) / 2) * _LINE_HEIGHT)
    return drawing


def curved_text(text: str, curve: Floats, look: MapLook, ink: str) -> Drawing:
    """Return a text spread along a curve, the right way up. A long one runs on beyond its ends."""
    drawing, face = Drawing(), lettering_font(look, UNIT, italic_for=text)
    curve = curve[::-1] if curve[-1, 0] < curve[0, 0] else curve
    along = np.concatenate([[0], np.hypot(*np.diff(curve, axis=0).T).cumsum()])
    length = float(along[-1])

    def point_at(distance: float) -> complex:
        return complex(*(np.interp(distance, along, axis) for axis in curve.T))

    def heading_at(distance: float) -> complex:
        way = point_at(distance + UNIT / 2) - point_at(distance - UNIT / 2)
        return way / abs(way) if way else 1

    pieces = list(_pieces(" ".join(text.split())))
    widths = [text_width(piece, face) for piece in pieces]
    gap = min(max(0, (length - sum(widths)) / max(1, len(pieces) - 1)), _WIDEST_GAP)
    start = (length - sum(widths) - gap * (len(pieces) - 1)) / 2
    for piece, width in zip(pieces, widths, strict=True):
        middle = start + width / 2
        on_curve = min(max(middle, 0), length)
        heading = heading_at(on_curve)
        at = point_at(on_curve) + heading * (middle - on_curve)
        angle = math.degrees(math.atan2(heading.imag, heading.real))
        drawing.text(piece, face, ink, at.real, at.imag, angle)
        start += width + gap
    return drawing


def _pieces(text: str) -> Iterator[str]:
    """Yield from left to right what can be placed apart: letters with their accents, or words."""
    if _JOINED_SCRIPT.search(text):
        words = re.split("( )", text)
        yield from reversed(words) if _RIGHT_TO_LEFT.search(text) else words
        return
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    # Qt counts in UTF-16.
    units, start = text.encode("utf-16-le", "replace"), 0
    while (end := finder.toNextBoundary()) > 0:
        yield units[2 * start : 2 * end].decode("utf-16-le", "replace")
        start = end
