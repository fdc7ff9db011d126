"""The straight edges at which a map is cut off."""

from collections.abc import Sequence

import numpy as np

from marchland.geometry.shapes import Bounds, Seam, Shape, as_array, bounds_of
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.half_edges import OUTSIDE

# A coast may touch its bounds along an edge by chance, but not for this share of the way round.
_FRAMED = 0.3
_SIDE_CUT = 0.05


def frame_of(coverage: Sequence[Shape], seam: Seam = None) -> Bounds:
    """Return the left, top, right and bottom edge, each infinitely far if the map is open on that side."""
    edges = np.array([-np.inf, -np.inf, np.inf, np.inf])
    if bounds := bounds_of(coverage):
        segments = segments_of(as_array(coverage))
        ends = segments.ends[segments.other == OUTSIDE]
        lengths = np.linalg.norm(ends[:, 1] - ends[:, 0], axis=1)
        along = np.array(
            [lengths[(ends[:, :, side % 2] == bounds[side]).all(axis=1)].sum() for side in range(4)]
        )
        sides = np.array([bounds[3] - bounds[1], bounds[2] - bounds[0]] * 2)
        if along.sum() >= _FRAMED * sides.sum():
            edges = np.where(along >= _SIDE_CUT * sides, bounds, edges)
    if seam:
        edges[[0, 2]] = seam
    left, top, right, bottom = edges.tolist()
    return left, top, right, bottom
