"""Runs work on the window's thread for a few milliseconds at a time."""

import sys
import time
from collections.abc import Callable, Iterator


def slice_clock(platform: str = sys.platform) -> Callable[[], float]:
    """Return the thread's own clock, or real time on Windows, where that ticks only every 16 ms."""
    return time.perf_counter if platform == "win32" else time.thread_time


def run_for(steps: Iterator[object], seconds: float) -> bool:
    """Take steps until the time is up, and return whether they came to their end."""
    clock = slice_clock()
    deadline = clock() + seconds
    return all(clock() < deadline for _ in steps)
