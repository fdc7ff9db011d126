"""Edits of a whole zone set: the zones that have the same `set`. The set "" is those with none."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from marchland.mapping.edits.result import Edit
from marchland.mapping.edits.zones import add_zone, remove_zones
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS
from marchland.text import unique_id

LONGEST_SET_NAME = 200
# Blue land would be taken for the sea.
_LAND_COLOURS = [colour for name, colour in COLOURS.items() if name != "Blue"]


def zone_sets_of(map_: Map) -> dict[str, str]:
    """Return the title of each set by its name, in the map's order; nothing if no set is named."""
    names = dict.fromkeys(zone.set for zone in map_.zones)
    return {name: name or "Other zones" for name in names} if any(names) else {}


def main_zone_set(map_: Map) -> str:
    """Return the set to show first: the first that has several zones."""
    sizes = Counter(zone.set for zone in map_.zones)
    return max(sizes, key=lambda name: sizes[name] > 1, default="")


def add_zone_set(map_: Map, name: str) -> Edit:
    """Start a set with one empty zone, with a number after its name if that is taken."""
    return add_zone(map_, "Zone", unique_id(name[:190], zone_sets_of(map_), " "))


def rename_zone_set(map_: Map, name: str, new_name: str) -> Edit:
    """Rename a set. With the name of another, the two become one."""
    zones = (replace(it, set=new_name) if it.set == name else it for it in map_.zones)
    return Edit(replace(map_, zones=tuple(zones)))


def remove_zone_set(map_: Map, name: str) -> Edit:
    return remove_zones(map_, {zone.id for zone in map_.zones if zone.set == name})


def set_bonuses(map_: Map, name: str, bonuses: Mapping[str, int]) -> Edit:
    """Give each zone of a set its bonus in `bonuses`, or none if it is not there."""
    zones = (
        replace(it, bonus=bonuses.get(it.id, 0)) if it.set == name else it for it in map_.zones
    )
    return Edit(replace(map_, zones=tuple(zones)))


def _neighbouring_zones(map_: Map, name: str) -> dict[str, set[str]]:
    """Return, for each zone of a set, the others of that set that it borders or overlaps."""
    found: dict[str, set[str]] = {zone.id: set() for zone in map_.zones if zone.set == name}
    for region in map_.regions:
        if own := [zone for zone in region.zones if zone in found]:
            near = (region.id, *map_.neighbours[region.id])
            others = {zone for id_ in near for zone in map_.by_id[id_].zones if zone in found}
            for zone in own:
                found[zone] |= others - {zone}
    return found


def colour_zone_set(map_: Map, name: str) -> Edit:
    """Colour the zones of a set so that neighbours differ, using the colours evenly."""
    neighbours = _neighbouring_zones(map_, name)
    # Smallest-last order: on a planar map no zone then has over five neighbours coloured before it.
    degrees, order = {zone: len(others) for zone, others in neighbours.items()}, []
    while degrees:
        order.append(zone := min(reversed(degrees), key=degrees.__getitem__))
        del degrees[zone]
        for other in neighbours[zone] & degrees.keys():
            degrees[other] -= 1
    colours: dict[str, str] = {}
    uses = Counter[str]()
    for zone in reversed(order):
        near = Counter(colours.get(other) for other in neighbours[zone])
        colours[zone] = min(_LAND_COLOURS, key=lambda colour: (near[colour], uses[colour]))
        uses[colours[zone]] += 1
    zones = (replace(it, colour=colours[it.id]) if it.id in colours else it for it in map_.zones)
    return Edit(replace(map_, zones=tuple(zones)))
