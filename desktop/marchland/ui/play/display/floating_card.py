"""The base class of the cards that float over the map."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QFrame

from marchland.ui.canvas.widget import Canvas

_MARGIN = 10


class FloatingCard(QFrame):
    """A card over the map, as high as its contents. `depth` runs from 0 at the top to 1 at the bottom."""

    def __init__(self, canvas: Canvas, width: int, depth: float) -> None:
        super().__init__(canvas)
        self.canvas, self._depth = canvas, depth
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(width)
        canvas.resized.connect(self._place)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show):
            self._place()
        return super().event(event)

    def _place(self) -> None:
        height = self.heightForWidth(self.width())
        self.resize(self.width(), height if height > 0 else self.sizeHint().height())
        spare = self.canvas.size() - self.size()
        top = _MARGIN + (spare.height() - 2 * _MARGIN) * self._depth
        self.move(max(0, spare.width() // 2), max(0, round(top)))
