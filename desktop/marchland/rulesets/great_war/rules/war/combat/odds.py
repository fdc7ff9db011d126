"""The odds of a land battle beforehand, and the arithmetic of one fought with dice."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from marchland.rulesets.great_war.tables.settings import LandWar

LINE_DIE, GUN_DIE = 20, 6


class BattleSide(NamedTuple):
    """One side's fire before the dice.

    `rating` is added to the line's die and `gun_bonus` to the guns'. `loss_factor` scales its
    losses.
    """

    line: float
    guns: float
    units: int
    rating: int = 0
    gun_bonus: int = 0
    loss_factor: float = 1

    @property
    def fire(self) -> float:
        return self.line + self.guns

    def scaled(self, factor: float) -> "BattleSide":
        return self._replace(line=self.line * factor, guns=self.guns * factor)


class Volley(NamedTuple):
    """One side's dice and fire in one round."""

    line_face: int
    gun_face: int
    fire: float


class FightResult(NamedTuple):
    """The outcome of a battle's dice.

    Each round is the attacker's volley and the defender's. Losses are in units, unrounded.
    """

    is_taken: bool
    rounds: list[tuple[Volley, Volley]]
    attacker_losses: float
    defender_losses: float


class Odds(NamedTuple):
    """The chance that the zone is taken, and the units that each side can expect to lose."""

    chance: float
    attacker_losses: float
    defender_losses: float


def line_share(rules: LandWar, face: int, rating: int) -> float:
    return max(rules.line_pip, rules.line_base + rules.line_pip * (face + rating)) / 100


def gun_share(rules: LandWar, face: int, gun_bonus: int) -> float:
    return (rules.gun_base + rules.gun_pip * (face + gun_bonus)) / 100


def _standing(side: BattleSide, lost: float) -> float:
    return max(0.0, 1 - lost / side.units) if side.units else 0


def _hurt(rules: LandWar, side: BattleSide, lost: float, fire: float) -> float:
    return min(side.units, lost + fire * rules.lethality / 100 * side.loss_factor)


def _fire(rules: LandWar, side: BattleSide, lost: float, line: int, guns: int) -> float:
    fire = side.line * line_share(rules, line, side.rating)
    fire += side.guns * gun_share(rules, guns, side.gun_bonus)
    return fire * _standing(side, lost)


def replay_fire(
    rules: LandWar, attacker: BattleSide, defender: BattleSide, fight: FightResult
) -> Iterator[tuple[float, float]]:
    """Yield what these sides would have fired in each round, with the dice of a fight."""
    ours, theirs = 0.0, 0.0
    for first, second in fight.rounds:
        attack = _fire(rules, attacker, ours, first.line_face, first.gun_face)
        defence = _fire(rules, defender, theirs, second.line_face, second.gun_face)
        ours, theirs = _hurt(rules, attacker, ours, defence), _hurt(rules, defender, theirs, attack)
        yield attack, defence


def roll_fight(
    rules: LandWar, attacker: BattleSide, defender: BattleSide, roll: Callable[[int], int]
) -> FightResult:
    def volley(side: BattleSide, lost: float) -> Volley:
        line, guns = roll(LINE_DIE), roll(GUN_DIE) if side.guns else 0
        return Volley(line, guns, _fire(rules, side, lost, line, guns))

    rounds: list[tuple[Volley, Volley]] = []
    ours, theirs, is_taken = 0.0, 0.0, False
    while len(rounds) < rules.rounds and not is_taken:
        attack, defence = volley(attacker, ours), volley(defender, theirs)
        rounds.append((attack, defence))
        ours = _hurt(rules, attacker, ours, defence.fire)
        theirs = _hurt(rules, defender, theirs, attack.fire)
        is_taken = attack.fire > 0 and attack.fire >= rules.breakthrough * defence.fire
        if attack.fire < rules.called_off * defence.fire:
            break
    return FightResult(is_taken, rounds, ours, theirs)


@lru_cache(maxsize=512)
def _shares(
    dice: tuple[int, int, int, int], rating: int, gun_bonus: int
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    rules = LandWar(line_base=dice[0], line_pip=dice[1], gun_base=dice[2], gun_pip=dice[3])
    line = [line_share(rules, face, rating) for face in range(1, LINE_DIE + 1)]
    guns = [gun_share(rules, face, gun_bonus) for face in range(1, GUN_DIE + 1)]
    return np.repeat(line, GUN_DIE), np.tile(guns, LINE_DIE)


def _volleys(rules: LandWar, side: BattleSide) -> NDArray[np.float64]:
    dice = rules.line_base, rules.line_pip, rules.gun_base, rules.gun_pip
    line, guns = _shares(dice, side.rating, side.gun_bonus)
    return np.sort(side.line * line + side.guns * guns)


def battle_odds(rules: LandWar, attacker: BattleSide, defender: BattleSide) -> Odds:
    """Return an attack's odds. Every throw is counted; between rounds each side loses its average."""
    if not defender.units or not attacker.fire:
        return Odds(float(not defender.units), 0, 0)
    attack, defence = _volleys(rules, attacker), _volleys(rules, defender)
    throws, mean_attack, mean_defence = attack.size**2, attack.mean(), defence.mean()
    going, chance, ours, theirs = 1.0, 0.0, 0.0, 0.0
    our_mean, their_mean = 0.0, 0.0
    for _ in range(rules.rounds):
        left, holding = _standing(attacker, ours), _standing(defender, theirs)
        fire, against = attack * left, defence * holding
        wins = np.searchsorted(against * rules.breakthrough, fire, "right").sum() / throws
        goes_on = np.searchsorted(against * rules.called_off, fire, "right").sum() / throws
        hurt = _hurt(rules, attacker, ours, mean_defence * holding)
        bled = _hurt(rules, defender, theirs, mean_attack * left)
        our_mean += going * (hurt - ours)
        their_mean += going * (bled - theirs)
        chance += going * wins * bool(left)
        going, ours, theirs = going * max(0.0, goes_on - wins), hurt, bled
    return Odds(float(chance), float(our_mean), float(their_mean))
