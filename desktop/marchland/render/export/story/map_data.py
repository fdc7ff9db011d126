"""The data from which the web page draws any round's map.

The map is one picture without owners. The page tints it by outlines, and puts sprites on top, so
that a round costs only what changed in it.
"""

from base64 import b64encode
from collections import defaultdict
from dataclasses import replace
from typing import Any

import numpy as np
import shapely
from msgspec import structs
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter

from marchland.engine.interface.map_position import Position
from marchland.geometry.array_types import Floats
from marchland.mapping.model import Region
from marchland.render.export.options import regions_in
from marchland.render.export.story.labels import SPRITE_DENSITY, SpriteSheet
from marchland.render.export.story.replay import Replay, spread_indices
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.offscreen import blank_image
from marchland.render.scene import Scene
from marchland.render.styles.player_style import HATCH_TILE
from marchland.render.styles.region_style import (
    band_colour,
    fill_colour,
    has_bands,
    region_style_of,
    stroke_between,
    wash_brush,
)
from marchland.render.viewport import Viewport

# In pixels: the map's room on a laptop, its width on a phone, and the area of its picture.
_LAPTOP, _PHONE, _PICTURE_AREA = (980, 620), 400, 5_000_000
# The nearest labels are laid out for regions of about this many pixels across.
_REGION_SIZE = 125
# Outlines are in this many parts of a laptop's pixel.
_FINENESS = 10
# Of a longer game, the rounds between show their owners with the labels of an earlier round.
_MOST_LABELLED = 120
# Sprites repeat each other, so at this quality they take half the room that they do at 80.
_LOSSLESS = 100


def data_address(image: QImage, quality: int = 80) -> str:
    """Return a picture as a `data:` address."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"webp")
    writer.setQuality(quality)
    if not writer.write(image):
        raise RuntimeError(writer.errorString())
    return f"data:image/webp;base64,{b64encode(buffer.data().data()).decode()}"


def map_data(replay: Replay) -> dict[str, Any]:
    """Return what `assets/story/map.js` draws."""
    scene = replay.scenes[0]
    viewport = replay.viewport(max(1, round(min(_LAPTOP[0], _LAPTOP[1] / replay.aspect))))
    regions = regions_in(scene.map, replay.bounds)
    numbers = {region.id: number for number, region in enumerate(regions)}
    owners, tints = _owners(replay, regions)
    across = _REGION_SIZE * (len(regions) / replay.aspect) ** 0.5
    widths = [_PHONE] * (viewport.width > 1.3 * _PHONE) + [round(viewport.width)]
    widths += [round(viewport.width * 1.9)]
    widths += [round(viewport.width * 3.6)] * (across > 3 * viewport.width)
    sheet, labelled = SpriteSheet(), spread_indices(len(replay.rounds), _MOST_LABELLED)
    scenes = [replay.scenes[index] for index in labelled]
    levels = [
        {"width": it, "marks": sheet.record(scenes, replay.viewport(it), may_thin=it < widths[-1])}
        for it in widths
    ]
    sprites, boxes = sheet.packed()
    return {
        "size": (viewport.width, viewport.height),
        "fineness": _FINENESS,
        "shifts": [it.x - viewport.x for it in viewport.repetitions(scene.map.wrap)],
        "picture": data_address(_picture(scene, viewport)),
        "regions": [_region(it, viewport) for it in regions],
        "borders": _borders(scene, viewport, numbers),
        "tints": tints,
        "owners": owners,
        "labelled": labelled,
        "levels": levels,
        "sprites": {
            "picture": data_address(sprites, _LOSSLESS),
            "boxes": boxes,
            "density": SPRITE_DENSITY,
        },
        "hatchTile": HATCH_TILE,
    }


def region_numbers(replay: Replay) -> dict[str, int]:
    """Return the number by which the data knows each region that is in sight."""
    return {it.id: n for n, it in enumerate(regions_in(replay.scenes[0].map, replay.bounds))}


def _picture(scene: Scene, viewport: Viewport) -> QImage:
    density = min(4, (_PICTURE_AREA / viewport.width / viewport.height) ** 0.5)
    image = blank_image(viewport, density, scene.theme.backdrop)
    with QPainter(image) as painter:
        BaseLayer(replace(scene, position=Position())).paint(painter, viewport)
    return image.convertToFormat(QImage.Format.Format_RGB32)


def _steps(points: Floats, viewport: Viewport) -> list[int]:
    """Return a line as its first point and the steps from there, which are shorter to write."""
    placed = np.round((points * viewport.scale + (viewport.x, viewport.y)) * _FINENESS)
    return list(np.diff(placed.astype(int), axis=0, prepend=0).ravel().tolist())


def _tolerance(viewport: Viewport) -> float:
    return 1 / _FINENESS / viewport.scale


def _region(region: Region, viewport: Viewport) -> dict[str, Any]:
    parts = shapely.get_parts(shapely.simplify(region.shape, _tolerance(viewport)))
    return {
        "name": region.title,
        "at": _steps(np.array([region.anchor.point]), viewport),
        "rings": [_steps(shapely.get_coordinates(it), viewport) for it in shapely.get_rings(parts)],
    }


def _borders(scene: Scene, viewport: Viewport, numbers: dict[str, int]) -> list[list[int]]:
    """Return rows of the regions on a border's two sides, or -1, followed by its steps."""
    lines, rows = scene.map.borders.border_lines, []
    sides = [*(numbers.get(region.id, -1) for region in scene.map.regions), -1]
    for points, owner, other in zip(lines.points, lines.owner, lines.other, strict=True):
        if sides[owner] != sides[other]:
            line = shapely.simplify(shapely.LineString(points), _tolerance(viewport))
            steps = _steps(shapely.get_coordinates(line), viewport)
            rows.append([sides[owner], sides[other], *steps])
    return rows


def _owners(replay: Replay, regions: list[Region]) -> tuple[list[list[int]], list[dict[str, Any]]]:
    """Return each round's changes, as pairs of region and tint or -1, and the tints."""
    numbers: dict[tuple[str, str, bool], int] = {}
    now: defaultdict[int, int] = defaultdict(lambda: -1)
    rounds: list[list[int]] = []
    tints: list[dict[str, Any]] = []
    for scene in replay.scenes:
        rounds.append([])
        for index, region in enumerate(regions):
            style = region_style_of(scene, region)
            key = style.owner, style.kind, style.is_pale
            if style.owner in scene.player_styles and key not in numbers:
                numbers[key] = len(tints)
                tints.append(_tint(scene, region))
            if now[index] != (number := numbers.get(key, -1)):
                now[index] = number
                rounds[-1] += [index, number]
    return rounds, tints


def _tint(scene: Scene, region: Region) -> dict[str, Any]:
    """Return how the page turns a region without an owner into this one, as the app draws it."""
    style = region_style_of(scene, region)._replace(zones=())
    player, nobody = scene.player_styles[style.owner], style._replace(owner="")
    if scene.board:
        wash = wash_brush(replace(scene, is_hatched=False), style, 1).color()
        fills = [("source-over", f"{wash.name()}{wash.alpha():02x}")]
    else:
        unowned = replace(scene, position=structs.replace(scene.position, owners={}))
        plain, owned = (_channels(fill_colour(it, region)) for it in (unowned, scene))
        # Together these give the owner's colour on plain land, and keep the lines and relief on it.
        fills = [("multiply", _colour(np.minimum(1, owned / np.maximum(plain, 1e-3))))]
        fills += [("lighter", _colour(np.maximum(0, owned - plain)))] * bool((owned > plain).any())
    edge, is_banded = (
        stroke_between(scene, [style, nobody]),
        has_bands(scene) and not style.is_water,
    )
    return {
        "owner": list(scene.player_styles).index(style.owner),
        "name": player.title,
        "fills": fills,
        "band": (band_colour(player.colour), 0.5 if style.is_pale else 1) if is_banded else None,
        "edge": (QColor(edge.colour).name(), edge.width),
        "hatch": player.hatch_lines if scene.is_hatched else [],
    }


def _channels(colour: QColor) -> Floats:
    return np.array([colour.redF(), colour.greenF(), colour.blueF()])


def _colour(channels: Floats) -> str:
    return QColor.fromRgbF(*channels.tolist()).name()
