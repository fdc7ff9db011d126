"""The recovery files that crashed windows have left behind."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from marchland.ui.custody import is_held, lock_at
from marchland.ui.profile import Profile


class Origin(NamedTuple):
    """The file that the work came from, what kind of thing it holds, and which version it was."""

    path: str = ""
    kind: str = ""
    digest: str = ""


def find(profile: Profile) -> list[Path]:
    """The recovery files that no running window owns, the latest first."""
    files = (profile.folder / "recovery").glob("*.yaml")
    found = [path for path in files if not is_held(lock_at(path.with_suffix(".lock")))]
    return sorted(found, key=lambda path: -path.stat().st_mtime)


def origin_of(path: Path) -> Origin:
    try:
        return Origin(*map(str, json.loads(path.with_suffix(".origin").read_bytes())))
    except (OSError, TypeError, ValueError):
        return Origin()


def discard(profile: Profile, path: Path) -> None:
    profile.delete(path)
    with suppress(OSError):
        path.with_suffix(".origin").unlink()
