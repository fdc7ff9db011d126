"""What the nature layers share: where a map's land and water are, and where they have changed."""

import math
from collections.abc import Callable, Hashable, Iterator
from itertools import product

import numpy as np

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map, Region
from marchland.render.spatial_index import overlap_of

NO_DAMAGE: Floats = np.empty((0, 4))


def regions_in(map_: Map, bounds: Bounds) -> list[Region]:
    """Return the regions whose boxes intersect `bounds`, in the map's order."""
    left, top, right, bottom = map_.borders.boxes.T
    hits = (left <= bounds[2]) & (right >= bounds[0]) & (top <= bounds[3]) & (bottom >= bounds[1])
    return [map_.regions[index] for index in np.flatnonzero(hits).tolist()]


def changed_boxes(old: Map, new: Map, facts: Callable[[Region], Hashable]) -> Floats:
    """Return the boxes of regions that only one map has with that shape and those `facts`."""
    if old.regions is new.regions:
        return NO_DAMAGE
    before, after = ({id(region): region for region in it.regions} for it in (old, new))
    gone, come = (
        {(id(it[key].shape), facts(it[key])): it[key].shape for key in it.keys() - other.keys()}
        for it, other in ((before, after), (after, before))
    )
    shapes = gone | come
    return np.reshape([shapes[key].bounds for key in gone.keys() ^ come.keys()], (-1, 4))


def touches(boxes: Floats, bounds: Bounds) -> bool:
    return bool(((boxes[:, :2] <= bounds[2:]) & (boxes[:, 2:] >= bounds[:2])).all(axis=1).any())


def blocks_in(bounds: Bounds, within: Bounds | None, side: float) -> Iterator[tuple[int, int]]:
    """Yield the column and row of each square of a grid that lies in both boxes."""
    if within:
        left, top, right, bottom = overlap_of(bounds, within)
        if left < right and top < bottom:
            columns = range(math.floor(left / side), math.ceil(right / side))
            yield from product(columns, range(math.floor(top / side), math.ceil(bottom / side)))


def block_bounds(side: float, column: int, row: int, margin: float = 0) -> Bounds:
    left, top = column * side, row * side
    return left - margin, top - margin, left + side + margin, top + side + margin
