"""The table under an exported map that names its numbered regions."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from marchland.render.export.legend import MARGIN
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.theme import Theme
from marchland.text import pluralise

# Unlike any name, point or counter.
NUMBER_COLOUR = "#8a1c3c"
_FONT_SIZE, _ROW, _HEADING, _GAP = 9, 12, 18, 10
_WIDEST_TEXT, _USUAL_COLUMN = 220, 130


class NumberKeyEntry(NamedTuple):
    """A row of the key. One with no number is named on the map, but has no room there for its points."""

    number: str
    name: str
    points: int


def number_font() -> QFont:
    return font(8, bold=True)


def key_capacity(width: float, height: float) -> int:
    """Return about how many entries a key of this size holds."""
    return int(max(1, width // _USUAL_COLUMN) * (height // _ROW))


class NumberKey:
    """Lays out and paints the key. It also says how many `unmarked` regions had no room for a number."""

    def __init__(
        self, entries: Sequence[NumberKeyEntry], unmarked: int, width: float, theme: Theme
    ) -> None:
        self._entries, self._width, self._theme = entries, width, theme
        has_points = any(entry.points for entry in entries)
        remarks = ["Small regions, with their points." if has_points else "Small regions."]
        self._heading = " ".join(
            remarks * bool(entries)
            + [f"No room to mark {pluralise(unmarked, 'region')} at this size."] * bool(unmarked)
        )
        self._indent = max((text_width(e.number, number_font()) for e in entries), default=0) + 4
        self._texts = [_text(entry) for entry in entries]
        widths = [self._indent + text_width(text, font(_FONT_SIZE)) + _GAP for text in self._texts]
        # The fewest rows at which the columns, each as wide as its longest name, still fit.
        room = width - 2 * MARGIN + _GAP
        self._rows = max(1, math.ceil(sum(widths) / room))
        while sum(_columns(widths, self._rows)) > room and self._rows < len(widths):
            self._rows += 1
        self._columns = _columns(widths, self._rows)
        table = self._rows * _ROW if entries else 0
        self.height = _HEADING + table + MARGIN if self._heading else 0

    def paint(self, painter: QPainter, top: float) -> None:
        if not self.height:
            return
        painter.fillRect(
            QRectF(0, top - 1, self._width, self.height + 1), QColor(self._theme.raised)
        )
        painter.setFont(font(10))
        painter.setPen(QColor(self._theme.muted))
        painter.drawText(QPointF(MARGIN, top + 10), self._heading)
        for index, (entry, text) in enumerate(zip(self._entries, self._texts, strict=True)):
            column, row = divmod(index, self._rows)
            x = MARGIN + sum(self._columns[:column]) + self._indent
            y = top + _HEADING + row * _ROW + _FONT_SIZE
            painter.setFont(number_font())
            painter.setPen(QColor(NUMBER_COLOUR))
            painter.drawText(
                QPointF(x - 4 - text_width(entry.number, number_font()), y), entry.number
            )
            painter.setFont(font(_FONT_SIZE))
            painter.setPen(QColor(self._theme.ink))
            painter.drawText(QPointF(x, y), text)


def _text(entry: NumberKeyEntry) -> str:
    metrics = QFontMetricsF(font(_FONT_SIZE))
    name = metrics.elidedText(entry.name, Qt.TextElideMode.ElideMiddle, _WIDEST_TEXT)
    return f"{name} ({entry.points})" if entry.points else name


def _columns(widths: Sequence[float], rows: int) -> list[float]:
    return [max(widths[start : start + rows]) for start in range(0, len(widths), rows)]
