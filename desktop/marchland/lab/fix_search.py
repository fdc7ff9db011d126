"""The search for a few small changes that even out the wins."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from marchland.engine.interface.ruleset import BalanceTweak
from marchland.engine.scenario import Scenario
from marchland.engine.scenario_check import scenario_problems
from marchland.lab.playout import Outcome
from marchland.lab.results.tally import Tally
from marchland.lab.results.verdict import verdict_of
from marchland.lab.results.win_shares import WinShare, best_to_worst_gap, significantly_uneven
from marchland.lab.scenario_diff import describe_changes, merge_repeated_changes
from marchland.lab.time_estimate import TimeEstimate
from marchland.lab.worker_pool import WorkerPool
from marchland.problems import MarchlandError, errors_in
from marchland.rulesets import rulesets
from marchland.text import join_words, pluralise

# How many times a side is tweaked at most, and so how many changes a fix can have.
_ATTEMPTS = 5
# How often the strongest tweak may be made for each player, as one change.
_REPEATS = 4
# The games of one probe, as a part of the run's games, and their bounds.
_PROBE_PART, _LEAST_PROBE, _MOST_PROBE = 5, 30, 400
# The games of an attempt in probes: four to bisect, and two for each of two finalists.
_PROBES_AN_ATTEMPT = 8
# A change is kept if it leaves no more than this of the unevenness.
_WORTHWHILE = 0.8
# The search goes on while a side is probably off, where the verdict would wait until it surely is.
_SEARCH_SIGNIFICANCE = 0.3


class FixProgress(NamedTuple):
    doing: str
    done: float


class NoFixError(MarchlandError):
    """There is nothing to fix, or nothing helped."""


@dataclass(frozen=True)
class Fix:
    """Suggested changes, with games `before` and `after` them on seeds that the search never saw."""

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
        even = self.before.by_side()[0].even
        is_evener = _unevenness(self.after, even) < _unevenness(self.before, even)
        return is_evener and self.gaps[1] < self.gaps[0]

    @property
    def remark(self) -> str:
        before, after = (f"{each * 100:.0f}" for each in self.gaps)
        found = (
            f"In {pluralise(self.after.games, 'fresh game')} each way, the gap between the best and "
            f"the worst {self.after.side_noun} went from {before} percentage points to {after}."
        )
        if not self.holds:
            return f"{found} So the changes did not hold up. Play more games and try again."
        kind = verdict_of(self.after).kind
        left = {
            "even": " What is left is within chance.",
            "uneven": " It is better, but not yet fair.",
        }
        return found + left.get(kind, "")


class _Candidate(NamedTuple):
    """A changed scenario to try, and its changes in words."""

    texts: tuple[str, ...]
    scenario: Scenario


class _Effort(NamedTuple):
    """The games of one probe, and of each half of the last check."""

    probe: int
    checked: int

    @classmethod
    def of(cls, tally: Tally) -> Self:
        seats = len(tally.simulation.bots)
        probe = min(max(tally.games // _PROBE_PART, _LEAST_PROBE), _MOST_PROBE)
        # Whole rotations, so that runs can be joined and every bot has every seat as often.
        probe = math.ceil(probe / seats) * seats
        return cls(probe, max(tally.games, 3 * probe))

    @property
    def most(self) -> int:
        return _ATTEMPTS * _PROBES_AN_ATTEMPT * self.probe + 2 * self.checked


def why_no_fix(tally: Tally) -> str:
    """Return why there is no point in a search, or "" if there is."""
    verdict = verdict_of(tally)
    if verdict.kind == "even":
        return "There is nothing to fix: the wins are even within chance."
    if verdict.kind == "unknown":
        return f"No fix can be looked for. {verdict.headline}. {verdict.reason}"
    return ""


def describe_search(tally: Tally, estimate: TimeEstimate) -> str:
    """Say what a search would change and cost, for somebody who has yet to start it."""
    scenario, side = tally.simulation.scenario, _furthest(tally.by_side())
    balance_tweaks = rulesets()[scenario.ruleset].balance_tweaks(
        scenario, tally.sides[side.id][0], stronger=side.rate < side.even
    )
    ends = dict.fromkeys(f"“{tweak.text}”" for tweak in (*balance_tweaks[:1], *balance_tweaks[-1:]))
    tries = f" It tries changes such as {join_words(list(ends), 'or')}." if ends else ""
    games = _Effort.of(tally).most
    takes = f", in {time}" if (time := estimate.time_for(games)) else ""
    return f"The search plays up to {games:,} games{takes}.{tries}"


def suggest_fix(
    tally: Tally, pool: WorkerPool, report: Callable[[FixProgress], object] = lambda _: None
) -> Fix:
    """Search for a fix, or raise `NoFixError`. The same tally always leads to the same fix."""
    if reason := why_no_fix(tally):
        raise NoFixError(reason)
    return _Search(tally, pool, report).run()


def _furthest(sides: Sequence[WinShare]) -> WinShare:
    return max(sides, key=lambda side: abs(side.rate - side.even))


def _unevenness(tally: Tally, even: float) -> float:
    """Return the squared distance from even shares, less what chance adds to it in so few games.

    `even` is the share before any change, so that stopping games from ending evens nothing out.
    """
    return sum(
        (side.rate - max(even, side.even)) ** 2 - side.rate * (1 - side.rate) / side.games
        for side in tally.by_side()
    )


class _Search:
    """Takes the side that is furthest from even, and bisects its tweaks, from mild to strong."""

    def __init__(
        self, tally: Tally, pool: WorkerPool, report: Callable[[FixProgress], object]
    ) -> None:
        self._start, self._pool, self._report = tally, pool, report
        self._simulation = replace(tally.simulation, folder=None, records_activity=False)
        self._ruleset = rulesets()[tally.simulation.scenario.ruleset]
        self._even = tally.by_side()[0].even
        seats, effort = len(tally.simulation.bots), _Effort.of(tally)
        self._probe, self._checked, self._to_play = effort.probe, effort.checked, effort.most
        self._next = math.ceil(tally.simulation.numbers.stop / seats) * seats
        self._played, self._estimate = 0, TimeEstimate()
        self._failures: list[tuple[int, Outcome]] = []

    def run(self) -> Fix:
        current, texts = self._start, list[str]()
        given_up: set[str] = set()
        for _ in range(_ATTEMPTS):
            sides = [side for side in current.by_side() if side.id not in given_up]
            if not sides or not significantly_uneven(current.by_side(), _SEARCH_SIGNIFICANCE):
                break
            side = _furthest(sides)
            if found := self._attempt(current, side):
                current, given_up = found[1], set()
                texts += found[0].texts
            else:
                given_up.add(side.id)
        if not texts:
            tried = join_words([side.name for side in current.by_side() if side.id in given_up])
            raise NoFixError(
                f"In {self._played:,} games, no small change for {tried} evened out the wins. "
                "Try moving a homeland, or changing what wins the game."
                if self._played
                else f"{self._ruleset.name} offers no small changes for this scenario."
            )
        return self._check(current.simulation.scenario, texts)

    def _attempt(self, current: Tally, side: WinShare) -> tuple[_Candidate, Tally] | None:
        is_weak = side.rate < side.even
        candidates = self._candidates(
            current.simulation.scenario, current.sides[side.id], stronger=is_weak
        )
        doing = f"Trying to {'help' if is_weak else 'hold back'} {side.name}"
        probes: dict[int, Tally] = {}
        low, high = 0, len(candidates) - 1
        while low <= high:
            middle = (low + high) // 2
            probes[middle] = self._play(candidates[middle].scenario, self._probe, doing)
            now = next(share for share in probes[middle].by_side() if share.id == side.id)
            is_too_mild = (now.rate < now.even) == is_weak
            low, high = (middle + 1, high) if is_too_mild else (low, middle - 1)

        def score(index: int) -> tuple[float, int]:
            # If nothing moves the wins yet, the strongest has come nearest.
            return _unevenness(probes[index], self._even), -index

        finalists = sorted(probes, key=score)[:2]
        for index in finalists:
            for outcome in self._play(candidates[index].scenario, 2 * self._probe, doing).outcomes:
                probes[index].add(outcome)
        best = min(finalists, key=score, default=None)
        if best is None or score(best)[0] > _WORTHWHILE * _unevenness(current, self._even):
            return None
        return candidates[best], probes[best]

    def _candidates(
        self, scenario: Scenario, players: Sequence[str], *, stronger: bool
    ) -> list[_Candidate]:
        """Return one player's tweaks, mildest first, and then the strongest of each in turn on top."""

        def is_playable(tweak: BalanceTweak) -> bool:
            return not errors_in(scenario_problems(tweak.scenario, self._ruleset))

        tweaks_of = partial(self._ruleset.balance_tweaks, stronger=stronger)
        candidates: list[_Candidate] = []
        for player in tuple(players) * _REPEATS:
            if not candidates:
                playable = filter(is_playable, tweaks_of(scenario, player))
                candidates = [_Candidate((it.text,), it.scenario) for it in playable]
                continue
            texts, changed = candidates[-1]
            if further := next(filter(is_playable, reversed(tweaks_of(changed, player))), None):
                candidates.append(_Candidate((*texts, further.text), further.scenario))
        return candidates

    def _check(self, fixed: Scenario, texts: Sequence[str]) -> Fix:
        original, searched, first = self._simulation.scenario, self._played, self._next
        self._played = self._to_play - 2 * self._checked
        self._simulation = replace(
            self._simulation, records_activity=self._start.simulation.records_activity
        )
        before = self._play(original, self._checked, "Checking on fresh games: before")
        # The same numbers would name the same files.
        if failures := self._simulation.failures:
            self._simulation = replace(self._simulation, failures=failures / "fixed")
        self._next = first
        after = self._play(fixed, self._checked, "Checking on fresh games: after")
        net, steps = describe_changes(original, fixed), merge_repeated_changes(texts)
        changes = net if 0 < len(net) <= len(texts) else steps
        return Fix(changes, before, after, searched, self._failures)

    def _play(self, scenario: Scenario, games: int, doing: str) -> Tally:
        tally = Tally(replace(self._simulation, scenario=scenario, games=games, first=self._next))
        self._next += games
        for outcome in self._pool.play(tally.simulation):
            tally.add(outcome)
            self._played += 1
            self._estimate.note_game()
            left = self._estimate.time_for(max(0, self._to_play - self._played))
            text = f"{doing} · up to {left} left" if left else f"{doing}…"
            self._report(FixProgress(text, min(self._played / self._to_play, 1)))
        self._failures += tally.failures()
        return tally
