"""A map, scenario or game position as data for other programs: GeoJSON and CSV."""

import csv
import io
import json
from collections.abc import Iterable
from typing import Any

import numpy as np
import shapely
from msgspec import structs
from numpy.typing import NDArray

from marchland.files.formats import Content, position_of, scenario_of
from marchland.files.spreadsheet.region_table import escape_formula
from marchland.geometry.seam import wrap_area
from marchland.geometry.shapes import ShapeArray, as_array
from marchland.mapping.model import Map, Projection
from marchland.record_types import Record

# A centimetre on the ground.
_DEGREE_DECIMALS = 7
_STEPS_ACROSS = 500


def region_facts(content: Content) -> list[dict[str, Any]]:
    """Return what `marchland info` and the exports say of each region."""
    map_, owners = scenario_of(content).map, position_of(content).owners
    return [
        {
            "id": region.id,
            "name": region.title,
            "kind": region.kind,
            "points": region.points,
            "zones": list(region.zones),
            "neighbours": list(map_.neighbours[region.id]),
            "area": round(region.shape.area, 4),
            "owner": owners.get(region.id),
            **({"terrain": region.terrain} if region.terrain else {}),
            **({"numbers": region.numbers} if region.numbers else {}),
        }
        for region in map_.regions
    ]


def regions_to_csv(content: Content) -> bytes:
    """Return a row for each region and a column for each of its facts and named numbers."""
    facts = region_facts(content)
    columns = ["id", "name", "kind", "points", "zones", "neighbours", "area", "owner", "terrain"]
    numbers = list(dict.fromkeys(name for region in facts for name in region.get("numbers", ())))
    rows = (
        [*map(region.get, columns), *map(region.get("numbers", {}).get, numbers)]
        for region in facts
    )
    return csv_bytes([[*columns, *numbers], *rows])


def csv_bytes(rows: Iterable[Iterable[Any]]) -> bytes:
    """Return CSV with a byte order mark, without which Excel garbles accents. None is blank."""
    out = io.StringIO()
    for row in rows:
        cells = (", ".join(it) if isinstance(it, list) else it for it in row)
        csv.writer(out).writerow("" if it is None else escape_formula(it) for it in cells)
    return out.getvalue().encode("utf-8-sig")


def regions_to_geojson(content: Content) -> bytes:
    """Return GeoJSON: in degrees if the map's projection reaches all of it, else flat with y up."""
    scenario = scenario_of(content)
    map_ = scenario.map
    degrees = _in_degrees(map_, map_.projection) if map_.projection else None
    shapes = (
        degrees
        if degrees is not None
        else shapely.transform(as_array(map_.shapes), lambda xy: xy * (1, -1) + 0)
    )
    features = [
        {
            "type": "Feature",
            "id": facts["id"],
            "properties": facts,
            "geometry": shapely.geometry.mapping(shape),
        }
        for facts, shape in zip(region_facts(content), shapely.orient_polygons(shapes), strict=True)
    ]
    head = {
        "type": "FeatureCollection",
        "name": scenario.title,
        "marchland": {
            "space": "y-up" if degrees is None else "degrees",
            "projection": None if degrees is None else _fields(map_.projection),
            "wrap": _fields(map_.wrap),
            **({"number_kinds": map_.number_kinds} if map_.number_kinds else {}),
            "zones": list(map(_fields, map_.zones)),
            "links": list(map(_fields, map_.links)),
        },
    }
    lines = ",\n".join(
        json.dumps(feature, ensure_ascii=False, separators=(",", ":")) for feature in features
    )
    return f'{json.dumps(head, ensure_ascii=False)[:-1]}, "features": [\n{lines}\n]}}\n'.encode()


def _fields(record: Record | None) -> dict[str, Any] | None:
    fields = structs.asdict(record) if record else {}
    return {key: value for key, value in fields.items() if key != "extra"} or None


def _in_degrees(map_: Map, projection: Projection) -> ShapeArray | None:
    """Return the shapes in degrees, cut at the antimeridian as GeoJSON asks; None if that fails."""
    import pyproj

    try:
        # Longitudes run on past 180, so that a shape across the antimeridian stays in one piece.
        inverse = pyproj.Transformer.from_crs(
            projection.crs, "OGC:CRS84", always_xy=True, force_over=True
        )
    except pyproj.exceptions.ProjError:
        return None

    def unproject(points: NDArray[np.float64]) -> NDArray[np.float64]:
        east, north = (points * (projection.scale, -projection.scale) + projection.origin).T
        return np.round(np.column_stack(inverse.transform(east, north)), _DEGREE_DECIMALS)

    with np.errstate(over="ignore"):
        corners = unproject(shapely.get_coordinates(map_.shapes))
    # Two turns from Greenwich are more than any map of the Earth needs.
    if not (np.abs(corners) <= 720).all():
        return None
    # An edge that is straight on the map is a curve in degrees.
    left, top, right, bottom = map_.bounds or (0, 0, 1, 1)
    divided = shapely.segmentize(
        as_array(map_.shapes), max(right - left, bottom - top) / _STEPS_ACROSS
    )
    shapes = shapely.transform(as_array(divided), unproject)
    valid = (
        shape if shape.is_valid else shapely.make_valid(shape, method="structure")
        for shape in shapes
    )
    return as_array(wrap_area(shape, (-180, 180)) for shape in valid)


DATA_EXPORTS = {"csv": regions_to_csv, "geojson": regions_to_geojson}
