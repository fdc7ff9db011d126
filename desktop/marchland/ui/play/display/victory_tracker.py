"""The side panel's list of a scenario's ways to win."""

from typing import NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QWidget

from marchland.engine.house_rules.status import HouseRuleStatus, VictoryStanding
from marchland.engine.house_rules.text import sentence_case
from marchland.render.styles.player_style import PlayerStyle, player_styles_of
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.emblems import EMBLEM_SIZE, emblem_label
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

_ROW_HEIGHT = EMBLEM_SIZE.height() + 4
# With more ways the list scrolls, and half a row shows that it does.
_MOST_ROWS = 4
_MOST_EMBLEMS = 2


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
        goal, progress = ElidedLabel(line.goal), label(line.progress, "total")
        # The row's own tooltip says more.
        goal.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        set_style_property(progress, "bad", line.is_near)
        parts = row(row(*map(emblem_label, line.styles), spacing=0), goal, progress, spacing=6)
        parts.setContentsMargins(3, 0, 6, 0)
        self.setLayout(parts)
        self.setFixedHeight(_ROW_HEIGHT)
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
        self._area = in_scroll_area(framed(self._rows))
        self.warning = label(role="warning", wrap=True)
        parts = column(label("Other ways to win", "heading"), self._area, self.warning, spacing=3)
        self.setLayout(parts)
        self.hide()

    def needed_height(self, width: int) -> int:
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
            shown = len(lines) if len(lines) <= _MOST_ROWS else _MOST_ROWS - 0.5
            self._area.setFixedHeight(round(shown * _ROW_HEIGHT))


def _line_of(status: HouseRuleStatus, standing: VictoryStanding) -> _Line:
    victory, nearest, teams = standing.victory, standing.sides[0], status.teams
    styles = player_styles_of(status.referee.scenario.players)
    sides = (f"{teams.side_name(it.player)}: {status.progress_text(it)}" for it in standing.sides)
    goal = status.text.goal(victory)
    return _Line(
        tuple(styles[it] for it in teams.side(nearest.player)[:_MOST_EMBLEMS]),
        sentence_case(goal if victory.for_ else f"anyone: {goal}"),
        status.progress_text(nearest),
        nearest.rounds_left in (1, 2),
        "\n".join([status.text.victory(victory), *sides]),
        tuple(status.regions_of(victory)),
    )
