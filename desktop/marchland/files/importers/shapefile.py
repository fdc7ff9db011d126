"""Shapefiles: a .shp with its .dbf of fields, .prj and .cpg, loose or in an archive."""

import codecs
import re
import struct
from collections.abc import Callable, Iterator
from itertools import chain, repeat

import numpy as np
import shapely

from marchland.files.importers.feature_collector import (
    BAD_NUMBERS,
    NO_AREA,
    NO_SHAPE,
    FeatureCollector,
    coordinates_array,
    field_text,
    shape_from_rings,
    value_text,
)
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape, as_array
from marchland.problems import MarchlandError

MAGIC = b"\x00\x00\x27\x0a"
_POLYGONS = (5, 15, 25)
_MOST_CELLS = 5_000_000
# The code pages that a .dbf names by its 30th byte. Many programs write 0x57 whatever they mean.
_DRIVERS = {
    0x01: 437, 0x02: 850, 0x03: 1252, 0x13: 932, 0x26: 866, 0x4D: 936, 0x4E: 949, 0x4F: 950,
    0x50: 874, 0x64: 852, 0x65: 866, 0x78: 950, 0x79: 949, 0x7A: 936, 0x7B: 932, 0x7C: 874,
    0x7D: 1255, 0x7E: 1256, 0xC8: 1250, 0xC9: 1251, 0xCA: 1254, 0xCB: 1253, 0xCC: 1257,
}  # fmt: skip


def read_shapefile(shp: bytes, beside: Callable[[str], bytes | None], title: str) -> ImportSource:
    """Read a .shp file. `beside` gives the file of that name with another ending, such as ".dbf"."""
    if not shp.startswith(MAGIC) or len(shp) < 100:
        raise MarchlandError("The .shp file is damaged: it does not begin as a shapefile does.")
    collector, notes = FeatureCollector(), list[str]()
    rows = chain(_rows(beside(".dbf"), beside(".cpg"), notes), repeat({}))
    for number, (record, fields) in enumerate(zip(_records(shp), rows, strict=False), 1):
        if fields is None:
            collector.skip("marked as deleted", {}, number)
        elif (kind := int.from_bytes(record[:4], "little")) not in _POLYGONS:
            collector.skip(NO_AREA if kind else NO_SHAPE, fields, number)
        else:
            collector.count_vertices(len(record) // (16 if kind == 5 else 32))
            try:
                shape = _nested(_rings(record))
            except (ValueError, struct.error):
                collector.skip(BAD_NUMBERS, fields, number)
                continue
            if shape.is_empty:
                collector.skip(NO_SHAPE, fields, number)
            else:
                collector.add(SourceFeature(shape, fields))
    source = collector.source(title, _is_geographic(beside(".prj") or b""))
    source.notes += notes
    return source


def _records(shp: bytes) -> Iterator[bytes]:
    """Yield each record in turn, so that the index file is not needed."""
    stated = 2 * int.from_bytes(shp[24:28], "big")
    start, end = 100, stated if 100 < stated < len(shp) else len(shp)
    while start + 8 <= end:
        stop = start + 8 + 2 * int.from_bytes(shp[start + 4 : start + 8], "big")
        if stop > len(shp) or stop < start + 12:
            raise MarchlandError("The .shp file is damaged or incomplete.")
        yield shp[start + 8 : stop]
        start = stop


def _rings(record: bytes) -> list[Floats]:
    parts, count = struct.unpack_from("<II", record, 36)
    starts = np.frombuffer(record, "<u4", parts, 44).astype(np.int64)
    if (np.diff(starts) <= 0).any():
        raise ValueError
    points = coordinates_array(
        np.frombuffer(record, "<f8", 2 * count, 44 + 4 * parts).reshape(-1, 2)
    )
    return [ring for ring in np.split(points, starts[1:]) if len(ring) > 2]


def _nested(rings: list[Floats]) -> Shape:
    """Build a shape. A ring is a hole if it lies in another and turns the other way."""
    if len(rings) < 2:
        return shape_from_rings([rings])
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
    return shape_from_rings(polygons.values())


def _is_geographic(prj: bytes) -> bool | None:
    if re.search(rb"PROJCS|PROJCRS|LOCAL_CS", prj, re.IGNORECASE):
        return False
    return True if re.search(rb"GEOGCS|GEOGCRS|GEODCRS", prj, re.IGNORECASE) else None


def _rows(dbf: bytes | None, cpg: bytes | None, notes: list[str]) -> list[dict[str, str] | None]:
    """Return the fields of each row of the .dbf, or None for a deleted row."""
    if dbf is None:
        notes.append("There is no .dbf file beside it, so it has no names or other fields.")
        return []
    count, start, length = struct.unpack_from("<IHH", dbf.ljust(12), 4)
    columns, offset = [], 1
    for at in range(32, min(start, len(dbf)) - 32, 32):
        if dbf[at] == 0x0D:
            break
        columns.append((dbf[at : at + 11].partition(b"\0")[0], dbf[at + 11], offset, dbf[at + 16]))
        offset += dbf[at + 16]
    if not columns or offset > length or start + count * length > len(dbf):
        notes.append("Its .dbf file is damaged, so it has no names or other fields.")
        return []
    if count * len(columns) > _MOST_CELLS:
        raise MarchlandError(f"Its .dbf file holds more than {_MOST_CELLS:,} values.")
    rows = [dbf[at : at + length] for at in range(start, start + count * length, length)]
    cells = [[row[at : at + size].strip(b" \0") for _, _, at, size in columns] for row in rows]
    encoding = _encoding(dbf[29], cpg, chain.from_iterable(cells), notes)
    names = [name.decode(encoding, "replace") for name, *_ in columns]
    return [
        None
        if row.startswith(b"*")
        else {
            name: _number(cell)
            if column[1] in b"NF"
            else value_text(cell.decode(encoding, "replace"))
            for name, column, cell in zip(names, columns, values, strict=True)
        }
        for row, values in zip(rows, cells, strict=True)
    ]


def _number(cell: bytes) -> str:
    try:
        return str(int(cell)) if cell.isdigit() else field_text(float(cell.replace(b",", b".")))
    except ValueError:
        return ""


def _encoding(driver: int, cpg: bytes | None, cells: Iterator[bytes], notes: list[str]) -> str:
    foreign = [cell for cell in cells if not cell.isascii()]
    # A full column may cut the last letter in half, which an unfinished decoding allows.
    decoder = codecs.getincrementaldecoder("utf-8")
    try:
        if not foreign or not "".join(decoder().decode(cell) for cell in foreign).isascii():
            return "utf-8"
    except UnicodeError:
        pass
    said = (cpg or b"")[:40].decode("ascii", "ignore").strip().lower()
    said = re.sub(r"^(?:iso)?[ _-]?8859[ _-]?", "iso8859-", said)
    said = re.sub(r"^(?:ansi|oem|windows)?[ _-]?(?=\d+$)", "cp", said)
    for name in (said, f"cp{_DRIVERS.get(driver)}"):
        try:
            b"\xe4 ".decode(name, "replace")
            if codecs.lookup(name).name != "utf-8" and b"Name".decode(name) == "Name":
                return name
        except (LookupError, ValueError):
            continue
    notes.append(
        "It does not say how its text is encoded, so Windows-1252 was assumed. If names look wrong,"
        " put the encoding, such as 1251, in a .cpg file of the same name."
    )
    return "cp1252"
