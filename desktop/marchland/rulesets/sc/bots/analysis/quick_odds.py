"""Quick odds from attack and defence alone, remembered because the same battles come up again."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from marchland.rulesets.sc.rules.odds import SIDES, highest_hit

# Larger battles are reckoned from every second or third unit, which barely changes the verdict.
_LARGEST_EXACT = 48


class QuickOdds(NamedTuple):
    """The attackers' chance of winning, and their mean losses and kills."""

    win: float
    losses: float
    kills: float


def estimate_odds(attacks: Iterable[int], defences: Iterable[int]) -> QuickOdds:
    """Return the outcome of "fight all", which puts the strongest of each side first."""
    return _estimate_odds(
        tuple(sorted(attacks, reverse=True)), tuple(sorted(defences, reverse=True))
    )


@lru_cache(maxsize=20_000)
def _estimate_odds(attacks: tuple[int, ...], defences: tuple[int, ...]) -> QuickOdds:
    stride = min(len(attacks), len(defences)) // _LARGEST_EXACT + 1
    attacks, defences = attacks[::stride], defences[::stride]
    # The chance of each number of fallen defenders, as the attackers go one by one.
    chances, losses = [1.0] + [0.0] * len(defences), 0.0
    hitting = {a: [highest_hit(a, defence) for defence in defences] for a in set(attacks)}
    for gone, attack in enumerate(attacks):
        for fallen in reversed(range(min(gone + 1, len(defences)))):
            if chance := chances[fallen]:
                hits = chance * hitting[attack][fallen] / SIDES
                chances[fallen + 1] += hits
                chances[fallen] -= hits
                losses += chance - hits
    kills = sum(fallen * chance for fallen, chance in enumerate(chances))
    return QuickOdds(chances[-1], losses * stride, kills * stride)


def defenders_needed(attacks: Sequence[int], defences: Sequence[int], risk: float) -> int:
    """Return how many of `defences`, taken in order, keep the chance of losing the region within `risk`.

    It is one more than there are if all of them are too few.
    """
    # Each attacker destroys one defender at most.
    counts = range(1, min(len(attacks), len(defences)) + 1)
    return 1 + bisect_left(
        counts, True, key=lambda n: estimate_odds(attacks, defences[:n]).win <= risk
    )
