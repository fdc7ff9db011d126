"""Reads the geographic files of a zip or folder as the layers of one map."""

from pathlib import PurePosixPath

from marchland.files.importers.archive import FileArchive
from marchland.files.importers.gis.geojson import geojson_layer, geojson_type
from marchland.files.importers.gis.geopackage import read_geopackage
from marchland.files.importers.gis.kml import OnlyLinksError, read_kml
from marchland.files.importers.gis.layer import MOST_LAYERS, Layer
from marchland.files.importers.gis.layer_roles import combine_layers
from marchland.files.importers.gis.lenient_json import parse_json_values
from marchland.files.importers.gis.shapefile import read_shapefile
from marchland.files.importers.gis.topojson import topojson_layers
from marchland.files.importers.source import ImportSource, Roles
from marchland.files.text_decoding import decode_text
from marchland.problems import MarchlandError, ProblemsError
from marchland.text import quote_text

# A download often has the same map in several formats, so only the first of these is read.
_FORMATS = ((".shp",), (".gpkg",), (".kml",), (".geojson", ".topojson", ".json"))
_MOST_FILES = 300


def read_gis_archive(archive: FileArchive, title: str, roles: Roles) -> ImportSource | None:
    """Return None if it holds no such files, or only one JSON file, which is read by itself."""
    names = next(filter(None, (archive.ending_in(*endings) for endings in _FORMATS)), [])
    if not names or (len(names) == 1 and names[0].lower().endswith("json")):
        return None
    if len(names) > _MOST_FILES:
        raise MarchlandError(f"It holds more than {_MOST_FILES} map files.")
    layers, faults = list[Layer](), []
    for name in names:
        try:
            found, own_title = _layers(archive, name)
        except MarchlandError as error:
            if len(names) == 1:
                raise
            # A KMZ may keep each layer in a file of its own, and an index that links to them.
            if isinstance(error, OnlyLinksError):
                continue
            cause = error.problems[0].message if isinstance(error, ProblemsError) else error
            faults.append(f"Left out {quote_text(name)}. {cause}")
            continue
        if len(names) == 1:
            title = own_title or title
        for layer in found:
            layer.name = layer.name or (PurePosixPath(name).stem if len(names) > 1 else "")
        if len(layers := layers + found) > MOST_LAYERS:
            raise MarchlandError(f"It has more than {MOST_LAYERS:,} layers.")
    source = combine_layers(layers, title, roles)
    source.notes += faults
    return source


def _layers(archive: FileArchive, name: str) -> tuple[list[Layer], str]:
    def beside(ending: str) -> bytes | None:
        wanted = name[:-4].lower() + ending
        return next((archive.read(n) for n in archive.names if n.lower() == wanted), None)

    data, path = archive.read(name), PurePosixPath(name)
    match path.suffix.lower():
        case ".shp":
            return [read_shapefile(data, beside, path.stem)], ""
        case ".gpkg":
            return read_geopackage(data), ""
        case ".kml":
            return read_kml(data)
    documents = parse_json_values(decode_text(data))
    if documents and geojson_type(documents[0]) == "topology":
        return topojson_layers(documents[0]), ""
    return [geojson_layer(documents[0] if len(documents) == 1 else documents)[0]], ""
