"""A bounded store, in the user's Marchland folder, of plain copies of the files that commands replace.

It has a folder for each folder that files came from, and in that a folder for each file. Copies of
what a command itself wrote there last time are marked, and are the first to go, so a script that
exports again and again cannot push out the work that its first run replaced.
"""

import filecmp
import hashlib
import os
import shutil
from collections import Counter
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from marchland.files.saving.disk import digest, file_error, write_atomically
from marchland.problems import Problem, ProblemsError
from marchland.resources import user_folder
from marchland.text import slug

MAX_STORE_BYTES = 500 * 1024 * 1024
MAX_STORE_FILES = 500
# Of one file: its earlier outputs, and likewise its other versions.
MAX_VERSIONS = 5

_OUTPUT_MARK = " output"
_LAST_WRITTEN = "last-written.sha256"


def store_for(folder: Path) -> Path:
    """Return where the copies of the files replaced in `folder` go."""
    return user_folder() / "replaced" / _unique_name(Path(os.path.realpath(folder)))


def write_keeping_copy(path: Path, data: bytes) -> Path | None:
    """Write `data` to `path`, and return a copy of the different file that was there, if any.

    On `ProblemsError` nothing was replaced. Call `prune` to keep the store within its bounds.
    """
    real = Path(os.path.realpath(path))
    if not os.path.isfile(real):  # noqa: PTH113 (never raises)
        write_atomically(path, data)
        return None
    try:
        with real.open("rb") as file:
            old_digest = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise file_error("save", path, error) from None
    versions = store_for(real.parent) / _unique_name(real)
    copy = None if old_digest == digest(data) else _keep(real, old_digest, versions)
    write_atomically(path, data)
    if copy:
        with suppress(OSError):
            (versions / _LAST_WRITTEN).write_bytes(digest(data).encode())
    return copy


def prune(since: datetime) -> None:
    """Delete old copies until the store is within its bounds. Those made from `since` on all stay."""
    # Another command may be pruning too, and then finishes the job.
    with suppress(OSError):
        store = user_folder() / "replaced"
        sizes = {copy: copy.stat().st_size for copy in store.glob("*/*/*/*")}
        total, count = sum(sizes.values()), len(sizes)
        for copy in _least_needed_first(list(sizes)):
            if total <= MAX_STORE_BYTES and count <= MAX_STORE_FILES:
                break
            if copy.parent.name < _stamp(since):
                _delete(copy)
                total, count = total - sizes[copy], count - 1


def _keep(path: Path, old_digest: str, versions: Path) -> Path:
    try:
        kept = sorted(versions.glob("*/*"))
        last = versions / _LAST_WRITTEN
        is_output = last.is_file() and last.read_bytes() == old_digest.encode()
        copy = versions / (_stamp(datetime.now()) + _OUTPUT_MARK * is_output) / path.name
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(path, copy)
        alike = [old for old in kept if old != copy and _is_output(old) == is_output]
        for age, old in enumerate(reversed(alike), 1):
            if age >= MAX_VERSIONS or filecmp.cmp(old, copy, shallow=False):
                _delete(old)
    except OSError as error:
        message = (
            f"It was not replaced, since no copy of it can be kept in {user_folder()} "
            f"({error.strerror}). Set MARCHLAND_HOME to another folder, or delete the file first."
        )
        raise ProblemsError([Problem(message, file=str(path))]) from None
    return copy


def _least_needed_first(copies: list[Path]) -> list[Path]:
    """Order copies for deletion: earlier outputs, and then the oldest of the most crowded folder."""
    newer_in_folder, rank = Counter[Path](), {}
    for copy in sorted(copies, key=lambda copy: copy.parent.name, reverse=True):
        folder = copy.parents[2]
        rank[copy] = not _is_output(copy), -newer_in_folder[folder], copy.parent.name
        newer_in_folder[folder] += 1
    return sorted(copies, key=rank.__getitem__)


def _delete(copy: Path) -> None:
    """Delete a copy, and the folders that held nothing else."""
    shutil.rmtree(copy.parent, ignore_errors=True)
    for folder, pattern in ((copy.parents[1], "*/*"), (copy.parents[2], "*")):
        if not any(folder.glob(pattern)):
            shutil.rmtree(folder, ignore_errors=True)


def _is_output(copy: Path) -> bool:
    return copy.parent.name.endswith(_OUTPUT_MARK)


def _stamp(when: datetime) -> str:
    return when.strftime("%Y-%m-%d %H.%M.%S.%f")


def _unique_name(path: Path) -> str:
    """Return a short name that a person recognises and that no other path has."""
    return f"{slug(path.name, 'top')[:24]}-{digest(os.fsencode(path))[:8]}"
