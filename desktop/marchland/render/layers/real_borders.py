"""The layer that shows real provinces and countries faintly under the regions, as an editing aid."""

from collections.abc import Iterator

import numpy as np
import shapely
from PySide6.QtGui import QPainter, QPolygonF

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.render.qt_paths import pen, polyline
from marchland.render.scene import Scene
from marchland.render.styles.theme import with_opacity
from marchland.render.viewport import Viewport

# In pixels. Up to one pixel Qt is many times as quick.
_WIDTH = 0.999
_BATCH = 40


class RealBordersLayer:
    """Paints `Scene.real_borders`. Their rivers are left to a style that shows the real ones."""

    def __init__(self, scene: Scene, earlier: "RealBordersLayer | None" = None) -> None:
        self._borders, self._scene = scene.real_borders, scene
        is_same = (earlier._borders if earlier else None) is self._borders
        self.damage: Floats | None = np.empty((0, 4)) if is_same else None
        self._polylines: dict[int, QPolygonF] = earlier._polylines if earlier and is_same else {}

    @property
    def is_blank(self) -> bool:
        return not self._borders

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        if not (borders := self._borders):
            return
        scene, ink = self._scene, self._scene.theme.ink
        strokes = [(borders.provinces, ink, 0.34), (borders.countries, ink, 0.6)]
        if scene.look.base == "plain" or scene.board or "rivers" in scene.hidden:
            strokes.insert(0, (borders.rivers, scene.look.river, 0.8))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for network, colour, opacity in strokes:
            painter.setPen(pen(with_opacity(colour, opacity), _WIDTH / viewport.scale))
            seen = network.lines[np.sort(network.tree.query(shapely.box(*bounds)))]
            for count, line in enumerate(seen, 1):
                if id(line) not in self._polylines:
                    self._polylines[id(line)] = polyline(shapely.get_coordinates(line))
                painter.drawPolyline(self._polylines[id(line)])
                if count % _BATCH == 0:
                    yield
            yield
