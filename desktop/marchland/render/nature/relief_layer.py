"""The shaded relief of a map of real geography."""

import math
from collections.abc import Iterator
from functools import cache, cached_property

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.render.nature import land
from marchland.render.nature.coastline import Coastline
from marchland.render.nature.earth_data import FLAT
from marchland.render.nature.georeference import georeference_of
from marchland.render.nature.hill_shade import SIDE, hill_shade
from marchland.render.scene import Scene
from marchland.render.spatial_index import overlap_of
from marchland.render.viewport import Viewport

_MOST_BLOCKS = 120
_SHADOW, _LIGHT = (74, 60, 44), (255, 255, 250)
_SHADOW_OPACITY, _LIGHT_OPACITY = 0.5, 0.6
# Of 255. Finer steps of opacity do not show on paper, and make a PDF larger.
_PDF_OPACITY_STEP = 6


class ReliefLayer:
    """Paints hill shade on the land, from cached blocks of about the screen's resolution."""

    def __init__(self, scene: Scene, earlier: "ReliefLayer | None" = None) -> None:
        self._map = map_ = scene.map
        is_shown = scene.look.has_relief and "terrain" not in scene.hidden and not scene.board
        self._georeference = georeference_of(map_) if is_shown else None
        self._blocks: dict[tuple[float, int, int], QImage | None] = {}
        # A PDF holds an image once, however many sheets show it, if it is the same object.
        self._halves: dict[tuple[float, int, int], list[QImage]] = {}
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

    @property
    def is_blank(self) -> bool:
        return not self._georeference

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        if not self._georeference:
            return
        # Print has far more dots than the data has detail.
        scale = min(2 * viewport.scale, math.sqrt(abs(painter.deviceTransform().determinant())))
        side = SIDE / 2.0 ** round(math.log2(scale))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        # No block reaches beyond its own square, so the margin of `bounds` needs none.
        blocks, seen = self._blocks, overlap_of(bounds, viewport.bounds())
        is_pdf = painter.paintEngine().type() == QPaintEngine.Type.Pdf
        for column, row in land.blocks_in(seen, self._map.bounds, side):
            key = side, column, row
            # Put in again, so that the least recently used block is the first.
            blocks[key] = image = blocks.pop(key) if key in blocks else self._draw_block(*key)
            if len(blocks) > _MOST_BLOCKS:
                del blocks[next(iter(blocks))]
            place = QRectF(column * side, row * side, side, side)
            if image and is_pdf:
                if key not in self._halves:
                    self._halves[key] = _shadows_and_lights(image)
                for half in self._halves[key]:
                    painter.drawImage(place, half)
            elif image:
                # Qt scales this format many times as fast.
                image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
                painter.drawImage(place, image)
                yield

    @cached_property
    def _coastline(self) -> Coastline:
        return Coastline(self._map)

    def _draw_block(self, side: float, column: int, row: int) -> QImage | None:
        """Return the block's greys as an indexed picture, which takes a quarter of the memory."""
        assert self._georeference
        is_land = self._coastline.land_mask(side, SIDE, column, row)
        if (shade := hill_shade(self._georeference, side, column, row, is_land)) is None:
            return None
        image = QImage(shade.data, SIDE, SIDE, SIDE, QImage.Format.Format_Indexed8).copy()
        image.setColorTable(_colours())
        return image


def _shadows_and_lights(block: QImage) -> list[QImage]:
    """Return a block as two images of one colour each, which a PDF packs several times as well."""
    halves, colours = [], np.array(_colours())
    opacity = np.rint((colours >> 24) / _PDF_OPACITY_STEP).astype(np.int64) * _PDF_OPACITY_STEP
    for colour in (colours[0] & 0xFFFFFF, colours[-1] & 0xFFFFFF):
        half = block.copy()
        half.setColorTable((colour | opacity * (colours & 0xFFFFFF == colour) << 24).tolist())
        halves.append(half.convertToFormat(QImage.Format.Format_ARGB32))
    return halves


@cache
def _colours() -> list[int]:
    """Return the colour of each grey. Nearly flat land stays clear."""
    slope = (np.arange(256) - FLAT) / FLAT
    opacity = (np.abs(slope) - 0.015).clip(0) ** 0.95
    opacity *= np.where(slope < 0, _SHADOW_OPACITY, _LIGHT_OPACITY)
    channels = np.column_stack([255 * opacity, np.where(slope[:, None] < 0, _SHADOW, _LIGHT)])
    return list((np.rint(channels).astype(np.int64) << (24, 16, 8, 0)).sum(axis=1).tolist())
