"""A crosshair moved by the keyboard, for tools that need a point and not a region."""

from PySide6.QtCore import QCoreApplication, QEvent, QLineF, QObject, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from marchland.render.qt_paths import pen
from marchland.ui.canvas.gestures import is_menu_key
from marchland.ui.canvas.widget import Canvas
from marchland.ui.editor.tools.edit_tool import EditTool
from marchland.ui.widgets.style import theme

_Type, _Button, _Modifier = QEvent.Type, Qt.MouseButton, Qt.KeyboardModifier
# In pixels. A step outruns snapping, so that it gets away from a corner.
_STEP, _FINE_STEP, _ARM = 20, 2, 14
_ARROWS = {
    Qt.Key.Key_Left: QPoint(-1, 0),
    Qt.Key.Key_Right: QPoint(1, 0),
    Qt.Key.Key_Up: QPoint(0, -1),
    Qt.Key.Key_Down: QPoint(0, 1),
}


class Crosshair(QWidget):
    """Sends mouse events to the canvas: arrows move it, Space is its button, the mouse hides it."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._is_pressed = self._is_sending = False
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setFixedSize(2 * _ARM + 1, 2 * _ARM + 1)
        self.hide()
        canvas.tool_changed.connect(self._follow_tool)

    @property
    def _place(self) -> QPoint:
        return self.geometry().center()

    def _follow_tool(self) -> None:
        canvas, self._is_pressed = self._canvas, False
        if isinstance(canvas.tool, EditTool) and canvas.tool.uses_crosshair:
            # The latest filter is asked first, so the keys come here before they walk the regions.
            canvas.installEventFilter(self)
        else:
            canvas.removeEventFilter(self)
            self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if isinstance(event, QKeyEvent) and kind != _Type.ShortcutOverride:
            return self._key(event)
        if kind == _Type.FocusOut:
            self._press(False)
        elif kind in (_Type.MouseMove, _Type.MouseButtonPress) and not self._is_sending:
            self._press(False)
            self.hide()
        return False

    def _key(self, event: QKeyEvent) -> bool:
        is_press, modifiers = event.type() == _Type.KeyPress, event.modifiers()
        if event.key() == Qt.Key.Key_Space and (self.isVisible() if is_press else self._is_pressed):
            if not event.isAutoRepeat():
                self._press(is_press, modifiers)
            return True
        if is_press and is_menu_key(event) and self.isVisible():
            canvas = self._canvas
            canvas.tool.open_menu(canvas.pointer_at(QPointF(self._place), _Modifier.NoModifier))
            return True
        if not is_press or event.key() not in _ARROWS or modifiers & _Modifier.ControlModifier:
            return False
        step = _FINE_STEP if modifiers & _Modifier.ShiftModifier else _STEP
        if self.isVisible():
            self._go_to(self._place + _ARROWS[Qt.Key(event.key())] * step)
        else:
            self._go_to(self._start())
        return True

    def _start(self) -> QPoint:
        canvas = self._canvas
        region = canvas.scene.map.by_id.get(canvas.tool.focus() or "")
        return canvas.to_screen(region.anchor.point).toPoint() if region else canvas.rect().center()

    def _go_to(self, wanted: QPoint) -> None:
        """Move the crosshair, or at the edge of the view pan the map."""
        canvas = self._canvas
        sight = canvas.rect().adjusted(canvas.left_inset + _ARM, _ARM, -_ARM, -_ARM)
        place = QPoint(
            min(max(wanted.x(), sight.left()), sight.right()),
            min(max(wanted.y(), sight.top()), sight.bottom()),
        )
        if place != wanted:
            canvas.pan(QPointF(place - wanted))
        self.move(place - QPoint(_ARM, _ARM))
        self.show()
        self.raise_()
        self._send(_Type.MouseMove, _Button.NoButton, _Modifier.NoModifier)

    def _press(self, is_down: bool, modifiers: Qt.KeyboardModifier = _Modifier.NoModifier) -> None:
        if is_down != self._is_pressed:
            self._is_pressed = is_down
            kind = _Type.MouseButtonPress if is_down else _Type.MouseButtonRelease
            self._send(kind, _Button.LeftButton, modifiers)

    def _send(
        self, kind: QEvent.Type, button: Qt.MouseButton, modifiers: Qt.KeyboardModifier
    ) -> None:
        canvas, at = self._canvas, QPointF(self._place)
        held = _Button.LeftButton if self._is_pressed else _Button.NoButton
        self._is_sending = True
        try:
            event = QMouseEvent(kind, at, canvas.mapToGlobal(at), button, held, modifiers)
            QCoreApplication.sendEvent(canvas, event)
        finally:
            self._is_sending = False

    def paintEvent(self, event: QPaintEvent) -> None:
        arms = [QLineF(QPointF(way * 5), QPointF(way * (_ARM - 3))) for way in _ARROWS.values()]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(_ARM, _ARM)
            for colour, width in ((theme().halo, 5), (theme().ink, 2)):
                painter.setPen(pen(colour, width))
                painter.drawLines(arms)
