"""Tells what kind of map file something is, by its content first, and hands it to that reader."""

import re
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.feature_collector import first_few
from marchland.files.importers.gis.geojson import geojson_type, read_geojson
from marchland.files.importers.gis.kml import read_kml
from marchland.files.importers.gis.layer_roles import combine_layers
from marchland.files.importers.gis.lenient_json import is_json, parse_json_values
from marchland.files.importers.gis.topojson import read_topojson
from marchland.files.importers.source import DecodePicture, ImportSource, Roles
from marchland.files.saving.disk import file_error, read_bytes
from marchland.files.size_limits import MAX_DEPTH, NO_MEMORY
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError, Problem, ProblemsError
from marchland.text import quote_text

_TEXTS = (".geojson", ".topojson", ".json", ".svg")
_PICTURES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp", ".tif", ".tiff")
_SIDECARS = (".dbf", ".shx", ".prj", ".cpg")
_LINES = (".geojsonl", ".geojsons", ".ndjson", ".jsonl")
_TRIPLEA_PARTS = ("polygons.txt", "centers.txt", "map.properties", "map.yml")
_PROVINCE_TABLE = "definition.csv"
_UNREAD = {
    ".gml": "GML", ".gpx": "GPX", ".fgb": "FlatGeobuf", ".dxf": "DXF",
    ".osm": "OpenStreetMap's XML",
}  # fmt: skip
# For file dialogs. A file with any other ending is still read if its content is known.
ENDINGS = (*_TEXTS, *_LINES, ".kml", ".kmz", ".gpkg", ".shp", ".zip", ".xml", ".map", *_PICTURES)

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|RIFF.{4}WEBP|II\*\0|MM\0\*", re.DOTALL
)
_SHAPEFILE, _SQLITE = b"\0\0\x27\x0a", b"SQLite format 3\0"
_KINDS = (
    "Marchland imports GeoJSON, TopoJSON, KML, GeoPackages, shapefiles, SVG, pictures,"
    " Domination and TripleA maps."
)
_TOO_DEEP = f"It is nested more than {MAX_DEPTH} deep."


def is_importable(path: Path) -> bool:
    """Whether, by its name, it is another program's map. A picture may also be meant for tracing."""
    endings = {*ENDINGS, *_SIDECARS, *_UNREAD} - set(_PICTURES)
    return path.is_dir() or path.suffix.lower() in endings or path.name.lower() in _TRIPLEA_PARTS


def read_source(
    path: Path, decode_picture: DecodePicture, roles: Roles | None = None
) -> ImportSource:
    """Read a file or folder that has features or layers, or raise `ProblemsError`."""
    try:
        source = _read(path, decode_picture, roles or {})
    except ProblemsError as error:
        raise ProblemsError(
            replace(problem, file=problem.file or str(path)) for problem in error.problems
        ) from None
    except MarchlandError as error:
        raise ProblemsError([Problem(str(error), file=str(path))]) from None
    except RecursionError:
        raise ProblemsError([Problem(_TOO_DEEP, file=str(path))]) from None
    except MemoryError as error:
        # Its frames hold the memory that the refusal needs.
        error.__traceback__ = None
        raise ProblemsError([Problem(NO_MEMORY, file=str(path))]) from None
    except OSError as error:
        raise file_error("read", path, error) from None
    if not source.features and not source.layers:
        message = " ".join(["It has no areas to make regions of.", *source.notes])
        raise ProblemsError([Problem(message, file=str(path))])
    return source


def _read(path: Path, decode_picture: DecodePicture, roles: Roles) -> ImportSource:
    if path.is_dir():
        folder = (path.name.lower() == "games" and _triplea_folder(path)) or path
        return _from_archive(
            FileArchive(folder), _title(folder.resolve().name), decode_picture, roles
        )
    title, ending = _title(path.stem), path.suffix.lower()
    if ending in _UNREAD:
        raise MarchlandError(
            f"This is {_UNREAD[ending]}, which is not read. QGIS can save it as GeoJSON. {_KINDS}"
        )
    with path.open("rb") as file:
        head = file.read(16)
    if head.startswith((b"PK\3\4", b"PK\5\6")):
        return _from_archive(FileArchive(path), title, decode_picture, roles)
    if _PICTURE.match(head) or ending == ".map" or path.name.lower() == _PROVINCE_TABLE:
        from marchland.files.importers.raster.picture_files import read_picture_file

        return read_picture_file(path, decode_picture, title, roles)
    if path.name.lower() in _TRIPLEA_PARTS:
        return _read(path.parent, decode_picture, roles)
    if ending in _SIDECARS:
        if (data := _beside(path, ".shp")) is None:
            raise MarchlandError("This is one part of a shapefile, and its .shp file is missing.")
    else:
        data = read_bytes(path)
    if data.startswith(_SHAPEFILE):
        from marchland.files.importers.gis.shapefile import read_shapefile

        return combine_layers([read_shapefile(data, partial(_beside, path), "")], title, roles)
    if data.startswith(_SQLITE):
        from marchland.files.importers.gis.geopackage import read_geopackage

        return combine_layers(read_geopackage(data), title, roles)
    if ending == ".xml" and re.search(rb"<game[\s>]", data.replace(b"\0", b"")):
        return _from_game(path, data, title, decode_picture)
    return _from_text(data, title, ending, roles)


def _from_game(path: Path, data: bytes, title: str, decode_picture: DecodePicture) -> ImportSource:
    from marchland.files.importers.triplea.reader import read_triplea

    if not (folder := _triplea_folder(path.parent)):
        raise MarchlandError(
            "This is a TripleA game, whose shapes are in its map's polygons.txt. That is neither"
            " beside it nor in the folder above. Import the whole map, as a folder or a zip."
        )
    return read_triplea(FileArchive(folder), title, decode_picture, data)


def _triplea_folder(games: Path) -> Path | None:
    """Return the folder with the shapes for the games in this one."""
    above = games.resolve().parent
    return next(
        (each for each in (games, above, above / "map") if (each / "polygons.txt").is_file()), None
    )


def _title(stem: str) -> str:
    stem = re.sub(r"\.(geo|topo|shp)$", "", stem.encode(errors="replace").decode())
    words = re.sub(r"[\s_-]+", " ", stem).strip()
    return words[:1].upper() + words[1:]


def _beside(path: Path, ending: str) -> bytes | None:
    paths = (path.with_suffix(spelling) for spelling in (ending, ending.upper()))
    return next((read_bytes(other) for other in paths if other.is_file()), None)


def _from_archive(
    archive: FileArchive, title: str, decode_picture: DecodePicture, roles: Roles
) -> ImportSource:
    from marchland.files.importers.gis.archive_layers import read_gis_archive
    from marchland.files.importers.raster.picture_files import read_picture_archive
    from marchland.files.importers.triplea.reader import is_triplea, read_triplea

    if is_triplea(archive):
        return read_triplea(archive, title, decode_picture)
    if source := read_picture_archive(archive, decode_picture, title, roles):
        return source
    if source := read_gis_archive(archive, title, roles):
        return source
    names = archive.ending_in(*_TEXTS)
    if len(names) > 1:
        listing = first_few([quote_text(name) for name in names])
        raise MarchlandError(f"It holds several maps: {listing}. Import one of them by itself.")
    if not names:
        raise MarchlandError(
            "It holds no shapefile, GeoPackage, KML, GeoJSON, TopoJSON or SVG, no Domination .map, no"
            " province picture with its definition.csv, and no TripleA map's polygons.txt."
        )
    return _from_text(archive.read(names[0]), title, PurePosixPath(names[0]).suffix.lower(), roles)


def _is_kml(start: str, ending: str) -> bool:
    """Return whether XML is KML. What is copied from Google Earth may lack the `kml` element."""
    tags = "kml|Document|Folder|Placemark" if ending == ".kml" else "kml"
    return bool(re.search(rf"<(\w+:)?({tags})[\s/>]", start))


def _from_text(data: bytes, title: str, ending: str, roles: Roles) -> ImportSource:
    try:
        text = decode_text(data).lstrip("\ufeff")
    except ProblemsError:
        if ending in (*_TEXTS, *_LINES, ".xml", ".kml"):
            raise
        text = "\0"
    start = text.lstrip()[:5000]
    if is_json(text):
        documents = parse_json_values(text)
        if geojson_type(documents[0]) == "topology":
            return read_topojson(documents[0], title, roles)
        return read_geojson(documents[0] if len(documents) == 1 else documents, title, roles)
    if start.startswith("<") and _is_kml(start, ending):
        layers, own_title = read_kml(data)
        return combine_layers(layers, own_title or title, roles)
    if start.startswith("<") and (ending == ".svg" or re.search(r"<(\w+:)?svg\b", text)):
        from marchland.files.importers.svg.reader import read_svg

        return read_svg(data, title, roles)
    if not start:
        raise MarchlandError("The file is empty.")
    if "marchland-" in start:
        raise MarchlandError("This is one of Marchland's own files. Open it instead.")
    if start.startswith("version https://git-lfs"):
        raise MarchlandError(
            "This is only Git LFS's pointer to the file. Download the file itself."
        )
    if re.match(r"<(!doctype )?html", start, re.IGNORECASE):
        raise MarchlandError("This is a web page, not the map on it. Download the raw file.")
    if ending.endswith("json") and start[0].isprintable():
        raise MarchlandError(f"JSON begins with {{, but this begins with {quote_text(start[:30])}.")
    if start.startswith("<"):
        raise MarchlandError(f"This is XML, but neither SVG, KML nor a TripleA game. {_KINDS}")
    if ending in ENDINGS:
        raise MarchlandError(f"It is damaged, or is not what its ending {ending} says. {_KINDS}")
    raise MarchlandError(f"This kind of file is not known. {_KINDS}")
