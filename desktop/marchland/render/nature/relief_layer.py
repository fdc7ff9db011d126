"""The shaded relief of a map of real geography."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.render.nature import earth_data, land
from marchland.render.nature.earth_data import FLAT, SHADE_LEVELS, SHADE_PIXELS_A_DEGREE, Greys
from marchland.render.nature.georeference import Georeference, georeference_of
from marchland.render.qt_paths import paths_of
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport

Singles = NDArray[np.float32]

# The pixels of a block's side, and between the points that are projected exactly.
_BLOCK, _MESH = 256, 16
_MOST_BLOCKS = 120
_SHADOW, _LIGHT = (74, 60, 44), (255, 255, 250)
_SHADOW_OPACITY, _LIGHT_OPACITY = 0.5, 0.6
# From afar the slopes average out, and are made stronger.
_GAIN_A_LEVEL = 0.3
# With this many pixels to one of the data's, the relief has faded away.
_MOST_ENLARGED = 64


class ReliefLayer:
    """Paints hill shade on the land, from cached blocks of about the screen's resolution."""

    def __init__(self, scene: Scene, earlier: "ReliefLayer | None" = None) -> None:
        self._map = map_ = scene.map
        is_shown = scene.look.has_relief and "terrain" not in scene.hidden and not scene.board
        self._georeference = georeference_of(map_) if is_shown else None
        self._blocks: dict[tuple[float, int, int], QImage | None] = {}
        self.damage: Floats | None = None
        if not earlier or earlier._georeference is not self._georeference:
            return
        self.damage = land.NO_DAMAGE
        if self._georeference:
            self.damage = boxes = land.changed_boxes(earlier._map, map_, lambda it: it.is_water)
            self._blocks = {
                key: image
                for key, image in earlier._blocks.items()
                if not (len(boxes) and land.touches(boxes, land.block_bounds(*key)))
            }

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        if not self._georeference:
            return
        # Print has far more dots than the data has detail.
        scale = min(2 * viewport.scale, math.sqrt(abs(painter.deviceTransform().determinant())))
        side = _BLOCK / 2.0 ** round(math.log2(scale))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        blocks = self._blocks
        for column, row in land.blocks_in(bounds, self._map.bounds, side):
            key = side, column, row
            # Put in again, so that the least recently used block is the first.
            blocks[key] = image = blocks.pop(key) if key in blocks else self._draw_block(*key)
            if len(blocks) > _MOST_BLOCKS:
                del blocks[next(iter(blocks))]
            if image:
                painter.drawImage(QRectF(column * side, row * side, side, side), image)
                yield

    def _draw_block(self, side: float, column: int, row: int) -> QImage | None:
        assert self._georeference
        bounds = land.block_bounds(side, column, row)
        shapes = [it.shape for it in land.regions_in(self._map, bounds) if not it.is_water]
        if not shapes or (shade := _hill_shade(self._georeference, side, column, row)) is None:
            return None
        image = QImage(_BLOCK, _BLOCK, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.scale(_BLOCK / side, _BLOCK / side)
            painter.translate(-bounds[0], -bounds[1])
            for path in paths_of(shapes):
                painter.fillPath(path, QColor("white"))
        pixels = np.frombuffer(image.bits(), np.uint32)
        pixels &= _colours().take(shade.ravel())
        return image if pixels.any() else None


@cache
def _colours() -> NDArray[np.uint32]:
    """Return the premultiplied colour of each grey. Nearly flat land stays clear."""
    slope = (np.arange(256) - FLAT) / FLAT
    opacity = (np.abs(slope) - 0.015).clip(0) ** 0.95
    opacity *= np.where(slope < 0, _SHADOW_OPACITY, _LIGHT_OPACITY)
    channels = np.where(slope[:, None] < 0, (255, *_SHADOW), (255, *_LIGHT)) * opacity[:, None]
    return np.asarray((np.rint(channels).astype(np.int64) << (24, 16, 8, 0)).sum(axis=1), np.uint32)


def _hill_shade(georeference: Georeference, side: float, column: int, row: int) -> Greys | None:
    """Return the hill shade of a block, or None if it has none."""
    steps = np.arange(0, _BLOCK + 1, _MESH) / _BLOCK
    mesh = np.stack(np.meshgrid(column + steps, row + steps), axis=2) * side
    places = georeference.to_earth(mesh.reshape(-1, 2)).reshape(mesh.shape)
    is_known = np.asarray(np.isfinite(places).all(axis=2))
    # One level for the whole map, or the blocks would show.
    enlarged = 111_195 / SHADE_PIXELS_A_DEGREE / (georeference.metres_a_unit * side / _BLOCK)
    if not is_known.any() or enlarged > _MOST_ENLARGED:
        return None
    level = min(SHADE_LEVELS - 1, max(0, math.floor(0.7 - math.log2(enlarged))))
    known = places[is_known]
    middle = known[len(known) // 2]
    longitudes, latitudes = np.where(is_known[..., None], places, middle).transpose(2, 0, 1)
    longitudes = (longitudes - middle[0] + 180) % 360 + middle[0] - 180
    per_degree = SHADE_PIXELS_A_DEGREE / 2**level
    x, y = (longitudes + 180) * per_degree - 0.5, (90 - latitudes) * per_degree - 0.5
    left, top = math.floor(x.min()) - 3, math.floor(y.min()) - 3
    window = earth_data.shade_window(level, left, top, int(x.max()) + 5, int(y.max()) + 5)
    across, down = _upsample(x - left), _upsample(y - top)
    if enlarged < 1.5:
        shade = _sample(window, across, down)
        if level:
            shade = ((shade - FLAT) * (1 + _GAIN_A_LEVEL * level) + FLAT).clip(0, 255)
    else:
        shade = _enlarge(window, across, down, enlarged, column, row)
    # Nothing is known in a cell of the mesh that is partly off the globe, or cut at a pole.
    corners = np.lib.stride_tricks.sliding_window_view(
        np.where(is_known, longitudes, np.nan), (2, 2)
    )
    if not (is_sound := np.ptp(corners, axis=(2, 3)) < 120).all():
        shade[~is_sound.repeat(_MESH, 0).repeat(_MESH, 1)] = FLAT
    return shade.astype(np.uint8)


def _enlarge(
    window: Greys, across: Singles, down: Singles, enlarged: float, column: int, row: int
) -> Singles:
    """Sample data that is coarser than the screen, with a rock texture where it is rugged.

    The texture also displaces the samples, which hides the data's square pixels.
    """
    texture = earth_data.rock_texture()
    left, top = column * _BLOCK % len(texture), row * _BLOCK % len(texture)
    rock = (texture[top : top + _BLOCK, left : left + _BLOCK].astype(np.float32) - FLAT) / FLAT
    ruggedness = np.abs(window.astype(np.float32) - FLAT)
    for axis in (0, 1):
        ruggedness = (np.roll(ruggedness, 1, axis) + ruggedness + np.roll(ruggedness, -1, axis)) / 3
    shift = np.asarray(rock * min(0.9, 0.2 * enlarged), np.float32)
    shade = (_sample(window, across + shift, down + shift) - FLAT) * 0.72
    shade += rock * _sample(ruggedness, across, down) * min(1.5, 0.55 * enlarged)
    shade *= min(1, 0.3 * math.log2(_MOST_ENLARGED / enlarged))
    return np.asarray((shade + FLAT).clip(0, 255))


def _upsample(mesh: Floats) -> Singles:
    """Interpolate the values of a mesh at the centres of the pixels."""
    values = mesh.astype(np.float32)
    within = (np.arange(_MESH, dtype=np.float32)[:, None] + 0.5) / _MESH
    for _ in range(2):
        values = values.T
        values = (values[:-1, None] + np.diff(values, axis=0)[:, None] * within).reshape(_BLOCK, -1)
    return values


def _sample(grid: Greys | Singles, across: Singles, down: Singles) -> Singles:
    """Interpolate a grid bilinearly."""
    left, top, width = np.floor(across), np.floor(down), grid.shape[1]
    first, values = top.astype(np.intp) * width + left.astype(np.intp), grid.ravel()
    a, b, c, d = (values[by:].take(first).astype(np.float32) for by in (0, 1, width, width + 1))
    rightward = across - left
    a += (b - a) * rightward
    c += (d - c) * rightward
    return np.asarray(a + (c - a) * (down - top))
