from collections import deque
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.engine.game import Step, bot_random
from marchland.lab import bot_process
from marchland.lab.worker import Worker
from marchland.problems import MarchlandError
from marchland.ui.play.session import Session

# The pause after each of a bot's actions, in milliseconds. Dice stay up three times as long.
PAUSES = {"slow": 800, "normal": 280, "instant": 0}
_POLL_MS = 8


class BotSeats(QObject):
    """Plays the bots' turns one action at a time, at a pace that people can follow."""

    # A player's id, and what went wrong with its bot.
    failed = Signal(str, str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.pause = PAUSES["normal"]
        self._session = session
        self._worker: Worker | None = None
        self._thinking: Future[list[Any]] | None = None
        self._plan: deque[Any] = deque()
        self._planner = ""
        self._is_running = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        session.changed.connect(self._follow)

    def run(self, is_running: bool) -> None:
        self._is_running = is_running
        self._timer.stop()
        if is_running:
            self._timer.start(self.pause)

    def close(self) -> None:
        self.run(False)
        self._dismiss_worker()

    def _dismiss_worker(self) -> None:
        if self._worker:
            self._worker.close()
        self._worker = None

    def _follow(self, step: Step | None) -> None:
        actor = self._session.waiting_bot
        if step is None or not actor or actor.id != self._planner:
            self._plan.clear()
            self._thinking = None
        if self._is_running:
            is_shown = step and step.events and not self._session.has_curtain
            self._timer.start(self.pause * (3 if step and step.rolls else 1 if is_shown else 0))

    def _advance(self) -> None:
        session, actor = self._session, self._session.waiting_bot
        if not actor:
            return
        if self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            try:
                self._plan.extend(thought.result())
            except MarchlandError as error:
                self._give_up(actor.id, str(error))
                return
        if self._plan:
            if not session.play_for(actor.id, self._plan.popleft()):
                self._give_up(actor.id, "It chose an action that the rules forbid.")
            return
        if not self._thinking:
            game = session.game
            if not self._worker:
                self._worker = Worker()
                self._worker.submit(bot_process.seat_bots, game.scenario)
            random = bot_random(game.dice.seed, len(game.history))
            self._planner = actor.id
            self._thinking = self._worker.submit(
                bot_process.plan, actor.bot, game.view(actor.id), actor.id, random
            )
        self._timer.start(_POLL_MS)

    def _give_up(self, player: str, reason: str) -> None:
        self._dismiss_worker()
        self._session.hand_seat(player, "")
        self.failed.emit(player, reason)
