"""The first line of a turn file, which says whose turn it is. The start screen reads only this."""

import gzip
import zlib
from pathlib import Path

import msgspec
from msgspec import Struct

from marchland.engine.apart_model import Apart

ENDING = ".turn"
FORMAT = "marchland-turn"
VERSION = 2
_LONGEST_HEAD = 4 << 20


class TurnHead(Struct, frozen=True):
    """`apart` is the sender's, and its last sending is this one.

    `title` names the game and `addressee` the seats that the file is for.
    """

    format: str
    version: int
    apart: Apart
    title: str = ""
    addressee: str = ""


def head_of(path: Path) -> TurnHead | None:
    """Return what a turn file says of itself, unchecked, or None if that cannot be read."""
    try:
        with gzip.open(path) as file:
            head = msgspec.json.decode(file.readline(_LONGEST_HEAD), type=TurnHead)
    except (OSError, EOFError, zlib.error, msgspec.MsgspecError, UnicodeError, RecursionError):
        return None
    return head if head.format == FORMAT and head.apart.sendings else None


def is_turn_file(path: Path) -> bool:
    """Return whether it is named as a turn, or is one under the name that a chat has given it."""
    return path.suffix.lower() == ENDING or head_of(path) is not None
