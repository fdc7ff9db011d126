"""Exact odds, by counting the thousand ways in which a post number can end."""

from collections import Counter
from fractions import Fraction
from functools import cache

from marchland.rulesets.districts.rules.forum_post_dice import blow_of, qualifies
from marchland.rulesets.districts.tables import MAX_DIGIT

_ENDINGS = range(1000)


@cache
def blow_odds(attack: int, crit_from: int = 5, crowd_round: int = 0) -> tuple[Fraction, ...]:
    """Return the chance of each blow from 0 to 9; with `crowd_round`, that of a post which qualifies."""
    endings = [n for n in _ENDINGS if not crowd_round or qualifies(n, crowd_round)]
    counts = Counter(blow_of(n, crowd_round, attack, crit_from).force for n in endings)
    return tuple(Fraction(counts[force], len(endings)) for force in range(MAX_DIGIT + 1))


@cache
def chance_to_take(attack: int, reserve: int, crit_from: int = 5, crowd_round: int = 0) -> Fraction:
    """Return the chance that one blow beats a reserve."""
    return sum(blow_odds(attack, crit_from, crowd_round)[reserve + 1 :], Fraction())


def chance_to_qualify(round_: int) -> Fraction:
    return Fraction(sum(qualifies(number, round_) for number in _ENDINGS), len(_ENDINGS))


def percent(chance: Fraction) -> str:
    return f"{float(chance):.0%}"
