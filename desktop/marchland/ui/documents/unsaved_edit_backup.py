"""Backs up unsaved changes to a recovery file, for use after a crash."""

import secrets
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.files.formats import Content
from marchland.files.saving.backup_origins import Origin, write_origin
from marchland.files.saving.disk import file_error, remove_stale_temporary_files, write_atomically
from marchland.files.storage import document_bytes
from marchland.problems import ProblemsError
from marchland.ui.documents.document import Document
from marchland.ui.documents.file_locks import FileLocks, lock_at
from marchland.ui.tasks import Task
from marchland.ui.user_profile import Profile

# A large map is written less often, so that writing takes a tenth of the time at most.
_DELAY_MS, _MS_FOR_A_REGION = 1500, 1


def _write(content: Content, origin: Origin, path: Path) -> None:
    data = document_bytes(content, path)
    write_origin(path, origin)
    write_atomically(path, data)
    remove_stale_temporary_files(path.parent)


class CrashRecovery(QObject):
    """Writes a moment after each change, and removes the file once the work is saved or given up."""

    failed = Signal(str)

    def __init__(self, document: Document, profile: Profile, file_locks: FileLocks) -> None:
        super().__init__(document)
        self._document, self._profile, self._file_locks = document, profile, file_locks
        self.path = profile.folder / "recovery" / f"{secrets.token_hex(8)}.yaml"
        self._lock = lock_at(self.path.with_suffix(".lock"))
        self._write_task = Task(self, "file_thread")
        self._has_failed = False
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._timer.timeout.connect(self._begin)
        document.changed.connect(self._follow)
        document.unconfirmed_changed.connect(self._follow)
        document.history.cleanChanged.connect(self._follow)

    def _follow(self) -> None:
        # Not restarted, or steady work would put the writing off for ever.
        if not self._timer.isActive():
            self._timer.start(max(_DELAY_MS, len(self._document.map.regions) * _MS_FOR_A_REGION))

    def write(self) -> bool:
        """Write the backup now, and return whether the work is safe."""
        self._write_task.wait()
        self._begin()
        self._write_task.wait()
        return not self._has_failed

    def _begin(self) -> None:
        document = self._document
        if self._write_task.is_running:
            self._timer.start()
        elif not (document.is_modified or document.unconfirmed):
            self.close()
        elif self._take_lock():
            source, content = document.path, document.unconfirmed or document.content
            digest = self._file_locks.digests.get(source, "") if source else ""
            origin = Origin(str(source or ""), document.saved_kind, digest)
            self._write_task.run(lambda: _write(content, origin, self.path), then=self._end)

    def _take_lock(self) -> bool:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._fail(file_error("save", self.path, error))
            return False
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        return True

    def _end(self, writing: Future[None]) -> None:
        try:
            writing.result()
            self._has_failed = False
        except ProblemsError as error:
            self._fail(error)

    def _fail(self, error: ProblemsError) -> None:
        if not self._has_failed:
            self.failed.emit(f"Your changes are not being backed up, so save often. {error}")
        self._has_failed = True

    def close(self) -> None:
        self._timer.stop()
        self._write_task.wait()
        self._has_failed = False
        self._profile.delete(self.path)
        self._lock.unlock()
