"""The user's corrections of single areas of an import: drop, merge, make sea and make land."""

import re
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from marchland.engine.scenario import Scenario
from marchland.geometry.shapes import Point, Shape, as_array, canonical
from marchland.mapping.edits.region_edits import change_regions, delete_regions, merge_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Kind, Map, Region

CorrectionKind = Literal["drop", "merge", "sea", "land"]
_NUMBERED = re.compile(r"(?:Region|Sea) (\d+)")


class Correction(NamedTuple):
    """What to do with some areas.

    An area is known by a point in the file's own coordinates, so that the correction still holds
    when another choice of layers or names gives other regions.
    """

    kind: CorrectionKind
    points: tuple[Point, ...]


class SourceAreas:
    """Finds the regions of an uncorrected import by points in the file's coordinates, and back."""

    def __init__(self, shapes: Mapping[str, Shape]) -> None:
        self._ids, self._shapes = list(shapes), as_array(shapes.values())
        inside = shapely.point_on_surface(self._shapes)
        places = zip(shapely.get_x(inside).tolist(), shapely.get_y(inside).tolist(), strict=True)
        self.points: dict[str, Point] = dict(zip(self._ids, places, strict=True))

    def region_at(self, point: Point) -> str | None:
        """Return the region whose point this is, or else the smallest that holds it."""
        if exact := next((id_ for id_, own in self.points.items() if own == point), None):
            return exact
        holders = np.flatnonzero(shapely.intersects_xy(self._shapes, *point))
        areas = shapely.area(self._shapes[holders])
        return self._ids[holders[np.argmin(areas)]] if len(holders) else None


def has_own_name(region: Region) -> bool:
    """Return whether the file named the region, which would otherwise only be numbered."""
    return not _NUMBERED.fullmatch(region.name)


def apply_corrections(
    scenario: Scenario, corrections: Sequence[Correction], areas: SourceAreas, *, has_points: bool
) -> Scenario:
    """Return the corrected scenario. Corrections of areas that are no longer there are skipped.

    Unless the file `has_points`, each land region still has one afterwards.
    """
    merged_into: dict[str, str] = {}
    for kind, points in corrections:
        map_, ids = scenario.map, list[str]()
        for id_ in map(areas.region_at, points):
            while id_ in merged_into:
                id_ = merged_into[id_]
            if id_ in map_.by_id and id_ not in ids:
                ids.append(id_)
        if kind == "merge":
            edit = _merge(map_, ids, has_points) if len(ids) > 1 else Edit(map_)
        elif kind == "drop":
            edit = _drop(map_, ids) if 0 < len(ids) < len(map_.regions) else Edit(map_)
        else:
            edit = change_regions(map_, {id_: _as_kind(map_, id_, kind) for id_ in ids})
        if kind == "merge":
            merged_into |= {id_: heirs[0] for id_, heirs in edit.successors.items()}
        scenario = scenario.after(edit)
    return _without_empty_zones(scenario) if corrections else scenario


def _merge(map_: Map, ids: list[str], has_points: bool) -> Edit:
    """Merge regions under the name and in the zone of the largest that has one."""
    edit = merge_regions(map_, ids)
    parts = sorted((map_.by_id[id_] for id_ in ids), key=lambda region: -region.shape.area)
    keeper = edit.map.by_id[edit.made[0]]
    is_land = keeper.kind == "land"
    fields = {
        "name": next(filter(has_own_name, parts), keeper).name,
        "zones": next((part.zones for part in parts if part.zones and is_land), parts[0].zones),
        "points": keeper.points if has_points and is_land else int(is_land),
    }
    return edit._replace(map=change_regions(edit.map, {keeper.id: fields}).map)


def _drop(map_: Map, ids: list[str]) -> Edit:
    """Delete regions. One that lies within another, as a legend in the sea does, leaves no hole."""
    edit, changes = delete_regions(map_, ids), dict[str, Shape]()
    for id_ in ids:
        shape = map_.by_id[id_].shape
        around = [map_.regions[n] for n in map_.tree.query(shape, "intersects").tolist()]
        others = [region for region in around if region.id not in ids]
        if len(others) == 1 and others[0].shape.covers(shape.boundary):
            holder = others[0]
            changes[holder.id] = canonical(changes.get(holder.id, holder.shape).union(shape))
    regions = tuple(replace(it, shape=changes.get(it.id, it.shape)) for it in edit.map.regions)
    return edit._replace(map=replace(edit.map, regions=regions)) if changes else edit


def _as_kind(map_: Map, id_: str, kind: Kind) -> dict[str, object]:
    region = map_.by_id[id_]
    if region.kind == kind:
        return {}
    name = _NUMBERED.sub(r"Sea \1" if kind == "sea" else r"Region \1", region.name)
    return {
        "kind": kind,
        "name": region.name if has_own_name(region) else name,
        "points": int(kind == "land"),
        "zones": region.zones if kind == "land" else (),
    }


def _without_empty_zones(scenario: Scenario) -> Scenario:
    used = {zone for region in scenario.map.regions for zone in region.zones}
    zones = tuple(zone for zone in scenario.map.zones if zone.id in used)
    return replace(scenario, map=replace(scenario.map, zones=zones))
