"""What Marchland remembers for one user: settings, recent files, autosaves and their previews."""

import hashlib
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtGui import QImage

from marchland.files.saving import backup_origins
from marchland.resources import ASSETS, user_folder
from marchland.ui.idle_tasks import IdleTaskQueue

PREVIEW_SIZE = (172, 104)
SHIPPED_PREVIEWS = ASSETS / "previews"
_MOST_RECENT = 10


class Preview(NamedTuple):
    """The title, caption and thumbnail of a file on the start screen."""

    title: str
    caption: str
    image: QImage


def _read_preview(path: Path) -> Preview | None:
    image = QImage(str(path))
    return None if image.isNull() else Preview(image.text("title"), image.text("caption"), image)


@cache
def shipped_preview(name: str) -> Preview:
    """Return a shipped file's preview, drawn ahead by `maps/recipes/previews.py` to save seconds."""
    return _read_preview(SHIPPED_PREVIEWS / f"{name}.png") or Preview(name, "", QImage())


class Profile:
    """One user's stored data, all in one folder so that tests and portable installs have their own."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.idle_tasks = IdleTaskQueue()
        self.settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)

    @classmethod
    def of_user(cls) -> "Profile":
        return cls(user_folder())

    def choice(self, key: str, default: str) -> str:
        """Return a setting as text."""
        return str(self.settings.value(key, default))

    def dialog_folder(self, open_file: Path | None) -> Path:
        """Return the folder in which a file dialog starts."""
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        choices = [open_file and open_file.parent, self.choice("folder", ""), documents]
        return next((Path(each) for each in choices if each and Path(each).is_dir()), Path.home())

    def remember_folder(self, used: Path) -> None:
        self.settings.setValue("folder", str(used.absolute().parent))

    def _listed_recent(self) -> list[str]:
        return [line for line in self.choice("recent", "").split("\n") if line]

    def recent_files(self) -> list[Path]:
        return [Path(name) for name in self._listed_recent() if os.path.isfile(name)]  # noqa: PTH113

    def add_recent_file(self, path: Path, drawing: Iterator[Preview | None]) -> None:
        names = dict.fromkeys([str(path.resolve()), *self._listed_recent()])
        self.settings.setValue("recent", "\n".join(list(names)[:_MOST_RECENT]))
        self.store_preview_later(path, drawing)

    def remove_recent_file(self, path: Path) -> None:
        self.settings.setValue(
            "recent", "\n".join(n for n in self._listed_recent() if n != str(path))
        )

    def new_autosave(self) -> Path:
        return (
            self.folder
            / "games"
            / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.journal"
        )

    def autosaves(self) -> list[Path]:
        """Return the autosaved games, the latest first."""
        return sorted(
            (self.folder / "games").glob("*.journal"), key=lambda path: -path.stat().st_mtime
        )

    def delete(self, path: Path) -> None:
        """Delete an autosave or a backup, with its preview and its origin file."""
        self.idle_tasks.drop(self._preview_path(path))
        for file in (path, self._preview_path(path), path.with_suffix(backup_origins.ENDING)):
            with suppress(OSError):
                file.unlink()

    def preview(self, path: Path, *, if_fresh: bool = False) -> Preview | None:
        self.idle_tasks.finish()
        stored = self._preview_path(path)
        if not stored.is_file() or (if_fresh and stored.stat().st_mtime < path.stat().st_mtime):
            return None
        return _read_preview(stored)

    def store_preview_later(self, path: Path, drawing: Iterator[Preview | None]) -> None:
        """Draw and store a preview when idle, or when one is asked for. `drawing` pauses with None."""
        steps = (preview and self.store_preview(path, preview) for preview in drawing)
        self.idle_tasks.add(self._preview_path(path), steps)

    def store_preview(self, path: Path, preview: Preview) -> Preview:
        # A preview that cannot be stored is only drawn again.
        with suppress(OSError):
            (self.folder / "previews").mkdir(parents=True, exist_ok=True)
            preview.image.save(str(self._preview_path(path)), quality=80)
        return preview

    def _preview_path(self, path: Path) -> Path:
        return (
            self.folder
            / "previews"
            / f"{hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:24]}.png"
        )
