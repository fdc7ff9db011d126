"""`Tool`, the base class of whatever handles the pointer and keys on the canvas."""

from typing import NamedTuple

import shapely
from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from marchland.engine.interface.map_position import Counter
from marchland.geometry.shapes import Point, Shape
from marchland.ui.canvas.overlay import Overlay


class Pointer(NamedTuple):
    """Where the pointer is; on a map that wraps, `point` lies between its edges.

    `region` is the one under the pointer, or the one whose counter is.
    """

    screen: QPointF
    point: Point
    region: str | None
    # The width of a pixel on the map.
    pixel: float
    modifiers: Qt.KeyboardModifier
    # The counter under the pointer, as it is drawn: from far away one stands for a whole army.
    counter: Counter | None = None
    # False when a drag has left the canvas.
    is_in_sight: bool = True

    @property
    def as_shape(self) -> Shape:
        return shapely.Point(self.point)

    @property
    def shift(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ShiftModifier)

    @property
    def control(self) -> bool:
        return bool(self.modifiers & Qt.KeyboardModifier.ControlModifier)


class Tool(QObject):
    """Does nothing; subclasses override what they use, and emit `changed` to be drawn again.

    The canvas has already told clicks from drags, and has dealt with panning and zooming.
    """

    changed = Signal()
    cursor = Qt.CursorShape.ArrowCursor
    # Whether a left drag pans the map instead of going to the tool, unless `takes_drag` says otherwise.
    drag_pans = True

    def hint(self) -> str:
        """Return the line for the top bar that says what the user can do next."""
        return ""

    def focus(self) -> str | None:
        """Return the region from which the arrow keys start, or None for the middle of the view."""
        return None

    def unfinished_line(self) -> list[Point]:
        """The points of a line that is being drawn. The view may follow them away from the map."""
        return []

    def hover(self, pointer: Pointer | None) -> None:
        """Handle a move with no button held. None means that the pointer has left, or is panning."""

    def click(self, pointer: Pointer) -> None:
        """Handle a left click, or Space on the region that the arrow keys reached."""

    def double_click(self, pointer: Pointer) -> None:
        """Handle a double click. It comes after `click`, in place of the second one."""
        self.click(pointer)

    def right_click(self, pointer: Pointer) -> None:
        """Handle a right click that did not become a pan."""

    def open_menu(self, pointer: Pointer) -> None:
        """Open the context menu for a place, if the tool has one. The menu key calls this."""

    def takes_drag(self, pointer: Pointer) -> bool:
        """Return whether a left drag from here goes to the tool. If not, it pans the map."""
        return not self.drag_pans

    def begin_drag(self, pointer: Pointer) -> None:
        """Start a left drag that the tool takes, with the pointer where it was pressed."""

    def drag(self, pointer: Pointer) -> None:
        """Handle each move of a drag."""

    def end_drag(self, pointer: Pointer) -> None:
        """Finish a drag. If the tool is changed meanwhile, `deactivate` comes instead."""

    def key(self, event: QKeyEvent) -> bool:
        """Handle a key press other than Space and the arrows, and return whether it was used."""
        return False

    def cancel(self) -> None:
        """Drop whatever is half done."""

    def deactivate(self) -> None:
        """Clean up, as another tool is taking over."""
        self.cancel()

    def paint_under(self, overlay: Overlay) -> None:
        """Paint between the base layer and the labels, once for each repetition of a wrapping map."""

    def paint_over(self, overlay: Overlay) -> None:
        """Paint over the labels, once for each repetition of a wrapping map."""

    def paint_once(self, overlay: Overlay) -> None:
        """Paint last and once a frame what belongs to the pointer or the screen, such as a callout."""
