"""Moves, adds and removes single vertices of a coverage, looking only at what is near."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.adjacency import OUTSIDE, Segments, segments_of
from marchland.geometry.coverage import Pieces, refuse_far_points
from marchland.geometry.joining import HAIRLINE, overlaps_in
from marchland.geometry.overlay import lay
from marchland.geometry.rings import (
    Coordinates,
    nearest_on,
    rewritten,
    with_inserted,
    with_moved,
    without,
)
from marchland.geometry.seam import folded, folded_point, nearest_copy, twin_of
from marchland.geometry.shapes import Point, Seam, Shape, ShapeArray, as_array, boxes_near, to_grid
from marchland.problems import EditError

_CROSSING = "That would make borders cross."


class _Star(NamedTuple):
    """A vertex, the shapes that have it, the vertices next to it, and whether it is on an open edge."""

    at: Point
    holders: list[int]
    tips: list[Point]
    is_open: bool


def move(
    coverage: Sequence[Shape], old: Point, new: Point, seam: Seam = None, slack: float = 0
) -> Pieces:
    """Move a vertex. Its borders drop their points within `slack` of it, short of a junction."""
    refuse_far_points([old, new])
    shapes = as_array(coverage)
    stars, dropped = _stars_at(shapes, old, seam), list[Point]()
    if slack and not twin_of(stars[0].at, seam):
        stars[0], dropped = _slackened(shapes, stars[0], slack, seam)
    if twin_of(stars[0].at, seam):
        targets = [to_grid((star.at[0], new[1])) for star in stars]
    else:
        targets = [_landing(shapes, stars[0], nearest_copy(new, stars[0].at, seam))]
    moves = list(zip(stars, targets, strict=True))

    def moved(ring: Coordinates) -> Coordinates:
        for point in dropped:
            ring = without(ring, point)
        for star, target in moves:
            ring = with_moved(ring, star.at, target)
        return ring

    segments = [(tip, target) for star, target in moves for tip in star.tips if tip != target]
    return _fitted(shapes, stars, moved, segments, seam)


def _slackened(
    shapes: ShapeArray, star: _Star, slack: float, seam: Seam
) -> tuple[_Star, list[Point]]:
    """Return the vertex with its neighbours moved out along its borders, and the points passed."""
    beside: defaultdict[Point, list[Point]] = defaultdict(list)
    for first, second in map(
        _pair, _segments_near(shapes, shapely.Point(star.at).buffer(slack)).ends
    ):
        beside[first].append(second)
        beside[second].append(first)
    tips, passed = [], list[Point]()
    for tip in star.tips:
        last = star.at
        while (
            math.dist(tip, star.at) < slack * 0.99
            and len(beside[tip]) == 2
            and not twin_of(tip, seam)
        ):
            (onward,) = set(beside[tip]) - {last}
            if onward == star.at or onward in passed or tip in tips:
                break
            passed.append(tip)
            last, tip = tip, onward
        tips.append(tip)
    return star._replace(tips=tips), passed


def insert(coverage: Sequence[Shape], point: Point, seam: Seam = None) -> tuple[Pieces, Point]:
    """Add a vertex to the border nearest to `point`. Return the changed shapes and the vertex."""
    refuse_far_points([point])
    if not coverage:
        raise EditError("There is no border to add a point to.")
    shapes, point = as_array(coverage), folded_point(point, seam)
    nearest = shapely.STRtree(shapes).nearest(shapely.Point(point))
    ends = segments_of(shapes[[nearest]]).ends
    number, spot = nearest_on(ends, point)
    vertex = to_grid(spot)
    splits = [(_pair(ends[number]), vertex)]
    if min(math.dist(vertex, end) for end in splits[0][0]) < HAIRLINE:
        raise EditError("There is a point there already.")
    if twin := twin_of(vertex, seam):
        across = _segments_near(shapes, shapely.Point(twin)).ends
        across = across[(across[:, :, 0] == twin[0]).all(axis=1)]
        splits += [(pair, twin) for pair in map(_pair, across) if min(pair) < twin < max(pair)]

    def inserted(ring: Coordinates) -> Coordinates:
        for pair, at in splits:
            ring = with_inserted(ring, pair, at)
        return ring

    stars = [_star(shapes, pair[0]) for pair, _ in splits]
    segments = [(end, at) for pair, at in splits for end in pair]
    pieces = _fitted(shapes, stars, inserted, segments, seam)
    if not _star(as_array(parts[0] for parts in pieces.values()), vertex).holders:
        raise EditError("There is no room for a point there.")
    return pieces, vertex


def delete(coverage: Sequence[Shape], point: Point, seam: Seam = None) -> Pieces:
    refuse_far_points([point])
    shapes = as_array(coverage)
    stars = _stars_at(shapes, point, seam)
    if any(len(star.tips) > 2 for star in stars):
        raise EditError("Several borders meet at that point, so it cannot be deleted.")
    if twin_of(stars[0].at, seam) and any(x != star.at[0] for star in stars for x, _ in star.tips):
        raise EditError("That point holds a border to the edge where the map wraps.")

    def deleted(ring: Coordinates) -> Coordinates:
        for star in stars:
            ring = without(ring, star.at)
        return ring

    return _fitted(shapes, stars, deleted, [(star.tips[0], star.tips[1]) for star in stars], seam)


def _pair(ends: Coordinates) -> tuple[Point, Point]:
    (x1, y1), (x2, y2) = ends.tolist()
    return (x1, y1), (x2, y2)


def _near(shapes: ShapeArray, place: Shape) -> list[int]:
    return list(boxes_near(shapes, as_array([place]), HAIRLINE).tolist())


def _segments_near(shapes: ShapeArray, place: Shape) -> Segments:
    """Return the segments whose boxes come within a hairline of the box of `place`."""
    near = _near(shapes, place)
    ends, owner, other = segments_of(shapes[near])
    low, high = np.reshape(place.bounds, (2, 2))
    kept = ((ends.max(axis=1) >= low - HAIRLINE) & (ends.min(axis=1) <= high + HAIRLINE)).all(1)
    index = np.array([*near, OUTSIDE])
    return Segments(ends[kept], index[owner[kept]], index[other[kept]])


def _star(shapes: ShapeArray, at: Point) -> _Star:
    ends, owner, other = _segments_near(shapes, shapely.Point(at))
    meeting = (ends == at).all(axis=2).any(axis=1)
    holders = {*owner[meeting].tolist(), *other[meeting].tolist()}
    tips = {end for pair in ends[meeting] for end in _pair(pair)} - {at}
    return _Star(at, sorted(holders - {OUTSIDE}), sorted(tips), OUTSIDE in holders)


def _stars_at(shapes: ShapeArray, point: Point, seam: Seam) -> list[_Star]:
    """Return the vertex at `point`, and its twin on the other edge if it is on the seam."""
    at = to_grid(folded_point(point, seam))
    stars = [_star(shapes, place) for place in (at, twin_of(at, seam)) if place]
    if not (stars := [star for star in stars if star.holders]):
        raise EditError("There is no border point there.")
    return stars


def _landing(shapes: ShapeArray, star: _Star, point: Point) -> Point:
    """Return the vertex, or the exact spot on a border, that `point` all but hits; else the grid point."""
    point = to_grid(point)
    ends, owner, other = _segments_near(shapes, shapely.Point(point))
    fixed = ~(ends == star.at).all(axis=2).any(axis=1)
    if not fixed.any():
        return point
    number, spot = nearest_on(ends[fixed], point)
    if math.dist(spot, point) >= HAIRLINE:
        return point
    end = min(_pair(ends[fixed][number]), key=lambda end: math.dist(end, point))
    if math.dist(end, point) < HAIRLINE:
        return end
    if owner[fixed][number] in star.holders or other[fixed][number] != OUTSIDE:
        raise EditError(_CROSSING)
    return spot


def _fitted(
    shapes: ShapeArray,
    stars: Sequence[_Star],
    rewrite: Callable[[Coordinates], Coordinates],
    segments: Sequence[tuple[Point, Point]],
    seam: Seam,
) -> Pieces:
    """Return the shapes around the vertices with their rings rewritten to have the new `segments`."""
    changed: dict[int, Shape] = {}
    for index in sorted({index for star in stars for index in star.holders}):
        if (shape := rewritten(shapes[index], rewrite)) is None:
            raise EditError(_CROSSING)
        if shape != shapes[index]:
            changed[index] = shape
    if not changed:
        return {}
    after = shapes.copy()
    for index, shape in changed.items():
        after[index] = folded(shape, seam)
        if not math.isclose(after[index].area, shape.area):
            raise EditError(_CROSSING)
    is_exact = all(after[index] is shape for index, shape in changed.items())
    is_exact = is_exact and not _grazes(after, segments)
    # Valid shapes that fill the same outline as before cannot overlap.
    if not is_exact or any(star.is_open for star in stars):
        _refuse_overlaps(after, list(changed), is_exact)
    if is_exact:
        return {index: [shape] for index, shape in changed.items()}
    return lay(list(shapes), changed, seam)


def _grazes(shapes: ShapeArray, segments: Sequence[tuple[Point, Point]]) -> bool:
    """Return whether one of `segments` and another all but touch, other than at ends that they share."""
    new = np.array(segments)
    near = _segments_near(shapes, shapely.MultiLineString(segments)).ends
    for lines, others in ((new, near), (near, new)):
        points = others.reshape(-1, 2)
        tree = shapely.STRtree(np.asarray(shapely.linestrings(lines)))
        point, line = tree.query(shapely.points(points), "dwithin", distance=HAIRLINE)
        if not (lines[line] == points[point, None]).all(axis=2).any(axis=1).all():
            return True
    return False


def _refuse_overlaps(shapes: ShapeArray, changed: Sequence[int], is_exact: bool) -> None:
    """Raise if shapes overlap. Where borders graze, rounding will take out a hairline overlap."""
    for index in changed:
        for other in _near(shapes, shapes[index]):
            pair = shapes[index], shapes[other]
            if (
                other != index
                and shapely.relate_pattern(*pair, "T********")
                and (is_exact or overlaps_in(pair))
            ):
                raise EditError(_CROSSING)
