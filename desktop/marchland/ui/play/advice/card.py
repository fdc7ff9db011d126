"""The card on which advice is given."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QFrame

from marchland.engine.house_rules.text import full_stop
from marchland.ui.canvas.widget import Canvas
from marchland.ui.widgets.factories import button, column, framed, label, replace_widgets
from marchland.ui.widgets.flow_layout import FlowLayout

_WIDTH, _MARGIN, _ZOOM_BUTTONS = 310, 10, 40
# In pixels: the room that a region's name and counters take round its anchor.
_LABEL_ROOM = 36


class AdviceCard(QFrame):
    """A card in the corner of the map that hides the least of what it speaks of. It blocks nothing."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._weights: Mapping[str, int] = {}
        self._parts = column(spacing=5, margin=12)
        self.setObjectName("notice")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setFixedWidth(_WIDTH)
        self.setLayout(self._parts)
        canvas.resized.connect(self._place)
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
        self._place()

    def put_away(self) -> None:
        self._give_back_focus()
        self.hide()

    def _give_back_focus(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._canvas.setFocus()

    def _place(self) -> None:
        if self.isHidden():
            return
        self.resize(_WIDTH, self.heightForWidth(_WIDTH))
        canvas, by_id = self._canvas, self._canvas.scene.map.by_id
        spare = canvas.size() - self.size()
        right, bottom = spare.width() - _MARGIN, spare.height() - _MARGIN
        corners = [
            QPoint(right, _MARGIN),
            QPoint(_MARGIN, _MARGIN),
            QPoint(right, bottom),
            QPoint(_MARGIN, bottom - _ZOOM_BUTTONS),
        ]
        points = [
            (canvas.to_screen(by_id[region].anchor.point), weight)
            for region, weight in self._weights.items()
            if region in by_id
        ]

        def hidden(corner: QPoint) -> int:
            box = QRect(corner, self.size()).toRectF()
            box.adjust(-_LABEL_ROOM, -_LABEL_ROOM, _LABEL_ROOM, _LABEL_ROOM)
            return sum(weight for point, weight in points if box.contains(point))

        self.move(min(corners, key=hidden))
