"""A shape cut into patches by lines, and those patches merged into fewer."""

from collections.abc import Sequence

import numpy as np
import shapely

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape, as_array
from marchland.geometry.topology.adjacency import border_lengths, segments_of
from marchland.geometry.topology.faces import coverage_union, faces_of
from marchland.geometry.topology.half_edges import OUTSIDE


def cut_into_patches(body: Shape, lines: Shape) -> list[Shape]:
    return [face.polygon for face in faces_of(as_array([body]), [0], lines) if face.owner == 0]


def shared_lengths(shapes: Sequence[Shape]) -> list[dict[int, float]]:
    """Return, for each shape of a coverage, the length of its border with each neighbour."""
    shared: list[dict[int, float]] = [{} for _ in shapes]
    for (first, second), length in border_lengths(shapes).items():
        shared[first][second] = shared[second][first] = length
    return shared


def merge_patches(
    patches: Sequence[Shape], count: int, masses: Sequence[float] | None = None, even: float = 0
) -> list[Shape]:
    """Merge the lightest patch into the one that it borders most, until there are `count`.

    With `even` above 0, light neighbours are preferred. Scraps that border nothing are dropped.
    """
    mass = dict(enumerate(masses or [patch.area for patch in patches]))
    shared = shared_lengths(patches)
    members = {number: [patch] for number, patch in enumerate(patches)}
    while len(members) > count:
        small = min(members, key=mass.__getitem__)
        scrap, borders = members.pop(small), shared[small]
        if borders:
            taker = max(borders, key=lambda other: borders[other] / mass[other] ** even)
            members[taker] += scrap
            mass[taker] += mass[small]
            for other, length in borders.items():
                del shared[other][small]
                if other != taker:
                    total = shared[taker].get(other, 0) + length
                    shared[taker][other] = shared[other][taker] = total
    return [coverage_union(group) for group in members.values()]


def inner_borders(shapes: Sequence[Shape]) -> Shape:
    segments = segments_of(as_array(shapes))
    return shapely.MultiLineString(segments.ends[segments.other != OUTSIDE].tolist())


def junctions_of(coverage: Sequence[Shape]) -> Floats:
    """Return the points at which three or more borders meet."""
    ends = segments_of(as_array(coverage)).ends.reshape(-1, 2)
    points, counts = np.unique(ends[:, 0] + 1j * ends[:, 1], return_counts=True)
    return np.stack([points.real, points.imag], axis=1)[counts > 2]
