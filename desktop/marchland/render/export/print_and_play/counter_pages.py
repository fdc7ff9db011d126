"""Paints pages of square counters, with lines to cut along."""

from collections import Counter as Tally
from collections.abc import Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.render.export.pdf import MILLIMETRE, Paper, PdfPage
from marchland.render.export.poster import paint_cut_marks
from marchland.render.export.print_and_play.counter_mix import PaperCounter
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.pictures import paint_flag
from marchland.render.styles.player_style import NEUTRAL_STYLE, PlayerStyle, player_styles_of
from marchland.render.styles.symbols import paint_symbol
from marchland.render.styles.theme import LIGHT, mix_colours, text_colour_on

SIDE = 15 * MILLIMETRE
_MOST_PAGES = 100
# In pixels: the strips for a player's and a piece's name, and what a cut may take off a side.
_STRIP, _BLEED = 13, 3


def counter_pages(scenario: Scenario, mix: Tally[PaperCounter], paper: Paper) -> list[PdfPage]:
    """Return the pages. A seat's last row is filled up with markers, so that the next starts afresh."""
    columns, rows = int(paper.area.width() // SIDE), int(paper.area.height() // SIDE)
    room, seats = columns * rows, {seat.id for seat in scenario.seats}
    if mix.total() > _MOST_PAGES * room:
        raise MarchlandError(f"The counters would take more than {_MOST_PAGES} sheets.")
    counters: list[PaperCounter] = []
    for player, own in groupby(mix.elements(), lambda counter: counter.player):
        counters += own
        counters += [PaperCounter(player)] * (-len(counters) % columns if player in seats else 0)
    starts = range(0, len(counters), room)
    return [
        PdfPage(
            paper,
            partial(_paint_page, scenario, counters[start : start + room], columns, paper.area),
            f"{scenario.title}: counters, sheet {number} of {len(starts)}."
            " Glue it to card, and cut along the lines.",
        )
        for number, start in enumerate(starts, 1)
    ]


def _paint_page(
    scenario: Scenario,
    counters: Sequence[PaperCounter],
    columns: int,
    area: QRectF,
    painter: QPainter,
) -> None:
    rows = -(-len(counters) // columns)
    grid = QRectF(area.center().x() - columns * SIDE / 2, area.top(), columns * SIDE, rows * SIDE)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    styles = player_styles_of(scenario.players)
    for index, counter in enumerate(counters):
        row, column = divmod(index, columns)
        painter.save()
        painter.translate(grid.topLeft() + QPointF(column, row) * SIDE)
        name = scenario.by_id[counter.player].title if counter.player else "Neutral"
        _paint_counter(painter, counter, name, styles.get(counter.player, NEUTRAL_STYLE))
        painter.restore()
    xs = [grid.left() + column * SIDE for column in range(columns + 1)]
    ys = [grid.top() + row * SIDE for row in range(rows + 1)]
    painter.setPen(pen(LIGHT.ink, 0.5))
    painter.drawLines([QLineF(x, grid.top(), x, grid.bottom()) for x in xs])
    painter.drawLines([QLineF(grid.left(), y, grid.right(), y) for y in ys])
    paint_cut_marks(painter, grid, xs, ys)


def _paint_counter(painter: QPainter, counter: PaperCounter, name: str, style: PlayerStyle) -> None:
    """Paint a counter at the origin. Its player's name and shape tell it apart without colour."""
    square, colour = QRectF(0, 0, SIDE, SIDE), QColor(style.colour)
    middle = QRectF(0, 0, SIDE - 14, SIDE - 2 * (_STRIP + _BLEED) - 4)
    middle.moveCenter(square.center())
    if not counter.piece:
        painter.fillRect(square, mix_colours("#ffffff", colour, 0.25))
        _paint_name(painter, _BLEED + 2, name, QColor(LIGHT.ink), bold=True)
        if style.flag:
            paint_flag(painter, middle.translated(0, 6), style.flag, style.colour)
        else:
            style.paint_swatch(painter, middle.adjusted(4, 6, -4, 6), hatched=True)
        return
    ink = text_colour_on(colour)
    painter.fillRect(square, colour)
    _paint_name(painter, _BLEED, name, ink, bold=True)
    _paint_name(painter, SIDE - _BLEED - _STRIP, counter.piece.name, ink, bold=False)
    # Piles are counted at a glance if the greater values stand out.
    is_inverted = counter.value > 1
    painter.setPen(pen(ink, 1))
    painter.setBrush(ink if is_inverted else colour)
    painter.drawPath(style.silhouette(middle))
    ink = colour if is_inverted else ink
    figure, face = str(counter.value or ""), font(17 if counter.value < 10 else 12, bold=True)
    symbol = QRectF(0, 0, *((28, 21) if counter.value else (36, 27)))
    width = symbol.width() + (text_width(figure, face) + 2 if figure else 0)
    symbol.moveCenter(square.center() - QPointF((width - symbol.width()) / 2, 0))
    paint_symbol(painter, symbol, counter.piece.symbol, ink)
    painter.setFont(face)
    painter.setPen(ink)
    painter.drawText(
        QPointF(symbol.right() + 2, square.center().y() + face.pixelSize() * 0.36), figure
    )


def _paint_name(painter: QPainter, top: float, text: str, ink: QColor, *, bold: bool) -> None:
    """Paint a line across a counter, in smaller letters if it is long."""
    strip, text = QRectF(_BLEED, top, SIDE - 2 * _BLEED, _STRIP), " ".join(text.split())
    faces = [font(pixels, bold=bold) for pixels in (9, 8, 7)]
    face = next((it for it in faces if text_width(text, it) <= strip.width()), faces[-1])
    painter.setFont(face)
    painter.setPen(ink)
    text = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, strip.width() + 1)
    painter.drawText(strip, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)
