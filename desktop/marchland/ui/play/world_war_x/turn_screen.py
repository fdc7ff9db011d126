"""The turn screen of World War X."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient, SeenStep
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.world_war_x.actions import Answer, Buy, EndTurn, Fight, Resign, RollToMove
from marchland.rulesets.world_war_x.rules import military_store, movement
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.game_rules import WorldWarRules
from marchland.rulesets.world_war_x.tables import dollars
from marchland.ui.play.confirmation import Confirmation
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen
from marchland.ui.play.world_war_x import phase_cards, target_pickers
from marchland.ui.play.world_war_x.arsenal_panel import arsenal_panel
from marchland.ui.play.world_war_x.map_tool import MapTool
from marchland.ui.play.world_war_x.referee_dialog import RefereeDialog
from marchland.ui.play.world_war_x.store_panel import StoreChoice, StorePanel
from marchland.ui.shell.key_names import key_name
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import STRETCH, button, column, label, replace_widgets, row

# Time to see whose turn it is before the die falls.
_ROLL_MS = 350
# A turn can end with one of these events, though the player has not said that it should.
_ENDS_UNASKED = frozenset({"move", "buy", "terror", "nuke"})
_NEWS = frozenset({"stuck", "terror", "alliance", "peace"})


class WorldWarTurnScreen(TurnScreen):
    """A turn of World War X: roll, move with one click, and then the store."""

    tool: MapTool
    has_steps = True

    def __init__(self, client: PlayerClient, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context = client, context
        self._board = self._read_board()
        self.tool = MapTool(self._board)
        self.tool.clicked.connect(self._click)
        self.tool.cancelled.connect(partial(self._pick, None))
        self._roll = QTimer(self, singleShot=True, interval=_ROLL_MS)
        self._roll.timeout.connect(self._roll_when_ready)
        self._choice: StoreChoice | None = None
        self._confirmation = Confirmation(context.notice)
        # The cash with which each player last chose to buy nothing.
        self._saved: dict[str, int] = {}
        self._round = label(role="heading")
        self._treaty = button("Treaty", partial(self._show, None), "chip")
        self._treaty.setCheckable(True)
        self._treaty.setToolTip("Propose an alliance, or to end the game")
        self._referee = button(
            "Referee", lambda: RefereeDialog(self._board, client.play, self).open(), "chip"
        )
        self._referee.setToolTip("Change cash, items or a square, for effects that you made up")
        self._card, self._arms = column(), column()
        heading = row(self._round, STRETCH, self._treaty, self._referee, spacing=4)
        self.setLayout(column(heading, self._card, self._arms, spacing=8))

    def _read_board(self) -> Board:
        rules = self._client.rules
        assert isinstance(rules, WorldWarRules)
        return rules.board(self._client.view)

    @property
    def _phase(self) -> str:
        return "offer" if self._board.due_offer else self._board.state.phase

    def refresh(self, step: SeenStep | None) -> None:
        self.tool.board = self._board = board = self._read_board()
        client, limit = self._client, board.static.options["round_limit"]
        self._round.setText(f"ROUND {board.state.round}" + (f" OF {limit}" if limit else ""))
        self._treaty.setChecked(False)
        self._treaty.setEnabled(bool(client.player) and self._phase != "offer")
        self._referee.setEnabled(self._treaty.isEnabled() and self._phase != "place")
        replace_widgets(
            self._arms, [arsenal_panel(board, player_styles_of(client.scenario.players))]
        )
        self._show(None)
        if step:
            self._report(step)
        if client.player and self._phase == "move":
            self._context.canvas.reveal([board.state.powers[client.player].pawn])
        if self._rolls_unasked():
            self._roll.start()
        else:
            self._roll.stop()
        self.pauses_bots = bool(step or self.pauses_bots) and self._bot_would_shut_out_undo()
        # Once a war is over, the button that fought it ends the turn.
        if step and step.has_rolls and self._phase == "act":
            self._context.input_guard.arm()

    def _bot_would_shut_out_undo(self) -> bool:
        """Whether a bot is next, after a person's turn that ended by itself and can be undone."""
        client, last = self._client, self._client.history[-1]
        return bool(
            client.actor
            and client.actor.bot
            and client.can_undo
            and any(event.kind in _ENDS_UNASKED for event in last.events)
            and not client.scenario.by_id[last.player].bot
        )

    def _rolls_unasked(self) -> bool:
        """Whether a person's die rolls by itself: if that is wanted, at the start or after a bot.

        A roll prevents undo, and one that leaves no move can end the turn.
        """
        client, board = self._client, self._board
        if not self._context.commands["game.auto_roll"].isChecked():
            return False
        if not client.player or self._phase != "roll" or client.can_undo or client.can_redo:
            return False
        last = client.scenario.by_id.get(client.history[-1].player)
        if last and not last.bot:
            return False
        return bool(movement.routes(board, client.player, board.static.tables.move_die))

    def _roll_when_ready(self) -> None:
        if self._treaty.isChecked():
            self._roll.start()
        elif self._context.canvas.tool is self.tool and not self._client.is_rolling:
            self._client.play(RollToMove())

    def _report(self, step: SeenStep) -> None:
        context = self._context
        for event in step.events:
            if event.kind in _NEWS:
                context.notice.tell(f"{event.text}. {event.detail}.")
            elif event.kind == "answer" and not event.figures["agrees"]:
                context.notice.tell(f"{event.text}.")

    def _show(self, choice: StoreChoice | None) -> None:
        self._choice = choice
        self._confirmation.cancel()
        self.tool.picker = self._make_picker()
        if self.tool.chosen:
            # Its card goes too, or it would lie over the map through the others' turns.
            self.tool.choose("")
        if self.isAncestorOf(self.window().focusWidget()):
            self._context.canvas.setFocus()
        replace_widgets(self._card, [self._make_card()] if self._phase != "over" else [])
        self.tool.changed.emit()

    def _make_picker(self) -> target_pickers.TargetPicker | None:
        board, person, choice = self._board, self._client.player, self._choice
        if person and self._phase in ("place", "move"):
            return (
                target_pickers.StartPicker if self._phase == "place" else target_pickers.MovePicker
            )(board, person)
        if not (person and choice):
            return None
        if not choice.is_use:
            return target_pickers.SitePicker(board, person, choice.item)
        return (
            target_pickers.TerrorPicker if choice.item == "terrorist" else target_pickers.NukePicker
        )(board, person)

    def _make_card(self) -> QWidget:
        board, state, person = self._board, self._board.state, self._client.player
        play = self._client.play if person else None
        player_style = player_styles_of(self._client.scenario.players)[state.player]
        if person and self._treaty.isChecked():
            return phase_cards.TreatyCard(board, person, self._client.play)
        if offer := board.due_offer:
            return phase_cards.offer_card(board, offer, play)
        if state.war:
            return phase_cards.war_card(board, state.war, play)
        if state.phase == "place":
            return phase_cards.nation_card(board)
        if person and state.phase == "act":
            return StorePanel(board, person, player_style, self._choice, self._pick)
        return phase_cards.move_card(board, player_style.colour, self.tool.picker)

    def _pick(self, choice: StoreChoice | None) -> None:
        """Select or buy an item of the store. Picking the same again deselects it."""
        self._treaty.setChecked(False)
        self._context.notice.hide()
        if not choice or choice.is_use or choice.item in military_store.PLACED_ITEMS:
            self._show(None if choice == self._choice else choice)
        else:
            caveat = military_store.why_useless(self._board, self._board.state.player, choice.item)
            buy = partial(self._client.play, Buy(choice.item))
            self._confirmation.run(choice, caveat, "Buy it anyway", buy)

    def _click(self, region: str, ends_turn: bool = False) -> None:
        client, picker = self._client, self.tool.picker
        if not picker:
            if client.player and self._phase != "roll":
                self._context.notice.tell(f"{self.prompt().hint}.")
            return

        def carry_out() -> None:
            if client.play(picker.action(region)) and ends_turn and self._phase == "act":
                client.play(EndTurn())

        warnings = () if picker.why_not(region) else picker.preview(region).warnings
        self._confirmation.run(region, " ".join(warnings), "Do it anyway", carry_out)

    def prompt(self) -> Prompt:
        picker, chosen, phase = self.tool.picker, self.tool.chosen, self._phase
        if picker and chosen and not picker.why_not(chosen):
            status = {"place": "to start", "move": "to move"}.get(phase, "to act")
            return Prompt(status, "N shows the next choice", picker.preview(chosen).title)
        hint = picker.hint if picker else ""
        return {
            "offer": Prompt("to answer", "Agree or refuse, on the right", "Refuse"),
            "place": Prompt("to start", hint, "Pick a square"),
            "roll": Prompt("to roll", "The die decides how far you go", "Roll", "Begin and roll"),
            "move": Prompt(
                "to move", f"You rolled {self._board.state.roll}. {hint}", "Pick a square"
            ),
            "war": Prompt(
                "at war",
                f"Fight to the end, or roll by roll with {key_name('Shift+Return')}",
                "Fight",
            ),
        }.get(phase) or Prompt(
            "to act",
            hint or "Buy or use one item on the right, or end your turn",
            "Pick a square" if picker and picker.lit else "End turn",
        )

    def standings(self) -> Standings:
        board = self._board
        rows = {
            player: (*board.score(player)[:2], dollars(board.cash(player)))
            if player in board.state.powers
            else None
            for player in board.state.order
        }
        return Standings(("score", "camps", "cash"), rows)

    def proceed(self) -> None:
        picker, chosen = self.tool.picker, self.tool.chosen
        if picker and chosen and not picker.why_not(chosen):
            self._click(chosen)
        elif picker and picker.lit:
            self.go_to(picker.suggestion())
        elif self._phase == "act":
            question = self._unspent_question()
            self._confirmation.run(EndTurn(), question, "End it anyway", self._end_turn)
        else:
            usual = {"offer": Answer(agrees=False), "roll": RollToMove(), "war": Fight()}
            self._client.play(usual.get(self._phase, EndTurn()))

    def _end_turn(self) -> None:
        player = self._board.state.player
        self._saved[player] = self._board.cash(player)
        self._client.play(EndTurn())

    def _unspent_question(self) -> str:
        """What to ask a player who could buy something of use, and has not chosen to save as much."""
        board, player = self._board, self._board.state.player
        if board.cash(player) <= self._saved.get(player, -1) or not any(
            isinstance(choice, Buy) and not military_store.why_useless(board, player, choice.item)
            for choice in military_store.legal_actions(board, player)
        ):
            return ""
        cash = dollars(board.cash(player))
        return f"{board.static.names[player]} has {cash} to spend. End the turn and buy nothing?"

    def take_one_step(self) -> None:
        if self._phase == "war":
            self._client.play(Fight(once=True))

    def go_to(self, region: str) -> None:
        self.tool.choose(region)
        self._context.canvas.key_pointer_wanted.emit(region)
        self._context.canvas.setFocus()

    def select_next(self) -> None:
        if lit := self.tool.picker.lit if self.tool.picker else None:
            here = self.tool.chosen
            self.go_to(lit[(lit.index(here) + 1) % len(lit) if here in lit else 0])

    def resign(self) -> None:
        self._client.play(Resign())
