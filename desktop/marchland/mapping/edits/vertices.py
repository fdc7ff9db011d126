"""Edits of single border points. A point belongs to every region that has it."""

import math

from marchland.geometry.edits import vertices
from marchland.geometry.shapes import Point
from marchland.mapping.edits.result import Edit, edit_with_shapes
from marchland.mapping.model import Map
from marchland.problems import EditError


def move_vertex(map_: Map, old: Point, new: Point, reach: float = 0) -> Edit:
    """Move a border point.

    A point of an open edge may be dropped on another region's. One on the seam slides along it.
    """
    return edit_with_shapes(map_, vertices.move(map_.shapes, old, new, map_.seam, reach))


def pull_vertex(map_: Map, old: Point, new: Point) -> Edit:
    """Move a border point, dropping nearby points of a detailed border that would otherwise cross."""
    for slack in (0, 1.2, 2):
        try:
            return move_vertex(map_, old, new, slack * math.dist(old, new))
        except EditError as error:
            refusal = error
    raise refusal


def insert_vertex(map_: Map, point: Point) -> tuple[Edit, Point]:
    """Add a point to the nearest border, and say where it is."""
    pieces, vertex = vertices.insert(map_.shapes, point, map_.seam)
    return edit_with_shapes(map_, pieces), vertex


def delete_vertex(map_: Map, point: Point) -> Edit:
    return edit_with_shapes(map_, vertices.delete(map_.shapes, point, map_.seam))
