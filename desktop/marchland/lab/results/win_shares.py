"""Shares of wins, and how far chance could have moved them."""

import math
from collections.abc import Sequence
from statistics import NormalDist
from typing import NamedTuple

# How often an interval may miss the truth.
SIGNIFICANCE = 0.05


class WinShare(NamedTuple):
    """The wins of a side, seat, bot or place in the turn order. `even` is its fair part."""

    id: str
    name: str
    wins: float
    games: int
    even: float

    @property
    def rate(self) -> float:
        return self.wins / self.games if self.games else 0

    def interval(self, significance: float = SIGNIFICANCE) -> tuple[float, float]:
        """Return Wilson's confidence interval, which holds near 0 and 1 and for few games too."""
        if not self.games:
            return 0, 1
        z, games, rate = NormalDist().inv_cdf(1 - significance / 2), self.games, min(self.rate, 1)
        middle = rate + z * z / (2 * games)
        reach = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
        scale = 1 + z * z / games
        return max(0, (middle - reach) / scale), min(1, (middle + reach) / scale)


def significantly_uneven(
    shares: Sequence[WinShare], significance: float = SIGNIFICANCE
) -> list[WinShare]:
    """Return the shares that differ from even, with Bonferroni's correction for testing many."""
    significance /= len(shares) if len(shares) > 2 else 1
    intervals = [(share, share.interval(significance)) for share in shares]
    return [
        share for share, (low, high) in intervals if share.even and not low <= share.even <= high
    ]


def highest_bound(shares: Sequence[WinShare]) -> float:
    """Return how far a chart of the shares must reach."""
    return max(max(share.interval()[1], share.even) for share in shares)


def best_to_worst_gap(shares: Sequence[WinShare]) -> float:
    """Return the highest win rate less the lowest."""
    rates = [share.rate for share in shares]
    return max(rates) - min(rates)
