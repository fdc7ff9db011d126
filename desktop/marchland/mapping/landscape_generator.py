"""Gives a generated continent ranges, rivers and terrain that agree with each other.

Ranges follow the land's spine. They and the distance from the coast give heights to a triangular
mesh, along whose edges water drains to the sea. The mesh is planar and the drainage is a tree, so
rivers join, and never cross or split.
"""

import heapq
import math
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry.array_types import Floats, Indices
from marchland.geometry.noise import noise, seeded_generator
from marchland.geometry.shapes import Point, Shape
from marchland.mapping.model import Map
from marchland.mapping.style import Decoration

# All lengths are in map units, on a continent that is about 800 wide.
_MESH_STEP, _RANGE_STEP, _RANGE_WIDTH = 12, 20, 46
_RANGE_STEPS_EACH_WAY = (7, 5, 3)
# The least distance of a range from the coast, and from another range.
_INLAND, _RANGES_APART = 30, 85
_SOURCES_APART, _FEWEST_RIVER_STEPS, _MOST_RIVERS = 40, 4, 14


class _Mesh(NamedTuple):
    """Points over land and sea. `inland` is the distance from the coast, and negative at sea."""

    points: Floats
    neighbours: list[list[int]]
    inland: Floats


def add_landscape(map_: Map, seed: int) -> Map:
    """Return a map of land alone with ranges and rivers as decorations, and each region's terrain."""
    random = seeded_generator(seed + 1)
    land = shapely.union_all(map_.shapes)
    shapely.prepare(land)
    coast = land.boundary.simplify(1)
    mesh = _mesh_over(land, coast, random)
    ranges = _ranges(mesh, coast, random)
    from_range = _distances(mesh, shapely.GeometryCollection(ranges))
    heights = 0.2 * mesh.inland + 90 * np.exp(-from_range / 30)
    heights += 22 * noise(mesh.points / 75, random) + 8 * noise(mesh.points / 20, random)
    downstream = _drainage(mesh, heights)
    courses = _river_courses(mesh, downstream, from_range)
    decorations = [
        Decoration(kind="terrain", terrain="mountains", size=_RANGE_WIDTH, path=_path(line))
        for line in map(shapely.get_coordinates, ranges)
    ]
    decorations += _rivers(mesh, courses, land)
    terrains = _terrains(map_, mesh, from_range, courses, random)
    regions = (replace(it, terrain=word) for it, word in zip(map_.regions, terrains, strict=True))
    return replace(map_, regions=tuple(regions), decorations=tuple(decorations))


def _path(points: Floats) -> tuple[Point, ...]:
    return tuple((x, y) for x, y in np.round(points, 1).tolist())


def _distances(mesh: _Mesh, shape: Shape) -> Floats:
    """Return how far each point is from a shape, which is far if that is empty."""
    return np.nan_to_num(np.asarray(shapely.distance(shapely.points(mesh.points), shape)), nan=1000)


def _mesh_over(land: Shape, coast: Shape, random: "np.random.Generator") -> _Mesh:
    left, top, right, bottom = land.bounds
    columns, rows = (int(side / _MESH_STEP) + 6 for side in (right - left, (bottom - top) / 0.87))
    row, column = np.indices((rows, columns)).reshape(2, -1)
    cells = np.stack([column + row % 2 / 2, row * 0.87], axis=1) - 2
    points = (cells + random.uniform(-0.26, 0.26, cells.shape)) * _MESH_STEP + (left, top)
    # Rounded as a path will be, so that no mouth moves ashore.
    points = points.round(1)
    neighbours = [
        [
            (y + down) * columns + x + across
            for down, across in (
                (0, -1),
                (0, 1),
                *((d, y % 2 - a) for d in (-1, 1) for a in (0, 1)),
            )
            if 0 <= y + down < rows and 0 <= x + across < columns
        ]
        for y, x in zip(row.tolist(), column.tolist(), strict=True)
    ]
    inland = shapely.distance(shapely.points(points), coast).clip(0.01)
    return _Mesh(
        points, neighbours, np.where(shapely.contains_xy(land, *points.T), inland, -inland)
    )


def _ranges(mesh: _Mesh, coast: Shape, random: "np.random.Generator") -> list[Shape]:
    """Return ridge lines, each walked both ways from the most inland place that is still free."""
    ranges: list[Shape] = []

    def room(points: Floats) -> Floats:
        places = shapely.points(points)
        apart = [shapely.distance(places, it) - _RANGES_APART + _INLAND for it in ranges]
        return np.asarray(np.min([shapely.distance(places, coast), *apart], axis=0))

    def ahead(start: Floats, headings: Floats, length: float) -> Floats:
        return np.asarray(start + length * np.stack([np.cos(headings), np.sin(headings)], axis=1))

    for steps in _RANGE_STEPS_EACH_WAY:
        if not len(free := mesh.points[mesh.inland > _INLAND]):
            break
        start = free[np.argmax(room(free) * random.uniform(0.7, 1, len(free)))]
        ways = np.linspace(0, np.pi, 12, endpoint=False)
        reach = room(start[None])[0] * 0.9
        way = ways[np.argmax(room(ahead(start, ways, reach)) + room(ahead(start, ways, -reach)))]
        line = [start]
        for heading in (way, way + np.pi):
            line.reverse()
            for _ in range(steps):
                headings = heading + np.array([-0.3, 0, 0.3]) + random.uniform(-0.3, 0.3)
                rooms = room(options := ahead(line[-1], headings, _RANGE_STEP))
                if rooms[best := np.argmax(rooms + np.array([0, 2, 0]))] < _INLAND:
                    break
                heading = headings[best]
                line.append(options[best])
        if len(line) > 3:
            ranges.append(shapely.LineString(line))
    return ranges


def _drainage(mesh: _Mesh, heights: Floats) -> list[int]:
    """Return the point that each drains to, or -1 at sea, by flooding from the coast (priority flood)."""
    is_reached = (mesh.inland < 0).tolist()
    downstream, levels = [-1] * len(heights), heights.tolist()
    queue = [(-math.inf, point) for point in np.flatnonzero(mesh.inland < 0).tolist()]
    while queue:
        level, point = heapq.heappop(queue)
        for other in mesh.neighbours[point]:
            if not is_reached[other]:
                is_reached[other], downstream[other] = True, point
                heapq.heappush(queue, (max(levels[other], level + 0.01), other))
    return downstream


def _river_courses(mesh: _Mesh, downstream: list[int], from_range: Floats) -> list[list[int]]:
    """Return the longest courses from the ranges' flanks. Each ends at sea or on an earlier one."""
    sources = np.flatnonzero((from_range > 12) & (from_range < 26) & (mesh.inland > 0)).tolist()
    courses: list[list[int]] = []
    wet: set[int] = set()

    def course_from(source: int) -> list[int]:
        course = [source]
        while course[-1] not in wet and downstream[course[-1]] >= 0:
            course.append(downstream[course[-1]])
        return course

    def own_length(course: list[int]) -> int:
        """Count only the points that do not run beside another river."""
        return sum(wet.isdisjoint(mesh.neighbours[point]) for point in course)

    while sources and len(courses) < _MOST_RIVERS:
        course = max(map(course_from, sources), key=own_length)
        if own_length(course) < _FEWEST_RIVER_STEPS:
            break
        if len(course) - own_length(course) < 5 and from_range[course].min() > 10:
            courses.append(course)
            wet.update(course)
            spring = mesh.points[course[0]]
            sources = [it for it in sources if math.dist(mesh.points[it], spring) > _SOURCES_APART]
        else:
            sources.remove(course[0])
    return courses


def _rivers(mesh: _Mesh, courses: list[list[int]], land: Shape) -> list[Decoration]:
    """Return the rivers, each as wide at its end as all that flows there makes it."""
    flows = [len(course) for course in courses]
    for number in reversed(range(len(courses))):
        for main, course in enumerate(courses[:number]):
            flows[main] += flows[number] * (courses[number][-1] in course[:-1])
    points = mesh.points.copy()
    for course in courses:
        # Rounds the mesh's zigzag. Junctions move with the main river, so they stay junctions.
        line = points[course]
        eased = (line[:-2] + 8 * line[1:-1] + line[2:]) / 10
        points[course[1:-1]] = np.where(
            np.reshape(shapely.contains_xy(land, *eased.T), (-1, 1)), eased, line[1:-1]
        )
    return [
        Decoration(kind="river", size=round(0.48 * math.sqrt(flow), 1), path=_path(points[course]))
        for course, flow in zip(courses, flows, strict=True)
    ]


def _terrains(
    map_: Map,
    mesh: _Mesh,
    from_range: Floats,
    courses: list[list[int]],
    random: "np.random.Generator",
) -> list[str]:
    """Return each region's terrain: high near ranges, and otherwise by how wet it is."""
    places = shapely.points(mesh.points)

    def distances(points: list[int]) -> Floats:
        return _distances(mesh, shapely.MultiPoint(mesh.points[points]))

    from_river = distances([point for course in courses for point in course])
    from_mouth = distances([it[-1] for it in courses[:3] if mesh.inland[it[-1]] < 0])
    wetness = noise(mesh.points / 150, random) + 0.5 * np.exp(-from_river / 40) - mesh.inland / 400
    dry, damp = np.quantile(wetness[mesh.inland > 0], (0.25, 0.62))
    rough = noise(mesh.points / 90, random)
    terrains = []
    for shape in map_.shapes:
        inside: Indices = np.flatnonzero(shapely.contains_xy(shape, *mesh.points.T))
        if not len(inside):
            inside = np.argmin(shapely.distance(places, shape.centroid), keepdims=True)
        wet, range_ = wetness[inside].mean(), from_range[inside]
        conditions = {
            "mountains": (range_ < _RANGE_WIDTH / 2).mean() > 0.3,
            "marsh": from_mouth[inside].mean() < 50,
            "desert": wet < dry and from_river[inside].min() > _MESH_STEP,
            "forest": wet > damp,
            "hills": range_.mean() < 50 or rough[inside].mean() > 0.45,
            "plains": True,
        }
        terrains.append(next(word for word, holds in conditions.items() if holds))
    return terrains
