"""The base class of the panels for choosing a homeland, placing and buying."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from marchland.ui.play.sc.action_preview import ActionPreview
from marchland.ui.play.turn_screen import Prompt


class PhasePanel(QWidget):
    """The panel of a phase in which a click on the map picks a place and moves no stack."""

    changed = Signal()

    @property
    def offered(self) -> list[str]:
        """The regions that can be clicked."""
        raise NotImplementedError

    @property
    def marked(self) -> list[str]:
        """The regions to outline as already chosen."""
        return []

    def choose(self, region: str, *, just_one: bool) -> None:
        """Handle a click on an offered region. `just_one` is true if Shift was held."""
        raise NotImplementedError

    def why_not(self, region: str) -> str:
        """Return why a region is not offered, or "" to let the click select it."""
        return ""

    def preview(self, region: str) -> ActionPreview | None:
        """Return the callout for an offered region, if it has one."""
        return None

    def prompt(self) -> Prompt:
        """Return the texts of the top bar in this phase."""
        raise NotImplementedError

    def question(self) -> str:
        """Return a question to confirm before `proceed`, or "" if there is no doubt."""
        return ""

    def proceed(self) -> None:
        """Play what the main button says."""
        raise NotImplementedError
