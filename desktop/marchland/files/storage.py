"""Load and save maps, scenarios and games, by path or by shipped id."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from marchland.files.backups import has_comments, keep_backup
from marchland.files.disk import digest, read_bytes, sweep_drafts, write_atomically
from marchland.files.formats import KINDS, Content
from marchland.files.limits import MAX_BYTES
from marchland.files.parsing import decoded
from marchland.files.reading import Loaded, read
from marchland.files.shipped import locate, shipped
from marchland.files.writing import yaml_bytes
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.words import quoted, suggestion


class Saved(NamedTuple):
    """`backup` holds the file that was replaced, if it was kept."""

    digest: str
    backup: Path | None


def load(name: str | Path) -> Loaded:
    """Raises `ProblemsError` with everything that keeps the file from being opened."""
    return _load(locate(name), KINDS)


def load_text(text: str, name: str) -> Loaded:
    """A document with no folder of its own, which can therefore name only shipped maps."""
    return read(text, name, partial(_find_map, None))


def save(content: Content, path: Path, *, keep_old: bool = False) -> Saved:
    """Write one self-contained file. On `ProblemsError` the old file is as it was.

    Saving drops comments, so an old file that has some is always kept as a backup.
    """
    data = yaml_bytes(content)
    if len(data) > MAX_BYTES:
        message = f"Cannot save it: at over {MAX_BYTES >> 20} MB it could not be opened again."
        raise ProblemsError([Problem(message, file=str(path))])
    is_kept = os.path.isfile(path) and (keep_old or has_comments(path))  # noqa: PTH113
    backup = keep_backup(path) if is_kept else None
    write_atomically(path, data)
    sweep_drafts(path.parent)
    return Saved(digest(data), backup)


def _load(path: Path, kinds: Iterable[str]) -> Loaded:
    try:
        text = decoded(data := read_bytes(path))
    except ProblemsError as error:
        raise ProblemsError(
            replace(problem, file=str(path)) for problem in error.problems
        ) from None
    loaded = read(text, str(path), partial(_find_map, path.parent), kinds)
    return replace(loaded, digest=digest(data))


def _find_map(folder: Path | None, name: str) -> Loaded:
    ids = shipped("map")
    if name.casefold() in ids:
        return _load(ids[name.casefold()], ["map"])
    if folder is not None and "\0" not in name:
        path = folder / name.replace("\\", "/")
        # A scenario from someone else must not read, and so re-export, the user's other files.
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise MarchlandError(
                f"The map {quoted(name)} must be in or below the scenario's folder."
            )
        if os.path.isfile(path):  # noqa: PTH113 (never raises)
            return _load(path, ["map"])
    raise MarchlandError(
        f"There is no shipped map {quoted(name)}, and no such file beside the scenario."
        + suggestion(name, ids)
    )
