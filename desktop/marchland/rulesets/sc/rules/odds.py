"""Exact odds of a battle: each attacker in turn duels one defender."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from operator import mul
from typing import NamedTuple

SIDES = 6
_FACE_OFFSET = 3
# Positions to work through before giving up: a few seconds, and some thousand units a side.
_MOST_WORK = 1_200_000
_BITS_A_UNIT = 4000
_HELD = 1


class Odds(NamedTuple):
    """The chance that every defender falls, the mean losses, and the chance to take the region too."""

    win: Fraction
    attackers_lost: Fraction
    defenders_lost: Fraction
    takes: Fraction


class Shot(NamedTuple):
    """One attacker, which `arrives` with some chance and goes for the first of `targets` left.

    A target is a group of like defenders, with the faces that hit it. `holds` is whether this
    attacker could take the region.
    """

    targets: tuple[tuple[int, int], ...]
    lost_on_hit: bool
    lost_on_miss: bool
    holds: bool
    arrives: Fraction


def highest_hit(attack: int, defence: int) -> int:
    """Return the highest face that hits, which is also how many do: 0 for none, 6 for all."""
    return max(0, min(SIDES, attack - defence + _FACE_OFFSET))


@lru_cache(maxsize=64)
def battle_odds(shots: tuple[Shot, ...], groups: tuple[int, ...], is_held: bool) -> Odds | None:
    """Return the exact odds, or None for a battle too large to work out.

    `is_held` says that a unit which can hold the region is there already.
    """
    last_threat = {
        group: turn for turn, shot in enumerate(shots) for group, faces in shot.targets if faces
    }
    # A position is one number: its lowest bit says that the region is held, and each group has a
    # field above for its defenders left. That is several times as quick to look up as a tuple.
    width = max(groups, default=0).bit_length()
    ones = [_HELD << (1 + width * group) for group in range(len(groups))]
    fields = [one * ((1 << width) - 1) for one in ones]
    # The roll sequences so far, by their position.
    ways = defaultdict(int, {sum(map(mul, ones, groups)) + is_held: 1})
    total, lost, kills, work = 1, 0, 0, 0
    for turn, shot in enumerate(shots):
        # The counts grow longer with each die, and so slower to add.
        if (work := work + len(ways) * (1 + total.bit_length() // _BITS_A_UNIT)) > _MOST_WORK:
            return None
        arrived, scale = shot.arrives.numerator, shot.arrives.denominator * SIDES
        downed = scale - arrived * SIDES
        targets = [
            (fields[group], ones[group], arrived * faces, arrived * (SIDES - faces))
            for group, faces in shot.targets
        ]
        holds = _HELD * shot.holds
        after_hit, after_miss = holds * (not shot.lost_on_hit), holds * (not shot.lost_on_miss)
        before, ways, hits, misses = ways, defaultdict(int), 0, 0
        for position, count in before.items():
            if downed:
                ways[position] += count * downed
            for field, one, hitting, missing in targets:
                if position & field:
                    if hitting:
                        ways[(position - one) | after_hit] += (share := count * hitting)
                        hits += share
                    if missing:
                        ways[position | after_miss] += (share := count * missing)
                        misses += share
                    break
            else:
                if arrived:
                    ways[position | holds] += count * arrived * SIDES
        lost = lost * scale + total * downed + hits * shot.lost_on_hit + misses * shot.lost_on_miss
        total, kills = total * scale, kills * scale + hits
        if safe := [
            (fields[group], ones[group]) for group, last in last_threat.items() if last == turn
        ]:
            ways = _merged(ways, safe)
    return Odds(
        *(Fraction(part, total) for part in (ways[0] + ways[_HELD], lost, kills, ways[_HELD]))
    )


def _merged(ways: dict[int, int], safe: list[tuple[int, int]]) -> defaultdict[int, int]:
    """Merge positions that differ only in how many are left of groups that nobody can hit any more."""
    merged = defaultdict[int, int](int)
    for position, count in ways.items():
        for field, one in safe:
            if position & field:
                position = (position & ~field) | one
        merged[position] += count
    return merged
