"""The map tool of Districts."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from marchland.render.styles.theme import with_opacity
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.play.districts.action_preview import preview_district


class MapTool(Tool):
    """Lights the districts to attack, explains the one under the pointer, and reports clicks."""

    clicked = Signal(str)
    cancelled = Signal()

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.board, self.is_deciding = board, False
        self.lit: Sequence[str] = ()
        # Chosen by key or from the panel, for the main button to attack.
        self.chosen: str | None = None
        self._pointer: Pointer | None = None

    def focus(self) -> str | None:
        return self.chosen or next(iter(self.lit), None)

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        if pointer.region:
            self.clicked.emit(pointer.region)

    def right_click(self, pointer: Pointer) -> None:
        self.cancelled.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        return event.key() == Qt.Key.Key_Escape

    @property
    def _hovered(self) -> str | None:
        region = self._pointer.region if self._pointer else None
        return region if region in self.board.static.points else None

    def paint_under(self, overlay: Overlay) -> None:
        theme = overlay.theme
        overlay.targets(self.lit)
        if self.chosen:
            overlay.regions([self.chosen], with_opacity(theme.ink, 0.45), 0, 4.6)
            overlay.regions([self.chosen], theme.selection, 0.14, 2.6)
        if self._hovered:
            overlay.regions([self._hovered], theme.selection, 0.22)
            overlay.regions([self._hovered], theme.ink, 0, 1.6)
        board, target = self.board, self._hovered or self.chosen
        if self.is_deciding and target and target in board.targets(board.state.player):
            overlay.arrow([combat.origin_of(board, target), target], theme.ink)

    def paint_once(self, overlay: Overlay) -> None:
        if self._pointer and self._hovered:
            self._explain(overlay, self._hovered, self._pointer.screen)
        elif self.chosen:
            self._explain(
                overlay, self.chosen, overlay.viewport.to_screen(overlay.anchor(self.chosen))
            )

    def _explain(self, overlay: Overlay, district: str, near: QPointF) -> None:
        overlay.callout(near, *preview_district(self.board, district, is_deciding=self.is_deciding))
