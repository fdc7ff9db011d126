"""The widgets' palette, style sheet and icons, from the same theme as the map."""

from string import Template

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QIconEngine, QPainter, QPalette, QPixmap, QPixmapCache
from PySide6.QtWidgets import QApplication

from marchland.render.styles.fonts import font
from marchland.render.styles.symbols import svg_renderer
from marchland.render.styles.theme import DARK, LIGHT, Theme, mix_colours
from marchland.resources import ASSETS

_Role = QPalette.ColorRole


def theme() -> Theme:
    """Return the theme in use."""
    return DARK if QApplication.palette().window().color() == QColor(DARK.paper) else LIGHT


def apply_theme(name: str) -> None:
    """Apply the theme light, dark or system to the whole application."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    is_system_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if name == "dark" or (name == "system" and is_system_dark) else LIGHT
    if application.styleSheet() and theme() is chosen:
        return
    if not application.styleSheet():
        application.setStyle("Fusion")
    palette = QPalette(QColor(chosen.raised), QColor(chosen.paper))
    dim = mix_colours(chosen.paper, chosen.ink, 0.38)
    for role in (_Role.WindowText, _Role.Text, _Role.ButtonText, _Role.ToolTipText):
        palette.setColor(role, QColor(chosen.ink))
        palette.setColor(QPalette.ColorGroup.Disabled, role, dim)
    for role, colour in {
        _Role.Base: chosen.raised,
        _Role.ToolTipBase: chosen.raised,
        _Role.AlternateBase: chosen.paper,
        _Role.PlaceholderText: chosen.muted,
        _Role.Highlight: chosen.accent,
        _Role.HighlightedText: chosen.paper,
    }.items():
        palette.setColor(role, QColor(colour))
    application.setPalette(palette)
    application.setFont(font(13))
    values = vars(chosen) | {
        "family": font(13).family(),
        "dim": dim.name(),
        "hover": mix_colours(chosen.raised, chosen.ink, 0.07).name(),
        "ink_hover": mix_colours(chosen.ink, chosen.paper, 0.18).name(),
        "icons": (ASSETS / "icons").as_posix(),
    }
    application.setStyleSheet(
        Template((ASSETS / "style.qss").read_text("utf-8")).substitute(values)
    )


class _ThemedIcon(QIconEngine):
    """Takes its colour when it is painted, so that it follows the theme."""

    def __init__(self, name: str, colour: str) -> None:
        super().__init__()
        self._name, self._colour = name, colour

    def _ink(self, mode: QIcon.Mode) -> str:
        return str(getattr(theme(), "rule" if mode == QIcon.Mode.Disabled else self._colour))

    def paint(self, painter: QPainter, rect: QRect, mode: QIcon.Mode, state: QIcon.State) -> None:
        svg_renderer("icons", self._name, self._ink(mode)).render(painter, QRectF(rect))

    def pixmap(self, size: QSize, mode: QIcon.Mode, state: QIcon.State) -> QPixmap:
        # Buttons that float over the map are painted with every frame.
        key = f"{self._name} {self._ink(mode)} {size.width()} {size.height()}"
        if not QPixmapCache.find(key, pixmap := QPixmap()):
            pixmap = QPixmap(size)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                self.paint(painter, QRect(QPoint(), size), mode, state)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def clone(self) -> QIconEngine:
        return _ThemedIcon(self._name, self._colour)


def icon(name: str, colour: str = "ink") -> QIcon:
    """Return a shipped icon in a colour of the theme, given by its field name."""
    return QIcon(_ThemedIcon(name, colour))
