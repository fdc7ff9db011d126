"""Look back, the mode that steps through a game's history."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from marchland.engine.events import GAME_MASTER
from marchland.engine.game import Game
from marchland.engine.house_rules.event_effects import SCENARIO_EVENT
from marchland.engine.house_rules.referee import HouseRuleReferee
from marchland.engine.house_rules.status import HouseRuleStatus
from marchland.engine.timeline import Timeline
from marchland.files.attribution import with_edit_attribution
from marchland.problems import MarchlandError
from marchland.render.scene import game_scene
from marchland.ui.play import mode as play
from marchland.ui.play.bot_runner import PAUSES
from marchland.ui.play.display.history_list import HistoryLine, visible_events
from marchland.ui.play.display.step_animation import animate_step
from marchland.ui.review.milestone_reader import MilestoneReader
from marchland.ui.review.panel import ReviewPanel
from marchland.ui.review.timeline_bar import TimelineBar
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.style import theme

_LEAST_PAUSE_MS = 30


class ReviewMode(QObject):
    """The `Mode` that replays a game. One that is still going shows only what `viewer` knew."""

    left = Signal()
    branched = Signal(object)
    scenario_made = Signal(object)

    def __init__(self, context: ModeContext) -> None:
        super().__init__(context.canvas)
        self._context = context
        self.panel = ReviewPanel(context.commands)
        self.timeline_bar = TimelineBar(context.commands)
        self.timeline_bar.hide()
        self.timeline: Timeline | None = None
        self.milestone_reader: MilestoneReader | None = None
        self._viewer: str | None = None
        self._back_text = ""
        self._runner = QTimer(self)
        self._runner.timeout.connect(self._run_on)
        # Dragging the slider asks for more steps than can be drawn.
        self._scrubber = QTimer(self, singleShot=True, interval=0)
        self._scrubber.timeout.connect(lambda: self.go_to(self.timeline_bar.slider.value()))
        self.timeline_bar.slider.valueChanged.connect(lambda: self._scrubber.start())
        self.panel.history.chosen.connect(self.go_to_line)
        self.panel.charts.step_chosen.connect(self.go_to)
        self.panel.viewer.activated.connect(lambda: self._see_as(self.panel.viewer.currentData()))
        bind = context.commands.bind
        for name, direction in (("back", -1), ("on", 1)):
            bind(f"review.step_{name}", partial(self._step, direction))
            bind(f"review.round_{name}", partial(self._skip_round, direction))
        bind("review.first", lambda: self.go_to(0))
        bind("review.last", lambda: self.go_to(self._timeline.last))
        bind("review.run", lambda: self._run(not self._runner.isActive()))
        bind("review.branch", self._branch)
        bind("review.scenario", self._make_scenario)
        bind("review.leave", self.proceed)

    @property
    def _timeline(self) -> Timeline:
        assert self.timeline
        return self.timeline

    def load_game(self, game: Game, viewer: str | None, back_text: str) -> None:
        """Set the game to show, before `enter`. `back_text` is the text of the main button."""
        self.timeline, self._back_text = Timeline(game), back_text
        self._referee = HouseRuleReferee(game.scenario, game.ruleset.house_rules)
        has_secrets = any(event.audience for step in game.history for event in step.events)
        is_master = viewer == GAME_MASTER
        is_open = is_master or bool(game.result) or all(seat.bot for seat in game.scenario.seats)
        seats = [(seat.id, seat.title) for seat in game.scenario.seats]
        seats += [(GAME_MASTER, "The game master")] * game.ruleset.has_secret_orders
        self.panel.viewer.offer([(None, "An onlooker"), *seats])
        self.panel.viewer.choose(viewer)
        self.panel.viewer_row.setVisible(has_secrets and is_open and not game.is_view)
        self.panel.branching.setVisible(not game.is_view)
        self._viewer = viewer

    def enter(self) -> None:
        context = self._context
        context.canvas.set_tool(None)
        for command in ("edit.undo", "edit.redo"):
            context.commands.allow(command, False)
        context.bar.show_primary(self._back_text)
        self.timeline_bar.show()
        self._see_as(self._viewer)

    def leave(self) -> None:
        self._run(False)
        self._scrubber.stop()
        self._context.animator.stop()
        self.timeline_bar.hide()
        if self.milestone_reader:
            self.milestone_reader.stop()

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def proceed(self) -> None:
        self.left.emit()

    def go_to(self, step: int) -> None:
        self._run(False)
        self._seek(step)

    def go_to_line(self, line: HistoryLine) -> None:
        self.go_to(line.step)
        self._point_at(line.event.regions)

    def _point_at(self, regions: Sequence[str]) -> None:
        self._context.canvas.reveal(regions)
        self._context.animator.flash(regions, theme().ink)

    def _see_as(self, viewer: str | None) -> None:
        game, self._viewer = self._timeline.game, viewer
        if self.milestone_reader:
            self.milestone_reader.stop()
        self.milestone_reader = MilestoneReader(game, viewer)
        self.milestone_reader.finished.connect(self._show_milestones)
        self.milestone_reader.failed.connect(self._warn)
        self.panel.charts.show_reading()
        self.panel.luck.load_game(game, viewer)
        self._seek(self._timeline.at)

    def _show_milestones(self) -> None:
        assert self.milestone_reader
        self.panel.charts.show_milestones(self._timeline.game, self.milestone_reader.milestones)
        self._show_panel()

    def _next_visible_step(self, direction: int) -> int:
        """Return the next step in a direction that has an event which the viewer may see."""
        timeline = self._timeline
        step = timeline.at + direction
        while 0 < step < timeline.last and not visible_events(
            timeline.steps[step].events, self._viewer
        ):
            step += direction
        return step

    def _step(self, direction: int) -> None:
        self._run(False)
        self._play_step(direction)

    def _play_step(self, direction: int) -> None:
        timeline, before, step = (
            self._timeline,
            self._context.canvas.scene.position,
            self._next_visible_step(direction),
        )
        if self._seek(step) and direction > 0 and timeline.at == step:
            animate_step(self._context, timeline.steps[step].events, before, self._viewer)

    def _skip_round(self, direction: int) -> None:
        if self.milestone_reader:
            self.go_to(self.milestone_reader.next_after(self._timeline.at, direction))

    def _run(self, is_running: bool) -> None:
        self._runner.stop()
        if is_running:
            if self._timeline.at == self._timeline.last:
                self._seek(0)
            pause = PAUSES.get(self._context.profile.choice("bot_speed", ""), PAUSES["normal"])
            self._runner.start(max(pause, _LEAST_PAUSE_MS))
        self.timeline_bar.show_running(is_running)

    def _run_on(self) -> None:
        self._play_step(1)
        if self._timeline.at == self._timeline.last:
            self._run(False)

    def _seek(self, step: int) -> bool:
        timeline, context = self._timeline, self._context
        rules = timeline.game.rules
        try:
            timeline.seek(step)
            state = timeline.state
        except MarchlandError as error:
            self._warn(str(error))
            self.timeline_bar.show_place(timeline.at, timeline.last)
            return False
        position = rules.position(view := rules.view(state, self._viewer))
        status = HouseRuleStatus(self._referee, rules.house_rule_host(view), position.owners)
        context.canvas.show_scene(game_scene(status, position, theme()))
        self.timeline_bar.show_place(timeline.at, timeline.last)
        context.bar.show_turn(rules.round_name(rules.round(state)), theme().muted)
        events = visible_events(timeline.steps[timeline.at].events, self._viewer)
        result = rules.result(state)
        context.commands.allow("review.branch", result is None and not timeline.game.is_view)
        context.commands.allow("review.scenario", not timeline.game.is_view)
        told = (it.text for it in reversed(events) if it.player or it.kind == SCENARIO_EVENT)
        latest = next(told, "")
        context.bar.hint.setText(
            result.reason if result else latest if timeline.at else "The start"
        )
        self._show_panel()
        return True

    def _show_panel(self) -> None:
        assert self.milestone_reader
        timeline = self._timeline
        lines = [
            HistoryLine(step, event)
            for step in self.milestone_reader.round_of(timeline.at)
            for event in visible_events(timeline.steps[step].events, self._viewer)
        ]
        self.panel.history.show_lines(timeline.game.rules, lines, timeline.at)
        self.panel.charts.show_step(timeline.at)

    def _warn(self, cause: str) -> None:
        self._run(False)
        self._context.notice.warn(
            f"Part of this history cannot be shown, as its file was changed. {cause}"
        )

    def _branch(self) -> None:
        try:
            game = self._timeline.branch(play.new_seed())
        except MarchlandError as error:
            self._warn(str(error))
            return
        if all(seat.bot for seat in game.scenario.seats):
            first = game.scenario.by_id.get(game.to_act[0], game.scenario.seats[0])
            game.scenario = game.scenario.with_player(replace(first, bot=""))
        self.branched.emit(game)

    def _make_scenario(self) -> None:
        timeline = self._timeline
        rules = timeline.game.rules
        try:
            state = timeline.state
            scenario = rules.as_scenario(rules.view(state, self._viewer))
        except MarchlandError as error:
            self._context.notice.warn(str(error))
            return
        when = rules.round_name(rules.round(state))
        played = timeline.game.scenario
        self.scenario_made.emit(
            with_edit_attribution(played, replace(scenario, name=f"{played.title}: {when}"))
        )
