from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QKeyEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton

from marchland.render.fonts import font
from marchland.render.paths import pen
from marchland.render.symbols import drawing
from marchland.ui.profile import PREVIEW_SIZE, Preview
from marchland.ui.style import theme
from marchland.ui.widgets.basic import icon_button


class Card(QAbstractButton):
    """A thumbnail with two lines under it. With no picture it shows `symbol`."""

    def __init__(
        self, preview: Preview, chosen: Callable[[], object], symbol: str = "land"
    ) -> None:
        super().__init__()
        self._symbol = symbol
        self.show_preview(preview)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: chosen())

    def show_preview(self, preview: Preview) -> None:
        self.preview = preview
        self.setAccessibleName(f"{preview.title}, {preview.caption}")
        self.update()

    def allow_removal(self, text: str, remove: Callable[[], object]) -> None:
        self.remove = icon_button("close", text, remove)
        self.remove.setParent(self)
        self.remove.move(PREVIEW_SIZE[0] - 28, PREVIEW_SIZE[1] + 6)

    def sizeHint(self) -> QSize:
        return QSize(PREVIEW_SIZE[0] + 2, PREVIEW_SIZE[1] + 54)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, (width, height) = theme(), PREVIEW_SIZE
        outline, window = QPainterPath(), QPainterPath()
        outline.addRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 9, 9)
        window.addRect(QRectF(1, 1, width, height))
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillPath(outline, QColor(colours.raised))
            if self.preview.image.isNull():
                painter.fillPath(outline.intersected(window), QColor(colours.sunken))
                box = QRectF(width / 2 - 23, height / 2 - 23, 48, 48)
                drawing("icons", self._symbol, colours.muted).render(painter, box)
            else:
                picture = self.preview.image
                brush, scale = QBrush(picture), width / picture.width()
                brush.setTransform(QTransform(scale, 0, 0, scale, 1, 1))
                painter.fillPath(outline.intersected(window), brush)
            is_lit = self.underMouse() or self.hasFocus()
            painter.strokePath(
                outline, pen(colours.accent if is_lit else colours.rule, 2 if is_lit else 1)
            )
            for text, face, ink, top, room in (
                (self.preview.title, font(14, bold=True), colours.ink, 8, width - 42),
                (self.preview.caption, font(12), colours.muted, 27, width - 22),
            ):
                painter.setFont(face)
                painter.setPen(QColor(ink))
                line = painter.fontMetrics().elidedText(
                    " ".join(text.split()), Qt.TextElideMode.ElideRight, room
                )
                painter.drawText(
                    QRectF(12, height + top, room, 20), Qt.AlignmentFlag.AlignVCenter, line
                )
