"""The code in a packet and its turn sheet that identifies the game and the seat."""

import hashlib
import re
from functools import lru_cache
from typing import NamedTuple

from marchland.engine.game import Game

_KEY_ROUNDS = 60_000


class SeatCode(NamedTuple):
    """A code that tells games apart, and keeps a player from handing in another's sheet."""

    game: str
    seat: str

    def __str__(self) -> str:
        return f"G{self.game}-{self.seat}"

    @staticmethod
    def fits(text: str) -> bool:
        return bool(re.fullmatch(r"G[0-9A-F]{6}\W+[0-9A-F]{6}", text, re.IGNORECASE))


def seat_code(game: Game, player: str) -> SeatCode:
    key = _key(game.dice.seed, game.scenario.title)
    seat = hashlib.blake2b(player.encode(errors="replace"), key=key, digest_size=3)
    return SeatCode(key[:3].hex().upper(), seat.hexdigest().upper())


@lru_cache(maxsize=8)
def _key(seed: int, title: str) -> bytes:
    """Derive a key slowly, so that a code is no short cut to the seed."""
    salt = title.encode(errors="replace")
    return hashlib.pbkdf2_hmac("sha256", str(seed).encode(), salt, _KEY_ROUNDS)
