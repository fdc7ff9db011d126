"""The Great War's implementation of play by mail."""

from collections.abc import Sequence

from marchland.engine.events import GAME_MASTER
from marchland.engine.history import Step
from marchland.engine.interface.mail import Bulletin, Mail, Packet, PlayerAction
from marchland.engine.interface.turn_sheet_form import TurnSheetForm
from marchland.rulesets.great_war.actions import Order, Sheet
from marchland.rulesets.great_war.mail.all_quantities import resolve_all
from marchland.rulesets.great_war.mail.packet_news import bulletins
from marchland.rulesets.great_war.mail.workbook_layout import workbook_form
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.game_master import Amend, Preside, Publish, WriteNote
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.rulesets.great_war.state import State, View
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft


class GreatWarMail(Mail):
    """Gives play by mail the game's packets, workbook layout and checks of orders."""

    view_type = View
    sheet_type = Sheet
    player_title = "Nation"
    round_title = "Month"

    def __init__(self, rules: GreatWarRules) -> None:
        self._static = rules.static

    def active_players(self, state: State) -> list[str]:
        return Board(self._static, state).seated

    def news(self, history: Sequence[Step], player: str) -> list[Bulletin]:
        return bulletins(self._static, history, player)

    def why_unusable(self, packet: Packet) -> str:
        view: View = packet.view
        if view.viewer != packet.player:
            return "Its view is not that of its player."
        if len(packet.news) != view.month + bool(view.result):
            return "Its news must have an entry for each month."
        return ""

    def form(self, view: View, news: Sequence[Bulletin]) -> TurnSheetForm:
        return workbook_form(self._static, view, [it.events for it in news])

    def make_sheet(self, round_: int, orders: Sequence[Order]) -> Sheet:
        return Sheet.of(round_, orders)

    def check(self, view: View, orders: Sequence[Order]) -> list[tuple[Order, str]]:
        counted = resolve_all(self._static, view, orders)
        draft = SheetDraft(self._static, view, view.viewer, (it for it, why in counted if not why))
        refused = {id(line.order): line.refusal for line in draft.refused}
        return [(order, why or refused.get(id(order), "")) for order, why in counted]

    def describe(self, order: Order) -> str:
        return order_text(self._static, order)

    def submit_actions(
        self, state: State, player: str, sheet: Sheet, *, hold: bool
    ) -> list[PlayerAction]:
        moves: list[PlayerAction] = [(player, sheet)]
        if player in state.sheets:
            if state.sheets[player] == sheet:
                return []
            moves.insert(0, (GAME_MASTER, Amend(player)))
            if not state.is_presided:
                moves = [(GAME_MASTER, Preside()), *moves, (GAME_MASTER, Preside(on=False))]
        elif (
            hold
            and not state.is_presided
            and len(state.sheets) + 1 == len(self.active_players(state))
        ):
            moves.insert(0, (GAME_MASTER, Preside()))
        return moves

    def note(self, player: str, text: str) -> PlayerAction:
        return GAME_MASTER, WriteNote((player,), text)

    def notes_to(self, history: Sequence[Step], player: str) -> list[str]:
        events = (it for step in history for it in step.events)
        return [it.detail for it in events if it.kind == "note.master" and player in it.audience]

    def resolve_action(self) -> PlayerAction:
        return GAME_MASTER, Publish()
