"""`Task` under the names that saving still uses."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject

from marchland.ui.tasks import Task


class Scribe(Task):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, "file_thread")

    @property
    def is_busy(self) -> bool:
        return self.is_running

    def do(self, work: Callable[[], object], then: Callable[[Future[Any]], object]) -> None:
        self.run(work, then=then)

    def finish(self) -> None:
        self.wait()
