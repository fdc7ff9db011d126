"""Caches marks as small images, since the same few are drawn over and over."""

import math
from collections.abc import Callable, Hashable
from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPaintEngine, QPainter

# In pixels around a mark's box, for its halo, outline or shadow.
_FRINGE = 5

# Takes a painter, a box, and whatever else says how the mark looks.
PaintMark = Callable[..., None]
Mark = tuple[PaintMark, QRectF, tuple[Hashable, ...]]


class CachingMarkPainter:
    """Paints marks from cached images, or directly where the painter scales or makes vector output."""

    def __init__(self, painter: QPainter) -> None:
        self._painter, self._density = painter, painter.device().devicePixelRatioF()
        is_raster = painter.paintEngine().type() == QPaintEngine.Type.Raster
        self._may_cache = is_raster and not painter.transform().isScaling()

    def put(self, mark: PaintMark, box: QRectF, details: tuple[Hashable, ...]) -> None:
        if not self._may_cache:
            mark(self._painter, box, *details)
            return
        image = _picture(mark, round(box.width(), 3), box.height(), self._density, details)
        self._painter.drawImage(round(box.x()) - _FRINGE, round(box.y()) - _FRINGE, image)


@lru_cache(maxsize=6000)
def _picture(
    mark: PaintMark, width: float, height: float, density: float, details: tuple[Hashable, ...]
) -> QImage:
    size = (math.ceil((side + 2 * _FRINGE) * density) for side in (width, height))
    image = QImage(next(size), next(size), QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(density)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        mark(painter, QRectF(_FRINGE, _FRINGE, width, height), *details)
    return image
