"""The list of errors and warnings under the tabs, with their fixes."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel

from marchland.mapping.lint import Finding
from marchland.text import pluralise
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    replace_widgets,
    row,
)
from marchland.ui.widgets.style import icon

_TALLEST, _MOST_ROWS = 150, 30


class ProblemRow(QFrame):
    """One problem and its fix buttons. A click, or Enter, goes to its place."""

    chosen = Signal()
    # Whether all faults of its kind are to be fixed.
    fix_wanted = Signal(bool)

    def __init__(self, finding: Finding, *, has_similar: bool) -> None:
        super().__init__()
        self.setObjectName("link-row")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(finding.problem.message)
        severity, mark = finding.problem.severity, QLabel()
        symbol = icon(severity, "danger" if severity == "error" else "caution")
        mark.setPixmap(symbol.pixmap(mark.fontMetrics().height(), mark.fontMetrics().height()))
        self.message = label(finding.problem.message, wrap=True)
        self.fix = button(finding.fix_name, lambda: self.fix_wanted.emit(False), "chip")
        self.fix_all = button("Fix all such", lambda: self.fix_wanted.emit(True), "chip")
        fixes = row(self.fix, *([self.fix_all] if has_similar else []), STRETCH, spacing=4)
        texts = column(self.message, *([fixes] if finding.fix_name else []), spacing=3)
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
        self._area = in_scroll_area(self._list)
        parts = column(row(3, self.heading), self._area, spacing=4)
        parts.setContentsMargins(11, 10, 4, 8)
        self.setLayout(parts)

    def show_findings(self, findings: Sequence[Finding]) -> None:
        if self._shown == (
            shown := [(finding.problem.message, finding.fix_name) for finding in findings]
        ):
            return
        self._shown = shown
        errors = sum(finding.problem.severity == "error" for finding in findings)
        notes = f" · {pluralise(len(findings) - errors, 'note')}" if len(findings) > errors else ""
        self.heading.setText((("Not ready to play" if errors else "Ready to play") + notes).upper())
        fixes = Counter(finding.fix_name for finding in findings if finding.fix)
        self.rows = [
            ProblemRow(finding, has_similar=fixes[finding.fix_name] > 1)
            for finding in findings[:_MOST_ROWS]
        ]
        for index, widget in enumerate(self.rows):
            widget.chosen.connect(partial(self.chosen.emit, index))
            widget.fix_wanted.connect(partial(self.fix_wanted.emit, index))
        replace_widgets(self._column, self.rows)
        self._area.setVisible(bool(findings))
        self._column.invalidate()
        self._area.setFixedHeight(
            min(_TALLEST, max(0, self._column.heightForWidth(self.width() - 16)))
        )
