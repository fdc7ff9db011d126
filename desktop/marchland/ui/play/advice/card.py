"""The card on which advice is given."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from marchland.engine.house_rules.text import full_stop
from marchland.ui.canvas.widget import Canvas
from marchland.ui.widgets.factories import button, column, framed, label, replace_widgets
from marchland.ui.widgets.flow_layout import FlowLayout

_WIDTH, _MARGIN, _ZOOM_BUTTONS = 310, 10, 40
# In pixels: the room that a region's name and counters take round its anchor.
_LABEL_ROOM = 36
# In the terms of `weights`: what it costs to cover another card, and to change corners.
_COVERING, _MOVING = 10_000, 19


class AdviceCard(QFrame):
    """A card in a corner of the map, clear of what it speaks of, of other cards and of the `notice`.

    It keeps to one corner while it can, so that its buttons stay where they were.
    """

    def __init__(self, canvas: Canvas, notice: QWidget) -> None:
        super().__init__(canvas)
        self._canvas, self._notice = canvas, notice
        self._corner = 0
        notice.installEventFilter(self)
        self._weights: Mapping[str, int] = {}
        self._parts = column(spacing=5, margin=12)
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(_WIDTH)
        self.setLayout(self._parts)
        canvas.resized.connect(self.place)
        self.hide()

    def present(
        self,
        heading: str,
        title: str,
        lines: Sequence[str],
        choices: Mapping[str, Callable[[], object]],
        weights: Mapping[str, int],
    ) -> None:
        """Show the card. `weights` says how much it matters that each region stays in sight."""
        buttons = FlowLayout(6)
        for text, choose in choices.items():
            buttons.addWidget(button(text, choose))
        body = " ".join(map(full_stop, lines))
        texts = label(heading, "heading"), label(title, "strong", wrap=True), label(body, wrap=True)
        self._give_back_focus()
        replace_widgets(self._parts, [*texts, framed(buttons)])
        self._weights = weights
        self.show()
        self.raise_()
        self.place()

    def put_away(self) -> None:
        self._give_back_focus()
        self.hide()

    def _give_back_focus(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._canvas.setFocus()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            QTimer.singleShot(0, self, self.place)
        return False

    def place(self) -> None:
        """Move to the best corner. Call it when another card may have appeared."""
        if self.isHidden():
            return
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        canvas, by_id = self._canvas, self._canvas.scene.map.by_id
        spare = canvas.size() - self.size()
        right, bottom = spare.width() - _MARGIN, spare.height() - _MARGIN
        corners = [
            QPoint(right, bottom),
            QPoint(_MARGIN, bottom - _ZOOM_BUTTONS),
            QPoint(right, _MARGIN),
            QPoint(_MARGIN, _MARGIN),
        ]
        others = [
            QRect(canvas.mapFromGlobal(it.mapToGlobal(QPoint())), it.size())
            for it in (self._notice, *canvas.children())
            if isinstance(it, QFrame) and it is not self and it.isVisible()
        ]
        points = [
            (canvas.to_screen(by_id[region].anchor.point), weight)
            for region, weight in self._weights.items()
            if region in by_id
        ]

        def cost(corner: int) -> int:
            box = QRect(corners[corner], self.size())
            near = box.toRectF().adjusted(-_LABEL_ROOM, -_LABEL_ROOM, _LABEL_ROOM, _LABEL_ROOM)
            hidden = sum(weight for point, weight in points if near.contains(point))
            covered = sum(map(box.intersects, others))
            return hidden + _COVERING * covered + _MOVING * (corner != self._corner)

        self._corner = min(range(len(corners)), key=cost)
        self.move(corners[self._corner])
