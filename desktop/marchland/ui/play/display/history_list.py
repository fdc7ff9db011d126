"""The list of a game's events, with their dice."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractListModel,
    QModelIndex,
    QPersistentModelIndex,
    QPointF,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from marchland.engine.client import SeenStep
from marchland.engine.events import Event
from marchland.engine.house_rules.event_effects import SCENARIO_EVENT
from marchland.engine.interface.reporter import Reporter
from marchland.engine.interface.rules import Rules
from marchland.engine.story.battles import group_battles
from marchland.render.labels.marks import paint_die
from marchland.render.qt_paths import pen
from marchland.render.styles.fonts import font
from marchland.ui.widgets.style import theme

Index = QModelIndex | QPersistentModelIndex
_PAGE = 40
_DIE, _INDENT, _ARROW = 22, 12, 20
_WRAPPED = Qt.TextFlag.TextWordWrap


class HistoryLine(NamedTuple):
    """An event, with the index of its step in the history; or a battle's summary, with its `parts`."""

    step: int
    event: Event
    parts: tuple["HistoryLine", ...] = ()
    is_part: bool = False

    def covers(self, step: int | None) -> bool:
        return any(line.step == step for line in self.parts or (self,))


def visible_events(events: Sequence[Event], viewer: str | None) -> list[Event]:
    """Return the events of a step that `viewer` may see, less moves that a capture repeats."""
    captured = {event.regions for event in events if event.kind == "capture"}
    return [
        event
        for event in events
        if event.is_seen_by(viewer)
        and not (event.kind == "move" and event.regions[-1:] in captured)
    ]


def latest_first(history: Sequence[SeenStep], viewer: str | None) -> Iterator[HistoryLine]:
    """Yield the visible lines, latest first, with each round's heading above its lines."""
    lines: list[HistoryLine] = []
    for number in reversed(range(len(history))):
        for event in reversed(visible_events(history[number].events, viewer)):
            if event.kind == "round":
                yield from (HistoryLine(number, event), *lines)
                lines = []
            else:
                lines.append(HistoryLine(number, event))
    yield from lines


def fold_battles(
    reporter: Reporter[Any], lines: Iterable[HistoryLine], *, is_reversed: bool
) -> Iterator[HistoryLine]:
    """Yield the lines with each battle of several events as one, its parts in the order of play."""
    for group in group_battles(reporter, lines, lambda line: line.event):
        if len(group) == 1:
            yield group[0]
            continue
        parts = tuple(it._replace(is_part=True) for it in (group[::-1] if is_reversed else group))
        yield HistoryLine(parts[0].step, reporter.summary([it.event for it in parts]), parts)


class _Events(QAbstractListModel):
    """A list model that loads a long history only as far as it has been scrolled."""

    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.lines: list[HistoryLine] = []
        self._older: Iterator[HistoryLine] | None = None
        # The first step and the regions of each battle that is open.
        self._opened: set[tuple[int, tuple[str, ...]]] = set()

    @property
    def events(self) -> list[Event]:
        return [line.event for line in self.lines]

    def reset_to(self, lines: Iterator[HistoryLine], at_once: int | None = _PAGE) -> None:
        self.beginResetModel()
        self.lines, self._older = self._with_parts(islice(lines, at_once)), lines
        self.endResetModel()

    def is_open(self, line: HistoryLine) -> bool:
        return bool(line.parts) and (line.step, line.event.regions) in self._opened

    def _with_parts(self, lines: Iterable[HistoryLine]) -> list[HistoryLine]:
        return [it for line in lines for it in (line, *line.parts * self.is_open(line))]

    def toggle(self, row: int) -> None:
        """Open or fold the battle in a row."""
        line = self.lines[row]
        first, end = row + 1, row + 1 + len(line.parts)
        if self.is_open(line):
            self.beginRemoveRows(QModelIndex(), first, end - 1)
            del self.lines[first:end]
            self.endRemoveRows()
        else:
            self.beginInsertRows(QModelIndex(), first, end - 1)
            self.lines[first:first] = line.parts
            self.endInsertRows()
        self._opened ^= {(line.step, line.event.regions)}

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.lines)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        event = self.lines[index.row()].event
        return f"{event.text}. {event.detail}" if role == Qt.ItemDataRole.DisplayRole else None

    def canFetchMore(self, parent: Index) -> bool:
        return self._older is not None

    def fetchMore(self, parent: Index) -> None:
        more = self._with_parts(islice(self._older or (), _PAGE))
        if not more:
            self._older = None
            return
        self.beginInsertRows(QModelIndex(), len(self.lines), len(self.lines) + len(more) - 1)
        self.lines += more
        self.endInsertRows()


class HistoryList(QListView):
    """The list view of a game's events, in play and when looking back."""

    # The line that was clicked.
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.colours: dict[str, str] = {}
        # While looking back: the step on the map. It is marked, and later ones are faint.
        self.now: int | None = None
        self.log = _Events(self)
        self.setObjectName("plain-list")
        self.setAccessibleName("History")
        self.setModel(self.log)
        self.setItemDelegate(_EventDelegate(self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(84)
        self.clicked.connect(self._choose)

    def _choose(self, index: QModelIndex) -> None:
        if (line := self.log.lines[index.row()]).parts:
            self.log.toggle(index.row())
        else:
            self.chosen.emit(line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._choose(self.currentIndex())
        else:
            super().keyPressEvent(event)

    def show_history(
        self, rules: Rules[Any, Any], history: Sequence[SeenStep], viewer: str | None
    ) -> None:
        self.colours = {player.id: player.colour for player in rules.scenario.players}
        lines = latest_first(history, viewer)
        self.log.reset_to(fold_battles(rules.reporter(), lines, is_reversed=True))

    def show_lines(self, rules: Rules[Any, Any], lines: list[HistoryLine], now: int) -> None:
        """Show `lines` in the order given, scrolled to the step `now`."""
        self.colours = {player.id: player.colour for player in rules.scenario.players}
        lines = list(fold_battles(rules.reporter(), lines, is_reversed=False))
        if lines != [line for line in self.log.lines if not line.is_part]:
            self.log.reset_to(iter(lines), None)
        self.now = now
        rows = [row for row, line in enumerate(self.log.lines) if line.covers(now)]
        if rows and not (self.underMouse() and self.currentIndex().row() in rows):
            self.scrollTo(self.log.index(rows[0]), QListView.ScrollHint.PositionAtCenter)
        self.viewport().update()


class _EventDelegate(QStyledItemDelegate):
    def __init__(self, view: HistoryList) -> None:
        super().__init__(view)
        self._view = view

    def _boxes(self, line: HistoryLine) -> tuple[QRect, QRect]:
        """Return the boxes of the text and the detail, relative to the row's corner."""
        event, taken = line.event, _INDENT * line.is_part + _ARROW * bool(line.parts)
        width = self._view.width() - 26 - len(event.faces) * (_DIE + 4) - taken
        text = QFontMetrics(font(13)).boundingRect(12, 4, width, 0, _WRAPPED, _sentence(event.text))
        detail = QFontMetrics(font(11)).boundingRect(
            12, text.bottom() + 2, width, 0, _WRAPPED, event.detail
        )
        text.setWidth(width)
        detail.setSize(QSize(width, detail.height() if event.detail else 0))
        return text, detail

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line = self._view.log.lines[index.row()]
        least = (_DIE + 10) * bool(line.event.faces)
        return QSize(10, max(self._boxes(line)[1].bottom() + 6, least))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line, now = self._view.log.lines[index.row()], self._view.now
        step, event = line.step, line.event
        colours, row = theme(), QRectF(option.rect)
        painter.save()
        if now is not None and step > now:
            painter.setOpacity(0.5)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_heading(event):
            painter.setFont(font(11, bold=True))
            painter.setPen(QColor(colours.muted))
            used = painter.drawText(row, Qt.AlignmentFlag.AlignVCenter, event.text)
            painter.setPen(pen(colours.rule, 1))
            painter.drawLine(
                round(used.right()) + 8,
                option.rect.center().y(),
                option.rect.right() - 6,
                option.rect.center().y(),
            )
            painter.restore()
            return
        if line.covers(now) or option.state & (
            QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_HasFocus
        ):
            painter.fillRect(row, QColor(colours.sunken))
        painter.translate(row.left() + _INDENT * line.is_part, row.top())
        painter.fillRect(
            QRectF(0, 5, 3, row.height() - 10),
            QColor(self._view.colours.get(event.player, colours.muted)),
        )
        for box, text, size, ink in zip(
            self._boxes(line),
            (_sentence(event.text), event.detail),
            (13, 11),
            (colours.ink, colours.muted),
            strict=True,
        ):
            painter.setFont(font(size))
            painter.setPen(QColor(ink))
            painter.drawText(box, _WRAPPED, text)
        painter.translate(-_INDENT * line.is_part, 0)
        if line.parts:
            painter.setPen(pen(colours.muted, 1.6))
            rise = -2.5 if self._view.log.is_open(line) else 2.5
            at = QPointF(self._view.width() - 23, 15)
            corners = ((-5, -rise), (0, rise), (5, -rise))
            painter.drawPolyline(QPolygonF([at + QPointF(*corner) for corner in corners]))
        for number, face in enumerate(event.faces):
            left = self._view.width() - 8 - (len(event.faces) - number) * (_DIE + 4)
            paint_die(painter, QRectF(left, 8, _DIE, _DIE), face, die_colour(event))
        painter.restore()


def is_heading(event: Event) -> bool:
    """Return whether an event only marks the time, unlike what neutral forces or a scenario do."""
    is_bare = not (event.player or event.detail or event.faces)
    return is_bare and event.kind != SCENARIO_EVENT


def die_colour(event: Event) -> str:
    colours = theme()
    return {1: colours.success, 0: colours.danger}.get(event.figures.get("hit", -1), colours.ink)


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
