"""What the pages of the desk have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from marchland.engine.events import MASTER
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.desk import Intervention
from marchland.rulesets.great_war.world import World
from marchland.ui.play.great_war.press.issues import Issue
from marchland.ui.play.session import Session
from marchland.ui.stage import Stage
from marchland.ui.widgets.basic import STRETCH, column, refill


class Desk(NamedTuple):
    """What the desk's pages share. `rulings` are those of the month still to be published."""

    session: Session
    world: World
    stage: Stage
    rulings: dict[str, str]
    see_as: Callable[[str], None]
    read: Callable[[Sequence[str], Callable[[int], Issue]], None]

    @property
    def board(self) -> Board:
        return Board(self.world, self.session.game.state)

    def act(self, action: Intervention) -> bool:
        return self.session.play_for(MASTER, action)

    def look_at(self, zone: str) -> None:
        self.stage.canvas.reveal([zone])
        self.stage.animator.flash([zone], self.stage.canvas.scene.theme.ink)


class Page(QWidget):
    """The base class of a page of the game master's desk."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk, self.world = desk, desk.world
        self._report = column()
        self.setLayout(column(*self.controls(), self._report, STRETCH))

    def controls(self) -> Iterable[QWidget]:
        """Return the widgets at the top of the page. Called once."""
        return ()

    def report(self) -> Iterable[QWidget]:
        """Return the widgets below the controls. Called again at each change."""
        return ()

    def refresh(self) -> None:
        refill(self._report, self.report())
