"""The base class of the cards that tell of a place on the map, and keep clear of it."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from marchland.ui.canvas.widget import Canvas

_MARGIN, _CLEARANCE = 10, 50
LEFT, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight
CENTRE = Qt.AlignmentFlag.AlignHCenter


class PaintedCard(QWidget):
    """A card along the top or the foot of the map. Clicks go through it unless it takes them."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.take_clicks(False)
        canvas.resized.connect(self.hide)
        self.hide()

    def take_clicks(self, takes: bool) -> None:
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not takes)
        # Once it only lingers, other cards, such as the prompt for real dice, lie above it.
        if takes:
            self.raise_()
        else:
            self.lower()

    def hide_after(self, ms: int) -> None:
        self._timer.start(ms)

    def _open(self, width: int, height: int, regions: Sequence[str], *, at_top: bool) -> None:
        """Show the card at the edge that it prefers, or the other if that hides fewer `regions`."""
        canvas, by_id = self._canvas, self._canvas.scene.map.by_id
        self._timer.stop()
        self.resize(min(width, canvas.width() - 2 * _MARGIN), height)
        left = (canvas.width() - self.width()) // 2
        places = [canvas.to_screen(by_id[it].anchor.point) for it in regions if it in by_id]

        def hidden(top: int) -> int:
            box = QRectF(left, top, self.width(), height)
            near = box.adjusted(-_CLEARANCE, -_CLEARANCE, _CLEARANCE, _CLEARANCE)
            return sum(near.contains(place) + box.contains(place) for place in places)

        tops = [_MARGIN, canvas.height() - height - _MARGIN]
        self.move(left, min(tops if at_top else tops[::-1], key=hidden))
        self.show()


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    face: QFont,
    colour: str | QColor,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Draw one line of text, shortened to fit the box."""
    painter.setFont(face)
    painter.setPen(QColor(colour))
    fitting = QFontMetricsF(face).elidedText(text, Qt.TextElideMode.ElideRight, box.width())
    flags = align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine
    painter.drawText(box, flags, fitting)
