"""The turn sheet, the map and the press of a nation that plays by mail."""

from collections.abc import Callable
from typing import cast

from marchland.engine.history import Step
from marchland.engine.interface.map_position import Position
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.rulesets.great_war.state import View
from marchland.ui.play.correspondent import Correspondent
from marchland.ui.play.great_war.base_screen import BaseScreen
from marchland.ui.play.great_war.press.issues import PressIssue
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column


class PacketScreen(BaseScreen):
    """The turn screen of a packet. It ends in an orders file, not in a move of a game."""

    def __init__(self, correspondent: Correspondent, context: ModeContext) -> None:
        super().__init__(cast(GreatWarRules, correspondent.rules).static, context)
        self._correspondent, self._packet = correspondent, correspondent.packet
        view, draft = self._view, correspondent.draft()
        is_begun = isinstance(draft, dict) and draft.get("month") == view.month
        model = OrderSheetModel(
            self._static, view, draft, None if is_begun else view.sheets.get(view.viewer)
        )
        # The last draft says nothing of when he last read a packet: he may have changed no order.
        model.since = max(1, view.month - 1)
        months = [it.events for it in self._packet.news]
        self._sheet = SheetPanel(model, months, context, self.open_press, "Save the orders")
        self._sheet.changed.connect(self._follow)
        self._sheet.finished.connect(lambda: correspondent.save_orders())
        model.changed.connect(self._keep)
        correspondent.sheet = None if view.result else model.draft.sheet
        self.map_bar.leave.hide()
        self.setLayout(column(self._sheet))

    @property
    def sheet(self) -> SheetPanel:
        return self._sheet

    @property
    def _person(self) -> str:
        return self._packet.player

    @property
    def _view(self) -> View:
        return cast(View, self._packet.view)

    def _keep(self) -> None:
        model = self._sheet.model
        self._correspondent.sheet = None if self._view.result else model.draft.sheet
        self._correspondent.save_draft(model.saved_draft)

    def _back_issues(self) -> tuple[int, Callable[[int], PressIssue]]:
        return len(self._packet.news) - 1, self._issue

    def _issue(self, month: int) -> PressIssue:
        news, owners = self._packet.news, dict(self._static.first_owners)
        for bulletin in news[:month]:
            owners |= bulletin.owners
        is_last_word = self._view.result and month == len(news) - 1
        events = news[month - 1].events + (news[-1].events if is_last_word else ())
        return PressIssue(self._static, month, events, Position(owners=owners))

    def refresh(self, step: Step | None) -> None:
        self._follow()

    def prompt(self) -> Prompt:
        if result := self._view.result:
            return Prompt("The game is over", result.reason, "Read the press")
        return self._sheet.prompt()

    def proceed(self) -> None:
        if self._view.result:
            self.open_press()
        else:
            self._sheet.proceed()
