"""Adds straits, canals, and any other links that it takes to make every region reachable."""

from collections.abc import Iterator, Sequence

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.geometry.seam import wrapped_distance
from marchland.geometry.shapes import as_array
from marchland.mapping.atlas import data
from marchland.mapping.atlas.cleanup import clean_up
from marchland.mapping.atlas.compass import offsets_km
from marchland.mapping.atlas.map_extent import MapExtent
from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Kind, Link, LinkKind, Map, Region
from marchland.problems import MarchlandError

# An army crosses unnamed water up to this wide, in kilometres and in map units.
_NARROW_KILOMETRES, _NARROW_UNITS = 30, 25
_WIDEST_STRAIT = 70
_LONGEST_RAILWAY_KILOMETRES = 700


def add_crossings(map_: Map, extent: MapExtent) -> Map:
    """Return the map cleaned up, with real crossings linked and every region reachable."""
    map_ = clean_up(_without_idle_seas(map_))
    known = data.gazetteer()
    tables: list[tuple[Sequence[data.NamedCrossing], Kind, LinkKind]] = [
        (known.straits, "land", "strait"),
        (known.canals, "sea", "canal"),
        (known.narrows, "sea", "strait"),
    ]
    for crossings, over, kind in tables:
        map_ = _add_links(map_, list(_named_crossings(map_, extent, crossings, over, kind)))
    map_ = _add_links(map_, list(_narrows(map_, extent)))
    while len(groups := components(graph_of(map_, "land", "sea"))) > 1:
        map_ = _add_links(map_, [_fallback_link(map_, extent, groups[-1])])
    return map_


def _add_links(map_: Map, links: list[Link]) -> Map:
    fresh = {
        frozenset(link.between): link
        for link in reversed(links)
        if link.between[1] not in (link.between[0], *map_.neighbours[link.between[0]])
    }
    blocked = tuple(pair for pair in map_.blocked if frozenset(pair) not in fresh)
    return replace(map_, links=(*map_.links, *reversed(fresh.values())), blocked=blocked)


def _without_idle_seas(map_: Map) -> Map:
    """Make impassable the water that touches no playable land."""
    idle = {
        id_
        for group in components(graph_of(map_, "land", "sea"))
        if all(map_.by_id[member].kind == "sea" for member in group)
        for id_ in group
    }
    regions = tuple(
        replace(region, kind="impassable", terrain="water") if region.id in idle else region
        for region in map_.regions
    )
    return replace(map_, regions=regions)


def _named_crossings(
    map_: Map,
    extent: MapExtent,
    crossings: Sequence[data.NamedCrossing],
    over: Kind,
    kind: LinkKind,
) -> Iterator[Link]:
    regions = [region for region in map_.regions if region.is_water == (over == "sea")]
    tree = shapely.STRtree([region.shape for region in regions])
    for crossing in crossings:
        ends = as_array(map(shapely.Point, extent.points(crossing.ends)))
        if not shapely.contains(extent.frame, ends).all():
            continue
        found = tree.query_nearest(ends, max_distance=extent.units(30) + 4, all_matches=False)[1]
        shores = [regions[index] for index in found if regions[index].kind == over]
        if len(shores) == 2 and (over == "sea" or _gap(map_, *shores) < _WIDEST_STRAIT):
            yield Link(kind=kind, name=crossing.name, between=(shores[0].id, shores[1].id))


def _gap(map_: Map, one: Region, other: Region) -> float:
    return wrapped_distance(one.shape, other.shape, map_.seam)


def _narrows(map_: Map, extent: MapExtent) -> Iterator[Link]:
    """Yield the shortest crossing between each two landmasses that nearly touch."""
    reach = min(_NARROW_UNITS, extent.units(_NARROW_KILOMETRES))
    masses = components(graph_of(map_, "land"))
    mass = {id_: number for number, group in enumerate(masses) for id_ in group}
    shortest: dict[tuple[int, int], tuple[float, str, str]] = {}
    for id_ in (id_ for group in masses[1:] for id_ in group):
        one = map_.by_id[id_]
        for index in map_.tree.query(one.shape, "dwithin", distance=reach).tolist():
            other = map_.regions[index]
            if other.id in mass and mass[other.id] < mass[id_]:
                offer, key = (_gap(map_, one, other), other.id, id_), (mass[other.id], mass[id_])
                shortest[key] = min(offer, shortest.get(key, offer))
    for _, first, second in sorted(shortest.values()):
        yield Link(between=(first, second))


def _fallback_link(map_: Map, extent: MapExtent, group: list[str]) -> Link:
    """Return a short railway to land that is cut off, or else a sea lane that stands for the way round."""
    lands, seas = _nearest(map_, group, "land"), _nearest(map_, group, "sea")
    assert lands
    line = shapely.shortest_line(lands[0].shape, lands[1].shape)
    start, end = (extent.place_at((x, y)) for x, y in line.coords)
    kilometres = float(np.hypot(*offsets_km(np.array([end]), start)[0]))
    between = lands[0].id, lands[1].id
    wet = sum(line.intersection(r.shape).length for r in map_.regions if r.is_water)
    is_near, is_dry = kilometres <= _LONGEST_RAILWAY_KILOMETRES, wet <= line.length / 2
    if is_near and is_dry:
        return Link(kind="rail", between=between)
    if seas:
        return Link(kind="sea-lane", between=(seas[0].id, seas[1].id))
    if is_near:
        return Link(kind="sea-lane", between=between)
    one, other = (next(z.name for z in map_.zones if z.id == land.zones[-1]) for land in lands)
    raise MarchlandError(
        f"No land or sea on this map leads from {one} to {other}. "
        "Add the countries between them, or choose a box that holds both."
    )


def _nearest(map_: Map, group: list[str], kind: Kind) -> tuple[Region, Region] | None:
    """Return the closest two regions of a kind, one in `group` and one outside it."""
    inside = [r for r in map_.regions if r.kind == kind and r.id in group]
    outside = [r for r in map_.regions if r.kind == kind and r.id not in group]
    if not inside or not outside:
        return None
    tree = shapely.STRtree([region.shape for region in outside])
    pairs, gaps = tree.query_nearest([region.shape for region in inside], return_distance=True)
    here, there = pairs[:, gaps.argmin()].tolist()
    return inside[here], outside[there]
