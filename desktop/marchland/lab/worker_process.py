"""A process for long work, since a busy thread would keep the GIL from the window."""

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from marchland.problems import MarchlandError

T = TypeVar("T")


class WorkerLostError(MarchlandError):
    """The process died."""


class Worker:
    """Runs module-level functions one after another, in one process that ends with its parent.

    Whatever goes wrong there comes back as a `MarchlandError`.
    """

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()
        self._has_started = False
        # The thread only waits on the pipe.
        self._thread = ThreadPoolExecutor(1)

    def submit(self, function: Callable[..., T], *arguments: object) -> Future[T]:
        return self._thread.submit(self._call, function, arguments)

    def _call(self, function: Callable[..., T], arguments: tuple[object, ...]) -> T:
        try:
            self._wait_for_start()
            self._pipe.send((function, arguments))
            answer: T | MarchlandError = self._pipe.recv()
        except (EOFError, OSError):
            raise WorkerLostError("The work stopped short; perhaps memory ran out.") from None
        if isinstance(answer, MarchlandError):
            raise answer
        return answer

    def _wait_for_start(self) -> None:
        """Wait for the process's first message. Raise `EOFError` if it dies before that."""
        # On Windows the pipe stays open if the process dies before it has taken its end.
        if not self._has_started:
            if self._pipe not in wait([self._pipe, self._process.sentinel]):
                raise EOFError
            self._has_started = self._pipe.recv()

    def close(self) -> None:
        """End the process at once, whatever it is doing."""
        self._process.kill()
        self._process.join()
        self._thread.shutdown(cancel_futures=True)
        self._pipe.close()
        self._process.close()


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        pipe.send(True)
        while True:
            function, arguments = pipe.recv()
            try:
                answer = function(*arguments)
            except MarchlandError as error:
                answer = MarchlandError(str(error))
            except Exception as error:  # The window must hear of a fault, and go on.
                answer = MarchlandError(
                    f"Something went wrong inside Marchland: {type(error).__name__}: {error}"
                )
            pipe.send(answer)
