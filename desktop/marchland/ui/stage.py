"""What Edit and Play share, and what each of them must provide."""

from dataclasses import dataclass
from typing import Protocol

from PySide6.QtWidgets import QWidget

from marchland.ui.canvas.animator import Animator
from marchland.ui.canvas.view import Canvas
from marchland.ui.commands import Commands
from marchland.ui.input_guard import InputGuard
from marchland.ui.profile import Profile
from marchland.ui.top_bar import TopBar
from marchland.ui.widgets.notice import Notice


@dataclass(frozen=True)
class Stage:
    canvas: Canvas
    bar: TopBar
    notice: Notice
    commands: Commands
    profile: Profile
    animator: Animator
    input_guard: InputGuard


class Mode(Protocol):
    """Between `enter` and `leave` it has the stage to itself."""

    @property
    def panel(self) -> QWidget: ...

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...

    def proceed(self) -> None:
        """What the main button does."""
