"""Bots in a process of their own, since a busy thread would starve the window of the interpreter."""

import multiprocessing
import signal
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from random import Random
from typing import Any

from marchland.engine.scenario import Scenario
from marchland.problems import MarchlandError
from marchland.rulesets import rulesets


class BotProcess:
    """`plan` blocks, so call it from a thread. The process ends with its parent."""

    def __init__(self, scenario: Scenario) -> None:
        self._unsent: Scenario | None = scenario
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self._process.start()
        far_end.close()

    def plan(self, bot: str, view: Any, player: str, random: Random) -> Sequence[Any]:
        try:
            if self._unsent is not None:
                self._pipe.send(self._unsent)
                self._unsent = None
            self._pipe.send((bot, view, player, random))
            answer: Sequence[Any] | str = self._pipe.recv()
        except (EOFError, OSError):
            raise MarchlandError("its process ended") from None
        if isinstance(answer, str):
            raise MarchlandError(answer)
        return answer

    def stop(self) -> None:
        """End the process, and with it any call of `plan`."""
        self._process.terminate()
        self._process.join()

    def close(self) -> None:
        """Call this after `stop`, once no thread is in `plan`."""
        self._pipe.close()
        self._process.close()


def _serve(pipe: "Connection[Any, Any]") -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, OSError):
        scenario = pipe.recv()
        ruleset = rulesets()[scenario.ruleset]
        rules = ruleset.rules(scenario)
        bots = {name: make(rules) for name, make in ruleset.bots.items()}
        while True:
            bot, view, player, random = pipe.recv()
            try:
                answer: object = list(bots[bot].plan(view, player, random))
            except Exception as error:  # A fault in a bot must not end the game.
                answer = f"{type(error).__name__}: {error}"
            pipe.send(answer)
