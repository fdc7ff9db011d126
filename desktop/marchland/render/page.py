"""A whole map with its labels and legend, laid out once for any kind of export."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.files.formats import Content, scenario_of
from marchland.problems import MarchlandError
from marchland.render.ground import paint_ground
from marchland.render.labels import paint_labels
from marchland.render.layout import lay_out
from marchland.render.legend import Legend
from marchland.render.outlines import Outlines
from marchland.render.picture import scene_of
from marchland.render.theme import LIGHT
from marchland.render.viewport import Viewport

_MARGIN = 0.03


def aspect_of(content: Content) -> float:
    """The map's height as a share of its width."""
    left, top, right, bottom = _bounds(content)
    return (bottom - top) / (right - left)


def _bounds(content: Content) -> tuple[float, float, float, float]:
    map_ = scenario_of(content).map
    if not map_.bounds:
        raise MarchlandError("The map has no regions, so there is nothing to draw.")
    left, top, right, bottom = map_.bounds
    if not map_.fills_its_frame:
        # Names hang over the coast.
        margin = max(right - left, bottom - top) * _MARGIN
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    return (
        (map_.wrap.left, top, map_.wrap.right, bottom) if map_.wrap else (left, top, right, bottom)
    )


class Page:
    """Sizes are in the pixels of the screen, in which labels are laid out; a painter may scale them."""

    def __init__(self, content: Content, width: int) -> None:
        self.scene = scene_of(content, LIGHT)
        self.viewport = Viewport(width, max(1, round(width * aspect_of(content)))).fitted(
            _bounds(content)
        )
        self._outlines = Outlines(self.scene.map)
        self._labels = lay_out(self.scene, self.viewport.scale)
        self._legend = Legend(content, self.scene, width)
        self.width, self.height = width, self.viewport.height + self._legend.height

    def paint(self, painter: QPainter, *, fills: bool = True) -> None:
        """Without `fills`, only what lies on the regions."""
        area = QRectF(0, 0, self.width, self.viewport.height)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if fills:
            painter.fillRect(area, QColor(LIGHT.backdrop))
        paint_ground(painter, self.scene, self._outlines, self.viewport, fills=fills)
        paint_labels(painter, self.scene, self._labels, self.viewport)
        self._legend.paint(painter, area.bottom())
        painter.restore()
