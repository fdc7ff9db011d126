"""The dice that rules are handed and never make: seeded, scripted, or typed in from real ones."""

import hashlib
from collections.abc import Callable, Iterable
from typing import Annotated, NamedTuple, Protocol

from msgspec import Meta, Struct

from marchland.problems import IllegalActionError


class Dice(Protocol):
    """The rules' only source of chance."""

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        """Return a face from 1 to `sides`. `purpose` tells people with real dice what they roll for."""


class EarlierSeed(Struct, frozen=True):
    """The seed that a game had `until` so many rolls were made."""

    seed: int
    until: Annotated[int, Meta(ge=0)]


class SeededDice(Struct):
    """Dice whose faces follow from the seed and the count of earlier rolls, on any Python version."""

    seed: int
    rolled: int = 0
    earlier: tuple[EarlierSeed, ...] = ()

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        seed = self.seed_at(self.rolled) if self.earlier else self.seed
        digest = hashlib.blake2b(f"{seed}:{self.rolled}".encode(), digest_size=8).digest()
        self.rolled += 1
        return int.from_bytes(digest, "big") % sides + 1

    def after(self, rolled: int) -> "SeededDice":
        """Return these dice as they are after so many rolls."""
        return SeededDice(self.seed, rolled, self.earlier)

    def reseeded(self, seed: int) -> "SeededDice":
        """Return dice that gave the same faces so far, and give others from here on."""
        used = [old for old in self.earlier if old.until < self.rolled]
        last = EarlierSeed(self.seed_at(self.rolled - 1), self.rolled)
        return SeededDice(seed, self.rolled, (*used, last))

    def seed_at(self, rolled: int) -> int:
        """Return the seed of the roll that follows so many others."""
        return next((old.seed for old in self.earlier if rolled < old.until), self.seed)


class ScriptedDice:
    """Dice that give the listed faces in order."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.faces = list(faces)

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        if not self.faces or not 1 <= self.faces[0] <= sides:
            raise IllegalActionError(f"This needs a roll from 1 to {sides}.")
        return self.faces.pop(0)


class TypedRolls(NamedTuple):
    """Faces of real dice for an action's first rolls. Later rolls use the seed, unless it `asks`."""

    faces: tuple[int, ...] = ()
    asks: bool = False


class RollNeededError(Exception):
    """Asks the caller to play the action again with one more typed face. Nothing has changed."""

    def __init__(self, sides: int, purpose: str) -> None:
        super().__init__(sides, purpose)
        self.sides, self.purpose = sides, purpose


class TypedFirstDice:
    """Dice that give the typed faces first, and then those of the seed."""

    def __init__(self, typed: TypedRolls, seeded: Dice) -> None:
        self._typed, self._asks, self._seeded = ScriptedDice(typed.faces), typed.asks, seeded

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        if self._typed.faces:
            return self._typed.roll(sides)
        if self._asks:
            raise RollNeededError(sides, purpose)
        return self._seeded.roll(sides)


class Roll(Struct, frozen=True, array_like=True):
    """One die as a game's history records it."""

    sides: int
    face: int


class RecordingDice:
    """A wrapper that records what other dice roll."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.rolls: list[Roll] = []

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        self.rolls.append(Roll(sides, self._dice.roll(sides, purpose)))
        return self.rolls[-1].face


def draw_lots(items: Iterable[str], dice: Dice, name: Callable[[str], str] = str) -> list[str]:
    """Return the items in an order drawn by lot: each roll picks the next of those that remain."""
    remaining = list(items)
    drawn: list[str] = []
    while len(remaining) > 1:
        lots = ", ".join(f"{face} {name(item)}" for face, item in enumerate(remaining, 1))
        purpose = f"Who goes {'next' if drawn else 'first'}? {lots}"
        drawn.append(remaining.pop(dice.roll(len(remaining), purpose) - 1))
    return drawn + remaining
