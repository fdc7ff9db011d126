"""How long the games were, in bins."""

import math
from collections import Counter
from collections.abc import Sequence

_MOST_BINS = 20
_WIDTHS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000)


def length_bins(lengths: Sequence[int]) -> list[tuple[range, int]]:
    """Return the rounds of each bin and its games, from the shortest game to the longest."""
    if not lengths:
        return []
    low, high = min(lengths), max(lengths)
    width = next((w for w in _WIDTHS if math.ceil((high - low + 1) / w) <= _MOST_BINS), _WIDTHS[-1])
    counts = Counter(length // width for length in lengths)
    return [
        (range(max(at * width, min(low, 1)), (at + 1) * width), counts[at])
        for at in range(low // width, high // width + 1)
    ]


def range_text(rounds: range) -> str:
    return str(rounds[0]) if len(rounds) == 1 else f"{rounds[0]}–{rounds[-1]}"
