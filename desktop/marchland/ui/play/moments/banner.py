"""The banner that announces a big moment."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPaintEvent

from marchland.engine.story.moments import Moment
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.render.styles.player_style import NEUTRAL_STYLE
from marchland.render.styles.symbols import svg_renderer
from marchland.render.styles.theme import DARK, mix_colours, text_colour_on
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.moments.painted_card import PaintedCard, write

_HEIGHT, _LEAST_WIDTH, _MOST_WIDTH, _TEXT_LEFT = 100, 420, 760, 108
_HEADINGS = {
    "headquarters": "HEADQUARTERS TAKEN",
    "breach": "CEASEFIRE BROKEN",
    "nuke": "NUCLEAR STRIKE",
    "out": "OUT OF THE GAME",
}
_GOLD, _FIRE = "#f2c65a", "#e8641b"
_POP = QEasingCurve(QEasingCurve.Type.OutBack)


class Banner(PaintedCard):
    """A dark card in either theme, with the moment's emblem in the colour of whom it is about."""

    clicked = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.moment: Moment | None = None
        self._colour, self._arrival = "", 1.0

    def open(self, moment: Moment) -> None:
        about = moment.player if moment.kind == "breach" else moment.victim
        style = self._canvas.scene.player_styles.get(about, NEUTRAL_STYLE)
        self.moment, self._colour = moment, _FIRE if moment.kind == "nuke" else style.colour
        text = max(
            text_width(moment.text, font(23, bold=True)),
            text_width(moment.detail, font(13)),
        )
        width = min(_MOST_WIDTH, max(_LEAST_WIDTH, round(text) + _TEXT_LEFT + 32))
        self.setAccessibleName(f"{moment.text}. {moment.detail}")
        self._open(width, _HEIGHT, moment.regions, at_top=True)

    def show_arrival(self, share: float) -> None:
        self._arrival = min(1, share)
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (moment := self.moment):
            return
        whole = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ground = QLinearGradient(whole.topLeft(), whole.topRight())
        ground.setColorAt(0, mix_colours(DARK.sunken, self._colour, 0.42))
        ground.setColorAt(0.65, QColor(DARK.sunken))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(min(1, 2 * self._arrival))
            painter.setPen(pen(mix_colours(self._colour, "#ffffff", 0.25), 1.5))
            painter.setBrush(ground)
            painter.drawRoundedRect(whole, 12, 12)
            line = QRectF(_TEXT_LEFT + 24 * (1 - self._arrival) ** 2, 15, 0, 16)
            line.setWidth(whole.width() - _TEXT_LEFT - 16)
            write(painter, line, _HEADINGS[moment.kind], font(11, bold=True, spacing=0.14), _GOLD)
            face = font(23, bold=True)
            write(painter, line.adjusted(0, 16, 0, 34), moment.text, face, "#ffffff")
            write(painter, line.adjusted(0, 51, 0, 54), moment.detail, font(13), DARK.ink)
            painter.translate(_TEXT_LEFT / 2, whole.center().y())
            size = _POP.valueForProgress(self._arrival)
            painter.scale(size, size)
            painter.setPen(pen(_GOLD, 2))
            painter.setBrush(QColor(self._colour))
            painter.drawEllipse(QPointF(), 35, 35)
            emblem = svg_renderer("moments", moment.kind, text_colour_on(self._colour).name())
            emblem.render(painter, QRectF(-25, -26, 50, 50))
