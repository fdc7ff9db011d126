"""TopoJSON: shapes made of shared arcs, in one or more layers."""

from typing import Any

import numpy as np
import shapely

from marchland.files.importers.feature_collector import value_text
from marchland.files.importers.gis.geojson import geojson_type, is_geographic, shapes_of
from marchland.files.importers.gis.layer import (
    MOST_LAYERS,
    Budget,
    Layer,
    coordinates_array,
    flatten_properties,
)
from marchland.files.importers.gis.layer_roles import combine_layers
from marchland.files.importers.source import ImportSource, Roles
from marchland.geometry.array_types import Floats
from marchland.problems import MarchlandError

# Maps projected for the web, as with D3, are in pixels and have y pointing down.
_LARGEST_SCREEN = 2000


def read_topojson(document: dict[str, Any], title: str, roles: Roles) -> ImportSource:
    layers = topojson_layers(document)
    source = combine_layers(layers, title, roles)
    is_unsaid = layers[0].is_geographic is None and not source.suggested
    if source.features and source.space == "y-up" and is_unsaid:
        bounds = shapely.total_bounds([feature.shape for feature in source.features])
        if bounds.min() > -_LARGEST_SCREEN / 10 and bounds.max() < _LARGEST_SCREEN:
            source.space = "y-down"
            source.notes.append(
                "Its coordinates were taken for pixels, counted from the top. If it is upside down,"
                " turn it over."
            )
    return source


def topojson_layers(document: dict[str, Any]) -> list[Layer]:
    objects = document.get("objects")
    if not isinstance(objects, dict) or not objects:
        raise MarchlandError("This TopoJSON has no objects.")
    if len(objects) > MOST_LAYERS:
        raise MarchlandError(f"It has more than {MOST_LAYERS:,} layers.")
    topology, geographic, layers = _Topology(document), is_geographic(document.get("crs")), []
    for key, value in objects.items():
        layers.append(layer := Layer(value_text(key), topology.budget, geographic))
        members = value.get("geometries") if geojson_type(value) == "geometrycollection" else None
        for member in members if isinstance(members, list) else [value]:
            item = member if isinstance(member, dict) else {}
            fields = flatten_properties(item.get("properties"))
            fields = fields or ({} if members else {"name": layer.name})
            with layer.feature(fields, value_text(item.get("id"))) as parts:
                parts += shapes_of(item, "arcs", topology.line, topology.points)
    return layers


class _Topology:
    """A document's arcs. Its layers share one budget, as each may use an arc any number of times."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.budget = Budget()
        try:
            self._arcs = [coordinates_array(arc) for arc in document["arcs"]]
            transform = document.get("transform")
            self._scale, self._shift = coordinates_array(
                [transform["scale"], transform["translate"]] if transform else [(1, 1), (0, 0)]
            )
        except (ValueError, TypeError, KeyError):
            raise MarchlandError(
                "The arcs or the transform of this TopoJSON are damaged."
            ) from None
        if transform:
            self._arcs = [arc.cumsum(axis=0) * self._scale + self._shift for arc in self._arcs]

    def line(self, indices: Any) -> Floats:
        arcs = self._arcs
        pieces = [arcs[n] if n >= 0 else arcs[~n][::-1] for n in map(_whole, indices)]
        self.budget.count_vertices(sum(max(len(piece) - 1, 1) for piece in pieces) + 1)
        joined = [*pieces[:1], *(piece[1:] for piece in pieces[1:])]
        return coordinates_array(np.concatenate(joined) if joined else [])

    def points(self, positions: Any) -> Floats:
        return coordinates_array(coordinates_array(positions) * self._scale + self._shift)


def _whole(index: Any) -> int:
    """Read an integer, which some programs write as `3.0` or in quotes."""
    if not (number := float(str(index))).is_integer():
        raise ValueError
    return int(number)
