"""Keeps unsaved work in a file of its own, which outlives a crash."""

import json
import secrets
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from marchland.files.disk import write_atomically
from marchland.files.storage import save
from marchland.problems import MarchlandError
from marchland.ui.document import Document
from marchland.ui.profile import Profile

_DELAY_MS = 1500


def _lock_of(path: Path) -> QLockFile:
    lock = QLockFile(str(path.with_suffix(".lock")))
    # A lock is stale when its process is gone, and never merely because it is old.
    lock.setStaleLockTime(0)
    return lock


def orphans(profile: Profile) -> list[Path]:
    """The recovery files that no running window owns, the latest first."""
    found = []
    for path in (profile.folder / "recovery").glob("*.yaml"):
        lock = _lock_of(path)
        if lock.tryLock(0):
            lock.unlock()
            found.append(path)
    return sorted(found, key=lambda path: -path.stat().st_mtime)


def origin_of(path: Path) -> tuple[Path | None, str]:
    """The file that the work came from, if any, and what kind of thing that file holds."""
    try:
        name, kind = json.loads(path.with_suffix(".origin").read_bytes())
        return Path(name) if name else None, str(kind)
    except (OSError, ValueError, TypeError):
        return None, ""


def discard(profile: Profile, path: Path) -> None:
    profile.delete(path)
    with suppress(OSError):
        path.with_suffix(".origin").unlink()


class Recovery(QObject):
    """Writes a moment after each change, and removes the file once the work is saved or given up."""

    failed = Signal(str)

    def __init__(self, document: Document, profile: Profile) -> None:
        super().__init__(document)
        self._document, self._profile = document, profile
        self.path = profile.folder / "recovery" / f"{secrets.token_hex(8)}.yaml"
        self._lock = _lock_of(self.path)
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self.write)
        document.changed.connect(self._follow)
        document.history.cleanChanged.connect(self._follow)

    def _follow(self) -> None:
        # Not restarted, or steady work would put the writing off for ever.
        if not self._timer.isActive():
            self._timer.start()

    def write(self) -> bool:
        document = self._document
        if not document.is_modified:
            self.close()
            return True
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.isLocked():
                self._lock.tryLock(0)
            origin = [str(document.path or ""), document.saved_kind]
            write_atomically(self.path.with_suffix(".origin"), json.dumps(origin).encode())
            save(document.content, self.path)
        except (OSError, MarchlandError) as error:
            if not self._has_failed:
                self.failed.emit(f"Your changes are not being backed up, so save often. {error}")
            self._has_failed = True
            return False
        self._has_failed = False
        return True

    def close(self) -> None:
        self._timer.stop()
        discard(self._profile, self.path)
        self._lock.unlock()
