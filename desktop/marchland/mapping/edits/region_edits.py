"""The basic edits of regions: draw, cut, merge, delete, and change their fields."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from marchland.geometry.edits import draw_cut_merge
from marchland.geometry.shapes import Point
from marchland.mapping.edits.result import (
    Edit,
    edit_with_new_region,
    edit_with_regions,
    edit_with_splits,
    fresh_id,
    indices_of,
    reshaped_regions,
)
from marchland.mapping.model import MAX_POINTS, Kind, Map, Region
from marchland.mapping.region_numbers import merged_numbers
from marchland.problems import EditError
from marchland.text import slug


def draw_region(map_: Map, outline: Sequence[Point], kind: Kind = "land") -> Edit:
    return edit_with_new_region(map_, draw_cut_merge.draw(map_.shapes, outline, map_.seam), kind)


def cut_regions(map_: Map, stroke: Sequence[Point], only: Collection[str] | None = None) -> Edit:
    indices = None if only is None else set(indices_of(map_, only))
    return edit_with_splits(map_, draw_cut_merge.cut(map_.shapes, stroke, indices, map_.seam))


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
    zones = _merged_zones(map_, merged)
    numbers = merged_numbers(map_, merged)
    regions = [
        replace(region, points=points, zones=zones, numbers=numbers)
        if region.id == keeper.id
        else region
        for region in reshaped_regions(map_, draw_cut_merge.merge(map_.shapes, indices))
    ]
    return edit_with_regions(
        map_, regions, {region.id: (keeper.id,) for region in merged[1:]}, (keeper.id,)
    )


def _merged_zones(map_: Map, regions: Sequence[Region]) -> tuple[str, ...]:
    """Return the zones of all the regions, but of each named set only those of the first in it."""
    sets = {zone.id: zone.set for zone in map_.zones}
    zones: list[str] = []
    for region in regions:
        settled = {sets.get(zone) for zone in zones} - {"", None}
        zones += [it for it in region.zones if it not in zones and sets.get(it) not in settled]
    return tuple(zones)


def delete_regions(map_: Map, ids: Collection[str]) -> Edit:
    if not ids:
        raise EditError("Select the regions to delete.")
    regions = reshaped_regions(map_, draw_cut_merge.remove(map_.shapes, indices_of(map_, ids)))
    return edit_with_regions(map_, regions, dict.fromkeys(ids, ()))


def change_regions(map_: Map, changes: Mapping[str, Mapping[str, Any]]) -> Edit:
    """Set fields other than `id` and `shape`, given by region id."""
    by_id = map_.by_id
    changed = [replace(by_id[id_], **fields) for id_, fields in changes.items() if id_ in by_id]
    return Edit(map_.with_changed_regions(changed))


def ids_from_names(map_: Map, ids: Collection[str]) -> Edit:
    """Give these regions ids that are made from their names."""
    taken, new = map_.by_id.keys() - set(ids), {}
    for region in (map_.regions[index] for index in indices_of(map_, ids)):
        new[region.id] = fresh_id(slug(region.title, "region"), taken)
        taken.add(new[region.id])
    new = {old: id_ for old, id_ in new.items() if old != id_}
    regions = [replace(it, id=new[it.id]) if it.id in new else it for it in map_.regions]
    return edit_with_regions(map_, regions, {old: (id_,) for old, id_ in new.items()})


def set_number(map_: Map, regions: Iterable[str], key: str, value: float | None) -> Edit:
    """Give regions a named number, or with None take it away."""

    def numbers(region: Region) -> dict[str, float]:
        if value is None:
            return {name: old for name, old in region.numbers.items() if name != key}
        return region.numbers | {key: value}

    return change_regions(map_, {id_: {"numbers": numbers(map_.by_id[id_])} for id_ in regions})
