"""The screens that a ruleset provides, and how they are looked up by `Ruleset.screens`."""

import pkgutil
from collections.abc import Callable, Iterable, Sequence, Set
from typing import Any, NamedTuple

from PySide6.QtWidgets import QDialog, QWidget

from marchland.engine.client import PlayerClient
from marchland.engine.interface.ruleset import Ruleset
from marchland.engine.scenario import Scenario
from marchland.ui.documents.document import Document
from marchland.ui.forms.tables_dialog import TablesDialog, editable_settings
from marchland.ui.play.advice.suggestion import Suggestion, explain_plainly
from marchland.ui.play.advice.tips import Tip
from marchland.ui.play.turn_screen import TurnScreen
from marchland.ui.shell.mode_context import ModeContext

_ALL_SETUP_TOOLS = frozenset({"homeland", "owner", "units", "money"})


class Screens(NamedTuple):
    """Factories for one ruleset's screens.

    `turn` plays, at this laptop or by mail. `tables` edits the scenario's tables.
    `setup_tools` says which of homeland, owner, units and money the editor offers.
    `desk` makes the game master's panel from the `Session` and what the turn screen adds.
    `preview` takes from a scenario the setup that its options leave to the players, for the lobby.
    `explain` puts the start of a bot's plan into words. `tips` gives those that apply to the
    person to act, the most pressing first.
    """

    turn: Callable[[PlayerClient, ModeContext], TurnScreen]
    tables: Callable[[Document, QWidget], QDialog] | None = None
    tables_title: str = "Tables"
    setup_tools: Set[str] = _ALL_SETUP_TOOLS
    calculator: Callable[[Scenario, QWidget], QDialog] | None = None
    desk: Callable[..., QWidget] | None = None
    explain: Callable[[PlayerClient, Sequence[Any]], Suggestion] = explain_plainly
    tips: Callable[[PlayerClient], Iterable[Tip]] = lambda client: ()
    preview: Callable[[Scenario], Scenario] = lambda scenario: scenario


def screens_of(ruleset: Ruleset) -> Screens:
    """Return a ruleset's screens. Tables with no dialog of their own get the general one."""
    screens: Screens = pkgutil.resolve_name(ruleset.screens)
    if not screens.tables and editable_settings(ruleset):
        return screens._replace(tables=TablesDialog)
    return screens


def setup_tools_of(ruleset: Ruleset | None) -> Set[str]:
    """Return the editor's tools for a ruleset, without that for units if it defines none."""
    if not ruleset:
        return _ALL_SETUP_TOOLS
    tools = screens_of(ruleset).setup_tools
    return tools - {"units"} if type(ruleset).pieces is Ruleset.pieces else tools
