"""Makes a coverage of valid shapes that overlap or just miss each other. The smaller shape wins."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importing.closing import bridges, tolerance_for, welded
from marchland.files.importing.mending import mended, thickness
from marchland.geometry.adjacency import OUTSIDE, segments_of
from marchland.geometry.faces import united
from marchland.geometry.joining import HAIRLINE, has_hairline_gap, is_coverage, joined
from marchland.geometry.noise import Flags, Indices
from marchland.geometry.shapes import GRID, Seam, ShapeArray, as_array, canonical, is_on_grid
from marchland.problems import MarchlandError

_NOBODY = -1
# What is thinner than the grid allows becomes a square of this side.
_SPECK = 10 * GRID
_MOST_CLAIMS = 2_000_000


class Fitted(NamedTuple):
    """`shapes` is a coverage in which those that were left out are empty. The rest are indices."""

    shapes: ShapeArray
    closed: list[int]
    trimmed: list[int]
    covered: list[int]
    enlarged: list[int]


def fitted(shapes: ShapeArray, tolerance: float | None, seam: Seam) -> Fitted:
    if tolerance == 0 and is_on_grid(shapes):
        same = as_array(map(canonical, shapes))
        if is_coverage(same) and not has_hairline_gap(same):
            return Fitted(same, [], [], [], [])
    shapes, enlarged = _enlarged(shapes)
    tolerance = max(tolerance_for(shapes) if tolerance is None else tolerance, 1.5 * HAIRLINE)
    before = shapes
    shapes = welded(shapes, tolerance, seam)
    faces = _faces(shapes, bridges(shapes, tolerance))
    owner, lost = _claimed(faces, shapes)
    is_thin = _are_thin(faces, tolerance)
    covered = _covered(faces, owner, lost, shapes)
    owner[np.isin(owner, covered)] = _NOBODY
    filled = _filled(faces, owner, is_thin, shapely.area(shapes))
    pieces = defaultdict(list)
    for face, index in zip(faces, filled.tolist(), strict=True):
        pieces[index].append(face)
    result = as_array(joined([united(pieces[index]) for index in range(len(shapes))]))
    moved = np.flatnonzero(~shapely.equals_exact(before, shapes, GRID))
    slips = np.concatenate([moved, filled[filled != owner], lost[0, is_thin[lost[1]]]])
    gone = np.flatnonzero(shapely.is_empty(result))
    return Fitted(
        result,
        closed=np.setdiff1d(slips, gone).tolist(),
        trimmed=np.setdiff1d(lost[0, ~is_thin[lost[1]]], gone).tolist(),
        covered=covered.tolist(),
        enlarged=np.setdiff1d(enlarged, gone).tolist(),
    )


def _enlarged(shapes: ShapeArray) -> tuple[ShapeArray, Indices]:
    shapes = shapes.copy()
    tiny = np.flatnonzero((thickness(shapes) < _SPECK / 3) & (shapely.area(shapes) > 0))
    tiny = tiny[shapely.is_empty(shapely.buffer(shapes[tiny], -_SPECK / 3))]
    shapes[tiny] = shapely.buffer(
        shapely.point_on_surface(shapes[tiny]), _SPECK / 2, cap_style="square"
    )
    return mended(shapes), tiny


def _faces(shapes: ShapeArray, extra: ShapeArray) -> ShapeArray:
    lines = shapely.multilinestrings([*shapely.get_rings(shapely.get_parts(shapes)), *extra])
    # A union with a grid size snap-rounds, but only if it has two operands.
    noded = shapely.union(lines, shapely.LineString(), grid_size=GRID)
    faces = shapely.get_parts(shapely.polygonize(shapely.get_parts(noded)))
    if not len(faces):
        raise MarchlandError("None of its shapes encloses an area.")
    return np.asarray(faces)


def _claimed(faces: ShapeArray, shapes: ShapeArray) -> tuple[Indices, Indices]:
    """The smallest shape over each face, and the pairs of any other shape and a face that it lost."""
    points = np.asarray(shapely.point_on_surface(faces))
    # Rounding moves borders by less than the grid, so a point this near one may change sides.
    unsafe = shapely.dwithin(points, shapely.boundary(faces), 2 * GRID)
    points[unsafe] = shapely.get_point(shapely.maximum_inscribed_circle(faces[unsafe]), 0)
    tree, owner = shapely.STRtree(points), np.full(len(faces), _NOBODY)
    lost, claims = [np.empty((2, 0), dtype=np.intp)], 0
    for index in np.argsort(shapely.area(shapes), kind="stable").tolist():
        under = tree.query(shapes[index], "intersects")
        taken = under[owner[under] != _NOBODY]
        owner[under[owner[under] == _NOBODY]] = index
        lost.append(np.stack([np.full(len(taken), index), taken]))
        if (claims := claims + len(taken)) > _MOST_CLAIMS:
            raise MarchlandError("Its shapes lie in heaps, and not side by side as on a map.")
    return owner, np.concatenate(lost, axis=1)


def _are_thin(faces: ShapeArray, width: float) -> Flags:
    thin = thickness(faces) <= width
    maybe = np.flatnonzero(thin & (shapely.area(faces) > width**2 * 0.75))
    circles = shapely.maximum_inscribed_circle(faces[maybe], width / 10)
    thin[maybe] = shapely.length(circles) <= width * 0.6
    return thin


def _covered(faces: ShapeArray, owner: Indices, lost: Indices, shapes: ShapeArray) -> Indices:
    """The shapes of which smaller ones leave nothing, or only crumbs."""
    found = []
    areas = shapely.area(shapes)
    kept = np.bincount(owner + 1, shapely.area(faces), len(shapes) + 1)[1:]
    for index in np.intersect1d(lost[0], np.flatnonzero(kept < areas / 10)).tolist():
        if _are_thin(faces[owner == index], float(np.sqrt(areas[index])) / 50).all():
            found.append(index)
    return np.array(found, dtype=np.intp)


def _filled(faces: ShapeArray, owner: Indices, is_thin: Flags, areas: ShapeArray) -> Indices:
    """Each thin gap goes to the smallest shape beside it. A shape's own pond stays a pond."""
    is_gap = is_thin & (owner == _NOBODY)
    if not is_gap.any():
        return owner
    segments = segments_of(faces)
    face = np.concatenate([segments.owner, segments.other])
    other = np.concatenate([segments.other, segments.owner])
    wanted = (face != OUTSIDE) & is_gap[face]
    beside = defaultdict(set)
    across = np.where(other == OUTSIDE, _NOBODY, owner[other])
    for gap, shape in zip(face[wanted].tolist(), across[wanted].tolist(), strict=True):
        beside[gap].add(shape)
    filled = owner.copy()
    for gap, shapes in beside.items():
        if len(shapes) > 1:
            filled[gap] = min(shapes - {_NOBODY}, key=lambda index: (areas[index], index))
    return filled
