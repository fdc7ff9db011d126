"""What is on screen in a game of the Great War: the curtain, a nation's sheet, or the desk."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QToolTip

from marchland.engine.events import MASTER
from marchland.engine.game import Step
from marchland.rulesets.great_war.orders import Resign, Sheet
from marchland.rulesets.great_war.rules import GreatWarRules
from marchland.rulesets.great_war.state import State
from marchland.ui.play.great_war.curtain import Curtain, people_to_act
from marchland.ui.play.great_war.desk.panel import DeskPanel
from marchland.ui.play.great_war.map_room import MapRoom
from marchland.ui.play.great_war.paperwork import Paperwork
from marchland.ui.play.great_war.press.issues import Archive, Issue, months_of
from marchland.ui.play.great_war.sheet_panel import SheetPanel
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt
from marchland.ui.stage import Stage
from marchland.ui.widgets.basic import column, refill


class GreatWarTurn(MapRoom):
    """The hot-seat turn screen. A seat's widgets are destroyed when it is left, for secrecy."""

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__(cast(GreatWarRules, session.game.rules).world, stage)
        self._session = session
        self.content: Curtain | SheetPanel | DeskPanel = Curtain(session, self._world)
        self._occasion: tuple[str | None, int] = (None, session.game.state.month)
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

    def _back_issues(self) -> tuple[int, Callable[[int], Issue]]:
        archive = Archive(self._session.game, self._world)
        return len(archive), archive.issue

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.leave.setVisible(self._person is not None)
        super().showEvent(event)

    def refresh(self, step: Step | None) -> None:
        session, game = self._session, self._session.game
        person, is_new_month = session.person, game.state.month != self._occasion[1]
        if is_new_month and not person and self._lone_player in game.to_act:
            session.sit(self._lone_player)
        elif person not in (None, MASTER) and (
            person not in people_to_act(session) or (is_new_month and not self._lone_player)
        ):
            session.sit(None)
        elif (person, game.state.month) != self._occasion:
            self._change_over(person)
            if is_new_month and not person and people_to_act(session):
                self.open_press()
        if not isinstance(self.content, SheetPanel):
            self.content.refresh()
        self._follow()

    def _change_over(self, person: str | None) -> None:
        session, game, stage = self._session, self._session.game, self._stage
        self._occasion = person, game.state.month
        self._close_press()
        QToolTip.hideText()
        stage.animator.stop()
        if person is None:
            self.content = Curtain(session, self._world)
        elif person == MASTER:
            self.content = DeskPanel(session, self._world, stage, self.open_press, self._read)
            self.content.changed.connect(self._follow)
        else:
            paper = Paperwork(self._world, game.view(person), game.drafts.get(person))
            self.content = SheetPanel(paper, months_of(game, person), stage, self.open_press)
            self.content.changed.connect(self._follow)
            self.content.finished.connect(partial(self._hand_in, paper))
            paper.changed.connect(lambda: session.keep_draft(person, paper.kept))
        refill(self._slot, [self.content])
        self.map_bar.leave.setVisible(person is not None)
        stage.canvas.setFocus()
        # Even where the last player was looking is a secret.
        if not self._lone_player:
            self.map_bar.mode.choose("Political")
            stage.canvas.close_in_on(self.home(), math.inf)

    def _hand_in(self, paper: Paperwork, sheet: Sheet) -> None:
        self._session.keep_draft(paper.nation, paper.kept)
        self._session.play(sheet)

    def _draw_curtain(self) -> None:
        if self.isVisible():
            self._session.sit(None)

    def prompt(self) -> Prompt:
        return self.content.prompt()

    def proceed(self) -> None:
        self.content.proceed()

    def take_returns(self, paths: Sequence[Path]) -> bool:
        if isinstance(self.content, DeskPanel):
            self.content.take_returns(paths)
        return isinstance(self.content, DeskPanel)

    def resign(self) -> None:
        self._session.play(Resign())
