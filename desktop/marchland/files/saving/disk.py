"""Bytes to and from the disk, with the operating system's errors in plain words."""

import errno
import hashlib
import os
import shutil
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from marchland.files.size_limits import MAX_BYTES
from marchland.problems import Problem, ProblemsError

_T = TypeVar("_T")
_CAUSES = {
    errno.ENOENT: "there is no such file or folder",
    errno.EACCES: "permission was denied",
    errno.EISDIR: "it is a folder",
    errno.EBUSY: "another program has it open. Close it there, and try again",
    errno.ENOSPC: "the disk is full",
    errno.EROFS: "the disk is read-only",
}
_TEMPORARY_NAME = ".marchland-{}.tmp"
_STALE_SECONDS = 3600
_RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4)
# ERROR_SHARING_VIOLATION and ERROR_LOCK_VIOLATION.
_WINDOWS_IN_USE = (32, 33)
_ILLEGAL_ON_WINDOWS = '<>:"|?*'


def file_error(verb: str, path: Path, error: OSError) -> ProblemsError:
    """Return the error to raise when the system would not let us `verb` the file."""
    return ProblemsError([Problem(f"Cannot {verb} it: {_cause(path, error)}.", file=str(path))])


def _cause(path: Path, error: OSError) -> str:
    if _is_in_use(path, error):
        return _CAUSES[errno.EBUSY]
    if error.errno == errno.EINVAL and set(path.name) & set(_ILLEGAL_ON_WINDOWS):
        return f"a file's name cannot have any of {' '.join(_ILLEGAL_ON_WINDOWS)} here"
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower().rstrip(".")


def _is_in_use(path: Path, error: OSError) -> bool:
    """Return whether the error came of another program having the file open."""
    if isinstance(error, PermissionError) and getattr(error, "winerror", 0) not in _WINDOWS_IN_USE:
        # Windows mostly says "access denied". Renaming a file to its own name gets the true cause.
        try:
            path.rename(path)
        except OSError as refusal:
            error = refusal
    return error.errno == errno.EBUSY or getattr(error, "winerror", 0) in _WINDOWS_IN_USE


def _with_retries(path: Path, attempt: Callable[[], _T]) -> _T:
    """Open or replace a file, waiting out a virus scanner or a sync program that holds it briefly."""
    # Windows would say that permission was denied.
    if os.path.isdir(path):  # noqa: PTH112 (never raises)
        raise IsADirectoryError(errno.EISDIR, "")
    for pause in _RETRY_PAUSES:
        try:
            return attempt()
        except OSError as error:
            # The other program may have let go already, so any denial on Windows gets another try.
            is_denied = isinstance(error, PermissionError) and sys.platform == "win32"
            if not is_denied and not _is_in_use(path, error):
                raise
        time.sleep(pause)
    return attempt()


def read_bytes(path: Path, most: int = 0) -> bytes:
    """Return the file's bytes, or raise `ProblemsError` if it has over `most`, or else `MAX_BYTES`."""
    most = most or MAX_BYTES
    try:
        with _with_retries(path, lambda: path.open("rb")) as file:
            data = file.read(most + 1)
    except OSError as error:
        raise file_error("read", path, error) from None
    if len(data) > most:
        raise ProblemsError([Problem(f"The file is over {most >> 20} MB.", file=str(path))])
    return data


def digest(data: bytes) -> str:
    """Return the hash that tells one version of a file from another."""
    return hashlib.sha256(data).hexdigest()


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file with all of `data`, or raise `ProblemsError` and leave it as it was."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / _TEMPORARY_NAME.format(os.urandom(6).hex())
    try:
        if target.exists() and not (target.is_file() or target.is_dir()):
            raise OSError(0, "it is a device or a pipe, and not a file")
        # Renaming would get past a file's own read-only flag.
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "")
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.is_file():
            shutil.copymode(target, temporary)
        _with_retries(target, lambda: temporary.replace(target))
    except OSError as error:
        raise file_error("save", path, error) from None
    finally:
        with suppress(OSError):
            temporary.unlink()


def append_bytes(path: Path, data: bytes) -> None:
    """Add to the end of a file and flush it to the disk. Raises `OSError`."""
    with _with_retries(path, lambda: path.open("ab")) as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def remove_stale_temporary_files(folder: Path) -> None:
    """Remove what saves that were killed halfway have left behind."""
    with suppress(OSError):
        for temporary in folder.glob(_TEMPORARY_NAME.format("?" * 12)):
            if time.time() - temporary.stat().st_mtime > _STALE_SECONDS:
                temporary.unlink()
