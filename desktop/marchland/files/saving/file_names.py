"""File names that are valid on every system, and the names of files that are not the user's."""

import re
import sys
import unicodedata
from pathlib import PurePath

from marchland.text import slug

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)
# Office's and LibreOffice's locks, macOS's resource forks, folder settings, and our temporary files.
_HOUSEKEEPING = re.compile(
    r"~\$.*|\.~lock\..*#|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\.marchland-\w+\.tmp",
    re.IGNORECASE,
)


def file_stem(title: str, fallback: str) -> str:
    """Return a file name for a title, without an ending. Windows reserves names such as `con`."""
    stem = slug(title, fallback)
    return f"{stem}-{fallback}" if _WINDOWS_DEVICE.fullmatch(stem) else stem


def path_key(path: PurePath, platform: str = sys.platform) -> str:
    """Return the same text for every spelling of a path that the system takes for the same."""
    if platform in ("darwin", "win32"):
        return unicodedata.normalize("NFC", str(path)).casefold()
    return str(path)


def is_housekeeping(path: PurePath) -> bool:
    """Return whether a program made this file beside the user's, as Excel makes `~$name.xlsx`."""
    return bool(_HOUSEKEEPING.fullmatch(path.name))
