"""A slider that jumps to a click."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSlider, QStyle

_HANDLE = 14


class JumpSlider(QSlider):
    """A click on the groove takes the handle there, as in a media player."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            along = round(event.position().x()) - _HANDLE // 2
            self.setValue(
                QStyle.sliderValueFromPosition(
                    self.minimum(), self.maximum(), along, self.width() - _HANDLE
                )
            )
        super().mousePressEvent(event)
