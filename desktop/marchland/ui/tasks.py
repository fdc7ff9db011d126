"""Background work: `Task` runs functions in a thread or a process and answers with signals."""

import gc
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import Any, Literal

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from marchland.lab.worker_process import Worker
from marchland.problems import MarchlandError
from marchland.progress import reporting_to

# One thread, so that files are written in the order in which they were asked for.
FILE_THREAD = ThreadPoolExecutor(1, "files")
_PROGRESS_DELAY_MS = 200
_COLLECT_EVERY_MS = 250
# Drawing waits for the GIL many times, by default for 5 ms each. While a thread is busy, this
# cuts the redraw of a large map from 0.95 s to 0.63 s. With none busy it takes 0.3 s.
sys.setswitchinterval(0.0003)


class Task(QObject):
    """Runs functions off the window's thread, and emits their outcomes on it in the order of the calls.

    `on` says where they run:

    - "thread": each in a thread of its own, for work on a map or game that is costly to copy.
    - "file_thread": one after another with those of every such task. The app waits for them on exit.
    - "process": one after another in a process that lives until `cancel`. They must be module-level
      functions, and cannot report progress.

    In a thread, a function reports through `marchland.progress`, and stops there if it is cancelled.
    """

    # A list of what was reported since the last time.
    progressed = Signal(object)
    succeeded = Signal(object)
    # The error's message.
    failed = Signal(str)
    cancelled = Signal()
    # After any of the last three, if no call is left.
    stopped = Signal()

    def __init__(
        self, parent: QObject | None, on: Literal["thread", "file_thread", "process"] = "thread"
    ) -> None:
        super().__init__(parent)
        self._on = on
        self._worker: Worker | None = None
        self._calls: deque[tuple[Future[Any], Callable[[Future[Any]], object] | None]] = deque()
        self._reports = _Reports(self._start_progress_delay)

    @property
    def is_running(self) -> bool:
        """Whether an outcome is still to be emitted."""
        return bool(self._calls)

    def run(
        self,
        function: Callable[..., object],
        *arguments: object,
        then: Callable[[Future[Any]], object] | None = None,
    ) -> None:
        """Start a call. `then`, if given, gets its finished future in place of the signals."""
        future: Future[Any]
        _WINDOW_THREAD.take_over_collection()
        if self._on == "process":
            self._worker = self._worker or Worker()
            future = self._worker.submit(function, *arguments)
        else:
            future = Future()
            call = partial(_call, future, self._reports, partial(function, *arguments))
            if self._on == "file_thread":
                FILE_THREAD.submit(call)
            else:
                Thread(target=call, daemon=True).start()
        self._calls.append((future, then))
        deliver = self._deliver
        future.add_done_callback(lambda _: _WINDOW_THREAD.post(deliver))
        _WINDOW_THREAD.watched.append(future)

    def restart(self, function: Callable[..., object], *arguments: object) -> None:
        """Start a call in place of any that is running."""
        if self.is_running:
            self.cancel()
        self.run(function, *arguments)

    def wait(self, seconds: float | None = None) -> bool:
        """Block until every outcome is emitted, and say whether that happened in time."""
        while self._calls and wait([self._calls[0][0]], seconds).done:
            self._deliver()
        return not self._calls

    def cancel(self) -> None:
        """Drop the outcomes of all calls and end the process. Progress made until now is emitted."""
        was_running = self.is_running
        self._reports.is_cancelled.set()
        self._calls.clear()
        if self._worker:
            self._worker.close()
            self._worker = None
        reports, self._reports = self._reports.take(), _Reports(self._start_progress_delay)
        if reports:
            self.progressed.emit(reports)
        if was_running:
            self.cancelled.emit()
            self.stopped.emit()

    def _start_progress_delay(self) -> None:
        """Reports may come by the thousand, so those of a moment are emitted together."""
        if isValid(self):
            QTimer.singleShot(_PROGRESS_DELAY_MS, self, self._emit_progress)

    def _emit_progress(self) -> None:
        if reports := self._reports.take():
            self.progressed.emit(reports)

    def _deliver(self) -> None:
        while isValid(self) and self._calls and (future := self._calls[0][0]).done():
            self._emit_progress()
            # Whoever heard of the progress may have cancelled.
            if self._calls and self._calls[0][0] is future:
                try:
                    (self._calls.popleft()[1] or self._emit_outcome)(future)
                finally:
                    if isValid(self) and not self._calls:
                        self.stopped.emit()

    def _emit_outcome(self, future: Future[Any]) -> None:
        if (error := future.exception()) is None:
            self.succeeded.emit(future.result())
        elif isinstance(error, MarchlandError):
            self.failed.emit(str(error))
        else:
            self.failed.emit(f"Something went wrong inside Marchland: {error!r}")
            raise error  # For the error log.


class _Reports:
    """Carries progress from a task's threads to the window's, and its cancellation the other way."""

    def __init__(self, notify: Callable[[], None]) -> None:
        self.is_cancelled = Event()
        self._notify, self._is_notified = notify, False
        self._waiting: deque[object] = deque()

    def add(self, progress: object) -> None:
        if self.is_cancelled.is_set():
            raise CancelledError
        if progress is not None:
            self._waiting.append(progress)
            if not self._is_notified:
                self._is_notified = True
                _WINDOW_THREAD.post(self._notify)

    def take(self) -> list[object]:
        self._is_notified = False
        return [self._waiting.popleft() for _ in range(len(self._waiting))]


def _call(future: Future[Any], reports: _Reports, function: Callable[[], object]) -> None:
    try:
        reports.add(None)
        with reporting_to(reports.add):
            result = function()
    except BaseException as error:
        future.set_exception(error)
    else:
        future.set_result(result)


class _WindowThread(QObject):
    """Calls functions on the window's thread. Unlike a task, it outlives the threads that use it."""

    _posted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)
        # The calls that may still be running in other threads.
        self.watched: list[Future[Any]] = []

    def take_over_collection(self) -> None:
        """Collect garbage only on this thread, until all that is `watched` has ended.

        Python collects on any thread, and one that frees a Qt object can deadlock with the window's.
        """
        if gc.isenabled():
            gc.disable()
            QTimer.singleShot(_COLLECT_EVERY_MS, self._collect)

    def _collect(self) -> None:
        self.watched = [future for future in self.watched if not future.done()]
        if self.watched:
            gc.collect(1)
            QTimer.singleShot(_COLLECT_EVERY_MS, self._collect)
        else:
            gc.enable()

    def post(self, function: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # Qt has shut down.
            self._posted.emit(function)

    def _call(self, function: Callable[[], None]) -> None:
        function()


_WINDOW_THREAD = _WindowThread()
