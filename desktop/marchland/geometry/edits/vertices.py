"""Moves, adds and removes single vertices of a coverage, looking only at what is near."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.geometry.edits.overlay import overlay_shapes
from marchland.geometry.edits.pieces import ShapePieces, refuse_far_points
from marchland.geometry.repair.coverage_repair import HAIRLINE, overlaps_in
from marchland.geometry.rings import (
    Coordinates,
    nearest_on_segments,
    rewrite_rings,
    with_point_inserted,
    with_point_moved,
    without_point,
)
from marchland.geometry.seam import nearest_copy, seam_twin, wrap_area, wrap_point
from marchland.geometry.shapes import Point, Seam, Shape, ShapeArray, as_array, boxes_near, to_grid
from marchland.geometry.topology.adjacency import Segments, segments_of
from marchland.geometry.topology.half_edges import OUTSIDE
from marchland.problems import EditError

_CROSSING = "That would make borders cross."


class _Vertex(NamedTuple):
    """A vertex, the shapes that have it, the vertices next to it, and whether it is on an open edge."""

    at: Point
    holders: list[int]
    neighbours: list[Point]
    is_open: bool


def move(
    coverage: Sequence[Shape], old: Point, new: Point, seam: Seam = None, slack: float = 0
) -> ShapePieces:
    """Move a vertex. Its borders drop their points within `slack` of it, short of a junction."""
    refuse_far_points([old, new])
    shapes = as_array(coverage)
    nodes, dropped = _vertices_at(shapes, old, seam), list[Point]()
    if slack and not seam_twin(nodes[0].at, seam):
        nodes[0], dropped = _drop_near_points(shapes, nodes[0], slack, seam)
    if seam_twin(nodes[0].at, seam):
        targets = [to_grid((node.at[0], new[1])) for node in nodes]
    else:
        targets = [_snap_target(shapes, nodes[0], nearest_copy(new, nodes[0].at, seam))]
    moves = list(zip(nodes, targets, strict=True))

    def moved(ring: Coordinates) -> Coordinates:
        for point in dropped:
            ring = without_point(ring, point)
        for node, target in moves:
            ring = with_point_moved(ring, node.at, target)
        return ring

    segments = [
        (neighbour, target)
        for node, target in moves
        for neighbour in node.neighbours
        if neighbour != target
    ]
    return _apply_rewrite(shapes, nodes, moved, segments, seam)


def _drop_near_points(
    shapes: ShapeArray, node: _Vertex, slack: float, seam: Seam
) -> tuple[_Vertex, list[Point]]:
    """Return the vertex with its neighbours moved out along its borders, and the points passed."""
    beside: defaultdict[Point, list[Point]] = defaultdict(list)
    for first, second in map(
        _pair, _segments_near(shapes, shapely.Point(node.at).buffer(slack)).ends
    ):
        beside[first].append(second)
        beside[second].append(first)
    neighbours, passed = [], list[Point]()
    for neighbour in node.neighbours:
        last = node.at
        while (
            math.dist(neighbour, node.at) < slack * 0.99
            and len(beside[neighbour]) == 2
            and not seam_twin(neighbour, seam)
        ):
            (onward,) = set(beside[neighbour]) - {last}
            if onward == node.at or onward in passed or neighbour in neighbours:
                break
            passed.append(neighbour)
            last, neighbour = neighbour, onward
        neighbours.append(neighbour)
    return node._replace(neighbours=neighbours), passed


def insert(coverage: Sequence[Shape], point: Point, seam: Seam = None) -> tuple[ShapePieces, Point]:
    """Add a vertex to the border nearest to `point`. Return the changed shapes and the vertex."""
    refuse_far_points([point])
    if not coverage:
        raise EditError("There is no border to add a point to.")
    shapes, point = as_array(coverage), wrap_point(point, seam)
    nearest = shapely.STRtree(shapes).nearest(shapely.Point(point))
    ends = segments_of(shapes[[nearest]]).ends
    number, spot = nearest_on_segments(ends, point)
    vertex = to_grid(spot)
    splits = [(_pair(ends[number]), vertex)]
    if min(math.dist(vertex, end) for end in splits[0][0]) < HAIRLINE:
        raise EditError("There is a point there already.")
    if twin := seam_twin(vertex, seam):
        across = _segments_near(shapes, shapely.Point(twin)).ends
        across = across[(across[:, :, 0] == twin[0]).all(axis=1)]
        splits += [(pair, twin) for pair in map(_pair, across) if min(pair) < twin < max(pair)]

    def inserted(ring: Coordinates) -> Coordinates:
        for pair, at in splits:
            ring = with_point_inserted(ring, pair, at)
        return ring

    nodes = [_vertex_at(shapes, pair[0]) for pair, _ in splits]
    segments = [(end, at) for pair, at in splits for end in pair]
    pieces = _apply_rewrite(shapes, nodes, inserted, segments, seam)
    if not _vertex_at(as_array(parts[0] for parts in pieces.values()), vertex).holders:
        raise EditError("There is no room for a point there.")
    return pieces, vertex


def delete(coverage: Sequence[Shape], point: Point, seam: Seam = None) -> ShapePieces:
    refuse_far_points([point])
    shapes = as_array(coverage)
    nodes = _vertices_at(shapes, point, seam)
    if any(len(node.neighbours) > 2 for node in nodes):
        raise EditError("Several borders meet at that point, so it cannot be deleted.")
    if seam_twin(nodes[0].at, seam) and any(
        x != node.at[0] for node in nodes for x, _ in node.neighbours
    ):
        raise EditError("That point holds a border to the edge where the map wraps.")

    def deleted(ring: Coordinates) -> Coordinates:
        for node in nodes:
            ring = without_point(ring, node.at)
        return ring

    return _apply_rewrite(
        shapes, nodes, deleted, [(node.neighbours[0], node.neighbours[1]) for node in nodes], seam
    )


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


def _vertex_at(shapes: ShapeArray, at: Point) -> _Vertex:
    ends, owner, other = _segments_near(shapes, shapely.Point(at))
    meeting = (ends == at).all(axis=2).any(axis=1)
    holders = {*owner[meeting].tolist(), *other[meeting].tolist()}
    neighbours = {end for pair in ends[meeting] for end in _pair(pair)} - {at}
    return _Vertex(at, sorted(holders - {OUTSIDE}), sorted(neighbours), OUTSIDE in holders)


def _vertices_at(shapes: ShapeArray, point: Point, seam: Seam) -> list[_Vertex]:
    """Return the vertex at `point`, and its twin on the other edge if it is on the seam."""
    at = to_grid(wrap_point(point, seam))
    nodes = [_vertex_at(shapes, place) for place in (at, seam_twin(at, seam)) if place]
    if not (nodes := [node for node in nodes if node.holders]):
        raise EditError("There is no border point there.")
    return nodes


def _snap_target(shapes: ShapeArray, node: _Vertex, point: Point) -> Point:
    """Return the vertex, or the exact spot on a border, that `point` all but hits; else the grid point."""
    point = to_grid(point)
    ends, owner, other = _segments_near(shapes, shapely.Point(point))
    fixed = ~(ends == node.at).all(axis=2).any(axis=1)
    if not fixed.any():
        return point
    number, spot = nearest_on_segments(ends[fixed], point)
    if math.dist(spot, point) >= HAIRLINE:
        return point
    end = min(_pair(ends[fixed][number]), key=lambda end: math.dist(end, point))
    if math.dist(end, point) < HAIRLINE:
        return end
    if owner[fixed][number] in node.holders or other[fixed][number] != OUTSIDE:
        raise EditError(_CROSSING)
    return spot


def _apply_rewrite(
    shapes: ShapeArray,
    nodes: Sequence[_Vertex],
    rewrite: Callable[[Coordinates], Coordinates],
    segments: Sequence[tuple[Point, Point]],
    seam: Seam,
) -> ShapePieces:
    """Return the shapes around the vertices with their rings rewritten to have the new `segments`."""
    changed: dict[int, Shape] = {}
    for index in sorted({index for node in nodes for index in node.holders}):
        if (shape := rewrite_rings(shapes[index], rewrite)) is None:
            raise EditError(_CROSSING)
        if shape != shapes[index]:
            changed[index] = shape
    if not changed:
        return {}
    after = shapes.copy()
    for index, shape in changed.items():
        after[index] = wrap_area(shape, seam)
        if not math.isclose(after[index].area, shape.area):
            raise EditError(_CROSSING)
    is_exact = all(after[index] is shape for index, shape in changed.items())
    is_exact = is_exact and not _grazes(after, segments)
    # Valid shapes that fill the same outline as before cannot overlap.
    if not is_exact or any(node.is_open for node in nodes):
        _refuse_overlaps(after, list(changed), is_exact)
    if is_exact:
        return {index: [shape] for index, shape in changed.items()}
    return overlay_shapes(list(shapes), changed, seam)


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
