"""A clickable thumbnail on the start screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QTransform,
)
from PySide6.QtWidgets import QAbstractButton

from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.symbols import svg_renderer
from marchland.ui.user_profile import PREVIEW_SIZE, Preview
from marchland.ui.widgets.factories import icon_button
from marchland.ui.widgets.style import theme

_WORDS_HEIGHT = 66


class ThumbnailCard(QAbstractButton):
    """A thumbnail with its title and caption. With no picture it shows `symbol`."""

    def __init__(
        self, preview: Preview, chosen: Callable[[], object], symbol: str = "land", date: str = ""
    ) -> None:
        super().__init__()
        self._symbol, self.date = symbol, date
        self.preview = preview
        self.setAccessibleName(", ".join(filter(None, (preview.title, preview.caption, date))))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.clicked.connect(lambda: chosen())

    def allow_removal(self, text: str, remove: Callable[[], object]) -> None:
        self.remove = icon_button("close", text, remove)
        self.remove.setParent(self)
        self.remove.setObjectName("floating")
        self.remove.move(PREVIEW_SIZE[0] - 30, 6)

    def sizeHint(self) -> QSize:
        return QSize(PREVIEW_SIZE[0] + 2, PREVIEW_SIZE[1] + _WORDS_HEIGHT)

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
                svg_renderer("icons", self._symbol, colours.muted).render(painter, box)
            else:
                picture = self.preview.image
                brush, scale = QBrush(picture), width / picture.width()
                brush.setTransform(QTransform(scale, 0, 0, scale, 1, 1))
                painter.fillPath(outline.intersected(window), brush)
            if self.date:
                self._paint_date(painter)
            is_lit = self.underMouse() or self.hasFocus()
            painter.strokePath(
                outline,
                QPen(QColor(colours.accent if is_lit else colours.rule), 2 if is_lit else 1),
            )
            self._paint_words(painter, QRectF(10, height + 7, width - 18, _WORDS_HEIGHT - 10))

    def _paint_date(self, painter: QPainter) -> None:
        face = font(11)
        box = QRectF(7, PREVIEW_SIZE[1] - 23, text_width(self.date, face) + 12, 18)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme().raised))
        painter.drawRoundedRect(box, 5, 5)
        painter.setFont(face)
        painter.setPen(QColor(theme().ink))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.date)

    def _paint_words(self, painter: QPainter, room: QRectF) -> None:
        """The title may take two lines."""
        words, bold = self.preview.title.split(), font(13, bold=True)
        fitting = next(
            (
                n
                for n in range(len(words), 1, -1)
                if text_width(" ".join(words[:n]), bold) <= room.width()
            ),
            1,
        )
        lines = [
            (" ".join(part), bold, theme().ink)
            for part in (words[:fitting], words[fitting:])
            if part
        ]
        for text, face, ink in (*lines, (self.preview.caption, font(12), theme().muted)):
            painter.setFont(face)
            painter.setPen(QColor(ink))
            line = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideRight, int(room.width()) + 1
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextSingleLine, line)
            room.translate(0, 17)
