"""The map tool of the SC game."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from marchland.render.theme import faded
from marchland.rulesets.sc.state import Fire
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool
from marchland.ui.play.sc.chooser import Chooser
from marchland.ui.play.sc.orders import Order, Orders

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
        self.orders: Orders | None = None
        # Arrows of moves that were made while the player was watching: regions, and a colour.
        self.trails: list[tuple[tuple[str, ...], str]] = []
        self.chooser: Chooser | None = None
        # Contested regions in which the present player has no battle to fight.
        self.stalemates: set[str] = set()
        self._pointer: Pointer | None = None

    def focus(self) -> str | None:
        return self.orders.region if self.orders else None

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

    def _order_under_pointer(self) -> Order | None:
        pointer = self._pointer
        if not (self.orders and pointer and pointer.region and pointer.region in self.orders.moves):
            return None
        return self.orders.order_for(pointer.region, just_one=pointer.shift)

    def paint_under(self, overlay: Overlay) -> None:
        theme = overlay.theme
        overlay.regions(sorted(overlay.scene.position.contested), theme.danger, 0.16, 2.4)
        offered, marked = (self.chooser.offered, self.chooser.marked) if self.chooser else ([], [])
        overlay.targets([*(self.orders.moves if self.orders else ()), *offered])
        chosen = [self.orders.region] if self.orders else marked
        overlay.regions(chosen, faded(theme.ink, 0.45), 0, 4.6)
        overlay.regions(chosen, theme.selection, 0.14, 2.6)
        if self._pointer and self._pointer.region:
            overlay.regions([self._pointer.region], theme.selection, 0.22)
            overlay.regions([self._pointer.region], theme.ink, 0, 1.6)
        for regions, colour in () if self.orders else self.trails:
            overlay.arrow(regions, colour)

    def paint_over(self, overlay: Overlay) -> None:
        if not (self.orders and (order := self._order_under_pointer())):
            return
        if isinstance(order, Fire):
            overlay.arrow([self.orders.region, order.region], overlay.theme.danger)
        else:
            for path in dict.fromkeys(move.path for move in order):
                overlay.arrow([self.orders.region, *path], overlay.theme.ink)

    def paint_once(self, overlay: Overlay) -> None:
        pointer, orders = self._pointer, self.orders
        if not pointer or not pointer.region:
            return
        if orders and (order := self._order_under_pointer()):
            here = overlay.viewport.to_map(pointer.screen)
            origin = overlay.viewport.to_screen(
                overlay.scene.map.beside(overlay.anchor(orders.region), here)
            )
            overlay.callout(pointer.screen, *orders.forecast(order), away_from=origin)
        elif self.chooser and pointer.region in self.chooser.offered:
            if forecast := self.chooser.forecast(pointer.region):
                overlay.callout(pointer.screen, *forecast)
        elif pointer.region in self.stalemates and not (orders and orders.picked):
            title = f"{overlay.scene.map.title_of(pointer.region)} is contested"
            overlay.callout(pointer.screen, title, _CONTESTED)
        elif (
            orders and pointer.region in orders.board.world.both and pointer.region != orders.region
        ):
            is_near = pointer.region in orders.board.world.both[orders.region]
            if is_near and orders.picked and (reason := orders.why_not(pointer.region)):
                overlay.callout(pointer.screen, orders.board.world.places[pointer.region], [reason])
