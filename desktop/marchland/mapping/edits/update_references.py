"""Updates sites, links and blocked borders when regions are split, merged, reshaped or deleted."""

from collections.abc import Mapping

import shapely
from msgspec.structs import replace

from marchland.geometry.seam import wrapped_distance
from marchland.geometry.shapes import GRID, Point, Seam, Shape, to_grid
from marchland.mapping.model import Link, Map, Site

Pair = tuple[str, str]
_Successors = Mapping[str, tuple[str, ...]]


def updated_links_and_blocks(
    edited: Map, successors: _Successors, seam: Seam
) -> tuple[tuple[Link, ...], tuple[Pair, ...]]:
    """Return the links and blocked borders of an edited map.

    A link goes to the nearest pair of successors, and a blocked border to every pair that touches.
    """

    def successor_pairs(pair: Pair) -> list[Pair]:
        first, second = (successors.get(region, (region,)) for region in pair)
        return [(a, b) for a in first for b in second if a != b]

    def gap(pair: Pair) -> float:
        return wrapped_distance(edited.by_id[pair[0]].shape, edited.by_id[pair[1]].shape, seam)

    links: dict[tuple[str, frozenset[str]], Link] = {}
    for link in edited.links:
        if pairs := successor_pairs(link.between):
            between = min(pairs, key=gap) if len(pairs) > 1 else pairs[0]
            links.setdefault((link.kind, frozenset(between)), replace(link, between=between))
    blocked = {
        frozenset(pair): pair
        for old in edited.blocked
        for pair in successor_pairs(old)
        if len(successor_pairs(old)) == 1 or gap(pair) < GRID
    }
    return tuple(links.values()), tuple(blocked.values())


def links_from_same_shores(before: Map, edited: Map, holders: _Successors) -> tuple[Link, ...]:
    """Return the links with each end on the one of its `holders` that has the old place of crossing."""

    def ends(link: Link) -> _Successors:
        way = shapely.shortest_line(*(before.by_id[id_].shape for id_ in link.between))
        if before.seam or not way.length:
            return holders
        return {
            id_: (min(holders[id_], key=lambda it: edited.by_id[it].shape.distance(shore)),)
            for id_, shore in zip(link.between, map(shapely.Point, way.coords), strict=True)
            if id_ in holders
        }

    links: dict[tuple[str, frozenset[str]], Link] = {}
    for old in before.links:
        moved = ends(old) if holders.keys() & old.between else {}
        alone = replace(edited, links=(old,), blocked=())
        for link in updated_links_and_blocks(alone, moved, before.seam)[0]:
            links.setdefault((link.kind, frozenset(link.between)), link)
    return tuple(links.values())


def updated_sites(before: Map, edited: Map, successors: _Successors) -> tuple[Site, ...]:
    """Return the sites of an edited map, each given to the region that now holds its point.

    If that point is now uncovered or of another kind, the site moves back into its region.
    """
    sites = []
    for site in before.sites:
        candidates = [
            edited.by_id[successor] for successor in successors.get(site.region, (site.region,))
        ]
        if not candidates:
            continue
        old, point = before.by_id[site.region], shapely.Point(site.at)
        home = (
            min(candidates, key=lambda successor: successor.shape.distance(point))
            if candidates[1:]
            else candidates[0]
        )
        # A site that was put outside its region, such as a port offshore, is left there.
        if (
            home.shape is not old.shape
            and not home.shape.intersects(point)
            and old.shape.intersects(point)
        ):
            taker = edited.region_at(site.at)
            if taker and taker.kind == home.kind:
                home = taker
            else:
                site = replace(site, at=_just_inside(home.shape, point))
        sites.append(site if home.id == site.region else replace(site, region=home.id))
    return tuple(sites)


def _just_inside(shape: Shape, point: Shape) -> Point:
    core = shape.buffer(-2 * GRID, join_style="mitre")
    x, y = shapely.shortest_line(shape if core.is_empty else core, point).coords[0]
    return to_grid((x, y))
