"""The basic edits of regions: draw, cut, merge, delete, and change their fields."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import shapely
from msgspec.structs import replace

from marchland.geometry import coverage
from marchland.geometry.shapes import Point, Shape
from marchland.mapping.carrying import carried_joins, carried_sites
from marchland.mapping.model import MAX_POINTS, Kind, Map, Region
from marchland.mapping.numbers import merged_numbers, shares, with_numbers_split
from marchland.problems import EditError
from marchland.words import quoted, unused

# For each region that was split, merged away or deleted: the ids that now hold its area.
# The first of them takes over whatever cannot be divided.
Successors = Mapping[str, tuple[str, ...]]


class Edit(NamedTuple):
    """An edited map, and which ids became which. `made` has the regions that the user will want next."""

    map: Map
    successors: Successors = {}
    made: tuple[str, ...] = ()


def draw_region(map_: Map, outline: Sequence[Point], kind: Kind = "land") -> Edit:
    return added(map_, coverage.draw(map_.shapes, outline, map_.seam), kind)


def added(
    map_: Map, pieces: coverage.Pieces, kind: Kind, stem: str = "", terrain: str = ""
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
    return carried(map_, [*reshaped(map_, pieces), drawn], {}, (drawn.id,))


def redrawn(map_: Map, pieces: coverage.Pieces, made: tuple[str, ...] = ()) -> Edit:
    """Return the edit that gives the same regions new shapes."""
    return carried(map_, reshaped(map_, pieces), {}, made) if pieces else Edit(map_, made=made)


def cut_regions(map_: Map, stroke: Sequence[Point], only: Collection[str] | None = None) -> Edit:
    indices = None if only is None else set(indices_of(map_, only))
    return divided(map_, coverage.cut(map_.shapes, stroke, indices, map_.seam))


def divided(map_: Map, pieces: coverage.Pieces) -> Edit:
    """Return the edit that makes a region of each piece.

    The first piece keeps the id and the name. Points and amounts are shared out by area.
    """
    ids, names = set(map_.by_id), {region.title for region in map_.regions}
    regions: list[Region] = []
    successors: dict[str, tuple[str, ...]] = {}
    for index, region in enumerate(reshaped(map_, pieces)):
        shapes = pieces.get(index, [])
        if len(shapes) < 2:
            regions.append(region)
            continue
        points = shares(region.points, [shape.area for shape in shapes])
        parts = [replace(region, points=points[0])]
        for shape, share in zip(shapes[1:], points[1:], strict=True):
            part_id, name = fresh_id(region.id, ids), unused(region.title, names, " ")
            ids.add(part_id)
            names.add(name)
            part = replace(map_.regions[index], id=part_id, name=name, points=share)
            parts.append(_with_shape(part, shape))
        successors[region.id] = tuple(part.id for part in parts)
        regions += parts
    made = tuple(part for parts in successors.values() for part in parts)
    edit = carried(map_, regions, successors, made)
    return edit._replace(map=with_numbers_split(edit.map, successors.values()))


def merge_regions(map_: Map, ids: Collection[str]) -> Edit:
    """Merge regions into one.

    The largest region takes the area, the points, the amounts and the zones of the others.
    """
    indices = sorted(indices_of(map_, ids), key=lambda index: -map_.shapes[index].area)
    if len(indices) < 2:
        raise EditError("Select two or more regions to merge.")
    merged = [map_.regions[index] for index in indices]
    keeper = merged[0]
    points = min(MAX_POINTS, sum(region.points for region in merged))
    zones = tuple(dict.fromkeys(zone for region in merged for zone in region.zones))
    numbers = merged_numbers(map_, merged)
    regions = [
        replace(region, points=points, zones=zones, numbers=numbers)
        if region.id == keeper.id
        else region
        for region in reshaped(map_, coverage.merge(map_.shapes, indices))
    ]
    return carried(map_, regions, {region.id: (keeper.id,) for region in merged[1:]}, (keeper.id,))


def delete_regions(map_: Map, ids: Collection[str]) -> Edit:
    if not ids:
        raise EditError("Select the regions to delete.")
    regions = reshaped(map_, coverage.remove(map_.shapes, indices_of(map_, ids)))
    return carried(map_, regions, dict.fromkeys(ids, ()))


def change_regions(map_: Map, changes: Mapping[str, Mapping[str, Any]]) -> Edit:
    """Set fields other than `id` and `shape`, given by region id."""
    regions = list(map_.regions)
    for id_, fields in changes.items():
        if (index := map_.index.get(id_)) is not None:
            regions[index] = replace(regions[index], **fields)
    return Edit(map_.with_same_ground(tuple(regions)))


def fresh_id(wanted: str, taken: Container[str]) -> str:
    """Return an id like `wanted` that is free, cut short if need be: a file allows 200 letters."""
    return unused(wanted[:190], taken) if wanted in taken else wanted


def indices_of(map_: Map, ids: Collection[str]) -> list[int]:
    wanted = set(ids)
    if missing := wanted.difference(map_.index):
        raise EditError(f"There is no region {quoted(min(missing))} on this map.")
    return sorted(map_.index[id_] for id_ in wanted)


def reshaped(map_: Map, pieces: coverage.Pieces) -> list[Region]:
    """Return the regions that remain, each with the largest of its pieces as its shape."""
    return [
        _with_shape(region, pieces[index][0]) if index in pieces else region
        for index, region in enumerate(map_.regions)
        if pieces.get(index) != []
    ]


def _with_shape(region: Region, shape: Shape) -> Region:
    """Return the region with a new shape. A label that is no longer inside is placed automatically."""
    keeps_label = region.label and shapely.contains_xy(shape, *region.label)
    return replace(region, shape=shape, label=region.label if keeps_label else None)


def carried(
    map_: Map, regions: Sequence[Region], successors: Successors, made: tuple[str, ...] = ()
) -> Edit:
    """Return the edit that replaces the regions, and updates sites, links and blocked borders to match."""
    edited = replace(map_, regions=tuple(regions))
    links, blocked = carried_joins(edited, successors, map_.seam)
    sites = carried_sites(map_, edited, successors)
    return Edit(replace(edited, links=links, blocked=blocked, sites=sites), successors, made)


def set_number(map_: Map, regions: Iterable[str], key: str, value: float | None) -> Edit:
    """Give regions a named number, or with None take it away."""

    def numbers(region: Region) -> dict[str, float]:
        if value is None:
            return {name: old for name, old in region.numbers.items() if name != key}
        return region.numbers | {key: value}

    return change_regions(map_, {id_: {"numbers": numbers(map_.by_id[id_])} for id_ in regions})
