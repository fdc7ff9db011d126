"""The map tool of the general turn screen."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal

from marchland.engine.action_menu import MenuItem
from marchland.engine.interface.map_position import Counter
from marchland.ui.canvas.counter_drag_tool import CounterDragTool
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer

_MOST_IN_CALLOUT = 4


class MapTool(CounterDragTool):
    """Lights the regions to click next, says what a click would do, and reports clicks."""

    clicked = Signal(str)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        # The regions clicked so far, and by each that may come next, the actions that it leads to.
        self.path: tuple[str, ...] = ()
        self.targets: Mapping[str, Sequence[MenuItem]] = {}
        # Reached by key, for the main button to click.
        self.chosen: str | None = None
        self._previewed: Sequence[str] = ()

    def preview(self, regions: Sequence[str]) -> None:
        """Mark the regions of the button that has the pointer or the focus."""
        self._previewed = regions
        self.changed.emit()

    def focus(self) -> str | None:
        return self.chosen or next(iter((*self.path[-1:], *self.targets)), None)

    def hover(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        if self.chosen and pointer:
            # Or the map would offer one region while Enter played another.
            self.chosen = pointer.region if pointer.region in self.targets else None
        self.changed.emit()

    def click(self, pointer: Pointer) -> None:
        if pointer.region:
            self.clicked.emit(pointer.region)

    def double_click(self, pointer: Pointer) -> None:
        """Do nothing: the second click would take back the first."""

    def may_pick_up(self, region: str, counter: Counter) -> bool:
        """Return whether a click here would only choose where an action starts from."""
        items = () if self.path else self.targets.get(region, ())
        return self.path == (region,) or any(len(item.regions) > 1 for item in items)

    def pick_up(self, region: str, counter: Counter) -> list[Counter]:
        if not self.path:
            self.clicked.emit(region)
        return [counter]

    def put_back(self) -> None:
        self.cancelled.emit()

    @property
    def _target(self) -> str | None:
        region = self.chosen or (self.pointer.region if self.pointer else None)
        return region if region in self.targets else None

    def paint_under(self, overlay: Overlay) -> None:
        theme, target = overlay.theme, self._target
        overlay.targets(self.targets)
        marked = [*self.path, *self._previewed, *filter(None, [target])]
        overlay.regions(marked, theme.selection, 0.22)
        overlay.regions(marked, theme.ink, 0, 2)
        if len(way := [*self.path, *filter(None, [target])]) > 1:
            overlay.arrow(way, theme.ink)

    def paint_once(self, overlay: Overlay) -> None:
        self.paint_carried(overlay)
        if not (target := self._target):
            return
        items = self.targets[target]
        near = overlay.viewport.to_screen(overlay.anchor(target))
        if self.pointer:
            near = self.pointer.screen
        # The card must not cover the arrow.
        source = overlay.viewport.to_screen(overlay.anchor(self.path[-1])) if self.path else None
        if len(items) == 1 and len(items[0].regions) == len(self.path) + 1:
            overlay.callout(near, items[0].text, away_from=source)
        else:
            lines = [item.text for item in items[:_MOST_IN_CALLOUT]]
            lines += [f"and {len(items) - len(lines)} more"] * (len(items) > len(lines))
            overlay.callout(near, overlay.scene.map.by_id[target].title, lines, away_from=source)
