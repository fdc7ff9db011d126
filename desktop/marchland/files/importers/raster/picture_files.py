"""Finds a picture's companion files, beside it or in a folder or zip, and picks the reader."""

from pathlib import Path

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.feature_collector import first_few
from marchland.files.importers.raster.domination import is_domination, read_domination
from marchland.files.importers.raster.reader import read_raster
from marchland.files.importers.source import DecodePicture, ImportSource, Roles
from marchland.files.saving.disk import read_bytes
from marchland.problems import MarchlandError
from marchland.text import quote_text

_MOST_MAP_FILES = 300


def read_picture_file(
    path: Path, decode_picture: DecodePicture, title: str, roles: Roles
) -> ImportSource:
    """Read a picture, or a `.map` file that names pictures beside it."""
    data = read_bytes(path)
    if path.suffix.lower() != ".map":
        return read_raster(decode_picture(data), title)
    if not is_domination(data):
        raise MarchlandError("This .map file has no [countries], so it is not one of Domination's.")
    beside = FileArchive(path.parent, has_subfolders=False)
    return read_domination(data, beside, path.name, decode_picture, title)


def read_picture_archive(
    archive: FileArchive, decode_picture: DecodePicture, title: str, roles: Roles
) -> ImportSource | None:
    """Read the Domination map in a folder or zip, if it holds one."""
    files = {name: archive.read(name) for name in archive.ending_in(".map")[:_MOST_MAP_FILES]}
    names = [name for name, data in files.items() if is_domination(data)]
    if len(names) > 1:
        listing = first_few([quote_text(name) for name in names])
        raise MarchlandError(f"It holds several maps: {listing}. Import one of them by itself.")
    if names:
        return read_domination(files[names[0]], archive, names[0], decode_picture, title)
    return None
