"""The animated tray that replays a war over the map."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.engine.scenario import Player
from marchland.render.labels.marks import paint_die
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.ui.canvas.widget import Canvas
from marchland.ui.widgets.style import theme

WAR_EVENTS = frozenset({"muster", "mine", "blow", "war"})
_WIDTH, _HEIGHT, _ROW, _DIE, _BAR = 560, 132, 34, 24, 150
_BEAT_MS, _BRIEF_BEAT_MS, _SHOWN_MS, _BRIEF_MS = 330, 110, 5000, 2000
_MOST_BEATS, _MOST_DICE = 8, 7
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


@dataclass
class ArmyRow:
    """One side's troops at a moment of the war. `dice` has each face, and whether it was a blow."""

    player: Player
    mustered: int = 0
    troops: int = 0
    dice: list[tuple[int, bool]] = field(default_factory=list)


class WarTray(QWidget):
    """Two armies over the map, which rise and fall as a war is told die by die."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._canvas = canvas
        self._sides: Sequence[Player] = ()
        self._events: Sequence[Event] = ()
        self._shown = 0
        self._is_brief = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    @property
    def is_replaying(self) -> bool:
        return self.isVisible() and self._shown < len(self._events)

    def replay(
        self, sides: Sequence[Player], events: Sequence[Event], fresh: int, *, is_brief: bool
    ) -> None:
        """Replay a war between attacker and defender, the last `fresh` events one by one."""
        canvas = self._canvas
        self._sides, self._events, self._is_brief = sides, events, is_brief
        self._shown = len(events) - (min(fresh, _MOST_BEATS) if canvas.is_animated else 1)
        self.resize(min(_WIDTH, canvas.width()), _HEIGHT)
        field_y = canvas.to_screen(canvas.scene.map.by_id[events[0].regions[0]].anchor.point).y()
        top = 10 if field_y > canvas.height() / 2 else canvas.height() - _HEIGHT - 10
        self.move((canvas.width() - self.width()) // 2, top)
        self.setAccessibleName(events[-1].text)
        self.show()
        self._tick()

    def _tick(self) -> None:
        if self._shown == len(self._events):
            self.hide()
            return
        self._shown += 1
        self._timer.stop()
        if self._shown < len(self._events):
            self._timer.start(_BRIEF_BEAT_MS if self._is_brief else _BEAT_MS)
        elif self._events[-1].kind == "war":
            self._timer.start(_BRIEF_MS if self._is_brief else _SHOWN_MS)
        self.update()

    def armies(self) -> list[ArmyRow]:
        armies = [ArmyRow(side) for side in self._sides]
        for event in self._events[: self._shown]:
            own, other = armies if event.player == armies[0].player.id else armies[::-1]
            own.dice += [(face, event.kind == "blow") for face in event.faces]
            if event.kind == "muster":
                own.mustered = own.troops = event.figures["troops"]
            elif event.kind != "war":
                other.troops = event.figures["troops"]
        return armies

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, latest, armies = theme(), self._events[self._shown - 1], self.armies()
        line = QRectF(16, 10, self.width() - 32, 22)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colours.muted, 1))
            painter.setBrush(QColor(colours.raised))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10)
            _write(painter, line, latest.text, colours.ink, 15, bold=True)
            _write(painter, line.translated(0, 93), latest.detail, colours.muted, 12)
            largest = max(1, *(army.mustered for army in armies))
            for number, army in enumerate(armies):
                _paint_army(painter, line.translated(0, 29 + number * _ROW), army, largest)


def _write(
    painter: QPainter, box: QRectF, text: str, colour: str, size: int, *, bold: bool = False
) -> None:
    painter.setFont(face := font(size, bold=bold))
    painter.setPen(QColor(colour))
    fitting = QFontMetrics(face).elidedText(text, Qt.TextElideMode.ElideRight, round(box.width()))
    painter.drawText(box, _LEFT, fitting)


def _paint_army(painter: QPainter, line: QRectF, army: ArmyRow, largest: int) -> None:
    """Draw an army's name, bar and dice. Dice of the muster are plain, and blows are coloured."""
    colours, colour = theme(), army.player.colour
    _write(
        painter,
        QRectF(line.left(), line.top(), 92, line.height()),
        army.player.title,
        colours.ink,
        13,
    )
    left = line.left() + 98
    painter.setPen(Qt.PenStyle.NoPen)
    for troops, fill in ((army.mustered, colours.rule), (army.troops, colour)):
        painter.setBrush(QColor(fill))
        painter.drawRoundedRect(QRectF(left, line.top() + 3, _BAR * troops / largest, 16), 3, 3)
    painter.setFont(font(14, bold=True))
    painter.setPen(QColor(colours.ink))
    count = QRectF(left + _BAR, line.top(), 62, line.height())
    painter.drawText(count, _RIGHT, f"{army.troops:,}" if army.mustered else "")
    for place, (face, is_blow) in enumerate(army.dice[-_MOST_DICE:]):
        box = QRectF(count.right() + 16 + place * (_DIE + 4), line.top() - 1, _DIE, _DIE)
        paint_die(painter, box, face, colour if is_blow else colours.ink)
