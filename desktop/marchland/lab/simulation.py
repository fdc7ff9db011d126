"""Many games between bots, with the same outcomes on any number of cores."""

import statistics
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from marchland.engine.dice import SeededDice
from marchland.engine.game import Game
from marchland.engine.history import Step
from marchland.engine.scenario import Scenario
from marchland.files.storage import document_bytes, write_document
from marchland.lab.playout import Outcome, Playout, RulesAndBots
from marchland.lab.worker_pool import WorkerPool
from marchland.problems import MarchlandError
from marchland.record_types import TitledRecord
from marchland.rulesets import rulesets

MAX_GAMES = 1_000_000
MAX_ROUNDS = 100_000
USUAL_GAMES = USUAL_ROUNDS = 200
_LOST = "The process that played it died; perhaps memory ran out."


@dataclass(frozen=True)
class Simulation:
    """`games` games, numbered from `first`. `bots` names a bot for each seat.

    Every game is saved in `folder`; without one, those that fail are saved in `failures`.
    """

    scenario: Scenario
    bots: Mapping[str, str]
    games: int
    seed: int
    max_rounds: int
    folder: Path | None = None
    # Whether the bots move on by one seat with each game.
    rotates: bool = False
    records_activity: bool = False
    failures: Path | None = None
    first: int = 0

    @property
    def numbers(self) -> range:
        return range(self.first, self.first + self.games)

    def seed_of(self, number: int) -> int:
        return self.seed * MAX_GAMES + number

    def bots_of(self, number: int) -> dict[str, str]:
        seats = [seat.id for seat in self.scenario.seats]
        shift = number if self.rotates else 0
        return {id_: self.bots[seats[(at - shift) % len(seats)]] for at, id_ in enumerate(seats)}

    def outcomes(self, jobs: int) -> Iterator[Outcome]:
        """Yield the outcomes in the order of the games. One job plays them in this process."""
        with WorkerPool(jobs if min(jobs, self.games) > 1 else 0) as pool:
            yield from pool.play(self)

    def play(self, number: int) -> Outcome:
        playout = self._playout(number)
        outcome = playout.attempt(
            self.max_rounds, recorded=bool(self.folder), records_activity=self.records_activity
        )
        if outcome.failure:
            return self._save_failed(number, outcome, playout.game)
        if self.folder and playout.game:
            return _saved(playout.game, self.folder / _file_name(number), outcome)
        return outcome

    def lost(self, number: int) -> Outcome:
        """Fail a game whose process died. Only its opening is saved: a replay could kill this one."""
        outcome = Outcome(self.seed_of(number), 0, None, failure=_LOST)
        ruleset = rulesets()[self.scenario.ruleset]
        return self._save_failed(number, outcome, Game.start(ruleset, self.scenario, outcome.seed))

    def replay(self, number: int) -> Game:
        """Play a game once more, with its history. One that fails ends just before the fault."""
        playout = self._playout(number)
        outcome = playout.attempt(self.max_rounds, recorded=True)
        if not playout.game:
            raise MarchlandError(f"Game {number + 1} could not begin. {outcome.failure}")
        return playout.game

    @cached_property
    def _shared(self) -> RulesAndBots:
        return RulesAndBots(self.scenario)

    def _playout(self, number: int) -> Playout:
        return Playout(self.scenario, self.bots_of(number), self.seed_of(number), self._shared)

    def _save_failed(self, number: int, outcome: Outcome, game: Game | None) -> Outcome:
        """Save a failed game. One that cannot be saved still counts, and its seed brings it back."""
        if folder := self.folder or self.failures:
            with suppress(MarchlandError, OSError):
                game = game or self.replay(number)
                note = f"This bot game failed in round {outcome.rounds}. {outcome.failure}"
                game.about = TitledRecord(description=note)
                folder.mkdir(parents=True, exist_ok=True)
                path = folder / _file_name(number)
                return _saved(game, path, outcome)._replace(saved=path)
        return outcome


def record_of(simulation: Simulation, number: int) -> tuple[object, SeededDice, list[Step]]:
    """Return a replay's state, dice and history, which can be sent between processes."""
    game = simulation.replay(number)
    return game.state, game.dice, game.history


def _saved(game: Game, path: Path, outcome: Outcome) -> Outcome:
    """Save a game, and return its outcome with a note of whether another file made way."""
    copy = write_document(document_bytes(game, path), path, keep_copy=True).copy
    return outcome._replace(replaced_a_file=copy is not None)


def _file_name(number: int) -> str:
    return f"game-{number + 1:04}.game.yaml"


@dataclass(frozen=True)
class Summary:
    """A run's totals. A stopped game counts with the rounds it had; a shared win is a fraction."""

    games: int
    finished: int
    median_rounds: float
    wins: dict[str, float]


def summarise(scenario: Scenario, outcomes: Sequence[Outcome]) -> Summary:
    results = [outcome.result for outcome in outcomes if outcome.result]
    wins = {
        player.id: _tidy(sum(1 / len(r.winners) for r in results if player.id in r.winners))
        for player in scenario.seats
    }
    median = statistics.median(outcome.rounds for outcome in outcomes)
    return Summary(len(outcomes), len(results), _tidy(median), wins)


def _tidy(number: float) -> float:
    return int(number) if number == int(number) else number
