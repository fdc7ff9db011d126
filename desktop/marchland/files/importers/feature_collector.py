"""What the readers of geographic formats share: limits, rings, fields, layers and what is skipped."""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, Literal, cast

import numpy as np
import shapely

from marchland.files.importers.source import ImportSource, SourceFeature
from marchland.files.size_limits import MAX_REGIONS, MAX_VERTICES
from marchland.files.spreadsheet.number_columns import ExactNumber
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape, ShapeArray, as_array
from marchland.problems import MarchlandError, one_line
from marchland.text import join_words, pluralise, quote_text

NO_SHAPE = "without a shape"
NO_AREA = "with only points or lines"
BAD_NUMBERS = "whose coordinates cannot be read"
_SURROGATE = re.compile("[\ud800-\udfff]")
_LARGEST = 1e12
_MOST_FIELDS = 500
_LONGEST_NAME = 120
_MOST_SKIPPED = 200_000


class FeatureCollector:
    """Gathers one layer's features, and counts by cause those that cannot be regions."""

    def __init__(self) -> None:
        self.features: list[SourceFeature] = []
        self._skipped: defaultdict[str, list[str]] = defaultdict(list)
        self._vertices = 0

    def count_vertices(self, vertices: int) -> None:
        self._vertices += vertices
        if self._vertices > MAX_VERTICES:
            raise MarchlandError(f"It has more than {MAX_VERTICES:,} vertices. Simplify it first.")

    def add(self, feature: SourceFeature) -> None:
        if feature.fields.get("kind", "").lower() in ("sea", "ocean", "water"):
            feature.kind = "sea"
        self.features.append(feature)
        if len(self.features) > MAX_REGIONS:
            raise MarchlandError(f"It has more than {MAX_REGIONS:,} regions.")

    def skip(self, cause: str, fields: dict[str, str], number: int) -> None:
        names = (text for key, text in fields.items() if key.lower().startswith("name") and text)
        self._skipped[cause].append(fields.get("name") or next(names, f"number {number}"))
        if len(self._skipped[cause]) > _MOST_SKIPPED:
            raise MarchlandError(f"It has more than {_MOST_SKIPPED:,} features {cause}.")

    def source(self, title: str, is_geographic: bool | None = None) -> ImportSource:
        """Return what was collected. Unless `is_geographic` says, the coordinates tell if in degrees."""
        notes = [
            f"Left out {pluralise(len(names), 'feature')} {cause}: {first_few(names)}."
            for cause, names in self._skipped.items()
        ]
        space: Literal["degrees", "y-up"] = "y-up"
        if self.features and is_geographic is not False:
            west, south, east, north = shapely.total_bounds([f.shape for f in self.features])
            if max(-west, east) <= 360.5 and east - west <= 400 and max(-south, north) <= 90.5:
                space = "degrees"
            elif is_geographic:
                notes.append("It claims to be in degrees but is not, so it was taken as flat.")
        return ImportSource(title, self.features, space, notes=notes)


def first_few(names: Sequence[str]) -> str:
    """List names for a line of the report, cutting long names and long lists short."""
    return join_words([name[:60] for name in names], most=100)


def tidy_name(text: str) -> str:
    """Return text as a name: on one line, and not too long."""
    return " ".join(one_line(value_text(text[:1000])).split())[:_LONGEST_NAME].strip()


def coordinates_array(positions: Any) -> Floats:
    """Return positions without heights. Raises `ValueError` or `TypeError` if not numbers."""
    try:
        points = np.array(positions, dtype=float)
    except (ValueError, OverflowError):
        points = np.array([[float(str(x)), float(str(y))] for x, y, *_ in positions])
    if not points.size:
        return np.empty((0, 2))
    if points.ndim != 2 or points.shape[1] < 2 or not (np.abs(points[:, :2]) < _LARGEST).all():
        raise ValueError
    return points[:, :2]


def shape_from_rings(polygons: Iterable[Sequence[Floats]]) -> Shape:
    """Build a shape from each polygon's outline and holes, which need not be closed."""
    parts = as_array(
        shapely.polygons(rings[0], _holes(rings) if len(rings) > 1 else None)
        for rings in polygons
        if rings and len(rings[0]) > 2
    )
    return cast(Shape, shapely.multipolygons(parts)) if len(parts) else shapely.MultiPolygon()


def _holes(rings: Sequence[Floats]) -> ShapeArray | None:
    holes = as_array(shapely.linearrings(ring) for ring in rings[1:] if len(ring) > 2)
    return holes if len(holes) else None


def flatten_properties(properties: object) -> dict[str, str]:
    """Return the plain values as text. Nested ones, such as OpenStreetMap's tags, count too."""
    fields: dict[str, str] = {}
    for key, value in properties.items() if isinstance(properties, dict) else ():
        nested = value.items() if isinstance(value, dict) else [(None, value)]
        for inner, item in nested:
            if len(fields) < _MOST_FIELDS and not isinstance(item, dict | list):
                fields[value_text(key if inner is None else f"{key}.{inner}")] = field_text(item)
    return fields


def field_text(value: object) -> str:
    """Return a field's value as text, marked as exact if the file stores it as a number."""
    text = value_text(value)
    return ExactNumber(text) if text and isinstance(value, float) else text


def value_text(value: object) -> str:
    if isinstance(value, str) and value.isascii():
        return value
    if isinstance(value, float):
        value = None if not math.isfinite(value) else int(value) if value.is_integer() else value
    if value is None or isinstance(value, dict | list):
        return ""
    # JSON can spell half of a surrogate pair, which no file can hold.
    return _SURROGATE.sub("\ufffd", str(value))


def merge_layers(layers: dict[str, ImportSource], title: str) -> ImportSource:
    """Merge the layer that has most regions with those that cover other areas.

    Files often hold the same land several times over: as counties, as states and as a nation.
    """
    ordered = sorted(layers, key=lambda name: -len(layers[name].features))
    first, left_out = layers[ordered[0]], []
    for name in ordered[1:]:
        layer = layers[name]
        if layer.features and layer.space == first.space and not _repeats(layer, first):
            first.features += layer.features
            first.notes += layer.notes
        else:
            left_out.append(quote_text(name))
    if left_out:
        first.notes.append(
            f"Used the layer {quote_text(ordered[0])}, which has most regions. Left out"
            f" {pluralise(len(left_out), 'layer')} with the same ground or no areas: {first_few(left_out)}."
        )
    first.title = title
    return first


def _repeats(layer: ImportSource, taken: ImportSource) -> bool:
    parts = shapely.get_parts(as_array(feature.shape for feature in layer.features))
    parts = parts[np.argsort(-shapely.area(parts))[:50]]
    tree = shapely.STRtree([feature.shape for feature in taken.features])
    covered = np.unique(tree.query(shapely.point_on_surface(parts), "intersects")[0])
    return bool(shapely.area(parts[covered]).sum() > shapely.area(parts).sum() / 2)
