"""Edits of zones, and of which regions are in them."""

from collections.abc import Iterable, Set
from typing import Any

from msgspec.structs import replace

from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map, Zone
from marchland.mapping.palette import unused_colour
from marchland.text import slug, unique_id


def add_zone(map_: Map, name: str, zone_set: str = "") -> Edit:
    """Add a zone to a set, after the others, with a number after its name if that is taken."""
    siblings = [zone for zone in map_.zones if zone.set == zone_set]
    name = unique_id(name, {zone.title for zone in siblings}, " ")
    zone = Zone(
        id=unique_id(slug(name, "zone"), {zone.id for zone in map_.zones}),
        name=name,
        set=zone_set,
        colour=unused_colour(zone.colour for zone in siblings),
    )
    return Edit(replace(map_, zones=(*map_.zones, zone)))


def change_zone(map_: Map, zone_id: str, **fields: Any) -> Edit:
    zones = tuple(replace(zone, **fields) if zone.id == zone_id else zone for zone in map_.zones)
    return Edit(replace(map_, zones=zones))


def remove_zones(map_: Map, ids: Set[str]) -> Edit:
    changes = {
        region.id: {"zones": tuple(zone for zone in region.zones if zone not in ids)}
        for region in map_.regions
        if not ids.isdisjoint(region.zones)
    }
    emptied = change_regions(map_, changes).map
    return Edit(replace(emptied, zones=tuple(zone for zone in map_.zones if zone.id not in ids)))


def set_members(map_: Map, zone_id: str, membership: dict[str, bool]) -> Edit:
    """Put each given region in the zone, or take it out.

    One that is put in leaves the other zones of that set, if the set has a name.
    """
    name = next(zone.set for zone in map_.zones if zone.id == zone_id)
    rivals = {zone.id for zone in map_.zones if name and zone.set == name} - {zone_id}
    changes = {}
    for region, is_member in membership.items():
        old = map_.by_id[region].zones
        left = rivals if is_member else {zone_id}
        new = tuple(zone for zone in old if zone not in left)
        new += (zone_id,) if is_member and zone_id not in new else ()
        if new != old:
            changes[region] = {"zones": new}
    return change_regions(map_, changes)


def find_or_add_zone(
    map_: Map, name: str, zone_set: str = "", *, in_any_set: bool = True
) -> tuple[Map, Zone]:
    """Return the map and its zone with this name or id, in any letter case.

    `zone_set` is searched first, and a missing zone is added to it.
    """
    word = name.casefold()
    found = [
        zone
        for zone in map_.zones
        if word in (zone.title.casefold(), zone.id.casefold())
        and (in_any_set or zone.set == zone_set)
    ]
    if found:
        return map_, max(found, key=lambda it: (it.set == zone_set, it.title.casefold() == word))
    grown = add_zone(map_, name, zone_set).map
    return grown, grown.zones[-1]


def put_in_zone(map_: Map, regions: Iterable[str], name: str, zone_set: str = "") -> Edit:
    """Put regions in the zone called `name`, which is added to `zone_set` if it is new."""
    map_, zone = find_or_add_zone(map_, name, zone_set)
    return set_members(map_, zone.id, dict.fromkeys(regions, True))
