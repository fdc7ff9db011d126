"""Which fighters to buy: each type's worth against the enemy's actual units, and a mix to match."""

from collections import Counter
from collections.abc import Iterable, Sequence

from marchland.rulesets.sc.bots.analysis.unit_roles import speed_factor
from marchland.rulesets.sc.bots.turn_plan import TurnPlan
from marchland.rulesets.sc.rules.battle_order import hit_faces, survival_chance
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.tables import UnitType

# The chance of being attacked between two turns: in the front line, behind it, and on an airfield.
_EXPOSED, _SHELTERED, _GROUNDED = 0.5, 0.3, 0.15
# What a step of movement earns in land over a unit's life, in the points that units cost.
_WORTH_OF_A_MARCH = 1.5
# Picking its fights is worth so much to a unit that dives, while the enemy has no detectors.
_WORTH_OF_STEALTH = 1.6
# A detector is worth this much more against an enemy whose ships all dive.
_WORTH_OF_DETECTING = 1.3
# A type gets a share of the army by this power of its merit, and none if it is far below the best.
_POWER_OF_MERIT = 2
_LEAST_MERIT = 0.5
# Only armies take land, so the usual attacker has at least this share.
_SHARE_OF_STRIKERS = 0.4

_EnemyShares = list[tuple[UnitType, float]]


def _enemy_shares(
    turn: TurnPlan, usual: Iterable[UnitType], elements: Sequence[str]
) -> _EnemyShares:
    """Return the enemy's units by their share, with one of each usual type for those not yet bought."""
    sizes = Counter(kind.id for kind in usual)
    for force in turn.threats.forces:
        if force.kind.stands_on in elements and not force.kind.mine:
            sizes[force.kind.id] += force.size
    return [
        (kind, sizes[id_] / sizes.total()) for id_, kind in turn.static.types.items() if sizes[id_]
    ]


def value_for_price(kind: UnitType, enemies: _EnemyShares) -> float:
    """Return the points that a unit can expect to destroy in its life, for each point of its price."""
    hit = max(1, sum(share * hit_faces(enemy, kind) for enemy, share in enemies)) / SIDES
    exposure = _GROUNDED if kind.kind == "air" else _EXPOSED
    worth = 0.0
    for enemy, share in enemies:
        chance = hit_faces(kind, enemy) / SIDES
        if kind.kind == "air" and enemy.anti_air:
            chance *= survival_chance(kind, [enemy])
        kills = chance if kind.one_shot else chance / (1 - chance * (1 - exposure * hit))
        if kind.fires and not kind.one_shot:
            kills = max(kills, hit_faces(kind, enemy, is_firing=True) / SIDES / (_SHELTERED * hit))
        # Whoever attacks it and misses is lost too.
        worth += share * enemy.price * (kills + exposure * (1 - hit) / hit)
    if kind.can_conquer:
        worth += _WORTH_OF_A_MARCH * min(kind.move, 3)
    if kind.dives:
        worth *= 1 + (_WORTH_OF_STEALTH - 1) * sum(s for enemy, s in enemies if not enemy.detects)
    if kind.detects:
        worth *= 1 + (_WORTH_OF_DETECTING - 1) * sum(s for enemy, s in enemies if enemy.dives)
    return worth * speed_factor(kind) / kind.price


class UnitMix:
    """The share of its money that the bot wants in each of some types, and what it has in them."""

    def __init__(self, turn: TurnPlan, kinds: Sequence[UnitType], enemies: _EnemyShares) -> None:
        merits = {kind.id: value_for_price(kind, enemies) for kind in kinds}
        best = max(merits.values())
        self._kinds = [kind for kind in kinds if merits[kind.id] >= _LEAST_MERIT * best]
        weights = {kind.id: merits[kind.id] ** _POWER_OF_MERIT for kind in self._kinds}
        self.shares = {id_: weight / sum(weights.values()) for id_, weight in weights.items()}
        self._owned = Counter(turn.state.units[number].type for number in turn.own_units)

    def reserve(self, kind: UnitType, share: float) -> None:
        """Give a type at least this share, at the cost of the others."""
        if (rest := 1 - self.shares.get(kind.id, 0)) > 1 - share:
            self.shares = {id_: part * (1 - share) / rest for id_, part in self.shares.items()}
            self.shares[kind.id] = share
            self._kinds += [kind] * (kind not in self._kinds)

    def next(self, bought: Counter[str]) -> UnitType:
        """Return the type that is furthest below its share."""

        def fullness(kind: UnitType) -> float:
            count = self._owned[kind.id] + bought[kind.id] + 0.5
            return count * kind.price / self.shares[kind.id]

        return min(self._kinds, key=fullness)


def army_mix(turn: TurnPlan) -> UnitMix:
    roles = turn.roles
    mix = UnitMix(turn, roles.troops, _enemy_shares(turn, [roles.striker, roles.guard], ["land"]))
    if roles.striker in roles.troops:
        mix.reserve(roles.striker, _SHARE_OF_STRIKERS)
    return mix


def fleet_mix(turn: TurnPlan) -> UnitMix:
    return UnitMix(turn, turn.roles.warships, _enemy_shares(turn, turn.roles.warships, ["sea"]))
