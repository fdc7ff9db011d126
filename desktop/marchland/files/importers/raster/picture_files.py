"""Finds a picture's companion files, beside it or in a folder or zip, and picks the reader."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from posixpath import basename, dirname, join

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.feature_collector import first_few
from marchland.files.importers.raster.domination import is_domination, read_domination
from marchland.files.importers.raster.embedded_regions import read_embedded_regions
from marchland.files.importers.raster.painted.reader import read_raster
from marchland.files.importers.raster.province_tables import (
    DEFINITIONS,
    SETTINGS,
    read_province_tables,
    read_settings,
)
from marchland.files.importers.raster.provinces import read_provinces
from marchland.files.importers.source import DecodePicture, ImportSource, Roles, SourcePicture
from marchland.files.saving.disk import read_bytes
from marchland.files.size_limits import MAX_PICTURE_BYTES
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError
from marchland.text import quote_text

_MOST_MAP_FILES = 300
_LOSSLESS = (".png", ".bmp", ".gif")
_LONGEST_SHOWN = 2600


def read_picture_file(
    path: Path, decode_picture: DecodePicture, title: str, roles: Roles
) -> ImportSource:
    """Read a picture, or a `.map` or `definition.csv` that has its pictures beside it."""
    try:
        beside: FileArchive | None = FileArchive(path.parent, has_subfolders=False)
    except MarchlandError:
        beside = None
    if path.suffix.lower() not in (".map", ".csv"):
        data = read_bytes(path, MAX_PICTURE_BYTES)
        has_table = beside and _named(beside, "", DEFINITIONS)
        text_of = partial(_text, beside, "") if beside and has_table else None
        return _read_picture(data, decode_picture, title, roles, text_of)
    if not beside:
        raise MarchlandError("Its folder is too full. Give it and its pictures one of their own.")
    if is_domination(data := read_bytes(path)):
        return read_domination(data, beside, path.name, decode_picture, title)
    if path.name.lower() in (DEFINITIONS, SETTINGS):
        return _read_paradox(beside, "", decode_picture, path.resolve().parent.name, roles)
    if b"Fantasy-Map-Generator" in data[:200]:
        raise MarchlandError(
            "This is a save of Azgaar's generator, which holds no shapes of cells. Load it there, and"
            " export the full JSON."
        )
    if b"[territories]" in data.lower() and b"[map]" in data.lower():
        raise MarchlandError(
            "This is a map of Conquest, which holds no shapes. Import its picture instead."
        )
    raise MarchlandError("This .map file has no [countries], so it is not one of Domination’s.")


def read_picture_archive(
    archive: FileArchive, decode_picture: DecodePicture, title: str, roles: Roles
) -> ImportSource | None:
    """Read the Domination map or the Paradox provinces in a folder or zip, if it holds any."""
    files = {name: archive.read(name) for name in archive.ending_in(".map")[:_MOST_MAP_FILES]}
    names = [name for name, data in files.items() if is_domination(data)]
    tables = (name for name in archive.names if basename(name).lower() in (DEFINITIONS, SETTINGS))
    names += {dirname(name): name for name in tables if name not in names}.values()
    if len(names) > 1:
        listing = first_few([quote_text(name) for name in names])
        raise MarchlandError(f"It holds several maps: {listing}. Import one of them by itself.")
    if not names:
        return None
    if is_domination(files.get(names[0], b"")):
        return read_domination(files[names[0]], archive, names[0], decode_picture, title)
    return _read_paradox(archive, dirname(names[0]), decode_picture, title, roles)


def _named(archive: FileArchive, folder: str, name: str) -> str:
    """Return the archive's spelling of a file in one of its folders, or "" if there is none."""
    wanted = join(folder, basename(name.replace("\\", "/"))).lower()
    return next((each for each in archive.names if each.lower() == wanted), "")


def _text(archive: FileArchive, folder: str, name: str) -> str:
    found = _named(archive, folder, name)
    return decode_text(archive.read(found), f"Its {basename(found)}") if found else ""


def _read_paradox(
    archive: FileArchive, folder: str, decode_picture: DecodePicture, title: str, roles: Roles
) -> ImportSource:
    text_of = partial(_text, archive, folder)
    stated = read_settings(text_of(SETTINGS)).get("provinces", "")
    names = (stated, *(f"provinces{ending}" for ending in _LOSSLESS))
    if not (picture := next(filter(None, (_named(archive, folder, it) for it in names)), "")):
        raise MarchlandError(
            f"Its provinces’ shapes are in {quote_text(stated or 'provinces.bmp')}, which is not"
            " beside it. If the picture has another name, import the picture."
        )
    data = archive.read_one_large(picture, MAX_PICTURE_BYTES)
    return _read_picture(data, decode_picture, title, roles, text_of)


def _read_picture(
    data: bytes,
    decode_picture: DecodePicture,
    title: str,
    roles: Roles,
    text_of: Callable[[str], str] | None,
) -> ImportSource:
    """Read a picture of any kind. `text_of` gives the files beside it, if a table is among them."""
    if embedded := read_embedded_regions(data, title):
        exported, box = embedded
        exported.original = exported.art = SourcePicture(data, box)
        return exported
    pixels = decode_picture(data)
    height, width = pixels.shape[:2]
    tables = read_province_tables(text_of) if text_of else None
    if source := read_provinces(pixels, title, roles, tables):
        step = -(-max(height, width) // _LONGEST_SHOWN)
        source.art = SourcePicture(pixels[::step, ::step].copy(), (0, 0, width, height))
    else:
        source = read_raster(pixels, title, roles)
        source.art, source.art_is_board = SourcePicture(data, (0, 0, width, height)), True
        if tables and tables.provinces:
            source.doubts.append(
                f"Its colours are not those of the {DEFINITIONS} beside it, which was not used."
                " A province picture must be saved without smoothing or loss, as PNG or BMP."
            )
    if tables and not tables.provinces:
        source.doubts.append(
            f"Names and seas need a {DEFINITIONS} beside the picture, with lines such as"
            " 1;255;0;0;Alder;x for a number, red, green, blue and a name."
        )
    source.original = source.art
    return source
