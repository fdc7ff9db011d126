"""What each kind of moment looks like on the map."""

import math
from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPolygonF, QRadialGradient

from marchland.engine.story.moments import Moment
from marchland.render.qt_paths import pen
from marchland.render.styles.player_style import NEUTRAL_STYLE
from marchland.render.styles.symbols import svg_renderer
from marchland.render.styles.theme import LIGHT, mix_colours, with_opacity
from marchland.ui.canvas.animator import Animator
from marchland.ui.canvas.overlay import Overlay

_FIRE, _GOLD, _ASH = "#ff7a1a", "#f6c945", "#3b3835"


def play_effect(animator: Animator, moment: Moment) -> None:
    """Start the moment's movement on the map, unless animations are off."""
    duration, paint = _EFFECTS[moment.kind]

    def paint_if_placed(overlay: Overlay, time: float) -> None:
        if all(region in overlay.scene.map.by_id for region in moment.regions):
            overlay.painter.save()
            paint(moment, overlay, time)
            overlay.painter.restore()

    if moment.regions:
        animator.play(duration, paint_if_placed)


def _during(time: float, start: float, end: float) -> float:
    """Return how far `time` is through a span, from 0 to 1."""
    return max(0, min(1, (time - start) / (end - start)))


def _eased(time: float, start: float, end: float) -> float:
    return 1 - (1 - _during(time, start, end)) ** 3


def _colour(overlay: Overlay, player: str) -> str:
    return overlay.scene.player_styles.get(player, NEUTRAL_STYLE).colour


def _place(overlay: Overlay, region: str) -> QPointF:
    return overlay.viewport.to_screen(overlay.anchor(region))


def _waves(overlay: Overlay, region: str, colour: str, time: float, reach: float) -> None:
    for start in (0, 0.14, 0.28):
        if 0 < (spread := _eased(time, start, start + 0.6)) < 1:
            ink = with_opacity(colour, 1 - spread**2)
            overlay.ring(overlay.anchor(region), ink, reach * spread, 1 + 6 * (1 - spread))


def _flood(moment: Moment, overlay: Overlay, time: float) -> None:
    """Spread the taker's colour from the middle of the region, over the loser's."""
    painter, region = overlay.painter, moment.regions[-1]
    left, top, right, bottom = overlay.scene.map.by_id[region].shape.bounds
    radius = math.hypot(right - left, bottom - top) * overlay.viewport.scale * 0.7
    radius *= _during(time, 0, 0.55)
    inside, outside, fade = QPainterPath(), QPainterPath(), 1 - _during(time, 0.55, 1)
    inside.addEllipse(_place(overlay, region), radius, radius)
    outside.addRect(QRectF(0, 0, overlay.viewport.width, overlay.viewport.height))
    outside.addPath(inside)
    for clip, player in ((outside, moment.victim), (inside, moment.player)):
        painter.save()
        painter.setClipPath(clip, Qt.ClipOperation.IntersectClip)
        overlay.regions([region], _colour(overlay, player), 0.7 * fade)
        painter.restore()
    overlay.regions([region], with_opacity("#ffffff", fade), 0, 2.5)


def _capture(moment: Moment, overlay: Overlay, time: float) -> None:
    """Flood the region, and raise the taker's flag on it."""
    _flood(moment, overlay, time)
    painter, height = overlay.painter, 40 * _eased(time, 0.05, 0.4)
    painter.translate(_place(overlay, moment.regions[-1]))
    painter.setOpacity(1 - _during(time, 0.8, 1))
    for ink, width in (("#ffffff", 4.5), (LIGHT.ink, 2)):
        painter.setPen(pen(ink, width))
        painter.drawLine(QPointF(), QPointF(0, -height))
    length = 26 * _eased(time, 0.2, 0.5)
    edge = [
        QPointF(1 + length * at / 8, math.sin(at * 0.8 - time * 16) * at * 0.3 - height)
        for at in range(9)
    ]
    painter.setPen(pen("#ffffff", 1.3))
    painter.setBrush(QColor(_colour(overlay, moment.player)))
    painter.drawPolygon(QPolygonF(edge + [it + QPointF(0, height * 0.42) for it in edge[::-1]]))


def _headquarters(moment: Moment, overlay: Overlay, time: float) -> None:
    """Raise the headquarters' star, and break it in two."""
    painter, region = overlay.painter, moment.regions[-1]
    _flood(moment, overlay, time)
    _waves(overlay, region, _colour(overlay, moment.player), _during(time, 0.3, 1), 170)
    size, fall = 42 * _eased(time, 0, 0.22), _during(time, 0.36, 1)
    corners = [
        QPointF(math.sin(at * math.pi / 5), -math.cos(at * math.pi / 5)) * (0.45 if at % 2 else 1)
        for at in range(6)
    ]
    crack = [QPointF(0.1, 0.15), QPointF(-0.1, -0.12), QPointF(0.06, -0.45)]
    painter.setOpacity(1 - _during(time, 0.75, 1))
    painter.setPen(pen(LIGHT.ink, 1.6))
    painter.setBrush(QColor(_GOLD))
    for side in (-1, 1):
        painter.save()
        painter.translate(_place(overlay, region) + QPointF(side * 34 * fall, 56 * fall**2))
        painter.rotate(side * 55 * fall)
        half = [QPointF(side * it.x(), it.y()) for it in corners] + crack
        painter.drawPolygon(QPolygonF([it * size for it in half]))
        painter.restore()


def _breach(moment: Moment, overlay: Overlay, time: float) -> None:
    """Send a bolt across the border, and tear the treaty over it."""
    painter, first, last = overlay.painter, moment.regions[0], moment.regions[-1]
    start, end = _place(overlay, first), _place(overlay, last)
    fade, along = 1 - _during(time, 0.75, 1), (end - start) * _eased(time, 0, 0.2)
    overlay.regions([last], LIGHT.danger, 0.45 * fade * abs(math.sin(time * 3 * math.pi)))
    _waves(overlay, last, LIGHT.danger, _during(time, 0.12, 1), 110)
    across = QPointF(along.y(), -along.x()) * 0.1
    bolt = [start + along * at / 6 + across * (-1) ** at * (0 < at < 6) for at in range(7)]
    painter.setOpacity(fade)
    for ink, width in (("#ffffff", 7), (LIGHT.danger, 3.5)):
        painter.setPen(pen(ink, width))
        painter.drawPolyline(QPolygonF(bolt))
    painter.translate((start + end) / 2 - QPointF(0, 44))
    _paint_emblem(overlay, "breach", LIGHT.danger, 24 * _eased(time, 0.1, 0.3))


def _nuke(moment: Moment, overlay: Overlay, time: float) -> None:
    """Glare once, and raise a fireball and a cloud over scorched ground."""
    painter, region = overlay.painter, moment.regions[-1]
    at, fade = _place(overlay, region), 1 - _during(time, 0.7, 1)
    overlay.regions(moment.regions[:-1], _FIRE, 0.55 * fade * _during(time, 0.1, 0.3))
    overlay.regions([region], _ASH, 0.85 * fade)
    for radius, core, rim, opacity in (
        (700, "#ffffff", "#fff4d6", 0.9 * (1 - _during(time, 0.03, 0.3))),
        (1 + 105 * _eased(time, 0, 0.45), "#fff7c9", _FIRE, 1 - _during(time, 0.3, 0.8)),
    ):
        glow = QRadialGradient(at, radius)
        glow.setColorAt(0, with_opacity(core, opacity))
        glow.setColorAt(0.55, with_opacity(rim, opacity * 0.75))
        glow.setColorAt(1, with_opacity(rim, 0))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(glow)
        painter.drawEllipse(at, radius, radius)
    _waves(overlay, region, _FIRE, time, 280)
    size = 110 * _eased(time, 0.1, 0.7)
    painter.setOpacity(fade)
    # Each colour is another cached renderer, so the cloud cools in a few steps.
    smoke = mix_colours("#d9480f", "#6b625b", round(_during(time, 0.25, 0.7) * 8) / 8)
    cloud = QRectF(at.x() - size / 2, at.y() - size * 0.88, size, size)
    svg_renderer("moments", "nuke", smoke.name()).render(painter, cloud)


def _out(moment: Moment, overlay: Overlay, time: float) -> None:
    """Show the player's land once more, and let its colour drain to ash."""
    colour = mix_colours(_colour(overlay, moment.victim), _ASH, _during(time, 0.15, 0.6))
    opacity = 0.72 * (1 - _during(time, 0.65, 1))
    overlay.regions(moment.regions, colour, opacity)


def _paint_emblem(overlay: Overlay, name: str, colour: str, radius: float) -> None:
    painter = overlay.painter
    painter.setPen(pen("#ffffff", 2))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(QPointF(), radius, radius)
    box = QRectF(-radius * 0.72, -radius * 0.75, radius * 1.44, radius * 1.44)
    svg_renderer("moments", name, "#ffffff").render(painter, box)


# By kind of moment: the duration in milliseconds, and what paints it.
_EFFECTS: dict[str, tuple[int, Callable[[Moment, Overlay, float], None]]] = {
    "capture": (1100, _capture),
    "headquarters": (2000, _headquarters),
    "breach": (1900, _breach),
    "nuke": (2400, _nuke),
    "out": (2300, _out),
}
