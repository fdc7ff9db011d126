"""Short movements over the map, which never hold up input and can be turned off."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

import shapely
from PySide6.QtCore import QEasingCurve, QElapsedTimer, QObject, QTimer
from PySide6.QtGui import QColor

from marchland.render.qt_paths import pen
from marchland.render.styles.theme import with_opacity
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.widget import Canvas

_FRAME_MS, _FLASH_MS, _STEP_MS, _SLIDE_MS = 16, 480, 50, 160
_MOST_AT_ONCE = 24
_EASE = QEasingCurve(QEasingCurve.Type.InOutQuad)


class _Effect(NamedTuple):
    """A running animation. `paint` gets the share of the duration that has passed."""

    start: int
    duration: int
    paint: Callable[[Overlay, float], None]


class Animator(QObject):
    """Plays flashes and slides that draw the eye to a change, which the map shows at once."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._effects: list[_Effect] = []
        self._clock = QElapsedTimer()
        self._clock.start()
        self._timer = QTimer(self, interval=_FRAME_MS)
        self._timer.timeout.connect(self._tick)
        canvas.effects = self._paint

    @property
    def is_on(self) -> bool:
        return self._canvas.is_animated

    @property
    def is_running(self) -> bool:
        return bool(self._effects)

    def flash(self, regions: Iterable[str], colour: str) -> None:
        lit = list(regions)[:_MOST_AT_ONCE]

        def paint(overlay: Overlay, progress: float) -> None:
            overlay.regions(lit, colour, 0.7 * (1 - progress))

        if lit:
            self.play(_FLASH_MS, paint)

    def slide(self, regions: Sequence[str], colour: str) -> None:
        """Move a marker through the regions."""
        map_ = self._canvas.scene.map
        anchors = [map_.by_id[region].anchor.point for region in regions if region in map_.by_id]
        if len(anchors) < 2:
            return
        way = shapely.LineString(
            list(accumulate(anchors, lambda at, to: map_.nearest_repetition(to, at)))
        )

        def paint(overlay: Overlay, progress: float) -> None:
            at = way.interpolate(_EASE.valueForProgress(progress), normalized=True)
            overlay.painter.setPen(pen(with_opacity("#ffffff", 0.9), 2))
            overlay.painter.setBrush(QColor(colour))
            overlay.painter.drawEllipse(overlay.viewport.to_screen((at.x, at.y)), 8, 8)

        self.play(_SLIDE_MS + _STEP_MS * min(len(anchors), 8), paint)

    def stop(self) -> None:
        self._effects.clear()
        self._tick()

    def play(self, duration: int, paint: Callable[[Overlay, float], None]) -> None:
        """Paint with each frame for so many milliseconds. `paint` gets the share that has passed."""
        if self.is_on:
            self._effects.append(_Effect(self._clock.elapsed(), duration, paint))
            del self._effects[:-_MOST_AT_ONCE]
            self._timer.start()

    def _tick(self) -> None:
        now = self._clock.elapsed()
        self._effects = [effect for effect in self._effects if now < effect.start + effect.duration]
        if not self._effects:
            self._timer.stop()
        self._canvas.update()

    def _paint(self, overlay: Overlay) -> None:
        now = self._clock.elapsed()
        for effect in self._effects:
            effect.paint(overlay, min(1, (now - effect.start) / effect.duration))
