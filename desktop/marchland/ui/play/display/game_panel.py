"""The side panel of a game."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize
from PySide6.QtWidgets import QScrollArea, QWidget

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.render.scene import Scene
from marchland.ui.play.display.history_list import HistoryList
from marchland.ui.play.display.result_text import final_standings, reason_text, winner_text
from marchland.ui.play.display.standings_panel import StandingsPanel
from marchland.ui.play.display.threat_view import ThreatView, has_threats
from marchland.ui.play.display.victory_tracker import VictoryTracker
from marchland.ui.play.hand_over.panel import RecapCard
from marchland.ui.play.ruleset_screens import screens_of
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import (
    STRETCH,
    button,
    column,
    framed,
    in_scroll_area,
    label,
    row,
)
from marchland.ui.widgets.style import theme

# The turn's part keeps this height even when it has little to say, so that the rest stays put.
_LEAST_TURN_HEIGHT = 208
_ROW = 24


class GamePanel(QWidget):
    """The side panel during a game: the turn or the result, the players, and the history."""

    def __init__(self, client: PlayerClient, screen: TurnScreen, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context, self.turn = client, context, screen
        self.history = HistoryList()
        self._cover: QWidget | None = None
        self.threats = ThreatView(client, context.canvas, context.commands["game.threats"])
        self.destroyed.connect(self.threats.deleteLater)
        if screen.panel_width:
            self.history.setParent(self)
            self.history.hide()
            self.setLayout(column(screen))
            return
        self.winner, self._reason = label(role="title", wrap=True), label(wrap=True)
        self.again = button("New game", context.commands["game.new"].trigger)
        self._result = framed(
            column(
                label("Game over", "heading"),
                self.winner,
                self._reason,
                6,
                row(self.again, STRETCH),
            )
        )
        self.standings, self.tracker = StandingsPanel(), VictoryTracker()
        self.tracker.regions_wanted.connect(self._point_at)
        self._upper = framed(column(screen, self._result, STRETCH, margin=16))
        self._area: QScrollArea = in_scroll_area(self._upper)
        aids = [button("Rules", context.commands["game.rules"].trigger, "chip")]
        if screens_of(client.ruleset).calculator:
            aids.append(button("Calculator", context.commands["game.calculator"].trigger, "chip"))
        if has_threats(client):
            aids.insert(0, self.threats.make_switch())
        heading = row(label("History", "heading"), STRETCH, *aids, spacing=4)
        self.recap = RecapCard(context.commands["game.recap"].trigger)
        self.recap.shown.connect(lambda is_shown: self.history.setVisible(not is_shown))
        lower = column(self.standings, self.tracker, heading, self.recap, self.history)
        lower.setStretchFactor(self.recap, 1)
        lower.setContentsMargins(16, 0, 10, 4)
        lower.setStretchFactor(self.history, 1)
        parts = column(self._area, lower, spacing=0)
        parts.setStretch(1, 1)
        self._body = framed(parts)
        self.setLayout(column(self._body))
        self._upper.installEventFilter(self)

    def refresh(self, step: SeenStep | None, status: HouseRuleStatus) -> None:
        client = self._client
        result, actor = client.result, client.actor
        self.turn.refresh(step)
        if self.turn.panel_width:
            return
        self.turn.setVisible(result is None)
        self._result.setVisible(result is not None)
        standings = self.turn.standings()
        if result:
            standings = final_standings(client, standings)
            self.winner.setText(winner_text(client))
            self._reason.setText(reason_text(client))
        self.standings.show_standings(client, standings, [actor.id] if actor else [])
        self.tracker.show_status(None if result else status)
        if client.referee.victories:
            self._fit_upper_part()
        self.history.show_history(client.rules, client.history, client.player)

    def cover_with(self, cover: QWidget | None) -> None:
        """Show a widget in place of all else, or with None delete that again."""
        if self._cover:
            self._cover.hide()
            self._cover.deleteLater()
        self._cover = cover
        self._body.setVisible(cover is None)
        if cover and (layout := self.layout()):
            layout.addWidget(cover)
            cover.show()

    def show_recap(self, lines: Sequence[QWidget]) -> None:
        """Show what was done to the player in place of the history, or with no lines the history."""
        if not self.turn.panel_width:
            self.recap.show_lines(lines)

    def decorate_scene(self, scene: Scene) -> Scene:
        return self.threats.decorate_scene(self.turn.decorate_scene(scene))

    def _point_at(self, regions: Sequence[str]) -> None:
        self._context.canvas.reveal(regions)
        self._context.animator.flash(regions, theme().accent)

    def eventFilter(self, watched: object, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit_upper_part()
        return False

    def resizeEvent(self, event: QEvent) -> None:
        if not self.turn.panel_width:
            self._fit_upper_part()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _fit_upper_part(self) -> None:
        """The turn gets the height that it needs, and scrolls only when the history is at its least."""
        tracker = self.tracker.fit_to(self.width() - 26)
        wanted = max(
            _LEAST_TURN_HEIGHT - _ROW * max(0, len(self._client.scenario.seats) - 4),
            self._upper.heightForWidth(self.width()),
            self._upper.minimumSizeHint().height(),
        )
        spare = (
            self.height() - self.standings.sizeHint().height() - self.history.minimumHeight() - 44
        )
        self._area.setFixedHeight(max(100, min(wanted, spare - tracker)))
