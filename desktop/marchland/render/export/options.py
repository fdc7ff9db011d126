"""What an exported drawing shows, whatever kind of file it goes into."""

import dataclasses
from collections.abc import Iterable, Mapping
from itertools import compress
from typing import NamedTuple

import shapely
from msgspec.structs import replace

from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map, Region
from marchland.mapping.style import Layer, MapStyle, StyleName
from marchland.problems import MarchlandError
from marchland.render.layers.paper import page_bounds
from marchland.render.scene import Scene
from marchland.render.styles.colour_modes import OWNER
from marchland.render.styles.map_look import style_name_of

# Of the crop's longer side, and of the map's.
_MARGIN, _LEAST_CROP = 0.06, 0.001


class DrawingOptions(NamedTuple):
    """The choices for a drawing. None keeps the map's own, and `colours` is a key of `colour_modes`.

    `numbers` stand before the regions' names, and in place of those that have no room.
    """

    colours: str = OWNER
    style: StyleName | None = None
    label_size: float | None = None
    hidden: frozenset[Layer] = frozenset()
    crop: Bounds | None = None
    is_hatched: bool = False
    is_monochrome: bool = False
    numbers: Mapping[str, int] = {}


DEFAULT_DRAWING = DrawingOptions()


def restyled(map_: Map, options: DrawingOptions) -> Map:
    """Return the map in the chosen style and label size. Another style comes in its own colours."""
    style, squares = map_.style, map_.squared_paper
    if options.style and options.style != style_name_of(map_):
        style = MapStyle(base=options.style, label_size=style.label_size)
        squares = squares if options.style == "pencil" else 0
    if options.label_size:
        style = replace(style, label_size=options.label_size)
    return (
        map_
        if style == map_.style and squares == map_.squared_paper
        else replace(map_, style=style, squared_paper=squares)
    )


def restyled_scene(scene: Scene, options: DrawingOptions) -> Scene:
    """Return the scene with the chosen style, layers and hatching."""
    return dataclasses.replace(
        scene,
        map=restyled(scene.map, options),
        hidden=options.hidden | {"names"} if scene.has_printed_names else options.hidden,
        is_hatched=options.is_hatched or options.is_monochrome,
        is_monochrome=options.is_monochrome,
    )


def drawn_bounds(map_: Map, crop: Bounds | None = None) -> Bounds:
    """Return the part of the map that a drawing shows. On a map that wraps it may cross the seam."""
    if not (page := page_bounds(map_)):
        raise MarchlandError("The map has no regions, so there is nothing to draw.")
    left, top, right, bottom = page
    if crop:
        longest = max(right - left, bottom - top)
        top, bottom, width = max(top, crop[1]), min(bottom, crop[3]), crop[2] - crop[0]
        if not map_.wrap:
            left, right = max(left, crop[0]), min(right, crop[2])
        elif width < right - left:
            left = map_.wrapped((crop[0], top))[0]
            right = left + width
        if left >= right or top >= bottom:
            raise MarchlandError("The crop holds no part of the map.")
        if min(right - left, bottom - top) < _LEAST_CROP * longest:
            raise MarchlandError("The crop is too small or too narrow to draw.")
    return left, top, right, bottom


def regions_in(map_: Map, bounds: Bounds) -> list[Region]:
    """Return the regions that reach into a box from `drawn_bounds`."""
    left, top, right, bottom = bounds
    is_inside = shapely.intersects(map_.shapes, shapely.box(*bounds))
    if map_.wrap:
        turn = map_.wrap.right - map_.wrap.left
        beyond = shapely.box(left - turn, top, right - turn, bottom)
        is_inside |= shapely.intersects(map_.shapes, beyond)
    return list(compress(map_.regions, is_inside))


def crop_around(map_: Map, region_ids: Iterable[str]) -> Bounds:
    """Return a crop that shows these regions, across the seam if that is shorter."""
    parts = shapely.get_parts([map_.by_id[id_].shape for id_ in region_ids])
    boxes = shapely.bounds(parts)
    if map_.wrap:
        middle = parts[shapely.area(parts).argmax()].centroid.coords[0]
        for box in boxes:
            x = (box[0] + box[2]) / 2
            box[::2] += map_.nearest_repetition((x, 0), (middle[0], 0))[0] - x
    left, top = boxes[:, :2].min(axis=0).tolist()
    right, bottom = boxes[:, 2:].max(axis=0).tolist()
    margin = max(right - left, bottom - top) * _MARGIN
    return left - margin, top - margin, right + margin, bottom + margin
