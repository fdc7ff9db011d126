"""The two cached pictures of the canvas: the ground, and the labels that go over the tools' lights."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from marchland.render.ground import paint_ground
from marchland.render.labels import paint_labels
from marchland.render.layout import Label, lay_out
from marchland.render.outlines import Outlines, outlines_of
from marchland.render.picture import blank_image
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport

# The pictures reach this far beyond the canvas, so that a short pan uncovers nothing.
_MARGIN = 120


class Layers:
    """Draws again only what a change touched. Between refreshes, the pictures are moved and scaled."""

    def __init__(self) -> None:
        self.ground = QImage()
        self.lettering = QImage()
        self.labels: list[Label] = []
        self._outlines: Outlines | None = None
        self._scene: Scene | None = None
        self._viewport = Viewport(0, 0)

    def shows(self, scene: Scene, density: float) -> bool:
        return scene is self._scene and density == self.ground.devicePixelRatio()

    def is_sharp_at(self, viewport: Viewport) -> bool:
        return viewport == self._viewport

    def covers(self, viewport: Viewport) -> bool:
        return self._target(viewport).contains(QRectF(0, 0, viewport.width, viewport.height))

    def refresh(self, scene: Scene, viewport: Viewport, density: float) -> None:
        wide = Viewport(
            viewport.width + 2 * _MARGIN,
            viewport.height + 2 * _MARGIN,
            viewport.scale,
            viewport.x + _MARGIN,
            viewport.y + _MARGIN,
        )
        is_still = viewport == self._viewport and density == self.ground.devicePixelRatio()
        if not (is_still and self._scene and scene.has_same_ground(self._scene)):
            self._outlines = outlines_of(scene.map, self._outlines)
            self.ground = blank_image(wide, density, scene.theme.backdrop)
            with QPainter(self.ground) as painter:
                paint_ground(painter, scene, self._outlines, wide)
        if scene is not self._scene or viewport.scale != self._viewport.scale:
            self.labels = lay_out(scene, viewport.scale)
        self.lettering = blank_image(wide, density, "transparent")
        with QPainter(self.lettering) as painter:
            paint_labels(painter, scene, self.labels, wide)
        self._scene, self._viewport = scene, viewport

    def paint(self, painter: QPainter, picture: QImage, viewport: Viewport) -> None:
        target = self._target(viewport)
        if viewport.scale == self._viewport.scale:
            painter.drawImage(target.topLeft(), picture)
        else:
            painter.drawImage(target, picture)

    def _target(self, viewport: Viewport) -> QRectF:
        left, top, right, bottom = self._viewport.bounds(_MARGIN)
        return QRectF(viewport.to_screen((left, top)), viewport.to_screen((right, bottom)))

    def counter_at(self, point: tuple[float, float]) -> str | None:
        """The region whose counter covers a map point; counters overhang small regions."""
        pixel = QPointF(*point) * self._viewport.scale
        hits = (label for label in self.labels for box, _ in label.counters if box.contains(pixel))
        return next((label.region.id for label in hits), None)
