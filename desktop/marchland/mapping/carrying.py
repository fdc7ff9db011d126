"""Updates sites, links and blocked borders when regions are split, merged, reshaped or deleted."""

from collections.abc import Mapping

import shapely
from msgspec.structs import replace

from marchland.geometry.seam import distance
from marchland.geometry.shapes import GRID, Point, Seam, Shape, to_grid
from marchland.mapping.model import Link, Map, Site

Pair = tuple[str, str]
_Heirs = Mapping[str, tuple[str, ...]]


def carried_joins(
    edited: Map, successors: _Heirs, seam: Seam
) -> tuple[tuple[Link, ...], tuple[Pair, ...]]:
    """Return the links and blocked borders of an edited map.

    A link goes to the nearest pair of successors, and a blocked border to every pair that touches.
    """

    def heir_pairs(pair: Pair) -> list[Pair]:
        first, second = (successors.get(region, (region,)) for region in pair)
        return [(a, b) for a in first for b in second if a != b]

    def gap(pair: Pair) -> float:
        return distance(edited.by_id[pair[0]].shape, edited.by_id[pair[1]].shape, seam)

    links: dict[tuple[str, frozenset[str]], Link] = {}
    for link in edited.links:
        if pairs := heir_pairs(link.between):
            between = min(pairs, key=gap) if len(pairs) > 1 else pairs[0]
            links.setdefault((link.kind, frozenset(between)), replace(link, between=between))
    blocked = {
        frozenset(pair): pair
        for old in edited.blocked
        for pair in heir_pairs(old)
        if len(heir_pairs(old)) == 1 or gap(pair) < GRID
    }
    return tuple(links.values()), tuple(blocked.values())


def carried_sites(before: Map, edited: Map, successors: _Heirs) -> tuple[Site, ...]:
    """Return the sites of an edited map, each given to the region that now holds its point.

    If that point is now uncovered or of another kind, the site moves back into its region.
    """
    sites = []
    for site in before.sites:
        heirs = [edited.by_id[heir] for heir in successors.get(site.region, (site.region,))]
        if not heirs:
            continue
        old, point = before.by_id[site.region], shapely.Point(site.at)
        home = min(heirs, key=lambda heir: heir.shape.distance(point)) if heirs[1:] else heirs[0]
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
