from collections.abc import Callable
from concurrent.futures import CancelledError
from queue import SimpleQueue
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.lab.crew import Crew, cores
from marchland.problems import MarchlandError

_POLL_MS = 200
Work = Callable[[Crew, Callable[[object], None]], object]


class Shift(QObject):
    """A crew at work on all cores. The thread that directs it mostly waits, so the window stays live."""

    # What the work has posted since the last time, as a list.
    posted = Signal(object)
    done = Signal(object)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running: tuple[Crew, Thread] | None = None
        self._posts: SimpleQueue[object] = SimpleQueue()
        self._answer: object = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._poll)

    @property
    def is_running(self) -> bool:
        return self._running is not None

    def run(self, work: Work) -> None:
        self.cancel()
        crew = Crew(cores())
        self._running = crew, Thread(target=self._direct, args=(crew, work), daemon=True)
        self._running[1].start()
        self._timer.start()

    def cancel(self) -> None:
        """What was posted until now still arrives."""
        if self._running:
            crew, thread = self._running
            crew.cancel()
            thread.join()
            self._running = None
            self._timer.stop()
            self._deliver()

    def _direct(self, crew: Crew, work: Work) -> None:
        try:
            with crew:
                self._answer = work(crew, self._posts.put)
        except (MarchlandError, CancelledError) as error:
            self._answer = MarchlandError(str(error))
        except Exception as error:  # The window must hear of a fault, and go on.
            self._answer = MarchlandError(f"Something went wrong inside Marchland: {error!r}")

    def _deliver(self) -> None:
        if posts := [self._posts.get() for _ in range(self._posts.qsize())]:
            self.posted.emit(posts)

    def _poll(self) -> None:
        if self._running and self._running[1].is_alive():
            self._deliver()
            return
        self.cancel()
        answer, self._answer = self._answer, None
        if isinstance(answer, MarchlandError):
            self.failed.emit(str(answer))
        else:
            self.done.emit(answer)
