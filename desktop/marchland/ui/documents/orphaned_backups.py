"""Finds the crash backups that no running window owns."""

from pathlib import Path

from marchland.ui.documents.file_locks import is_held, lock_at
from marchland.ui.user_profile import Profile


def find(profile: Profile) -> list[Path]:
    """Return the orphaned backups, the latest first."""
    files = (profile.folder / "recovery").glob("*.yaml")
    found = [path for path in files if not is_held(lock_at(path.with_suffix(".lock")))]
    return sorted(found, key=lambda path: -path.stat().st_mtime)
