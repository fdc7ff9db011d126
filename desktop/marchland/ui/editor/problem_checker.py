"""Keeps the editor's list of problems up to date."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.mapping.lint import Finding, lint_map
from marchland.mapping.model import Map
from marchland.ui.documents.document import Document
from marchland.ui.editor.find_problems import collect_findings
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.tasks import Task

_DELAY_MS, _LARGE_DELAY_MS = 120, 700
# A map of more regions than this takes longer to check than a frame lasts.
_MOST_REGIONS = 150


class ProblemChecker(QObject):
    """Checks the document when editing pauses; a large map in a thread."""

    checked = Signal()

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.findings: list[Finding] = []
        self._last_check: tuple[Map | None, list[Finding]] = None, []
        self._is_wanted = False
        self._task = Task(self)
        self._task.succeeded.connect(self._end)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        document.changed.connect(self._schedule)

    @property
    def _is_quick(self) -> bool:
        map_ = self._document.map
        return len(map_.regions) <= _MOST_REGIONS or self._last_check[0] is map_

    def start(self) -> None:
        self._is_wanted = True
        self._schedule()

    def stop(self) -> None:
        self._is_wanted = False
        self._timer.stop()

    def check_now(self) -> bool:
        """Bring the findings up to date, and return False if the user cancels."""
        self._timer.stop()
        if self._last_check[0] is not (map_ := self._document.map):
            check = partial(lint_map, map_)
            map_findings = (
                check() if self._is_quick else run_with_progress("Checking the map", check)
            )
            if map_findings is None:
                self._schedule()
                return False
            self._last_check = map_, map_findings
        self.findings = collect_findings(self._document, self._last_check[1])
        self.checked.emit()
        return True

    def _schedule(self) -> None:
        if self._is_wanted:
            self._timer.start(_DELAY_MS if self._is_quick else _LARGE_DELAY_MS)

    def _begin(self) -> None:
        if self._is_quick:
            self.check_now()
        elif self._task.is_running:
            self._schedule()
        else:
            map_ = self._document.map
            self._task.run(lambda: (map_, lint_map(map_)))

    def _end(self, check_result: tuple[Map, list[Finding]]) -> None:
        self._last_check = check_result
        if self._is_wanted and check_result[0] is self._document.map:
            self.check_now()
