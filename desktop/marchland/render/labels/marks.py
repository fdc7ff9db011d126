"""Measures and paints the marks on a map: counters, points, badges, stars, sites, text and dice."""

import math
from functools import lru_cache
from typing import Literal

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPaintEngine, QPainter, QPainterPath, QPolygonF

from marchland.engine.interface.map_position import Badge, Counter
from marchland.render.labels.lettering import Lettering, line_height
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.symbols import paint_symbol, svg_renderer
from marchland.render.styles.theme import LIGHT, Theme, mix_colours, text_colour_on, with_opacity

# From the most to the least room: a counter, a smaller one, and one with its number alone.
CounterForm = Literal["full", "small", "number"]
COUNTER_HEIGHT = 18.0
COUNTER_HEIGHTS: dict[CounterForm, float] = {"full": COUNTER_HEIGHT, "small": 15, "number": 14}
# For each form: the symbol's width, the digits' size, and the margin at either end.
_COUNTER_PARTS = {"full": (14, 11, 4.5), "small": (11, 10, 3.5), "number": (0, 10, 3.5)}
# More points than this are one pip and a number, since nobody counts a longer row at a glance.
_MOST_PIPS, _PIP_PITCH = 5, 6.5
BADGE_HEIGHT = 14.0
_MOST_LEADERS = 3
_HALO_ROOM, HALO_REACH, HALO_OPACITY = 3, 1.3, 0.7
_BADGE_SYMBOL = 12
_GOLD, _PIP_GOLD = "#f6d764", "#f5bd2e"
_CENTRED = Qt.AlignmentFlag.AlignCenter


def _count_text(counter: Counter) -> str:
    return "~" * counter.is_estimate + str(counter.count)


def counter_width(counter: Counter, form: CounterForm = "full") -> float:
    if counter.is_token:
        return COUNTER_HEIGHTS[form]
    symbol, digits, margin = _COUNTER_PARTS[form]
    text = math.ceil(text_width(_count_text(counter), font(digits, bold=True)))
    return symbol + 2 * margin + text + (3 if form == "full" else 1)


def paint_counter(
    painter: QPainter,
    box: QRectF,
    counter: Counter,
    player_style: PlayerStyle,
    form: CounterForm = "full",
    is_mixed: bool = False,
) -> None:
    """Paint a counter. A spent one is hollow, so that those with something left to do stand out.

    One that `is_mixed` lies on a second, for the units that it does not show. It is scaled to the box.
    """
    zoom = box.height() / COUNTER_HEIGHTS[form]
    painter.save()
    painter.translate(box.topLeft())
    painter.scale(zoom, zoom)
    box = QRectF(QPointF(), box.size() / zoom)
    face = (
        mix_colours("#ffffff", player_style.colour, 0.12)
        if counter.spent
        else QColor(player_style.colour)
    )
    ink = (
        mix_colours(player_style.colour, LIGHT.ink, 0.35) if counter.spent else text_colour_on(face)
    )
    inner, outline = box.adjusted(0.5, 0.5, -0.5, -0.5), QPainterPath()
    if counter.is_token:
        outline.addEllipse(inner.adjusted(-0.5, -0.5, 0.5, 0.5))
    else:
        outline = player_style.silhouette(inner)
    painter.fillPath(outline.translated(0, 1.2), with_opacity("#000000", 0.25))
    painter.setPen(pen(ink if counter.spent else "#ffffff", 1.1))
    painter.setBrush(face)
    if is_mixed and not counter.is_token:
        painter.drawPath(outline.translated(1.5, -2))
    painter.drawPath(outline)
    width, digits, margin = _COUNTER_PARTS[form]
    if counter.is_token:
        width = round(box.height() * 0.78)
    left = box.center().x() - width / 2 if counter.is_token else box.left() + margin
    if width:
        place = QRectF(left, box.center().y() - width * 0.375, width, width * 0.75)
        paint_symbol(painter, place, counter.symbol, ink)
    if not counter.is_token:
        painter.setPen(ink)
        painter.setFont(font(digits, bold=True))
        inset = margin + width + 0.5 if width else margin - 1
        painter.drawText(box.adjusted(inset, 0, 1 - margin, 0), _CENTRED, _count_text(counter))
    for number in range(min(counter.leaders, _MOST_LEADERS)):
        _paint_leader_star(painter, QPointF(box.right() - 5 - 7.5 * number, box.top() + 0.5))
    painter.restore()


@lru_cache(maxsize=256)
def points_size(points: int, lettering: Lettering) -> tuple[float, float]:
    """Return the width and the height of a region's points, as pips or as a coin."""
    number = text_width(str(points), font(10, bold=True))
    if not lettering.has_pips:
        return max(BADGE_HEIGHT, number + 6), BADGE_HEIGHT
    pitch = _PIP_PITCH * lettering.size
    if points <= _MOST_PIPS:
        return math.ceil(points * pitch), math.ceil(pitch)
    return math.ceil(pitch + number + 1), max(10, math.ceil(pitch))


def paint_points(
    painter: QPainter,
    box: QRectF,
    points: int,
    yields: bool,
    lettering: Lettering,
    theme: Theme,
) -> None:
    """Paint a region's points, struck through unless it `yields` them."""
    face = QColor((_PIP_GOLD if lettering.has_pips else _GOLD) if yields else "#d8d5cc")
    painter.setBrush(face)
    if lettering.has_pips:
        pitch, count = _PIP_PITCH * lettering.size, points if points <= _MOST_PIPS else 1
        left = box.center().x() - points_size(points, lettering)[0] / 2
        painter.setPen(pen(face.darker(230), 0.8))
        for number in range(count):
            centre = QPointF(left + (number + 0.5) * pitch, box.center().y())
            painter.drawEllipse(centre, pitch * 0.37, pitch * 0.37)
        if count < points:
            rest = box.adjusted(pitch + 1, 0, 0, 0)
            paint_text(painter, rest, str(points), font(10, bold=True), theme.ink, theme.halo)
    else:
        painter.setPen(pen(face.darker(150), 0.9))
        radius = BADGE_HEIGHT / 2
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
        painter.setPen(QColor(LIGHT.ink))
        painter.setFont(font(10, bold=True))
        painter.drawText(box, _CENTRED, str(points))
    if not yields:
        inset = QPointF(-1, 0) if lettering.has_pips else QPointF(2, -2)
        painter.setPen(pen(LIGHT.danger, 1.3))
        painter.drawLine(box.bottomLeft() + inset, box.topRight() - inset)


def badge_width(badge: Badge) -> float:
    text = math.ceil(text_width(badge.text, font(10, bold=True)))
    return max(BADGE_HEIGHT, text + 6 + (_BADGE_SYMBOL - 1 if badge.symbol else 0))


def paint_badge(painter: QPainter, box: QRectF, badge: Badge, theme: Theme = LIGHT) -> None:
    tones = {"good": LIGHT.success, "bad": LIGHT.danger, "goal": LIGHT.accent}
    face = QColor(tones.get(badge.tone, (LIGHT if theme.is_dark else theme).raised))
    ink, inset = text_colour_on(face), _BADGE_SYMBOL - 1 if badge.symbol else 0
    painter.setPen(pen(face.darker(150), 0.9))
    painter.setBrush(face)
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 3.5, 3.5)
    if badge.symbol:
        left = box.left() + 1 if badge.text else box.center().x() - _BADGE_SYMBOL / 2
        place = QRectF(left, box.center().y() - 4.5, _BADGE_SYMBOL, 9)
        paint_symbol(painter, place, badge.symbol, ink)
    painter.setPen(ink)
    painter.setFont(font(10, bold=True))
    painter.drawText(box.adjusted(inset, 0, 0, 0), _CENTRED, badge.text)


def _star(centre: QPointF, radius: float) -> QPolygonF:
    return QPolygonF(
        [
            centre
            + QPointF(math.sin(step * math.pi / 5), -math.cos(step * math.pi / 5))
            * radius
            * (0.45 if step % 2 else 1)
            for step in range(10)
        ]
    )


def _paint_leader_star(painter: QPainter, centre: QPointF) -> None:
    painter.setPen(pen(LIGHT.ink, 0.7))
    painter.setBrush(QColor(_GOLD))
    painter.drawPolygon(_star(centre, 4.9))


def paint_star(painter: QPainter, box: QRectF, theme: Theme, filled: bool) -> None:
    star = _star(box.center(), box.width() / 2)
    painter.setPen(pen(theme.halo, 2.6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(star)
    painter.setPen(pen(theme.ink, 1))
    painter.setBrush(QColor(theme.ink if filled else theme.halo))
    painter.drawPolygon(star)


def paint_leader(painter: QPainter, leader: QLineF, mark: QRectF, theme: Theme) -> None:
    """Paint the part of a leader line that lies outside its mark, with a dot at its end."""
    reach = max(abs(leader.dx()) / mark.width(), abs(leader.dy()) / mark.height()) * 2
    line = QLineF(leader.pointAt(1 / max(1, reach)), leader.p2())
    for colour, width in ((with_opacity(theme.halo, HALO_OPACITY), 2.6), (QColor(theme.ink), 1)):
        painter.setPen(pen(colour, width))
        painter.setBrush(colour)
        painter.drawLine(line)
        painter.drawEllipse(line.p2(), 1.3, 1.3)


def paint_site(painter: QPainter, box: QRectF, kind: str, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(with_opacity(theme.halo, 0.75))
    painter.drawEllipse(box.adjusted(2, 2, -2, -2) if kind == "city" else box)
    svg_renderer("sites", kind, theme.ink).render(painter, box.adjusted(1, 1, -1, -1))


def paint_active_site(painter: QPainter, box: QRectF, kind: str, theme: Theme) -> None:
    """Paint a site that a house rule gives an effect, on a ringed disc."""
    painter.setPen(pen(theme.ink, 1))
    painter.setBrush(QColor(theme.halo))
    painter.drawEllipse(box.adjusted(0.5, 0.5, -0.5, -0.5))
    svg_renderer("sites", kind, theme.ink).render(painter, box.adjusted(3, 3, -3, -3))


def _halo(text: str, face: QFont, colour: str, density: float) -> QImage:
    """Return a text's halo. Drawing the letters at offsets is several times as fast as stroking them."""
    width, height = text_width(text, face) + 2 * _HALO_ROOM, face.pixelSize() * 1.4 + 2 * _HALO_ROOM
    size = math.ceil(width * density), math.ceil(height * density)
    letters, halo = (QImage(*size, QImage.Format.Format_ARGB32_Premultiplied) for _ in range(2))
    letters.fill(0)
    halo.fill(0)
    painter = QPainter(letters)
    painter.scale(density, density)
    painter.setFont(face)
    painter.setPen(colour)
    painter.drawText(_HALO_ROOM, face.pixelSize() + _HALO_ROOM, text)
    painter.end()
    painter.begin(halo)
    for x, y in _ring(density):
        painter.drawImage(x, y, letters)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
    painter.fillRect(0, 0, *size, with_opacity(colour, HALO_OPACITY))
    painter.end()
    halo.setDevicePixelRatio(density)
    return halo


@lru_cache(maxsize=8)
def _ring(density: float) -> list[tuple[int, int]]:
    count = 8 if density < 1.5 else 12
    angles = (2 * math.pi * step / count for step in range(count))
    radius = HALO_REACH * density
    return sorted({(round(radius * math.cos(a)), round(radius * math.sin(a))) for a in angles})


def _stroke_letters(
    painter: QPainter, baseline: QPointF, text: str, face: QFont, colour: str
) -> None:
    glyphs = QPainterPath()
    glyphs.addText(baseline, face, text)
    # Qt writes a translucent stroke into a PDF as outlines, which take ten times the room.
    is_pdf = painter.paintEngine().type() == QPaintEngine.Type.Pdf
    opacity, width = (1, 1.5 * HALO_REACH) if is_pdf else (HALO_OPACITY, 2 * HALO_REACH)
    painter.strokePath(glyphs, pen(with_opacity(colour, opacity), width))


def baseline_of(box: QRectF, text: str, face: QFont) -> tuple[int, int]:
    """Return where a text starts that is centred in the box."""
    middle = box.center()
    return (
        round(middle.x() - text_width(text, face) / 2),
        round(middle.y() + (line_height(face) - 2) * 0.36),
    )


def paint_text(
    painter: QPainter, box: QRectF, text: str, face: QFont, colour: str, halo: str | None
) -> None:
    baseline = QPointF(*baseline_of(box, text, face))
    if halo and painter.paintEngine().type() != QPaintEngine.Type.Raster:
        _stroke_letters(painter, baseline, text, face, halo)
    elif halo:
        image = _halo(text, face, halo, painter.device().devicePixelRatioF())
        painter.drawImage(baseline - QPointF(_HALO_ROOM, face.pixelSize() + _HALO_ROOM), image)
    painter.setFont(face)
    painter.setPen(QColor(colour))
    painter.drawText(baseline, text)


_PIPS = {
    1: [4],
    2: [2, 6],
    3: [2, 4, 6],
    4: [0, 2, 6, 8],
    5: [0, 2, 4, 6, 8],
    6: [0, 2, 3, 5, 6, 8],
}


def paint_die(painter: QPainter, box: QRectF, face: int, colour: str | QColor) -> None:
    size, ink = box.width(), text_colour_on(colour)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(box, size / 5, size / 5)
    painter.setBrush(ink)
    for cell in _PIPS.get(face, ()):
        offset = QPointF(cell % 3 - 1, cell // 3 - 1) * size * 0.26
        painter.drawEllipse(box.center() + offset, size * 0.09, size * 0.09)
    if face not in _PIPS:
        painter.setPen(ink)
        painter.setFont(font(round(size * 0.6), bold=True))
        painter.drawText(box, _CENTRED, str(face))
