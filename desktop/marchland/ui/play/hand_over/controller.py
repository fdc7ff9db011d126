"""Decides when the turn is handed over, and shows the hand-over and the others' last moves."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QObject, Signal

from marchland.engine.client import PlayerClient
from marchland.engine.interface.map_position import Position
from marchland.engine.scenario import Player
from marchland.problems import MarchlandError
from marchland.ui.canvas.overlay import Overlay
from marchland.ui.play.display.game_panel import GamePanel
from marchland.ui.play.hand_over.last_moves import Arrow, last_moves, paint_arrows
from marchland.ui.play.hand_over.map_tool import RecapTool
from marchland.ui.play.hand_over.panel import HandOverPanel, personal_part
from marchland.ui.play.hand_over.recap import Recap, recap_for
from marchland.ui.play.hand_over.replay import Replay
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.style import theme


def forces_of(position: Position, player: str) -> list[str]:
    """Return the regions of a player's units or, in a game without armies, of all that it holds."""
    own = {
        region: [counter for counter in counters if counter.player == player]
        for region, counters in position.counters.items()
    }
    regions = [region for region, counters in own.items() if counters]
    if all(counter.is_token for counters in own.values() for counter in counters):
        regions += [region for region, owner in position.owners.items() if owner == player]
    return regions


class HandOver(QObject):
    """Stands between one person's turn and another's, until the next one dismisses it.

    It needs only a client. A turn that has come from elsewhere always opens on it.
    A player who keeps the laptop gets the recap in the side panel, and is not stopped.
    """

    # It has opened or closed, or the map must be shown anew.
    changed = Signal()

    def __init__(self, context: ModeContext, client: PlayerClient, game_panel: GamePanel) -> None:
        super().__init__(game_panel)
        self._context, self._client, self._game_panel = context, client, game_panel
        # Both are None unless it is open.
        self.panel: HandOverPanel | None = None
        self.tool: RecapTool | None = None
        self.replay: Replay | None = None
        self.arrows: list[Arrow] = []
        self._recap = Recap()
        self._steps = len(client.history)
        # The person who has the laptop, and the one whose turn it was at the last look.
        self._holder: str | None = None
        self._person: str | None = None
        # Whether the last player may still be looking.
        self.is_between_people = False
        self._is_view_due = False

    @property
    def is_open(self) -> bool:
        return self.panel is not None

    @property
    def person(self) -> Player | None:
        """The person whose turn is on screen, unless the game has a screen of its own for this."""
        actor = self._client.actor
        is_ours = (
            actor and actor.id == self._client.player and not self._game_panel.turn.panel_width
        )
        return actor if is_ours and actor and not actor.bot else None

    @property
    def view(self) -> Any:
        """The state for the map to show: an onlooker's while the last player may still be looking."""
        client = self._client
        return client.rules.view(client.view, None) if self.is_between_people else client.view

    def follow(self) -> None:
        """Take in a change of the game. Call it before the screens are refreshed."""
        client, person = self._client, self.person
        history, steps = client.history, self._steps
        self._steps, is_undo = len(history), len(history) < steps
        self.arrows = (
            [] if client.result or self._game_panel.turn.panel_width else last_moves(client)
        )
        last = history[-1].player if history else ""
        is_back = len(history) > steps and person and last != person.id
        if (person and person.id) == self._person and not is_back:
            if len(history) != steps:
                self._close()
                self._game_panel.show_recap([])
            return
        self._close()
        self._game_panel.show_recap([])
        self._person = person.id if person else None
        if not person:
            return
        self._is_view_due, self._recap = True, Recap()
        with suppress(MarchlandError):
            self._recap = recap_for(client, person.id)
        if not is_undo and last != person.id and self._changes_hands(person):
            self._open(person, is_between_people=True)
        elif not is_undo and last != person.id and self._recap.is_personal:
            self._game_panel.show_recap(list(personal_part(client, self._recap, self._point_at)))
        self._holder = person.id

    def _changes_hands(self, person: Player) -> bool:
        client = self._client
        if client.has_curtain or not self._game_panel.turn.is_handed_over:
            return False
        away, turns = client.elsewhere, self._recap.turns
        # A friend's first turn may follow only those of bots.
        has_come = bool(away) and any(it.player in away or not self._holder for it in turns)
        is_wanted = (
            len(client.people_here) > 1 and self._context.commands["game.hand_over"].isChecked()
        )
        return has_come or (is_wanted and person.id != self._holder)

    def _open(self, person: Player, *, is_between_people: bool) -> None:
        context, client, recap = self._context, self._client, self._recap
        self.is_between_people = is_between_people
        self.panel = panel = HandOverPanel(client, person, recap, self._point_at)
        self.tool = RecapTool(client, recap, person.colour)
        self.replay = Replay(context, client.scenario, recap, self.tool)
        self.replay.finished.connect(self.changed)
        self.tool.cancelled.connect(self._cancel)
        self.tool.clicked.connect(self._click)
        panel.replay.clicked.connect(self._start_replay)
        self._game_panel.cover_with(panel)

    def _close(self) -> None:
        if self.replay:
            # Whoever closes it shows the map anew.
            self.replay.blockSignals(True)
            self.replay.stop()
        if self.panel:
            self._game_panel.cover_with(None)
        self.panel = self.tool = self.replay = None
        self.is_between_people = False

    def dismiss(self) -> None:
        """Let the player begin the turn."""
        self._close()
        self._game_panel.show_recap([])
        self._is_view_due = True
        self.changed.emit()
        self._context.input_guard.arm()
        self._context.canvas.setFocus()

    @property
    def can_replay(self) -> bool:
        return bool(self.person and self._recap.turns)

    def show_again(self) -> None:
        """Open the recap at any time in a person's turn, and replay it."""
        if (person := self.person) and not self.is_open:
            self._open(person, is_between_people=False)
            self.changed.emit()
        self._start_replay()

    def _start_replay(self) -> None:
        if self.replay and self.tool:
            regions = [it for arrow in self.tool.arrows for it in arrow.regions]
            self._context.canvas.include([*regions, *self._regions_in_recap(only_personal=False)])
            self.replay.start()

    def activate(self) -> None:
        """Begin to draw on the map."""
        if self._paint_last_moves not in (marks := self._context.canvas.marks):
            marks.append(self._paint_last_moves)

    def deactivate(self) -> None:
        """Leave the map to another mode or game. An open hand-over stays open."""
        if self.replay:
            self.replay.stop()
        with suppress(ValueError):
            self._context.canvas.marks.remove(self._paint_last_moves)

    def _cancel(self) -> None:
        if self.replay and self.replay.is_running:
            self.replay.stop()
        elif not self.is_between_people:
            self.dismiss()

    def _click(self) -> None:
        if self.is_between_people and self.replay and not self.replay.is_running and self.person:
            self._context.notice.tell(
                f"It is {self.person.title} now.", {"Begin my turn": self.dismiss}
            )
        self._cancel()

    def _regions_in_recap(self, *, only_personal: bool) -> Iterable[str]:
        lines = (line for line in self._recap.lines if line.is_personal or not only_personal)
        return (region for line in lines for region in line.regions)

    def show_forces(self, *, always: bool = False) -> None:
        """Bring the person's forces into view, once a turn. The canvas must show the position."""
        if (self._is_view_due or always) and (person := self.person):
            regions = forces_of(self._context.canvas.scene.position, person.id)
            self._context.canvas.include([*regions, *self._regions_in_recap(only_personal=True)])
        self._is_view_due = False

    def _point_at(self, regions: Sequence[str]) -> None:
        self._context.canvas.reveal(regions)
        self._context.animator.flash(regions, theme().accent)

    def _paint_last_moves(self, overlay: Overlay) -> None:
        """Draw the others' last moves faintly, and those of a bot at play in full."""
        if self.is_open or not self._context.commands["game.last_moves"].isChecked():
            return
        actor = self._client.actor
        playing = actor.id if actor else ""
        paint_arrows(overlay, (it for it in self.arrows if it.player != playing), is_faint=True)
        paint_arrows(overlay, (it for it in self.arrows if it.player == playing))
