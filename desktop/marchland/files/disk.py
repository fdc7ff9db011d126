"""Bytes to and from the disk, with the operating system's errors in plain words."""

import errno
import hashlib
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path

from marchland.files.limits import MAX_BYTES
from marchland.problems import Problem, ProblemsError

_CAUSES = {
    errno.ENOENT: "there is no such file or folder",
    errno.EACCES: "permission was denied",
    errno.EISDIR: "it is a folder",
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
}
_DRAFT = ".marchland-{}.tmp"
_DRAFT_LIFE_SECONDS = 3600


def failure(verb: str, path: Path, error: OSError) -> ProblemsError:
    cause = _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()
    return ProblemsError([Problem(f"Cannot {verb} it: {cause}.", file=str(path))])


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise failure("read", path, error) from None
    if len(data) > MAX_BYTES:
        raise ProblemsError([Problem(f"The file is over {MAX_BYTES >> 20} MB.", file=str(path))])
    return data


def digest(data: bytes) -> str:
    """What tells one version of a file from another."""
    return hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards `path` holds either all of `data` or, with `ProblemsError`, what it held before."""
    target = Path(os.path.realpath(path))
    draft = target.parent / _DRAFT.format(os.urandom(6).hex())
    try:
        # Renaming would get past a file's own read-only flag.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise failure("save", path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(folder: Path) -> None:
    """Remove what saves that were killed halfway have left behind."""
    with suppress(OSError):
        for draft in folder.glob(_DRAFT.format("?" * 12)):
            if time.time() - draft.stat().st_mtime > _DRAFT_LIFE_SECONDS:
                draft.unlink()
