"""The turn screen of Districts."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

import msgspec
from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.events import Event
from marchland.rulesets.districts.actions import Attack, Decision, Pass, Post, Resign
from marchland.rulesets.districts.rules import combat
from marchland.rulesets.districts.rules.board import Board, Gauge
from marchland.rulesets.districts.rules.game_rules import DistrictsRules
from marchland.rulesets.districts.rules.map_position import position_of
from marchland.ui.play.confirmation import Confirmation
from marchland.ui.play.districts import decision_panels
from marchland.ui.play.districts.action_preview import warnings
from marchland.ui.play.districts.crowd_panel import CrowdPanel
from marchland.ui.play.districts.map_tool import MapTool
from marchland.ui.play.districts.nation_panel import nation_panel
from marchland.ui.play.districts.post_number_view import NumberStrip, NumberView
from marchland.ui.play.districts.thread_dialog import ThreadDialog
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.elided_text import ElidedLabel
from marchland.ui.widgets.factories import column, framed, replace_widgets


class DistrictsTurnScreen(TurnScreen):
    """A turn of Districts: one click decides, or in crowd mode posts a proposal."""

    tool: MapTool

    def __init__(self, client: PlayerClient, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context = client, context
        self._board = self._read_board()
        self.is_handed_over = not self._board.static.is_crowd
        self.tool = MapTool(self._board)
        self.tool.clicked.connect(self._click)
        self.tool.cancelled.connect(partial(self._choose, None))
        self.strip = NumberStrip(context.canvas)
        context.canvas.tool_changed.connect(self.strip.hide)
        self.destroyed.connect(self.strip.deleteLater)
        self.crowd = CrowdPanel()
        self.crowd.thread_wanted.connect(lambda: ThreadDialog(self, client, self._board).open())
        self.crowd.named.connect(context.canvas.setFocus)
        self._ranked: list[str] = []
        self._saving: list[str] = []
        # The decision that was warned about and confirmed, so that reposting it asks no more.
        self._confirmed: Decision | None = None
        self._confirmation = Confirmation(context.notice)
        self._turn: object = None
        self._parts = column(spacing=8)
        self.setLayout(column(self._parts, self.crowd, spacing=8))

    def _read_board(self) -> Board:
        rules = self._client.rules
        assert isinstance(rules, DistrictsRules)
        return rules.board(self._client.view)

    @property
    def _is_last_chance(self) -> bool:
        state = self._board.state
        return state.last_chance and bool(self._board.shortfalls(state.player))

    def refresh(self, step: SeenStep | None) -> None:
        self.tool.board = self._board = board = self._read_board()
        person = self._client.player
        self._confirmation.cancel()
        if self._turn != (turn := (board.state.round, person)):
            self._turn, self._confirmed = turn, None
        self._ranked = decision_panels.ranked_targets(board) if person else []
        self._saving = combat.saving_targets(board) if person and self._is_last_chance else []
        self.tool.is_deciding = bool(person)
        if self.tool.chosen:
            # Its card goes too, or the map would offer an attack while Enter passes.
            self._choose(None)
        self.tool.lit = self._saving or [
            target for target in self._ranked if not board.is_breach(board.state.player, target)
        ]
        if person:
            canvas = self._context.canvas
            canvas.show_scene(replace(canvas.scene, position=position_of(board, self._ranked)))
        self._show_step(step)
        self._show_panels()
        self.tool.changed.emit()

    def _show_step(self, step: SeenStep | None) -> None:
        if not step:
            return
        scenario = self._client.scenario
        player = scenario.by_id[step.player]
        blows = [event for event in step.events if event.kind in combat.ATTACK_EVENT_KINDS]
        for blow in blows:
            self._context.animator.slide(blow.regions, player.colour)
        if self._board.state.result:
            self.strip.hide()
        elif numbered := blows or [event for event in step.events if event.kind == "post"]:
            self.strip.show_event(numbered[0], is_crowd=self._board.static.is_crowd)

    def _show_panels(self) -> None:
        board, person = self._board, self._client.player
        panels = list(self._deciding_panels(person) if person else self._waiting_panels())
        focus = self.window().focusWidget()
        if self.isAncestorOf(focus) and not (person and self.crowd.isAncestorOf(focus)):
            self._context.canvas.setFocus()
        replace_widgets(self._parts, panels)
        self.crowd.setVisible(bool(person) and board.static.is_crowd)
        posts = [step.events[0] for step in self._failed_posts()]
        self.crowd.show_posts(board.state.round, posts)

    def _deciding_panels(self, person: str) -> Iterator[QWidget]:
        board = self._board
        yield nation_panel(board, person)
        if self._is_last_chance:
            yield decision_panels.alarm_panel(board, self.go_to)
        for proposer in board.offers_to(person):
            yield decision_panels.offer_panel(board, proposer, self._client.play)
        has_room = not (self._is_last_chance or board.static.is_crowd or board.offers_to(person))
        rich = [target for target in self.tool.lit if board.points_at_stake(target, person)]
        yield decision_panels.decision_panel(
            board, rich if has_room else [], self.go_to, self._decide
        )

    def _waiting_panels(self) -> Iterator[QWidget]:
        """While bots play, the last person to act still sees their nation and their number."""
        board, client = self._board, self._client
        people = [id_ for id_ in board.state.alive if id_ in client.people_here]
        recent = client.history[-len(board.state.order) * 2 :]
        last = next((step for step in reversed(recent) if step.player in people), None)
        if not board.state.result:
            yield nation_panel(board, last.player if last else [*people, board.state.player][0])
        for event in last.events if last else ():
            if event.kind in combat.ATTACK_EVENT_KINDS:
                yield self._blow_card(event)

    def _blow_card(self, event: Event) -> QWidget:
        """Return a card of the last attack, as high as the controls that it replaces."""
        digits = NumberView()
        digits.show_event(event, is_crowd=self._board.static.is_crowd)
        return framed(
            column(digits, ElidedLabel(event.text, "strong"), spacing=2, margin=8), "card"
        )

    def _failed_posts(self) -> list[SeenStep]:
        """Return this turn's posts that did not count, latest first."""
        steps = takewhile(
            lambda step: [event.kind for event in step.events] in (["post"], ["ceasefire"]),
            reversed(self._client.history),
        )
        return [step for step in steps if step.events[0].kind == "post"]

    def _click(self, district: str) -> None:
        if not (person := self._client.player):
            return
        if refusal := combat.why_not_attack(self._board, person, district):
            self._context.notice.warn(refusal)
        else:
            self._decide(Attack(district))

    def _decide(self, decision: Decision) -> None:
        is_crowd = self._board.static.is_crowd

        def carry_out() -> None:
            self._confirmed = decision
            self._client.play(self.crowd.post_of(decision) if is_crowd else decision)

        if is_crowd:
            # A crowd presses Enter over and over, so only the notice's button may confirm.
            self._confirmation.cancel()
        self._confirmation.run(decision, self._question_about(decision), "Do it anyway", carry_out)

    def _question_about(self, decision: Decision) -> str:
        """What to ask before `decision`, if it looks like a slip."""
        if decision == self._confirmed:
            return ""
        board = self._board
        name, is_pass = board.static.names[board.state.player], isinstance(decision, Pass)
        # A nation that nothing can save is not asked whether it means to collapse.
        is_doomed = self._is_last_chance and not (
            self._saving or board.offers_to(board.state.player)
        )
        if not is_doomed and (doubts := warnings(board, decision)):
            return " ".join(doubts)
        if is_pass and board.static.is_crowd:
            # Enter means "post again" until a post counts, and then it means a pass for the next.
            return f"{name} is to decide now. Post a pass?"
        if is_pass and self.tool.lit and not is_doomed:
            return f"{name} could attack. Pass this turn?"
        return ""

    def _choose(self, district: str | None) -> None:
        self.tool.chosen = district
        self.tool.hover(None)

    def go_to(self, region: str) -> None:
        self._choose(region if region in self._board.static.points else None)
        self._context.canvas.key_pointer_wanted.emit(region)
        self._context.canvas.setFocus()

    def select_next(self) -> None:
        ranked, here = self._ranked, self.tool.chosen
        if ranked:
            self.go_to(ranked[(ranked.index(here) + 1) % len(ranked) if here in ranked else 0])

    def _main_decision(self) -> Decision:
        if self.tool.chosen and self.tool.chosen in self._ranked:
            return Attack(self.tool.chosen)
        if (posts := self._failed_posts()) and posts[0].action:
            return msgspec.convert(posts[0].action, Post).proposal
        return Pass()

    def prompt(self) -> Prompt:
        board, action = self._board, decision_panels.button_text(self._board, self._main_decision())
        verb = "post an attack on" if board.static.is_crowd else "attack"
        if self._saving:
            hint = f"Last chance: click a lit district to {verb} it, or collapse"
        elif self._is_last_chance:
            hint = "Last chance, and no attack can save you"
        elif self._failed_posts():
            hint = "That post did not count. Anyone may post again"
        elif self.tool.lit:
            hint = f"Click a lit district to {verb} it"
        elif self._ranked:
            hint = "Only your ceasefire partner is in reach"
        else:
            hint = "No district is in reach"
        if board.static.is_crowd:
            is_repeat = self._failed_posts() and self.tool.chosen not in self._ranked
            action = f"{'Post again' if is_repeat else 'Post'}: {action}"
        return Prompt("to decide", hint, action)

    def standings(self) -> Standings:
        board = self._board

        def cell(gauge: Gauge) -> int | str:
            return f"▼{gauge.total}" if gauge.lack else gauge.total

        rows = {
            player: (
                board.static.attack[player],
                cell(board.reserve_gauge(player)),
                cell(board.resource_gauge(player)),
            )
            if player in board.state.alive
            else None
            for player in board.state.order
        }
        return Standings(("att", "reserve", "points"), rows)

    def proceed(self) -> None:
        self._decide(self._main_decision())

    def resign(self) -> None:
        self._client.play(Resign())
