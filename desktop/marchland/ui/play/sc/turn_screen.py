"""The turn screen of the SC game."""

from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.client import PlayerClient, SeenStep
from marchland.engine.interface.map_position import Counter
from marchland.rulesets.sc.actions import EndTurn, FightAll, Fire, Resign
from marchland.rulesets.sc.rules import combat, movement, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.tables import symbol_of
from marchland.text import pluralise
from marchland.ui.play.confirmation import Confirmation
from marchland.ui.play.sc.battle_panel import BattlePanel
from marchland.ui.play.sc.buy_panel import BuyPanel
from marchland.ui.play.sc.map_tool import MapTool
from marchland.ui.play.sc.marches import March, Marches
from marchland.ui.play.sc.opening_panels import HomelandPanel, PlacePanel
from marchland.ui.play.sc.phase_panel import PhasePanel
from marchland.ui.play.sc.risk_warning import risk_warning
from marchland.ui.play.sc.stack_panel import StackPanel
from marchland.ui.play.sc.unit_selection import MapOrder, UnitSelection
from marchland.ui.play.sc.waiting_panel import waiting_panel
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen
from marchland.ui.shell.key_names import SHIFT_CLICK
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column, replace_widgets

_MOVES = frozenset({"move", "duel", "fight-all", "fire"})
_STATUS = {"homeland": "to choose", "place": "to place", "buy": "to buy"}


def _can_act(board: Board, number: int) -> bool:
    if not movement.why_cannot_move(board, number):
        return True
    return not ranged_fire.why_cannot_fire(board, number) and bool(
        ranged_fire.fire_orders(board, [number])
    )


def _after(here: str | None, regions: list[str]) -> str:
    return regions[(regions.index(here) + 1) % len(regions) if here in regions else 0]


class ScTurnScreen(TurnScreen):
    """A turn of the SC game: select, move, fight, and buy."""

    tool: MapTool
    has_steps = True

    def __init__(self, client: PlayerClient, context: ModeContext) -> None:
        super().__init__()
        self._client, self._context = client, context
        self.tool = MapTool(self._can_lift)
        self.tool.lifted.connect(self._lift)
        self.tool.sent.connect(self._send)
        self._marches = Marches(client)
        self.tool.clicked.connect(self._click)
        self.tool.cancelled.connect(partial(self._select, None))
        self.tool.counted.connect(self._pick_strongest)
        self.stack: StackPanel | None = None
        self.battle: BattlePanel | None = None
        self.phase_panel: PhasePanel | None = None
        self._basket: dict[str, int] = {}
        self._turn: object = None
        self._last_offer = ""
        self._battles: list[str] = []
        self._confirmation = Confirmation(context.notice)
        self._board = self._read_board()
        self._phase_slot, self._parts = column(), column(spacing=12)
        self.setLayout(column(self._phase_slot, self._parts, spacing=12))

    @property
    def _rules(self) -> ScRules:
        rules = self._client.rules
        assert isinstance(rules, ScRules)
        return rules

    def _read_board(self) -> Board:
        return self._rules.board(self._client.view)

    @property
    def buy_panel(self) -> BuyPanel | None:
        return self.phase_panel if isinstance(self.phase_panel, BuyPanel) else None

    @property
    def _mover(self) -> str | None:
        return self._client.player if self._board.state.phase == "move" else None

    def refresh(self, step: SeenStep | None) -> None:
        self._board = board = self._read_board()
        if self._turn != (turn := (board.state.round, board.state.phase, board.state.player)):
            self._turn, self._basket = turn, {}
        due = combat.battles_due(board, self._mover) if self._mover else []
        latest = [
            region for event in (step.events if step else ()) for region in event.regions[-1:]
        ]
        self._battles = sorted(due, key=lambda region: region not in latest)
        self.tool.stalemates = set(filter(board.is_contested, board.stacks)).difference(due)
        self.tool.cancel()
        self.tool.marches = self._marches.under_way(board) if self._mover else []
        self._rebuild_phase_panel()
        self._select(None)
        # Once the last battle is fought, the button that fought it ends the turn.
        if step and step.has_rolls and not self._battles:
            self._context.input_guard.arm()

    def _select(self, region: str | None) -> None:
        board, mover = self._board, self._mover
        self._confirmation.cancel()
        self.tool.selection = UnitSelection(board, region, mover, self._goals) if region else None
        self.stack = self.battle = None
        panels: list[QWidget] = []
        if region in self._battles:
            self._battles.sort(key=lambda other: other != region)
        field = region or next(iter(self._battles), "")
        if mover and combat.ready_attackers(board, field, mover):
            self.battle = BattlePanel(board, field, mover, self._client.play)
            panels.append(self.battle)
        if self.tool.selection:
            self.stack = StackPanel(self.tool.selection)
            self.stack.picked.connect(self.tool.changed)
            panels.append(self.stack)
        elif not self.phase_panel:
            waiting = self._waiting() if mover else None
            marches, is_brief = self.tool.marches, bool(panels)
            panels.append(
                waiting_panel(
                    board, waiting, self.go_to, marches, self._call_off, is_brief=is_brief
                )
            )
        self._focus_map()
        replace_widgets(self._parts, panels)
        self.tool.changed.emit()

    def _rebuild_phase_panel(self) -> None:
        board, play = self._board, self._client.play
        match board.state.phase if self._client.player else "":
            case "homeland":
                self.phase_panel = HomelandPanel(self._rules, board, play)
            case "place":
                self.phase_panel = PlacePanel(board, self._basket, play)
            case "buy":
                self.phase_panel = BuyPanel(board, self._basket, play)
            case _:
                self.phase_panel = None
        self.tool.phase_panel = self.phase_panel
        if self.phase_panel:
            self.phase_panel.changed.connect(self.tool.changed)
            self.phase_panel.changed.connect(self._confirmation.cancel)
        self._focus_map()
        replace_widgets(self._phase_slot, [self.phase_panel] if self.phase_panel else [])

    def _focus_map(self) -> None:
        if self.isAncestorOf(self.window().focusWidget()):
            self._context.canvas.setFocus()

    @property
    def _goals(self) -> dict[int, str]:
        """Where each unit is bound that is on a march with an open way."""
        return {n: march.goal for march in self.tool.marches if march.legs for n in march.units}

    def _waiting(self) -> dict[str, list[int]]:
        """The units that can still move or fire and are on no march, by region in the map's order."""
        board, mover, goals = self._board, self._mover or "", self._goals
        movable = {
            region: [n for n in board.own(region, mover) if n not in goals and _can_act(board, n)]
            for region in board.static.land_and_sea
            if region in board.stacks
        }
        return {region: units for region, units in movable.items() if units}

    def go_to(self, region: str) -> None:
        self._select(region)
        self._context.canvas.key_pointer_wanted.emit(region)
        self._context.canvas.setFocus()

    def _pick_strongest(self, count: int) -> None:
        if self.stack:
            self.stack.pick_strongest(count)

    def _can_lift(self, region: str, counter: Counter) -> bool:
        board, mover = self._board, self._mover
        if counter.player != mover or counter.spent or self._client.is_rolling:
            return False
        return any(_can_act(board, number) for number in board.own(region, counter.player))

    def _lift(self, region: str, counter: Counter) -> None:
        """Pick the units of a dragged counter. Those that were picked by hand stay as they are."""
        if self.tool.focus() != region:
            self._select(region)
        elif (old := self.tool.selection) and any(
            symbol_of(old.board.type_of(number)) == counter.symbol for number in old.picked
        ):
            return
        assert self.tool.selection
        assert self.stack
        self._context.notice.hide()
        # Where there is little room, one counter stands for a whole army.
        is_army = counter not in self._context.canvas.scene.position.counters[region]
        self.tool.selection.pick_usual(lambda kind: is_army or symbol_of(kind) == counter.symbol)
        self.stack.show_picks()

    def _send(self, region: str) -> None:
        """Send the picked units to a region beyond this turn's reach."""
        if not (selection := self.tool.selection):
            return
        if marches := selection.marches_to(region):
            warnings = " ".join(selection.preview_marches(marches).warnings)
            begin = partial(self._marches.begin, marches)
            self._confirmation.run(marches, warnings, "Move anyway", begin)
        elif reason := selection.why_not(region):
            self._context.notice.warn(reason)

    def _call_off(self, march: March) -> None:
        self._marches.call_off(march.units)
        self.tool.marches = self._marches.under_way(self._board)
        self._select(None)

    def _click(self, region: str, just_one: bool) -> None:
        selection = self.tool.selection
        if selection and region in selection.moves:
            self._order(
                selection, selection.order_for(region, just_one=just_one), keeps_selection=just_one
            )
            return
        self._context.notice.hide()
        if self.phase_panel and region in self.phase_panel.offered:
            self.phase_panel.choose(region, just_one=just_one)
            return
        if self.phase_panel and region and (reason := self.phase_panel.why_not(region)):
            self._context.notice.warn(reason)
            return
        is_own = bool(self._mover and self._board.own(region, self._mover))
        if selection and selection.picked and region and not is_own:
            self._context.notice.warn(selection.why_not(region))
            if not self._board.stacks.get(region):
                return
        self._select(None if not region or (selection and region == selection.region) else region)

    def _order(self, selection: UnitSelection, order: MapOrder, *, keeps_selection: bool) -> None:
        mover = self._mover

        def carry_out() -> None:
            client = self._client
            for action in [order] if isinstance(order, Fire) else order:
                self._marches.call_off(action.units)
                if client.player != mover or not client.play(action):
                    return
            if isinstance(order, Fire):
                if selection.region in self._waiting():
                    self._select(selection.region)
                return
            board, goal = self._board, order[0].path[-1]
            is_under_way = goal in board.static.sea and any(map(board.cargo, board.stacks[goal]))
            if keeps_selection and selection.region in self._waiting():
                self._select(selection.region)
            elif is_under_way and goal in self._waiting() and goal not in self._battles:
                self._select(goal)

        warnings = " ".join(selection.preview(order).warnings)
        self._confirmation.run(order, warnings, "Move anyway", carry_out)

    def prompt(self) -> Prompt:
        board, selection = self._board, self.tool.selection
        if self.phase_panel:
            return self.phase_panel.prompt()
        if board.state.phase in _STATUS:
            return Prompt(_STATUS[board.state.phase], "", "")
        action = (
            f"Fight in {board.static.places[self._battles[0]]}" if self._battles else "End turn"
        )
        if selection and selection.moves:
            hint = f"Click a lit region to send the picked units there. {SHIFT_CLICK} sends one"
            if any(isinstance(order, Fire) for order in selection.moves.values()):
                hint = "Click an enemy next door to fire at it, or another lit region to move"
        elif selection and any(group.can_act for group in selection.groups):
            hint = (
                "These units have nowhere to go"
                if selection.picked
                else "Pick how many units go, on the right"
            )
        elif selection and (reason := selection.why_not(selection.region)):
            hint = reason.rstrip(".")
        elif self._battles:
            hint = f"{pluralise(len(self._battles), 'battle')} to fight. You may bring up more units first"
        else:
            hint = (
                "Drag a counter, or click a stack to pick its units"
                if self._waiting()
                else "Everything has moved, so end your turn"
            )
        return Prompt("to move", hint, action)

    def standings(self) -> Standings:
        board = self._board
        rows = {
            player: (len(board.held_homelands(player)), board.income(player), power.money)
            if power
            else None
            for player in board.state.order
            for power in [board.state.powers.get(player)]
        }
        return Standings(("HQs", "income", "saved"), rows)

    def proceed(self) -> None:
        if phase_panel := self.phase_panel:
            risk = risk_warning(self._board, shop.purchase) if (shop := self.buy_panel) else ""
            question = " ".join(filter(None, [risk, phase_panel.question()]))
            answer = "Go on anyway" if risk else "Save the points"
            self._confirmation.run(phase_panel, question, answer, phase_panel.proceed)
        elif self._battles:
            self._client.play(FightAll(self._battles[0]))
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        """Let the marches go on, and end the turn unless there is something to ask first."""
        mover, places = self._mover, self._board.static.places
        barred = self._marches.go_on(self._board)
        if self._mover != mover:
            return
        doubts = [
            f"The way from {places[it.region]} to {places[it.goal]} is barred." for it in barred
        ]
        if barred:
            self._call_off(barred[0])
        question = " ".join(filter(None, [*doubts, risk_warning(self._board)]))
        end_turn = partial(self._client.play, EndTurn())
        self._confirmation.run(
            EndTurn(), question or self._idle_question(), "End it anyway", end_turn
        )

    def _idle_question(self) -> str:
        """What to ask a player who could move but has not."""
        player, last = self._board.state.player, self._client.history[-1]
        has_moved = last.action and last.action["do"] in _MOVES
        if has_moved or not self._waiting():
            return ""
        return f"{self._board.static.names[player]} has not moved anything. End the turn?"

    def take_one_step(self) -> None:
        if not self.battle and self._battles:
            self._select(None)
        if self.battle:
            self.battle.roll.click()

    def select_next(self) -> None:
        if self.phase_panel and self.phase_panel.offered:
            self._last_offer = _after(self._last_offer, self.phase_panel.offered)
            self._context.canvas.setFocus()
            self._context.canvas.key_pointer_wanted.emit(self._last_offer)
        elif waiting := list(self._waiting()):
            self.go_to(_after(self.tool.focus(), waiting))

    def resign(self) -> None:
        self._client.play(Resign())
