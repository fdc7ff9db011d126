"""Makes a map with the atlas, from regions and seas that a recipe lays down."""

import argparse
import sys
from pathlib import Path

import msgspec
import shapely
from msgspec.structs import replace

from cartography.gazetteer import keys_in, keys_of
from cartography.recipe import RecipeError, Table
from marchland.files.storage import save
from marchland.geometry.shapes import Point, to_grid
from marchland.mapping.atlas import data
from marchland.mapping.atlas.area_selection import select_area
from marchland.mapping.atlas.build_map import map_from_groups
from marchland.mapping.atlas.land_regions import nearest_point_inside
from marchland.mapping.atlas.map_extent import world_extent
from marchland.mapping.atlas.projected_provinces import ProjectedProvinces, project_provinces
from marchland.mapping.atlas.province_groups import ProvinceGroup
from marchland.mapping.atlas.sea_zone_seeds import SeaZoneSeed
from marchland.mapping.edits.zone_sets import colour_zone_set, zone_sets_of
from marchland.mapping.model import Link, Map, Region, Site, SiteKind, Zone
from marchland.text import slug

# The water left between a widened island and other land, in map units.
_CHANNEL = 6


class Plan(Table, frozen=True, kw_only=True):
    """`land` lists countries (`FRA`), districts (`FRA/Brittany`) and ISO 3166-2 codes (`US-TX`);
    the narrowest mention wins. A name such as `A | B` divides its land, from north to south.
    Each sea is the water nearest to its places. `points`, `labels` and `zones` go by id.
    `swollen` widens islands by so many map units, to give a counter room. `cylinder` is PROJ's
    name for the projection of a world. `crossings` joins shores that the atlas leaves apart.
    """

    name: str
    description: str
    area: str
    land: dict[str, str]
    seas: dict[str, tuple[Point, ...]]
    left_out: str = ""
    points: dict[str, int] = {}
    swollen: dict[str, float] = {}
    labels: dict[str, Point] = {}
    zones: dict[str, str] = {}
    cities: tuple[str, ...] = ()
    cylinder: str = ""
    crossings: dict[str, tuple[str, str]] = {}


def map_from_plan(plan: Plan) -> Map:
    choice = select_area((plan.area,))
    if plan.cylinder:
        choice = choice._replace(extent=world_extent(cylinder=plan.cylinder))
    owners = _owners(plan, choice.provinces)
    dropped = {number for number, owner in owners.items() if not owner}
    projected = project_provinces(choice, dropped)
    groups = [
        ProvinceGroup(members, name.count("|") + 1, tuple(name.split(" | ")))
        for name in plan.land
        if (members := tuple(n for n in sorted(projected.playable) if owners.get(n) == name))
    ]
    if stray := sorted({data.provinces()[n].country for n in projected.playable - owners.keys()}):
        raise RecipeError(f"In no region: {stray}.")
    for group in groups:
        if by := plan.swollen.get(group.names[0]):
            _widen_islands(projected, group.provinces, by)
    seeds = [
        SeaZoneSeed(tuple((x, y) for x, y in projected.extent.points(places).tolist()), name)
        for name, places in plan.seas.items()
    ]
    map_ = map_from_groups(projected, groups, seeds)
    zones = tuple(Zone(id=slug(name, ""), name=name, set="Areas") for name in plan.zones)
    named = {*plan.points, *plan.labels, *" ".join(plan.zones.values()).split()}
    named |= {id_ for pair in plan.crossings.values() for id_ in pair}
    if unknown := named - map_.by_id.keys():
        raise RecipeError(f"No such regions: {sorted(unknown)}.")
    map_ = replace(
        map_,
        name=plan.name,
        author="Marchland",
        description=plan.description,
        zones=map_.zones + zones,
        links=(
            *map_.links,
            *(Link(name=name, between=ids) for name, ids in plan.crossings.items()),
        ),
        sites=tuple(_site(name, map_, projected) for name in plan.cities),
        regions=tuple(_corrected(region, plan, projected) for region in map_.regions),
    )
    for zone_set in zone_sets_of(map_):
        map_ = colour_zone_set(map_, zone_set).map
    return map_


def _owners(plan: Plan, numbers: frozenset[int]) -> dict[int, str]:
    """The region of each province; an empty name for one that is left out."""
    lists = {**plan.land, "": plan.left_out}
    by_key = {key: name for name, keys in lists.items() for key in keys_in(keys)}
    owners, unused = {}, set(by_key)
    for number in numbers:
        keys = keys_of(data.provinces()[number])
        unused -= set(keys)
        if key := next((key for key in keys if key in by_key), None):
            owners[number] = by_key[key]
    if unused:
        raise RecipeError(f"Not in the atlas: {sorted(unused)}.")
    return owners


def _widen_islands(projected: ProjectedProvinces, members: tuple[int, ...], by: float) -> None:
    """Widens islands in place, keeping them clear of other land."""
    own = shapely.union_all([projected.shapes[number] for number in members])
    others = [s for n, s in projected.shapes.items() if n not in members and s.dwithin(own, 3 * by)]
    clear = shapely.union_all(others).buffer(min(by, _CHANNEL))
    for number in members:
        shape = projected.shapes[number]
        projected.shapes[number] = shape.buffer(by).difference(clear).union(shape)


def _site(name: str, map_: Map, projected: ProjectedProvinces) -> Site:
    towns = [
        town for town in data.towns() if town.name == name and town.province in projected.playable
    ]
    if not towns:
        raise RecipeError(f"No such town: {name}.")
    at = to_grid(tuple(projected.extent.points([towns[0].at])[0]))
    lands = (region for region in map_.regions if region.kind == "land")
    region = min(lands, key=lambda land: land.shape.distance(shapely.Point(at)))
    kind: SiteKind = "capital" if towns[0].is_capital else "city"
    return Site(kind=kind, name=name, region=region.id, at=nearest_point_inside(at, region.shape))


def _corrected(region: Region, plan: Plan, projected: ProjectedProvinces) -> Region:
    zones = (slug(name, "") for name, members in plan.zones.items() if region.id in members.split())
    place = plan.labels.get(region.id)
    return replace(
        region,
        points=plan.points.get(region.id, region.points),
        zones=(*region.zones, *zones),
        label=to_grid(tuple(projected.extent.points([place])[0])) if place else None,
    )


def main(recipe: Path) -> None:
    shipped = recipe.parent.parent / f"{recipe.stem}.map.yaml"
    parser = argparse.ArgumentParser(description=f"Rebuild {shipped.name} from {recipe.name}.")
    parser.add_argument("-o", "--output", type=Path, default=shipped, metavar="MAP")
    arguments = parser.parse_args()
    try:
        save(map_from_plan(msgspec.yaml.decode(recipe.read_bytes(), type=Plan)), arguments.output)
    except (OSError, RecipeError, msgspec.DecodeError) as error:
        sys.exit(str(error))
