"""The animated tray that shows the latest dice over the map."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.render.labels.marks import paint_die
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font, text_width
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.history_list import die_colour
from marchland.ui.widgets.style import theme

_TUMBLES, _TUMBLE_MS, _SHOWN_MS, _BRIEF_MS = 5, 55, 6000, 2200
_DIE, _SLOT, _MOST_DICE = 38, 56, 14


class DiceTray(QWidget):
    """The latest dice, clear of the battle, each with what it needed and whether it hit."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self.events: Sequence[Event] = ()
        self.title = ""
        self._tumbles_left = self._fresh = self._shown_ms = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def roll(self, title: str, events: Sequence[Event], fresh: int, *, is_brief: bool) -> None:
        """Show the dice of `events`. Those of the last `fresh` events tumble first."""
        self._fresh, self._shown_ms = fresh, _BRIEF_MS if is_brief else _SHOWN_MS
        fitting = min(_MOST_DICE, (self._canvas.width() - 120) // _SLOT)
        self.events = events[-fitting:]
        while len(self.events) > 1 and sum(len(event.faces) for event in self.events) > fitting:
            self.events = self.events[1:]
        self._tumbles_left = _TUMBLES if self._canvas.is_animated else 1
        shown, rolled = (sum(len(event.faces) for event in each) for each in (self.events, events))
        self.title = title if shown == rolled else f"{title} (the last {shown} of {rolled} dice)"
        width = max(shown * _SLOT, round(text_width(self.title, font(13, bold=True)))) + 28
        has_verdicts = any("hit" in event.figures for event in self.events)
        self.resize(min(width, self._canvas.width()), 114 if has_verdicts else 84)
        canvas = self._canvas
        self.move((canvas.width() - self.width()) // 2, canvas.height() - self.height() - 10)
        places = (canvas.scene.map.by_id[region] for region in events[0].regions)
        covered = QRectF(self.geometry()).adjusted(-60, -60, 60, 60)
        if any(covered.contains(canvas.to_screen(place.anchor.point)) for place in places):
            self.move(self.x(), 10)
        self.setAccessibleName(self.title)
        self.show()
        self._tick()

    def _tick(self) -> None:
        self._tumbles_left -= 1
        if self._tumbles_left < 0:
            self.hide()
        else:
            self._timer.start(_TUMBLE_MS if self._tumbles_left else self._shown_ms)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, centred = theme(), Qt.AlignmentFlag.AlignCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours.muted, 1))
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            dice = [
                (number, rolled, face)
                for number, rolled in enumerate(self.events)
                for face in rolled.faces
            ]
            left = (self.width() - len(dice) * _SLOT) / 2
            for place, (number, rolled, face) in enumerate(dice):
                slot = QRectF(left + place * _SLOT, 74, _SLOT, 16)
                box = QRectF(slot.center().x() - _DIE / 2, 32, _DIE, _DIE)
                if self._tumbles_left and number >= len(self.events) - self._fresh:
                    paint_die(
                        painter,
                        box,
                        (face + self._tumbles_left * (place % 2 + 1)) % 6 + 1,
                        colours.muted,
                    )
                    continue
                paint_die(painter, box, face, die_colour(rolled))
                if "hit" in rolled.figures:
                    needed = rolled.figures.get("needed", 0)
                    painter.setFont(font(12, bold=True))
                    painter.setPen(QColor(die_colour(rolled)))
                    painter.drawText(slot, centred, "hit" if rolled.figures["hit"] else "miss")
                    painter.setFont(font(11))
                    painter.setPen(QColor(colours.muted))
                    painter.drawText(
                        slot.translated(0, 15),
                        centred,
                        f"need ≤{needed}" if needed else "no chance",
                    )
            if not self._tumbles_left:
                painter.setFont(font(13, bold=True))
                painter.setPen(QColor(colours.ink))
                painter.drawText(QRectF(0, 7, self.width(), 20), centred, self.title)
