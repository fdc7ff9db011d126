"""Removes what a player could not see: tiny borders, slivers and gaps."""

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry.repair.coverage_repair import has_hairline_gap, is_coverage
from marchland.geometry.shapes import Bounds, ShapeArray, as_array, canonical
from marchland.geometry.topology.adjacency import border_lengths, segments_of
from marchland.mapping.graph import graph_of
from marchland.mapping.lint import lint_map
from marchland.mapping.model import Link, Map, Region
from marchland.problems import EditError

# As shares of the side of the map, and of a usual region.
_SHORTEST_ON_MAP, _SHORTEST_IN_REGION = 5 / 1000, 5 / 60
_LONGEST_DETOUR = 4
_AUTOMATIC_FIXES = ("Give it to the neighbour", "Fill the gap")


def clean_up(map_: Map) -> Map:
    map_ = _without_short_borders(map_)
    for finding in lint_map(map_):
        if finding.fix and finding.fix_name in _AUTOMATIC_FIXES:
            try:
                map_ = finding.fix(map_).map
            except EditError:
                continue
    return map_


def _without_short_borders(map_: Map) -> Map:
    """Shrink each tiny border to a corner, or else block it, if there is a way round.

    One that is the only way between two seas becomes a link, so that it shows.
    """
    shapes = as_array(map_.shapes)
    areas = shapely.area(shapes)
    shortest = min(
        _SHORTEST_ON_MAP * areas.sum() ** 0.5, _SHORTEST_IN_REGION * np.median(areas) ** 0.5
    )
    near = {id_: set(others) for id_, others in graph_of(map_, "land", "sea").items()}
    blocked, links = [], []
    for pair, length in sorted(border_lengths(map_.shapes, map_.seam).items(), key=lambda e: e[1]):
        one, other = (map_.regions[index] for index in pair)
        if length >= shortest or one.id not in near or other.id not in near:
            continue
        near[one.id].remove(other.id)
        near[other.id].remove(one.id)
        if _is_way_round(map_, near, one, other):
            if not _collapse_border(shapes, pair, map_.bounds or (0, 0, 0, 0)):
                blocked.append((one.id, other.id))
            continue
        near[one.id].add(other.id)
        near[other.id].add(one.id)
        if one.kind == other.kind == "sea":
            links.append(Link(between=(one.id, other.id)))
    regions = (replace(old, shape=new) for old, new in zip(map_.regions, shapes, strict=True))
    return replace(map_, regions=tuple(regions), blocked=tuple(sorted(blocked)), links=tuple(links))


def _is_way_round(map_: Map, near: dict[str, set[str]], one: Region, other: Region) -> bool:
    """Return whether what could cross their border can still get from one to the other in a few steps."""
    reached = {one.id}
    for _ in range(_LONGEST_DETOUR):
        reached |= {
            id_
            for start in reached
            for id_ in near[start]
            if one.kind != other.kind or map_.by_id[id_].kind == one.kind
        }
    return other.id in reached


def _collapse_border(shapes: ShapeArray, pair: tuple[int, int], frame: Bounds) -> bool:
    """Collapse the border of `pair` to a point, in place, if that leaves a coverage.

    Return whether so.
    """
    segments = segments_of(shapes[list(pair)])
    corners = np.unique(segments.ends[segments.other == 1].reshape(-1, 2), axis=0)
    if not len(corners) or np.ptp(corners, axis=0).max() > 30:
        return False
    on_frame = ((corners == frame[:2]) | (corners == frame[2:])).any(axis=1)
    near = np.flatnonzero(shapely.dwithin(shapes, shapely.multipoints(corners), 40))
    targets = corners[on_frame] if on_frame.any() else [corners.mean(axis=0).round(2), *corners]
    for target in targets:
        places = shapely.get_coordinates(shapes[near])
        places[np.isin(places @ (1, 1j), corners @ (1, 1j))] = target
        moved = shapely.set_coordinates(shapes[near], places)
        if shapely.is_valid(moved).all():
            moved = as_array(map(canonical, shapely.remove_repeated_points(moved)))
            if is_coverage(moved) and not has_hairline_gap(moved):
                shapes[near] = moved
                return True
    return False
