"""Exact odds of a battle in which each attacker in turn duels the first living defender."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

SIDES = 6
_FACE_OFFSET = 3


class Odds(NamedTuple):
    """The chance that every defender falls, and the mean losses of each side."""

    win: Fraction
    attackers_lost: Fraction
    defenders_lost: Fraction


def highest_hit(attack: int, defence: int) -> int:
    """The highest face that hits, which is also how many do: 0 for none, 6 for all."""
    return max(0, min(SIDES, attack - defence + _FACE_OFFSET))


def battle_odds(attacks: Sequence[int], defences: Sequence[int]) -> Odds:
    # ways[k] counts the roll sequences so far in which k defenders have fallen.
    ways = [1] + [0] * len(defences)
    misses = 0
    for attack in attacks:
        misses *= SIDES
        ways[-1] *= SIDES
        for fallen in reversed(range(len(defences))):
            if count := ways[fallen]:
                hits = highest_hit(attack, defences[fallen])
                ways[fallen + 1] += count * hits
                ways[fallen] = count * (SIDES - hits)
                misses += ways[fallen]
    total = SIDES ** len(attacks)
    kills = sum(fallen * count for fallen, count in enumerate(ways))
    return Odds(Fraction(ways[-1], total), Fraction(misses, total), Fraction(kills, total))


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 else f"{whole}%"
