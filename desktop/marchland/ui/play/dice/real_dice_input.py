"""Collects the faces of real dice for an action."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from marchland.engine.dice import RollNeededError, TypedRolls


class RealDiceInput(QObject):
    """Collects the faces of real dice, trying the action again with each until it needs no more."""

    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.wanted: RollNeededError | None = None
        self.faces: tuple[int, ...] = ()
        self._attempt: Callable[[TypedRolls], object] = lambda _: None

    def begin(self, attempt: Callable[[TypedRolls], object], faces: tuple[int, ...] = ()) -> None:
        """Call `attempt` now, and again after each face, until it stops asking for a roll."""
        self._attempt = attempt
        self._try(TypedRolls(faces, asks=True))

    def enter_face(self, face: int) -> None:
        if self.wanted and 1 <= face <= self.wanted.sides:
            self._try(TypedRolls((*self.faces, face), asks=True))

    def take_back(self) -> None:
        """Remove the last face, or cancel the action if none has been entered."""
        if self.faces:
            self._try(TypedRolls(self.faces[:-1], asks=True))
        else:
            self.cancel()

    def roll_the_rest(self) -> None:
        if self.wanted:
            self._try(TypedRolls(self.faces))

    def cancel(self) -> None:
        self.wanted, self.faces = None, ()
        self.changed.emit()

    def _try(self, typed: TypedRolls) -> None:
        # An action that succeeds may begin the next one's roll before it returns.
        self.wanted, self.faces = None, ()
        try:
            self._attempt(typed)
        except RollNeededError as wanted:
            self.wanted, self.faces = wanted, typed.faces
        self.changed.emit()
