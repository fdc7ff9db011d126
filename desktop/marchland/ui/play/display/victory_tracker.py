"""The side panel's list of a scenario's ways to win."""

from textwrap import shorten
from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from marchland.engine.house_rules.status import HouseRuleStatus, VictoryStanding
from marchland.engine.house_rules.text import sentence_case
from marchland.render.styles.fonts import font
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import (
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
    set_style_property,
    tooltip,
)

# In pixels. A longer list scrolls.
_MOST_HEIGHT = 124
_MOST_EMBLEMS, _MOST_LETTERS = 2, 64


class _Line(NamedTuple):
    """One way to win, as it stands for the side that is nearest to it."""

    styles: tuple[PlayerStyle, ...]
    goal: str
    progress: str
    is_near: bool
    explanation: str
    regions: tuple[str, ...]


class _Row(QFrame):
    clicked = Signal(object)

    def __init__(self, line: _Line) -> None:
        super().__init__()
        self._regions = line.regions
        goal, progress = label(line.goal, wrap=True), label(line.progress, "total")
        goal.setFont(font(12))
        set_style_property(progress, "bad", line.is_near)
        parts = row(row(*map(emblem_label, line.styles), spacing=0), goal, progress, spacing=6)
        parts.setContentsMargins(3, 1, 6, 1)
        parts.setStretch(1, 1)
        self.setLayout(parts)
        self.setToolTip(tooltip(line.explanation))
        self.setAccessibleName(line.explanation)
        if line.regions:
            self.setObjectName("link-row")
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit(self._regions)


class VictoryTracker(QWidget):
    """A row for each way to win, and a warning when one is near. With none it is hidden."""

    # The regions of the row that was clicked.
    regions_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[_Line] = []
        self._rows = column(spacing=0)
        self._list = framed(self._rows)
        self._area = in_scroll_area(self._list)
        self.warning = label(role="warning", wrap=True)
        parts = column(label("Other ways to win", "heading"), self._area, self.warning, spacing=3)
        self.setLayout(parts)
        self.hide()

    def fit_to(self, width: int) -> int:
        """Size the list for this width, and return the height that the whole tracker needs."""
        if self.isHidden():
            return 0
        # Once a scroll bar shows, the rows wrap more and would keep it there.
        inner = width - self._area.verticalScrollBar().sizeHint().width()
        self._area.setFixedHeight(min(self._list.heightForWidth(inner), _MOST_HEIGHT))
        return self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()

    def show_status(self, status: HouseRuleStatus | None) -> None:
        lines = [_line_of(status, it) for it in status.standings] if status else []
        self.setVisible(bool(lines))
        self.warning.setText(status.warning() if status else "")
        self.warning.setVisible(bool(self.warning.text()))
        if lines != self._lines:
            self._lines, rows = lines, [_Row(line) for line in lines]
            for widget in rows:
                widget.clicked.connect(self.regions_wanted)
            replace_widgets(self._rows, rows)


def _line_of(status: HouseRuleStatus, standing: VictoryStanding) -> _Line:
    victory, nearest, teams = standing.victory, standing.sides[0], status.teams
    styles = player_styles_of(status.referee.scenario.players)
    sides = (f"{teams.side_name(it.player)}: {status.progress_text(it)}" for it in standing.sides)
    goal = shorten(status.text.goal(victory), _MOST_LETTERS, placeholder="…")
    return _Line(
        tuple(styles[it] for it in teams.side(nearest.player)[:_MOST_EMBLEMS]),
        sentence_case(goal if victory.for_ else f"anyone: {goal}"),
        status.progress_text(nearest),
        nearest.rounds_left in (1, 2),
        "\n".join([status.text.victory(victory), *sides]),
        tuple(status.regions_of(victory)),
    )
