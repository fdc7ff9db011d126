"""Spatial indexes that find quickly what lies in a part of a map."""

import math

import numpy as np
from PySide6.QtCore import QPointF

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map, Region
from marchland.render.path_pieces import LEAST_SPLIT, holds_point
from marchland.render.qt_paths import path_of

# In pixels. A block is looked up in all boxes, and a cell only in those of its block.
_CELL, _CELLS_TO_A_BLOCK = 16, 6
_MOST_CELLS = 20_000
# Boxes, each with the index of its region.
_Near = tuple[tuple[float, float, float, float, int], ...]


class BoxIndex:
    """Finds which of many boxes intersect a given one. Its `rows` are left, top, right and bottom."""

    def __init__(self, bounds: Floats | list[Bounds]) -> None:
        self.rows: Floats = np.reshape(np.asarray(bounds, dtype=float), (-1, 4))
        self._columns = np.ascontiguousarray(self.rows.T)
        # The tiles of a picture are drawn column by column.
        self._strip: tuple[tuple[float, float], Indices, Floats, Floats] | None = None

    def intersecting(self, bounds: Bounds) -> Indices:
        if not self._strip or self._strip[0] != (bounds[0], bounds[2]):
            left, top, right, bottom = self._columns
            found = np.flatnonzero((left <= bounds[2]) & (right >= bounds[0]))
            self._strip = (bounds[0], bounds[2]), found, top[found], bottom[found]
        _, found, top, bottom = self._strip
        return found[(top <= bounds[3]) & (bottom >= bounds[1])]


class RegionLocator:
    """A cached `Map.region_at`, many times as fast for points that lie pixels apart at `scale`.

    With `only_land` it finds no other regions.
    """

    def __init__(self, map_: Map, scale: float, *, only_land: bool = False) -> None:
        self._map, self._side = map_, _cell_side(scale)
        self._is_wanted = map_.is_land if only_land else None
        self._boxes = BoxIndex(map_.borders.boxes)
        self._cells: dict[tuple[int, int], _Near] = {}
        self._blocks: dict[tuple[int, int], _Near] = {}

    def serves(self, map_: Map, scale: float) -> bool:
        """Return whether it is worth keeping for this map and scale."""
        is_same = map_ is self._map and _cell_side(scale) == self._side
        return is_same and len(self._cells) < _MOST_CELLS

    def region_at(self, x: float, y: float) -> Region | None:
        (x, y), side = self._map.wrapped((x, y)), self._side
        cell = math.floor(x / side), math.floor(y / side)
        if (near := self._cells.get(cell)) is None:
            near = self._cells[cell] = self._in_cell(*cell)
        for left, top, right, bottom, index in near:
            if left <= x <= right and top <= y <= bottom:
                region = self._map.regions[index]
                if (
                    holds_point(region.shape, x, y)
                    if self._map.measures.vertices[index] >= LEAST_SPLIT
                    else path_of(region.shape).contains(QPointF(x, y))
                ):
                    return region
        return None

    def _in_cell(self, column: int, row: int) -> _Near:
        block = column // _CELLS_TO_A_BLOCK, row // _CELLS_TO_A_BLOCK
        if (near := self._blocks.get(block)) is None:
            found = self._boxes.intersecting(_square(*block, self._side * _CELLS_TO_A_BLOCK))
            if self._is_wanted is not None:
                found = found[self._is_wanted[found]]
            columns = (*self._boxes.rows[found].T.tolist(), found.tolist())
            near = self._blocks[block] = tuple(zip(*columns, strict=True))
        left, top, right, bottom = _square(column, row, self._side)
        return tuple(
            [
                it
                for it in near
                if it[0] <= right and it[2] >= left and it[1] <= bottom and it[3] >= top
            ]
        )


# A zoom lays out labels again and again, at scales close together.
_latest: list[RegionLocator] = []


def land_locator(map_: Map, scale: float) -> RegionLocator:
    """Return a locator of land, which is the last one again if that serves."""
    kept = [it for it in _latest[:] if it.serves(map_, scale)]
    _latest[:] = kept = kept or [RegionLocator(map_, scale, only_land=True)]
    return kept[0]


def _cell_side(scale: float) -> float:
    return float(2 ** round(math.log2(_CELL / scale)))


def _square(column: int, row: int, side: float) -> Bounds:
    return column * side, row * side, (column + 1) * side, (row + 1) * side


def overlap_of(a: Bounds, b: Bounds) -> Bounds:
    """Return the box that two share. If there is none, its sides are crossed."""
    return max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3])
