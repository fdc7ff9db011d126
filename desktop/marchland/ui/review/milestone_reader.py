"""Reads the round boundaries and figures of a game's history."""

from bisect import bisect_left, bisect_right

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from marchland.engine.game import Game
from marchland.engine.timeline import RoundFigures, figures_by_round
from marchland.problems import MarchlandError

_SLICE_MS = 12


class MilestoneReader(QObject):
    """Reads a game's rounds and figures in slices, so that a long history does not hold up the window."""

    finished = Signal()
    failed = Signal(str)

    def __init__(self, game: Game, viewer: str | None) -> None:
        super().__init__()
        self.milestones: list[RoundFigures] = []
        self._unread = figures_by_round(game, viewer)
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._read)
        self._timer.start()

    @property
    def is_reading(self) -> bool:
        return self._timer.isActive()

    def stop(self) -> None:
        self._timer.stop()

    def round_of(self, step: int) -> range:
        """The steps after the milestone before `step`, up to the next one."""
        steps = [milestone.step for milestone in self.milestones]
        index = max(1, bisect_left(steps, step))
        if index >= len(steps):
            return range(step, step + 1)
        return range(steps[index - 1] + (index > 1), steps[index] + 1)

    def next_after(self, step: int, direction: int) -> int:
        """Return the step of the next milestone in a direction, or `step` if there is none."""
        steps = [milestone.step for milestone in self.milestones]
        index = bisect_right(steps, step) if direction > 0 else bisect_left(steps, step) - 1
        return steps[index] if 0 <= index < len(steps) else step

    def _read(self) -> None:
        clock = QElapsedTimer()
        clock.start()
        try:
            for milestone in self._unread:
                if milestone:
                    self.milestones.append(milestone)
                if clock.elapsed() > _SLICE_MS:
                    return
        except MarchlandError as error:
            self.failed.emit(str(error))
        self.stop()
        self.finished.emit()
