"""Replays the turns of a recap on the map."""

from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from marchland.engine.interface.map_position import Position
from marchland.engine.scenario import Scenario
from marchland.ui.play.hand_over.map_tool import RecapTool
from marchland.ui.play.hand_over.recap import Recap
from marchland.ui.shell.mode_context import ModeContext

# In milliseconds: how long a turn's moves and its outcome each stay, and all of them at most.
_FRAME_MS, _LONGEST_MS = 700, 7000


class Replay(QObject):
    """Shows each turn in two frames: its moves on the map as it was, and then the outcome."""

    finished = Signal()

    def __init__(self, context: ModeContext, scenario: Scenario, recap: Recap, tool: RecapTool):
        super().__init__(tool)
        self._context, self._scenario, self._recap, self._tool = context, scenario, recap, tool
        self._frame = 0
        interval = min(_FRAME_MS, _LONGEST_MS // max(1, 2 * len(recap.turns)))
        self._timer = QTimer(self, interval=interval)
        self._timer.timeout.connect(self._advance)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def start(self) -> None:
        self._frame = 0
        self._timer.start()
        self._show(self._recap.before)
        self._advance()

    def stop(self) -> None:
        """End it early or at its last frame. Whoever hears `finished` puts the present map back."""
        if self.is_running:
            self._timer.stop()
            self._context.animator.stop()
            self._tool.show_turns(self._recap.turns)
            self.finished.emit()

    def _show(self, position: Position) -> None:
        canvas = self._context.canvas
        canvas.show_scene(replace(canvas.scene, position=position))

    def _advance(self) -> None:
        number, is_outcome = divmod(self._frame, 2)
        self._frame += 1
        if number == len(self._recap.turns):
            self.stop()
            return
        turn, animator = self._recap.turns[number], self._context.animator
        player = self._scenario.by_id[turn.player]
        if is_outcome:
            self._show(turn.position)
            animator.flash((it for line in turn.lines for it in line.regions), player.colour)
        else:
            self._tool.show_turns([turn], player.title)
            for arrow in self._tool.arrows:
                animator.slide(arrow.regions, player.colour)
