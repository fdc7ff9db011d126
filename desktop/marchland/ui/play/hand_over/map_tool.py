"""The map tool of the hand-over, which draws the recap and gives no orders."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent

from marchland.engine.client import PlayerClient
from marchland.render.labels.boxes import box_at
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.theme import LIGHT
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.play.hand_over.last_moves import Arrow, arrows_of, paint_arrows
from marchland.ui.play.hand_over.recap import Recap, RecapTurn

_FRAME_WIDTH, _TAG_HEIGHT = 7, 20
# Where a tag may stand, in pixels from its region's anchor. The best come first.
_TAG_PLACES = [(x, y) for y in (-28, 30, 0) for x in (0, 36, -36)]


class RecapTool(Tool):
    """Frames the map in a player's colour, and marks moves, battles, losses and gains."""

    clicked = Signal()
    cancelled = Signal()

    def __init__(self, client: PlayerClient, recap: Recap, colour: str) -> None:
        super().__init__()
        self._client, self._recap, self._colour = client, recap, colour
        self._pointer: Pointer | None = None
        self.arrows: list[Arrow] = []
        self._caption = ""
        # By region.
        self.tags: dict[str, str] = {}
        self.show_turns(recap.turns)

    def show_turns(self, turns: Sequence[RecapTurn], caption: str = "") -> None:
        """Mark what these turns did. A replay gives one at a time, with a caption."""
        history, recap = self._client.history, self._recap
        self._caption = caption
        self._lines = [line for turn in turns for line in turn.lines]
        self.arrows = arrows_of(self._client, (history[n] for turn in turns for n in turn.steps))
        fallen: Counter[str] = Counter()
        for turn in turns:
            fallen.update(turn.battles)
        self._battles = list(fallen)
        touched = {region for line in self._lines for region in line.regions}
        self._lost = [it for it in recap.lost_regions if not caption or it in touched]
        self._gained = [] if caption else recap.gained_regions
        self.tags = {region: f"−{count}" for region, count in fallen.items() if count}
        for region in self._lost:
            self.tags[region] = f"Lost {self.tags.get(region, '')}".strip()
        self.changed.emit()

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        self.clicked.emit()

    def key(self, event: QKeyEvent) -> bool:
        if is_escape := event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        return is_escape

    def paint_under(self, overlay: Overlay) -> None:
        theme = overlay.theme
        overlay.regions(self._battles, theme.ink, 0.08, 2)
        overlay.regions(self._gained, theme.success, 0.25, 3)
        overlay.regions(self.tags, theme.danger, 0.2, 3)
        paint_arrows(overlay, self.arrows)

    def paint_over(self, overlay: Overlay) -> None:
        for region, text in self.tags.items():
            at = overlay.viewport.to_screen(overlay.anchor(region))
            width = text_width(text, font(13, bold=True)) + 14
            boxes = [box_at(at.x() + x, at.y() + y, width, _TAG_HEIGHT) for x, y in _TAG_PLACES]
            _paint_tag(overlay, overlay.clearest_box(boxes), text, LIGHT.danger, 13)

    def paint_once(self, overlay: Overlay) -> None:
        painter, viewport = overlay.painter, overlay.viewport
        painter.setPen(pen(self._colour, 2 * _FRAME_WIDTH))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(0, 0, viewport.width, viewport.height))
        if self._caption:
            width = text_width(self._caption, font(18, bold=True)) + 36
            box = box_at(width / 2 + 20, 38, width, 36)
            _paint_tag(overlay, box, self._caption, LIGHT.ink, 18)
        elif pointer := self._pointer:
            here = [line for line in self._lines if pointer.region in line.regions]
            if texts := [text for line in here for text in (line.text, line.detail) if text]:
                overlay.callout(pointer.screen, texts[0], texts[1:])


def _paint_tag(overlay: Overlay, box: QRectF, text: str, colour: str, size: int) -> None:
    painter = overlay.painter
    painter.setPen(pen("#ffffff", 1.5))
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
    painter.setFont(font(size, bold=True))
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
