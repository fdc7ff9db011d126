"""A small picture of what an export will hold, for the export dialog."""

from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from marchland.files.formats import Content
from marchland.render.export.formats import STORY_ENDINGS, ExportFormat
from marchland.render.export.page import ExportPage, natural_width
from marchland.render.export.pdf import MILLIMETRE
from marchland.render.export.png import png_page
from marchland.render.export.png_encoder import png_bytes
from marchland.render.export.poster import Poster
from marchland.render.export.print_and_play.game_set import GameSet, game_set_of
from marchland.render.offscreen import start_offscreen
from marchland.render.qt_paths import pen
from marchland.render.viewport import Viewport
from marchland.text import pluralise

# Drawn this many times too large and then shrunk, small lettering keeps its shape.
_OVERSAMPLING = 2
_GAP = 0.02


class Preview(NamedTuple):
    """A PNG file, a line on the export's size, and where the map lies in the picture.

    `viewport` turns the picture's pixels into map coordinates.
    """

    png: bytes
    summary: str
    viewport: Viewport


def preview_of(content: Content, format_: ExportFormat, width: int, height: int) -> Preview:
    """Return a preview that fits in this many pixels. It has the same layout as the export.

    That of a story is the map as the game now stands.
    """
    start_offscreen()
    options, poster, game_set = format_.drawing, None, None
    if is_story := format_.ending in STORY_ENDINGS:
        options = options._replace(hidden=options.hidden | {"legend"})
    if format_.is_print_and_play:
        game_set = game_set_of(content, format_.paper, format_.across, options)
        poster = game_set.board
    elif format_.ending == "pdf":
        poster = Poster(content, format_.paper, format_.across or 1, options)
    if poster:
        page, size, summary = poster.drawing, poster.size, _paper_summary(poster, game_set)
    else:
        is_png = format_.ending == "png"
        page = (
            png_page(content, format_.width, options)
            if is_png
            else ExportPage(content, natural_width(content, options), options)
        )
        size, pixels = QSizeF(page.width, page.height), format_.width if is_png else page.width
        summary = f"{pixels:,} × {max(1, round(page.height * pixels / page.width)):,} pixels"
    if is_story:
        summary = "This is the map of the last round"
    samples = [game_set.counters[0], game_set.rules[0]] if game_set else []
    # The samples stand one above the other, as tall together as the board.
    gap = size.height() * _GAP
    slot = (size.height() - gap) / 2
    whole = size + QSizeF(gap + slot * 0.78 if samples else 0, 0)
    fitted = whole.scaled(width, height, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    fitted = fitted.expandedTo(QSizeF(1, 1).toSize())
    scale = fitted.width() / whole.width()
    image = QImage(fitted * _OVERSAMPLING, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(scale * _OVERSAMPLING, scale * _OVERSAMPLING)
        painter.fillRect(QRectF(QPointF(), size), "white")
        if poster:
            _paint_poster(painter, poster, 1 / scale)
        else:
            page.paint(painter)
        for number, sample in enumerate(samples):
            painter.save()
            painter.translate(size.width() + gap, number * (slot + gap))
            painter.scale(*[slot / sample.paper.size.height()] * 2)
            painter.fillRect(QRectF(QPointF(), sample.paper.size), "white")
            sample.paint(painter)
            painter.restore()
    image = image.scaled(fitted, mode=Qt.TransformationMode.SmoothTransformation)
    if options.is_monochrome:
        alpha = image.convertToFormat(QImage.Format.Format_Alpha8)
        image = image.convertToFormat(QImage.Format.Format_Grayscale8)
        image.setAlphaChannel(alpha)
    left, zoom = (poster.indent * scale, poster.scale * scale) if poster else (0, scale)
    inner = page.viewport.panned(page.indent, 0)
    viewport = Viewport(
        fitted.width(), fitted.height(), inner.scale * zoom, left + inner.x * zoom, inner.y * zoom
    )
    return Preview(png_bytes(image), summary, viewport)


def _paint_poster(painter: QPainter, poster: Poster, pixel: float) -> None:
    poster.paint(painter, QRectF(QPointF(), poster.size))
    painter.setPen(pen("#80000000", pixel, (4, 3)))
    for row, column in product(range(poster.down), range(poster.across)):
        part = poster.part_on(row, column)
        if row:
            painter.drawLine(part.topLeft(), part.topRight())
        if column:
            painter.drawLine(part.topLeft(), part.bottomLeft())


def _paper_summary(poster: Poster, game_set: GameSet | None) -> str:
    size = QSizeF(poster.drawing.width, poster.drawing.height) * poster.scale / MILLIMETRE / 10
    sheets = pluralise(poster.across * poster.down, "sheet")
    board = f"{size.width():.0f} × {size.height():.0f} cm on {sheets}"
    if not game_set:
        return board
    counters, rules = len(game_set.counters), len(game_set.rules)
    return f"A board of {board}, {counters} of counters and {rules} of rules"
