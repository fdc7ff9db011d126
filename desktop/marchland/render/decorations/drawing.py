"""`Drawing`, a list of shapes and lettering that knows its extent and can be painted anywhere."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QPaintEngine, QPainter, QPainterPath, QPen, QTransform

from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, has_italics, text_width
from marchland.render.styles.map_look import MapLook

# A decoration's `size` in the units of its drawing.
UNIT = 100
# How far below its middle a text's baseline lies, as a share of its size.
BASELINE = 0.34


class Drawing:
    """Parts in the order of painting. `corners` are those of the boxes that they cover."""

    def __init__(self) -> None:
        self.parts: list[Callable[[QPainter], None]] = []
        self.corners: list[QPointF] = []

    def cover(self, box: QRectF, transform: QTransform | None = None) -> None:
        """Count a box as part of the drawing's extent."""
        corners = box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()
        self.corners += map(transform.map, corners) if transform else corners

    def shape(
        self, path: QPainterPath, fill: str | QColor = "", line: str = "", width: float = 0
    ) -> None:
        self.cover(path.boundingRect().adjusted(-width, -width, width, width))
        self.parts.append(partial(_paint_shape, path, fill, pen(line, width) if line else None))

    def text(
        self,
        text: str,
        face: QFont,
        colour: str,
        x: float,
        y: float,
        angle: float = 0,
        scale: float = 1,
    ) -> None:
        """Add a line of text, with the middle of its capitals at (x, y)."""
        size, width = face.pixelSize(), text_width(text, face)
        start = QPointF((face.letterSpacing() - width) / 2, BASELINE * size)
        place, letters = (
            QTransform().translate(x, y).rotate(angle).scale(scale, scale),
            QPainterPath(),
        )
        letters.addText(start, face, text)
        self.cover(letters.boundingRect() | QRectF(-size / 4, -size / 2, size / 2, size), place)
        self.parts.append(partial(_paint_text, text, face, QColor(colour), start, letters, place))


def lettering_font(
    look: MapLook, size: float, *, bold: bool = False, italic_for: str = "", spacing: float = 0
) -> QFont:
    """Return the look's typeface, fit to be scaled. It is italic if the script of `italic_for` is."""
    italic = bool(italic_for) and has_italics(italic_for)
    face = QFont(font(size, bold=bold, italic=italic, typeface=look.typeface, spacing=spacing))
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face


def _paint_shape(
    path: QPainterPath, fill: str | QColor, line: QPen | None, painter: QPainter
) -> None:
    if fill:
        painter.fillPath(path, QColor(fill))
    if line:
        painter.strokePath(path, line)


def _paint_text(
    text: str,
    face: QFont,
    colour: QColor,
    start: QPointF,
    letters: QPainterPath,
    place: QTransform,
    painter: QPainter,
) -> None:
    """Paint outlines into pixels, which is exact at any zoom, and real text into a PDF or SVG."""
    before = painter.transform()
    painter.setTransform(place, combine=True)
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        painter.fillPath(letters, colour)
    else:
        painter.setFont(face)
        painter.setPen(colour)
        painter.drawText(start, text)
    painter.setTransform(before)
