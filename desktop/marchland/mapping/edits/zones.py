"""Edits of zones, and of which regions are in them."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from marchland.mapping.edits.region_edits import change_regions
from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map, Zone
from marchland.mapping.palette import unused_colour
from marchland.text import slug, unique_id


def add_zone(map_: Map, name: str) -> Edit:
    """Add a zone after the others, with a number after its name if that is taken."""
    name = unique_id(name, {zone.title for zone in map_.zones}, " ")
    zone = Zone(
        id=unique_id(slug(name, "zone"), {zone.id for zone in map_.zones}),
        name=name,
        colour=unused_colour(zone.colour for zone in map_.zones),
    )
    return Edit(replace(map_, zones=(*map_.zones, zone)))


def change_zone(map_: Map, zone_id: str, **fields: Any) -> Edit:
    zones = tuple(replace(zone, **fields) if zone.id == zone_id else zone for zone in map_.zones)
    return Edit(replace(map_, zones=zones))


def remove_zone(map_: Map, zone_id: str) -> Edit:
    emptied = set_members(map_, zone_id, dict.fromkeys(map_.by_id, False)).map
    return Edit(replace(emptied, zones=tuple(zone for zone in map_.zones if zone.id != zone_id)))


def set_members(map_: Map, zone_id: str, membership: dict[str, bool]) -> Edit:
    """Put each given region in the zone, or take it out."""
    changes = {}
    for region, is_member in membership.items():
        zones = map_.by_id[region].zones
        if (zone_id in zones) != is_member:
            others = tuple(zone for zone in zones if zone != zone_id)
            changes[region] = {"zones": (*others, zone_id) if is_member else others}
    return change_regions(map_, changes)


def find_or_add_zone(map_: Map, name: str) -> tuple[Map, Zone]:
    """Return the map and its zone with this name or id, in any letter case. A missing one is added."""
    known = {zone.id.casefold(): zone for zone in map_.zones}
    known |= {zone.title.casefold(): zone for zone in map_.zones}
    if name.casefold() in known:
        return map_, known[name.casefold()]
    grown = add_zone(map_, name).map
    return grown, grown.zones[-1]


def set_zone(map_: Map, regions: Iterable[str], name: str, member: bool) -> Edit:
    """Put regions in the zone called `name`, which is made if it is new, or take them out."""
    map_, zone = find_or_add_zone(map_, name)
    return set_members(map_, zone.id, dict.fromkeys(regions, member))
