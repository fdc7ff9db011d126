"""One highlight of the end screen."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from marchland.engine.story.highlights import Highlight
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.render.styles.symbols import svg_renderer
from marchland.render.styles.theme import mix_colours, text_colour_on
from marchland.ui.play.moments.painted_card import write
from marchland.ui.widgets.factories import tooltip
from marchland.ui.widgets.style import theme

_HEIGHT, _TEXT_LEFT, _LINE = 98, 54, 17


class HighlightTile(QAbstractButton):
    """An emblem in the player's colour, and what happened. `when` names its round, if it has one."""

    def __init__(self, highlight: Highlight, when: str, colour: str) -> None:
        super().__init__()
        self.highlight, self._colour = highlight, colour
        self._heading = " · ".join(filter(None, (highlight.kind, when))).upper()
        self.setAccessibleName(f"{highlight.kind.capitalize()}: {highlight.text}")
        self.setToolTip(tooltip(f"{highlight.text}\n{highlight.detail}".strip()))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if when else Qt.FocusPolicy.NoFocus)
        if when:
            self.setAttribute(Qt.WidgetAttribute.WA_Hover)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(100, _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, whole = theme(), QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        is_lit = self.highlight.round is not None and (self.underMouse() or self.hasFocus())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours.accent if is_lit else colours.rule, 1))
            painter.setBrush(mix_colours(colours.paper, self._colour, 0.06))
            painter.drawRoundedRect(whole, 8, 8)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self._colour))
            painter.drawEllipse(QRectF(11, 11, 34, 34))
            name, ink = self.highlight.kind.replace(" ", "-"), text_colour_on(self._colour).name()
            svg_renderer("moments", name, ink).render(painter, QRectF(17, 17, 22, 22))
            line = QRectF(_TEXT_LEFT, 8, whole.width() - _TEXT_LEFT - 8, _LINE)
            write(painter, line, self._heading, font(10, bold=True, spacing=0.03), colours.muted)
            for text, face, colour in (
                (self.highlight.text, font(13, bold=True), colours.ink),
                (self.highlight.detail, font(12), colours.muted),
            ):
                for part in _two_lines(text, QFontMetricsF(face), line.width()):
                    line.translate(0, _LINE - 1)
                    write(painter, line, part, face, colour)


def _two_lines(text: str, metrics: QFontMetricsF, width: float) -> list[str]:
    """Break text after the words that fit the width. The rest may need shortening."""
    words = text.split()
    fitting = len(words)
    while fitting > 1 and metrics.horizontalAdvance(" ".join(words[:fitting])) > width - 1:
        fitting -= 1
    return [" ".join(part) for part in (words[:fitting], words[fitting:]) if part]
