"""Dice, which rules are handed and never make."""

import hashlib
from collections.abc import Iterable
from typing import Protocol

from msgspec import Struct

from marchland.problems import IllegalActionError


class Dice(Protocol):
    def roll(self, sides: int = 6) -> int:
        """A face from 1 to `sides`."""


class SeededDice(Struct):
    """Each face follows from the seed and the count of earlier rolls, on any Python version."""

    seed: int
    rolled: int = 0

    def roll(self, sides: int = 6) -> int:
        digest = hashlib.blake2b(f"{self.seed}:{self.rolled}".encode(), digest_size=8).digest()
        self.rolled += 1
        return int.from_bytes(digest, "big") % sides + 1


class ScriptedDice:
    """Gives the listed faces in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = list(faces)

    def roll(self, sides: int = 6) -> int:
        if not self.faces or not 1 <= self.faces[0] <= sides:
            raise IllegalActionError(f"This needs a roll from 1 to {sides}.")
        return self.faces.pop(0)


class Roll(Struct, frozen=True, array_like=True):
    sides: int
    face: int


class WatchedDice:
    """Notes what other dice roll."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.rolls: list[Roll] = []

    def roll(self, sides: int = 6) -> int:
        self.rolls.append(Roll(sides, self._dice.roll(sides)))
        return self.rolls[-1].face


def shuffled(items: Iterable[str], dice: Dice) -> list[str]:
    """Draw lots: each roll picks the next of those that remain."""
    remaining, drawn = list(items), []
    while len(remaining) > 1:
        drawn.append(remaining.pop(dice.roll(len(remaining)) - 1))
    return drawn + remaining
