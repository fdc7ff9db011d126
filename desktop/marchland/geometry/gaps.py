"""Ground that no shape of a coverage holds."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.edges import OUTSIDE, edges_of
from marchland.geometry.faces import united
from marchland.geometry.seam import clusters
from marchland.geometry.shapes import Seam, Shape, ShapeArray, as_array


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
    shores = _shores(shapes)
    lines = (
        shapely.get_parts(shapely.union(shapely.multilinestrings(shores), frame.boundary))
        if seam
        else shores
    )
    faces = shapely.get_parts(shapely.polygonize(lines))
    covered = shapely.STRtree(shapely.point_on_surface(faces)).query(shapes, "intersects")[1]
    free = list(np.delete(faces, covered))
    gaps = (united(free[index] for index in group) for group in clusters(free, seam))
    return [gap for gap in gaps if not reaches(gap, frame)]


def _shores(shapes: ShapeArray) -> ShapeArray:
    """The open edges, joined into lines that end wherever others meet them."""
    edges = edges_of(shapes)
    start = edges.start[edges.is_first & (edges.other == OUTSIDE)]
    spots = edges.rings.points.view(np.complex128)[:, 0]
    _, spot, counts = np.unique(spots[start], return_inverse=True, return_counts=True)
    opens = (np.diff(start, prepend=-2) > 1) | (counts[spot] > 1)
    closes = np.roll(opens, -1)
    line = np.cumsum(opens) - 1
    after = np.flatnonzero(closes) + 1
    points = edges.rings.points[np.insert(start, after, start[closes] + 1)]
    return np.asarray(shapely.linestrings(points, indices=np.insert(line, after, line[closes])))
