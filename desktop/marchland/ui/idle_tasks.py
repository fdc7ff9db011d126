"""A queue of idle work, run on the window's thread in short slices between events."""

from collections.abc import Hashable, Iterator

from PySide6.QtCore import QTimer

from marchland.ui.time_slice import run_for

_SLICE, _PAUSE_MS = 0.003, 6


class IdleTaskQueue:
    """Runs generators a slice at a time. Adding one under a key that is queued replaces that one."""

    def __init__(self, delay_ms: int = 400) -> None:
        self._delay_ms = delay_ms
        self._waiting: dict[Hashable, Iterator[object]] = {}
        self._timer = QTimer(singleShot=True)
        self._timer.timeout.connect(self._work)

    def add(self, key: Hashable, steps: Iterator[object]) -> None:
        self._waiting[key] = steps
        if not self._timer.isActive():
            self._timer.start(self._delay_ms)

    def drop(self, key: Hashable) -> None:
        self._waiting.pop(key, None)

    def finish(self) -> None:
        """Run all queued work to its end now."""
        self._timer.stop()
        while self._waiting:
            for _ in self._waiting.popitem()[1]:
                pass

    def _work(self) -> None:
        for key, steps in list(self._waiting.items())[:1]:
            self._timer.start(_PAUSE_MS)
            if run_for(steps, _SLICE):
                del self._waiting[key]
