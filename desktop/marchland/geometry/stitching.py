"""Closes hairline gaps locally, by bending a border to the vertex that missed it.

Repairing the whole coverage closes more, but is too slow for a preview and may move distant vertices.
"""

from functools import partial

import shapely

from marchland.geometry.joining import Miss, is_coverage, near_misses
from marchland.geometry.rings import rewritten, with_inserted
from marchland.geometry.shapes import ShapeArray

_MOST_STITCHES = 40


def stitched(coverage: ShapeArray) -> ShapeArray | None:
    """Return the coverage with no hairline gap, or None if this is not enough to close them."""
    shapes = coverage
    for _ in range(_MOST_STITCHES):
        if not (misses := near_misses(shapes)):
            return shapes
        if len(misses) > _MOST_STITCHES:
            return None
        tries = (_with_stitch(shapes, miss) for miss in misses)
        if (closer := next((after for after in tries if after is not None), None)) is None:
            return None
        shapes = closer
    return None


def _with_stitch(shapes: ShapeArray, miss: Miss) -> ShapeArray | None:
    bend = partial(with_inserted, between=miss.segment, point=miss.vertex)
    if (shape := rewritten(shapes[miss.owner], bend)) is None:
        return None
    after = shapes.copy()
    after[miss.owner] = shape
    near = shapely.STRtree(after).query(shapely.MultiPoint([miss.vertex, *miss.segment]))
    return after if is_coverage(after[near]) else None
