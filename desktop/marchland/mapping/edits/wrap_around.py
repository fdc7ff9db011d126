"""Joins a map's west and east edges, or parts them."""

from contextlib import suppress

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.affinity import translate

from marchland.geometry.edits.overlay import overlay_shapes
from marchland.geometry.shapes import GRID, MAX_COORDINATE, as_array, polygons_of, to_grid
from marchland.geometry.topology.adjacency import lengths_across_seam, segments_of
from marchland.geometry.topology.faces import coverage_union
from marchland.mapping.edits.move_copy_paste import with_labels_and_sites_moved
from marchland.mapping.edits.result import Edit, edit_with_regions, reshaped_regions
from marchland.mapping.model import Map, Wrap
from marchland.problems import EditError

# Left at each side of a map whose edges do not meet, as a share of its width, for the seas to come.
_MARGIN = 0.1


def set_wrap(map_: Map, wraps: bool) -> Edit:
    """Make the map wrap east to west, or stop it wrapping.

    Straight edges meet as they are, and ragged ones that fit each other, as of hexes, interlock.
    Any other map wraps at the sides of its background picture, or else with a margin.
    """
    if wraps == bool(map_.wrap):
        return Edit(map_)
    if not wraps:
        return Edit(replace(map_, wrap=None))
    if map_.bounds is None:
        raise EditError("Draw some regions first: the map wraps at their west and east edges.")
    left, _, right, _ = map_.bounds
    if lengths_across_seam(segments_of(as_array(map_.shapes)), left, right):
        return Edit(replace(map_, wrap=Wrap(left=left, right=right)))
    with suppress(EditError):
        if width := _interlocking_width(map_):
            return _wrap_overhang(replace(map_, wrap=Wrap(left=left, right=round(left + width, 2))))
    margin = (right - left) * _MARGIN
    sides = left - margin, right + margin
    if picture := map_.background:
        sides = min(left, picture.at[0]), max(right, picture.at[0] + picture.width)
    left, right = to_grid((max(sides[0], -MAX_COORDINATE), min(sides[1], MAX_COORDINATE)))
    return Edit(replace(map_, wrap=Wrap(left=left, right=right)))


def _interlocking_width(map_: Map) -> float | None:
    """Return the shift at which the map and a copy of it share a long border, if there is one."""
    whole = coverage_union(part for shape in map_.shapes for part in polygons_of(shape))
    left, top, right, bottom = whole.bounds
    heights = np.linspace(top, bottom, 61)[1:-1]
    chords = shapely.bounds(
        shapely.intersection(whole, [shapely.LineString([(left, y), (right, y)]) for y in heights])
    )
    width = (
        round(float(np.nanmedian(chords[:, 2] - chords[:, 0])), 2)
        if np.isfinite(chords).any()
        else 0
    )
    copy = translate(whole, width)
    contact = whole.boundary.intersection(copy.buffer(2 * GRID)).length
    is_fit = contact > (bottom - top) / 2 and whole.intersection(copy).area < contact * GRID
    return width if is_fit else None


def _wrap_overhang(map_: Map) -> Edit:
    """Move what hangs over the east edge in at the west."""
    assert map_.wrap
    over = {
        index: shape for index, shape in enumerate(map_.shapes) if shape.bounds[2] > map_.wrap.right
    }
    pieces = overlay_shapes(map_.shapes, over, map_.seam)
    map_ = with_labels_and_sites_moved(map_, map_.by_id, map_.wrapped)
    return edit_with_regions(map_, reshaped_regions(map_, pieces), {})
