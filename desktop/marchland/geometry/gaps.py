"""Ground that no shape of a coverage holds."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.adjacency import OUTSIDE, segments_of
from marchland.geometry.faces import united
from marchland.geometry.seam import clusters
from marchland.geometry.shapes import Seam, Shape, as_array


def frame_around(shapes: Sequence[Shape], seam: Seam) -> shapely.Polygon:
    """A box whose top and bottom are clear of `shapes`. Its sides are the seam, if there is one."""
    left, top, right, bottom = np.round(shapely.total_bounds(as_array(shapes))).tolist()
    left, right = seam or (left - 2, right + 2)
    return shapely.box(left, top - 2, right, bottom + 2)


def reaches(shape: Shape, frame: Shape) -> bool:
    return bool(shape.bounds[1] <= frame.bounds[1] or shape.bounds[3] >= frame.bounds[3])


def gaps_in(coverage: Sequence[Shape], seam: Seam = None) -> list[Shape]:
    """The enclosed gaps, with the very vertices of the shapes around them."""
    if not coverage:
        return []
    shapes, frame = as_array(coverage), frame_around(coverage, seam)
    segments = segments_of(shapes)
    shores = shapely.multilinestrings(shapely.linestrings(segments.ends[segments.other == OUTSIDE]))
    lines = shores.union(frame.boundary) if seam else shores
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(lines)))
    covered = shapely.STRtree(shapes).query(shapely.point_on_surface(faces), "intersects")[0]
    free = list(np.delete(faces, covered))
    gaps = (united(free[index] for index in group) for group in clusters(free, seam))
    return [gap for gap in gaps if not reaches(gap, frame)]
