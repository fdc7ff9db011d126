"""What the pointer and the keys mean on the canvas at the moment."""

from typing import NamedTuple

import shapely
from PySide6.QtCore import QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent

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
    drag_pans = True

    def hint(self) -> str:
        return ""

    def focus(self) -> str | None:
        """The region from which the arrow keys set out."""
        return None

    def unfinished_line(self) -> list[Point]:
        """The points of a line that is being drawn. The view may follow them away from the map."""
        return []

    def hover(self, pointer: Pointer | None) -> None: ...

    def click(self, pointer: Pointer) -> None: ...

    def double_click(self, pointer: Pointer) -> None:
        """Comes in place of the second click."""
        self.click(pointer)

    def right_click(self, pointer: Pointer) -> None: ...

    def begin_drag(self, pointer: Pointer) -> None: ...

    def drag(self, pointer: Pointer) -> None: ...

    def end_drag(self, pointer: Pointer) -> None: ...

    def key(self, event: QKeyEvent) -> bool:
        """Whether the key was used."""
        return False

    def cancel(self) -> None:
        """Drop whatever is half done."""

    def put_down(self) -> None:
        """Another tool is taking over."""
        self.cancel()

    def paint_under(self, overlay: Overlay) -> None:
        """Between the ground and the labels."""

    def paint_over(self, overlay: Overlay) -> None:
        """Over the labels. Like `paint_under`, it is called for each repetition of a map that wraps."""

    def paint_once(self, overlay: Overlay) -> None:
        """What belongs to the pointer or the screen rather than to the map."""
