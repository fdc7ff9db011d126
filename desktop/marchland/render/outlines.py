"""A map's shapes and borders, ready for Qt to draw."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath, QPolygonF

from marchland.geometry.adjacency import segments_of
from marchland.geometry.shapes import Bounds, Shape, as_array
from marchland.render.paths import path_of, polyline


class Border(NamedTuple):
    """An unbroken stretch between two regions, by index. `other` is negative at an open edge."""

    line: QPolygonF
    owner: int
    other: int


class Outlines:
    """Takes over the paths of every shape that it shares with the outlines before it."""

    def __init__(self, shapes: tuple[Shape, ...], earlier: "Outlines | None" = None) -> None:
        self.shapes = shapes
        known = dict(zip(map(id, earlier.shapes), earlier.paths, strict=True)) if earlier else {}
        self.paths: list[QPainterPath] = [
            known[id(shape)] if id(shape) in known else path_of(shape) for shape in shapes
        ]
        array = as_array(shapes)
        self.vertices = int(shapely.get_num_coordinates(array).sum())
        ends, owner, other = segments_of(array)
        breaks = (
            (np.diff(owner) != 0)
            | (np.diff(other) != 0)
            | (ends[1:, 0] != ends[:-1, 1]).any(axis=1)
        )
        starts = [0, *(np.flatnonzero(breaks) + 1).tolist()] if len(ends) else []
        self._borders = [
            Border(
                polyline(np.vstack([ends[a:b, 0], ends[b - 1, 1]])), int(owner[a]), int(other[a])
            )
            for a, b in pairwise([*starts, len(ends)])
        ]
        self._low = np.minimum.reduceat(ends.min(axis=1), np.array(starts, dtype=np.intp))
        self._high = np.maximum.reduceat(ends.max(axis=1), np.array(starts, dtype=np.intp))

    def borders_within(self, bounds: Bounds) -> list[Border]:
        seen = ((self._high >= bounds[:2]) & (self._low <= bounds[2:])).all(axis=1)
        return [self._borders[index] for index in np.flatnonzero(seen).tolist()]


def outlines_of(shapes: tuple[Shape, ...], earlier: Outlines | None) -> Outlines:
    """`earlier` itself if no shape has changed."""
    if earlier and list(map(id, earlier.shapes)) == list(map(id, shapes)):
        return earlier
    return Outlines(shapes, earlier)
