"""Keeps the regions that an exported PNG shows in a chunk of that file, and reads them back.

The chunk's name tells picture editors to drop it, so an edited picture is read by its pixels.
"""

import struct
import zlib
from collections.abc import Sequence
from itertools import pairwise
from typing import Annotated

import msgspec
import numpy as np
import shapely

from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.size_limits import MAX_BYTES, MAX_REGIONS, MAX_VERTICES
from marchland.geometry.shapes import Bounds, Shape, ShapeArray, as_array
from marchland.geometry.topology.adjacency import bordering_pairs
from marchland.geometry.topology.half_edges import rings_of
from marchland.mapping.model import MAX_POINTS, Kind

_CHUNK = b"mlRG"
_FIRST_CHUNK, _SIZE, _END = 8, slice(16, 24), -12
_Coordinate = Annotated[float, msgspec.Meta(ge=-1e12, le=1e12)]
_Count = Annotated[int, msgspec.Meta(ge=0, le=MAX_VERTICES)]


class ShownRegion(msgspec.Struct, array_like=True):
    """What a picture shows of a region, besides its shape. What it does not print is left out."""

    kind: Kind
    name: str = ""
    points: Annotated[int, msgspec.Meta(ge=0, le=MAX_POINTS)] | None = None


class ShownMap(msgspec.Struct):
    """A picture's regions. Pairs are positions in `regions`, and `box` is the whole picture's."""

    regions: Annotated[list[ShownRegion], msgspec.Meta(min_length=1, max_length=MAX_REGIONS)]
    links: list[tuple[int, int]]
    blocked: list[tuple[int, int]]
    box: tuple[_Coordinate, _Coordinate, _Coordinate, _Coordinate]
    seam: tuple[_Coordinate, _Coordinate] | None


class _Chunk(msgspec.Struct):
    """`steps` lead from vertex to vertex in multiples of `unit`, as 32-bit numbers split by byte."""

    size: bytes
    shown: ShownMap
    unit: Annotated[float, msgspec.Meta(gt=0, le=1e9)]
    steps: bytes
    # The vertices in each ring, the rings in each polygon, and the polygons in each region.
    counts: tuple[list[_Count], list[_Count], list[_Count]]


def with_regions(png: bytes, shown: ShownMap, shapes: Sequence[Shape], unit: float) -> bytes:
    """Return the PNG file with the regions in it, their vertices rounded to multiples of `unit`."""
    points, limits, owner, is_shell = rings_of(as_array(shapes))
    steps = np.diff(np.rint(points / unit).astype("<i4"), axis=0, prepend=np.zeros((1, 2), "<i4"))
    sizes = np.diff(limits), np.bincount(np.cumsum(is_shell) - 1), np.bincount(owner[is_shell])
    counts = [each.tolist() for each in sizes]
    planes = np.ascontiguousarray(steps).view(np.uint8).T.tobytes()
    chunk = _Chunk(png[_SIZE], shown, unit, planes, (counts[0], counts[1], counts[2]))
    body = _CHUNK + zlib.compress(msgspec.msgpack.encode(chunk), 3)
    length, check = struct.pack(">I", len(body) - 4), struct.pack(">I", zlib.crc32(body))
    return b"".join((png[:_END], length, body, check, png[_END:]))


def read_embedded_regions(png: bytes, title: str) -> tuple[ImportSource, Bounds] | None:
    """Return the regions in an exported PNG and the picture's box, or None if it has none whole."""
    if not (data := _chunk_data(png)):
        return None
    try:
        chunk = msgspec.msgpack.decode(
            zlib.decompressobj().decompress(data, MAX_BYTES), type=_Chunk
        )
        shapes, shown = _shapes(chunk), chunk.shown
    except (ValueError, zlib.error, msgspec.MsgspecError, shapely.errors.ShapelyError):
        return None
    left, top, right, bottom = shown.box
    is_sound = left < right and top < bottom and not (shown.seam and shown.seam[0] >= shown.seam[1])
    if chunk.size != png[_SIZE] or len(shapes) != len(shown.regions) or not is_sound:
        return None
    features = [
        SourceFeature(
            shape,
            {"name": region.name, "points": "" if region.points is None else str(region.points)},
            kind=region.kind,
            neighbours=[],
        )
        for shape, region in zip(shapes, shown.regions, strict=True)
    ]
    pairs = bordering_pairs(list(shapes), shown.seam) - set(shown.blocked) | set(shown.links)
    for first, second in sorted(pairs):
        if 0 <= first < second < len(features):
            features[first].neighbours = [*(features[first].neighbours or ()), second]
    notes = ["Read the regions that Marchland stored in the picture when it exported it."]
    return ImportSource(title, features, "y-down", 0, shown.seam, notes), shown.box


def _chunk_data(png: bytes) -> bytes:
    at = _FIRST_CHUNK if png.startswith(b"\x89PNG") else len(png)
    while at + 8 <= len(png):
        length, name = struct.unpack_from(">I4s", png, at)
        if name == _CHUNK:
            return png[at + 8 : at + 8 + length]
        at += length + 12
    return b""


def _shapes(chunk: _Chunk) -> ShapeArray:
    """Return the chunk's shapes, or raise `ValueError`."""
    planes = np.frombuffer(chunk.steps, np.uint8).reshape(8, -1)
    points = np.ascontiguousarray(planes.T).view("<i4").cumsum(axis=0) * chunk.unit
    for parts, counts in pairwise((points, *chunk.counts)):
        if not 0 < len(parts) == sum(counts) <= MAX_VERTICES or 0 in counts:
            raise ValueError("The counts do not add up.")
    ring, polygon, region = (np.repeat(np.arange(len(each)), each) for each in chunk.counts)
    polygons = shapely.polygons(shapely.linearrings(points, indices=ring), indices=polygon)
    return np.asarray(shapely.multipolygons(polygons, indices=region))
