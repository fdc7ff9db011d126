"""Edits that make a region of a drawn outline that may hold land, water and blank together."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from marchland.geometry.edits.draw_cut_merge import area_inside
from marchland.geometry.edits.overlay import transfer_area
from marchland.geometry.edits.pieces import SMALLEST_AREA
from marchland.geometry.shapes import Point, as_array, polygons_of
from marchland.mapping.edits.region_edits import draw_region
from marchland.mapping.edits.result import Edit, edit_with_new_region, edit_with_regions
from marchland.mapping.model import MAX_POINTS, Kind, Map
from marchland.mapping.region_numbers import merged_numbers
from marchland.problems import EditError

# An outline in the sea with less than this share of land only overlaps the coast, to join it.
_OVERLAP_SHARE = 0.12


class Contents(NamedTuple):
    """The areas of land, water regions and blank inside an outline, and how they lie."""

    land: float
    water: float
    blank: float
    # Whether most of the blank lies between the land, as a gap or a bay does.
    is_blank_enclosed: bool
    has_whole_island: bool

    @property
    def land_share(self) -> float:
        return self.land / (self.land + self.water + self.blank)


def contents_of(map_: Map, outline: Sequence[Point]) -> Contents:
    area = area_inside(outline, map_.seam)
    near = [map_.regions[index] for index in map_.tree.query(area).tolist()]
    dry = as_array(part for it in near if not it.is_water for part in polygons_of(it.shape))
    wet = as_array(it.shape for it in near if it.is_water)
    land = shapely.GeometryCollection(list(shapely.intersection(dry, area)))
    water = float(shapely.area(shapely.intersection(wet, area)).sum())
    blank = max(0, area.area - land.area - water)
    between = land.convex_hull.intersection(area).area - land.area
    has_island = bool(shapely.contains(area, dry).any())
    return Contents(land.area, water, blank, between > blank / 2, has_island)


def means_land_inside(map_: Map, inside: Contents) -> bool:
    """Guess whether an outline is drawn round land that is there, and not to add land.

    On a real map without sea regions the blank is the sea. On a drawn one it is where the map grows.
    """
    if inside.land < SMALLEST_AREA:
        return False
    is_real = map_.projection is not None
    is_blank_sea = is_real and not any(region.kind == "sea" for region in map_.regions)
    if is_blank_sea or inside.blank < max(inside.water, SMALLEST_AREA):
        return inside.land_share > _OVERLAP_SHARE or inside.has_whole_island
    if is_real:
        return inside.land > 4 * inside.blank or not inside.is_blank_enclosed
    return inside.land > inside.blank and not inside.is_blank_enclosed


def draw_land(map_: Map, outline: Sequence[Point]) -> Edit:
    """Add a land region: of the land inside `outline` or of the rest, whichever seems meant."""
    if means_land_inside(map_, contents_of(map_, outline)):
        return carve_land(map_, outline)
    return fill_outline(map_, outline, "land")


def draw_sea(map_: Map, outline: Sequence[Point]) -> Edit:
    """Add a sea region that spares the land, unless there is nothing else inside `outline`."""
    return fill_outline(map_, outline, "sea")


def fill_outline(map_: Map, outline: Sequence[Point], kind: Kind) -> Edit:
    """Add a region of the blank inside `outline`, and of the water too if there is more of that."""
    inside = contents_of(map_, outline)
    if inside.water > max(inside.blank, SMALLEST_AREA):
        yielding = {None, *(index for index, it in enumerate(map_.regions) if it.is_water)}
        if pieces := transfer_area(map_.shapes, outline, len(map_.regions), yielding, map_.seam):
            return edit_with_new_region(map_, pieces, kind)
    return draw_region(map_, outline, kind)


def carve_land(map_: Map, outline: Sequence[Point]) -> Edit:
    """Add a region of the land inside `outline`, and leave the coast as it is.

    It has the zones and terrain of the region that gave most. Regions wholly inside merge into it.
    """
    count = len(map_.regions)
    land = {index for index, region in enumerate(map_.regions) if not region.is_water}
    pieces = transfer_area(map_.shapes, outline, count, land, map_.seam, may_swallow=True)
    given = Counter(
        {
            index: map_.areas[index] - sum(part.area for part in parts)
            for index, parts in pieces.items()
            if index in land
        }
    )
    if not given:
        raise EditError("There is no land inside the outline. Draw land makes new land.")
    givers = [map_.regions[index] for index, area in given.most_common() if area > 0]
    swallowed = [region for region in givers if not pieces[map_.index[region.id]]]
    if not givers or (len(givers) == 1 and swallowed):
        raise EditError("That is one whole region already. To add land to it, draw an island.")
    *others, drawn = edit_with_new_region(Map(regions=map_.regions), pieces, "land").map.regions
    drawn = replace(
        drawn,
        points=min(MAX_POINTS, sum(it.points for it in swallowed)) or drawn.points,
        terrain=givers[0].terrain,
        zones=givers[0].zones,
        numbers=merged_numbers(map_, swallowed),
    )
    successors = {region.id: (drawn.id,) for region in swallowed}
    return edit_with_regions(map_, [*others, drawn], successors, (drawn.id,))
