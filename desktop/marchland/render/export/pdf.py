"""Writes pages of either orientation into a PDF file."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPageLayout, QPageSize, QPainter, QPdfWriter

from marchland.render.styles.fonts import font

PAPERS = {
    "a4": QPageSize.PageSizeId.A4,
    "a3": QPageSize.PageSizeId.A3,
    "letter": QPageSize.PageSizeId.Letter,
}
# At this many screen pixels to the inch, names print at six points or more, and small type at five.
_RESOLUTION = 120
MILLIMETRE = _RESOLUTION / 25.4
_MARGIN = 10 * MILLIMETRE


class Paper(NamedTuple):
    """A key of `PAPERS`, and which way up the paper is. Its measures are in screen pixels."""

    name: str
    is_landscape: bool = False

    @property
    def size(self) -> QSizeF:
        size = QPageSize(PAPERS[self.name]).size(QPageSize.Unit.Millimeter) * MILLIMETRE
        return size.transposed() if self.is_landscape else size

    @property
    def area(self) -> QRectF:
        """The part inside the margins, which hold only cut marks and a footer."""
        return QRectF(QPointF(), self.size).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)


class PdfPage(NamedTuple):
    """One page: its paper, the function that paints it, and the line under it."""

    paper: Paper
    paint_content: Callable[[QPainter], None]
    footer: str = ""

    def paint(self, painter: QPainter) -> None:
        painter.save()
        self.paint_content(painter)
        painter.restore()
        area, face = self.paper.area.adjusted(5 * MILLIMETRE, 0, -15 * MILLIMETRE, 0), font(10)
        painter.setFont(face)
        painter.setPen(QColor("#555555"))
        text = " ".join(self.footer.split())
        painter.drawText(
            area.bottomLeft() + QPointF(0, 4 * MILLIMETRE),
            QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideLeft, area.width()),
        )


def pdf_of(pages: Sequence[PdfPage], title: str, *, is_monochrome: bool = False) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Marchland")
    writer.setResolution(_RESOLUTION)
    if is_monochrome:
        writer.setColorModel(QPdfWriter.ColorModel.Grayscale)
    writer.setPageLayout(_layout(pages[0].paper))
    with QPainter(writer) as painter:
        for number, page in enumerate(pages):
            if number:
                writer.setPageLayout(_layout(page.paper))
                writer.newPage()
            page.paint(painter)
    return bytes(buffer.data().data())


def _layout(paper: Paper) -> QPageLayout:
    turns = QPageLayout.Orientation
    turn = turns.Landscape if paper.is_landscape else turns.Portrait
    return QPageLayout(QPageSize(PAPERS[paper.name]), turn, QMarginsF())
