"""A map, scenario or game as a PDF file: on one sheet, or as a poster over several."""

import math
from itertools import product

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QPageLayout, QPageSize, QPainter, QPdfWriter

from marchland.files.formats import Content, scenario_of
from marchland.problems import MarchlandError
from marchland.render.export.page import ExportPage, aspect_of
from marchland.render.export.png import natural_width
from marchland.render.qt_paths import pen
from marchland.render.styles.colour_modes import OWNER
from marchland.render.styles.fonts import font

PAPERS = {
    "a4": QPageSize.PageSizeId.A4,
    "a3": QPageSize.PageSizeId.A3,
    "letter": QPageSize.PageSizeId.Letter,
}
# At this many screen pixels to the inch, names print at six points or more, and small type at five.
_RESOLUTION = 120
_MARGIN_MM = 10
_MOST_SHEETS = 200
_FITTINGS = 3
_LEAST_SHRUNK = 0.85


def pdf_of(content: Content, paper: str = "a4", across: int = 1, colours: str = OWNER) -> bytes:
    """Return a PDF `across` pages wide and as many down as that takes; 1 fits everything on one."""
    aspect, buffer = aspect_of(content), QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(scenario_of(content).title)
    writer.setCreator("Marchland")
    writer.setResolution(_RESOLUTION)
    turn = QPageLayout.Orientation.Landscape if aspect <= 1 else QPageLayout.Orientation.Portrait
    writer.setPageLayout(QPageLayout(QPageSize(PAPERS[paper]), turn, QMarginsF()))
    margin = _MARGIN_MM / 25.4 * _RESOLUTION
    paper_area = QRectF(0, 0, writer.width(), writer.height()).adjusted(
        margin, margin, -margin, -margin
    )
    width = paper_area.width() * across
    if across > 1 and across * width * aspect / paper_area.height() > _MOST_SHEETS:
        raise MarchlandError(
            f"That would take more than {_MOST_SHEETS} sheets. Choose fewer across."
        )
    if across > 1:
        # A poster is read from farther away, so its lettering grows, unless that crowds names out.
        grown = max(width / math.sqrt(across), min(width, natural_width(content)))
        page = ExportPage(content, int(grown), colours)
    else:
        page = _on_one_sheet(content, paper_area, colours)
    scale = width / page.width
    # One that would just spill onto another row of sheets shrinks a little instead.
    down = math.ceil(page.height * scale * _LEAST_SHRUNK / paper_area.height()) if across > 1 else 1
    scale = min(scale, down * paper_area.height() / page.height)
    with QPainter(writer) as painter:
        for row, column in product(range(down), range(across)):
            if row or column:
                writer.newPage()
            painter.save()
            painter.setClipRect(paper_area)
            indent = (across * paper_area.width() - page.width * scale) / 2
            painter.translate(
                margin + indent - column * paper_area.width(), margin - row * paper_area.height()
            )
            painter.scale(scale, scale)
            painter.setClipRect(
                QRectF(0, 0, page.width, page.height), Qt.ClipOperation.IntersectClip
            )
            page.paint(painter)
            painter.restore()
            if across > 1:
                _paint_joining_marks(
                    painter, paper_area, f"Row {row + 1} of {down}, sheet {column + 1} of {across}"
                )
    return bytes(buffer.data().data())


def _on_one_sheet(content: Content, paper_area: QRectF, colours: str) -> ExportPage:
    """Return a page whose map makes room for the legend and key, which grow as the map shrinks."""
    below = 0
    for _ in range(_FITTINGS):
        room = max(paper_area.height() - below, paper_area.height() / 2)
        map_width = max(1, int(min(paper_area.width(), room / aspect_of(content))))
        page = ExportPage(content, int(paper_area.width()), colours, map_width)
        below = page.height - page.viewport.height
        if page.height <= paper_area.height():
            break
    return page


def _paint_joining_marks(painter: QPainter, paper_area: QRectF, text: str) -> None:
    painter.setPen(pen("#999999", 0.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRect(paper_area.adjusted(-0.5, -0.5, 0.5, 0.5))
    painter.setFont(font(11))
    painter.setPen(QColor("#666666"))
    painter.drawText(
        round(paper_area.left()),
        round(paper_area.bottom()) + 16,
        f"{text}. Cut along the line to join.",
    )
