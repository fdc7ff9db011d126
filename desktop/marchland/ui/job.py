from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.lab.worker import Worker
from marchland.problems import MarchlandError

_POLL_MS = 25


class Job(QObject):
    """Long work in another process. Only the latest request is answered."""

    done = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: Worker | None = None
        self._future: Future[Any] | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._future is not None

    def run(self, function: Callable[..., object], *arguments: object) -> None:
        if self._future and not self._future.done():
            self.cancel()
        self._worker = self._worker or Worker()
        self._future = self._worker.submit(function, *arguments)
        self._timer.start()

    def cancel(self) -> None:
        """Also call this when no more work will come, to end the process."""
        self._timer.stop()
        if self._worker:
            self._worker.close()
        self._worker = self._future = None

    def _poll(self) -> None:
        if (future := self._future) and future.done():
            self._timer.stop()
            self._future = None
            try:
                answer = future.result()
            except MarchlandError as error:
                self.cancel()
                self.failed.emit(str(error))
            else:
                self.done.emit(answer)
