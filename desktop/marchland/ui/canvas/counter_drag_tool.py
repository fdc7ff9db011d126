"""`CounterDragTool`, the base class of tools in which a counter is dragged to another region."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from marchland.engine.interface.map_position import Counter
from marchland.render.labels.boxes import box_at
from marchland.render.labels.marks import COUNTER_HEIGHT, counter_width, paint_counter
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer, Tool


class CounterDragTool(Tool):
    """Lets a counter be picked up and dropped. A drag from anywhere else pans the map.

    A subclass implements `may_pick_up`, `pick_up` and `put_back`, and calls `paint_carried`.
    """

    def __init__(self) -> None:
        super().__init__()
        self.pointer: Pointer | None = None
        # Where the drag began, until it is dropped or given up.
        self._grabbed: Pointer | None = None
        self._carried: list[Counter] = []

    def may_pick_up(self, region: str, counter: Counter) -> bool:
        """Return whether this counter can be moved now."""
        raise NotImplementedError

    def pick_up(self, region: str, counter: Counter) -> list[Counter]:
        """Select what the counter stands for, and return the counters that follow the pointer."""
        raise NotImplementedError

    def drop(self, pointer: Pointer) -> None:
        """Handle a drop on another region, by default as a click there."""
        self.click(pointer)

    def put_back(self) -> None:
        """Drop the selection. Esc and a right click call this, and so does a drop off the map."""
        raise NotImplementedError

    @property
    def is_carrying(self) -> bool:
        return self._grabbed is not None

    def takes_drag(self, pointer: Pointer) -> bool:
        region, counter = pointer.region, pointer.counter
        return bool(region and counter and self.may_pick_up(region, counter))

    def hover(self, pointer: Pointer | None) -> None:
        self.pointer = pointer
        self.changed.emit()

    def begin_drag(self, pointer: Pointer) -> None:
        if pointer.region and pointer.counter:
            self._carried = self.pick_up(pointer.region, pointer.counter)
            self._grabbed = pointer

    def drag(self, pointer: Pointer) -> None:
        self.hover(pointer if pointer.is_in_sight else None)

    def end_drag(self, pointer: Pointer) -> None:
        grabbed, self._grabbed = self._grabbed, None
        if grabbed and not (pointer.is_in_sight and pointer.region):
            self.put_back()
        elif grabbed and pointer.region != grabbed.region:
            self.drop(pointer)

    def cancel(self) -> None:
        self._grabbed = None

    def right_click(self, pointer: Pointer) -> None:
        self.put_back()

    def key(self, event: QKeyEvent) -> bool:
        if is_escape := event.key() == Qt.Key.Key_Escape:
            self.cancel()
            self.put_back()
        return is_escape

    def paint_carried(self, overlay: Overlay) -> None:
        """Paint the counters that are being dragged, in a row at the pointer."""
        if not (self._grabbed and self.pointer):
            return
        widths = [counter_width(counter) + 2 for counter in self._carried]
        left, y = self.pointer.screen.x() - sum(widths) / 2, self.pointer.screen.y() - 8
        for counter, width in zip(self._carried, widths, strict=True):
            box = box_at(left + width / 2, y, width - 2, COUNTER_HEIGHT)
            paint_counter(
                overlay.painter, box, counter, overlay.scene.player_styles[counter.player]
            )
            left += width
