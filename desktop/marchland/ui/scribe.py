"""Writes files while the window goes on.

This is a thread, since sending a large map or a long game to a process costs the window as much as
a good part of writing it. What it writes is immutable.
"""

import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer

T = TypeVar("T")
_POLL_MS = 15
# A frame takes the interpreter back some ten times, and by default waits 5 ms for it each time.
_SWITCH_SECONDS = 0.0003


class _CourteousThread(ThreadPoolExecutor):
    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        def work() -> T:
            usual = sys.getswitchinterval()
            sys.setswitchinterval(_SWITCH_SECONDS)
            try:
                return function(*arguments, **named)
            finally:
                sys.setswitchinterval(usual)

        return super().submit(work)


# One thread, so that files are written in the order in which they were asked for.
BACKGROUND = _CourteousThread(1)


class Scribe(QObject):
    """Gives each piece of work back to the window's thread when it is done, in order."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._waiting: deque[tuple[Future[Any], Callable[[Future[Any]], object]]] = deque()
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._report)

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def do(self, work: Callable[[], T], then: Callable[[Future[T]], object]) -> None:
        self._waiting.append((BACKGROUND.submit(work), then))
        self._timer.start()

    def finish(self) -> None:
        """Wait for all of it."""
        while self._waiting:
            self._waiting[0][0].exception()
            self._report()

    def _report(self) -> None:
        while self._waiting and self._waiting[0][0].done():
            future, then = self._waiting.popleft()
            then(future)
        if not self._waiting:
            self._timer.stop()
