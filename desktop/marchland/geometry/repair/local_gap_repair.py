"""Closes hairline gaps locally, by bending a border to the vertex that missed it.

Repairing the whole coverage closes more, but is too slow for a preview and may move distant vertices.
"""

from functools import partial

import shapely

from marchland.geometry.repair.coverage_repair import NearMiss, is_coverage, near_misses
from marchland.geometry.rings import rewrite_rings, with_point_inserted
from marchland.geometry.shapes import ShapeArray

_MAX_REPAIRS = 40


def close_gaps_locally(coverage: ShapeArray) -> ShapeArray | None:
    """Return the coverage with no hairline gap, or None if this is not enough to close them."""
    shapes = coverage
    for _ in range(_MAX_REPAIRS):
        if not (misses := near_misses(shapes)):
            return shapes
        if len(misses) > _MAX_REPAIRS:
            return None
        tries = (_with_gap_closed(shapes, miss) for miss in misses)
        if (closer := next((after for after in tries if after is not None), None)) is None:
            return None
        shapes = closer
    return None


def _with_gap_closed(shapes: ShapeArray, miss: NearMiss) -> ShapeArray | None:
    bend = partial(with_point_inserted, between=miss.segment, point=miss.vertex)
    if (shape := rewrite_rings(shapes[miss.owner], bend)) is None:
        return None
    after = shapes.copy()
    after[miss.owner] = shape
    near = shapely.STRtree(after).query(shapely.MultiPoint([miss.vertex, *miss.segment]))
    return after if is_coverage(after[near]) else None
