"""What is on screen in a game of the Great War: the curtain, a nation's sheet, or the desk."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QToolTip

from marchland.engine.events import GAME_MASTER
from marchland.engine.history import Step
from marchland.rulesets.great_war.actions import Resign, Sheet
from marchland.rulesets.great_war.rules.game_rules import GreatWarRules
from marchland.rulesets.great_war.state import State
from marchland.ui.play.great_war.base_screen import BaseScreen
from marchland.ui.play.great_war.curtain import Curtain, people_to_act
from marchland.ui.play.great_war.desk.panel import DeskPanel
from marchland.ui.play.great_war.press.issues import PressArchive, PressIssue, months_of
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel
from marchland.ui.play.great_war.turn_sheet.panel import SheetPanel
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import column, replace_widgets


class GreatWarTurnScreen(BaseScreen):
    """The hot-seat turn screen. A seat's widgets are destroyed when it is left, for secrecy."""

    def __init__(self, session: Session, context: ModeContext) -> None:
        super().__init__(cast(GreatWarRules, session.game.rules).static, context)
        self._session = session
        self.content: Curtain | SheetPanel | DeskPanel = Curtain(session, self._static)
        self._shown_for: tuple[str | None, int] = (None, session.game.state.month)
        self._slot = column(self.content)
        self.setLayout(self._slot)
        if self._lone_player in session.game.to_act:
            session.sit(self._lone_player)

    @property
    def _lone_player(self) -> str | None:
        """The only person playing, who needs no curtain. None with several or a game master."""
        game = self._session.game
        people = [seat.id for seat in game.scenario.seats if not seat.bot]
        return people[0] if len(people) == 1 and not game.state.is_presided else None

    @property
    def sheet(self) -> SheetPanel | None:
        if isinstance(self.content, DeskPanel):
            return self.content.sheet
        return self.content if isinstance(self.content, SheetPanel) else None

    @property
    def _person(self) -> str | None:
        return self._session.person

    @property
    def _view(self) -> State:
        return cast(State, self._session.view)

    def _back_issues(self) -> tuple[int, Callable[[int], PressIssue]]:
        archive = PressArchive(self._session.game, self._static)
        return len(archive), archive.issue

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.leave.setVisible(self._person is not None)
        super().showEvent(event)

    def refresh(self, step: Step | None) -> None:
        session, game = self._session, self._session.game
        person, is_new_month = session.person, game.state.month != self._shown_for[1]
        if is_new_month and not person and self._lone_player in game.to_act:
            session.sit(self._lone_player)
        elif person not in (None, GAME_MASTER) and (
            person not in people_to_act(session) or (is_new_month and not self._lone_player)
        ):
            session.sit(None)
        elif (person, game.state.month) != self._shown_for:
            self._switch_content(person)
            if is_new_month and not person and people_to_act(session):
                self.open_press()
        if not isinstance(self.content, SheetPanel):
            self.content.refresh()
        self._follow()

    def _switch_content(self, person: str | None) -> None:
        session, game, context = self._session, self._session.game, self._context
        self._shown_for = person, game.state.month
        self._close_press()
        QToolTip.hideText()
        context.animator.stop()
        if person is None:
            self.content = Curtain(session, self._static)
        elif person == GAME_MASTER:
            self.content = DeskPanel(session, self._static, context, self.open_press, self._read)
            self.content.changed.connect(self._follow)
        else:
            model = OrderSheetModel(self._static, game.view(person), game.drafts.get(person))
            self.content = SheetPanel(model, months_of(game, person), context, self.open_press)
            self.content.changed.connect(self._follow)
            self.content.finished.connect(partial(self._hand_in, model))
            model.changed.connect(lambda: session.save_draft(person, model.saved_draft))
        replace_widgets(self._slot, [self.content])
        self.map_bar.leave.setVisible(person is not None)
        context.canvas.setFocus()
        # Even where the last player was looking is a secret.
        if not self._lone_player:
            self.map_bar.mode.choose("Political")
            context.canvas.zoom_to_regions(self.home_regions(), math.inf)

    def _hand_in(self, model: OrderSheetModel, sheet: Sheet) -> None:
        self._session.save_draft(model.nation, model.saved_draft)
        self._session.play(sheet)

    def _draw_curtain(self) -> None:
        if self.isVisible():
            self._session.sit(None)

    def prompt(self) -> Prompt:
        return self.content.prompt()

    def proceed(self) -> None:
        self.content.proceed()

    def import_returned_files(self, paths: Sequence[Path]) -> bool:
        if isinstance(self.content, DeskPanel):
            self.content.import_returned_files(paths)
        return isinstance(self.content, DeskPanel)

    def resign(self) -> None:
        self._session.play(Resign())
