"""Turns labelled pixels into smooth shapes. Each border is traced once, so neighbours fit exactly."""

from collections import defaultdict

import numpy as np
import shapely

from marchland.files.importers.raster.pixel_operations import (
    Labels,
    Mask,
    union_find_roots,
)
from marchland.files.size_limits import MAX_VERTICES
from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.shapes import Shape, ShapeArray, as_array
from marchland.geometry.topology.faces import coverage_union, enclosed_polygons
from marchland.problems import MarchlandError

# All in pixels. Where two lines cross, the pixels make a border about this long of the point.
_CROSSING = 4
_CORNER_ARM = 5
_SMOOTHING_PASSES, _EXACT_PASSES = 6, 2
_STRAYING = 0.45


def vectorise(labels: Labels, is_exact: bool = False) -> dict[int, Shape]:
    """Return the shape of each label above 0, in pixels from the top left corner.

    If `is_exact`, every pixel is meant: the shortest borders stay, and only the steps are smoothed.
    """
    height, width = labels.shape
    borders = _borders(labels)
    if not len(borders):
        return {}
    points, arc = shapely.get_coordinates(borders, return_index=True)
    last = np.flatnonzero(np.append(arc[1:] != arc[:-1], True))
    first = np.append(0, last[:-1] + 1)
    on_frame = (points == 0) | (points == (width, height))
    # Smoothing would shrink a tiny island to nothing.
    is_fixed = on_frame.any(axis=1) | _corners(points, arc) | (last - first < 12)[arc]
    is_fixed[first] = is_fixed[last] = True
    if not is_exact:
        _join_crossings(points, first, last, on_frame.any(axis=1))
    free = np.flatnonzero(~is_fixed)
    for _ in range(_EXACT_PASSES if is_exact else _SMOOTHING_PASSES):
        points[free] = (points[free - 1] + 2 * points[free] + points[free + 1]) / 4
    smooth = np.asarray(shapely.simplify(shapely.linestrings(points, indices=arc), _STRAYING))
    faces = enclosed_polygons(smooth)
    owned: defaultdict[int, list[Shape]] = defaultdict(list)
    for face, (x, y) in zip(faces, _middles(faces).astype(int).tolist(), strict=True):
        owned[int(labels[min(y, height - 1), min(x, width - 1)])].append(face)
    return {label: coverage_union(owned[label]) for label in sorted(owned) if label}


def _middles(faces: ShapeArray) -> Floats:
    """Return a point of each face that smoothing has not carried over a border."""
    points = as_array(shapely.point_on_surface(faces))
    unsafe = np.asarray(shapely.dwithin(points, shapely.boundary(faces), 3))
    points[unsafe] = shapely.get_point(shapely.maximum_inscribed_circle(faces[unsafe], 0.25), 0)
    return shapely.get_coordinates(points)


def _borders(labels: Labels) -> ShapeArray:
    """Return lines along the pixels' edges from junction to junction, with a point every step."""
    padded = np.pad(labels, 1)
    level, upright = padded[:-1, 1:-1] != padded[1:, 1:-1], padded[1:-1, :-1] != padded[1:-1, 1:]
    if np.count_nonzero(level) + np.count_nonzero(upright) > MAX_VERTICES:
        raise MarchlandError("Its borders are too intricate to trace.")
    runs = np.concatenate(
        [_runs(level, upright)[:, :, ::-1], _runs(upright.T, level.T)], dtype=np.float64
    )
    if not len(runs):
        return as_array([])
    merged = shapely.line_merge(shapely.multilinestrings(np.asarray(shapely.linestrings(runs))))
    return as_array(shapely.segmentize(shapely.get_parts(merged), 1))


def _runs(along: Mask, across: Mask) -> Indices:
    """Return the (row, column) ends of each straight stretch of `along` that nothing `across` meets."""
    is_met = np.pad(across, ((1, 0), (0, 0))) | np.pad(across, ((0, 1), (0, 0)))
    starts, ends = np.argwhere(along & is_met[:, :-1]), np.argwhere(along & is_met[:, 1:])
    return np.stack([starts, np.add(ends, (0, 1))], axis=1)


def _corners(points: Floats, arc: Indices) -> Mask:
    """Find right angles between two straight arms, which were meant and are no staircase."""
    before = np.abs(points - np.roll(points, _CORNER_ARM, axis=0))
    after = np.abs(points - np.roll(points, -_CORNER_ARM, axis=0))
    is_inside = np.roll(arc, _CORNER_ARM) == np.roll(arc, -_CORNER_ARM)
    return np.asarray(is_inside & (np.abs(before - after) > _CORNER_ARM - 0.5).all(axis=1))


def _join_crossings(points: Floats, first: Indices, last: Indices, on_frame: Mask) -> None:
    """Shrink the shortest borders to a point, so that the cells of a grid meet only at corners."""
    is_short = (last - first <= _CROSSING) & ~on_frame[first] & ~on_frame[last]
    ends = np.concatenate([first, last])
    places, place = np.unique(points[ends], axis=0, return_inverse=True)
    start, stop = place.reshape(2, -1)
    group = union_find_roots(len(places), start[is_short], stop[is_short])
    counts = np.bincount(group)[group]
    middles = np.stack([np.bincount(group, each)[group] / counts for each in places.T], axis=1)
    # More junctions than two in one spot surround something tiny, which must stay.
    is_moved = counts == 2
    is_short &= is_moved[start] & (start != stop)
    points[ends] = np.where(is_moved[:, None], middles, places)[place.ravel()]
    for begin, end in zip(first[is_short], last[is_short], strict=True):
        points[begin:end] = points[end]
