"""A pool of processes that play the games of one simulation after another."""

import os
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, InvalidStateError, wait
from contextlib import suppress
from threading import Event
from typing import Any, Protocol, Self

from marchland.lab.playout import Outcome
from marchland.lab.worker_process import Worker, WorkerLostError

_SECONDS_TO_END = 0.9


class GameBatch(Protocol):
    """Numbered games, each of which comes out the same wherever it is played."""

    @property
    def numbers(self) -> range: ...

    def play(self, number: int) -> Outcome: ...

    def lost(self, number: int) -> Outcome:
        """Return the outcome of a game whose process died."""


def usable_cores() -> int:
    """Return how many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class WorkerPool:
    """Plays games in `jobs` processes, or with 0 in this one. Only `cancel` is thread-safe."""

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._workers: list[Worker] = []
        # A future, so that `play` can wait for it together with the games.
        self._cancelled: Future[Any] = Future()
        self._is_idle = Event()
        self._is_idle.set()

    def __enter__(self) -> Self:
        self._is_idle.clear()
        return self

    def __exit__(self, *_: object) -> None:
        self._close_workers()
        self._is_idle.set()

    def cancel(self) -> None:
        """Make `play` raise `CancelledError` from now on, and wait briefly for the processes to end."""
        with suppress(InvalidStateError):
            self._cancelled.set_result(None)
        self._is_idle.wait(_SECONDS_TO_END)

    def play(self, batch: GameBatch) -> Iterator[Outcome]:
        """Yield outcomes in the games' order, so that a run cut short is the same as a shorter one."""
        if not self._jobs:
            for number in batch.numbers:
                self._raise_if_cancelled()
                yield batch.play(number)
            return
        waiting = iter(batch.numbers)
        playing: dict[Future[Outcome], tuple[Worker, int]] = {}
        played: dict[int, Outcome] = {}

        def send_next(worker: Worker, *, has_batch: bool) -> None:
            if (number := next(waiting, None)) is not None:
                future = worker.submit(_play, number, None if has_batch else batch)
                playing[future] = worker, number

        try:
            while len(self._workers) < min(self._jobs, len(batch.numbers)):
                self._workers.append(Worker())
            for worker in self._workers:
                send_next(worker, has_batch=False)
            for due in batch.numbers:
                while due not in played:
                    done = wait([*playing, self._cancelled], return_when=FIRST_COMPLETED).done
                    self._raise_if_cancelled()
                    for future in done:
                        worker, number = playing.pop(future)
                        try:
                            played[number] = future.result()
                            send_next(worker, has_batch=True)
                        except WorkerLostError:
                            played[number] = batch.lost(number)
                            send_next(self._replace(worker), has_batch=False)
                yield played.pop(due)
        finally:
            if playing:
                self._close_workers()

    def _raise_if_cancelled(self) -> None:
        if self._cancelled.done():
            raise CancelledError

    def _replace(self, worker: Worker) -> Worker:
        self._workers.remove(worker)
        worker.close()
        self._workers.append(Worker())
        return self._workers[-1]

    def _close_workers(self) -> None:
        while self._workers:
            self._workers.pop().close()


# In a worker, its batch. It is sent once so that the map is not sent with every game.
_current_batch: list[GameBatch] = []


def _play(number: int, batch: GameBatch | None) -> Outcome:
    if batch:
        _current_batch[:] = [batch]
    return _current_batch[0].play(number)
