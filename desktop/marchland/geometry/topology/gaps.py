"""Finds the gaps of a coverage: enclosed areas that no shape covers."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.seam import groups_across_seam
from marchland.geometry.shapes import Seam, Shape, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union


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
    free = polygons_of(shapely.difference(frame, shapely.coverage_union_all(shapes)))
    gaps = (
        coverage_union(free[index] for index in group) for group in groups_across_seam(free, seam)
    )
    return [gap for gap in gaps if not reaches_top_or_bottom(gap, frame)]
