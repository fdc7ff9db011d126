"""Edits of what lies on the regions: sites, links, blocked borders, labels and the background."""

from typing import Any

from msgspec.structs import replace

from marchland.geometry.shapes import Point, to_grid
from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Link, LinkKind, Map, Site, SiteKind
from marchland.problems import EditError


def add_site(map_: Map, kind: SiteKind, point: Point) -> Edit:
    """Add a site at `point`, as the last of the map's sites."""
    site = Site(kind=kind, **_place(map_, point), amount=1 if kind == "deposit" else 0)
    return Edit(replace(map_, sites=(*map_.sites, site)))


def move_site(map_: Map, index: int, point: Point) -> Edit:
    return change_site(map_, index, **_place(map_, point))


def change_site(map_: Map, index: int, **fields: Any) -> Edit:
    sites = (*map_.sites[:index], replace(map_.sites[index], **fields), *map_.sites[index + 1 :])
    return Edit(replace(map_, sites=sites))


def remove_site(map_: Map, index: int) -> Edit:
    return Edit(replace(map_, sites=(*map_.sites[:index], *map_.sites[index + 1 :])))


def _place(map_: Map, point: Point) -> dict[str, Any]:
    at = to_grid(map_.wrapped(point))
    if not (region := map_.region_at(at)):
        raise EditError("A site must stand in a region.")
    return {"region": region.id, "at": at}


def has_link(map_: Map, pair: tuple[str, str], kind: LinkKind) -> bool:
    return any(link.kind == kind and set(link.between) == set(pair) for link in map_.links)


def is_blocked(map_: Map, pair: tuple[str, str]) -> bool:
    return any(set(blocked) == set(pair) for blocked in map_.blocked)


def toggle_link(map_: Map, pair: tuple[str, str], kind: LinkKind) -> Edit:
    """Add the link, which also lifts a block between the two; or remove it if it is there."""
    if has_link(map_, pair, kind):
        links = (link for link in map_.links if link.kind != kind or set(link.between) != set(pair))
        return Edit(replace(map_, links=tuple(links)))
    blocked = tuple(other for other in map_.blocked if set(other) != set(pair))
    return Edit(replace(map_, links=(*map_.links, Link(kind=kind, between=pair)), blocked=blocked))


def toggle_block(map_: Map, pair: tuple[str, str]) -> Edit:
    """Close the border between two regions, with any link between them; or open it again."""
    if is_blocked(map_, pair):
        return Edit(replace(map_, blocked=tuple(b for b in map_.blocked if set(b) != set(pair))))
    unlinked = replace(
        map_, links=tuple(link for link in map_.links if set(link.between) != set(pair))
    )
    if pair[1] not in unlinked.neighbours[pair[0]]:
        raise EditError(
            f"{map_.title_of(pair[0])} and {map_.title_of(pair[1])} share no border to block."
        )
    return Edit(replace(unlinked, blocked=(*map_.blocked, pair)))


def place_label(map_: Map, region: str, point: Point | None) -> Edit:
    """Pin a region's label to `point`. With None, it is placed automatically again."""
    at = point and to_grid(map_.wrapped(point))
    if at and map_.region_at(at) is not map_.by_id[region]:
        raise EditError(f"The label must stay inside {map_.title_of(region)}.")
    return change_regions(map_, {region: {"label": at}})


def change_background(map_: Map, **fields: Any) -> Edit:
    if not map_.background:
        raise EditError("There is no background picture.")
    return Edit(replace(map_, background=replace(map_.background, **fields)))
