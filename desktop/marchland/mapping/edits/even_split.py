"""Splits a region into pieces of equal area."""

from marchland.geometry.partition.split_shape import split
from marchland.mapping.edits.result import Edit, edit_with_splits
from marchland.mapping.model import Map
from marchland.problems import EditError

MOST_PIECES = 400


def split_evenly(
    map_: Map, region_id: str, count: int, natural: bool = False, seed: int = 0
) -> Edit:
    """Split a region into `count` pieces of equal area.

    The largest piece keeps the id. Islands go to the nearest piece, and count towards it.
    """
    if region_id not in map_.by_id:
        raise EditError("Select the region to split.")
    if not 2 <= count <= MOST_PIECES:
        raise EditError(f"A region can be split into 2 to {MOST_PIECES} pieces.")
    index = list(map_.by_id).index(region_id)
    return edit_with_splits(map_, split(map_.shapes, index, count, natural, seed, map_.seam))
