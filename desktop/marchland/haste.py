"""Ways to be quicker with a great deal of data."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


def collect_less() -> None:
    """By default the garbage collector takes a third of a redraw, and looks once more on leaving."""
    gc.set_threshold(10_000, 20, 50)
    atexit.register(gc.freeze)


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
