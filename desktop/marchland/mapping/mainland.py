"""Finds the part of a map that has nearly all of its land."""

import numpy as np
import shapely

from marchland.geometry.shapes import Bounds, as_array
from marchland.mapping.model import Map

# Land is near if its gap to the mainland's box is less than this share of the box's longer side.
_NEAR = 0.2
# The mainland has at least this share of the land, and is this much smaller than all of it.
_LEAST_AREA, _MOST_EXTENT = 0.75, 0.65


def mainland_bounds(map_: Map) -> Bounds | None:
    """Return the bounds of the land without its far islands, or None if there are none to leave out."""
    parts = shapely.get_parts(as_array(it.shape for it in map_.regions if it.kind == "land"))
    if map_.wrap or len(parts) < 2:
        return None
    boxes, areas = shapely.bounds(parts), shapely.area(parts)
    lows, highs = boxes[:, :2], boxes[:, 2:]
    is_near, count = np.arange(len(parts)) == areas.argmax(), 0
    while count < (count := int(is_near.sum())):
        low, high = lows[is_near].min(axis=0), highs[is_near].max(axis=0)
        gaps = np.maximum(lows - high, low - highs).max(axis=1)
        is_near = gaps <= _NEAR * (high - low).max()
    extent = ((high - low) / (highs.max(axis=0) - lows.min(axis=0))).min()
    if extent > _MOST_EXTENT or areas[is_near].sum() < _LEAST_AREA * areas.sum():
        return None
    return float(low[0]), float(low[1]), float(high[0]), float(high[1])
