"""The functions that a worker process runs to make a new map and draw its preview."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtGui import QPainter

from marchland.engine.scenario import Scenario
from marchland.mapping.atlas.build_map import AtlasOptions, atlas_map
from marchland.mapping.atlas.map_extent import LonLatBox
from marchland.mapping.atlas.province_groups import Granularity
from marchland.mapping.model import Map
from marchland.render.export.png_encoder import png_bytes
from marchland.render.labels.layout import lay_out_labels
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.layers.label_layer import paint_labels
from marchland.render.offscreen import blank_image, scene_of, start_offscreen
from marchland.render.styles.colour_modes import colouring_for
from marchland.render.styles.theme import LIGHT
from marchland.render.viewport import Viewport

PREVIEW_SIZE = (760, 500)
_DENSITY = 2


class NewMapResult(NamedTuple):
    """A new map and its preview. `report` says what was left out or changed."""

    map: Map
    png: bytes
    report: Sequence[str] = ()


def generate_with_preview(make: Callable[..., Map], *arguments: object) -> NewMapResult:
    map_ = make(*arguments)
    return NewMapResult(map_, _preview_png(map_))


def from_atlas(
    area: tuple[str, ...] | LonLatBox, granularity: Granularity, options: AtlasOptions
) -> NewMapResult:
    map_, remarks = atlas_map(area, granularity, options)
    return NewMapResult(map_, _preview_png(map_), remarks)


def preview_viewport(map_: Map) -> Viewport:
    """Return the view of a map that its preview shows."""
    viewport = Viewport(*PREVIEW_SIZE)
    return viewport.fitted(map_.bounds, margin=0 if map_.wrap else 6) if map_.bounds else viewport


def _preview_png(map_: Map) -> bytes:
    start_offscreen()
    scene, viewport = scene_of(map_, LIGHT), preview_viewport(map_)
    scene = replace(scene, tints=colouring_for(Scenario(map=map_), "zone").tints)
    image = blank_image(viewport, _DENSITY, LIGHT.backdrop)
    if map_.bounds:
        with QPainter(image) as painter:
            BaseLayer(scene).paint(painter, viewport)
            paint_labels(painter, scene, lay_out_labels(scene, viewport.scale), viewport)
    return png_bytes(image)
