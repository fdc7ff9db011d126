from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.ui.play.sc.forecast import Forecast
from marchland.ui.play.turn_screen import Prompt


class Chooser(QWidget):
    """The panel of a phase in which a click on the map picks a place and moves no stack."""

    changed = Signal()

    @property
    def offered(self) -> list[str]:
        """The regions that can be clicked."""
        raise NotImplementedError

    @property
    def marked(self) -> list[str]:
        return []

    def choose(self, region: str, *, just_one: bool) -> None:
        """For a region that is offered."""
        raise NotImplementedError

    def why_not(self, region: str) -> str:
        return ""

    def forecast(self, region: str) -> Forecast | None:
        """For a region that is offered."""
        return None

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def question(self) -> str:
        """What to ask before `proceed`, if it looks like a slip."""
        return ""

    def proceed(self) -> None:
        raise NotImplementedError
