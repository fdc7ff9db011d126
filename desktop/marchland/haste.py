"""Ways to be quicker with a great deal of data."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock
from time import monotonic


def collect_less() -> None:
    """By default the garbage collector takes a third of a redraw, and looks once more on leaving."""
    gc.set_threshold(10_000, 20, 50)
    atexit.register(gc.freeze)
    # glibc gives each large array back to the system, and gets it again page by page, until it has
    # seen a larger block freed. This one is never touched.
    bytes(30_000_000)


@contextmanager
def without_collecting() -> Iterator[None]:
    """The garbage collector would look again and again through a file being read or written."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class RightOfWay:
    """Lets a frame have the interpreter to itself, since sharing it doubles the frame's time.

    In seconds, a thread waits `patience` at most and then works for a `stint`, so it is never starved.
    """

    def __init__(self, patience: float = 0.03, stint: float = 0.002) -> None:
        self._lock, self._patience, self._stint = RLock(), patience, stint
        self._next_stop = 0.0

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._lock:
            yield

    def give(self) -> None:
        """For long work in a thread to call often."""
        if monotonic() >= self._next_stop:
            if self._lock.acquire(timeout=self._patience):
                self._lock.release()
            self._next_stop = monotonic() + self._stint


RIGHT_OF_WAY = RightOfWay()
