"""The part of the play screen that a ruleset provides."""

from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from marchland.engine.game import Step
from marchland.render.scene import Scene
from marchland.ui.canvas.tool import Tool


class Prompt(NamedTuple):
    """The top line: “Germany `doing`”, what to do next, and the text of the main button.

    Behind a curtain `doing` is the whole of it, and with no `button` there is nothing to do.
    """

    doing: str
    hint: str
    button: str


class Undoing(Protocol):
    @property
    def can_undo(self) -> bool: ...

    @property
    def can_redo(self) -> bool: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


class Standings(NamedTuple):
    """The players in turn order with their figures under `columns`; None for one who is out."""

    columns: Sequence[str]
    rows: Mapping[str, Sequence[int | str] | None]


class TurnScreen(QWidget):
    """The upper part of the side panel, and the tool for the map. It acts through the session.

    Its tool's `changed` also tells the mode that the prompt may have changed.
    """

    tool: Tool
    # A screen with a width of its own has the side panel to itself, also once the game is over.
    own_width = 0
    # Whether `take_one_step` ever does anything.
    has_steps = False
    # Set by `refresh` to make the bots wait for the main button, so that a person can still undo.
    holds_bots = False

    def undoing(self) -> Undoing | None:
        """What Undo works on behind a curtain, where the last action may be someone else's."""
        return None

    def home(self) -> Collection[str]:
        """The regions on which the map opens, if not all that are in play."""
        return ()

    def dressed(self, scene: Scene) -> Scene:
        """The map as this screen wants it shown."""
        return scene

    def refresh(self, step: Step | None) -> None:
        """Show the session as it now is. `step` was just played, if anything was."""
        raise NotImplementedError

    def prompt(self) -> Prompt:
        raise NotImplementedError

    def standings(self) -> Standings:
        raise NotImplementedError

    def proceed(self) -> None:
        raise NotImplementedError

    def take_one_step(self) -> None:
        """Do the smallest part of what `proceed` would do at once, if it has parts."""

    def go_to(self, region: str) -> None:
        """Select a region, bring it into sight, and put the keyboard's pointer on it."""
        raise NotImplementedError

    def select_next(self) -> None:
        """Go to the next thing on the map that awaits orders."""
        raise NotImplementedError

    def take_returns(self, paths: Sequence[Path]) -> bool:
        """Orders files and workbooks that were dropped on the window. False if it has no use for them."""
        return False

    def resign(self) -> None:
        raise NotImplementedError
