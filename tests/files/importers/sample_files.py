"""Small files in other programs' formats, and the checks that every imported map must pass."""

import json
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import shapefile
import shapely

from marchland.files.importers.build_map import build_map
from marchland.files.importers.detect_format import read_source
from marchland.files.importers.feature_groups import group_features
from marchland.files.importers.field_mapping import guess_field_choices
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.storage import load_text
from marchland.files.yaml.write import to_yaml

SAMPLES = Path(__file__).with_name("samples")


def square(x, y, side=1):
    return [[x, y], [x + side, y], [x + side, y + side], [x, y + side], [x, y]]


def feature(name, *rings, **properties):
    geometry = {"type": "Polygon", "coordinates": list(rings)}
    return {"type": "Feature", "properties": {"name": name, **properties}, "geometry": geometry}


def collection(*features, **members):
    return {"type": "FeatureCollection", "features": list(features), **members}


def written(folder, document, name="some.geojson"):
    path = folder / name
    path.write_bytes(document if isinstance(document, bytes) else json.dumps(document).encode())
    return path


def zipped(path, files):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as zip_:
        for name, data in files.items():
            zip_.writestr(name, data)
    return path


def write_shapefile(stem, rings_by_name, encoding="utf-8"):
    with shapefile.Writer(str(stem), shapeType=shapefile.POLYGON, encoding=encoding) as writer:
        writer.field("NAME", "C", 30)
        writer.field("SIZE", "N", 10, 2)
        for name, rings in rings_by_name.items():
            writer.poly(rings) if rings else writer.null()
            writer.record(name, 4)
    return stem.with_suffix(".shp")


def write_geopackage(path, layers, definition='GEOGCS["WGS 84"]', script=""):
    """Each layer is a mapping of names to shapes, or to the bytes that stand for one."""
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("""PRAGMA page_size = 512; PRAGMA synchronous = OFF;
            CREATE TABLE gpkg_spatial_ref_sys (srs_id, definition);
            CREATE TABLE gpkg_geometry_columns (table_name, column_name, srs_id);""")
        database.execute("INSERT INTO gpkg_spatial_ref_sys VALUES (1, ?)", [definition])
        for table, shapes in layers.items():
            database.execute("INSERT INTO gpkg_geometry_columns VALUES (?, 'geom', 1)", [table])
            database.execute(f"CREATE TABLE [{table}] (geom, name, size)")
            for name, shape in shapes.items():
                blob = b"GP\0\3" + bytes(36) + getattr(shape, "wkb", shape) if shape else None
                database.execute(f"INSERT INTO [{table}] VALUES (?, ?, 4.0)", [blob, name])
        database.executescript(script)
    return path


def flat(**shapes):
    features = [SourceFeature(shape, {"name": name}) for name, shape in shapes.items()]
    return ImportSource("Flat", features, "y-down")


def built(source, **choices):
    """The map and its report as one text. The map must reload unchanged."""
    chosen = guess_field_choices(source)._replace(**choices)
    scenario, report = build_map(group_features(source, chosen), chosen)
    map_ = scenario.map
    assert load_text(to_yaml(map_), "imported").content == map_
    assert shapely.is_valid(map_.shapes).all()
    return map_, "\n".join(report)


def imported(path, roles=None, **choices):
    return built(read_source(path, None, roles), **choices)


def names_of(map_):
    return [region.name for region in map_.regions]
