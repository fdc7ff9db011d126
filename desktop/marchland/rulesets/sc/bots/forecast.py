"""The rules' exact odds as plain numbers, remembered because the same battles come up again and again."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from marchland.rulesets.sc.odds import battle_odds

# Larger battles are reckoned from every second or third unit, which barely changes the verdict.
_LARGEST_EXACT = 48


class Forecast(NamedTuple):
    win: float
    losses: float
    kills: float


def forecast(attacks: Iterable[int], defences: Iterable[int]) -> Forecast:
    """The outcome of "fight all", which puts the strongest of each side first."""
    return _forecast(tuple(sorted(attacks, reverse=True)), tuple(sorted(defences, reverse=True)))


@lru_cache(maxsize=20_000)
def _forecast(attacks: tuple[int, ...], defences: tuple[int, ...]) -> Forecast:
    stride = min(len(attacks), len(defences)) // _LARGEST_EXACT + 1
    win, losses, kills = battle_odds(attacks[::stride], defences[::stride])
    return Forecast(float(win), float(losses) * stride, float(kills) * stride)


def defenders_needed(attacks: Sequence[int], defences: Sequence[int], risk: float) -> int:
    """How many of `defences`, taken in order, keep the chance of losing the region within `risk`.

    It is one more than there are if all of them are too few.
    """
    # Each attacker destroys one defender at most.
    counts = range(1, min(len(attacks), len(defences)) + 1)
    return 1 + bisect_left(counts, True, key=lambda n: forecast(attacks, defences[:n]).win <= risk)
