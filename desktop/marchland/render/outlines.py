"""A map's shapes and borders, ready for Qt to draw."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from PySide6.QtGui import QPainterPath, QPolygonF

from marchland.geometry.adjacency import Segments, segments_of
from marchland.geometry.shapes import Bounds, as_array
from marchland.mapping.model import Map, Wrap
from marchland.render.paths import path_of, polyline


class Border(NamedTuple):
    """An unbroken stretch between two regions, by index. `other` is negative at an open edge."""

    line: QPolygonF
    owner: int
    other: int


class Outlines:
    """Takes over the paths of every shape that it shares with the outlines before it."""

    def __init__(self, map_: Map, earlier: "Outlines | None" = None) -> None:
        self.shapes, self.wrap = map_.shapes, map_.wrap
        shapes = map_.shapes
        known = dict(zip(map(id, earlier.shapes), earlier.paths, strict=True)) if earlier else {}
        self.paths: list[QPainterPath] = [
            known[id(shape)] if id(shape) in known else path_of(shape) for shape in shapes
        ]
        array = as_array(shapes)
        self.vertices = int(shapely.get_num_coordinates(array).sum())
        ends, owner, other = (
            _across_seam(segments_of(array), map_.wrap) if map_.wrap else segments_of(array)
        )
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


def _across_seam(segments: Segments, wrap: Wrap) -> Segments:
    """With the open edges at the left and right made into borders between what meets there."""
    xs = segments.ends[:, :, 0]
    west, east = (xs == wrap.left).all(axis=1), (xs == wrap.right).all(axis=1)
    spans = np.sort(segments.ends[:, :, 1], axis=1)
    top = np.maximum.outer(spans[west, 0], spans[east, 0])
    bottom = np.minimum.outer(spans[west, 1], spans[east, 1])
    in_west, in_east = meet = np.nonzero(bottom > top)
    seam = np.full((len(in_west), 2, 2), wrap.left)
    seam[:, 0, 1], seam[:, 1, 1] = top[meet], bottom[meet]
    kept = ~(west | east)
    kept[np.flatnonzero(west)] = ~(bottom > top).any(axis=1)
    kept[np.flatnonzero(east)] = ~(bottom > top).any(axis=0)
    return Segments(
        np.concatenate([segments.ends[kept], seam]),
        np.concatenate([segments.owner[kept], segments.owner[west][in_west]]),
        np.concatenate([segments.other[kept], segments.owner[east][in_east]]),
    )


def outlines_of(map_: Map, earlier: Outlines | None) -> Outlines:
    """`earlier` itself if no shape has changed."""
    if (
        earlier
        and earlier.wrap == map_.wrap
        and list(map(id, earlier.shapes)) == list(map(id, map_.shapes))
    ):
        return earlier
    return Outlines(map_, earlier)
