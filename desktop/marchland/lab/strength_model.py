"""An estimate of how strong each side is, and of what a step of handicap is worth to it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

# Strengths are log-odds of winning. Before any game, sides are thought to differ by about so much.
_SPREAD = 1.2
# The worth of a step: its usual value, how far a scenario and a side may differ, and the least assumed.
_STEP, _STEP_BY_SCENARIO, _STEP_BY_SIDE, _LEAST_STEP = 0.15, 0.1, 0.04, 0.04
# A change does not act quite in proportion, and it helps and harms the other sides unevenly.
_OWN_ERROR, _OTHERS_ERROR = 0.25, 0.1
# The further a side moves at once, the less is known of where it lands.
_MOST_STEPS_AT_ONCE = 10
# Of two handicaps that are about as even, the smaller is better.
_COST_OF_A_STEP = 0.002
# So many games with the very same handicaps tell as much of them as the estimate does.
_GAMES_LIKE_THE_ESTIMATE = 80
_NEWTON_STEPS = 12
_TARGETS_TRIED = 121


class StrengthModel:
    """A Kalman filter over the sides' strengths and their gains from a step.

    Every game informs it, whatever handicaps it was played with, so all sides can be moved at once.
    `steps` has each side's handicap, which must stay within its range in `limits`.
    """

    def __init__(self, limits: Sequence[tuple[int, int]]) -> None:
        self._count = count = len(limits)
        self._least, self._most = np.array(limits).T
        self.steps: NDArray[np.int_] = np.zeros(count, int)
        self._mean = np.repeat([0, _STEP], count)
        self._covariance = np.diag(np.repeat([_SPREAD**2, _STEP_BY_SIDE**2], count))
        self._covariance[count:, count:] += _STEP_BY_SCENARIO**2
        self._wins: dict[tuple[int, ...], NDArray[np.float64]] = {}

    def observe(self, wins: Sequence[float]) -> None:
        """Learn from each side's wins in games with the present handicaps."""
        count, games, tried = self._count, sum(wins), tuple(self.steps.tolist())
        self._wins[tried] = self._wins.get(tried, 0) + np.array(wins, float)
        prior, precision = self._mean, np.linalg.inv(self._covariance)
        mean, gradient = prior.copy(), np.zeros(2 * count)
        for _ in range(_NEWTON_STEPS):
            odds = np.exp(mean[:count] - mean[:count].max())
            shares, curvature = odds / odds.sum(), precision.copy()
            curvature[:count, :count] += games * (np.diag(shares) - np.outer(shares, shares))
            gradient[:count] = np.array(wins) - games * shares
            step = np.linalg.solve(curvature, gradient - precision @ (mean - prior))
            mean += step / max(1, np.abs(step).max())
        mean[count:] = np.maximum(mean[count:], _LEAST_STEP)
        self._mean, self._covariance = mean, np.linalg.inv(curvature)

    def even_out(self) -> None:
        """Move `steps` to the smallest handicaps that should make the sides equally strong."""
        # Rounded, so that the choice is the same on every processor.
        strengths, gains = np.split(self._mean.round(6), 2)
        targets = np.linspace(strengths.min() - 1, strengths.max() + 1, _TARGETS_TRIED)
        moves = ((targets[:, None] - strengths) / gains).round().astype(int)
        moves = moves.clip(-_MOST_STEPS_AT_ONCE, _MOST_STEPS_AT_ONCE)
        choices = (self.steps + moves).clip(self._least, self._most)
        unevenness = (strengths + gains * (choices - self.steps)).var(axis=1) * self._count
        self._move_to(choices[np.argmin(unevenness + _COST_OF_A_STEP * abs(choices).sum(axis=1))])

    def best_tried(self) -> tuple[int, ...]:
        """Return the evenest of the handicaps that were played, by the estimate and by their own games.

        An untried one is no answer: a single point can decide whether a unit is bought, and the game.
        """
        strengths, gains = np.split(self._mean.round(6), 2)

        def drawback(steps: tuple[int, ...]) -> float:
            wins, effects = self._wins[steps], gains * (np.array(steps) - self.steps)
            trust = wins.sum() / (wins.sum() + _GAMES_LIKE_THE_ESTIMATE)
            likely = (1 - trust) * (strengths + effects) + trust * np.log(wins + 0.5)
            doubt = (1 - trust) * (_OWN_ERROR**2 * effects**2).sum()
            return float(likely.var() * self._count + doubt + _COST_OF_A_STEP * np.abs(steps).sum())

        return min(self._wins, key=drawback)

    def _move_to(self, steps: NDArray[np.int_]) -> None:
        count, moves = self._count, steps - self.steps
        effects = (moves * self._mean[count:]) ** 2
        transition = np.eye(2 * count)
        transition[:count, count:] = np.diag(moves)
        self._mean, self.steps = transition @ self._mean, steps
        self._covariance = transition @ self._covariance @ transition.T
        errors = _OWN_ERROR**2 * effects + _OTHERS_ERROR**2 * effects.sum()
        self._covariance[:count, :count] += np.diag(errors)
