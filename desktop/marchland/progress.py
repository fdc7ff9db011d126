"""Lets long work report its progress and be cancelled, without knowing who runs it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
Listener = Callable[[object], None]

_listener: ContextVar[Listener | None] = ContextVar("progress_listener", default=None)


@contextmanager
def reporting_to(listener: Listener) -> Iterator[None]:
    """Send this thread's reports to `listener`, which stops the work by raising `CancelledError`."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def report_progress(progress: object = None) -> None:
    """Tell the listener, if there is one. With no argument it is only a point at which to stop."""
    if listener := _listener.get():
        listener(progress)


def cancellable(items: Iterable[T]) -> Iterator[T]:
    """Yield the items, with a point at which to stop before each."""
    for item in items:
        report_progress()
        yield item
