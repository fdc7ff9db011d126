"""Reads a map, as a file of its own or inside a scenario."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from marchland.files.readers.decorations import read_decorations
from marchland.files.readers.shapes import as_coverage, count_vertices, read_valid_shapes
from marchland.files.size_limits import MAX_REGIONS, MAX_VERTICES
from marchland.files.yaml.convert import UNREADABLE, Converter
from marchland.files.yaml.nodes import ListNode, MappingNode, Node
from marchland.mapping.checks import broken_references, spelling_warnings
from marchland.mapping.model import Map, Zone
from marchland.mapping.region_numbers import with_standard_names


def read_map(reader: Converter, node: Node, *, is_in_play: bool) -> Any:
    """Read a map. One that `is_in_play` stays as it is spelt, since its game has gone by that."""
    if (body := reader.body(node, "map")) is UNREADABLE:
        return UNREADABLE
    if isinstance(regions := body.get("regions"), ListNode):
        if len(regions.items) > MAX_REGIONS:
            return reader.error(regions, f"The map has more than {MAX_REGIONS:,} regions.")
        shapes = [item.get("shape") for item in regions.items if isinstance(item, MappingNode)]
        if sum(map(count_vertices, shapes)) > MAX_VERTICES:
            return reader.error(regions, f"The map has more than {MAX_VERTICES:,} vertices.")
        reader.shapes = read_valid_shapes(shapes)
    map_ = reader.read(body, Map, "map", {"decorations": partial(read_decorations, reader)})
    if not is_in_play:
        map_ = with_standard_names(map_)
        reader.report(spelling_warnings(map_), body)
    declared = {zone.id for zone in map_.zones}
    named = dict.fromkeys(zone for region in map_.regions for zone in region.zones)
    implied = (Zone(id=zone) for zone in named if zone not in declared)
    map_, problems = as_coverage(replace(map_, zones=(*map_.zones, *implied)))
    reader.report([*problems, *broken_references(map_)], body)
    return map_
