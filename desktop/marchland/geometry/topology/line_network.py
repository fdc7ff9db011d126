"""`LineNetwork`: lines that meet at their ends, and the shortest way along them."""

import heapq
import math
from collections.abc import Iterable, Iterator
from itertools import groupby

import numpy as np
import shapely
from shapely.ops import substring

from marchland.geometry.shapes import GRID, Point, ShapeArray, as_array
from marchland.geometry.topology.adjacency import segments_of

# A way that is more than this many times as long as the straight line was not meant.
_LONGEST_DETOUR = 3


class LineNetwork:
    """Lines such as borders or rivers. They are joined up, so that each runs from junction to junction."""

    def __init__(self, lines: ShapeArray) -> None:
        merged = shapely.line_merge(shapely.MultiLineString(list(lines)))
        self.lines = as_array(shapely.get_parts(merged))
        self.tree = shapely.STRtree(self.lines)
        first, last = (shapely.get_coordinates(shapely.get_point(self.lines, it)) for it in (0, -1))
        self._ends = np.stack([first, last], axis=1)

    def nearest_point(self, point: Point, reach: float) -> Point | None:
        """Return the nearest point of any line, or None if none is within `reach`."""
        if not (place := self._place_of(point, reach)):
            return None
        x, y = self.lines[place[0]].interpolate(place[1]).coords[0]
        return x, y

    def way(self, start: Point, end: Point, reach: float, longest: float) -> list[Point]:
        """Return the shortest way between the points nearest to these, or nothing if over `longest`."""
        first, last = self._place_of(start, reach), self._place_of(end, reach)
        if not first or not last:
            return []
        ways = []
        if first[0] == last[0]:
            ways.append((abs(first[1] - last[1]), self._stretch(*first, last[1])))
        arrivals = self._ways_to_junctions(*last)
        queue = self._ways_to_junctions(*first)
        heapq.heapify(queue)
        seen = set()
        while queue:
            length, junction, points = heapq.heappop(queue)
            if junction in seen or length + math.dist(junction, end) > longest + reach:
                continue
            seen.add(junction)
            ways += [
                (length + more, points + it[::-1]) for more, at, it in arrivals if at == junction
            ]
            for more, other, line in self._exits(junction):
                if other not in seen:
                    heapq.heappush(queue, (length + more, other, points + line))
        length, points = min(ways, default=(math.inf, []))
        return list(dict.fromkeys(points)) if length <= longest else []

    def _exits(self, junction: Point) -> Iterator[tuple[float, Point, list[Point]]]:
        """Yield the length, far end and points of each line from a junction."""
        for index in self.tree.query(shapely.Point(junction)).tolist():
            for end in np.flatnonzero((self._ends[index] == junction).all(axis=1)).tolist():
                points = list(self.lines[index].coords)[:: -1 if end else 1]
                yield self.lines[index].length, points[-1], points

    def _place_of(self, point: Point, reach: float) -> tuple[int, float] | None:
        """Return the nearest line within `reach`, and how far along it the point is."""
        at = shapely.Point(point)
        near = self.tree.query_nearest(at, max_distance=reach, all_matches=False).tolist()
        return (near[0], self.lines[near[0]].project(at)) if near else None

    def _stretch(self, line: int, start: float, end: float) -> list[Point]:
        return [(x, y) for x, y in substring(self.lines[line], start, end).coords]

    def _ways_to_junctions(self, line: int, along: float) -> list[tuple[float, Point, list[Point]]]:
        whole = self.lines[line]
        return [
            (abs(end - along), whole.coords[index], self._stretch(line, along, end))
            for index, end in ((0, 0), (-1, whole.length))
        ]


def with_gaps_bridged(lines: ShapeArray, widest: float) -> ShapeArray:
    """Return lines divided where they meet, with each end led on to any line that it nearly touches."""
    ends = np.concatenate([shapely.get_point(lines, 0), shapely.get_point(lines, -1)])
    end, line = shapely.STRtree(lines).query(ends, "dwithin", widest)
    bridges = shapely.shortest_line(ends[end], lines[line])
    every = shapely.MultiLineString([*lines, *bridges[shapely.length(bridges) > 0]])
    return as_array(shapely.get_parts(shapely.union(every, shapely.LineString(), grid_size=GRID)))


def way_along(
    networks: Iterable[LineNetwork], start: Point, end: Point, reach: float
) -> list[Point]:
    """Return the way along the network that is nearest to both points and has one; of equals, the first."""
    gaps = []
    for network in networks:
        first, last = network.nearest_point(start, reach), network.nearest_point(end, reach)
        if first and last:
            gap = math.dist(first, start) + math.dist(last, end)
            gaps.append((round(2 * gap / reach), network))
    longest = _LONGEST_DETOUR * math.dist(start, end)
    ways = (it.way(start, end, reach, longest) for _, it in sorted(gaps, key=lambda pair: pair[0]))
    return next(filter(None, ways), [])


def keep_to_borders(way: list[Point], coverage: shapely.STRtree, tolerance: float) -> list[Point]:
    """Return a way with each stretch that runs beside a coverage's border moved onto that border.

    A line that wove from one side of the border to the other would cut off slivers.
    """
    if len(way) < 2:
        return way
    line = shapely.LineString(way)
    ends = segments_of(coverage.geometries[coverage.query(line, "dwithin", tolerance)]).ends
    segments = np.asarray(shapely.linestrings(ends))
    borders = LineNetwork(segments[shapely.STRtree(segments).query(line, "dwithin", 2 * tolerance)])
    near = borders.tree.query(shapely.points(way), "dwithin", tolerance)[0]
    is_near, moved = np.isin(np.arange(len(way)), near), []
    for is_beside, run in groupby(range(len(way)), is_near.__getitem__):
        points = [way[index] for index in run]
        if is_beside and (length := sum(map(math.dist, points, points[1:]))) > 3 * tolerance:
            points = borders.way(points[0], points[-1], tolerance, 2 * length) or points
        moved += points
    return moved
