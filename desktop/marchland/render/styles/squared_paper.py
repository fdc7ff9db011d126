"""The squared-paper style, in which a map looks pencilled in an exercise book."""

import math

from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter

from marchland.render.qt_paths import pen
from marchland.render.scene import Scene
from marchland.render.styles.theme import Theme, mix_colours, with_opacity
from marchland.render.viewport import Viewport

# In pixels. Closer lines would only grey the page.
_CLOSEST_LINES = 5
_MARGIN = 0.025


def paper_colour(theme: Theme, kind: str, is_water: bool) -> QColor:
    """Return the fill of a region. Water is only lightly tinted."""
    if is_water:
        return mix_colours(theme.raised, theme.sea, 0.85 if theme.is_dark else 0.36)
    if kind == "land":
        return mix_colours(theme.raised, theme.land, 0.7 if theme.is_dark else 0.22)
    return QColor(theme.impassable)


def pencil_colour(theme: Theme, pressure: float) -> str:
    return mix_colours(theme.raised, theme.ink, pressure).name()


def paint_grid_lines(painter: QPainter, scene: Scene, viewport: Viewport) -> None:
    """Paint the printed lines and the red margin, in map coordinates."""
    side, bounds = scene.map.squared_paper, scene.map.bounds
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
