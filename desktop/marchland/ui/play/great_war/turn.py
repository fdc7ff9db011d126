"""What is on screen in a game of the Great War: the curtain, a nation's sheet, or the desk."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QToolTip

from marchland.engine.events import MASTER
from marchland.engine.game import Step
from marchland.render.scene import Scene
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.orders import Resign, Sheet
from marchland.rulesets.great_war.politics import goals
from marchland.rulesets.great_war.rules import GreatWarRules
from marchland.ui.play.great_war.curtain import Curtain, people_to_act
from marchland.ui.play.great_war.desk.panel import DeskPanel
from marchland.ui.play.great_war.map_bar import MapBar
from marchland.ui.play.great_war.map_modes import MODES
from marchland.ui.play.great_war.map_tool import CommandTool
from marchland.ui.play.great_war.paperwork import Paperwork
from marchland.ui.play.great_war.press.issues import Archive, Issue, months_of
from marchland.ui.play.great_war.press.reader import PressReader
from marchland.ui.play.great_war.sheet_panel import SheetPanel
from marchland.ui.play.session import Session
from marchland.ui.play.turn_screen import Prompt, Standings, TurnScreen, Undoing
from marchland.ui.stage import Stage
from marchland.ui.widgets.basic import column, refill

_HOME_STEPS = 4


class GreatWarTurn(TurnScreen):
    """Whatever belongs to one seat is destroyed when that seat is left."""

    own_width = 440
    tool: CommandTool

    def __init__(self, session: Session, stage: Stage) -> None:
        super().__init__()
        self._session, self._stage = session, stage
        self._world = cast(GreatWarRules, session.game.rules).world
        self.tool = CommandTool(stage.notice.warn)
        self.content: Curtain | SheetPanel | DeskPanel = Curtain(session, self._world)
        self.reader: PressReader | None = None
        self._occasion: tuple[str | None, int] = (None, session.game.state.month)
        self._dressed_for: object = None
        self._slot = column(self.content)
        self.setLayout(self._slot)
        self.map_bar = MapBar(stage.canvas, self.open_press, self._draw_curtain)
        self.map_bar.mode.currentIndexChanged.connect(self._follow)
        self.destroyed.connect(self.map_bar.deleteLater)
        commands = stage.commands
        commands["secret.curtain"].triggered.connect(self._draw_curtain)
        commands["secret.press"].triggered.connect(self._toggle_press)
        commands["secret.next_page"].triggered.connect(self._leaf_on)
        commands["secret.last_page"].triggered.connect(self._leaf_back)
        commands["secret.map"].triggered.connect(self._next_map)
        if self._lone_player in session.game.to_act:
            session.sit(self._lone_player)

    @property
    def _lone_player(self) -> str | None:
        """One who has nobody to hide from needs no curtain."""
        game = self._session.game
        people = [seat.id for seat in game.scenario.seats if not seat.bot]
        return people[0] if len(people) == 1 and not game.state.is_presided else None

    @property
    def sheet(self) -> SheetPanel | None:
        if isinstance(self.content, DeskPanel):
            return self.content.sheet
        return self.content if isinstance(self.content, SheetPanel) else None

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

    def home(self) -> Collection[str]:
        world, person = self._world, self._session.person
        if person not in world.homelands:
            return [world.capitals[seat] for seat in world.seats]
        near = {world.capitals[person]}
        for _ in range(_HOME_STEPS):
            near.update(*(world.overland[zone] for zone in near))
        return near.union(*(world.coasts[zone] for zone in near if zone in world.homelands[person]))

    def _follow(self) -> None:
        sheet = self.sheet
        board = sheet.paper.board if sheet else Board(self._world, self._session.view)
        self.tool.follow(board, sheet)
        if self.isVisible() and self._dressed_for != (board, self.map_bar.mode.currentData()):
            self._stage.canvas.show_scene(self.dressed(self._stage.canvas.scene))

    def dressed(self, scene: Scene) -> Scene:
        board, sheet, mode = self.tool.board, self.sheet, self.map_bar.mode.currentData()
        assert board
        if self._dressed_for != (board, mode) or not self.tool.look:
            self._dressed_for = board, mode
            self.tool.look = MODES[mode](board, sheet.paper.nation if sheet else "")
        self.map_bar.show_key(self.tool.look.key)
        return replace(scene, position=self.tool.look.position, tints=self.tool.look.tints)

    def open_press(self) -> None:
        archive, name = Archive(self._session.game, self._world), self._world.calendar.name
        if len(archive):
            self._read([name(month + 1) for month in range(len(archive))], archive.issue)
        else:
            self._stage.notice.tell("The first issue comes out at the end of this month.")

    def _read(self, titles: Sequence[str], issue_of: Callable[[int], Issue]) -> None:
        self._close_press()
        self.reader = PressReader(self._stage, titles, issue_of)

    def _close_press(self) -> None:
        if self.reader:
            self.reader.hide()
            self.reader.deleteLater()
        self.reader = None

    def _toggle_press(self) -> None:
        if self.reader and self.reader.isVisible():
            self._close_press()
        elif self.isVisible():
            self.open_press()

    def _draw_curtain(self) -> None:
        if self.isVisible():
            self._session.sit(None)

    def _leaf_on(self) -> None:
        if self.sheet:
            self.sheet.leaf(1)

    def _leaf_back(self) -> None:
        if self.sheet:
            self.sheet.leaf(-1)

    def _next_map(self) -> None:
        self.map_bar.mode.setCurrentIndex((self.map_bar.mode.currentIndex() + 1) % len(MODES))

    def showEvent(self, event: QShowEvent) -> None:
        self.map_bar.leave.setVisible(self._session.person is not None)
        self.map_bar.show()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.map_bar.hide()
            self._close_press()

    def undoing(self) -> Undoing | None:
        return self.sheet.paper if self.sheet else None

    def prompt(self) -> Prompt:
        return self.content.prompt()

    def proceed(self) -> None:
        self.content.proceed()

    def standings(self) -> Standings:
        board = Board(self._world, self._session.view)
        rows = {
            seat: [goals.points(board, seat), len(board.lands[seat])]
            if board.is_seated(seat)
            else None
            for seat in self._world.seats
        }
        return Standings(("Points", "Zones"), rows)

    def go_to(self, region: str) -> None:
        self._stage.canvas.reveal([region])
        if self.sheet and region in self._world.places:
            self.sheet.choose(region)

    def select_next(self) -> None:
        """Forces that have no orders, those that face an enemy first."""
        if not (sheet := self.sheet):
            return
        board, nation, world = sheet.paper.board, sheet.paper.nation, self._world
        zones = sorted(
            (
                zone
                for zone in board.nations[nation].forces
                if sheet.muster.staff.free(nation, zone)
            ),
            key=lambda zone: not any(board.is_hostile(it, nation) for it in world.neighbours[zone]),
        )
        if zones:
            at = zones.index(sheet.muster.zone) + 1 if sheet.muster.zone in zones else 0
            self.go_to(zones[at % len(zones)])

    def resign(self) -> None:
        self._session.play(Resign())
