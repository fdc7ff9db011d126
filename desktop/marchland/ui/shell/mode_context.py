"""`ModeContext`, which the modes share, and the `Mode` protocol that each implements."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from marchland.ui.canvas.animator import Animator
from marchland.ui.canvas.widget import Canvas
from marchland.ui.shell.command_binding import Commands
from marchland.ui.shell.repeated_input_guard import InputGuard
from marchland.ui.shell.top_bar import TopBar
from marchland.ui.user_profile import Profile
from marchland.ui.widgets.notice import Notice


@dataclass(frozen=True)
class ModeContext:
    """The widgets and services that every mode and turn screen uses."""

    canvas: Canvas
    bar: TopBar
    notice: Notice
    commands: Commands
    profile: Profile
    animator: Animator
    input_guard: InputGuard


class Mode(Protocol):
    """Edit, Play or Look back. From `enter` to `leave` it alone controls canvas and top bar."""

    @property
    def panel(self) -> QWidget:
        """The side panel. The workspace reads it at start-up, so it must never be replaced."""

    def enter(self) -> None:
        """Show the mode's scene, tool and top bar, and say whether undo and redo are allowed."""

    def leave(self) -> None:
        """Stop timers and hide what floats over the map. Keep the state for the next `enter`."""

    def undo(self) -> None:
        """Handle Edit > Undo. Do nothing if there is nothing to undo."""

    def redo(self) -> None:
        """Handle Edit > Redo. Do nothing if there is nothing to redo."""

    def proceed(self) -> None:
        """Handle the top bar's main button."""
