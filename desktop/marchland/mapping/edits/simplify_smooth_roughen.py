"""Simplifies, smooths and roughens the borders of regions, without changing which regions meet.

`strength` goes from 0 to 1, and is relative to the size of the regions beside each border.
Junctions, the seam and a straight frame stay where they are, and no border passes over a site.
"""

from collections.abc import Collection

from marchland.geometry.edits import simplify_smooth_roughen
from marchland.geometry.edits.move_without_crossing import MoveLimits
from marchland.geometry.edits.pieces import finish_edit
from marchland.geometry.shapes import as_array
from marchland.geometry.topology.frame import frame_of
from marchland.mapping.edits.result import Edit, edit_with_regions, reshaped_regions
from marchland.mapping.model import Map
from marchland.problems import EditError


def simplify_borders(map_: Map, ids: Collection[str], strength: float = 0.5) -> Edit:
    return _apply_filter(map_, ids, strength, simplify_smooth_roughen.simplify, "simpler")


def smooth_borders(map_: Map, ids: Collection[str], strength: float = 0.5) -> Edit:
    return _apply_filter(map_, ids, strength, simplify_smooth_roughen.smooth, "smoother")


def roughen_borders(map_: Map, ids: Collection[str], strength: float = 0.5) -> Edit:
    return _apply_filter(map_, ids, strength, simplify_smooth_roughen.roughen, "rougher")


def _apply_filter(
    map_: Map,
    ids: Collection[str],
    strength: float,
    border_filter: simplify_smooth_roughen.BorderFilter,
    result: str,
) -> Edit:
    wanted = set(ids)
    chosen = {index for index, region in enumerate(map_.regions) if region.id in wanted}
    if not chosen:
        raise EditError("Select the regions whose borders should change.")
    if not 0 < strength <= 1:
        raise EditError("Choose a strength above 0 and up to 1.")
    index_of = {region.id: index for index, region in enumerate(map_.regions)}
    limits = MoveLimits(
        frame_of(map_.shapes, map_.seam),
        [(index_of[site.region], site.at) for site in map_.sites],
    )
    shapes = simplify_smooth_roughen.filter_borders(
        map_.shapes, lambda sides: not chosen.isdisjoint(sides), border_filter, strength, limits
    )
    if not shapes:
        raise EditError(
            f"These borders get no {result} at this strength. "
            "Junctions and the straight edge of the map never move."
        )
    pieces = finish_edit(as_array(map_.shapes), {index: [shape] for index, shape in shapes.items()})
    made = tuple(map_.regions[index].id for index in sorted(chosen))
    return edit_with_regions(map_, reshaped_regions(map_, pieces), {}, made)
