"""The maps and scenarios that come with Marchland, by id."""

import os
from pathlib import Path

from marchland.problems import Problem, ProblemsError
from marchland.resources import MAPS
from marchland.text import did_you_mean


def shipped_files(*kinds: str) -> dict[str, Path]:
    """Return the shipped files of the given kinds, or of all, by id."""
    return {
        path.name.partition(".")[0]: path
        for kind in kinds or ("map", "scenario")
        for path in sorted(MAPS.glob(f"*.{kind}.yaml"))
    }


def is_shipped(path: Path) -> bool:
    return path.resolve().parent == MAPS.resolve()


def locate(name: str | Path) -> Path:
    """Return the file of that name, or else the shipped one with that id."""
    path, ids = Path(name), shipped_files()
    if not os.path.isfile(path) and str(name).casefold() in ids:  # noqa: PTH113 (never raises)
        return ids[str(name).casefold()]
    if not os.path.lexists(path):
        message = (
            f"There is no such file, and nothing shipped has that id.{did_you_mean(str(name), ids)}"
        )
        raise ProblemsError([Problem(message, file=str(name))])
    return path
