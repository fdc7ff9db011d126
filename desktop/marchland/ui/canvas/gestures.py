"""Turns raw mouse, trackpad and key events into panning, zooming and calls on the tool."""

import math
from typing import Literal

import numpy as np
from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QNativeGestureEvent, QWheelEvent

from marchland.mapping.model import Map, Region
from marchland.ui.canvas.tool import Pointer
from marchland.ui.canvas.wheel import NOTCH
from marchland.ui.canvas.widget import Canvas

_Button, _Type = Qt.MouseButton, QEvent.Type
_DRAG_PIXELS = 5
_MOST_WALKED_TO = 500
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def is_menu_key(event: QKeyEvent) -> bool:
    """Return whether this is the Menu key, or Shift+F10 for keyboards that have none."""
    has_shift = event.modifiers() == Qt.KeyboardModifier.ShiftModifier
    return event.key() == Qt.Key.Key_Menu or (event.key() == Qt.Key.Key_F10 and has_shift)


def _nearest(map_: Map, x: float, y: float) -> list[Region]:
    """Return the regions nearest to a point, since finding every label anchor can take a second."""
    left, top, right, bottom = map_.borders.boxes.T
    turn = map_.wrap.right - map_.wrap.left if map_.wrap else 0
    across = np.min(
        [np.maximum(left - x - shift, x + shift - right) for shift in (-turn, 0, turn)], axis=0
    )
    gaps = np.hypot(across.clip(0), np.maximum(top - y, y - bottom).clip(0))
    return [map_.regions[index] for index in np.sort(np.argsort(gaps)[:_MOST_WALKED_TO]).tolist()]


class Gestures(QObject):
    """The canvas's event filter. Arrow keys move a pointer between regions, and Space clicks."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._pressed: tuple[Qt.MouseButton, Pointer] | None = None
        self._is_second_click = self._is_click_cancelled = False
        self._dragging: Literal["", "pan", "tool"] = ""
        self._last = QPointF()
        self._space: Literal["up", "held", "used"] = "up"
        self._walked_to: str | None = None
        canvas.setMouseTracking(True)
        canvas.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        canvas.installEventFilter(self)
        canvas.tool_changed.connect(self._let_go)
        canvas.key_pointer_wanted.connect(self._walk_to)

    def cancel_click(self) -> None:
        """Keep a button or Space that is held now from clicking on release. A drag goes on."""
        self._is_click_cancelled = True
        if self._space == "held":
            self._space = "used"

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QMouseEvent):
            pointer = self._canvas.pointer_at(event.position(), event.modifiers())
            if kind == _Type.MouseMove:
                self._move(pointer)
            elif kind == _Type.MouseButtonRelease:
                self._release(event.button(), pointer)
            elif self._pressed is None:
                self._pressed, self._last = (event.button(), pointer), pointer.screen
                self._is_second_click = kind == _Type.MouseButtonDblClick
                self._is_click_cancelled = False
                self._canvas.setFocus()
        elif isinstance(event, QWheelEvent):
            self._wheel(event)
        elif isinstance(event, QNativeGestureEvent):
            if event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
                self._canvas.zoom(1 + event.value(), event.position())
        elif isinstance(event, QKeyEvent) and kind != _Type.ShortcutOverride:
            return self._key(event)
        else:
            if kind == _Type.Leave:
                self._canvas.hover(None)
            elif kind == _Type.FocusOut:
                self._space = "up"
            return False
        return True

    def _move(self, pointer: Pointer) -> None:
        tool = self._canvas.tool
        self._walked_to = None
        if self._pressed is None:
            self._canvas.hover(pointer)
            return
        button, start = self._pressed
        if not self._dragging and (pointer.screen - start.screen).manhattanLength() >= _DRAG_PIXELS:
            if button != _Button.LeftButton or self._space != "up" or not tool.takes_drag(start):
                self._dragging = "pan"
                self._space = "up" if self._space == "up" else "used"
                self._canvas.setCursor(Qt.CursorShape.ClosedHandCursor)
                self._canvas.hover(None)
            else:
                self._dragging = "tool"
                if tool.drag_pans:
                    # Or the notes on the region where the drag began would stay.
                    self._canvas.hover(None)
                tool.begin_drag(start)
        if self._dragging == "pan":
            self._canvas.pan(pointer.screen - self._last)
            self._last = pointer.screen
        elif self._dragging == "tool":
            tool.drag(pointer)

    def _release(self, button: Qt.MouseButton, pointer: Pointer) -> None:
        if self._pressed is None or button != self._pressed[0]:
            return
        tool, dragging = self._canvas.tool, self._dragging
        is_click = not (dragging or self._is_click_cancelled)
        self._let_go()
        if dragging == "tool":
            tool.end_drag(pointer)
        elif is_click and button == _Button.RightButton:
            tool.right_click(pointer)
        elif is_click and button == _Button.LeftButton and self._space == "up":
            (tool.double_click if self._is_second_click else tool.click)(pointer)
        self._canvas.hover(self._canvas.pointer_at(pointer.screen, pointer.modifiers))

    def _let_go(self) -> None:
        self._pressed, self._dragging = None, ""
        self._canvas.setCursor(self._canvas.tool.cursor)

    def _wheel(self, event: QWheelEvent) -> None:
        if (pan := self._canvas.wheel.pan_of(event)) is not None:
            self._canvas.pan(pan)
        else:
            self._canvas.zoom(1.25 ** (event.angleDelta().y() / NOTCH), event.position())
        if self._pressed is None:
            self._canvas.hover(self._canvas.pointer_at(event.position(), event.modifiers()))

    def _key(self, event: QKeyEvent) -> bool:
        is_press = event.type() == _Type.KeyPress
        if event.key() == Qt.Key.Key_Space:
            if not event.isAutoRepeat():
                was_tap = not is_press and self._space == "held"
                self._space = "held" if is_press else "up"
                self._canvas.setCursor(
                    Qt.CursorShape.OpenHandCursor if is_press else self._canvas.tool.cursor
                )
                if was_tap and self._walked_to in self._canvas.scene.map.by_id:
                    self._canvas.tool.click(self._pointer_in(self._walked_to, event.modifiers()))
            return True
        if is_press and event.key() in _ARROWS:
            dx, dy = _ARROWS[Qt.Key(event.key())]
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._canvas.pan(QPointF(dx, dy) * -80)
            else:
                self._walk(dx, dy, event.modifiers())
            return True
        if is_press and is_menu_key(event):
            self._canvas.tool.open_menu(self._key_pointer())
            return True
        return is_press and self._canvas.tool.key(event)

    def _key_pointer(self) -> Pointer:
        """Return the place that a key acts on: the region in focus, or else the middle of the view."""
        canvas, modifiers = self._canvas, Qt.KeyboardModifier.NoModifier
        region = self._walked_to or canvas.tool.focus() or ""
        if region not in canvas.scene.map.by_id:
            return canvas.pointer_at(canvas.viewport.middle, modifiers)
        canvas.reveal([region])
        return self._pointer_in(region, modifiers)

    def _walk(self, dx: int, dy: int, modifiers: Qt.KeyboardModifier) -> None:
        canvas = self._canvas
        by_id = canvas.scene.map.by_id
        here = by_id.get(self._walked_to or canvas.tool.focus() or "")
        x, y = here.anchor.point if here else canvas.viewport.to_map(canvas.viewport.middle)
        costs = {}
        for region in _nearest(canvas.scene.map, x, y):
            there = canvas.scene.map.nearest_repetition(region.anchor.point, (x, y))
            east, south = there[0] - x, there[1] - y
            ahead, aside = east * dx + south * dy, abs(east * dy + south * dx)
            if here is None:
                costs[region.id] = math.hypot(east, south)
            elif ahead > 0:
                costs[region.id] = ahead + 1.5 * aside + aside * aside / (4 * ahead)
        if costs:
            self._walk_to(min(costs, key=costs.__getitem__), modifiers)

    def _walk_to(
        self, region: str, modifiers: Qt.KeyboardModifier = Qt.KeyboardModifier.NoModifier
    ) -> None:
        self._walked_to = region
        self._canvas.reveal([region])
        self._canvas.hover(self._pointer_in(region, modifiers))

    def _pointer_in(self, region: str, modifiers: Qt.KeyboardModifier) -> Pointer:
        screen = self._canvas.to_screen(self._canvas.scene.map.by_id[region].anchor.point)
        return self._canvas.pointer_at(screen, modifiers)._replace(region=region)
