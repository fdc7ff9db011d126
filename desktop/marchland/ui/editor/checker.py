"""Keeps the editor's list of problems up to date."""

from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.mapping.advice import Advice, advice_on
from marchland.mapping.model import Map
from marchland.ui.document import Document
from marchland.ui.editor.checking import findings
from marchland.ui.progress_dialog import run_with_progress
from marchland.ui.tasks import Task

_DELAY_MS, _LARGE_DELAY_MS = 120, 700
# A map of more regions than this takes longer to check than a frame lasts.
_MOST_REGIONS = 150


class Checker(QObject):
    """Checks the document when editing pauses; a large map in a thread."""

    checked = Signal()

    def __init__(self, parent: QObject, document: Document) -> None:
        super().__init__(parent)
        self._document = document
        self.findings: list[Advice] = []
        self._advised: tuple[Map | None, list[Advice]] = None, []
        self._is_wanted = False
        self._task = Task(self)
        self._task.succeeded.connect(self._end)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._begin)
        document.changed.connect(self._put_off)

    @property
    def _is_quick(self) -> bool:
        map_ = self._document.map
        return len(map_.regions) <= _MOST_REGIONS or self._advised[0] is map_

    def start(self) -> None:
        self._is_wanted = True
        self._put_off()

    def stop(self) -> None:
        self._is_wanted = False
        self._timer.stop()

    def check_now(self) -> bool:
        """Bring the findings up to date, and return False if the user cancels."""
        self._timer.stop()
        if self._advised[0] is not (map_ := self._document.map):
            check = partial(advice_on, map_)
            advice = check() if self._is_quick else run_with_progress("Checking the map", check)
            if advice is None:
                self._put_off()
                return False
            self._advised = map_, advice
        self.findings = findings(self._document, self._advised[1])
        self.checked.emit()
        return True

    def _put_off(self) -> None:
        if self._is_wanted:
            self._timer.start(_DELAY_MS if self._is_quick else _LARGE_DELAY_MS)

    def _begin(self) -> None:
        if self._is_quick:
            self.check_now()
        elif self._task.is_running:
            self._put_off()
        else:
            map_ = self._document.map
            self._task.run(lambda: (map_, advice_on(map_)))

    def _end(self, advised: tuple[Map, list[Advice]]) -> None:
        self._advised = advised
        if self._is_wanted and advised[0] is self._document.map:
            self.check_now()
