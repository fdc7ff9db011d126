"""Lays a drawing out on paper: on one sheet, or as a poster over several that overlap."""

import math
from functools import partial
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from marchland.files.formats import Content
from marchland.problems import MarchlandError
from marchland.render.export.options import DEFAULT_DRAWING, DrawingOptions
from marchland.render.export.page import ExportPage, aspect_of, natural_width
from marchland.render.export.pdf import MILLIMETRE, Paper, PdfPage
from marchland.render.qt_paths import pen

# Neighbouring sheets both print this strip, so a careless cut leaves no gap.
OVERLAP = 10 * MILLIMETRE
# How far outside the picture a mark begins and ends. Printers leave the outer 5 mm blank.
_MARK_FROM, _MARK_TO = 1 * MILLIMETRE, 5 * MILLIMETRE
_MOST_SHEETS = 200
_FITTINGS = 3
_LEAST_SHRUNK, _NARROW = 0.85, 0.6


class Poster:
    """A drawing on `across` by `down` sheets. With 1 across, everything fits on one.

    `size` is that of the glued sheets, without their margins.
    """

    def __init__(
        self,
        content: Content,
        paper: str = "a4",
        across: int = 1,
        options: DrawingOptions = DEFAULT_DRAWING,
    ) -> None:
        aspect = aspect_of(content, options)
        self.paper, self.across, self.down = Paper(paper, aspect <= 1), across, 1
        area = self.paper.area
        self._step = area.size() - QSizeF(OVERLAP, OVERLAP)
        width = across * self._step.width() + OVERLAP
        if across == 1:
            self.drawing = _on_one_sheet(content, area, options)
        elif across * width * aspect / self._step.height() > _MOST_SHEETS:
            raise MarchlandError(
                f"That would take more than {_MOST_SHEETS} sheets. Choose fewer across."
            )
        else:
            # A poster is read from farther away, so its lettering grows, unless that crowds names out.
            grown = max(width / math.sqrt(across), min(width, natural_width(content, options)))
            self.drawing = ExportPage(content, int(grown), options)
            # One that would just spill onto another row of sheets shrinks a little instead.
            least = self.drawing.height * width / self.drawing.width * _LEAST_SHRUNK
            self.down = max(1, math.ceil((least - OVERLAP) / self._step.height()))
        self.size = QSizeF(width, self.down * self._step.height() + OVERLAP)
        self.scale = min(width / self.drawing.width, self.size.height() / self.drawing.height)
        self.indent = (width - self.drawing.width * self.scale) / 2

    def part_on(self, row: int, column: int) -> QRectF:
        """Return the part of the poster that a sheet prints."""
        corner = QPointF(column * self._step.width(), row * self._step.height())
        return QRectF(corner, self.paper.area.size())

    def pages(self) -> list[PdfPage]:
        return [
            PdfPage(self.paper, partial(self._paint_sheet, row, column), self._footer(row, column))
            for row, column in product(range(self.down), range(self.across))
        ]

    def paint(self, painter: QPainter, part: QRectF) -> None:
        """Paint a part of the poster, in the poster's coordinates."""
        painter.save()
        painter.translate(self.indent, 0)
        painter.scale(self.scale, self.scale)
        part = part.translated(-self.indent, 0)
        seen = QRectF(part.topLeft() / self.scale, part.size() / self.scale)
        seen &= QRectF(0, 0, self.drawing.width, self.drawing.height)
        if not seen.isEmpty():
            painter.setClipRect(seen, Qt.ClipOperation.IntersectClip)
            self.drawing.paint(painter, seen)
        painter.restore()

    def _footer(self, row: int, column: int) -> str:
        if self.across == 1:
            return ""
        edges = " and ".join(["top"] * bool(row) + ["left"] * bool(column))
        advice = (
            f"Cut off the {edges} margin at the solid marks, and glue the sheet on at the dotted"
            " marks of those before it."
            if edges
            else "Print every sheet at actual size, and start with this one."
        )
        return f"Row {row + 1} of {self.down}, sheet {column + 1} of {self.across}. {advice}"

    def _paint_sheet(self, row: int, column: int, painter: QPainter) -> None:
        area, part = self.paper.area, self.part_on(row, column)
        if self.across > 1:
            painter.setPen(pen("#000000", 0.6))
            paint_cut_marks(painter, area, [area.left(), area.right()], [area.top(), area.bottom()])
            painter.setPen(pen("#000000", 0.9, (1, 2)))
            paint_cut_marks(
                painter,
                area,
                [area.right() - OVERLAP] * (column < self.across - 1),
                [area.bottom() - OVERLAP] * (row < self.down - 1),
            )
        painter.translate(area.topLeft() - part.topLeft())
        self.paint(painter, part)


def paint_cut_marks(painter: QPainter, box: QRectF, xs: list[float], ys: list[float]) -> None:
    """Paint short lines outside a box, at both ends of each vertical and horizontal cut."""
    for x, (y, way) in product(xs, ((box.top(), -1), (box.bottom(), 1))):
        painter.drawLine(QLineF(x, y + way * _MARK_FROM, x, y + way * _MARK_TO))
    for y, (x, way) in product(ys, ((box.left(), -1), (box.right(), 1))):
        painter.drawLine(QLineF(x + way * _MARK_FROM, y, x + way * _MARK_TO, y))


def _on_one_sheet(content: Content, area: QRectF, options: DrawingOptions) -> ExportPage:
    """Return a page whose map makes room for the legend and key, which grow as the map shrinks."""
    below = 0
    for _ in range(_FITTINGS):
        room = max(area.height() - below, area.height() / 2)
        map_width = max(1, int(min(area.width(), room / aspect_of(content, options))))
        # Under a narrow map, the legend has the whole width.
        width = map_width if map_width > _NARROW * area.width() else int(area.width())
        page = ExportPage(content, width, options, map_width)
        below = page.height - page.viewport.height
        if page.height <= area.height():
            break
    return page
