"""Arguments that name several files."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

from marchland.cli.helpers import print_error
from marchland.files.saving.file_names import is_housekeeping


def expand_files(names: Iterable[str]) -> list[str]:
    """Return the files that the arguments name, with `*` and `?` expanded and lock files left out.

    Windows' shells pass patterns on as they are. One that matches nothing stays in the list, so that
    it is reported like any other missing file.
    """
    found = []
    for name in (match for it in names for match in _matches(it)):
        if is_housekeeping(Path(name)):
            print_error(f"{name}: skipped, as a lock or system file")
        else:
            found.append(name)
    return found


def _matches(name: str) -> list[str]:
    if os.path.lexists(name):
        return [name]
    # Square brackets are common in the names of downloads, and no wildcard on Windows.
    return sorted(glob.glob(name.replace("[", "[[]"))) or [name]  # noqa: PTH207 (may be absolute)
