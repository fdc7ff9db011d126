"""GeoJSON: a collection, one feature, a bare geometry, or a list of any of these."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from marchland.files.importers.feature_collector import value_text
from marchland.files.importers.gis.azgaar_json import is_azgaar_json, read_azgaar_json
from marchland.files.importers.gis.layer import (
    Budget,
    Layer,
    SkipFeatureError,
    coordinates_array,
    flatten_properties,
    lines_from,
    points_from,
    polygons_from,
)
from marchland.files.importers.gis.layer_roles import combine_layers
from marchland.files.importers.gis.marchland_metadata import restore_metadata
from marchland.files.importers.source import ImportSource, Roles
from marchland.files.size_limits import MAX_DEPTH
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape
from marchland.problems import MarchlandError

# Turns a line's or a ring's member of a geometry into its points.
ReadLine = Callable[[Any], Floats]

_GEOMETRIES = ("polygon", "linestring", "point", "geometrycollection")
_OUR_KEYS = {"id", "kind", "points", "zones", "neighbours"}


def read_geojson(document: Any, title: str, roles: Roles) -> ImportSource:
    top = document if isinstance(document, dict) else {}
    if is_azgaar_json(top):
        return read_azgaar_json(top, title)
    layer, kept = geojson_layer(document)
    name = top.get("name")
    title = value_text(name) if isinstance(name, str) and name else title
    source = combine_layers([layer], title, roles)
    if not kept or len(kept) != len(source.features):
        return source
    if isinstance(top.get("marchland"), dict):
        restore_metadata(source, top["marchland"], kept)
    elif all(isinstance(one, dict) and one.keys() >= _OUR_KEYS for one in kept):
        # Other programs keep the properties when they save, but drop the collection's member.
        restore_metadata(source, {"space": "degrees"}, kept)
    if source.recorded:
        source.suggested = None
    return source


def geojson_layer(document: Any) -> tuple[Layer, list[Any]]:
    """Return the document as a layer, and the properties of each of its areas as they stand."""
    top = document if isinstance(document, dict) else {}
    if top is document and not _is_geojson(top):
        if "geometryType" in top:
            raise MarchlandError("This is Esri's JSON. Save it as GeoJSON or as a shapefile.")
        raise MarchlandError("This is JSON, but neither GeoJSON nor TopoJSON.")
    layer, kept = Layer("", Budget(), is_geographic(top.get("crs"))), list[Any]()

    def read_line(positions: Any) -> Floats:
        layer.budget.count_vertices(max(len(positions), 4))
        return coordinates_array(positions)

    for item in _features(document, 0):
        geometry = item.get("geometry", item if _is_geometry(item) else None)
        fields = flatten_properties(item.get("properties"))
        with layer.feature(fields, value_text(item.get("id"))) as parts:
            parts += shapes_of(geometry, "coordinates", read_line, read_line)
        if len(kept) < len(layer.features["area"]):
            kept.append(item.get("properties"))
    return layer, kept


def shapes_of(
    geometry: Any, member: str, read_line: ReadLine, read_points: ReadLine, depth: int = 0
) -> Iterator[Shape]:
    """Yield the parts of a geometry of GeoJSON or TopoJSON, whose lines are in `member`."""
    kind = geojson_type(geometry)
    if kind in ("", "none"):
        return
    given = geometry.get("coordinates" if kind.endswith("point") else member) or []
    several = given if kind.startswith("multi") or not given else [given]
    match kind.removeprefix("multi"):
        case "polygon":
            yield from polygons_from(list(map(read_line, rings)) for rings in several)
        case "linestring":
            yield from lines_from(map(read_line, several))
        case "point":
            yield from points_from(read_points(several))
        case "geometrycollection":
            for each in geometry.get("geometries") or ():
                yield from shapes_of(each, member, read_line, read_points, _deeper(depth))
        case _:
            raise SkipFeatureError("with an unknown type of geometry")


def geojson_type(item: object) -> str:
    return str(item.get("type", "")).strip().lower() if isinstance(item, dict) else ""


def is_geographic(crs: object) -> bool | None:
    """Return what the `crs` member of older files says, if anything."""
    if not (code := re.search(r"EPSG\D{1,12}(?:\d\.[\d.]+:)?(\d{4,6})\b", str(crs), re.IGNORECASE)):
        return None
    import pyproj

    try:
        return bool(pyproj.CRS.from_epsg(code[1]).is_geographic)
    except pyproj.exceptions.CRSError:
        return None


def _deeper(depth: int) -> int:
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
            yield from _features(member, _deeper(depth))
    else:
        yield item if isinstance(item, dict) else {}
