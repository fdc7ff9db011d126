"""Reads lines as routes between regions, and dots as sites."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import shapely

from marchland.files.importers.source import SourceSite
from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_names import CAPTION, element_fields, label_in, name_in
from marchland.files.importers.svg.keywords import topic_of
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Point, Shape, as_array

# Shares of the map's diagonal and width.
_FARTHEST_FROM_SHORE, _MARGIN = 0.03, 0.12
_CORNER = math.radians(25)


def route_share(lines: Sequence[SvgItem], regions: Sequence[Shape]) -> float:
    """Return the share of the lines that join two regions across open ground."""
    strokes = [stroke for item in lines for stroke in item.strokes]
    if len(regions) < 2:
        return 0
    tree, count = shapely.STRtree(regions), 0
    reach = _reach(tree)
    sample = strokes[:: len(strokes) // 200 + 1]
    for stroke in sample:
        first, last = (_region_near(tree, stroke[n], reach) for n in (0, -1))
        if first is not None and last is not None and first != last:
            line = shapely.LineString(stroke)
            along = shapely.line_interpolate_point(line, np.linspace(0, 1, 21), normalized=True)
            on_land = tree.query(along, "dwithin", distance=line.length / 50)[0]
            count += len(set(on_land)) < 21 and line.length < 2 * math.dist(stroke[0], stroke[-1])
    return count / len(sample)


def find_routes(
    lines: Sequence[SvgItem], regions: Sequence[Shape]
) -> tuple[list[tuple[Point, Point]], bool]:
    """Return the ends of the lines that join regions, and whether any go around the world.

    Two lines that leave the map by opposite sides are such a route.
    """
    if not lines or not regions:
        return [], False
    tree = shapely.STRtree(regions)
    left, _, right, _ = shapely.total_bounds(tree.geometries).tolist()
    margin, reach = _MARGIN * (right - left), _reach(tree)
    routes: list[tuple[Point, Point]] = []
    westward: list[Point] = []
    eastward: list[Point] = []
    for stroke in (leg for item in lines for it in item.strokes for leg in _legs(it, tree, reach)):
        west, east = sorted((float(x), float(y)) for x, y in stroke[[0, -1]])
        first, last = (_region_near(tree, end, reach) for end in (west, east))
        if first is not None and last is not None and first != last:
            routes.append((west, east))
        elif last is not None and west[0] < min(left + margin, regions[last].bounds[0]):
            westward.append(east)
        elif first is not None and east[0] > right - margin and _region_near(tree, east, 0) is None:
            eastward.append(west)
    if wraps := len(westward) == len(eastward) > 0:
        westward, eastward = (sorted(ends, key=lambda end: end[1]) for ends in (westward, eastward))
        routes += zip(westward, eastward, strict=True)
    return routes, wraps


def _legs(stroke: Floats, tree: shapely.STRtree, reach: float) -> list[Floats]:
    """Split a route where it turns a corner on a shore, since it calls there."""
    stroke = stroke[np.append(True, np.diff(stroke, axis=0).any(axis=1))]
    steps = np.diff(stroke, axis=0) @ (1, 1j)
    corners = np.flatnonzero(np.abs(np.angle(steps[1:] / steps[:-1])) > _CORNER) + 1
    ashore = tree.query(np.asarray(shapely.points(stroke[corners])), "dwithin", distance=reach / 4)[
        0
    ]
    stops = [0, *corners[np.unique(ashore)].tolist(), len(stroke) - 1]
    return [stroke[start : stop + 1] for start, stop in pairwise(stops)]


def touching_outlines(outlines: Sequence[SvgItem]) -> list[tuple[Point, Point]]:
    """Return a route across each gap between two outlines that is so narrow that their ink meets."""
    if not outlines:
        return []
    shapes = as_array(item.shape for item in outlines)
    width = float(np.median([item.stroke_width for item in outlines]))
    width = min(width, float(np.sqrt(np.median(shapely.area(shapes)))) / 20)
    tree, routes = shapely.STRtree(shapes), []
    for one, other in tree.query(shapes, "dwithin", distance=width).T.tolist():
        if one < other:
            gap = shapely.shortest_line(shapes[one], shapes[other])
            # Where a third is near, they only meet at a corner.
            is_strait = len(tree.query(gap.centroid, "dwithin", distance=width)) == 2
            if is_strait and gap.length > width / 4:
                (x1, y1), (x2, y2) = gap.coords
                routes.append(((x1, y1), (x2, y2)))
    return routes


def find_sites(dots: Sequence[SvgItem], regions: Sequence[Shape]) -> list[SourceSite]:
    """Return a site for each dot on a region. Shapes that lie on each other are one symbol."""
    hulls = as_array(item.shape.convex_hull for item in dots)
    tree, ground = shapely.STRtree(hulls), shapely.STRtree(regions)
    symbols: list[tuple[Point, dict[str, str]]] = []
    taken: set[int] = set()
    for index in np.argsort(-np.asarray(shapely.area(hulls)), kind="stable").tolist():
        if index in taken:
            continue
        centre = hulls[index].centroid
        taken.update(tree.query(centre, "intersects").tolist())
        if len(ground.query(hulls[index], "intersects")):
            symbols.append(((centre.x, centre.y), _site_fields(dots[index])))
    # Ids that all begin or end alike, such as `sc_BUD`, are for programs.
    names = [name_in(fields) for _, fields in symbols]
    are_codes = 1 in (len({it[:3] for it in names}), len({it[-3:] for it in names}))
    return [
        SourceSite(at, "" if topic_of(name) or (are_codes and not label_in(fields)) else name)
        for (at, fields), name in zip(symbols, names, strict=True)
    ]


def _site_fields(dot: SvgItem) -> dict[str, str]:
    namers = (it for it in reversed(dot.ancestry[-3:-1]) if it.tag == "use" or CAPTION in it.attrib)
    return next(map(element_fields, namers), dot.fields)


def _reach(tree: shapely.STRtree) -> float:
    bounds = shapely.total_bounds(tree.geometries)
    return _FARTHEST_FROM_SHORE * math.dist(bounds[:2], bounds[2:])


def _region_near(tree: shapely.STRtree, at: Point, reach: float) -> int | None:
    found = tree.query_nearest(shapely.Point(at), max_distance=max(reach, 1e-12))
    return int(found[0]) if len(found) else None
