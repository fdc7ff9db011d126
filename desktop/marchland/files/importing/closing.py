"""Brings together borders that were meant to be one. Coasts and tiny regions stay as they are."""

import numpy as np
import shapely

from marchland.files.importing.mending import mended, thickness
from marchland.geometry.adjacency import OUTSIDE, segments_of
from marchland.geometry.noise import Floats, Indices
from marchland.geometry.shapes import GRID, Seam, ShapeArray, as_array

# Shares of a typical region's width. Where most neighbours fit exactly, a gap is likely a strait.
_CAREFUL, _CARELESS = 0.001, 0.012
_SAMPLE = 2000


def tolerance_for(shapes: ShapeArray) -> float:
    areas = shapely.area(shapes)
    width = float(np.sqrt(np.median(areas[areas > 0])))
    segments = segments_of(shapes)
    lengths = np.hypot(*(segments.ends[:, 0] - segments.ends[:, 1]).T)
    is_open = segments.other == OUTSIDE
    step = int(is_open.sum()) // _SAMPLE + 1
    sample = np.flatnonzero(is_open)[::step]
    middles = shapely.points(segments.ends[sample].mean(axis=1))
    shape, middle = shapely.STRtree(middles).query(
        shapely.boundary(shapes), "dwithin", distance=width * _CARELESS
    )
    missing = np.unique(sample[middle[shape != segments.owner[sample[middle]]]])
    is_careless = lengths[missing].sum() * step > lengths[~is_open].sum() / 2
    return width * (_CARELESS if is_careless else _CAREFUL)


def welded(shapes: ShapeArray, tolerance: float, seam: Seam) -> ShapeArray:
    """Near vertices of different shapes made one, so that four corners still meet in a point."""
    parts, owner = shapely.get_parts(shapes, return_index=True)
    points, part = shapely.get_coordinates(parts, return_index=True)
    # No vertex moves far enough to crush its island.
    reach = np.minimum(tolerance, thickness(parts) / 2)[part]
    keys = _keys(points)
    places, first, place = np.unique(keys, return_index=True, return_inverse=True)
    segments = segments_of(shapes)
    loose = np.flatnonzero(np.isin(places, _keys(segments.ends[segments.other == OUTSIDE, 0])))
    limit = np.full(len(places), np.inf)
    np.minimum.at(limit, place, reach)
    holders: dict[int, set[int]] = {}
    spots = shapely.points(points[first[loose]])
    a, b = loose[_near_others(spots, spots, *[owner[part[first[loose]]]] * 2, tolerance)]
    gaps = np.hypot(*(points[first[a]] - points[first[b]]).T)
    wanted = np.flatnonzero((a < b) & (gaps <= np.maximum(limit[a], limit[b])))
    involved = np.isin(place, np.concatenate([a[wanted], b[wanted]]))
    for spot, shape in zip(place[involved].tolist(), owner[part[involved]].tolist(), strict=True):
        holders.setdefault(spot, set()).add(shape)
    target, anchors = np.arange(len(places)), set()
    for pair in wanted[np.argsort(gaps[wanted], kind="stable")].tolist():
        ends = int(target[a[pair]]), int(target[b[pair]])
        stays, goes = sorted(ends, key=lambda end: (end not in anchors, limit[end]))
        distance = np.hypot(*(points[first[stays]] - points[first[goes]]))
        is_free = goes not in anchors and holders[stays].isdisjoint(holders[goes])
        if is_free and distance <= limit[goes] * (1.5 if stays in anchors else 1):
            target[goes] = stays
            anchors.add(stays)
            holders[stays] |= holders[goes]
    moved = np.where((target[place] != place)[:, None], points[first[target[place]]], points)
    for edge in seam or ():
        moved[np.abs(moved[:, 0] - edge) <= reach, 0] = edge
    if np.array_equal(moved, points):
        return shapes
    return mended(shapely.set_coordinates(shapes.copy(), moved))


def bridges(shapes: ShapeArray, tolerance: float) -> ShapeArray:
    """Lines from each loose vertex to the other shapes that it just misses.

    They cut a long gap into short faces, each of which can go to a shape beside it.
    """
    segments = segments_of(shapes)
    is_open = segments.other == OUTSIDE
    ends, owner = segments.ends[is_open], segments.owner[is_open]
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


def _near_others(
    points: ShapeArray, targets: ShapeArray, owners: Indices, theirs: Indices, distance: float
) -> Indices:
    """Pairs of a point and a near target of another owner; in batches, as most are of the same."""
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
