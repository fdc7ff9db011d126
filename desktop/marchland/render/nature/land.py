"""What the nature layers share: where a map's land and water are, and where they have changed."""

from collections.abc import Callable, Hashable, Iterator
from itertools import product

import numpy as np
import shapely

from marchland.geometry.array_types import Flags, Floats
from marchland.geometry.shapes import Bounds, as_array
from marchland.mapping.model import Map, Region

NO_DAMAGE: Floats = np.empty((0, 4))


def regions_in(map_: Map, bounds: Bounds) -> list[Region]:
    """Return the regions whose boxes intersect `bounds`, in the map's order."""
    left, top, right, bottom = map_.borders.boxes.T
    hits = (left <= bounds[2]) & (right >= bounds[0]) & (top <= bounds[3]) & (bottom >= bounds[1])
    return [map_.regions[index] for index in np.flatnonzero(hits).tolist()]


def parts_on_land(map_: Map, is_water: Flags, lines: list[Floats]) -> list[list[Floats]]:
    """Return the parts of each line that are on land. A clip path takes many times as long."""
    borders, shapes = map_.borders.border_lines, as_array(map(shapely.linestrings, lines))
    is_coast = is_water[borders.owner] != (is_water[borders.other] | (borders.other < 0))
    coasts = np.flatnonzero(is_coast)
    boxes, (left, top, right, bottom) = (
        shapely.bounds(shapes).T[..., None],
        borders.bounds[coasts].T,
    )
    is_near = (left <= boxes[2]) & (right >= boxes[0]) & (top <= boxes[3]) & (bottom >= boxes[1])
    for number in np.flatnonzero(is_near.any(axis=1)).tolist():
        near = shapely.MultiLineString([borders.points[it] for it in coasts[is_near[number]]])
        if shapes[number].intersects(near):
            shapes[number] = shapes[number].difference(near)
    parts, owners = shapely.get_parts(shapes, return_index=True)
    middles = shapely.line_interpolate_point(parts, 0.5, normalized=True)
    found, regions = map_.tree.query(middles, predicate="intersects")
    kept: list[list[Floats]] = [[] for _ in lines]
    for part in np.unique(found[~is_water[regions]]).tolist():
        kept[owners[part]].append(shapely.get_coordinates(parts[part]))
    return kept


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
        low, high = np.maximum(bounds[:2], within[:2]), np.minimum(bounds[2:], within[2:])
        if (low < high).all():
            (left, top), (right, bottom) = np.floor(low / side), np.ceil(high / side)
            yield from product(range(int(left), int(right)), range(int(top), int(bottom)))


def block_bounds(side: float, column: int, row: int, margin: float = 0) -> Bounds:
    left, top = column * side, row * side
    return left - margin, top - margin, left + side + margin, top + side + margin
