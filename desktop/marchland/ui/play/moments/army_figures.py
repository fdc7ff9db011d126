"""Draws one army of a battle as ranks of counters, which lunge, fall and stay as ghosts."""

import math
from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from marchland.engine.interface.reporter import BattleReport
from marchland.render.qt_paths import pen
from marchland.render.styles.player_style import NEUTRAL_STYLE, PlayerStyle
from marchland.render.styles.symbols import paint_symbol
from marchland.render.styles.theme import mix_colours, text_colour_on, with_opacity
from marchland.ui.widgets.style import theme

# A larger army, like one whose troops are only counted, is drawn with many to a figure.
_MOST_UNITS, _MOST_FIGURES = 120, 24
_WIDEST, _ASPECT, _LEAST_FOR_SYMBOL = 52, 0.76, 15


class Figure(NamedTuple):
    """A counter in the ranks, with the indexes of the exchanges in which it joins, duels and falls."""

    player: str
    symbol: str
    joins: int = -1
    duels: frozenset[int] = frozenset()
    falls: int | None = None


def figures_of(report: BattleReport, side: int) -> list[Figure]:
    """Return a side's figures, the front rank first."""
    army, exchanges = report.armies[side], report.exchanges
    if 0 < len(army.units) <= _MOST_UNITS:
        falls = {unit: at for at, it in enumerate(exchanges) for unit in it.fallen}
        return [
            Figure(
                counter.player,
                counter.symbol,
                duels=frozenset(at for at, it in enumerate(exchanges) if unit in it.dueling),
                falls=falls.get(unit),
            )
            for unit, counter in army.units.items()
        ]
    both = report.strengths()
    scales = (step * 10**power for power in count() for step in (1, 2, 5))
    peak = max(map(max, both))
    each = next(scale for scale in scales if peak <= scale * _MOST_FIGURES)
    standing = [math.ceil(pair[side] / each) for pair in both]
    symbol = next((it.symbol for it in army.units.values()), army.symbol)
    figures = []
    for needed in reversed(range(1, max(standing) + 1)):
        joins = next(at for at, it in enumerate(standing) if it >= needed)
        falls_at = next((at - 1 for at in range(joins, len(both)) if standing[at] < needed), None)
        figures.append(Figure(army.player, symbol, joins - 1, falls=falls_at))
    return figures


def grid_for(figures: int, area: QRectF) -> tuple[int, float]:
    """Return the number of rows and the width of a cell that show so many figures largest."""

    def width(rows: int) -> float:
        across = area.width() / math.ceil(max(figures, 1) / rows)
        return min(_WIDEST, across, area.height() / rows / _ASPECT)

    rows = max(range(1, 12), key=lambda rows: (width(rows), rows))
    return rows, width(rows)


def paint_army(
    painter: QPainter,
    area: QRectF,
    figures: Sequence[Figure],
    styles: Mapping[str, PlayerStyle],
    grid: tuple[int, float],
    facing: int,
    time: float,
    landing: float,
) -> None:
    """Draw the figures with their front to the right if `facing` is 1, or to the left if it is -1.

    `time` counts exchanges, and in each the die lands when the share `landing` has passed.
    """
    rows, width = min(grid[0], max(1, len(figures))), grid[1]
    height, front = width * _ASPECT, area.right() if facing > 0 else area.left()
    box = QRectF(-width * 0.45, -height * 0.43, width * 0.9, height * 0.86)

    def since(exchange: int) -> float:
        return max(0, min(1, (time - exchange - landing) / (1 - landing)))

    for place, figure in enumerate(figures):
        if not (grown := since(figure.joins)):
            continue
        rank, file = divmod(place, rows)
        fallen = 0 if figure.falls is None else since(figure.falls)
        lunge = math.sin(math.pi * (time % 1)) if int(time) in figure.duels else 0
        style = styles.get(figure.player, NEUTRAL_STYLE)
        painter.save()
        painter.translate(
            QPointF(
                front - facing * ((rank + 0.5) * width - 5 * lunge),
                area.center().y() + (file - (rows - 1) / 2) * height,
            )
        )
        painter.scale(grown * (1 + 0.2 * lunge), grown * (1 + 0.2 * lunge))
        if fallen:
            _paint_ghost(painter, box, figure.symbol, style)
            painter.translate(-facing * fallen * width * 0.2, fallen**2 * height * 0.7)
            painter.rotate(-facing * 70 * fallen)
            painter.setOpacity(1 - fallen**2)
        if fallen < 1:
            _paint_counter(painter, box, figure.symbol, style, is_lit=lunge > 0)
        painter.restore()


def _paint_counter(
    painter: QPainter, box: QRectF, symbol: str, style: PlayerStyle, *, is_lit: bool
) -> None:
    outline = style.silhouette(box)
    painter.fillPath(outline.translated(0, 1.5), with_opacity("#000000", 0.28))
    painter.setPen(pen(theme().ink, 2) if is_lit else pen(with_opacity("#ffffff", 0.75), 1))
    painter.setBrush(QColor(style.colour))
    painter.drawPath(outline)
    _paint_symbol(painter, box, symbol, text_colour_on(style.colour))


def _paint_ghost(painter: QPainter, box: QRectF, symbol: str, style: PlayerStyle) -> None:
    faint = mix_colours(theme().raised, theme().ink, 0.26)
    painter.setPen(pen(faint, 1, (2, 2.5)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPath(style.silhouette(box))
    _paint_symbol(painter, box, symbol, faint)


def _paint_symbol(painter: QPainter, box: QRectF, symbol: str, colour: QColor) -> None:
    if box.width() >= _LEAST_FOR_SYMBOL:
        width = box.width() * 0.7
        paint_symbol(
            painter, QRectF(-width / 2, -width * 0.375, width, width * 0.75), symbol, colour
        )
