"""Post numbers on screen, with the digits that matter marked."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.render.styles.theme import text_colour_on
from marchland.rulesets.districts.rules import crowd_mode, forum_post_dice
from marchland.rulesets.districts.rules.forum_post_dice import CRIT_PLACE, DIGITS
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.display.floating_card import FloatingCard
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import column, label, row
from marchland.ui.widgets.style import theme

_PLAIN, _MARKED, _HEIGHT, _CAPTION = 11, 29, 24, 13
_STRIP_WIDTH = 660
_CENTRED = Qt.AlignmentFlag.AlignCenter


class DigitMark(NamedTuple):
    """How a digit is highlighted. `colour` names a theme field. One with no effect is outlined."""

    caption: str
    colour: str
    has_effect: bool = True


def marks_of(event: Event, *, is_crowd: bool) -> tuple[int, dict[int, DigitMark]]:
    """Return the number of an attack or a post, and its marks by digit position."""
    round_ = event.figures["round"]
    number = crowd_mode.numbers_in(event)[-1] if event.kind == "post" else event.figures["number"]
    marks: dict[int, DigitMark] = {}
    if is_crowd:
        counts, is_dubs = forum_post_dice.qualifies(number, round_), forum_post_dice.is_dubs(number)
        mark = DigitMark("dubs" if is_dubs else "round", "success" if counts else "muted", counts)
        marks = dict.fromkeys((0, 1) if is_dubs else (forum_post_dice.round_place(round_),), mark)
    if event.kind != "post":
        is_crit = bool(event.figures.get("crit"))
        marks[forum_post_dice.attack_place(round_)] = DigitMark("blow", "ink")
        marks[CRIT_PLACE] = DigitMark("crit", "danger" if is_crit else "muted", is_crit)
    return number, marks


class NumberView(QWidget):
    """Nine digits. Only the last three can matter, so those are the large ones.

    A brief view has only those three, and no captions.
    """

    def __init__(self, *, is_brief: bool = False) -> None:
        super().__init__()
        self.number = 0
        self.marks: dict[int, DigitMark] = {}
        self._digits = 3 if is_brief else DIGITS
        self.setFixedSize(
            (self._digits - 3) * _PLAIN + 3 * _MARKED + 2, _HEIGHT + (0 if is_brief else _CAPTION)
        )

    def show_event(self, event: Event, *, is_crowd: bool) -> None:
        self.number, self.marks = marks_of(event, is_crowd=is_crowd)
        self.setAccessibleName(f"Post number {forum_post_dice.as_digits(self.number)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place in reversed(range(self._digits)):
                width = _PLAIN if place > CRIT_PLACE else _MARKED
                self._paint_digit(painter, QRectF(left, 0, width, _HEIGHT), place)
                left += width

    def _paint_digit(self, painter: QPainter, box: QRectF, place: int) -> None:
        ink = QColor(theme().muted)
        if mark := self.marks.get(place):
            colour = QColor(getattr(theme(), mark.colour))
            painter.setPen(pen(colour, 1.2))
            painter.setBrush(colour if mark.has_effect else Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(box.adjusted(3, 1, -3, -1), 5, 5)
            painter.setFont(font(10))
            caption = QRectF(box.left() - 6, _HEIGHT, box.width() + 12, _CAPTION)
            painter.drawText(caption, _CENTRED, mark.caption)
            ink = text_colour_on(colour) if mark.has_effect else colour
        painter.setPen(ink)
        painter.setFont(font(15 if place > CRIT_PLACE else 17, bold=bool(mark)))
        painter.drawText(box, _CENTRED, str(forum_post_dice.digit_at(self.number, place)))


def detail_of(event: Event) -> str:
    """Return the event's detail without the number, which is shown beside it."""
    number, _ = marks_of(event, is_crowd=False)
    return event.detail.replace(f"No. {forum_post_dice.as_digits(number)}. ", "")


class NumberStrip(FloatingCard):
    """The latest number, along the foot of the map. Clicks go through it."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas, _STRIP_WIDTH, depth=1)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.digits, self.outcome = NumberView(), ElidedLabel(role="strong")
        self._detail = ElidedLabel(role="muted")
        texts = column(self.outcome, self._detail, spacing=0)
        self.setLayout(row(4, label("No.", "muted"), self.digits, 4, texts, margin=5))
        self.hide()

    def show_event(self, event: Event, *, is_crowd: bool) -> None:
        self.digits.show_event(event, is_crowd=is_crowd)
        self.outcome.setText(event.text)
        self._detail.setText(detail_of(event))
        self.setFixedWidth(min(_STRIP_WIDTH, self.canvas.width() - 20))
        self.show()
        self.lower()
