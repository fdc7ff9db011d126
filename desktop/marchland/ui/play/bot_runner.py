"""Runs the bots' turns during a game, planning in a worker process."""

from collections import deque
from concurrent.futures import Future
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.engine.game import bot_random
from marchland.engine.history import Step
from marchland.lab import bot_process
from marchland.problems import MarchlandError
from marchland.ui.play.session import Session
from marchland.ui.tasks import Task

# The pause after each of a bot's actions, in milliseconds. Dice stay up three times as long.
PAUSES = {"slow": 800, "normal": 280, "instant": 0}


class BotRunner(QObject):
    """Plays the bots' turns one action at a time, at a pace that people can follow."""

    # A player's id, and what went wrong with its bot.
    failed = Signal(str, str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.pause = PAUSES["normal"]
        self._session = session
        self._planning = Task(self, "process")
        self._are_bots_loaded = False
        # False once the game has moved on from the position that the bot is thinking about.
        self._is_plan_wanted = False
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
        self._stop_worker()

    def _stop_worker(self) -> None:
        self._planning.cancel()
        self._are_bots_loaded = False

    def _follow(self, step: Step | None) -> None:
        actor = self._session.waiting_bot
        if step is None or not actor or actor.id != self._planner:
            self._plan.clear()
            self._is_plan_wanted = False
        if self._is_running:
            is_shown = step and step.events and not self._session.has_curtain
            self._timer.start(self.pause * (3 if step and step.rolls else 1 if is_shown else 0))

    def _advance(self) -> None:
        session, actor = self._session, self._session.waiting_bot
        if not actor:
            return
        if self._plan:
            if not session.play_for(actor.id, self._plan.popleft()):
                self._give_up(actor.id, "It chose an action that the rules forbid.")
        elif not self._planning.is_running:
            game = session.game
            if not self._are_bots_loaded:
                self._planning.run(bot_process.seat_bots, game.scenario)
            self._planner, self._are_bots_loaded, self._is_plan_wanted = actor.id, True, True
            random = bot_random(game.dice.seed, len(game.history))
            question = actor.bot, game.view(actor.id), actor.id, random
            self._planning.run(bot_process.plan, *question, then=self._take_plan)

    def _take_plan(self, future: Future[list[Any]]) -> None:
        if self._is_plan_wanted:
            try:
                self._plan.extend(future.result())
            except MarchlandError as error:
                # In another mode nobody would see the warning, so the bot tries again on return.
                if self._is_running:
                    self._give_up(self._planner, str(error))
                return
        if self._is_running and not self._timer.isActive():
            self._timer.start(0)

    def _give_up(self, player: str, reason: str) -> None:
        self._stop_worker()
        self._session.assign_seat(player, "")
        self.failed.emit(player, reason)
