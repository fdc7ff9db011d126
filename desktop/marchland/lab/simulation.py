"""Many games between bots, on several cores, with the same outcomes on any number of them."""

import multiprocessing
import signal
import statistics
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from marchland.engine.scenario import Scenario
from marchland.lab.playout import Outcome, play_out

MAX_GAMES = 1_000_000


@dataclass(frozen=True)
class Simulation:
    scenario: Scenario
    bots: Mapping[str, str]
    games: int
    seed: int
    max_rounds: int
    folder: Path | None = None

    def play(self, number: int) -> Outcome:
        path = self.folder and self.folder / f"game-{number + 1:04}.game.yaml"
        seed = self.seed * MAX_GAMES + number
        return play_out(self.scenario, self.bots, seed, self.max_rounds, path)

    def outcomes(self, jobs: int) -> Iterator[Outcome]:
        """In the order of the games."""
        if min(jobs, self.games) == 1:
            yield from map(self.play, range(self.games))
            return
        context = multiprocessing.get_context("spawn")
        with context.Pool(min(jobs, self.games), _adopt, (self,)) as pool:
            yield from pool.imap(_play, range(self.games))


# A worker's simulation, sent once so that the map is not sent with every game.
_adopted: list[Simulation] = []


def _adopt(simulation: Simulation) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _adopted.append(simulation)


def _play(number: int) -> Outcome:
    return _adopted[0].play(number)


@dataclass(frozen=True)
class Summary:
    """A stopped game counts in `median_rounds` with the rounds it had; a shared win is a fraction."""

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
