"""Waiting for work that the user has asked for, with progress and Cancel if it takes long."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtWidgets import QApplication, QDialog, QProgressBar

from marchland.ui.tasks import Task
from marchland.ui.widgets.factories import STRETCH, button, column, label, row

T = TypeVar("T")
# Work that ends within this many seconds shows no dialog, and keys typed meanwhile are not lost.
QUICK_SECONDS = 0.3
_STEPS = 100


def run_with_progress(title: str, work: Callable[[], T]) -> T | None:
    """Return what `work` returns in a thread, or None if the user cancels. Its errors are raised here.

    `work` must touch no widget. Timers go on firing meanwhile, but the user can do nothing else.
    """
    outcomes: list[Future[T]] = []
    task = Task(QApplication.instance())
    task.run(work, then=outcomes.append)
    wait_with_progress(title, task)
    task.deleteLater()
    return outcomes.pop().result() if outcomes else None


def wait_with_progress(title: str, task: Task) -> bool:
    """Return once a task has emitted its outcome, or with False once it is cancelled."""
    if task.wait(QUICK_SECONDS):
        return True
    dialog = ProgressDialog(title, task)
    is_done = bool(dialog.exec())
    dialog.deleteLater()
    return is_done


class TaskProgressBar(QProgressBar):
    """Shows the share that a task reports, and until it reports one, only that it is busy."""

    def __init__(self, task: Task) -> None:
        super().__init__(maximum=0, textVisible=False)
        task.progressed.connect(self._show_share)
        task.stopped.connect(self._show_busy)

    def _show_share(self, shares: list[float]) -> None:
        self.setMaximum(_STEPS)
        self.setValue(round(shares[-1] * _STEPS))

    def _show_busy(self) -> None:
        self.setMaximum(0)


class ProgressDialog(QDialog):
    """Closes when its task stops. Cancel and Esc cancel the task."""

    def __init__(self, title: str, task: Task) -> None:
        super().__init__(QApplication.activeModalWidget() or QApplication.activeWindow())
        self.setWindowTitle("Marchland")
        self._task = task
        task.cancelled.connect(self._end_cancelled)
        task.stopped.connect(self._end)
        cancel = button("Cancel", self.reject)
        self.setLayout(
            column(
                label(f"{title}…", "strong", wrap=True),
                TaskProgressBar(task),
                row(STRETCH, cancel),
                spacing=12,
                margin=20,
            )
        )
        self.setFixedWidth(360)
        # Not on Cancel, since a hasty second Space or Enter was meant for the map.
        self.setFocus()

    def reject(self) -> None:
        self._task.cancel()

    def _end_cancelled(self) -> None:
        super().reject()

    def _end(self) -> None:
        if self.isVisible():
            self.accept()
