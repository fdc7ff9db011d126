"""The order of "fight all", on unit types alone. The dice and the odds both follow it."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from msgspec.structs import replace

from marchland.rulesets.sc.rules.odds import SIDES, Odds, Shot, battle_odds, highest_hit
from marchland.rulesets.sc.tables import UnitType


class Attacker(NamedTuple):
    """A unit in a battle. One that `is_obliged` entered this turn; one that `is_firing` is next door."""

    kind: UnitType
    is_obliged: bool = True
    is_firing: bool = False
    arrives: Fraction = Fraction(1)


def attack_strength(kind: UnitType, target: UnitType, is_firing: bool = False) -> int:
    return kind.attack + kind.bonus.get(target.id, 0) - kind.fire_penalty * is_firing


def hit_faces(kind: UnitType, target: UnitType, is_firing: bool = False) -> int:
    """Return how many faces of the die hit."""
    if kind.mine or (target.mine and is_firing):
        return 0
    if target.mine and kind.sweeps:
        return SIDES
    return highest_hit(attack_strength(kind, target, is_firing), target.defence)


def survival_chance(flyer: UnitType, batteries: Iterable[UnitType]) -> Fraction:
    """Return the chance of getting past one shot from each battery."""
    chance = Fraction(1)
    for battery in batteries:
        chance *= Fraction(SIDES - hit_faces(battery, flyer, is_firing=True), SIDES)
    return chance


def aim_at_flyers(flyers: Sequence[UnitType], shots: Sequence[int]) -> list[list[int]]:
    """Return, for each flyer, the indices of the batteries that aim at it. They have so many `shots`.

    A battery aims once at a flyer: at those that fewest others aim at, and of these the dearest.
    All aim before any die is rolled, so the flyers' chances are independent.
    """
    aimed: list[list[int]] = [[] for _ in flyers]
    for battery, count in enumerate(shots):
        order = sorted(range(len(flyers)), key=lambda at: (len(aimed[at]), -flyers[at].price))
        for at in order[:count]:
            aimed[at].append(battery)
    return aimed


def attacker_rank(kind: UnitType, meets_mines: bool) -> tuple[bool, int]:
    """Return a sort key: sweepers first against mines, then the highest attack with its bonus."""
    return not (kind.sweeps and meets_mines), -kind.attack - max(kind.bonus.values(), default=0)


def defender_rank(kind: UnitType) -> tuple[bool, int]:
    """Return a sort key: the highest defence first, but mines last."""
    return kind.mine, -kind.defence


def ranked_targets(attacker: Attacker, defenders: Sequence[UnitType]) -> list[int]:
    """Return the indices of the defenders that an attacker would go for, best first.

    Bonus targets come first, then the others that it can hit in their order, and last, if it
    has no choice, those that it cannot. Only a sweeper takes on a mine of its own free will.
    """
    kind, must = attacker.kind, attacker.is_obliged and not attacker.is_firing

    def rank(index: int) -> tuple[bool, bool]:
        target = defenders[index]
        if not hit_faces(kind, target, attacker.is_firing):
            return True, True
        return False, not (kind.bonus.get(target.id) or (kind.sweeps and target.mine))

    chosen = (
        index
        for index, target in enumerate(defenders)
        if must
        or (hit_faces(kind, target, attacker.is_firing) and (kind.sweeps or not target.mine))
    )
    return sorted(chosen, key=rank)


def odds_between(
    attackers: Sequence[Attacker],
    defenders: Sequence[UnitType],
    *,
    is_held: bool = False,
    as_listed: bool = False,
) -> Odds | None:
    """Return the odds if attackers go in order and pick their targets, or `as_listed` the first left."""
    runs = [(kind, len(list(run))) for kind, run in groupby(defenders)]
    kinds = [kind for kind, _ in runs]
    shots: list[Shot] = []
    for attacker, run in groupby(attackers):
        kind, is_firing = attacker.kind, attacker.is_firing
        order = range(len(kinds)) if as_listed else ranked_targets(attacker, kinds)
        shot = Shot(
            tuple((index, hit_faces(kind, kinds[index], is_firing)) for index in order),
            lost_on_hit=kind.one_shot,
            lost_on_miss=kind.one_shot or not is_firing,
            holds=kind.kind != "air" and not is_firing,
            arrives=attacker.arrives,
        )
        shots += [shot for _ in run]
    return battle_odds(tuple(shots), tuple(size for _, size in runs), is_held)


def hypothetical_odds(
    attackers: Sequence[UnitType],
    defenders: Sequence[UnitType],
    *,
    guns_fire: bool = False,
    overflown: Sequence[UnitType] = (),
    cover: int = 0,
    as_listed: bool = False,
) -> Odds | None:
    """Return the odds of a battle without a map. Flyers pass `overflown` and the defenders' guns.

    `cover` is what terrain and sites add to each defender's defence.
    """
    defenders = [replace(kind, defence=kind.defence + cover) for kind in defenders]
    batteries = [kind for kind in (*overflown, *defenders) if kind.anti_air]
    flyers = [kind for kind in attackers if kind.kind == "air"]
    aimed = iter(aim_at_flyers(flyers, [kind.shots or len(flyers) for kind in batteries]))
    force = []
    for kind in attackers:
        guns = [batteries[at] for at in next(aimed)] if kind.kind == "air" else []
        force.append(Attacker(kind, True, guns_fire and kind.fires, survival_chance(kind, guns)))
    if not as_listed:
        mined = any(kind.mine for kind in defenders)
        force.sort(key=lambda a: (not a.is_firing, attacker_rank(a.kind, mined), a.kind.price))
        defenders = sorted(defenders, key=lambda kind: (defender_rank(kind), -kind.price))
    return odds_between(force, defenders, as_listed=as_listed)
