"""Edits that move area between regions: redrawn borders, islands, lakes and gaps."""

from collections.abc import Callable, Sequence

import shapely

from marchland.geometry.edits.overlay import transfer_area, transfer_parts
from marchland.geometry.edits.pieces import finish_edit, refuse_far_points
from marchland.geometry.edits.redraw_border import redraw
from marchland.geometry.seam import connected_parts, wrap_point
from marchland.geometry.shapes import Point, Shape, as_array, polygons_of
from marchland.geometry.topology.faces import coverage_union
from marchland.geometry.topology.gaps import gaps_in
from marchland.mapping.edits.result import (
    Edit,
    edit_with_new_region,
    edit_with_shapes,
    edit_with_splits,
    indices_of,
)
from marchland.mapping.model import Kind, Map, Region
from marchland.problems import EditError


def redraw_border(map_: Map, stroke: Sequence[Point]) -> Edit:
    """Replace the part of a border or coast between the ends of `stroke`."""
    return edit_with_shapes(map_, redraw(map_.shapes, stroke, map_.seam))


def add_island(map_: Map, region_id: str, outline: Sequence[Point]) -> Edit:
    """Give a region the uncovered area and the water inside `outline`."""
    (taker,) = indices_of(map_, [region_id])
    yielding = {None, *_where(map_, lambda region: region.is_water)}
    if not (pieces := transfer_area(map_.shapes, outline, taker, yielding, map_.seam)):
        raise EditError("Draw the island in the sea or on free ground.")
    return edit_with_shapes(map_, pieces, (region_id,))


def detach_part(map_: Map, point: Point) -> Edit:
    """Make the part under `point` a region of its own. The larger of the two keeps the id."""
    refuse_far_points([point])
    point = wrap_point(point, map_.seam)
    if (region := map_.region_at(point)) is None:
        raise EditError("Click the island that should become a region of its own.")
    parts = connected_parts(region.shape, map_.seam)
    if len(parts) < 2:
        raise EditError(f"{region.title} is all in one piece. Cut it instead.")
    part = min(parts, key=shapely.Point(point).distance)
    rest = coverage_union(
        polygon for other in parts if other is not part for polygon in polygons_of(other)
    )
    pieces = [rest, part] if rest.area >= part.area else [part, rest]
    (index,) = indices_of(map_, [region.id])
    edit = edit_with_splits(map_, finish_edit(as_array(map_.shapes), {index: pieces}))
    return edit._replace(made=(edit.made[pieces.index(part)],))


def draw_lake(map_: Map, outline: Sequence[Point]) -> Edit:
    land = _where(map_, lambda region: not region.is_water)
    if not (pieces := transfer_area(map_.shapes, outline, len(map_.regions), land, map_.seam)):
        raise EditError("Draw the lake on land.")
    return edit_with_new_region(map_, pieces, "impassable", stem="Lake", terrain="water")


def gap_at(map_: Map, point: Point) -> Shape | None:
    """Return the uncovered area around `point`, if regions enclose it."""
    point = wrap_point(point, map_.seam)
    if map_.region_at(point):
        return None
    gaps = gaps_in(map_.shapes, map_.seam)
    return next((gap for gap in gaps if shapely.intersects_xy(gap, *point)), None)


def fill_gap(map_: Map, point: Point, kind: Kind = "land") -> Edit:
    refuse_far_points([point])
    if (gap := gap_at(map_, point)) is None:
        raise EditError("Click free ground that has regions all round it.")
    return edit_with_new_region(
        map_, transfer_parts(map_.shapes, gap, None, len(map_.regions)), kind
    )


def _where(map_: Map, test: Callable[[Region], bool]) -> set[int]:
    return {index for index, region in enumerate(map_.regions) if test(region)}
