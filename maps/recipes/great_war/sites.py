"""Puts the towns, works and deposits of each zone on a map."""

import math
from collections.abc import Iterator

import shapely
from cartography.recipe import RecipeError

from great_war.zones import RESOURCES, LandZone, Town
from marchland.geometry.shapes import Point, Shape, to_grid
from marchland.mapping.atlas.land_regions import nearest_point_inside
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.mapping.model import Region, Site

# A town may lie this far outside its zone, whose outline is simplified.
_STRAY_KILOMETRES = 45
# The works of one town stand this far apart, so that zooming in shows them all.
_APART_KILOMETRES = 32


def sites_of(zone: LandZone, region: Region, extent: MapExtent) -> list[Site]:
    """Return the zone's sites on the map. Only the first of a town's sites bears its name."""
    apart = min(extent.units(_APART_KILOMETRES), math.sqrt(region.shape.area) / 4)
    spots = [(town, _spot(town, zone, region.shape, extent)) for town in zone.towns]
    taken = [spot for _, spot in spots if spot]
    sites = []
    for town, spot in spots:
        if town.name and not spot:
            continue
        for number, (work, amount) in enumerate(town.works.items()):
            at = spot
            if number or not at:
                start, room = (spot, apart) if spot else (region.anchor.point, 2 * apart)
                at = _free_spot(start, region, taken, room)
                taken.append(at)
            sites.append(
                Site(
                    kind="deposit" if work in RESOURCES else work,  # type: ignore[arg-type]
                    name="" if number else town.name,
                    region=region.id,
                    at=at,
                    resource=work if work in RESOURCES else "",
                    amount=amount,
                )
            )
    return sites


def _spot(town: Town, zone: LandZone, shape: Shape, extent: MapExtent) -> Point | None:
    if not town.at:
        return None
    point = shapely.Point(extent.points([town.at])[0])
    if not extent.frame.contains(point):
        return None
    if not shape.dwithin(point, extent.units(_STRAY_KILOMETRES)):
        raise RecipeError(f"{town.name} is not in {zone.name}.")
    return nearest_point_inside((point.x, point.y), shape)


def _free_spot(start: Point, region: Region, taken: list[Point], apart: float) -> Point:
    """Near `start`, inside the region, and as clear of its label and its other sites as can be."""
    inner = region.shape.buffer(-apart / 4) or region.shape
    inside = [at for at in _rings(start, apart) if shapely.contains_xy(inner, *at)]

    def room(at: Point) -> float:
        nearest = min(math.dist(at, other) for other in (*taken, region.anchor.point))
        return min(nearest, 0.95 * apart)

    return max(inside, key=room, default=nearest_point_inside(start, region.shape))


def _rings(centre: Point, step: float) -> Iterator[Point]:
    for radius in (step, 1.5 * step, 2 * step):
        for angle in (math.tau * (turn + 2) / 12 for turn in range(12)):
            yield to_grid(
                (centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle))
            )
