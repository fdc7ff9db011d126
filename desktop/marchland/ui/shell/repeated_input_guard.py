"""Drops clicks and key presses that were meant for the screen before this one."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

_Type, _Key = QEvent.Type, Qt.Key
_PRESSES = frozenset(
    {_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.ShortcutOverride, _Type.KeyPress}
)
_ENTER_KEYS = frozenset({_Key.Key_Return, _Key.Key_Enter})
_ACTION_KEYS = _ENTER_KEYS | {_Key.Key_Space, *range(_Key.Key_0, _Key.Key_9 + 1)}
_MODIFIER_KEYS = frozenset({_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_Meta})
_STARTS_DOUBLE_CLICK = Qt.MouseEventFlag.MouseEventCreatedDoubleClick


class AutoRepeatDetector:
    """Tells a held key's repeats from new presses.

    On X11 a repeat is a release and a press with one timestamp. Under load Qt often fails to pair
    them, and `isAutoRepeat` is then false.
    """

    def __init__(self) -> None:
        self._release: tuple[int, int] | None = None

    def note_release(self, event: QKeyEvent) -> None:
        self._release = event.key(), event.timestamp()

    def is_repeat(self, press: QKeyEvent) -> bool:
        return press.isAutoRepeat() or (press.key(), press.timestamp()) == self._release


class InputGuard(QObject):
    """Filters a window's input after `arm`, until somebody clicks or presses a key afresh.

    It drops left clicks, Enter, Space and digits that auto-repeat, that follow the last one within
    the double-click interval, or that were queued while the window was busy. Each one dropped starts
    the interval again, so a burst of any length counts once. It filters the `QWindow`, ahead of
    widgets and shortcuts, so it does not matter what lies under the pointer by then.

    A held Enter never repeats in the main window, armed or not.
    """

    # A press that is still held must not become a click when it is released.
    armed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._is_armed = False
        self._auto_repeat = AutoRepeatDetector()
        # The timestamps of the latest click and the latest action key, by event class.
        self._latest: dict[type, int] = {}
        self._passes_left = 0
        self._pass_timer = QTimer(self, singleShot=True, interval=0)
        self._pass_timer.timeout.connect(self._count_pass)
        window.installEventFilter(self)
        self._watch(window)

    def arm(self) -> None:
        """Call this when the same input would now do something else, or act for someone else."""
        self._is_armed = True
        # Input that is already queued is delivered within two passes of the event loop.
        self._passes_left = 2
        self._pass_timer.start()
        self.armed.emit()

    def _count_pass(self) -> None:
        self._passes_left -= 1
        if self._passes_left:
            self._pass_timer.start()

    def _watch(self, widget: QWidget | None) -> None:
        if widget and (handle := widget.windowHandle()):
            handle.installEventFilter(self)

    def _watch_popup(self) -> None:
        """Watch an open menu or dialog too: the input that closes it may be repeated on the window."""
        self._watch(QApplication.activePopupWidget() or QApplication.activeModalWidget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == _Type.Show and watched is self._window:
            self._watch(self._window)
        elif kind == _Type.KeyRelease and isinstance(event, QKeyEvent):
            self._auto_repeat.note_release(event)
        # Releases pass, since widgets ignore one whose press they never saw.
        if kind not in _PRESSES or not watched.isWindowType():
            return False
        assert isinstance(event, QMouseEvent | QKeyEvent)
        is_stale = self._is_armed and (self._passes_left > 0 or self._is_repeat(event))
        is_stale |= watched is self._window.windowHandle() and self._is_held_enter(event)
        # A stale key comes twice, as an override and as a press, and must be judged alike both times.
        if not (is_stale and kind == _Type.ShortcutOverride):
            self._note(event, is_stale=is_stale)
        if is_stale and _is_action(event):
            # Accepting a shortcut override makes the key arrive as a press, which is dropped in turn.
            event.accept()
            return True
        return False

    def _note(self, event: QMouseEvent | QKeyEvent, *, is_stale: bool) -> None:
        if _is_action(event):
            self._latest[type(event)] = event.timestamp()
        if not is_stale and not (isinstance(event, QKeyEvent) and event.key() in _MODIFIER_KEYS):
            self._is_armed = False
            QTimer.singleShot(0, self, self._watch_popup)

    def _is_held_enter(self, event: QInputEvent) -> bool:
        return (
            isinstance(event, QKeyEvent)
            and event.key() in _ENTER_KEYS
            and self._auto_repeat.is_repeat(event)
        )

    def _is_repeat(self, event: QMouseEvent | QKeyEvent) -> bool:
        if isinstance(event, QKeyEvent):
            if self._auto_repeat.is_repeat(event):
                return True
        elif event.type() == _Type.MouseButtonDblClick or event.flags() & _STARTS_DOUBLE_CLICK:
            return True
        latest = self._latest.get(type(event))
        if latest is None or not _is_action(event):
            return False
        return 0 <= event.timestamp() - latest < QApplication.doubleClickInterval()


def _is_action(event: QMouseEvent | QKeyEvent) -> bool:
    if isinstance(event, QKeyEvent):
        return event.key() in _ACTION_KEYS
    return event.button() == Qt.MouseButton.LeftButton
