"""The fixes that the map's lint offers. Each refuses if the map no longer has the fault."""

from collections.abc import Collection, Sequence

import shapely
from msgspec.structs import replace

from marchland.geometry.edits.overlay import transfer_parts
from marchland.geometry.seam import connected_parts, wrapped_distance
from marchland.geometry.shapes import Shape
from marchland.geometry.topology.adjacency import border_lengths
from marchland.geometry.topology.gaps import gaps_in
from marchland.mapping.edits.region_edits import change_regions, merge_regions
from marchland.mapping.edits.result import Edit, edit_with_shapes, indices_of
from marchland.mapping.graph import components, graph_of
from marchland.mapping.model import Link, Map, Region
from marchland.problems import EditError

_STALE = "The map has changed there since this was found."


def regions_beside(map_: Map, area: Shape, holder: Region | None = None) -> list[Region]:
    """Return the regions that border a gap or parts of `holder`: its kind first, then by border length."""
    seam = map_.seam
    left, top, right, bottom = area.bounds
    if seam and (left in seam or right in seam):
        left, right = seam
    found = sorted(map_.tree.query(shapely.box(left, top, right, bottom)).tolist())
    near = [region for index in found if (region := map_.regions[index]) is not holder]
    lengths = border_lengths([area, *(region.shape for region in near)], seam)
    beside = [(near[other - 1], length) for (one, other), length in lengths.items() if one == 0]
    beside.sort(key=lambda pair: (holder is not None and pair[0].kind != holder.kind, -pair[1]))
    return [region for region, _ in beside]


def link_to_nearest(map_: Map, ids: Collection[str]) -> Edit:
    """Link a group of regions to the largest group that can reach each other."""
    own = [map_.regions[index] for index in indices_of(map_, ids)]
    groups = components(graph_of(map_, "land", "sea"))
    if not groups or not set(groups[0]).isdisjoint(ids):
        raise EditError(_STALE)
    others = [map_.by_id[region] for region in groups[0]]
    blocked, seam = set(map(frozenset, map_.blocked)), map_.seam
    boxes = {region.id: region.shape.envelope for region in (*own, *others)}
    pairs = sorted(
        (
            frozenset((a.id, b.id)) in blocked,
            wrapped_distance(boxes[a.id], boxes[b.id], seam),
            a.id,
            b.id,
        )
        for a in own
        for b in others
    )
    best = (True, float("inf"), "", "")
    for pair in pairs:
        # No two shapes are nearer than their boxes.
        if pair > best:
            break
        is_blocked, _, a, b = pair
        best = min(
            best,
            (is_blocked, wrapped_distance(map_.by_id[a].shape, map_.by_id[b].shape, seam), a, b),
        )
    between = best[2:]
    at_sea = any(map_.by_id[region].kind == "sea" for region in between)
    link = Link(kind="sea-lane" if at_sea else "strait", between=between)
    unblocked = tuple(pair for pair in map_.blocked if set(pair) != set(between))
    return Edit(replace(map_, links=(*map_.links, link), blocked=unblocked), made=between)


def close_gap(map_: Map, gap: Shape) -> Edit:
    if gap not in gaps_in(map_.shapes, map_.seam):
        raise EditError(_STALE)
    return _transfer_to_neighbour(map_, gap, None)


def give_to_neighbour(map_: Map, region_id: str, part: Shape) -> Edit:
    """Give a detached part of a region to the neighbour that it borders most."""
    (giver,) = indices_of(map_, [region_id])
    parts = connected_parts(map_.shapes[giver], map_.seam)
    if len(parts) < 2 or part not in parts:
        raise EditError(_STALE)
    return _transfer_to_neighbour(map_, part, giver)


def _transfer_to_neighbour(map_: Map, area: Shape, giver: int | None) -> Edit:
    beside = regions_beside(map_, area, None if giver is None else map_.regions[giver])
    if not beside:
        raise EditError(_STALE)
    (taker,) = indices_of(map_, [beside[0].id])
    return edit_with_shapes(map_, transfer_parts(map_.shapes, area, giver, taker), (beside[0].id,))


def merge_with_neighbour(map_: Map, region_id: str) -> Edit:
    """Merge a region with the one of its kind that it borders most, or else the nearest."""
    region = map_.regions[indices_of(map_, [region_id])[0]]
    alike = [other for other in map_.regions if other.kind == region.kind and other is not region]
    if not alike:
        raise EditError(_STALE)
    beside = regions_beside(map_, region.shape, region)
    if beside and beside[0].kind == region.kind:
        return merge_regions(map_, [region_id, beside[0].id])
    nearest = min(alike, key=lambda other: wrapped_distance(other.shape, region.shape, map_.seam))
    return merge_regions(map_, [region_id, nearest.id])


def number_repeated_names(map_: Map, ids: Sequence[str]) -> Edit:
    """Make names distinct: the first region keeps its own, and the others get the lowest free numbers."""
    taken = {region.title.casefold() for region in map_.regions}
    changes, number = {}, 1
    for index in indices_of(map_, ids)[1:]:
        region = map_.regions[index]
        number += 1
        while f"{region.title} {number}".casefold() in taken:
            number += 1
        changes[region.id] = {"name": f"{region.title} {number}"}
    return change_regions(map_, changes)


def block_border(map_: Map, pair: tuple[str, str]) -> Edit:
    if pair[1] not in map_.neighbours.get(pair[0], ()):
        raise EditError(_STALE)
    return Edit(replace(map_, blocked=(*map_.blocked, pair)), made=pair)
