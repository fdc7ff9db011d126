"""The dice of one month, all seeded by four rolls of the engine's dice."""

from collections import Counter
from hashlib import blake2b

from marchland.engine.dice import Dice

_THROWS = 4


class MonthDice:
    """Deterministic dice with a stream for each purpose, so that a ruling changes no other roll.

    A month takes hundreds of rolls, which nobody would throw by hand or want in a saved game.
    """

    def __init__(self, dice: Dice, purpose: str = "The fortunes of the month") -> None:
        self._seed = [dice.roll(100, purpose) for _ in range(_THROWS)]
        self._rolled: Counter[str] = Counter()

    def roll(self, sides: int = 6, purpose: str = "") -> int:
        self._rolled[purpose] += 1
        key = f"{self._seed}:{purpose}:{self._rolled[purpose]}".encode(errors="replace")
        return int.from_bytes(blake2b(key, digest_size=8).digest(), "big") % sides + 1
