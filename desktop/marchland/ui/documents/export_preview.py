"""The export dialog's picture, on which a crop can be dragged."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from marchland.render.export.preview import Preview
from marchland.render.qt_paths import pen
from marchland.render.styles.theme import mix_colours
from marchland.ui.widgets.style import theme

_MARGIN = 10
# In pixels. A smaller box is a click.
_LEAST_CROP = 12


class ExportPreview(QWidget):
    """Shows a `Preview`, or a line of text in its place."""

    # The dragged box, in map coordinates.
    cropped = Signal(object)
    resized = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.preview: Preview | None = None
        self.image = QImage()
        self._text, self._is_stale, self._can_crop = "Drawing…", False, False
        self._drag: QRectF | None = None
        self.setAccessibleName("Preview")
        self.setMinimumSize(320, 240)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    @property
    def pixel_size(self) -> tuple[int, int]:
        """The room for a picture, in the device's pixels."""
        room = self._room.size() * self.devicePixelRatioF()
        return round(room.width()), round(room.height())

    @property
    def picture_box(self) -> QRectF:
        size = self.image.size().toSizeF()
        box = QRectF(QPointF(), size.scaled(self._room.size(), Qt.AspectRatioMode.KeepAspectRatio))
        box.moveCenter(self._room.center())
        return QRectF(box.toRect())

    @property
    def _room(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)

    def show_preview(self, preview: Preview, *, can_crop: bool) -> None:
        self.preview, self.image, self._is_stale = preview, QImage.fromData(preview.png), False
        self._set_can_crop(can_crop)

    def show_text(self, text: str) -> None:
        self.preview, self._text = None, text
        self._set_can_crop(False)

    def mark_stale(self) -> None:
        """Fade the picture until the next one comes."""
        self._is_stale = True
        self.update()

    def _set_can_crop(self, can_crop: bool) -> None:
        self._can_crop = can_crop
        self.setCursor(Qt.CursorShape.CrossCursor if can_crop else Qt.CursorShape.ArrowCursor)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._can_crop and event.button() == Qt.MouseButton.LeftButton:
            self._drag = QRectF(event.position(), event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._drag is not None:
            self._drag.setBottomRight(event.position())
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        self.update()
        if drag is None or not self.preview:
            return
        picture, viewport = self.picture_box, self.preview.viewport
        drag.setBottomRight(event.position())
        box = (drag.normalized() & picture).translated(-picture.topLeft())
        if min(box.width(), box.height()) >= _LEAST_CROP:
            scale = viewport.width / picture.width()
            corners = (box.topLeft() * scale, box.bottomRight() * scale)
            self.cropped.emit((*viewport.to_map(corners[0]), *viewport.to_map(corners[1])))

    def resizeEvent(self, event: object) -> None:
        self.resized.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), mix_colours(theme().sunken, "#808080", 0.3))
            if not self.preview:
                painter.setPen(QColor(theme().ink))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self._room, flags, self._text)
                return
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.55 if self._is_stale else 1)
            painter.drawImage(self.picture_box, self.image)
            if self._drag is not None:
                for stroke in (pen("#ffffff", 3), pen(theme().accent, 1.5)):
                    painter.setPen(stroke)
                    painter.drawRect(self._drag.normalized())
