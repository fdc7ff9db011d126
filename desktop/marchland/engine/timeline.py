"""A game's past, reached through the recorded changes alone: no action is played again."""

from bisect import bisect_left
from collections.abc import Iterator
from copy import copy
from typing import Any, NamedTuple

import msgspec

from marchland.engine.apart_model import ONLY_A_VIEW
from marchland.engine.game import Game
from marchland.engine.state_diff import apply_changes, reversed_changes, to_plain
from marchland.problems import MarchlandError

Measures = dict[str, dict[str, float]]


class Timeline:
    """A cursor in the history of a game, which it leaves unchanged. `at` is the last step played."""

    def __init__(self, game: Game) -> None:
        self.game = copy(game)
        self.steps = self.game.history = list(game.history)
        self.at = self.last = len(self.steps) - 1
        self._plain = to_plain(game.state)

    def seek(self, step: int) -> None:
        """Move to a step. At an edited step, raise `MarchlandError` and stay in place."""
        goal, start = max(0, min(step, self.last)), self.at
        try:
            self._walk(goal)
        except MarchlandError:
            self._plain, self.at = to_plain(self.game.state), self.last
            self._walk(start)
            raise

    def _walk(self, goal: int) -> None:
        while self.at < goal:
            apply_changes(self._plain, self.steps[self.at + 1].changes)
            self.at += 1
        while self.at > goal:
            apply_changes(self._plain, reversed_changes(self.steps[self.at].changes))
            self.at -= 1

    @property
    def state(self) -> Any:
        # A copy, since converting leaves untyped parts shared with the data that seeking patches.
        return self.game.checked_state(to_plain(self._plain))

    @property
    def round(self) -> int:
        try:
            state = msgspec.convert(self._plain, self.game.state_type, str_keys=True)
        except msgspec.ValidationError:
            state = self.state
        return self.game.rules.round(state)

    def seek_round(self, number: int) -> None:
        """Move to the step that began a round, or raise `MarchlandError` if the game has none such."""

        def round_at(step: int) -> int:
            self.seek(step)
            return self.round

        last, first = round_at(self.last), round_at(0)
        if not first <= number <= last:
            rounds = f"rounds {first} to {last}" if first < last else f"only round {last}"
            raise MarchlandError(f"There is no round {number}: this game has {rounds}.")
        self.seek(bisect_left(range(self.last + 1), number, key=round_at))

    def snapshot(self) -> Game:
        """Return the game as it stands at the cursor, with no history: to be shown, not played."""
        return self.game.branch(to_plain(self._plain), self.game.dice)

    def branch(self, seed: int) -> Game:
        """Return a game with this past and new dice, so that nobody knows what will be rolled."""
        if self.game.is_view:
            raise MarchlandError(ONLY_A_VIEW)
        past = self.steps[: self.at + 1]
        dice = self.game.dice.after(sum(len(step.seeded_rolls) for step in past))
        game = self.game.branch(to_plain(self._plain), dice.reseeded(seed))
        game.history, game.drafts, game.apart = past, {}, None
        return game


class RoundFigures(NamedTuple):
    """The figures to chart after `step`, which began `round` or is the last one played."""

    step: int
    round: int
    measures: Measures


def figures_by_round(game: Game, viewer: str | None) -> Iterator[RoundFigures | None]:
    """Yield a `RoundFigures` for each round. Other steps yield None, so that callers can pause."""
    timeline, rules, current = Timeline(game), game.rules, None
    for step in range(timeline.last + 1):
        timeline.seek(step)
        round_ = timeline.round
        if round_ == current and step < timeline.last:
            yield None
        else:
            current = round_
            yield RoundFigures(step, round_, rules.measures(rules.view(timeline.state, viewer)))
