"""Makes a coverage of valid shapes that overlap or just miss each other. The smaller shape wins."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.coverage.close_gaps import (
    gap_bridges,
    gap_tolerance,
    limit_tolerance,
    weld_vertices,
    widest_sliver,
)
from marchland.files.importers.coverage.make_valid import make_valid, thickness
from marchland.geometry.array_types import Flags, Floats, Indices
from marchland.geometry.parallel import apply_in_two_threads
from marchland.geometry.repair.coverage_repair import HAIRLINE, is_clean_coverage, repair_coverage
from marchland.geometry.shapes import GRID, Seam, Shape, ShapeArray, all_canonical, as_array
from marchland.geometry.topology.adjacency import segments_of
from marchland.geometry.topology.faces import coverage_union, enclosed_polygons, points_inside
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.problems import MarchlandError

_NOBODY = -1
# What is thinner than the grid allows becomes a square of this side.
_SPECK = 10 * GRID
# No triangle is rounder than this. A face that is may be a lake or a missing town.
_SLIVER_ROUNDNESS = 0.62
_MOST_STACKED, _MOST_CLAIMS = 200, 2_000_000
_STACKED = "Its shapes lie in heaps, and not side by side as on a map."


class FitResult(NamedTuple):
    """`shapes` is a coverage in which those that were left out are empty. The rest are indices."""

    shapes: ShapeArray
    closed: Sequence[int] = ()
    trimmed: Sequence[int] = ()
    covered: Sequence[int] = ()
    enlarged: Sequence[int] = ()
    stripped: Sequence[int] = ()


def fit_coverage(shapes: ShapeArray, tolerance: float | None, seam: Seam) -> FitResult:
    """Make a coverage, closing gaps up to `tolerance`. With None, the shapes suggest a width."""
    shapes, copies = _without_copies(shapes)
    _refuse_stacked_shapes(shapes)
    if tolerance == 0 and (same := _rounded_if_clean(shapes)):
        return FitResult(as_array(same))
    shapes, enlarged = _enlarged(shapes)
    tolerance = max(gap_tolerance(shapes) if tolerance is None else tolerance, 1.5 * HAIRLINE)
    if (reach := limit_tolerance(shapes, tolerance)) < tolerance:
        # Detail far finer than the gaps gives way, so that they can still be closed.
        shapes = make_valid(shapely.simplify(shapes, np.minimum(tolerance, thickness(shapes)) / 20))
        reach = limit_tolerance(shapes, tolerance)
    before = shapes
    shapes = weld_vertices(shapes, reach, seam)
    moved = np.flatnonzero(~shapely.equals_exact(before, shapes, GRID))
    spans = gap_bridges(shapes, reach)
    if not len(spans) and (same := _rounded_if_clean(shapes)):
        return FitResult(as_array(same), closed=moved.tolist(), enlarged=enlarged.tolist())
    faces = enclosed_polygons(np.append(shapely.get_rings(shapely.get_parts(shapes)), spans))
    if not len(faces):
        raise MarchlandError("None of its shapes encloses an area.")
    owner, lost = _assign_faces(faces, shapes)
    is_sliver = _are_slivers(faces, widest_sliver(shapes, math.inf))
    # Careless drawing overlaps about as often as it gapes. Gaps alone are more likely lakes.
    if is_sliver[lost[1]].sum() * 3 < is_sliver[owner == _NOBODY].sum():
        is_sliver = _are_slivers(faces, widest_sliver(shapes, tolerance))
    is_sliver |= _are_thin(faces, tolerance)
    covered = _covered(faces, owner, lost, shapes)
    owner[np.isin(owner, covered)] = _NOBODY
    filled = _fill_gaps(faces, owner, is_sliver, shapely.area(shapes))
    pieces = defaultdict(list)
    for face, index in zip(faces, filled.tolist(), strict=True):
        pieces[index].append(face)
    result = as_array(
        repair_coverage([coverage_union(pieces[index]) for index in range(len(shapes))])
    )

    def remaining(*indices: Indices) -> list[int]:
        return [i for i in np.unique(np.concatenate(indices)).tolist() if not result[i].is_empty]

    return FitResult(
        result,
        closed=remaining(moved, filled[filled != owner], lost[0, is_sliver[lost[1]]]),
        trimmed=remaining(lost[0, ~is_sliver[lost[1]]]),
        covered=sorted([*covered.tolist(), *copies]),
        enlarged=remaining(enlarged),
        stripped=remaining(_stripped(shapes, result)),
    )


def _without_copies(shapes: ShapeArray) -> tuple[ShapeArray, list[int]]:
    """Empty and list the repeats of shapes. Some files have one for every year of a table."""
    first: dict[bytes, int] = {}
    copies = [
        index
        for index, key in enumerate(shapely.to_wkb(shapes))
        if first.setdefault(key, index) != index and not shapes[index].is_empty
    ]
    shapes = shapes.copy()
    shapes[copies] = shapely.Polygon()
    return shapes, copies


def _refuse_stacked_shapes(shapes: ShapeArray) -> None:
    points = shapely.point_on_surface(shapes[:: len(shapes) // 20 + 1])
    under = shapely.STRtree(shapes).query(points, "intersects")[0]
    if np.bincount(under).max(initial=0) > _MOST_STACKED:
        raise MarchlandError(_STACKED)


def _rounded_if_clean(shapes: ShapeArray) -> list[Shape]:
    """Return the shapes rounded to the grid if that alone makes a clean coverage, or else []."""
    rounded = shapely.transform(shapes, lambda points: np.round(points, 2) + 0.0)
    if shapely.is_empty(rounded).any() or not apply_in_two_threads(shapely.is_valid, rounded).all():
        return []
    rounded = all_canonical(shapely.remove_repeated_points(rounded))
    return list(rounded) if is_clean_coverage(rounded) else []


def _enlarged(shapes: ShapeArray) -> tuple[ShapeArray, Indices]:
    shapes = shapes.copy()
    tiny = np.flatnonzero((thickness(shapes) < _SPECK / 3) & (shapely.area(shapes) > 0))
    tiny = tiny[shapely.is_empty(shapely.buffer(shapes[tiny], -_SPECK / 3))]
    shapes[tiny] = shapely.buffer(
        shapely.point_on_surface(shapes[tiny]), _SPECK / 2, cap_style="square"
    )
    shapes[tiny] = make_valid(shapes[tiny])
    return shapes, tiny


def _assign_faces(faces: ShapeArray, shapes: ShapeArray) -> tuple[Indices, Indices]:
    """Return the smallest shape over each face, and the pairs of another shape and a face it lost."""
    tree, owner = shapely.STRtree(points_inside(faces)), np.full(len(faces), _NOBODY)
    lost, claims = [np.empty((2, 0), dtype=np.intp)], 0
    # An exclave counts by its own size. Between parts of much the same size, the whole shapes decide.
    parts, whose = shapely.get_parts(shapes, return_index=True)
    order = np.lexsort((shapely.area(shapes)[whose], np.floor(np.log2(shapely.area(parts)))))
    for part, index in zip(parts[order], whose[order].tolist(), strict=True):
        under = tree.query(part, "intersects")
        taken = under[owner[under] != _NOBODY]
        owner[under[owner[under] == _NOBODY]] = index
        lost.append(np.stack([np.full(len(taken), index), taken]))
        if (claims := claims + len(taken)) > _MOST_CLAIMS:
            raise MarchlandError(_STACKED)
    return owner, np.concatenate(lost, axis=1)


def _are_thin(faces: ShapeArray, width: float) -> Flags:
    thin = thickness(faces) <= width
    maybe = np.flatnonzero(thin & (shapely.area(faces) > width**2 * 0.75))
    circles = shapely.maximum_inscribed_circle(faces[maybe], width / 10)
    thin[maybe] = shapely.length(circles) <= width * 0.6
    return thin


def _are_slivers(faces: ShapeArray, width: float) -> Flags:
    slim = 4 * np.pi * shapely.area(faces) < _SLIVER_ROUNDNESS * shapely.length(faces) ** 2
    slim[slim] = _are_thin(faces[slim], width)
    return np.asarray(slim)


def _covered(faces: ShapeArray, owner: Indices, lost: Indices, shapes: ShapeArray) -> Indices:
    """Return the shapes of which smaller ones leave nothing, or only crumbs."""
    found = []
    areas = shapely.area(shapes)
    kept = np.bincount(owner + 1, shapely.area(faces), len(shapes) + 1)[1:]
    for index in np.intersect1d(lost[0], np.flatnonzero(kept < areas / 10)).tolist():
        if _are_thin(faces[owner == index], float(np.sqrt(areas[index])) / 50).all():
            found.append(index)
    return np.array(found, dtype=np.intp)


def _fill_gaps(faces: ShapeArray, owner: Indices, is_sliver: Flags, areas: Floats) -> Indices:
    """Give each thin gap to the smallest shape beside it. A shape's own pond stays a pond."""
    is_gap = is_sliver & (owner == _NOBODY)
    if not is_gap.any():
        return owner
    segments = segments_of(faces)
    face = np.concatenate([segments.owner, segments.other])
    other = np.concatenate([segments.other, segments.owner])
    wanted = (face != OUTSIDE) & is_gap[face]
    beside = defaultdict(set)
    for gap, across in zip(face[wanted].tolist(), other[wanted].tolist(), strict=True):
        beside[gap].add(across)
    filled = owner.copy()
    # The second round is for gaps that have only gaps around them, where several borders meet.
    for holder in (owner, filled):
        for gap, others in beside.items():
            shapes = {_NOBODY if one == OUTSIDE else int(holder[one]) for one in others}
            is_pond = len(shapes) == 1 and all(owner[one] != _NOBODY for one in others)
            if filled[gap] == _NOBODY and not is_pond and (takers := shapes - {_NOBODY}):
                filled[gap] = min(takers, key=lambda index: (areas[index], index))
    return filled


def _stripped(before: ShapeArray, after: ShapeArray) -> Indices:
    """Return the shapes that lost islands too small for the grid."""
    parts, whose = shapely.get_parts(before, return_index=True)
    tiny = thickness(parts) < HAIRLINE
    return np.asarray(whose[tiny][~shapely.dwithin(parts[tiny], after[whose[tiny]], HAIRLINE)])
