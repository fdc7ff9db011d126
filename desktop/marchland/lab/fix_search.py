"""Make it fair: the search for the homelands and handicaps that even out the wins."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.lab.playout import Outcome
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import percent, verdict_of
from marchland.lab.results.win_shares import WinShare, best_to_worst_gap, significantly_uneven
from marchland.lab.strength_model import StrengthModel
from marchland.lab.time_estimate import TimeEstimate
from marchland.lab.worker_pool import WorkerPool
from marchland.problems import MarchlandError, errors_in
from marchland.rulesets import rulesets
from marchland.text import join_words, pluralise

# A side's wins are fair within this part of its even share.
FAIR_WITHIN = 0.25
_GAMES_A_SIDE_IN_A_BATCH = 10
_LEAST_BATCHES_IN_THE_CHECK = 3
# The search has so many times the games of the check.
_SEARCH_EFFORT = 3
_MOST_STEPS = 60
# Other homelands are tried while a side is this far from even, as a part of its even share.
_FAR_OFF = 0.6
_MOST_OTHER_STARTS = 3


class FixProgress(NamedTuple):
    """What a search is doing, the part of it that is done, and the changes that it is trying."""

    doing: str
    done: float
    changes: Sequence[str] = ()


class NoFixError(MarchlandError):
    """There is nothing to fix, or nothing helped. `tally` has the games of the scenario as it is."""

    def __init__(self, message: str, tally: Tally) -> None:
        super().__init__(message)
        self.tally = tally


@dataclass(frozen=True)
class Fix:
    """Changes, with the games `before` them, and those `after` on seeds that the search never saw."""

    changes: Sequence[str]
    before: Tally
    after: Tally
    searched: int
    # The games of the search and the check that failed, with their numbers.
    failures: Sequence[tuple[int, Outcome]]

    @property
    def scenario(self) -> Scenario:
        return self.after.simulation.scenario

    @property
    def gaps(self) -> tuple[float, float]:
        return best_to_worst_gap(self.before.by_side()), best_to_worst_gap(self.after.by_side())

    @property
    def holds(self) -> bool:
        """Whether the wins are more even than before."""
        even = self.before.by_side()[0].even
        is_evener = _unevenness(self.after, even) < _unevenness(self.before, even)
        return is_evener and self.gaps[1] < self.gaps[0]

    @property
    def is_fair(self) -> bool:
        return self.holds and not _off_by(FAIR_WITHIN, self.after)

    @property
    def headline(self) -> str:
        if not self.holds:
            return "No fix was found"
        return "Fair now" if self.is_fair else "Fairer, but not yet fair"

    @property
    def remark(self) -> str:
        after = self.after
        found = (
            f"In {pluralise(after.games, 'fresh game')} a {after.side_noun} won {_span(after)}, "
            f"against {_span(self.before)} before. An even share is {percent(after.by_side()[0].even)}."
        )
        if not self.holds:
            return f"{found} So the changes did not hold up. Play more games and try again."
        if not (off := _off_by(FAIR_WITHIN, after)):
            return f"{found} Every {after.side_noun} is within a quarter of that."
        names = join_words([f"{side.name} ({percent(side.rate)})" for side in off], most=4)
        chance = "" if significantly_uneven(after.by_side()) else ", though that may be chance"
        verb = "is" if len(off) == 1 else "are"
        return f"{found} It falls short: {names} {verb} more than a quarter off{chance}."


def why_no_fix(tally: Tally) -> str:
    """Return why a run gives no reason for a search, or "" if it does."""
    verdict = verdict_of(tally)
    if verdict.kind == "even":
        return "There is nothing to fix: the wins are even within chance."
    if verdict.kind == "unknown":
        return f"No fix can be looked for. {verdict.headline}. {verdict.reason}"
    return ""


def describe_search(tally: Tally, estimate: TimeEstimate) -> str:
    """Say what a search would change and cost, for somebody who has yet to start it."""
    scenario, weakest = tally.simulation.scenario, min(tally.by_side(), key=lambda it: it.rate)
    tweak = rulesets()[scenario.ruleset].handicap(scenario, tally.sides[weakest.id][0], 2)
    tries = f" It tries changes such as “{tweak.text}”." if tweak else ""
    games = _games_of_a_search(tally) - tally.games
    takes = f", in {time}" if (time := estimate.time_for(games)) else ""
    return f"The search plays {games:,} games{takes}.{tries}"


def suggest_fix(
    tally: Tally,
    pool: WorkerPool,
    report: Callable[[FixProgress], object] = lambda _: None,
    other_starts: Sequence[Scenario] = (),
) -> Fix:
    """Search for a fix, or raise `NoFixError`. The same tally always leads to the same fix.

    A tally without games has as many played as it takes to tell whether the scenario is fair.
    `other_starts` are the scenario with other homelands, which may take its place.
    """
    if tally.games and (reason := why_no_fix(tally)):
        raise NoFixError(reason, tally)
    return _Search(tally, pool, report).run(other_starts)


def _span(tally: Tally) -> str:
    rates = [side.rate for side in tally.by_side()]
    return f"{percent(min(rates))} to {percent(max(rates))}"


def _off_by(part: float, tally: Tally) -> list[WinShare]:
    """Return the sides that are further from their even share than this part of it."""
    return [it for it in tally.by_side() if round(abs(it.rate - it.even) - part * it.even, 9) > 0]


def _unevenness(tally: Tally, even: float) -> float:
    """Return the squared distance from even shares, less what chance adds to it in so few games.

    `even` is the share before any change, so that stopping games from ending evens nothing out.
    """
    return sum(
        (side.rate - max(even, side.even)) ** 2 - side.rate * (1 - side.rate) / side.games
        for side in tally.by_side()
    )


def _games_of_a_batch(tally: Tally) -> int:
    """Whole rotations, so that every bot has every seat as often."""
    seats = len(tally.simulation.bots)
    return math.ceil(_GAMES_A_SIDE_IN_A_BATCH * len(tally.sides) / seats) * seats


def _games_of_the_check(tally: Tally) -> int:
    least = _LEAST_BATCHES_IN_THE_CHECK * _games_of_a_batch(tally)
    return max(tally.games or tally.simulation.games, least)


def _games_of_a_search(tally: Tally) -> int:
    """Return the games of the run, the search and the check together."""
    return (_SEARCH_EFFORT + 1) * _games_of_the_check(tally)


class _Search:
    """Picks the evenest start, then plays batches of games and moves every side's handicap after each."""

    def __init__(
        self, tally: Tally, pool: WorkerPool, report: Callable[[FixProgress], object]
    ) -> None:
        self._pool, self._report, self._simulation = pool, report, tally.simulation
        self._before = Tally(tally.simulation, tally.outcomes)
        self._ruleset = rulesets()[tally.simulation.scenario.ruleset]
        self._batch, self._checked = _games_of_a_batch(tally), _games_of_the_check(tally)
        self._to_play, self._played = _games_of_a_search(tally) - tally.games, 0
        seats = len(tally.simulation.bots)
        self._next = math.ceil((tally.simulation.first + tally.games) / seats) * seats
        self._estimate = TimeEstimate()
        self._changes: Sequence[str] = ()
        self._failures: list[tuple[int, Outcome]] = []

    def run(self, other_starts: Sequence[Scenario]) -> Fix:
        if not self._before.games:
            self._test_the_start()
        start = self._evenest_start(other_starts)
        model = StrengthModel(self._limits(start))
        tally, left = start, self._to_play - self._checked
        while True:
            model.observe([side.wins for side in tally.by_side()])
            is_over = self._played + self._batch > left
            if not is_over:
                model.even_out()
            steps = model.best_tried() if is_over else model.steps.tolist()
            scenario, changes = self._with_handicaps(start, steps)
            if start is not self._before:
                changes = _moved_homelands(self._simulation.scenario, scenario)
            self._changes = changes
            if is_over:
                break
            tally = self._play(scenario, self._batch, "Evening out the start")
        if not changes:
            raise NoFixError(
                f"In {self._played:,} games, no small change evened out the wins. "
                "Try moving a homeland, or changing what wins the game.",
                self._before,
            )
        searched, self._played = self._played, left
        after = self._play(scenario, self._checked, "Checking on fresh games", is_check=True)
        return Fix(changes, self._before, after, searched, self._failures)

    def _test_the_start(self) -> None:
        """Play the scenario as it is until it proves unfair, or raise `NoFixError`."""
        before, scenario = self._before, self._simulation.scenario
        while before.games < self._checked and not significantly_uneven(before.by_side()):
            for outcome in self._play(scenario, self._batch, "Trying it as it is").outcomes:
                before.add(outcome)
            if not before.decided:
                break
        if verdict_of(before).kind == "unknown" and not significantly_uneven(before.by_side()):
            raise NoFixError(why_no_fix(before), before)
        if not _off_by(FAIR_WITHIN, before) and not significantly_uneven(before.by_side()):
            games = pluralise(before.games, "game")
            raise NoFixError(
                f"It is fair as it is: in {games} a {before.side_noun} won {_span(before)}.", before
            )

    def _evenest_start(self, other_starts: Sequence[Scenario]) -> Tally:
        best, even = self._before, self._before.by_side()[0].even
        for scenario in other_starts[:_MOST_OTHER_STARTS]:
            if _off_by(_FAR_OFF, best) and self._is_playable(scenario):
                other = self._play(scenario, self._batch, "Trying other homelands")
                best = min(best, other, key=lambda tally: _unevenness(tally, even))
        return best

    def _is_playable(self, scenario: Scenario) -> bool:
        return not errors_in(scenario_problems(scenario, self._ruleset))

    def _limits(self, start: Tally) -> list[tuple[int, int]]:
        """Return how many steps each side can be held back and helped."""
        scenario = start.simulation.scenario

        def furthest(players: Sequence[str], sign: int) -> int:
            def is_too_far(steps: int) -> bool:
                tweaks = (self._ruleset.handicap(scenario, it, sign * steps) for it in players)
                return not all(tweak and self._is_playable(tweak.scenario) for tweak in tweaks)

            return sign * bisect_left(range(1, _MOST_STEPS + 1), True, key=is_too_far)

        limits = [(furthest(side, -1), furthest(side, 1)) for side in start.sides.values()]
        if all(least == most for least, most in limits):
            raise NoFixError(
                f"{self._ruleset.name} offers no small changes for this scenario.", self._before
            )
        return limits

    def _with_handicaps(self, start: Tally, steps: Sequence[int]) -> tuple[Scenario, list[str]]:
        scenario, texts = start.simulation.scenario, []
        for side, count in zip(start.sides.values(), steps, strict=True):
            for player in side if count else ():
                if tweak := self._ruleset.handicap(scenario, player, count):
                    scenario = tweak.scenario
                    texts.append(tweak.text)
        return scenario, texts

    def _play(self, scenario: Scenario, games: int, doing: str, *, is_check: bool = False) -> Tally:
        simulation = replace(
            self._simulation,
            scenario=scenario,
            games=games,
            first=self._next,
            folder=None,
            records_activity=is_check and self._simulation.records_activity,
        )
        tally = Tally(simulation)
        self._next += games
        for outcome in self._pool.play(simulation):
            tally.add(outcome)
            self._played += 1
            self._estimate.note_game()
            left = self._estimate.time_for(max(0, self._to_play - self._played))
            text = f"{doing} · {left} left" if left else f"{doing}…"
            self._report(FixProgress(text, min(self._played / self._to_play, 1), self._changes))
        self._failures += tally.failures()
        return tally


def _moved_homelands(before: Scenario, after: Scenario) -> list[str]:
    """Return a line for each player whose headquarters or savings differ."""
    lines, place = [], after.map.title_of
    for old, new in zip(before.players, after.players, strict=True):
        parts = [
            f"{noun} {was} → {now}"
            for noun, was, now in (
                ("headquarters", place(old.headquarters), place(new.headquarters)),
                ("savings", old.money, new.money),
            )
            if was != now
        ]
        lines += [f"{new.title}: {', '.join(parts)}"] if parts else []
    return lines
