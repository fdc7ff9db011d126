"""The map tool of the SC game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from marchland.render.styles.theme import with_opacity
from marchland.rulesets.sc.actions import Fire
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.play.sc.phase_panel import PhasePanel
from marchland.ui.play.sc.unit_selection import MapOrder, UnitSelection

_CONTESTED = (
    "It yields nothing, and units here must fight on their turn.",
    "Only those that could hit nothing may leave.",
)


class MapTool(Tool):
    """Lights where the picked units can go, forecasts the move under the pointer, and reports clicks."""

    # A region, or "" for none; and whether just one unit is to go.
    clicked = Signal(str, bool)
    cancelled = Signal()
    # A digit was typed: so many units are to be picked.
    counted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.selection: UnitSelection | None = None
        self.phase_panel: PhasePanel | None = None
        # Contested regions in which the present player has no battle to fight.
        self.stalemates: set[str] = set()
        self._pointer: Pointer | None = None

    def focus(self) -> str | None:
        return self.selection.region if self.selection else None

    def hover(self, pointer: Pointer | None) -> None:
        self._pointer = pointer
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        self.clicked.emit(pointer.region or "", pointer.shift)

    def double_click(self, pointer: Pointer) -> None:
        if pointer.shift or pointer.region != self.focus():
            self.click(pointer)

    def right_click(self, pointer: Pointer) -> None:
        self.cancelled.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.text().isdecimal():
            self.counted.emit(int(event.text()))
        else:
            return False
        return True

    def _order_under_pointer(self) -> MapOrder | None:
        pointer = self._pointer
        if not (
            self.selection and pointer and pointer.region and pointer.region in self.selection.moves
        ):
            return None
        return self.selection.order_for(pointer.region, just_one=pointer.shift)

    def paint_under(self, overlay: Overlay) -> None:
        theme = overlay.theme
        overlay.regions(sorted(overlay.scene.position.contested), theme.danger, 0.16, 2.4)
        offered, marked = (
            (self.phase_panel.offered, self.phase_panel.marked) if self.phase_panel else ([], [])
        )
        overlay.targets([*(self.selection.moves if self.selection else ()), *offered])
        chosen = [self.selection.region] if self.selection else marked
        overlay.regions(chosen, with_opacity(theme.ink, 0.45), 0, 4.6)
        overlay.regions(chosen, theme.selection, 0.14, 2.6)
        if self._pointer and self._pointer.region:
            overlay.regions([self._pointer.region], theme.selection, 0.22)
            overlay.regions([self._pointer.region], theme.ink, 0, 1.6)

    def paint_over(self, overlay: Overlay) -> None:
        if not (self.selection and (order := self._order_under_pointer())):
            return
        if isinstance(order, Fire):
            overlay.arrow([self.selection.region, order.region], overlay.theme.danger)
        else:
            for path in dict.fromkeys(move.path for move in order):
                overlay.arrow([self.selection.region, *path], overlay.theme.ink)

    def paint_once(self, overlay: Overlay) -> None:
        pointer, selection = self._pointer, self.selection
        if not pointer or not pointer.region:
            return
        if selection and (order := self._order_under_pointer()):
            here = overlay.viewport.to_map(pointer.screen)
            origin = overlay.viewport.to_screen(
                overlay.scene.map.nearest_repetition(overlay.anchor(selection.region), here)
            )
            overlay.callout(pointer.screen, *selection.preview(order), away_from=origin)
        elif self.phase_panel and pointer.region in self.phase_panel.offered:
            if preview := self.phase_panel.preview(pointer.region):
                overlay.callout(pointer.screen, *preview)
        elif pointer.region in self.stalemates and not (selection and selection.picked):
            title = f"{overlay.scene.map.title_of(pointer.region)} is contested"
            overlay.callout(pointer.screen, title, _CONTESTED)
        elif (
            selection
            and pointer.region in selection.board.static.land_and_sea
            and pointer.region != selection.region
        ):
            is_near = pointer.region in selection.board.static.land_and_sea[selection.region]
            if is_near and selection.picked and (reason := selection.why_not(pointer.region)):
                overlay.callout(
                    pointer.screen, selection.board.static.places[pointer.region], [reason]
                )
