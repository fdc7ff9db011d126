"""Draws the map that is being edited, small, in each style."""

from collections.abc import Callable, Iterator

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QPainter

from marchland.mapping.model import Map
from marchland.mapping.style import STYLE_NAMES, MapStyle, StyleName
from marchland.render.layers.base_layer import BaseLayer, precompute
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.spatial_index import BoxIndex
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

THUMBNAIL_SIZE = QSize(126, 62)
_REGIONS_ACROSS = 7


def with_style(map_: Map, base: StyleName) -> Map:
    """Return the map in a built-in style. Of the overridden values it keeps the label size."""
    style = MapStyle(base=base, label_size=map_.style.label_size, extra=map_.style.extra)
    # With squares, `plain` would mean `pencil`.
    return replace(map_, style=style, squared_paper=0 if base == "plain" else map_.squared_paper)


def thumbnail_part(map_: Map) -> tuple[Map, Viewport]:
    """Return the part of a map that thumbnails show, ready to draw. It may be called in any thread."""
    viewport = _viewport_on(map_)
    seen = BoxIndex(map_.borders.boxes).intersecting(viewport.bounds()).tolist()
    regions = tuple(map_.regions[index] for index in seen)
    part = with_style(replace(map_, regions=regions, links=(), blocked=(), sites=()), "relief")
    precompute(part)
    return part, viewport


def draw_style_thumbnails(
    part: Map, viewport: Viewport, show: Callable[[StyleName, QImage], object]
) -> Iterator[None]:
    """Draw and `show` each style at double density, yielding every millisecond or so."""
    for name in STYLE_NAMES:
        scene = Scene(with_style(part, name), LIGHT)
        image = blank_image(viewport, 1, scene.theme.backdrop)
        with QPainter(image) as painter:
            yield from BaseLayer(scene).paint_in_steps(painter, viewport)
        show(name, image)


def _viewport_on(map_: Map) -> Viewport:
    """Return a view of the coast nearest to the middle of the land, or without one of that middle."""
    is_water = np.array([region.is_water for region in map_.regions])
    land = np.flatnonzero(~is_water | is_water.all())
    first, second = map_.neighbour_pairs
    coasts = np.intersect1d(land, first[is_water[second]])
    centres = map_.borders.boxes.reshape(-1, 2, 2).mean(axis=1)
    choices = coasts if len(coasts) else land
    distances = np.hypot(*(centres[choices] - np.median(centres[land], axis=0)).T)
    x, y = centres[choices[distances.argmin()]].tolist()
    width, height = (THUMBNAIL_SIZE * 2).toTuple()
    scale = width / _REGIONS_ACROSS / float(np.sqrt(np.median(map_.areas[land])))
    return Viewport(width, height, scale).centred_on((x, y))
