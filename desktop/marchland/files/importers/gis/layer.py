"""One layer of a geographic file: its areas, points and lines, gathered within the limits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Literal, cast

import numpy as np
import shapely

from marchland.files.importers.feature_collector import first_few, value_text
from marchland.files.importers.source import SourceFeature
from marchland.files.size_limits import MAX_FEATURES, MAX_VERTICES
from marchland.files.spreadsheet.number_columns import ExactNumber
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape, as_array
from marchland.problems import MarchlandError
from marchland.text import pluralise

MOST_LAYERS = 1000
_LARGEST = 1e12
_MOST_FIELDS, _MOST_VALUES = 500, 5_000_000


class Budget:
    """Counts what a file holds, and raises `MarchlandError` once that is too much."""

    def __init__(self) -> None:
        self._vertices = self._features = self._values = 0

    def count_vertices(self, vertices: int) -> None:
        self._vertices += vertices
        if self._vertices > MAX_VERTICES:
            raise MarchlandError(f"It has more than {MAX_VERTICES:,} vertices. Simplify it first.")

    def count_feature(self, values: int) -> None:
        self._features, self._values = self._features + 1, self._values + values
        if self._features > MAX_FEATURES:
            raise MarchlandError(f"It has more than {MAX_FEATURES:,} features.")
        if self._values > _MOST_VALUES:
            raise MarchlandError(f"Its fields hold more than {_MOST_VALUES:,} values.")


class Layer:
    """A layer's features, sorted by their kind of shape, and the names of those that have none.

    `is_geographic` is None if only the coordinates can tell. `is_drawn` says that a person drew the
    layer, so that its lines are more likely routes than rivers or borders.
    """

    def __init__(
        self, name: str, budget: Budget, is_geographic: bool | None, *, is_drawn: bool = False
    ) -> None:
        self.name, self.budget = name, budget
        self.is_geographic, self.is_drawn = is_geographic, is_drawn
        self.features: dict[str, list[SourceFeature]] = {"area": [], "point": [], "line": []}
        self.notes: list[str] = []
        self._skipped: defaultdict[str, list[str]] = defaultdict(list)
        self._count = 0

    @contextmanager
    def feature(self, fields: dict[str, str], id_: str = "") -> Iterator[list[Shape]]:
        """Add a feature of the polygons, lines and points that the block puts in the list.

        If the block meets coordinates that cannot be read, or raises `SkipFeatureError`, the feature
        is noted and left out.
        """
        self.budget.count_feature(len(fields))
        self._count += 1
        parts: list[Shape] = []
        try:
            yield parts
        except SkipFeatureError as error:
            self._skip(str(error), fields)
        except (ValueError, TypeError, IndexError, shapely.errors.GEOSException):
            self._skip("whose coordinates cannot be read", fields)
        else:
            self._add(parts, fields, id_)

    def _add(self, parts: list[Shape], fields: dict[str, str], id_: str) -> None:
        # A point that comes with an area only says where its label goes.
        for kind, part_type, join in (
            ("area", shapely.Polygon, shapely.MultiPolygon),
            ("line", shapely.LineString, shapely.MultiLineString),
            ("point", shapely.Point, shapely.MultiPoint),
        ):
            if same := [part for part in parts if isinstance(part, part_type)]:
                shape = same[0] if len(same) == 1 else join(same)  # type: ignore[arg-type]
                self.features[kind].append(SourceFeature(shape, fields, id_))
                return
        self._skip("without a shape", fields)

    def _skip(self, cause: str, fields: dict[str, str]) -> None:
        self._skipped[cause].append(plain_name(fields) or f"number {self._count}")

    def report(self) -> list[str]:
        """Return a sentence for each cause for which features were left out, and the `notes`."""
        return [
            f"Left out {pluralise(len(names), 'feature')} {cause}: {first_few(names)}."
            for cause, names in self._skipped.items()
        ] + self.notes

    def space(self) -> Literal["degrees", "y-up"]:
        shapes = as_array(it.shape for features in self.features.values() for it in features)
        if not len(shapes) or self.is_geographic is False:
            return "y-up"
        west, south, east, north = shapely.total_bounds(shapes)
        fits = max(-west, east) <= 360.5 and east - west <= 400 and max(-south, north) <= 90.5
        return "degrees" if fits else "y-up"


class SkipFeatureError(Exception):
    """Leaves a feature out. The message completes “Left out 3 features …”."""


def plain_name(fields: dict[str, str]) -> str:
    """Return the value of the first field that is called something like `name`."""
    names = (text for key, text in fields.items() if key.lower().startswith("name") and text)
    return fields.get("name") or next(names, "")


def coordinates_array(positions: Any) -> Floats:
    """Return positions without heights. Raises `ValueError` or `TypeError` if not numbers."""
    try:
        points = np.array(positions, dtype=float)
    except (ValueError, OverflowError):
        points = np.array([[float(str(x)), float(str(y))] for x, y, *_ in positions])
    if not points.size:
        return np.empty((0, 2))
    if points.ndim != 2 or points.shape[1] < 2 or not np.abs(points[:, :2]).max() < _LARGEST:
        raise ValueError
    return points[:, :2]


def polygons_from(polygons: Iterable[Sequence[Floats]]) -> list[Shape]:
    """Return a polygon for each outline with its holes, which need not be closed."""
    return [
        shapely.Polygon(rings[0], [ring for ring in rings[1:] if len(ring) > 2])
        if len(rings) > 1
        else cast(Shape, shapely.polygons(rings[0]))
        for rings in polygons
        if rings and len(rings[0]) > 2
    ]


def lines_from(lines: Iterable[Floats]) -> list[Shape]:
    return [shapely.LineString(points) for points in lines if len(points) > 1]


def points_from(points: Floats) -> list[Shape]:
    return [shapely.Point(point) for point in points]


def flatten_properties(properties: object) -> dict[str, str]:
    """Return the plain values as text. Nested ones, such as OpenStreetMap's tags, count too."""
    fields: dict[str, str] = {}
    for key, value in properties.items() if isinstance(properties, dict) else ():
        # Most values are plain, and an export of cells has a million of them.
        if type(value) is int and len(fields) < _MOST_FIELDS:
            fields[value_text(key)] = str(value)
            continue
        nested = value.items() if isinstance(value, dict) else [(None, value)]
        for inner, item in nested:
            if len(fields) < _MOST_FIELDS and not isinstance(item, dict | list | bytes):
                fields[value_text(key if inner is None else f"{key}.{inner}")] = field_text(item)
    return fields


def field_text(value: object) -> str:
    """Return a field's value as text, marked as exact if the file stores it as a number."""
    text = value_text(value)
    return ExactNumber(text) if text and isinstance(value, float) else text


def is_geographic_crs(wkt: str) -> bool | None:
    """Return whether a coordinate system in well-known text is in degrees, if it says."""
    text = wkt.upper()
    if any(word in text for word in ("PROJCS", "PROJCRS", "LOCAL_CS", "ENGCRS")):
        return False
    return any(word in text for word in ("GEOGCS", "GEOGCRS", "GEODCRS")) or None
