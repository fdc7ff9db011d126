"""The screens of the SC game."""

from marchland.ui.play.sc.calculator import Calculator
from marchland.ui.play.sc.turn import ScTurn
from marchland.ui.play.sc.unit_table import UnitTableDialog
from marchland.ui.screens import Screens

SCREENS = Screens(
    turn=ScTurn,
    tables=UnitTableDialog,
    tables_title="Unit table",
    setup_tools={"homeland", "owner", "units", "money"},
    calculator=Calculator,
)
