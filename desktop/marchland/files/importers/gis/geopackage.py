"""GeoPackage: an SQLite database with a table for each layer. It is opened in memory only."""

import sqlite3
from contextlib import closing
from io import BytesIO
from itertools import count

from marchland.files.importers.gis.layer import (
    MOST_LAYERS,
    Budget,
    Layer,
    flatten_properties,
    is_geographic_crs,
)
from marchland.files.importers.gis.well_known_binary import read_wkb
from marchland.files.size_limits import MAX_BYTES
from marchland.geometry.shapes import Shape
from marchland.problems import MarchlandError

_LAYERS = """
    SELECT table_name, column_name, definition
    FROM gpkg_geometry_columns LEFT JOIN gpkg_spatial_ref_sys USING (srs_id)
"""
# A view or a virtual table is a program, which could run for ever.
_PLAIN_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
_MOST_STEPS = 100_000_000
_LONGEST_VALUE = 1000
# The length of a geometry's header, by the kind of bounding box in it.
_HEADER_LENGTHS = (8, 40, 56, 56, 72)


def read_geopackage(data: bytes) -> list[Layer]:
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            # These two bytes may ask for a write-ahead log, which a database in memory cannot have.
            database.deserialize(data[:18] + b"\1\1" + data[20:])
            database.text_factory = lambda text: text[:_LONGEST_VALUE].decode(errors="replace")
            database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BYTES)
            steps = count(0, 10_000)
            database.set_progress_handler(lambda: next(steps) > _MOST_STEPS, 10_000)
            database.execute("PRAGMA trusted_schema = OFF")
            return _layers(database)
    except (sqlite3.Error, UnicodeError):
        raise MarchlandError("The GeoPackage is damaged or incomplete.") from None


def _layers(database: sqlite3.Connection) -> list[Layer]:
    tables = {str(name).lower() for (name,) in database.execute(_PLAIN_TABLES)}
    if not tables >= {"gpkg_geometry_columns", "gpkg_spatial_ref_sys"}:
        raise MarchlandError("This is an SQLite database, but not a GeoPackage with shapes in it.")
    listed = database.execute(_LAYERS).fetchmany(MOST_LAYERS + 1)
    if len(listed) > MOST_LAYERS:
        raise MarchlandError(f"It has more than {MOST_LAYERS:,} layers.")
    budget, layers = Budget(), []
    for table, column, definition in (map(str, row) for row in listed):
        layers.append(layer := Layer(table, budget, is_geographic_crs(definition)))
        if table.lower() not in tables:
            layer.notes.append("Left out a layer that is only a view. Save it as a table.")
            continue
        # This leaves out computed columns.
        names = [str(row[1]) for row in database.execute(f"PRAGMA table_info({_quoted(table)})")]
        names = [name for name in names if name.lower() != column.lower()]
        columns = ", ".join(map(_quoted, [column, *names]))
        for blob, *values in database.execute(f"SELECT {columns} FROM {_quoted(table)}"):
            with layer.feature(flatten_properties(dict(zip(names, values, strict=True)))) as parts:
                parts += _shapes(blob, budget) if blob else ()
    return layers


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _shapes(blob: bytes, budget: Budget) -> list[Shape]:
    """Return the parts of a geometry, which is a header and then well-known binary."""
    if blob[:2] != b"GP":
        raise ValueError
    return read_wkb(BytesIO(blob[_HEADER_LENGTHS[blob[3] >> 1 & 7] :]), budget)
