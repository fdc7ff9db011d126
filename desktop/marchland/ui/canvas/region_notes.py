"""Shows the house rules of the region under the pointer, in a corner of the canvas."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF

from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.render.styles.theme import with_opacity
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.canvas.tool import Pointer

_WIDTH, _MARGIN, _PADDING, _GAP = 330, 10, 10, 3
_ZOOM_BUTTONS = 52
_WRAPPED = Qt.TextFlag.TextWordWrap


def paint_zone_of(overlay: Overlay, region: str) -> None:
    """Lighten the zones that a region is in, which also shows those that overlap or span water."""
    marks = overlay.scene.rule_marks
    for number in marks.zones_of.get(region, ()):
        for zone in marks.zones[number : number + 1]:
            overlay.shapes([it.shape for it in zone.regions], "#ffffff", 0.2)


def paint_region_notes(overlay: Overlay, pointer: Pointer, cards: Sequence[QRectF]) -> None:
    """Paint the card at the bottom left, or in another corner if the pointer or `cards` are there."""
    scene, painter, theme, viewport = (
        overlay.scene,
        overlay.painter,
        overlay.theme,
        overlay.viewport,
    )
    region = scene.map.by_id.get(pointer.region or "")
    if not (region and scene.rule_marks.notes and (notes := scene.rule_marks.notes(region.id))):
        return
    room = QRectF(0, 0, min(_WIDTH, viewport.width - 2 * _MARGIN) - 2 * _PADDING, 0)
    rows = [(region.title, font(12, bold=True)), *((note, font(12)) for note in notes)]
    sizes = [QFontMetricsF(face).boundingRect(room, _WRAPPED, text).size() for text, face in rows]
    width = max(size.width() for size in sizes) + 2 * _PADDING
    height = sum(size.height() + _GAP for size in sizes) + 2 * _PADDING - 2 * _GAP
    corners = [
        QRectF(left, top, width, height)
        for left in (_MARGIN, viewport.width - _MARGIN - width)
        for top in (viewport.height - _ZOOM_BUTTONS - height, _MARGIN)
    ]
    box = min(
        corners,
        key=lambda it: (
            any(map(it.intersects, cards)),
            it.adjusted(-40, -60, 40, 60).contains(pointer.screen),
        ),
    )
    painter.setPen(pen(theme.muted, 1))
    painter.setBrush(with_opacity(theme.raised, 0.96))
    painter.drawRoundedRect(box, 7, 7)
    painter.setPen(QColor(theme.ink))
    top = box.top() + _PADDING - _GAP / 2
    for (text, face), size in zip(rows, sizes, strict=True):
        painter.setFont(face)
        painter.drawText(
            QRectF(box.left() + _PADDING, top, room.width(), size.height()), _WRAPPED, text
        )
        top += size.height() + _GAP
