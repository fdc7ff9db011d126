"""Brings together borders that were meant to be one. Coasts and tiny regions stay as they are."""

import math
from collections import defaultdict

import numpy as np
import shapely

from marchland.files.importers.coverage.make_valid import make_valid, thickness
from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.repair.coverage_check import close_pairs
from marchland.geometry.shapes import GRID, Point, Seam, ShapeArray, as_array
from marchland.geometry.topology.adjacency import Segments, segments_of
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.problems import MarchlandError

# Shares of a typical region's width. Where most neighbours fit exactly, a gap is likely a strait.
_CAREFUL, _CARELESS = 0.001, 0.012
# Some drawings leave an even gutter for every border. A few shapes are too few to tell.
_WIDEST_GUTTER, _FEWEST_FOR_GUTTERS = 0.12, 8
# Opposite corners of a crossing are further apart than the gaps are wide.
_DIAGONAL = 1.5
_SAMPLE = 2000
_MOST_PAIRS = 2_000_000


def gap_tolerance(shapes: ShapeArray) -> float:
    """Estimate how wide a gap may be and still be meant as a border, by how most shapes meet."""
    width = _typical_width(shapes)
    segments = segments_of(shapes)
    lengths = np.hypot(*(segments.ends[:, 0] - segments.ends[:, 1]).T)
    is_open = segments.other == OUTSIDE
    shared = lengths[~is_open].sum()
    step = int(is_open.sum()) // _SAMPLE + 1
    sample = np.flatnonzero(is_open)[::step]
    middles = np.asarray(shapely.points(segments.ends[sample].mean(axis=1)))
    borders, weights = shapely.boundary(shapes), lengths[sample] * step

    def facing(share: float) -> float:
        """Return the length of open border that has another shape within this share of the width."""
        shape, middle = shapely.STRtree(middles).query(borders, "dwithin", distance=width * share)
        return float(weights[np.unique(middle[shape != segments.owner[sample[middle]]])].sum())

    close = facing(_CARELESS)
    if len(shapes) >= _FEWEST_FOR_GUTTERS and shared + close < weights.sum() / 10:
        # A narrow gutter counts although many straits are a few times wider.
        for widest in (_WIDEST_GUTTER, _WIDEST_GUTTER / 2):
            near = facing(widest)
            if near > weights.sum() / 4 and facing(2 * widest) < near * 1.3:
                shares = np.linspace(_CARELESS, widest, 10).tolist()
                return width * 1.5 * float(next(it for it in shares if facing(it) >= near * 0.85))
    return width * (_CARELESS if close > shared / 2 else _CAREFUL)


def widest_sliver(shapes: ShapeArray, tolerance: float) -> float:
    """Return how wide a sliver may be. Borders simplified one by one leave wide ones."""
    return 5 * min(tolerance, _typical_width(shapes) * _CARELESS)


def _typical_width(shapes: ShapeArray) -> float:
    areas = shapely.area(shapes)
    return float(np.sqrt(np.median(areas[areas > 0]))) if areas.any() else 0.0


def limit_tolerance(shapes: ShapeArray, tolerance: float) -> float:
    """Return `tolerance`, or less if so many vertices lie within it that pairing would take hours."""
    segments = segments_of(shapes)
    points = segments.ends[segments.other == OUTSIDE, 0]
    while tolerance >= GRID:
        counts = np.unique(_keys(points * GRID / tolerance), return_counts=True)[1]
        if (counts**2).sum() <= _MOST_PAIRS + 4 * len(points):
            return tolerance
        tolerance /= 2
    raise MarchlandError("Too many of its vertices lie in one spot. Simplify it first.")


def weld_vertices(shapes: ShapeArray, tolerance: float, seam: Seam) -> ShapeArray:
    """Merge near vertices of different shapes, so that four corners still meet in a point."""
    parts, shape_of_part = shapely.get_parts(shapes, return_index=True)
    points, part = shapely.get_coordinates(parts, return_index=True)
    owner = shape_of_part[part]
    keys, first, spot_of = np.unique(_keys(points), return_index=True, return_inverse=True)
    spots = points[first]
    # No vertex moves far enough to crush its island.
    reach = np.full(len(spots), tolerance)
    np.minimum.at(reach, spot_of, thickness(parts)[part] / 2)

    facing = _facing(shapes, tolerance + 2 * GRID)
    loose = np.unique(np.searchsorted(keys, _keys(facing.ends[:, 0])))
    marks, whose = np.asarray(shapely.points(spots[loose])), owner[first[loose]]
    pairs = loose[_near_others(marks, marks, whose, whose, tolerance)].T
    pairs = pairs[pairs[:, 0] < pairs[:, 1]]
    pairs = pairs[np.argsort(np.hypot(*(spots[pairs[:, 0]] - spots[pairs[:, 1]]).T), kind="stable")]
    holders: defaultdict[int, set[int]] = defaultdict(set)
    involved = np.isin(spot_of, pairs)
    for spot, shape in zip(spot_of[involved].tolist(), owner[involved].tolist(), strict=True):
        holders[spot].add(shape)

    target = _weld_targets(spots.tolist(), reach.tolist(), pairs.tolist(), holders)[spot_of]
    moved = np.where((target != spot_of)[:, None], spots[target], points)
    for edge in seam or ():
        moved[np.abs(moved[:, 0] - edge) <= reach[target], 0] = edge
    if np.array_equal(moved, points):
        return shapes
    changed = np.unique(owner[(moved != points).any(axis=1)])
    shapes = shapes.copy()
    shapes[changed] = make_valid(
        shapely.set_coordinates(shapes[changed], moved[np.isin(owner, changed)])
    )
    return shapes


def _weld_targets(
    spots: list[Point], reach: list[float], pairs: list[list[int]], holders: dict[int, set[int]]
) -> Indices:
    """Return the spot to which each goes. Nearest pairs join first, and never two of one shape."""
    target = list(range(len(spots)))
    members = {spot: [spot] for spot in holders}
    for one, other in pairs:
        stays, goes = sorted((target[one], target[other]), key=reach.__getitem__)
        if holders[stays].isdisjoint(holders[goes]) and all(
            math.dist(spots[spot], spots[stays]) <= reach[spot] * _DIAGONAL
            for spot in members[goes]
        ):
            holders[stays] |= holders[goes]
            members[stays] += members[goes]
            for spot in members.pop(goes):
                target[spot] = stays
    return np.array(target, dtype=np.intp)


def gap_bridges(shapes: ShapeArray, tolerance: float) -> ShapeArray:
    """Return lines from each loose vertex to the other shapes that it just misses.

    They cut a long gap into short faces, each of which can go to a shape beside it.
    """
    ends, owner, _ = _facing(shapes, tolerance)
    if not len(ends):
        return as_array([])
    points, lines = np.asarray(shapely.points(ends[:, 0])), np.asarray(shapely.linestrings(ends))
    point, line = _near_others(points, lines, owner, owner, tolerance)
    lengths = shapely.distance(points[point], lines[line])
    order = np.argsort(lengths, kind="stable")
    nearest = order[np.unique((point * len(shapes) + owner[line])[order], return_index=True)[1]]
    nearest = nearest[lengths[nearest] > GRID / 2]
    found = shapely.shortest_line(points[point[nearest]], lines[line[nearest]])
    middles = shapely.STRtree(shapely.centroid(found))
    return np.delete(found, middles.query(shapes, "contains")[1])


def _facing(shapes: ShapeArray, distance: float) -> Segments:
    """Return the open segments, less those that surely have no other shape's within `distance`."""
    segments = segments_of(shapes)
    kept = np.flatnonzero(segments.other == OUTSIDE)
    pairs = close_pairs(segments.ends[kept], segments.owner[kept], distance, most=_MOST_PAIRS)
    if pairs.shape[1] <= _MOST_PAIRS:
        kept = kept[np.unique(pairs)]
    return Segments._make(column[kept] for column in segments)


def _near_others(
    points: ShapeArray, targets: ShapeArray, owners: Indices, theirs: Indices, distance: float
) -> Indices:
    """Pair each point with near targets of other owners; in batches, as most have the same."""
    tree, pairs = shapely.STRtree(targets), [np.empty((2, 0), dtype=np.intp)]
    for start in range(0, len(points), _SAMPLE):
        x, y = shapely.get_coordinates(points[start : start + _SAMPLE]).T
        found = tree.query(shapely.box(x - distance, y - distance, x + distance, y + distance))
        found[0] += start
        found = found[:, owners[found[0]] != theirs[found[1]]]
        pairs.append(found[:, shapely.dwithin(points[found[0]], targets[found[1]], distance)])
    return np.concatenate(pairs, axis=1)


def _keys(points: Floats) -> Indices:
    cells = np.rint(points / GRID).astype(np.int64)
    return np.asarray((cells[:, 0] << 32) + cells[:, 1])
