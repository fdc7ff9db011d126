"""What each unit of the table is good for, judged by its figures alone."""

from collections.abc import Sequence

from marchland.rulesets.sc.odds import SIDES, highest_hit
from marchland.rulesets.sc.units import UnitType

# Each step of movement, up to the last that is of use, adds this share to a fighter's worth.
_WORTH_OF_A_STEP = 0.25
_USEFUL_STEPS = 4


class Roles:
    """The best buy for each job. `faces` is how many faces of the die a type can expect to hit with."""

    def __init__(self, types: Sequence[UnitType]) -> None:
        land = [kind for kind in types if kind.kind == "land"]
        ships = [kind for kind in types if kind.kind == "sea" and kind.move]
        self.striker = _best_fighter([kind for kind in land if kind.move] or land, land)
        self.guard = max(land, key=lambda kind: _stamina(kind, self.striker) / kind.price)
        self.ferry = max(
            (kind for kind in ships if kind.carries),
            key=lambda kind: kind.carries * _pace(kind) / kind.price,
            default=None,
        )
        armed = [a for a in ships if any(highest_hit(a.attack, b.defence) for b in ships)]
        self.warship = _best_fighter(armed, ships) if armed else None
        usual = {"land": self.striker, "sea": self.warship or self.ferry}
        self.faces = {
            kind.id: highest_hit(kind.attack, (usual[kind.kind] or kind).defence) for kind in types
        }


def _pace(kind: UnitType) -> float:
    return 1 + _WORTH_OF_A_STEP * min(kind.move, _USEFUL_STEPS)


def _best_fighter(candidates: Sequence[UnitType], targets: Sequence[UnitType]) -> UnitType:
    def merit(kind: UnitType) -> tuple[int, float]:
        hits = [highest_hit(kind.attack, target.defence) for target in targets]
        # A unit that hits goes on to fight again, so its kills in a lifetime are hits over misses.
        kills = sum(faces / (SIDES + 1 - faces) for faces in hits)
        return sum(map(bool, hits)), kills * _pace(kind) / kind.price

    return max(candidates, key=merit)


def _stamina(kind: UnitType, attacker: UnitType) -> float:
    """How many attacks it takes to destroy a unit."""
    return SIDES / max(highest_hit(attacker.attack, kind.defence), 0.5)
