"""Two detail layers for the page that a map is printed on: its frame, and the tone of old paper."""

from collections.abc import Iterator
from functools import cache

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from marchland.geometry.array_types import Floats
from marchland.geometry.shapes import Bounds
from marchland.mapping.model import Map
from marchland.render.decorations.artwork import bounds_with_decorations
from marchland.render.layers.background_picture import bounds_of_background
from marchland.render.qt_paths import pen
from marchland.render.scene import Scene
from marchland.render.styles.map_look import look_of
from marchland.render.styles.theme import LIGHT, Theme
from marchland.render.viewport import Viewport

# Of the map's longer side, around a map that does not fill its bounds.
_MARGIN = 0.03
# The frame's thickness: a share of the map's longer side, between two limits in pixels.
_FRAME_SHARE, _THINNEST, _THICKEST = 0.0095, 3, 15
_BARS = 48
_TONE_SIDE, _TONE_COLOUR = 256, (122, 84, 32)


def page_bounds(map_: Map) -> Bounds | None:
    """Return the bounds of a map's page, with room for its frame."""
    bounds = _content_bounds(map_)
    if not bounds or not look_of(map_, LIGHT).has_frame:
        return bounds
    left, top, right, bottom = bounds
    width = max(right - left, bottom - top) * _FRAME_SHARE
    across = 0 if map_.wrap else width
    return left - across, top - width, right + across, bottom + width


def _content_bounds(map_: Map) -> Bounds | None:
    """Return the bounds of a map, with room for its board, decorations and names over a coast."""
    if not map_.bounds:
        return None
    left, top, right, bottom = map_.bounds
    if map_.background and map_.background.board:
        west, north, east, south = bounds_of_background(map_.background)
        left, top, right, bottom = (
            min(left, west),
            min(top, north),
            max(right, east),
            max(bottom, south),
        )
    elif not map_.fills_its_frame:
        margin = max(right - left, bottom - top) * _MARGIN
        left, top, right, bottom = left - margin, top - margin, right + margin, bottom + margin
    if map_.wrap:
        left, right = map_.wrap.left, map_.wrap.right
    return bounds_with_decorations(Scene(map_, LIGHT), (left, top, right, bottom))


class _PageLayer:
    """A layer that covers the page, and so changes everywhere when the page does."""

    def __init__(self, scene: Scene, earlier: "_PageLayer | None") -> None:
        self._scene = scene
        self._page: Bounds | None = _content_bounds(scene.map) if self._is_shown() else None
        is_same = earlier and earlier._page == self._page
        self.damage: Floats | None = np.empty((0, 4)) if is_same else None

    @property
    def is_blank(self) -> bool:
        return not self._page

    def _is_shown(self) -> bool:
        raise NotImplementedError

    def _page_within(self, bounds: Bounds, margin: float = 0) -> QRectF | None:
        if not self._page or max(bounds[0] - self._page[2], self._page[0] - bounds[2]) > margin:
            return None
        left, top, right, bottom = self._page
        return QRectF(left, top, right - left, bottom - top)


class PaperTone(_PageLayer):
    """Faint stains that darken towards the edges."""

    def _is_shown(self) -> bool:
        return self._scene.look.has_paper_tone and not self._scene.picture

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        if page := self._page_within(bounds):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(page, _tone(bool(self._scene.map.wrap)))
            yield


@cache
def _tone(wraps: bool) -> QImage:
    """Return the stains as a translucent picture, whose left and right edges match."""
    frequency = np.hypot(*np.meshgrid(*[np.fft.fftfreq(_TONE_SIDE, 1 / _TONE_SIDE)] * 2))
    white = np.random.default_rng(0).normal(size=frequency.shape)
    stains = np.fft.ifft2(np.fft.fft2(white) / (frequency + 3) ** 1.4).real
    edge = np.abs(np.linspace(-1, 1, _TONE_SIDE)) ** 5
    opacity = (
        0.03 + 0.016 * stains / stains.std() + 0.16 * np.hypot(edge[:, None], edge * (not wraps))
    )
    pixels = np.empty((_TONE_SIDE, _TONE_SIDE, 4), np.uint8)
    pixels[..., :3], pixels[..., 3] = _TONE_COLOUR, 255 * opacity.clip(0, 1)
    image = QImage(pixels.data, _TONE_SIDE, _TONE_SIDE, QImage.Format.Format_RGBA8888)
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


class Frame(_PageLayer):
    """A margin and a chequered rule around the map. A map that wraps has no sides."""

    def _is_shown(self) -> bool:
        return self._scene.look.has_frame

    def paint_in_steps(
        self, painter: QPainter, viewport: Viewport, bounds: Bounds
    ) -> Iterator[None]:
        if not (page := self._page_within(bounds, _THICKEST / viewport.scale)):
            return
        if page.contains(QRectF(QPointF(*bounds[:2]), QPointF(*bounds[2:]))):
            return
        width = frame_width(max(page.size().toTuple()) * viewport.scale) / viewport.scale
        paint_frame(painter, self._scene.theme, page, width, wraps=bool(self._scene.map.wrap))
        yield


def frame_width(longer_side: float) -> float:
    """Return the thickness of the frame around a page, both in pixels."""
    return min(max(longer_side * _FRAME_SHARE, _THINNEST), _THICKEST)


def paint_frame(
    painter: QPainter, theme: Theme, page: QRectF, width: float, *, wraps: bool
) -> None:
    """Paint a frame just outside `page`."""
    longer, ink = max(page.size().toTuple()), theme.land_border

    def sides(inset: float) -> list[QLineF]:
        inset -= width
        across = 0 if wraps else inset
        box = page.adjusted(across, inset, -across, -inset)
        starts = box.topLeft(), box.bottomLeft(), box.topLeft(), box.topRight()
        ends = box.topRight(), box.bottomRight(), box.bottomLeft(), box.bottomRight()
        return list(map(QLineF, starts, ends))[: 2 if wraps else 4]

    def draw(lines: list[QLineF], colour: str, thickness: float, *, is_flat: bool) -> None:
        stroke = pen(QColor(colour), thickness)
        stroke.setCapStyle(Qt.PenCapStyle.FlatCap if is_flat or wraps else Qt.PenCapStyle.SquareCap)
        painter.setPen(stroke)
        painter.drawLines(lines)

    draw(sides(width / 2), theme.backdrop, width, is_flat=False)
    draw(sides(0.3 * width), ink, 0.14 * width, is_flat=False)
    rule, bars = sides(0.8 * width), []
    draw(rule, ink, 0.4 * width, is_flat=False)
    for side in rule:
        count = 2 * max(1, round(_BARS * side.length() / longer / 2)) + (not wraps)
        (x, y), dx, dy = side.p1().toTuple(), side.dx() / count, side.dy() / count
        bars += [
            QLineF(x + dx * bar, y + dy * bar, x + dx * (bar + 1), y + dy * (bar + 1))
            for bar in range(1, count, 2)
        ]
    draw(bars, theme.halo, 0.26 * width, is_flat=True)
