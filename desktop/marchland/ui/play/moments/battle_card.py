"""The card that shows both armies of a battle, and its dice one by one."""

import math
from collections.abc import Mapping

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QLinearGradient, QMouseEvent, QPainter, QPainterPath, QPaintEvent

from marchland.engine.events import Event
from marchland.engine.interface.reporter import BattleReport, Exchange
from marchland.render.labels.marks import paint_die
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.render.styles.player_style import NEUTRAL_STYLE, PlayerStyle
from marchland.render.styles.theme import mix_colours
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.history_list import die_colour
from marchland.ui.play.moments.army_figures import Figure, figures_of, grid_for, paint_army
from marchland.ui.play.moments.painted_card import CENTRE, LEFT, RIGHT, PaintedCard, write
from marchland.ui.widgets.factories import STRETCH, button, column, row
from marchland.ui.widgets.style import theme

_WIDTH, _SKIRMISH_WIDTH, _PAD, _MIDDLE = 660, 520, 16, 116
# The heights of the parts: the names, the ranks of a small and of a large battle, and the foot.
_HEAD, _RANKS, _DEEP_RANKS, _FOOT = 50, 80, 108, 62
_SKIRMISH_FIGURES, _FEW_FIGURES = 4, 10
_SMALL_DIE, _LEAST_DIE = 18, 9
# The share of an exchange for which its dice tumble.
_LANDING = 0.45


class BattleCard(PaintedCard):
    """Shows a battle as it stood at a `time`, which counts exchanges. Something else moves that on."""

    hurried = Signal()
    skipped = Signal()

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.report: BattleReport | None = None
        self.time, self._foot = 0.0, _FOOT
        self._summary = Event("", "", "")
        self._styles: Mapping[str, PlayerStyle] = {}
        self._figures: list[list[Figure]] = []
        self._strengths: list[tuple[int, int]] = []
        self._buttons = [
            button("Faster", self.hurried.emit, "chip"),
            button("Skip", self.skipped.emit, "chip"),
        ]
        self.setLayout(column(STRETCH, row(STRETCH, *self._buttons, spacing=4), margin=9))

    def open(self, report: BattleReport, summary: Event, time: int) -> None:
        self.report, self._summary, self._styles = report, summary, self._canvas.scene.player_styles
        self._figures = [figures_of(report, side) for side in (0, 1)]
        self._strengths, self.time = report.strengths(), time
        most = max(map(len, self._figures))
        ranks = _RANKS if most <= _FEW_FIGURES else _DEEP_RANKS
        width = _SKIRMISH_WIDTH if most <= _SKIRMISH_FIGURES else _WIDTH
        self._foot = _FOOT if report.has_dice else _FOOT - _SMALL_DIE - 6
        self.setAccessibleName(f"{summary.text}. {summary.detail}")
        self._open(width, _HEAD + ranks + self._foot, [report.region], at_top=False)
        self.update()

    def show_time(self, time: float) -> None:
        self.time = time
        self.update()

    def offer_controls(self, offers: bool) -> None:
        self.take_clicks(offers)
        for control in self._buttons:
            control.setVisible(offers)

    @property
    def strengths(self) -> tuple[int, int]:
        """Both sides' strength as it is shown."""
        return self._strengths[self._landed]

    @property
    def _landed(self) -> int:
        """The number of exchanges whose dice have landed."""
        return int(self.time + 1 - _LANDING)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hurried.emit()

    def _style(self, side: int) -> PlayerStyle:
        assert self.report
        return self._styles.get(self.report.armies[side].player, NEUTRAL_STYLE)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (report := self.report):
            return
        whole = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        half = (whole.width() - _MIDDLE) / 2 - _PAD
        left = QRectF(_PAD, _HEAD, half, whole.height() - _HEAD - self._foot - 4)
        right = left.translated(half + _MIDDLE, 0)
        grid = grid_for(max(map(len, self._figures)), left)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_ground(painter, whole)
            for side, area in enumerate((left, right)):
                self._paint_name(painter, QRectF(area.left(), 14, half, 30), side)
                figures, facing = self._figures[side], 1 - 2 * side
                paint_army(painter, area, figures, self._styles, grid, facing, self.time, _LANDING)
            place = self._canvas.scene.map.by_id.get(report.region)
            title = QRectF(whole.center().x() - _MIDDLE * 0.9, 16, _MIDDLE * 1.8, 26)
            face = font(16, bold=True)
            write(painter, title, place.title if place else "", face, theme().ink, CENTRE)
            self._paint_roll(painter, QRectF(left.right(), left.top(), _MIDDLE, left.height()))
            foot = QRectF(_PAD, whole.bottom() - _FOOT + 4, whole.width() - 2 * _PAD, _SMALL_DIE)
            self._paint_rolled(painter, foot)
            self._paint_caption(painter, foot.translated(0, 29))

    def _paint_ground(self, painter: QPainter, whole: QRectF) -> None:
        """Tint each half, under a bar that the sides share by their strength."""
        colours, outline = theme(), QPainterPath()
        outline.addRoundedRect(whole, 11, 11)
        first, second = (self._style(side).colour for side in (0, 1))
        tints = QLinearGradient(whole.topLeft(), whole.topRight())
        tints.setColorAt(0, mix_colours(colours.raised, first, 0.17))
        tints.setColorAt(0.5, QColor(colours.raised))
        tints.setColorAt(1, mix_colours(colours.raised, second, 0.17))
        painter.fillPath(outline, tints)
        before, after = self._strengths[max(0, self._landed - 1)], self.strengths
        moved = min(1, (self.time - self._landed + 1 - _LANDING) / (1 - _LANDING))
        own, other = (old + (new - old) * moved for old, new in zip(before, after, strict=True))
        split = whole.width() * (own / (own + other) if own + other else 0.5)
        for colour, start, width in ((first, 0, split), (second, split, whole.width() - split)):
            bar = QPainterPath()
            bar.addRect(QRectF(start, 0, width + 1, 7))
            painter.fillPath(outline.intersected(bar), QColor(colour))
        painter.strokePath(outline, pen(colours.muted, 1))

    def _paint_name(self, painter: QPainter, box: QRectF, side: int) -> None:
        align, face = RIGHT if side else LEFT, font(24, bold=True)
        assert self.report
        rolled = any(it.side == side for it in self.report.exchanges[: self._landed])
        number = f"{self.strengths[side]:,}" if rolled or self._strengths[0][side] else "?"
        write(painter, box, number, face, theme().ink, align)
        gap = painter.fontMetrics().horizontalAdvance(number) + 9
        rest = box.adjusted(44, 3, -gap, 0) if side else box.adjusted(gap, 3, -44, 0)
        name = self._style(side).title or self.report.nobody
        write(painter, rest, name, font(14, bold=True), theme().ink, align)

    def _colour_of(self, exchange: Exchange) -> str:
        is_judged = "hit" in exchange.event.figures
        return die_colour(exchange.event) if is_judged else self._style(exchange.side).colour

    def _paint_roll(self, painter: QPainter, box: QRectF) -> None:
        """Draw the dice of the present exchange, and under them what they needed or did."""
        assert self.report
        if not self.time:
            write(painter, box, "against", font(15, italic=True), theme().muted, CENTRE)
            return
        index = math.ceil(self.time) - 1
        exchange, tumble = self.report.exchanges[index], max(0, 1 - (self.time - index) / _LANDING)
        faces, figures = exchange.event.faces, exchange.event.figures
        change = f"{sum(exchange.changes):+,}".replace("-", "−").replace("+0", "0")
        if not faces:
            write(painter, box, "" if tumble else change, font(30, bold=True), theme().ink, CENTRE)
            return
        across = math.ceil(math.sqrt(len(faces)))
        pitch = 46 if across == 1 else 52 / across
        for place, face in enumerate(faces):
            down, along = divmod(place, across)
            painter.save()
            painter.translate(
                box.center().x() + (along - (across - 1) / 2) * pitch,
                box.center().y() - 13 + (down - (math.ceil(len(faces) / across) - 1) / 2) * pitch,
            )
            painter.translate((2 * exchange.side - 1) * 26 * tumble**2, 0)
            painter.rotate((2 * exchange.side - 1) * 200 * tumble**2)
            die = QRectF(-pitch * 0.45, -pitch * 0.45, pitch * 0.9, pitch * 0.9)
            if tumble:
                paint_die(
                    painter, die, (index + place + int(tumble * 5) * 5) % 6 + 1, theme().muted
                )
            else:
                paint_die(painter, die, face, self._colour_of(exchange))
            painter.restore()
        line = QRectF(box.left(), box.center().y() + 14, box.width(), 16)
        if "needed" in figures:
            need = f"needs {figures['needed']} or less" if figures["needed"] else "cannot hit"
            write(painter, line.translated(0, 15), need, font(11), theme().muted, CENTRE)
        if not tumble:
            if "hit" in figures:
                verdict, ink = "Hit" if figures["hit"] else "Miss", die_colour(exchange.event)
            else:
                verdict, ink = change, theme().ink
            write(painter, line, verdict, font(13, bold=True), ink, CENTRE)

    def _paint_rolled(self, painter: QPainter, box: QRectF) -> None:
        """Draw every die that has landed, in a row; very many become marks of their colour."""
        assert self.report
        exchanges = self.report.exchanges[: self._landed]
        total = max(1, sum(len(it.event.faces) for it in exchanges))
        pitch = min(_SMALL_DIE + 3, box.width() / total)
        left = box.center().x() - pitch * total / 2
        for exchange in exchanges:
            for face in exchange.event.faces:
                size, colour = pitch * 0.86, self._colour_of(exchange)
                if size < _LEAST_DIE:
                    painter.fillRect(QRectF(left, box.top() + 4, size, 10), QColor(colour))
                else:
                    die = QRectF(left, box.center().y() - size / 2, size, size)
                    paint_die(painter, die, face, colour)
                left += pitch

    def _paint_caption(self, painter: QPainter, box: QRectF) -> None:
        assert self.report
        exchanges, colours = self.report.exchanges, theme()
        if self.time >= len(exchanges):
            text, detail = self._summary.text, self._summary.detail
        else:
            text, detail = "", exchanges[self._landed - 1].event.text if self._landed else ""
        if self._buttons[0].isVisible():
            box.setRight(self._buttons[0].x() - 8)
        write(painter, box, text, font(14, bold=True), colours.ink)
        gap = painter.fontMetrics().horizontalAdvance(text) + 10 if text else 0
        write(painter, box.adjusted(gap, 0, 0, 0), detail, font(13), colours.muted)
