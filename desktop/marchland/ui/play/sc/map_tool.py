"""The map tool of the SC game."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QKeyEvent

from marchland.engine.interface.map_position import Counter, merge_counters
from marchland.render.styles.theme import with_opacity
from marchland.rulesets.sc.actions import Fire
from marchland.rulesets.sc.tables import symbol_of
from marchland.ui.canvas.counter_drag_tool import CounterDragTool
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer
from marchland.ui.play.sc.marches import March
from marchland.ui.play.sc.phase_panel import PhasePanel
from marchland.ui.play.sc.unit_selection import MapOrder, UnitSelection
from marchland.ui.shell.key_names import key_name

_CONTESTED = (
    "It yields nothing, and units here must fight on their turn.",
    "Only those that could hit nothing may leave.",
)


class MapTool(CounterDragTool):
    """Lights where the picked units can go, forecasts the move under the pointer, and reports clicks."""

    # A region, or "" for none; and whether just one unit is to go.
    clicked = Signal(str, bool)
    cancelled = Signal()
    # The picked units are to go to this region, however far it is.
    sent = Signal(str)
    # A drag has begun on a region's counter.
    lifted = Signal(str, object)
    # A digit was typed: so many units are to be picked.
    counted = Signal(int)

    def __init__(self, can_lift: Callable[[str, Counter], bool]) -> None:
        super().__init__()
        self._can_lift = can_lift
        self.marches: Sequence[March] = ()
        self.selection: UnitSelection | None = None
        self.phase_panel: PhasePanel | None = None
        # Contested regions in which the present player has no battle to fight.
        self.stalemates: set[str] = set()

    def focus(self) -> str | None:
        return self.selection.region if self.selection else None

    def click(self, pointer: Pointer) -> None:
        if pointer.control and self._marches_under_pointer(pointer):
            self.sent.emit(pointer.region)
        else:
            self.clicked.emit(pointer.region or "", pointer.shift)

    def may_pick_up(self, region: str, counter: Counter) -> bool:
        return self._can_lift(region, counter)

    def pick_up(self, region: str, counter: Counter) -> list[Counter]:
        self.lifted.emit(region, counter)
        assert self.selection
        board, picked = self.selection.board, self.selection.picked
        return list(
            merge_counters(
                Counter(board.state.player, symbol_of(board.type_of(n)), 1) for n in picked
            )
        )

    def drop(self, pointer: Pointer) -> None:
        if self.selection and pointer.region in self.selection.moves:
            self.click(pointer)
        else:
            self.sent.emit(pointer.region)

    def double_click(self, pointer: Pointer) -> None:
        if pointer.shift or pointer.region != self.focus():
            self.click(pointer)

    def put_back(self) -> None:
        self.cancelled.emit()

    def key(self, event: QKeyEvent) -> bool:
        if event.text().isdecimal() and not self.is_carrying:
            self.counted.emit(int(event.text()))
            return True
        return super().key(event)

    def _marches_under_pointer(self, pointer: Pointer | None) -> list[March]:
        if not (self.selection and pointer and pointer.region):
            return []
        return self.selection.marches_to(pointer.region)

    def _order_under_pointer(self) -> MapOrder | None:
        pointer = self.pointer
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
        if self.pointer and self.pointer.region:
            overlay.regions([self.pointer.region], theme.selection, 0.22)
            overlay.regions([self.pointer.region], theme.ink, 0, 1.6)

        for march in self.marches:
            _paint_march(overlay, march)

    def paint_over(self, overlay: Overlay) -> None:
        for march in self._marches_under_pointer(self.pointer):
            _paint_march(overlay, march)
        if not (self.selection and (order := self._order_under_pointer())):
            return
        if isinstance(order, Fire):
            overlay.arrow([self.selection.region, order.region], overlay.theme.danger)
        else:
            for path in dict.fromkeys(move.path for move in order):
                overlay.arrow([self.selection.region, *path], overlay.theme.ink)

    def paint_once(self, overlay: Overlay) -> None:
        self.paint_carried(overlay)
        pointer, selection = self.pointer, self.selection
        if not pointer or not pointer.region:
            return
        if selection and (order := self._order_under_pointer()):
            origin = _place_beside(overlay, selection.region, pointer)
            overlay.callout(pointer.screen, *selection.preview(order), away_from=origin)
        elif selection and (marches := self._marches_under_pointer(pointer)):
            title, lines, warnings = selection.preview_marches(marches)
            if not self.is_carrying:
                lines.append(f"Drag them here, or {key_name('Ctrl+click')}")
            origin = _place_beside(overlay, selection.region, pointer)
            overlay.callout(pointer.screen, title, lines, warnings, away_from=origin)
        elif self.phase_panel and pointer.region in self.phase_panel.offered:
            if preview := self.phase_panel.preview(pointer.region):
                overlay.callout(pointer.screen, *preview)
        elif pointer.region in self.stalemates and not (selection and selection.picked):
            title = f"{overlay.scene.map.title_of(pointer.region)} is contested"
            overlay.callout(pointer.screen, title, _CONTESTED)
        elif (
            selection
            and selection.picked
            and pointer.region in selection.board.static.land_and_sea
            and pointer.region != selection.region
        ):
            is_near = pointer.region in selection.board.static.land_and_sea[selection.region]
            is_asked = is_near or self.is_carrying
            if is_asked and (reason := selection.why_not(pointer.region)):
                overlay.callout(
                    pointer.screen, selection.board.static.places[pointer.region], [reason]
                )


def _place_beside(overlay: Overlay, region: str, pointer: Pointer) -> QPointF:
    """Return where a region is on screen; on a map that wraps, its repetition nearest the pointer."""
    here = overlay.viewport.to_map(pointer.screen)
    return overlay.viewport.to_screen(
        overlay.scene.map.nearest_repetition(overlay.anchor(region), here)
    )


def _paint_march(overlay: Overlay, march: March) -> None:
    """Paint a dashed route, with a dot where each turn ends."""
    beside, theme = overlay.scene.map.nearest_repetition, overlay.theme
    points = list(accumulate(map(overlay.anchor, march.regions), lambda last, it: beside(it, last)))
    overlay.line(points, with_opacity(theme.halo, 0.7), 4.5)
    overlay.line(points, theme.ink, 2, dashed=True)
    for steps in accumulate(len(leg) for leg in march.legs if leg):
        overlay.dot(points[steps], theme.ink, 4)
