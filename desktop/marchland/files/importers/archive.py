"""A folder or a zip file, read by the names of the files in it. Nothing is ever unpacked to disk."""

import os
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, nullcontext
from pathlib import Path

from marchland.files.saving.disk import read_bytes
from marchland.files.size_limits import MAX_BYTES
from marchland.problems import MarchlandError
from marchland.text import quote_text

# A TripleA map holds thousands of picture tiles.
_MOST_FILES = 100_000
_MOST_READ = 2 * MAX_BYTES
_BROKEN = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError)


class FileArchive:
    """The files of a folder or zip, read within size limits.

    `names` are sorted relative paths with forward slashes, without hidden files and links.
    One file may hold `MAX_BYTES`, and `most` may be read in all. Faults raise `MarchlandError`.
    """

    def __init__(self, path: Path, most: int = 0, has_subfolders: bool = True) -> None:
        self._path = path
        self._left = self._most = most or _MOST_READ
        self._members: dict[str, zipfile.ZipInfo] | None = None
        self._open_zip: zipfile.ZipFile | None = None
        if path.is_dir():
            found = _files_below(path, has_subfolders)
        else:
            self._members = _members_of(path)
            found = list(self._members)
        if len(found) > _MOST_FILES:
            raise MarchlandError(f"It holds more than {_MOST_FILES:,} files.")
        self.names = sorted(filter(_is_shown, found))

    def ending_in(self, *endings: str) -> list[str]:
        """Return the names with one of these lower-case endings, in any letter case."""
        return [name for name in self.names if name.lower().endswith(endings)]

    def read(self, name: str) -> bytes:
        data = self.read_one_large(name, min(MAX_BYTES, self._most))
        self._left -= len(data)
        if self._left < 0:
            raise MarchlandError(f"The files in it come to over {self._most >> 20} MB.")
        return data

    def read_each(self, names: Iterable[str]) -> Iterator[bytes]:
        """Yield many files as `read` would, but open the zip only once."""
        with ExitStack() as stack:
            if self._members is not None:
                self._open_zip = stack.enter_context(zipfile.ZipFile(self._path))
                stack.callback(setattr, self, "_open_zip", None)
            yield from map(self.read, names)

    def read_one_large(self, name: str, most: int) -> bytes:
        """Return a file of up to `most` bytes, which do not count towards the total."""
        if name not in self.names:
            raise MarchlandError(f"It holds no file {quote_text(name)}.")
        if self._members is None:
            return read_bytes(self._path / name, most)
        return self._unpacked(self._members[name], most)

    def _unpacked(self, member: zipfile.ZipInfo, most: int) -> bytes:
        name = quote_text(member.filename)
        if member.file_size > most:
            raise MarchlandError(f"{name} in it is over {most >> 20} MB.")
        if member.flag_bits & 1:
            raise MarchlandError(f"{name} in it needs a password. Unpack it first.")
        # Python unpacks the other methods without a bound, whatever size the zip states.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise MarchlandError(f"{name} in it is packed in an unusual way. Unpack it first.")
        try:
            opened = nullcontext(self._open_zip) if self._open_zip else zipfile.ZipFile(self._path)
            with opened as zip_, zip_.open(member) as file:
                return file.read(member.file_size + 1)
        except (*_BROKEN, NotImplementedError):
            raise MarchlandError(f"{name} in it is damaged.") from None


def _members_of(path: Path) -> dict[str, zipfile.ZipInfo]:
    try:
        with zipfile.ZipFile(path) as zip_:
            members = zip_.infolist()
    except (*_BROKEN, NotImplementedError):
        raise MarchlandError("The zip file is damaged or incomplete.") from None
    named = ((member.filename.replace("\\", "/").removeprefix("./"), member) for member in members)
    return {name: member for name, member in named if not name.endswith("/")}


def _files_below(folder: Path, has_subfolders: bool) -> list[str]:
    found: list[str] = []
    for parent, folders, files in os.walk(folder):
        folders[:] = filter(_is_shown, folders) if has_subfolders else []
        paths = (Path(parent, name) for name in files)
        found += [
            path.relative_to(folder).as_posix()
            for path in paths
            if not os.path.islink(path) and os.path.isfile(path)  # noqa: PTH113, PTH114 (never raise)
        ]
        if len(found) > _MOST_FILES:
            break
    return found


def _is_shown(name: str) -> bool:
    return not any(not part or part.startswith((".", "__MACOSX")) for part in name.split("/"))
