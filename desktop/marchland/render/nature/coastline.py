"""Tells a map's land from the rest by the lines around it, without touching inland borders."""

from itertools import pairwise

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.mapping.model import Map
from marchland.render.spatial_index import BoxIndex

_MOST_COLUMNS = 12


class Coastline:
    """The border lines that have land on one side, and water or nothing on the other."""

    def __init__(self, map_: Map) -> None:
        self._map, lines = map_, map_.borders.border_lines
        self._is_water = is_water = np.array([it.is_water for it in map_.regions], dtype=bool)
        is_coast = is_water[lines.owner] != (is_water[lines.other] | (lines.other < 0))
        self._lines, self._boxes = lines.points[is_coast], BoxIndex(lines.bounds[is_coast])
        self._crossings: dict[tuple[float, int, int], tuple[Indices, Floats]] = {}

    def land_mask(self, side: float, pixels: int, column: int, row: int) -> Flags:
        """Return which pixels are land, in a square of a grid. `pixels` is a multiple of eight.

        A pixel is land if the coast passes above it an odd number of times.
        """
        if (key := (side, pixels, column)) not in self._crossings:
            if len(self._crossings) >= _MOST_COLUMNS:
                del self._crossings[next(iter(self._crossings))]
            self._crossings[key] = self._cross(*key)
        x, y = self._crossings[key]
        rows = np.ceil((y / side - row) * pixels - 0.5).clip(0, pixels).astype(np.intp)
        flips = np.zeros((pixels + 1) * pixels, np.uint8)
        np.bitwise_xor.at(flips, rows * pixels + x, np.uint8(1))
        words = flips.view(np.uint64).reshape(pixels + 1, -1)[:-1]
        return np.bitwise_xor.accumulate(words).view(bool)

    def _cross(self, side: float, pixels: int, column: int) -> tuple[Indices, Floats]:
        """Return the pixel and the map's y wherever the coast crosses the middle of a column of pixels."""
        near = self._boxes.intersecting((column * side, -np.inf, (column + 1) * side, np.inf))
        if not len(near):
            return near, np.empty(0)
        lines = self._lines[near].tolist()
        x, y = np.concatenate(lines).T
        x = (x / side - column) * pixels - 0.5
        stops = np.ceil(x).clip(0, pixels).astype(np.intp)
        counts = np.abs(np.diff(stops))
        counts[np.cumsum(list(map(len, lines)))[:-1] - 1] = 0
        a = np.repeat(np.arange(len(counts)), counts)
        at = np.minimum(stops[a], stops[a + 1]) + np.arange(len(a)) - np.searchsorted(a, a)
        return at, y[a] + (y[a + 1] - y[a]) * (at - x[a]) / (x[a + 1] - x[a])

    def parts_on_land(self, lines: list[Floats]) -> list[list[Floats]]:
        """Return the parts of each line that are on land. A clip path takes many times as long."""
        shapes = _line_strings(lines)
        left, top, right, bottom = shapely.total_bounds(shapes).tolist()
        if len(near := self._boxes.intersecting((left, top, right, bottom))):
            coasts = _line_strings(self._lines[near].tolist())
            crossing, crossed = shapely.STRtree(coasts).query(shapes, predicate="intersects")
            numbers, groups = np.unique(crossing, return_inverse=True)
            if len(numbers):
                cuts = shapely.multilinestrings(coasts[crossed], indices=groups)
                shapes[numbers] = shapely.difference(shapes[numbers], cuts)
        parts, owners = shapely.get_parts(shapes, return_index=True)
        middles = shapely.line_interpolate_point(parts, 0.5, normalized=True)
        found, regions = self._map.tree.query(middles, predicate="intersects")
        dry = np.unique(found[~self._is_water[regions]])
        points = shapely.get_coordinates(parts[dry])
        limits = [0, *np.cumsum(shapely.get_num_coordinates(parts[dry])).tolist()]
        kept: list[list[Floats]] = [[] for _ in lines]
        for owner, (start, stop) in zip(owners[dry].tolist(), pairwise(limits), strict=True):
            kept[owner].append(points[start:stop])
        return kept


def _line_strings(lines: list[Floats]) -> np.ndarray:
    numbers = np.repeat(np.arange(len(lines)), list(map(len, lines)))
    return np.asarray(shapely.linestrings(np.concatenate(lines), indices=numbers))
