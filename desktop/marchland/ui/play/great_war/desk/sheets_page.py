"""Who has handed in, and all that the game master has done."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.engine.events import INTERVENTION
from marchland.problems import MarchlandError
from marchland.render.styles.player_style import player_styles_of
from marchland.rulesets.great_war.rules.game_master import Amend, Preside, roll_back
from marchland.text import pluralise
from marchland.ui.play.great_war.desk.base_page import DeskPage
from marchland.ui.play.great_war.list_items import chips, item, with_heading
from marchland.ui.widgets.emblems import emblem_label
from marchland.ui.widgets.factories import button

_MOST_INTERVENTIONS = 60


class SheetsPage(DeskPage):
    """Lists each nation's sheet and the game master's interventions, and can roll a month back."""

    def details(self) -> Iterable[QWidget]:
        game, board = self.desk.session.game, self.desk.board
        people_first = sorted(board.seated, key=lambda it: bool(game.scenario.by_id[it].bot))
        yield from with_heading("Sheets", map(self._sheet, people_first))
        actions = {"Leave the desk for good": self._leave}
        if last := board.state.month - (not game.result):
            actions = {f"Roll {self.static.calendar.name(last)} back": self._roll_back} | actions
        yield chips(actions)
        minutes = [it for step in game.history for it in step.events if it.kind == INTERVENTION]
        done = (item(it.text, it.detail) for it in reversed(minutes[-_MOST_INTERVENTIONS:]))
        yield from with_heading("What you have done, the latest first", done)

    def _sheet(self, nation: str) -> QWidget:
        game, name = self.desk.session.game, self.static.names[nation]
        sheet, is_bot = game.state.sheets.get(nation), bool(game.scenario.by_id[nation].bot)
        see = button("Open", partial(self.desk.see_as, nation), "chip")
        see.setAccessibleName(f"Open the sheet of {name}")
        ends = [see]
        if sheet and not is_bot:
            ends.insert(0, button("Give back", partial(self.desk.act, Amend(nation)), "chip"))
        status = (
            f"Handed in {pluralise(len(list(sheet.orders())), 'order')}" if sheet else "Not in yet"
        )
        mark = emblem_label(player_styles_of(game.scenario.players)[nation])
        return item(
            name, status + " · bot" * is_bot, *ends, lead=mark, tone="" if sheet else "doubtful"
        )

    def _roll_back(self) -> None:
        try:
            self.desk.act(roll_back(self.desk.session.game))
        except MarchlandError as error:
            self.desk.context.notice.warn(str(error))

    def _leave(self) -> None:
        session = self.desk.session
        if self.desk.act(Preside(on=False)):
            session.sit(None)
