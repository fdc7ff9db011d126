"""Edits of single border points. A point belongs to every region that has it."""

from marchland.geometry import vertices
from marchland.geometry.shapes import Point
from marchland.mapping.edits import Edit, redrawn, seam_of
from marchland.mapping.model import Map


def move_vertex(map_: Map, old: Point, new: Point) -> Edit:
    """A point of an open edge may be dropped on another region's. One on the seam slides along it."""
    return redrawn(map_, vertices.move(map_.shapes, old, new, seam_of(map_)))


def insert_vertex(map_: Map, point: Point) -> tuple[Edit, Point]:
    """Add a point to the nearest border, and say where it is."""
    pieces, vertex = vertices.insert(map_.shapes, point, seam_of(map_))
    return redrawn(map_, pieces), vertex


def delete_vertex(map_: Map, point: Point) -> Edit:
    return redrawn(map_, vertices.delete(map_.shapes, point, seam_of(map_)))
