"""The layer that darkens the regions whose forces the viewer cannot see."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtGui import QColor, QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.render.qt_paths import paths_of
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport

FOG = QColor(28, 32, 44, 62)
_BATCH = 20


class FogLayer:
    """Paints `Position.unseen`."""

    def __init__(self, scene: Scene, earlier: "FogLayer | None" = None) -> None:
        self._map, self._unseen = scene.map, scene.position.unseen
        changed = self._unseen ^ earlier._unseen if earlier else self._unseen
        self.damage: Floats | None = self._boxes(changed)[1] if changed else np.empty((0, 4))

    def _boxes(self, ids: frozenset[str]) -> tuple[list[int], Floats]:
        indices = sorted(self._map.index[id_] for id_ in ids if id_ in self._map.index)
        return indices, self._map.borders.boxes[indices]

    @property
    def is_blank(self) -> bool:
        return not self._unseen

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        indices, boxes = self._boxes(self._unseen)
        is_near = ((boxes[:, :2] <= bounds[2:]) & (boxes[:, 2:] >= bounds[:2])).all(axis=1)
        shapes = [self._map.regions[indices[at]].shape for at in np.flatnonzero(is_near)]
        # Smoothed edges would leave light seams between neighbours.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for count, path in enumerate(paths_of(shapes), 1):
            painter.fillPath(path, FOG)
            if count % _BATCH == 0:
                yield
