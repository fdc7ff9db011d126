"""A player's or a unit's mark from the map, as an icon for the panels."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLabel

from marchland.render.styles.pictures import paint_picture
from marchland.render.styles.player_style import PlayerStyle
from marchland.render.styles.symbols import paint_symbol
from marchland.render.styles.theme import text_colour_on

EMBLEM_SIZE = QSize(26, 18)
_DENSITY = 4


def is_hatching_on() -> bool:
    """Return whether the user wants players told apart by patterns too."""
    application = QApplication.instance()
    return bool(application and application.property("hatching"))


def set_hatching(is_on: bool) -> None:
    if application := QApplication.instance():
        application.setProperty("hatching", is_on)


def emblem(player_style: PlayerStyle, symbol: str = "") -> QIcon:
    pixmap = QPixmap(EMBLEM_SIZE * _DENSITY)
    pixmap.setDevicePixelRatio(_DENSITY)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if symbol or player_style.flag:
            painter.fillPath(
                player_style.silhouette(QRectF(1, 0, 24, 18)), QColor(player_style.colour)
            )
            box = QRectF(5, 3, 16, 12)
            if symbol:
                paint_symbol(painter, box, symbol, text_colour_on(player_style.colour))
            else:
                paint_picture(painter, box.adjusted(-1, 0, 1, 0), player_style.flag)
        else:
            player_style.paint_swatch(painter, QRectF(2, 2, 22, 14), hatched=is_hatching_on())
    return QIcon(pixmap)


class _EmblemLabel(QLabel):
    """An emblem that follows the preference for hatching."""

    def __init__(self, player_style: PlayerStyle, symbol: str) -> None:
        super().__init__()
        self._player_style, self._symbol = player_style, symbol
        self.setFixedSize(EMBLEM_SIZE)
        self._draw()

    def _draw(self) -> None:
        self._is_hatched = is_hatching_on()
        icon = emblem(self._player_style, self._symbol)
        self.setPixmap(icon.pixmap(EMBLEM_SIZE, self.devicePixelRatioF()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_hatched != is_hatching_on():
            self._draw()
        super().paintEvent(event)


def emblem_label(player_style: PlayerStyle, symbol: str = "") -> QLabel:
    return _EmblemLabel(player_style, symbol)
