"""What the pages of the desk have in common."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from marchland.engine.events import GAME_MASTER
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.game_master import Intervention
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.ui.play.great_war.press.issues import PressIssue
from marchland.ui.play.session import Session
from marchland.ui.shell.mode_context import ModeContext
from marchland.ui.widgets.factories import STRETCH, column, replace_widgets


class DeskServices(NamedTuple):
    """What the desk's pages share. `rulings` are those of the month still to be published."""

    session: Session
    static: StaticData
    context: ModeContext
    rulings: dict[str, str]
    see_as: Callable[[str], None]
    read: Callable[[Sequence[str], Callable[[int], PressIssue]], None]

    @property
    def board(self) -> Board:
        return Board(self.static, self.session.game.state)

    def act(self, action: Intervention) -> bool:
        return self.session.play_for(GAME_MASTER, action)

    def centre_on(self, zone: str) -> None:
        self.context.canvas.reveal([zone])
        self.context.animator.flash([zone], self.context.canvas.scene.theme.ink)


class DeskPage(QWidget):
    """The base class of a page of the game master's desk."""

    def __init__(self, desk: DeskServices) -> None:
        super().__init__()
        self.desk, self.static = desk, desk.static
        self._details = column()
        self.setLayout(column(*self.controls(), self._details, STRETCH))

    def controls(self) -> Iterable[QWidget]:
        """Return the widgets at the top of the page. Called once."""
        return ()

    def details(self) -> Iterable[QWidget]:
        """Return the widgets below the controls. Called again at each change."""
        return ()

    def refresh(self) -> None:
        replace_widgets(self._details, self.details())
