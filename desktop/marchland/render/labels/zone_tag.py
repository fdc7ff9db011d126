"""Measures and paints a zone's tag: its name and bonus, over a bar of who holds how much of it."""

import math
from functools import cache
from itertools import groupby, product

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from marchland.render.qt_paths import pen
from marchland.render.rule_marks import GOAL_BADGE, ZoneTag
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.symbols import paint_symbol
from marchland.render.styles.theme import Theme, mix_colours

TAG_HEIGHT = 21.0
_INSET, _BAR_HEIGHT, _SYMBOL_WIDTH, _LEAST_WIDTH = 4, 4, 13, 28
_LONGEST_TITLE = 18
# In pixels: a region's part of the bar is set off from the next only if it is this wide.
_NARROWEST_CELL = 4


def _text(tag: ZoneTag) -> str:
    is_long = len(tag.title) > _LONGEST_TITLE
    title = f"{tag.title[: _LONGEST_TITLE - 1].rstrip()}…" if is_long else tag.title
    return f"{title} {tag.bonus}".strip()


def tag_width(tag: ZoneTag) -> float:
    text = math.ceil(text_width(_text(tag), font(10, bold=True)))
    return max(_LEAST_WIDTH, text + 2 * _INSET + 2 + _SYMBOL_WIDTH * tag.is_goal)


@cache
def tag_offsets() -> list[list[tuple[int, int]]]:
    """Return where to try a tag, in pixels from a region's anchor, in rings from near to far."""
    grid = sorted(product(range(-72, 73, 8), range(-54, 55, 6)), key=lambda it: math.hypot(*it))
    return [list(ring) for _, ring in groupby(grid, key=lambda it: math.hypot(*it) // 16)]


def paint_zone_tag(
    painter: QPainter, box: QRectF, tag: ZoneTag, colours: tuple[str, ...], theme: Theme
) -> None:
    """Paint a tag. `colours` has one for each of its `holders`, or "" where there is none."""
    painter.setPen(pen(theme.ink, 1))
    painter.setBrush(QColor(theme.halo))
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5)
    line = QRectF(box.left() + _INSET, box.top() + 1, box.width() - 2 * _INSET, 13)
    bar = QRectF(line.left(), line.bottom(), line.width(), _BAR_HEIGHT)
    if tag.is_goal:
        symbol = QRectF(line.left() - 1, line.top() + 2, 12, 9)
        paint_symbol(painter, symbol, GOAL_BADGE.symbol, QColor(theme.accent))
        line.setLeft(line.left() + _SYMBOL_WIDTH)
    painter.setPen(QColor(theme.ink))
    painter.setFont(font(10, bold=True))
    painter.drawText(line, Qt.AlignmentFlag.AlignCenter, _text(tag))
    cell, left = bar.width() / len(colours), bar.left()
    for colour, run in groupby(colours):
        width = cell * len(list(run))
        fill = QColor(colour) if colour else mix_colours(theme.halo, theme.ink, 0.16)
        painter.fillRect(QRectF(left, bar.top(), width, _BAR_HEIGHT), fill)
        left += width
    painter.setPen(pen(theme.halo, 1))
    for number in range(1, len(colours)) if cell >= _NARROWEST_CELL else ():
        x = round(bar.left() + number * cell) + 0.5
        painter.drawLine(QLineF(x, bar.top(), x, bar.bottom()))
