"""A player's or a unit's mark from the map, as an icon for the panels."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QLabel

from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.symbols import paint_symbol
from marchland.render.styles.theme import text_colour_on

EMBLEM_SIZE = QSize(26, 18)
_DENSITY = 4


def emblem(player_style: PlayerStyle, symbol: str = "") -> QIcon:
    pixmap = QPixmap(EMBLEM_SIZE * _DENSITY)
    pixmap.setDevicePixelRatio(_DENSITY)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if symbol:
            painter.fillPath(
                player_style.silhouette(QRectF(1, 0, 24, 18)), QColor(player_style.colour)
            )
            paint_symbol(painter, QRectF(5, 3, 16, 12), symbol, text_colour_on(player_style.colour))
        else:
            player_style.paint_swatch(painter, QRectF(2, 2, 22, 14))
    return QIcon(pixmap)


def emblem_label(player_style: PlayerStyle, symbol: str = "") -> QLabel:
    widget = QLabel()
    widget.setPixmap(emblem(player_style, symbol).pixmap(EMBLEM_SIZE, widget.devicePixelRatioF()))
    widget.setFixedSize(EMBLEM_SIZE)
    return widget
