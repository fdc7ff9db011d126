"""Finds the gaps of a coverage: enclosed areas that no shape covers."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.seam import groups_across_seam
from marchland.geometry.shapes import Seam, Shape, ShapeArray, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union

_STRIP = 1000


def box_around(shapes: Sequence[Shape], seam: Seam) -> shapely.Polygon:
    """Return a box whose top and bottom are clear of `shapes`.

    Its sides are the seam, if there is one.
    """
    left, top, right, bottom = np.round(shapely.total_bounds(as_array(shapes))).tolist()
    left, right = seam or (left - 2, right + 2)
    return shapely.box(left, top - 2, right, bottom + 2)


def reaches_top_or_bottom(shape: Shape, frame: Shape) -> bool:
    return bool(shape.bounds[1] <= frame.bounds[1] or shape.bounds[3] >= frame.bounds[3])


def gaps_in(coverage: Sequence[Shape], seam: Seam = None) -> list[Shape]:
    """Return the enclosed gaps, with the very vertices of the shapes around them."""
    if not coverage:
        return []
    shapes, frame = as_array(coverage), box_around(coverage, seam)
    # Unlike polygonizing the coasts, these steps release the GIL, so the window stays responsive.
    free = polygons_of(shapely.difference(frame, _union_in_strips(shapes)))
    groups = ([free[index] for index in group] for group in groups_across_seam(free, seam))
    return [
        coverage_union(parts)
        for parts in groups
        if not any(reaches_top_or_bottom(part, frame) for part in parts)
    ]


def _union_in_strips(shapes: ShapeArray) -> Shape:
    """Return the union of a coverage. Of a large one, all at once would take far more memory."""
    if len(shapes) > _STRIP:
        ordered = shapes[np.argsort(shapely.bounds(shapes)[:, 0], kind="stable")]
        strips = np.array_split(ordered, len(shapes) // _STRIP + 1)
        shapes = as_array(map(shapely.coverage_union_all, strips))
    return shapely.coverage_union_all(shapes)
