"""Divides ground along borders that are drawn as lines, which need not quite meet."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely

from marchland.files.importers.svg.document import SvgItem
from marchland.files.importers.svg.element_geometry import (
    faces_between,
    refuse_too_many_intersections,
)
from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Shape, ShapeArray, as_array, canonical

# A share of the page's diagonal.
_WIDEST_GAP = 0.005
_MOST_NEIGHBOURS = 300_000


class Face(NamedTuple):
    """An area between lines. `holder` is the position of the shape that it is cut from, if any."""

    shape: Shape
    holder: int | None


def divide_ground(
    ground: Sequence[Shape], lines: Sequence[SvgItem], labels: Sequence[SvgItem], page: Shape
) -> list[Face]:
    """Return the pieces of the ground, or with no ground all that the lines enclose.

    The page's edge closes an area that has a label, as long as several do.
    """
    diagonal = math.dist(page.bounds[:2], page.bounds[2:])
    width = float(np.median([item.stroke_width for item in lines]))
    reach = min(max(_WIDEST_GAP * diagonal, 1.5 * width), 3 * _WIDEST_GAP * diagonal)
    strokes = [stroke for item in lines for stroke in item.strokes]
    rings = shapely.get_rings(shapely.get_parts(as_array([*ground, page])))
    drawn = [*strokes, *map(shapely.get_coordinates, rings)]
    faces = faces_between([*drawn, *_bridges(strokes, drawn, reach)])
    refuse_too_many_intersections(faces, _MOST_NEIGHBOURS)
    centres = as_array(shapely.point_on_surface(faces))
    holders: dict[int, int] = {}
    pairs = shapely.STRtree(centres).query(as_array(ground), "contains").T.tolist()
    for holder, face in sorted(pairs, key=lambda pair: -ground[pair[0]].area):
        holders[face] = holder
    on_page = np.asarray(shapely.contains(page, centres))
    at_edge = np.asarray(shapely.dwithin(faces, _undrawn_edge(page, strokes, reach), reach / 100))
    written = set(shapely.STRtree(faces).query(as_array(it.centre for it in labels), "within")[1])
    outer = [n for n in range(len(faces)) if on_page[n] and n not in holders]
    is_labelled = sum(n in written and (bool(ground) or at_edge[n]) for n in outer) > 2
    fills_page = not ground and not written and _sides_reached(strokes, page, reach) == 4
    kept = [n for n in holders if on_page[n]] + [
        n
        for n in outer
        if (n in written and (is_labelled or not at_edge[n]))
        or fills_page
        or not (ground or at_edge[n])
    ]
    kept.sort()
    return _without_slivers(faces[kept], [holders.get(n) for n in kept], reach)


def _undrawn_edge(page: Shape, strokes: list[Floats], reach: float) -> shapely.Geometry:
    """Return the parts of the page's edge that no line runs along."""
    along = shapely.intersection(shapely.MultiLineString(strokes), page.boundary.buffer(reach / 10))
    return page.boundary.difference(along.buffer(reach / 5, quad_segs=1))


def _sides_reached(strokes: list[Floats], page: Shape, reach: float) -> int:
    ends = np.concatenate([stroke[[0, -1]] for stroke in strokes])
    beyond = np.hstack([page.bounds[:2] - ends, ends - page.bounds[2:]])
    return int((beyond > -reach).any(axis=0).sum())


def _bridges(strokes: list[Floats], drawn: list[Floats], reach: float) -> list[Floats]:
    """Return short lines that take each end across the nearest other line within reach."""
    lines = as_array(map(shapely.LineString, drawn))
    tree, bridges = shapely.STRtree(lines), []
    for index, stroke in enumerate(strokes):
        if (stroke[0] == stroke[-1]).all():
            continue
        if math.dist(stroke[0], stroke[-1]) < reach < lines[index].length / 4:
            bridges.append(stroke[[0, -1]])
        for end in stroke[[0, -1]]:
            point = shapely.Point(end)
            near = tree.query(point, "dwithin", distance=reach)
            near = near[near != index]
            for other in near[np.argsort(shapely.distance(lines[near], point))[:3]]:
                step = shapely.get_coordinates(shapely.shortest_line(point, lines[other]))[1] - end
                if (length := math.hypot(*step)) > 0:
                    bridges.append(np.array([end, end + step * (1 + reach / length / 1000)]))
    return bridges


def _without_slivers(faces: ShapeArray, holders: list[int | None], reach: float) -> list[Face]:
    """Give each sliver between lines that run together to the neighbour with the longest border."""
    is_sliver = np.asarray(2 * shapely.area(faces) < shapely.length(faces) * reach / 2)
    tree = shapely.STRtree(faces)
    owners = {n: n for n in np.flatnonzero(~is_sliver).tolist()}
    waiting = np.flatnonzero(is_sliver).tolist()
    for _ in range(4):
        for sliver in waiting:
            near = [n for n in tree.query(faces[sliver], "intersects").tolist() if n in owners]
            if near := [n for n in near if holders[n] == holders[sliver]]:
                shared = shapely.length(shapely.intersection(faces[near], faces[sliver]))
                owners[sliver] = owners[near[int(np.argmax(shared))]]
        waiting = [n for n in waiting if n not in owners]
    # What is left of a shape is a small island, and stays one piece.
    islands: dict[int | None, int] = {}
    owners |= {n: islands.setdefault(holders[n], n) for n in waiting if holders[n] is not None}
    parts: dict[int, list[int]] = {}
    for face, owner in sorted(owners.items()):
        parts.setdefault(owner, []).append(face)
    return [Face(canonical(shapely.union_all(faces[it])), holders[n]) for n, it in parts.items()]
