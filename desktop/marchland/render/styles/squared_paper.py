"""The lines of the pencil style, in which a map looks pencilled in an exercise book."""

import math

from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter

from marchland.mapping.model import Map
from marchland.render.qt_paths import pen
from marchland.render.scene import Scene
from marchland.render.styles.theme import with_opacity
from marchland.render.viewport import Viewport

# In pixels. Closer lines would only grey the page.
_CLOSEST_LINES = 5
_MARGIN = 0.025
_SQUARES_ACROSS = 30


def square_side(map_: Map) -> float:
    """Return the side of the squares: the stored one, or a round number that suits the map's width."""
    left, _, right, _ = map_.bounds or (0, 0, 1000, 0)
    return map_.squared_paper or float(f"{(right - left) / _SQUARES_ACROSS:.1g}")


def paint_grid_lines(painter: QPainter, scene: Scene, viewport: Viewport) -> None:
    """Paint the printed lines and the red margin, in map coordinates."""
    side, bounds = square_side(scene.map), scene.map.bounds
    if not bounds or side * viewport.scale < _CLOSEST_LINES:
        return
    visible = viewport.bounds(margin=2)
    left, top = max(bounds[0], visible[0]), max(bounds[1], visible[1])
    right, bottom = min(bounds[2], visible[2]), min(bounds[3], visible[3])
    if left > right or top > bottom:
        return

    def ruled(start: float, end: float) -> list[float]:
        return [line * side for line in range(math.ceil(start / side), math.floor(end / side) + 1)]

    painter.setPen(pen(with_opacity(scene.theme.accent, 0.15), 1 / viewport.scale))
    painter.drawLines([QLineF(x, top, x, bottom) for x in ruled(left, right)])
    painter.drawLines([QLineF(left, y, right, y) for y in ruled(top, bottom)])
    margin = bounds[0] + (bounds[2] - bounds[0]) * _MARGIN
    if scene.map.fills_its_frame and not scene.map.wrap:
        painter.setPen(pen(with_opacity(scene.theme.danger, 0.5), 1.4 / viewport.scale))
        painter.drawLine(QLineF(margin, top, margin, bottom))
