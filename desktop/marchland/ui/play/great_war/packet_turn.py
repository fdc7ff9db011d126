"""The turn sheet, the map and the press of a nation that plays by mail."""

from collections.abc import Callable
from typing import cast

from marchland.engine.game import Step
from marchland.engine.position import Position
from marchland.rulesets.great_war.rules import GreatWarRules
from marchland.rulesets.great_war.state import View
from marchland.ui.play.correspondent import Correspondent
from marchland.ui.play.great_war.map_room import MapRoom
from marchland.ui.play.great_war.paperwork import Paperwork
from marchland.ui.play.great_war.press.issues import Issue
from marchland.ui.play.great_war.sheet_panel import SheetPanel
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.stage import Stage
from marchland.ui.widgets.basic import column


class PacketTurn(MapRoom):
    """The turn screen of a packet. It ends in an orders file, not in a move of a game."""

    def __init__(self, correspondent: Correspondent, stage: Stage) -> None:
        super().__init__(cast(GreatWarRules, correspondent.rules).world, stage)
        self._correspondent, self._packet = correspondent, correspondent.packet
        view, draft = self._view, correspondent.draft()
        is_begun = isinstance(draft, dict) and draft.get("month") == view.month
        paper = Paperwork(
            self._world, view, draft, None if is_begun else view.sheets.get(view.viewer)
        )
        # The last draft says nothing of when he last read a packet: he may have changed no order.
        paper.since = max(1, view.month - 1)
        months = [it.events for it in self._packet.news]
        self._sheet = SheetPanel(paper, months, stage, self.open_press, "Save the orders")
        self._sheet.changed.connect(self._follow)
        self._sheet.finished.connect(lambda: correspondent.save_orders())
        paper.changed.connect(self._keep)
        correspondent.sheet = None if view.result else paper.draft.sheet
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
        paper = self._sheet.paper
        self._correspondent.sheet = None if self._view.result else paper.draft.sheet
        self._correspondent.keep_draft(paper.kept)

    def _back_issues(self) -> tuple[int, Callable[[int], Issue]]:
        return len(self._packet.news) - 1, self._issue

    def _issue(self, month: int) -> Issue:
        news, owners = self._packet.news, dict(self._world.first_owners)
        for bulletin in news[:month]:
            owners |= bulletin.owners
        is_last_word = self._view.result and month == len(news) - 1
        events = news[month - 1].events + (news[-1].events if is_last_word else ())
        return Issue(self._world, month, events, Position(owners=owners))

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
