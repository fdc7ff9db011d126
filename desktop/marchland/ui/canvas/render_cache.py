"""The canvas's render cache: which tiles are shown, and in what order they are drawn."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from marchland.engine.interface.map_position import Counter
from marchland.geometry.shapes import Point, are_identical, indices_by_identity
from marchland.mapping.model import Map, precompute_anchors
from marchland.render.layers.base_layer import BaseLayer
from marchland.render.scene import Scene
from marchland.render.viewport import Viewport
from marchland.ui.canvas.overview import Overview
from marchland.ui.canvas.scale_cache import ScaleCache
from marchland.ui.time_slice import run_for

_ANCHORS_AT_ONCE = 8
# In seconds. A map that takes longer to draw for the first time appears tile by tile.
_FIRST_FRAME = 0.4


class RenderCache:
    """Shows the tiles that are ready, and draws the rest in slices between frames.

    The tiles on show are moved and scaled until those at the new scale are complete. Where there
    are none, a small picture of the whole map stands in.
    """

    def __init__(self) -> None:
        self._base_layer: BaseLayer | None = None
        self._viewport, self._density = Viewport(0, 0), 0.0
        self._shown: ScaleCache | None = None
        # The cache at the viewport's scale. There is none during a zoom.
        self._wanted: ScaleCache | None = None
        self._overview: Overview | None = None
        self._unanchored = 0
        # Whether the scene has changed since the last frame.
        self.is_outdated = self._must_finish = False

    def set_view(
        self, scene: Scene, viewport: Viewport, density: float, *, is_moving: bool
    ) -> None:
        """Set the scene and viewport to show, and invalidate what has changed."""
        earlier, caches = self._base_layer, {self._shown, self._wanted}
        if (
            not earlier
            or density != self._density
            or not _share_shapes(earlier.scene.map, scene.map)
        ):
            self._base_layer, self._shown, self._wanted, self._overview = (
                BaseLayer(scene),
                None,
                None,
                None,
            )
            self._unanchored, self.is_outdated = 0, True
        elif scene is not earlier.scene:
            self._base_layer, self.is_outdated = BaseLayer(scene, earlier), True
            # Drawn a few tiles a frame, a picture that is being dragged would tear.
            self._must_finish = scene.map.background is not earlier.scene.map.background
            for follower in {self._shown, self._wanted, self._overview} - {None}:
                follower.follow(self._base_layer)  # type: ignore[union-attr]
        assert self._base_layer
        if self._shown and viewport != self._viewport and not self._overview:
            self._overview = Overview(self._base_layer)
        self._viewport, self._density = viewport, density
        if self._shown and self._shown.scale == viewport.scale:
            self._wanted = self._shown
        elif not self._wanted or self._wanted.scale != viewport.scale:
            may_wait = is_moving and self._shown
            self._wanted = (
                None if may_wait else ScaleCache(self._base_layer, viewport.scale, density)
            )
        if self._wanted:
            self._wanted.set_viewport(viewport)
        self._close(caches)

    def _close(self, caches: set[ScaleCache | None]) -> None:
        for cache in filter(None, caches - {self._shown, self._wanted}):
            cache.close()

    @property
    def is_fully_drawn(self) -> bool:
        return (
            self._wanted is not None and self._wanted is self._shown and self._wanted.is_fully_drawn
        )

    def work(self, seconds: float) -> bool:
        """Draw visible tiles for about `seconds`, and return whether the picture has changed.

        With nothing yet to show, it takes longer.
        """
        if self._must_finish:
            seconds = math.inf
        self.is_outdated = self._must_finish = False
        if not self._wanted:
            return False
        if not self._shown:
            self._wanted.precompute()
            self._shown, seconds = self._wanted, max(seconds, _FIRST_FRAME)
        if run_for(self._wanted.steps(), seconds):
            earlier, self._shown = self._shown, self._wanted
            self._close({earlier})
        return self._shown is self._wanted

    @property
    def has_work(self) -> bool:
        """Whether any visible tile is still to be drawn."""
        return self._wanted is not None and not self.is_fully_drawn

    def work_ahead(self, seconds: float) -> bool:
        """Draw what a pan or a zoom would need, and return whether all of it is done."""
        return run_for(self._preparations(), seconds)

    def _preparations(self) -> Iterator[None]:
        if self._overview:
            yield from self._overview.steps()
        if self._wanted and self._base_layer:
            yield from self._wanted.steps(ahead=True)
            regions = self._base_layer.scene.map.regions
            while self._unanchored < len(regions):
                precompute_anchors(regions[self._unanchored : self._unanchored + _ANCHORS_AT_ONCE])
                self._unanchored += _ANCHORS_AT_ONCE
                yield

    def paint_base_layer(self, painter: QPainter) -> None:
        assert self._shown
        assert self._base_layer
        viewport, tiles = self._viewport, self._shown.base_tiles
        if not (gaps := tiles.uncovered(viewport)).isEmpty():
            sight = QRectF(0, 0, viewport.width, viewport.height)
            painter.fillRect(sight, QColor(self._base_layer.scene.theme.backdrop))
            if self._overview:
                self._overview.paint(painter, viewport, gaps)
        tiles.paint(painter, viewport)

    def paint_label_tiles(self, painter: QPainter) -> None:
        assert self._shown
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        self._shown.label_tiles.paint(painter, self._viewport)
        painter.restore()

    def label_boxes(self, area: QRectF) -> list[QRectF]:
        """Return the boxes of the labels that reach into an area, all in pixels from the map's origin."""
        return self._shown.label_boxes(area) if self._shown else []

    def counter_at(self, point: Point) -> tuple[str, Counter] | tuple[None, None]:
        """The counter that covers a map point, after its region; counters overhang small regions."""
        return (self._shown.counter_at(point) if self._shown else None) or (None, None)

    def region_of_counter_at(self, point: Point) -> str | None:
        return self.counter_at(point)[0]


def _share_shapes(first: Map, second: Map) -> bool:
    """Return whether the maps share a shape, so that one's tiles can stand in for the other's."""
    return are_identical(first.shapes, second.shapes) or bool(
        (indices_by_identity(first.shapes, second.shapes) >= 0).any()
    )
