"""The list of errors and warnings under the tabs, with their fixes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel

from marchland.mapping.advice import Advice
from marchland.ui.style import icon
from marchland.ui.widgets.basic import (
    STRETCH,
    button,
    column,
    framed,
    label,
    refill,
    row,
    scrolling,
)
from marchland.words import counted

_TALLEST, _MOST_ROWS = 150, 30


class ProblemRow(QFrame):
    """One problem and its fix buttons. A click, or Enter, goes to its place."""

    chosen = Signal()
    # Whether all faults of its kind are to be fixed.
    fix_wanted = Signal(bool)

    def __init__(self, advice: Advice, *, has_likes: bool) -> None:
        super().__init__()
        self.setObjectName("link-row")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(advice.problem.message)
        severity, mark = advice.problem.severity, QLabel()
        symbol = icon(severity, "danger" if severity == "error" else "caution")
        mark.setPixmap(symbol.pixmap(mark.fontMetrics().height(), mark.fontMetrics().height()))
        self.message = label(advice.problem.message, wrap=True)
        self.fix = button(advice.fix_name, lambda: self.fix_wanted.emit(False), "chip")
        self.fix_all = button("Fix all such", lambda: self.fix_wanted.emit(True), "chip")
        fixes = row(self.fix, *([self.fix_all] if has_likes else []), STRETCH, spacing=4)
        texts = column(self.message, *([fixes] if advice.fix_name else []), spacing=3)
        parts = row(column(mark, STRETCH), texts, margin=3)
        parts.setStretch(1, 1)
        self.setLayout(parts)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.chosen.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.chosen.emit()
        else:
            super().keyPressEvent(event)


class ProblemsPanel(QFrame):
    """What still stops play, and what is only worth knowing."""

    # Each gives a position in the list that was last shown.
    chosen = Signal(int)
    fix_wanted = Signal(int, bool)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("footer")
        self.rows: list[ProblemRow] = []
        self._shown: object = None
        self.heading = label(role="heading")
        self._column = column(spacing=1)
        self._list = framed(self._column)
        self._area = scrolling(self._list)
        parts = column(row(3, self.heading), self._area, spacing=4)
        parts.setContentsMargins(11, 10, 4, 8)
        self.setLayout(parts)

    def show_findings(self, findings: Sequence[Advice]) -> None:
        if self._shown == (
            shown := [(advice.problem.message, advice.fix_name) for advice in findings]
        ):
            return
        self._shown = shown
        errors = sum(advice.problem.severity == "error" for advice in findings)
        notes = f" · {counted(len(findings) - errors, 'note')}" if len(findings) > errors else ""
        self.heading.setText((("Not ready to play" if errors else "Ready to play") + notes).upper())
        fixes = Counter(advice.fix_name for advice in findings if advice.fix)
        self.rows = [
            ProblemRow(advice, has_likes=fixes[advice.fix_name] > 1)
            for advice in findings[:_MOST_ROWS]
        ]
        for index, widget in enumerate(self.rows):
            widget.chosen.connect(partial(self.chosen.emit, index))
            widget.fix_wanted.connect(partial(self.fix_wanted.emit, index))
        refill(self._column, self.rows)
        self._area.setVisible(bool(findings))
        self._column.invalidate()
        self._area.setFixedHeight(
            min(_TALLEST, max(0, self._column.heightForWidth(self.width() - 16)))
        )
