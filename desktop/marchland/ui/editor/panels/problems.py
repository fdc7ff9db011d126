from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from marchland.problems import Problem, errors_in
from marchland.ui.style import icon
from marchland.ui.widgets.basic import column, label

_TALLEST = 132


class ProblemsPanel(QFrame):
    """What still stops play, and what is only worth knowing."""

    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("footer")
        self._problems: Sequence[Problem] = ()
        self.heading = label(role="heading")
        self.list = QListWidget()
        self.list.setObjectName("plain-list")
        self.list.setAccessibleName("Problems")
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._choose)
        self.list.itemActivated.connect(self._choose)
        parts = column(self.heading, self.list, spacing=4)
        parts.setContentsMargins(14, 10, 8, 10)
        self.setLayout(parts)

    def show_problems(self, problems: Sequence[Problem]) -> None:
        errors = len(errors_in(problems))
        self.heading.setText(f"BEFORE YOU CAN PLAY ({errors})" if errors else "READY TO PLAY")
        self.list.setVisible(bool(problems))
        if problems == self._problems:
            return
        self._problems = problems
        self.list.clear()
        for problem in problems:
            colour = "danger" if problem.severity == "error" else "caution"
            self.list.addItem(QListWidgetItem(icon(problem.severity, colour), problem.message))
        metrics = self.list.fontMetrics()
        heights = (
            metrics.boundingRect(0, 0, 255, 0, Qt.TextFlag.TextWordWrap, problem.message).height()
            + 8
            for problem in problems[:10]
        )
        self.list.setFixedHeight(min(_TALLEST, sum(heights) + 2))

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(self._problems[self.list.row(item)])
