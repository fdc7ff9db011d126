"""Which of the user's files a backup or an autosave belongs to, noted in a small file beside it."""

import json
from pathlib import Path
from typing import NamedTuple

from marchland.files.saving.disk import write_atomically

ENDING = ".origin"


class Origin(NamedTuple):
    """A file as the window last read or wrote it."""

    path: str = ""
    # "map", "scenario" or "game".
    kind: str = ""
    digest: str = ""
    # Of a game: the fingerprint of the position in the file.
    position: str = ""


def origin_of(path: Path) -> Origin:
    """Return the origin of a backup or autosave, which is empty if it has none."""
    try:
        return Origin(*map(str, json.loads(path.with_suffix(ENDING).read_bytes())))
    except (OSError, TypeError, ValueError):
        return Origin()


def write_origin(path: Path, origin: Origin) -> None:
    write_atomically(path.with_suffix(ENDING), json.dumps(origin).encode())
