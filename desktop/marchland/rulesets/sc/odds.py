"""Exact odds of a battle: each attacker in turn duels one defender."""

from collections import Counter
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
    """Each attacker goes for the first living defender."""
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


def picked_odds(attacks: Sequence[int], defences: Sequence[int], obliged: Sequence[bool]) -> Odds:
    """Like `battle_odds`, but each attacker passes over the defenders that it cannot hit.

    Both sides come strongest first. One with nothing left to hit is lost only if it is `obliged`.
    """
    # By next target, and by whether a defender was passed over: no later attacker can hit that one.
    ways = Counter({(0, False): 1})
    misses = kills = 0
    for attack, must in zip(attacks, obliged, strict=True):
        too_tough = sum(not highest_hit(attack, defence) for defence in defences)
        before, ways = ways, Counter()
        misses, kills = misses * SIDES, kills * SIDES
        for (first, passed), count in before.items():
            target = max(first, too_tough)
            if target == len(defences):
                ways[first, passed] += count * SIDES
                misses += count * SIDES * (must and (passed or first < target))
                continue
            hits = highest_hit(attack, defences[target])
            ways[target + 1, passed or first < target] += count * hits
            ways[target, passed or first < target] += count * (SIDES - hits)
            kills += count * hits
            misses += count * (SIDES - hits)
    total = SIDES ** len(attacks)
    wins = ways[len(defences), False]
    return Odds(Fraction(wins, total), Fraction(misses, total), Fraction(kills, total))


def percent(chance: Fraction) -> str:
    """Rounded, but never to a certainty that it is not."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "under 1%"
    return "over 99%" if whole == 100 and chance < 1 else f"{whole}%"
