"""The `TurnScreen` interface, which each ruleset implements, and the types that it returns."""

from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from PySide6.QtWidgets import QWidget

from marchland.engine.client import SeenStep
from marchland.render.scene import Scene
from marchland.ui.canvas.tool import Tool


class Prompt(NamedTuple):
    """The texts of the top bar: a status, a hint on what to do, and the main button.

    `status` follows the player's name (“Germany to move”), but stands alone in a game with a
    curtain or by mail. An empty `button` disables the button. If the turn can only begin with that
    button, `opening` names it for the hand-over, whose one press then does both.
    """

    status: str
    hint: str
    button: str
    opening: str = ""


class UndoTarget(Protocol):
    """What the Undo and Redo commands act on."""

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
    """A ruleset's part of the side panel, with its map tool. It is made from a `PlayerClient`.

    A subclass sets `tool` and implements the methods that raise `NotImplementedError`.
    It emits `tool.changed` whenever `prompt` may have changed.
    """

    tool: Tool
    # In pixels. If not 0, the screen has the whole side panel, also once the game is over.
    panel_width = 0
    # Whether `take_one_step` ever does anything.
    has_steps = False
    # Whether it implements `resign`.
    can_resign = True
    # Set by `refresh` to make the bots wait for the main button, so that a person can still undo.
    pauses_bots = False
    # Whether the laptop goes from person to person, and not one host plays for all.
    is_handed_over = True
    # Set by play mode: `Screens.desk` with the session filled in, which only the desk may hold.
    make_desk: Callable[..., QWidget]

    def undo_target(self) -> UndoTarget | None:
        """Return what Undo acts on by mail or in a game with a curtain, or None for nothing.

        The game's own undo is not used there, since the last action may be another player's.
        """
        return None

    def drafted_action(self) -> object:
        """Return the action that the orders stand for so far, for an orders file; None if none."""
        return None

    def home_regions(self) -> Collection[str]:
        """Return the regions to zoom to when the game opens, or none for all that are in play."""
        return ()

    def decorate_scene(self, scene: Scene) -> Scene:
        """Return the scene with this screen's own colouring or marks. Called after `refresh`."""
        return scene

    def refresh(self, step: SeenStep | None) -> None:
        """Update the panel and the tool from the client. Called after every change to the game.

        `step` is the step just played, or None after an undo, a change of seats or of mode.
        """
        raise NotImplementedError

    def prompt(self) -> Prompt:
        """Return the texts of the top bar. It must change nothing, and is also called for bots."""
        raise NotImplementedError

    def standings(self) -> Standings:
        """Return the players' figures, for the side panel and the result card."""
        raise NotImplementedError

    def proceed(self) -> None:
        """Do what the main button says. Also called on Enter."""
        raise NotImplementedError

    def take_one_step(self) -> None:
        """Do the smallest part of `proceed`, such as one duel. Called only if `has_steps`."""

    def go_to(self, region: str) -> None:
        """Select a region, scroll it into view, and move the keyboard cursor to it."""
        raise NotImplementedError

    def select_next(self) -> None:
        """Go to the next thing on the map that awaits orders, wrapping round. Else do nothing."""
        raise NotImplementedError

    def import_returned_files(self, paths: Sequence[Path]) -> bool:
        """Import orders files and workbooks dropped on the window. Return False to decline them."""
        return False

    def resign(self) -> None:
        """Play the resignation of the player to act, who has already confirmed it."""
        raise NotImplementedError
