"""Load and save maps, scenarios and games, by path or by shipped id."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from marchland.engine.game import Game
from marchland.files.formats import KINDS, Content
from marchland.files.readers.document import LoadedFile, MapLink, read_document
from marchland.files.saving.backups import has_comments, keep_backup
from marchland.files.saving.disk import (
    digest,
    read_bytes,
    remove_stale_temporary_files,
    write_atomically,
)
from marchland.files.saving.replaced_files import write_keeping_copy
from marchland.files.shipped_files import locate, shipped_files
from marchland.files.size_limits import (
    MAX_BYTES,
    MAX_DECORATION_POINTS,
    MAX_DECORATIONS,
    MAX_REGIONS,
    MAX_VERTICES,
)
from marchland.files.text_decoding import decode_text
from marchland.files.yaml.nodes import MappingNode
from marchland.files.yaml.write import yaml_bytes
from marchland.mapping.model import Map
from marchland.problems import EditError, MarchlandError, Problem, ProblemsError, errors_in
from marchland.text import did_you_mean, quote_text


class SaveResult(NamedTuple):
    """The new file's digest, and where the old one was kept: beside it, and in the user's folder."""

    digest: str
    backup: Path | None
    copy: Path | None


def load(name: str | Path) -> LoadedFile:
    """Open a path or shipped id, or raise `ProblemsError` with everything that prevents it."""
    return _load(locate(name), KINDS)


def load_text(text: str, name: str, *, is_view: bool = False) -> LoadedFile:
    """Read a document that has no folder of its own, and so can name only shipped maps.

    With `is_view`, a game's state is read as one seat's view.
    """
    return read_document(text, name, partial(_find_map, None), is_view=is_view)


def save(content: Content, path: Path) -> SaveResult:
    """Write one self-contained file, unchecked. On `ProblemsError` the old file is as it was."""
    return write_document(document_bytes(content, path), path)


def document_bytes(content: Content, path: Path, map_reference: str = "") -> bytes:
    """Return the YAML for `path`, or raise `ProblemsError` if it is too large to be opened."""
    data = yaml_bytes(content, map_reference)
    if len(data) > MAX_BYTES:
        message = f"Cannot save it: at over {MAX_BYTES >> 20} MB it could not be opened again."
        raise ProblemsError([Problem(message, file=str(path))])
    return data


def verified_bytes(content: Content, path: Path, link: MapLink | None = None) -> bytes:
    """Return the YAML for `path` after reading it back, or raise `ProblemsError` with the refusal.

    With `link`, a scenario names that map and is checked against it.
    """
    data = sample = document_bytes(content, path, link.reference if link else "")
    if isinstance(content, Game):
        # A history has no limit but the file's size, and is most of the time that reading takes.
        sample = yaml_bytes(content.without_later_steps())

    def find_map(name: str) -> LoadedFile:
        assert link
        return LoadedFile(link.map, (), str(link.path), MappingNode(1, []))

    try:
        read_document(sample.decode(), str(path), find_map)
    except ProblemsError as error:
        lead = "Cannot save it, since it could not be opened again."
        causes = (f"{lead} {problem.message}" for problem in errors_in(error.problems))
        raise ProblemsError(Problem(cause, file=str(path)) for cause in causes) from None
    return data


def require_readable_size(map_: Map) -> None:
    """Raise `EditError` if an edit has made the map too large to be opened again."""
    vertices = int(map_.measures.vertices.sum())
    for count, most, what in (
        (len(map_.regions), MAX_REGIONS, "regions"),
        (vertices, MAX_VERTICES, "vertices"),
        (len(map_.decorations), MAX_DECORATIONS, "decorations"),
        (sum(len(it.path) for it in map_.decorations), MAX_DECORATION_POINTS, "decoration points"),
    ):
        if count > most:
            raise EditError(f"That would make {count:,} {what}, and a map can have {most:,}.")


def write_document(
    data: bytes, path: Path, *, keep_backup_beside: bool = False, keep_copy: bool = False
) -> SaveResult:
    """Write a map, scenario, game or packet. On `ProblemsError` the old file is as it was.

    Saving drops comments, so an old file that has some always gets a backup beside it.
    `keep_copy` puts the old file in the store of replaced files.
    """
    is_kept = os.path.isfile(path) and (keep_backup_beside or has_comments(path))  # noqa: PTH113
    backup = keep_backup(path) if is_kept else None
    copy = None
    if keep_copy:
        copy = write_keeping_copy(path, data)
    else:
        write_atomically(path, data)
    remove_stale_temporary_files(path.parent)
    return SaveResult(digest(data), backup, copy)


def _load(path: Path, kinds: Iterable[str]) -> LoadedFile:
    try:
        text = decode_text(data := read_bytes(path))
    except ProblemsError as error:
        raise ProblemsError(
            replace(problem, file=str(path)) for problem in error.problems
        ) from None
    loaded = read_document(text, str(path), partial(_find_map, path.parent), kinds)
    return replace(loaded, digest=digest(data))


def _find_map(folder: Path | None, name: str) -> LoadedFile:
    ids = shipped_files("map")
    if name.casefold() in ids:
        return _load(ids[name.casefold()], ["map"])
    if folder is not None and "\0" not in name:
        path = folder / name.replace("\\", "/")
        # A scenario from someone else must not read, and so re-export, the user's other files.
        if not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
            raise MarchlandError(
                f"The map {quote_text(name)} must be in or below the scenario's folder."
            )
        if os.path.isfile(path):  # noqa: PTH113 (never raises)
            return _load(path, ["map"])
    raise MarchlandError(
        f"There is no shipped map {quote_text(name)}, and no such file beside the scenario."
        + did_you_mean(name, ids)
    )
