"""Decides whether a scroll event pans or zooms the map."""

import sys

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent

MODES = ("auto", "zoom", "pan")
NOTCH = 120
# Events closer together than this belong to one movement of the fingers or the wheel.
_GESTURE_GAP_MS = 250


class Wheel:
    """In the mode `auto` a mouse wheel zooms and two fingers pan. With Ctrl, or a pinch, all zoom."""

    def __init__(self, platform: str = sys.platform) -> None:
        self.mode = "auto"
        self._platform = platform
        self._is_touchpad = False
        self._last_time: int | None = None

    def pan_of(self, event: QWheelEvent) -> QPointF | None:
        """Return how many pixels the event pans the map, or None if it zooms."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier or self.mode == "zoom":
            return None
        if self.mode == "auto" and not self._comes_from_touchpad(event):
            return None
        pixels = event.pixelDelta()
        pan = QPointF(event.angleDelta()) / 2 if pixels.isNull() else QPointF(pixels)
        is_turned = event.modifiers() & Qt.KeyboardModifier.ShiftModifier and not pan.x()
        return QPointF(pan.y(), 0) if is_turned else pan

    def _comes_from_touchpad(self, event: QWheelEvent) -> bool:
        if (
            event.phase() != Qt.ScrollPhase.NoScrollPhase
            or event.device().type() == QInputDevice.DeviceType.TouchPad
        ):
            return True
        if self._platform != "win32":
            return event.angleDelta().x() != 0
        # Windows reports a touchpad as a wheel, one axis an event, but in parts of a notch.
        # The first event decides for the whole gesture, so that it never both pans and zooms.
        if self._last_time is None or abs(event.timestamp() - self._last_time) > _GESTURE_GAP_MS:
            angle = event.angleDelta()
            self._is_touchpad = angle.x() != 0 or angle.y() % NOTCH != 0
        self._last_time = event.timestamp()
        return self._is_touchpad
