"""Shapefiles: a .shp with its .dbf of fields, .prj and .cpg. pyshp parses them, from memory only."""

import re
import struct
import warnings
from collections.abc import Callable
from io import BytesIO
from itertools import chain, repeat
from typing import Any

import numpy as np
import shapefile  # type: ignore[import-untyped]
import shapely

from marchland.files.importers.gis.code_pages import table_encoding
from marchland.files.importers.gis.layer import (
    Budget,
    Layer,
    SkipFeatureError,
    coordinates_array,
    field_text,
    is_geographic_crs,
    lines_from,
    points_from,
    polygons_from,
)
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point, Shape, as_array
from marchland.problems import MarchlandError

_DAMAGED = (shapefile.ShapefileException, struct.error, ValueError, LookupError, OverflowError)
_CODE_PAGE_BYTE = 29


def read_shapefile(shp: bytes, beside: Callable[[str], bytes | None], name: str) -> Layer:
    """Read a .shp file. `beside` gives the file of that name with another ending, such as ".dbf"."""
    layer = Layer(name, Budget(), is_geographic_crs((beside(".prj") or b"").decode("latin-1")))
    # Some programs leave stale bytes after the length that the file states.
    stated = 2 * int.from_bytes(shp[24:28], "big")
    with warnings.catch_warnings(), BytesIO(shp[:stated] if stated > 100 else shp) as file:
        warnings.filterwarnings("ignore", module="shapefile")
        dbf, cpg = beside(".dbf"), beside(".cpg") or beside(".cst") or b""
        try:
            reader = shapefile.ShpReader(file)
            west, south, east, north = reader.bbox
            # A box that reaches around the world has its middle nowhere near its land.
            is_placed = layer.is_geographic is not False and east - west < 180
            place = ((west + east) / 2, (south + north) / 2) if is_placed else None
            rows = chain(_rows(dbf, cpg, place, layer.notes), repeat({}))
            for record, fields in zip(reader.iterShapes(), rows, strict=False):
                layer.budget.count_vertices(len(record.points))
                with layer.feature(fields or {}) as parts:
                    if fields is None:
                        raise SkipFeatureError("marked as deleted")
                    parts += _shapes(record)
        except (*_DAMAGED, MemoryError):
            raise MarchlandError("The .shp file is damaged or incomplete.") from None
    return layer


def _shapes(record: Any) -> list[Shape]:
    points = coordinates_array(record.points)
    if "POINT" in record.shapeTypeName:
        return points_from(points)
    if (np.diff([*record.parts, len(points)]) < 0).any():
        raise ValueError
    pieces = np.split(points, list(record.parts)[1:])
    if "LINE" in record.shapeTypeName:
        return lines_from(pieces)
    return _nested([ring for ring in pieces if len(ring) > 2])


def _nested(rings: list[Floats]) -> list[Shape]:
    """Return polygons. A ring is a hole if it lies in another and turns the other way.

    pyshp's own nesting trusts outlines to run clockwise, which in many files they do not.
    """
    if len(rings) < 2:
        return polygons_from([rings])
    filled = as_array(map(shapely.Polygon, rings))
    turns, areas = shapely.is_ccw(shapely.get_exterior_ring(filled)), shapely.area(filled)
    outward = turns[areas.argmax()]
    polygons = {index: [rings[index]] for index in np.flatnonzero(turns == outward).tolist()}
    shells = np.array(sorted(polygons, key=lambda index: areas[index]))
    tree = shapely.STRtree(filled[shells])
    for index in np.flatnonzero(turns != outward).tolist():
        around = shells[np.sort(tree.query(filled[index].point_on_surface(), "intersects"))]
        around = around[areas[around] > areas[index]].tolist()
        polygons.setdefault(around[0] if around else index, []).append(rings[index])
    return polygons_from(polygons.values())


def _rows(
    dbf: bytes | None, cpg: bytes, place: Point | None, notes: list[str]
) -> list[dict[str, str] | None]:
    """Return the fields of each row of the .dbf, or None for a deleted row."""
    if dbf is None:
        notes.append("There is no .dbf file beside it, so it has no names or other fields.")
        return []
    budget, rows = Budget(), []
    try:
        # Latin-1 keeps each byte as it is, until the encoding is known.
        table = shapefile.DbfReader(BytesIO(dbf), encoding="latin-1")
        names = [re.sub("(?s)\0.*", "", field.name) for field in table.data_fields]
        for row in table.iterRecords(deleted_as_None=True):
            budget.count_feature(len(names))
            rows.append(row)
    except _DAMAGED:
        notes.append("Its .dbf file is damaged, so it has no names or other fields.")
        return []
    values = chain(names, *filter(None, rows))
    texts = [it.encode("latin-1") for it in values if isinstance(it, str) and not it.isascii()]
    encoding = table_encoding(texts, cpg, dbf[_CODE_PAGE_BYTE], place, notes)

    def decoded(value: object) -> str:
        if isinstance(value, str):
            return value.encode("latin-1").decode(encoding, "replace").rstrip("\ufffd").strip()
        return field_text(value)

    names = list(map(decoded, names))
    return [
        None if row is None else dict(zip(names, map(decoded, row), strict=False)) for row in rows
    ]
