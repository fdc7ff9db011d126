"""Locks the files that this window has open, and detects changes made to them elsewhere."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile

from marchland.files.saving.disk import digest, read_bytes
from marchland.files.saving.file_names import path_key
from marchland.problems import ProblemsError


def lock_at(path: Path) -> QLockFile:
    lock = QLockFile(str(path))
    # A lock is stale when its process is gone, and never merely because it is old.
    lock.setStaleLockTime(0)
    return lock


def is_held(lock: QLockFile) -> bool:
    """Return whether a running window holds the lock."""
    if lock.tryLock(0):
        lock.unlock()
        return False
    return lock.error() == QLockFile.LockError.LockFailedError


class FileLocks:
    """The lock and last known digest of each open file.

    The lock files are in the profile, since the user's folders may be read-only or shared.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[Path, QLockFile] = {}
        # Each file as this window last read or wrote it.
        self.digests: dict[Path, str] = {}

    def _lock_of(self, path: Path) -> QLockFile:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        return lock_at(self._folder / f"{digest(os.fsencode(path_key(path)))[:24]}.lock")

    def hold(self, paths: Iterable[Path | None]) -> None:
        """Lock these files and release all others."""
        wanted = {path for path in paths if path}
        for path in self._locks.keys() - wanted:
            self._locks.pop(path).unlock()
        for path in wanted - self._locks.keys():
            if (lock := self._lock_of(path)).tryLock(0):
                self._locks[path] = lock

    def is_open_elsewhere(self, path: Path) -> bool:
        return path not in self._locks and is_held(self._lock_of(path))

    def external_digest(self, path: Path) -> str:
        """Return the file's digest if something else has changed it, or else an empty string."""
        try:
            found = digest(read_bytes(path))
        except ProblemsError:
            return ""
        return "" if found == self.digests.get(path) else found
