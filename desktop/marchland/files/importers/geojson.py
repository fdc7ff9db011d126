"""GeoJSON: a collection, one feature, a bare geometry, or a list of any of these."""

import re
from collections.abc import Iterator
from typing import Any

from marchland.files.importers.feature_collector import (
    BAD_NUMBERS,
    NO_AREA,
    NO_SHAPE,
    FeatureCollector,
    coordinates_array,
    flatten_properties,
    shape_from_rings,
    value_text,
)
from marchland.files.importers.marchland_metadata import restore_metadata
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.size_limits import MAX_DEPTH
from marchland.geometry.array_types import Floats
from marchland.problems import MarchlandError

_GEOMETRIES = ("polygon", "linestring", "point", "geometrycollection")
_OUR_KEYS = {"id", "kind", "points", "zones", "neighbours"}


def read_geojson(document: Any, title: str) -> ImportSource:
    top = document if isinstance(document, dict) else {}
    if top is document and not _is_geojson(top):
        if "geometryType" in top:
            raise MarchlandError("This is Esri's JSON. Save it as GeoJSON or as a shapefile.")
        raise MarchlandError("This is JSON, but neither GeoJSON nor TopoJSON.")
    collector, kept = FeatureCollector(), []
    for number, item in enumerate(_features(document, 0), 1):
        geometry = item.get("geometry", item if _is_geometry(item) else None)
        fields = flatten_properties(item.get("properties"))
        try:
            polygons = list(_polygons(geometry, collector, 0))
            shape = shape_from_rings(polygons)
        except (ValueError, TypeError):
            collector.skip(BAD_NUMBERS, fields, number)
            continue
        if shape.is_empty:
            collector.skip(why_empty(geometry), fields, number)
        else:
            collector.add(SourceFeature(shape, fields, value_text(item.get("id"))))
            kept.append(item.get("properties"))
    name = top.get("name")
    source = collector.source(
        value_text(name) if isinstance(name, str) and name else title, is_geographic(top.get("crs"))
    )
    if isinstance(top.get("marchland"), dict):
        restore_metadata(source, top["marchland"], kept)
    elif kept and all(isinstance(one, dict) and one.keys() >= _OUR_KEYS for one in kept):
        # Other programs keep the properties when they save, but drop the collection's member.
        restore_metadata(source, {"space": "degrees"}, kept)
    return source


def geojson_type(item: object) -> str:
    return str(item.get("type", "")).strip().lower() if isinstance(item, dict) else ""


def why_empty(geometry: object) -> str:
    kind = geojson_type(geometry)
    if kind.endswith(("point", "linestring")):
        return NO_AREA
    is_known = kind in ("", "none", "polygon", "multipolygon", "geometrycollection")
    return NO_SHAPE if is_known else "with an unknown type of geometry"


def is_geographic(crs: object) -> bool | None:
    """Return what the `crs` member of older files says, if anything."""
    if not (code := re.search(r"EPSG\D{1,12}(?:\d\.[\d.]+:)?(\d{4,6})\b", str(crs), re.IGNORECASE)):
        return None
    import pyproj

    try:
        return bool(pyproj.CRS.from_epsg(code[1]).is_geographic)
    except pyproj.exceptions.CRSError:
        return None


def nesting_depth(depth: int) -> int:
    """Return `depth + 1`, or raise `MarchlandError` if that is too deep."""
    if depth >= MAX_DEPTH:
        raise MarchlandError(f"It is nested more than {MAX_DEPTH} deep.")
    return depth + 1


def _is_geometry(item: dict[str, Any]) -> bool:
    return geojson_type(item).endswith(_GEOMETRIES)


def _is_geojson(item: dict[str, Any]) -> bool:
    has_members = "features" in item or "geometry" in item
    return (has_members or _is_geometry(item)) and "geometryType" not in item


def _features(item: Any, depth: int) -> Iterator[dict[str, Any]]:
    if isinstance(item, dict) and "features" in item:
        item = item["features"] if isinstance(item["features"], list) else []
    elif geojson_type(item) == "geometrycollection" and isinstance(item.get("geometries"), list):
        item = item["geometries"]
    if isinstance(item, list):
        for member in item:
            yield from _features(member, nesting_depth(depth))
    else:
        yield item if isinstance(item, dict) else {}


def _polygons(geometry: Any, collector: FeatureCollector, depth: int) -> Iterator[list[Floats]]:
    kind = geojson_type(geometry)
    if kind == "geometrycollection":
        for member in geometry.get("geometries") or ():
            yield from _polygons(member, collector, nesting_depth(depth))
    elif kind in ("polygon", "multipolygon"):
        coordinates = geometry.get("coordinates") or []
        for rings in [coordinates] if kind == "polygon" else coordinates:
            collector.count_vertices(sum(max(len(ring), 4) for ring in rings))
            yield [coordinates_array(ring) for ring in rings]
