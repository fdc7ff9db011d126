"""The Great War as play by mail meets it."""

from collections.abc import Sequence

from marchland.engine.events import MASTER
from marchland.engine.forms import Form
from marchland.engine.history import Step
from marchland.engine.mail import Bulletin, Mail, Move, Packet
from marchland.engine.scenario import Scenario
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.desk import Amend, Preside, Publish, WriteNote
from marchland.rulesets.great_war.mail.bulletins import bulletins
from marchland.rulesets.great_war.mail.layout import form_of
from marchland.rulesets.great_war.orders import Order, Sheet
from marchland.rulesets.great_war.packet import public_scenario
from marchland.rulesets.great_war.phrases import order_text
from marchland.rulesets.great_war.rules import GreatWarRules
from marchland.rulesets.great_war.sheet.draft import Draft
from marchland.rulesets.great_war.state import State, View


class PostOffice(Mail):
    view_type = View
    sheet_type = Sheet
    player_title = "Nation"
    round_title = "Month"

    def __init__(self, rules: GreatWarRules) -> None:
        self._world = rules.world

    def seated(self, state: State) -> list[str]:
        return Board(self._world, state).seated

    def setting(self, player: str) -> Scenario:
        return public_scenario(self._world.scenario, player)

    def news(self, history: Sequence[Step], player: str) -> list[Bulletin]:
        return bulletins(self._world, history, player)

    def why_unusable(self, packet: Packet) -> str:
        view: View = packet.view
        if view.viewer != packet.player:
            return "Its view is not that of its player."
        if len(packet.news) != view.month + bool(view.result):
            return "Its news must have an entry for each month."
        return ""

    def form(self, view: View, news: Sequence[Bulletin]) -> Form:
        return form_of(self._world, view, [it.events for it in news])

    def sheet(self, round_: int, orders: Sequence[Order]) -> Sheet:
        return Sheet.of(round_, orders)

    def refusals(self, view: View, orders: Sequence[Order]) -> list[str]:
        draft = Draft(self._world, view, view.viewer, orders)
        refused = {id(line.order): line.refusal for line in draft.refused}
        return [refused.get(id(order), "") for order in orders]

    def describe(self, order: Order) -> str:
        return order_text(self._world, order)

    def delivery(self, state: State, player: str, sheet: Sheet, *, hold: bool) -> list[Move]:
        moves: list[Move] = [(player, sheet)]
        if player in state.sheets:
            if state.sheets[player] == sheet:
                return []
            moves.insert(0, (MASTER, Amend(player)))
            if not state.is_presided:
                moves = [(MASTER, Preside()), *moves, (MASTER, Preside(on=False))]
        elif hold and not state.is_presided and len(state.sheets) + 1 == len(self.seated(state)):
            moves.insert(0, (MASTER, Preside()))
        return moves

    def note(self, player: str, text: str) -> Move:
        return MASTER, WriteNote((player,), text)

    def notes_to(self, history: Sequence[Step], player: str) -> list[str]:
        events = (it for step in history for it in step.events)
        return [it.detail for it in events if it.kind == "note.master" and player in it.audience]

    def closing(self) -> Move:
        return MASTER, Publish()
