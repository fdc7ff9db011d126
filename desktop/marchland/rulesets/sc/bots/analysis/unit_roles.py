"""What each unit of the table is good for, judged by its figures and traits alone."""

from collections.abc import Sequence

from marchland.rulesets.sc.rules.battle_order import hit_faces
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.tables import UnitType

# Each step of movement, up to the last that is of use, adds this share to a fighter's worth.
_WORTH_OF_A_STEP = 0.25
_USEFUL_STEPS = 4


class UnitRoles:
    """The best unit type for each job. `faces` is how many faces a type can expect to hit with."""

    def __init__(self, types: Sequence[UnitType]) -> None:
        land = [kind for kind in types if kind.kind == "land"]
        ships = [kind for kind in types if kind.kind == "sea" and kind.move]
        marching = [kind for kind in land if kind.move] or land
        plain = [kind for kind in marching if not (kind.fires or kind.one_shot)]
        self.striker = _best_fighter(
            plain or marching, [kind for kind in land if kind.move] or land
        )

        def toughness(kind: UnitType) -> float:
            return _stamina(kind, self.striker) / kind.price

        self.guard = max(marching, key=toughness)
        forts = (
            k for k in land if k.anti_air or (not k.move and toughness(k) > toughness(self.guard))
        )
        self.fort = max(forts, key=toughness, default=None)
        self.transport = max(
            (kind for kind in ships if kind.carries),
            key=lambda kind: kind.carries * speed_factor(kind) / kind.price,
            default=None,
        )
        barriers = (k for k in types if k.kind == "sea" and k.emplaced and not k.move)
        self.mine = min(barriers, key=lambda kind: kind.price, default=None)
        self.sweeper = min((k for k in ships if k.sweeps), key=lambda k: k.price, default=None)
        armed = [a for a in ships if any(hit_faces(a, b) for b in ships)]
        self.warship = _best_fighter(armed, ships) if armed else None
        # What an army and a fleet are mixed from. The cheap guard is bought for its own jobs.
        flyers = [kind for kind in types if kind.kind == "air"]
        self.troops = [k for k in marching + flyers if k is self.striker or k is not self.guard]
        self.warships = [k for k in armed if k is self.warship or not (k.carries or k.sweeps)]
        usual = {"land": self.striker, "sea": self.warship or self.transport}
        self.faces = {kind.id: hit_faces(kind, usual[kind.stands_on] or kind) for kind in types}


def speed_factor(kind: UnitType) -> float:
    return 1 + _WORTH_OF_A_STEP * min(kind.move, _USEFUL_STEPS)


def _best_fighter(candidates: Sequence[UnitType], targets: Sequence[UnitType]) -> UnitType:
    def merit(kind: UnitType) -> tuple[int, float]:
        hits = [hit_faces(kind, target) for target in targets]
        # A unit that hits goes on to fight again, so its kills in a lifetime are hits over misses.
        kills = sum(count / (SIDES + 1 - count) for count in hits)
        return sum(map(bool, hits)), kills * speed_factor(kind) / kind.price

    return max(candidates, key=merit)


def _stamina(kind: UnitType, attacker: UnitType) -> float:
    """Return how many attacks it takes to destroy a unit."""
    return SIDES / max(hit_faces(attacker, kind), 0.5)
