"""Opens and closes the rules dialog and the battle calculator."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

from marchland.engine.scenario import Scenario
from marchland.rulesets import rulesets
from marchland.ui.play.rules_dialog import RulesDialog
from marchland.ui.play.ruleset_screens import screens_of
from marchland.ui.shell.command_binding import Commands


class ReferenceWindows:
    """Keeps at most one rules dialog and one battle calculator open, for the current scenario."""

    def __init__(
        self, parent: QWidget, commands: Commands, scenario: Callable[[], Scenario]
    ) -> None:
        self._parent, self._commands, self._scenario = parent, commands, scenario
        self.windows: dict[str, QDialog] = {}
        commands.bind("game.rules", lambda: self._show("rules", RulesDialog))
        commands.bind("game.calculator", self._show_calculator)

    def follow(self) -> None:
        """Enable the commands that the current scenario supports."""
        self._commands.allow("game.rules", bool(self._scenario().ruleset))
        self._commands.allow("game.calculator", self._calculator() is not None)

    def close(self) -> None:
        for name in list(self.windows):
            self._close(name)

    def _calculator(self) -> Callable[[Scenario, QWidget], QDialog] | None:
        ruleset = rulesets().get(self._scenario().ruleset)
        return screens_of(ruleset).calculator if ruleset else None

    def _show_calculator(self) -> None:
        if calculator := self._calculator():
            self._show("calculator", calculator)

    def _show(self, name: str, make: Callable[[Scenario, QWidget], QDialog]) -> None:
        self._close(name)
        self.windows[name] = make(self._scenario(), self._parent)
        self.windows[name].show()

    def _close(self, name: str) -> None:
        if (window := self.windows.pop(name, None)) and isValid(window):
            window.close()
            window.deleteLater()
