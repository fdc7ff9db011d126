"""TripleA's `polygons.txt` as shapes that fit together.

Its polygons were traced from pixels, a line's width apart and seas over their islands. Painting them
again and tracing the result settles every gap and overlap at once.
"""

import math
import re
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.raster.pixel_operations import (
    Labels,
    connected_components,
    dilate,
    grow_labels,
    label_sizes,
)
from marchland.files.importers.raster.vectorise import vectorise
from marchland.files.size_limits import MAX_NODES, MAX_VERTICES
from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Seam, Shape
from marchland.problems import MarchlandError

POINT = re.compile(r"\(\s*(-?[0-9]{1,7})\s*,\s*(-?[0-9]{1,7})\s*\)")
_HALF_A_LINE = 3
_SMALLEST_LAKE = 200
# Past any of these, painting is done at a smaller scale.
_MOST_PIXELS = 30e6
_MOST_PAINTED = 200e6
_MOST_CROSSINGS = 5e6


class TripleAShapes(NamedTuple):
    shapes: dict[str, Shape]
    seam: Seam


def parse_polygons(text: str) -> dict[str, list[Floats]]:
    if text.count("(") > MAX_VERTICES or text.count("<") > MAX_NODES // 10:
        raise MarchlandError("Its polygons.txt has too many points or parts.")
    rings: dict[str, list[Floats]] = {}
    for line in text.splitlines():
        name, *parts = line.split("<")
        for part in parts:
            if len(points := POINT.findall(part)) > 2:
                rings.setdefault(name.strip(), []).append(np.array(points, dtype=float))
    return rings


def fit_polygons(rings: dict[str, list[Floats]], width: int, wraps: bool) -> TripleAShapes:
    """Paint and trace the rings into a coverage. `width` is what the map says of itself, or 0."""
    parts = [(label, ring) for label, name in enumerate(rings, 1) for ring in rings[name]]
    points = np.concatenate([ring for _, ring in parts])
    low, high = points.min(axis=0), points.max(axis=0) + 1
    if wraps and abs(low[0]) + abs(high[0] - width) < width / 4:
        low[0], high[0] = 0, width
    size = high - low
    painted = sum(np.ptp(ring, axis=0).prod() for _, ring in parts)
    scale = min(
        1,
        math.sqrt(_MOST_PIXELS / size.prod()),
        math.sqrt(_MOST_PAINTED / (painted + 1)),
        _MOST_CROSSINGS / (sum(np.abs(np.diff(ring[:, 1])).sum() for _, ring in parts) + 1),
        30_000 / size.max(),
    )
    columns, rows = np.ceil(size * scale).astype(int)
    stretch = size / (columns, rows)
    shapes = vectorise(_painted([(n, (ring - low) / stretch) for n, ring in parts], rows, columns))
    return TripleAShapes(
        {
            name: shapely.transform(shapes[label], lambda at: np.round(at * stretch + low, 2))
            for label, name in enumerate(rings, 1)
            if label in shapes
        },
        (float(low[0]), float(high[0])) if wraps else None,
    )


def _painted(parts: list[tuple[int, Floats]], rows: int, columns: int) -> Labels:
    labels = np.zeros((rows, columns), dtype=np.int32)
    is_on_top = np.zeros(labels.shape, dtype=bool)
    for label, ring in sorted(parts, key=lambda part: -shapely.Polygon(part[1]).area):
        row, column = _pixels_in(ring)
        at = np.minimum(row, rows - 1), column % columns
        is_on_top[at] = labels[at] > 0
        labels[at] = label
    # A sea must not show through the line between two lands that lie on it.
    labels[dilate(is_on_top, _HALF_A_LINE - 1) & ~is_on_top] = 0
    labels = grow_labels(labels, _HALF_A_LINE)
    gaps = connected_components(labels == 0)
    return grow_labels(labels, _SMALLEST_LAKE, barrier=(label_sizes(gaps) >= _SMALLEST_LAKE)[gaps])


def _pixels_in(ring: Floats) -> tuple[Indices, Indices]:
    """Return the rows and columns inside, by scan lines; those of the ring itself if it holds none."""
    left, top = np.floor(ring.min(axis=0)).astype(int)
    right, bottom = np.ceil(ring.max(axis=0)).astype(int)
    start = ring - (left, top)
    stop = np.roll(start, -1, axis=0)
    first, last = np.sort(np.ceil([start[:, 1] - 0.5, stop[:, 1] - 0.5]).astype(int), axis=0)
    counts = last - first
    edge = np.repeat(np.arange(len(ring)), counts)
    row = first[edge] + np.arange(len(edge)) - (counts.cumsum() - counts)[edge]
    (x, y), (across, down) = start[edge].T, (stop - start)[edge].T
    column = np.ceil(x + (row + 0.5 - y) * across / down - 0.5).astype(int)
    turns = np.zeros((bottom - top, right - left + 1), dtype=np.int8)
    np.add.at(turns, (row, column), np.sign(down).astype(np.int8))
    inside = np.cumsum(turns, axis=1, dtype=np.int8) != 0
    rows, columns = np.nonzero(inside) if inside.any() else (start[:, ::-1].astype(int).T)
    return rows + top, columns + left
