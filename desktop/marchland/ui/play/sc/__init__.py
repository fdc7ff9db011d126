"""The screens of the SC game."""

from marchland.ui.play.sc.calculator import BattleCalculator
from marchland.ui.play.sc.turn import ScTurnScreen
from marchland.ui.play.sc.unit_table import TablesDialog
from marchland.ui.screens import Screens

SCREENS = Screens(
    turn=ScTurnScreen,
    tables=TablesDialog,
    tables_title="Unit table",
    setup_tools={"homeland", "owner", "units", "money"},
    calculator=BattleCalculator,
)
