"""Edits of a whole zone set: the zones that have the same `set`. The set "" is those with none."""

from collections import Counter

from msgspec.structs import replace

from marchland.mapping.edits.result import Edit
from marchland.mapping.model import Map
from marchland.mapping.palette import COLOURS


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
        colours[zone] = min(COLOURS.values(), key=lambda colour: (near[colour], uses[colour]))
        uses[colours[zone]] += 1
    zones = (replace(it, colour=colours[it.id]) if it.id in colours else it for it in map_.zones)
    return Edit(replace(map_, zones=tuple(zones)))
