"""Shows the latest steps over the map, as dice."""

from marchland.engine.client import SeenStep
from marchland.engine.events import Event
from marchland.engine.scenario import Scenario
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.chart_figures import ROLLED_EVENT_KINDS
from marchland.ui.canvas.widget import Canvas
from marchland.ui.play.dice.dice_tray import DiceTray


class RecentSteps:
    """Shows the dice of the battle that has just been fought."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.tray = DiceTray(canvas)
        self._duels: list[Event] = []

    def show_step(self, scenario: Scenario, board: Board, step: SeenStep | None) -> None:
        player = scenario.by_id.get(step.player) if step else None
        if not (step and player and player.bot):
            self.tray.hide()
        duels = [event for event in step.events if event.kind in ROLLED_EVENT_KINDS] if step else []
        if duels and player:
            self._show_duels(board, duels, is_brief=bool(player.bot))
        elif not step or step.player != board.state.player:
            self._duels = []

    def _show_duels(self, board: Board, duels: list[Event], *, is_brief: bool) -> None:
        """Show the dice, adding to the tray while one player fights on in one region."""
        player, (region,) = duels[0].player, duels[0].regions
        kind = duels[0].kind
        self._duels = [
            *(d for d in self._duels if (d.player, d.regions, d.kind) == (player, (region,), kind)),
            *duels,
        ]
        hits = sum(duel.figures["hit"] for duel in self._duels)
        misses = len(self._duels) - hits
        if kind == "duel":
            lost = sum(bool(d.figures.get("spent")) or not d.figures["hit"] for d in self._duels)
            outcome = "attacks in" if board.enemies(region, player) else "wins in"
            score = f"{hits} destroyed, {lost} lost"
        elif kind == "fire":
            outcome, score = "fires into", f"{hits} destroyed, {misses} missed"
        else:
            outcome, score = "fires at flyers over", f"{hits} shot down, {misses} missed"
        title = f"{board.static.name_of(player)} {outcome} {board.static.places[region]}"
        self._canvas.reveal([region])
        self.tray.roll(
            f"{title}: {score}",
            self._duels,
            len(duels),
            is_brief=is_brief,
        )
