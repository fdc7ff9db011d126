"""Turns the water of a map into sea zones."""

import itertools

from marchland.geometry.partition.sea_zones import fill_with_seas
from marchland.mapping.edits.result import Edit, edit_with_regions, reshaped_regions
from marchland.mapping.model import Map, Region
from marchland.problems import EditError

MOST_SEAS = 400


def fill_seas(map_: Map, count: int, seed: int = 0) -> Edit:
    """Fill the uncovered area with about `count` sea regions.

    Each body of water gets at least one, so there may be more. Ponds get none.
    """
    if not map_.regions:
        raise EditError("Draw some land first. The seas will be laid around it.")
    if not 1 <= count <= MOST_SEAS:
        raise EditError(f"The water can be divided into 1 to {MOST_SEAS} seas.")
    pieces = fill_with_seas(map_.shapes, count, seed, map_.seam)
    if not pieces and all(region.kind != "sea" for region in map_.regions):
        # Land that fills its frame, such as a grid, becomes an island.
        pieces = fill_with_seas(map_.shapes, count, seed, map_.seam, keeps_frame=False)
    shapes = [pieces.pop(index)[0] for index in sorted(pieces) if index >= len(map_.regions)]
    if not shapes:
        raise EditError("The water is already divided into seas. Delete some to lay them anew.")
    names = {region.name for region in map_.regions}
    numbers = (
        number
        for number in itertools.count(1)
        if f"Sea {number}" not in names and f"sea-{number}" not in map_.by_id
    )
    seas = [
        Region(id=f"sea-{number}", name=f"Sea {number}", kind="sea", shape=shape)
        for shape, number in zip(shapes, numbers, strict=False)
    ]
    return edit_with_regions(
        map_, [*reshaped_regions(map_, pieces), *seas], {}, tuple(sea.id for sea in seas)
    )
