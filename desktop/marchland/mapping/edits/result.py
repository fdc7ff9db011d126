"""`Edit`, the result of every map edit, and the helpers that build one from changed shapes."""

from collections.abc import Callable, Collection, Container, Mapping, Sequence
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from marchland.geometry.edits.pieces import ShapePieces
from marchland.geometry.shapes import Shape
from marchland.mapping.edits.update_references import updated_links_and_blocks, updated_sites
from marchland.mapping.model import Kind, Map, Region
from marchland.mapping.region_numbers import shares, with_numbers_split
from marchland.problems import EditError
from marchland.text import quote_text, unique_id

# For each region that was split, merged away or deleted: the ids that now hold its area.
# The first of them takes over whatever cannot be divided.
Successors = Mapping[str, tuple[str, ...]]


class Edit(NamedTuple):
    """An edited map, and which ids became which. `made` has the regions that the user will want next.

    `unit_moves` has the regions that live on, but gave another the ground that their units stood on.
    """

    map: Map
    successors: Successors = {}
    made: tuple[str, ...] = ()
    unit_moves: Mapping[str, str] = {}


def edit_with_new_region(
    map_: Map, pieces: ShapePieces, kind: Kind, stem: str = "", terrain: str = ""
) -> Edit:
    """Return the edit that adds the shape after the last as a region, named `stem` and a free number."""
    stem = stem or ("Sea" if kind == "sea" else "Region")
    names = {region.name for region in map_.regions}
    number = 1
    while f"{stem} {number}" in names or f"{stem.lower()}-{number}" in map_.by_id:
        number += 1
    drawn = Region(
        id=f"{stem.lower()}-{number}",
        name=f"{stem} {number}",
        kind=kind,
        points=1 if kind == "land" else 0,
        terrain=terrain,
        shape=pieces[len(map_.regions)][0],
    )
    return edit_with_regions(map_, [*reshaped_regions(map_, pieces), drawn], {}, (drawn.id,))


def edit_with_shapes(map_: Map, pieces: ShapePieces, made: tuple[str, ...] = ()) -> Edit:
    """Return the edit that gives the same regions new shapes."""
    return (
        edit_with_regions(map_, reshaped_regions(map_, pieces), {}, made)
        if pieces
        else Edit(map_, made=made)
    )


def edit_with_splits(
    map_: Map, pieces: ShapePieces, weigh: Callable[[Shape], float] = shapely.area
) -> Edit:
    """Return the edit that makes a region of each piece.

    The first piece keeps the id and the name. Points and amounts are shared out by `weigh`.
    """
    ids, names = set(map_.by_id), {region.title for region in map_.regions}
    regions = reshaped_regions(map_, pieces)
    successors: dict[str, tuple[str, ...]] = {}
    for number in sorted(index for index, shapes in pieces.items() if len(shapes) > 1):
        # The pieces of earlier regions have moved this one on.
        index = number + len(regions) - len(map_.regions)
        region, shapes = regions[index], pieces[number]
        points = shares(region.points, [weigh(shape) for shape in shapes])
        parts = [replace(region, points=points[0])]
        for shape, share in zip(shapes[1:], points[1:], strict=True):
            part_id, name = fresh_id(region.id, ids), unique_id(region.title, names, " ")
            ids.add(part_id)
            names.add(name)
            part = replace(map_.regions[number], id=part_id, name=name, points=share)
            parts.append(_with_shape(part, shape))
        successors[region.id] = tuple(part.id for part in parts)
        regions[index : index + 1] = parts
    made = tuple(part for parts in successors.values() for part in parts)
    edit = edit_with_regions(map_, regions, successors, made)
    return edit._replace(map=with_numbers_split(edit.map, successors.values(), weigh))


def fresh_id(wanted: str, taken: Container[str]) -> str:
    """Return an id like `wanted` that is free, cut short if need be: a file allows 200 letters."""
    return unique_id(wanted[:190], taken) if wanted in taken else wanted


def indices_of(map_: Map, ids: Collection[str]) -> list[int]:
    wanted = set(ids)
    if missing := wanted.difference(map_.index):
        raise EditError(f"There is no region {quote_text(min(missing))} on this map.")
    return sorted(map_.index[id_] for id_ in wanted)


def reshaped_regions(map_: Map, pieces: ShapePieces) -> list[Region]:
    """Return the regions that remain, each with the largest of its pieces as its shape."""
    regions = list(map_.regions)
    for index in sorted((it for it in pieces if it < len(regions)), reverse=True):
        regions[index : index + 1] = [_with_shape(regions[index], it) for it in pieces[index][:1]]
    return regions


def _with_shape(region: Region, shape: Shape) -> Region:
    """Return the region with a new shape. A label that is no longer inside is placed automatically."""
    keeps_label = region.label and shapely.contains_xy(shape, *region.label)
    return replace(region, shape=shape, label=region.label if keeps_label else None)


def edit_with_regions(
    map_: Map, regions: Sequence[Region], successors: Successors, made: tuple[str, ...] = ()
) -> Edit:
    """Return the edit that replaces the regions, and updates sites, links and blocked borders to match."""
    edited = replace(map_, regions=tuple(regions))
    links, blocked = updated_links_and_blocks(edited, successors, map_.seam)
    sites = updated_sites(map_, edited, successors)
    return Edit(replace(edited, links=links, blocked=blocked, sites=sites), successors, made)
