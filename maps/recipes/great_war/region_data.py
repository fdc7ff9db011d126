"""Gives the drawn regions their numbers, climates, sites, straits and railways."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import shapely
from cartography.recipe import RecipeError
from msgspec.structs import replace

from great_war.data_files import id_of, read
from great_war.region_shapes import MapLayout, waters
from great_war.sites import sites_of
from great_war.zones import CLIMATES, RESOURCES, LandZone, land_zones
from marchland.geometry.shapes import to_grid
from marchland.mapping.atlas import data
from marchland.mapping.atlas.build_map import LICENSE
from marchland.mapping.model import Link, Map, Region, Site, Zone

_CONTINENTS = ("Europe", "Africa", "Asia", "Oceania", "North America", "South America")
_CONTINENT_COLOURS = ("#2580bd", "#d9821a", "#cf4f32", "#8659b5", "#1f9a6e", "#c9a718")
_ZONES = (
    *(
        Zone(id=id_of(name), name=name, set="Continents", colour=colour)
        for name, colour in zip(_CONTINENTS, _CONTINENT_COLOURS, strict=True)
    ),
    *(
        Zone(id=f"climate-{climate}", name=f"{climate.title()} climate", set="Climates")
        for climate in CLIMATES
    ),
    Zone(id="southern-hemisphere", name="Southern hemisphere"),
    Zone(id="icebound", name="Icebound in winter"),
)
_MOST_POINTS = 8
# A zone under this share of the usual size is small on purpose, which a placed label says.
_SMALL = 0.25


def with_region_data(bare: Map, layout: MapLayout) -> Map:
    zones = {zone.id: zone for zone in land_zones()}
    played = [region for region in bare.regions if region.kind != "impassable"]
    areas = sorted(region.shape.area for region in bare.regions)
    continents, icebound = _continents(bare, layout), waters().icebound
    regions, sites = [], []
    for number, region in enumerate(played, 1):
        if region.kind == "land":
            own = sites_of(zones[region.id], region, layout.extent)
            if all(bare.by_id[other].kind != "sea" for other in bare.neighbours[region.id]):
                own = [site for site in own if site.kind != "port"]
            region = _land(region, zones[region.id], own, continents[region.id])
            sites += own
        else:
            region = replace(region, zones=("icebound",) if region.name in icebound else ())
        if layout.extent.wraps and region.anchor.point[1] > layout.extent.points([(0, 0)])[0][1]:
            region = replace(region, zones=(*region.zones, "southern-hemisphere"))
        if region.shape.area < _SMALL * areas[len(areas) // 2]:
            region = replace(region, label=to_grid(region.anchor.point))
        regions.append(replace(region, numbers={**region.numbers, "number": number}))
    used = {zone for region in regions for zone in region.zones}
    links = (*_crossings(bare), *_railways(bare))
    joined = {frozenset(link.between) for link in links}
    return replace(
        bare,
        author="Marchland",
        license=LICENSE,
        zones=tuple(zone for zone in _ZONES if zone.id in used),
        links=links,
        blocked=tuple(pair for pair in bare.blocked if frozenset(pair) not in joined),
        sites=tuple(sites),
        regions=(*regions, *(region for region in bare.regions if region.kind == "impassable")),
    )


def _land(region: Region, zone: LandZone, sites: list[Site], continent: str) -> Region:
    def total(*works: str) -> float:
        return sum(site.amount for site in sites if (site.resource or site.kind) in works)

    worth = 2 * total("factory") + total("port") + total(*RESOURCES) / 2 + zone.millions**0.5
    return replace(
        region,
        points=min(_MOST_POINTS, max(1, round(worth**0.5))),
        terrain=zone.terrain,
        zones=(id_of(continent), f"climate-{zone.climate}"),
        numbers={"population": zone.millions}
        | ({"port_trade": total("port")} if total("port") else {}),
    )


def _continents(bare: Map, layout: MapLayout) -> dict[str, str]:
    """That of most of a zone's provinces, or of the nearest if it is part of one."""
    parts, owners = layout.extent.project_shapes(data.province_shapes(coarse=True))
    tree = shapely.STRtree(parts)
    found = {}
    for region in (region for region in bare.regions if region.kind == "land"):
        areas: Counter[str] = Counter()
        for index in tree.query(region.shape, "intersects").tolist():
            shared = parts[index].intersection(region.shape).area
            areas[data.provinces()[owners[index]].continent] += round(100 * shared)
        found[region.id] = areas.most_common(1)[0][0]
    return found


def _is_played(bare: Map, *names: str) -> bool:
    return all(
        id_of(name) in bare.by_id and bare.by_id[id_of(name)].kind != "impassable" for name in names
    )


def _crossings(bare: Map) -> Iterator[Link]:
    for name, one, other in waters().straits:
        if _is_played(bare, one, other):
            yield Link(name=name, between=(id_of(one), id_of(other)))
    for name, one, other in waters().canals:
        if _is_played(bare, one, other):
            yield Link(kind="canal", name=name, between=(id_of(one), id_of(other)))


def _railways(bare: Map) -> list[Link]:
    stretches = [
        pair for line in read("railways", list[str]) for pair in pairwise(line.split(" - "))
    ]
    if unknown := {name for pair in stretches for name in pair} - {z.name for z in land_zones()}:
        raise RecipeError(f"A railway runs through no zone: {sorted(unknown)}.")
    pairs = {
        frozenset(pair): (id_of(pair[0]), id_of(pair[1]))
        for pair in stretches
        if _is_played(bare, *pair)
    }
    if apart := [
        (one, other) for one, other in pairs.values() if other not in bare.neighbours[one]
    ]:
        raise RecipeError(f"A railway joins zones that are no neighbours: {apart}.")
    return [Link(kind="rail", between=pair) for pair in pairs.values()]
