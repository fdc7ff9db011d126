"""Exact odds of a battle: each attacker in turn duels one defender."""

from collections import defaultdict
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

SIDES = 6
_FACE_OFFSET = 3
# Positions to work through before giving up: a few seconds, and some thousand units a side.
_MOST_WORK = 1_200_000
_BITS_A_UNIT = 4000


class Odds(NamedTuple):
    """The chance that every defender falls, the mean losses, and the chance to take the ground too."""

    win: Fraction
    attackers_lost: Fraction
    defenders_lost: Fraction
    takes: Fraction


class Shot(NamedTuple):
    """One attacker, which `arrives` with some chance and goes for the first of `targets` left.

    A target is a group of like defenders, with the faces that hit it. `holds` is whether this
    attacker could take the ground.
    """

    targets: tuple[tuple[int, int], ...]
    lost_on_hit: bool
    lost_on_miss: bool
    holds: bool
    arrives: Fraction


def highest_hit(attack: int, defence: int) -> int:
    """The highest face that hits, which is also how many do: 0 for none, 6 for all."""
    return max(0, min(SIDES, attack - defence + _FACE_OFFSET))


@lru_cache(maxsize=64)
def battle_odds(shots: tuple[Shot, ...], groups: tuple[int, ...], is_held: bool) -> Odds | None:
    """None for a battle too large to work out. `is_held`: a unit that can hold it is there already."""
    last_threat = {
        group: turn for turn, shot in enumerate(shots) for group, faces in shot.targets if faces
    }
    # The roll sequences so far, by the defenders left in each group and whether the ground is held.
    ways: _Ways = defaultdict(int, {(groups, is_held): 1})
    total, lost, kills, work = 1, 0, 0, 0
    for turn, shot in enumerate(shots):
        # The counts grow longer with each die, and so slower to add.
        if (work := work + len(ways) * (1 + total.bit_length() // _BITS_A_UNIT)) > _MOST_WORK:
            return None
        arrived, scale = shot.arrives.numerator, shot.arrives.denominator * SIDES
        downed = scale - arrived * SIDES
        before, ways = ways, defaultdict(int)
        total, lost, kills = total * scale, lost * scale, kills * scale
        for (left, held), count in before.items():
            if downed:
                ways[left, held] += count * downed
                lost += count * downed
            for target in shot.targets:
                if left[target[0]]:
                    group, faces = target
                    break
            else:
                ways[left, held or shot.holds] += count * arrived * SIDES
                continue
            if hits := count * arrived * faces:
                fewer = (*left[:group], left[group] - 1, *left[group + 1 :])
                ways[fewer, held or (shot.holds and not shot.lost_on_hit)] += hits
                kills += hits
                lost += hits * shot.lost_on_hit
            if misses := count * arrived * (SIDES - faces):
                ways[left, held or (shot.holds and not shot.lost_on_miss)] += misses
                lost += misses * shot.lost_on_miss
        if safe := {group for group, last in last_threat.items() if last == turn}:
            ways = _merged(ways, safe)
    cleared = (0,) * len(groups)
    wins = ways[cleared, True] + ways[cleared, False]
    return Odds(*(Fraction(part, total) for part in (wins, lost, kills, ways[cleared, True])))


_Ways = defaultdict[tuple[tuple[int, ...], bool], int]


def _merged(ways: _Ways, safe: set[int]) -> _Ways:
    """Of groups that no later attacker can hit, it matters only whether any defender is left."""
    merged: _Ways = defaultdict(int)
    for (left, held), count in ways.items():
        merged[tuple(min(n, 1) if g in safe else n for g, n in enumerate(left)), held] += count
    return merged
