"""TopoJSON: shapes made of shared arcs, in one or more layers."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely

from marchland.files.importers.feature_collector import (
    BAD_NUMBERS,
    FeatureCollector,
    coordinates_array,
    flatten_properties,
    merge_layers,
    shape_from_rings,
    value_text,
)
from marchland.files.importers.geojson import geojson_type, is_geographic, nesting_depth, why_empty
from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.geometry.array_types import Floats
from marchland.problems import MarchlandError

_MOST_LAYERS = 1000
# Maps projected for the web, as with D3, are in pixels and have y pointing down.
_LARGEST_SCREEN = 2000


def read_topojson(document: dict[str, Any], title: str) -> ImportSource:
    objects = document.get("objects")
    if not isinstance(objects, dict) or not objects:
        raise MarchlandError("This TopoJSON has no objects.")
    if len(objects) > _MOST_LAYERS:
        raise MarchlandError(f"It has more than {_MOST_LAYERS:,} layers.")
    # Layers share one budget, as each may use every arc any number of times.
    budget = FeatureCollector()
    arcs, geographic = _arcs(document), is_geographic(document.get("crs"))
    layers = {
        value_text(name): _layer(layer, value_text(name), arcs, budget).source(title, geographic)
        for name, layer in objects.items()
    }
    source = merge_layers(layers, title)
    if (
        source.features
        and source.space == "y-up"
        and geographic is None
        and "transform" in document
    ):
        bounds = shapely.total_bounds([feature.shape for feature in source.features])
        if bounds.min() > -_LARGEST_SCREEN / 10 and bounds.max() < _LARGEST_SCREEN:
            source.space = "y-down"
            source.notes.append("Its coordinates were taken for pixels, counted from the top.")
    return source


def _arcs(document: dict[str, Any]) -> list[Floats]:
    try:
        arcs = [coordinates_array(arc) for arc in document["arcs"]]
        if transform := document.get("transform"):
            scale, shift = coordinates_array([transform["scale"], transform["translate"]])
            return [arc.cumsum(axis=0) * scale + shift for arc in arcs]
    except (ValueError, TypeError, KeyError):
        raise MarchlandError("The arcs or the transform of this TopoJSON are damaged.") from None
    return arcs


def _layer(layer: Any, name: str, arcs: list[Floats], budget: FeatureCollector) -> FeatureCollector:
    collector = FeatureCollector()
    members = layer.get("geometries") if geojson_type(layer) == "geometrycollection" else None
    for number, item in enumerate(members if isinstance(members, list) else [layer], 1):
        item = item if isinstance(item, dict) else {}
        fields = flatten_properties(item.get("properties")) or ({} if members else {"name": name})
        try:
            shape = shape_from_rings(
                [_ring(ring, arcs, budget) for ring in rings] for rings in _polygons(item, 0)
            )
        except (ValueError, TypeError, IndexError):
            collector.skip(BAD_NUMBERS, fields, number)
            continue
        if shape.is_empty:
            collector.skip(why_empty(item), fields, number)
        else:
            collector.add(SourceFeature(shape, fields, value_text(item.get("id"))))
    return collector


def _polygons(item: Any, depth: int) -> Iterator[Any]:
    match geojson_type(item):
        case "polygon":
            yield item.get("arcs") or []
        case "multipolygon":
            yield from item.get("arcs") or []
        case "geometrycollection":
            for member in item.get("geometries") or ():
                yield from _polygons(member, nesting_depth(depth))


def _whole(index: Any) -> int:
    """Read an integer, which some programs write as `3.0` or in quotes."""
    if not (number := float(str(index))).is_integer():
        raise ValueError
    return int(number)


def _ring(indices: Any, arcs: list[Floats], budget: FeatureCollector) -> Floats:
    pieces = [arcs[index] if index >= 0 else arcs[~index][::-1] for index in map(_whole, indices)]
    budget.count_vertices(sum(max(len(piece) - 1, 1) for piece in pieces) + 1)
    joined = [*pieces[:1], *(piece[1:] for piece in pieces[1:])]
    return coordinates_array(np.concatenate(joined) if joined else [])
