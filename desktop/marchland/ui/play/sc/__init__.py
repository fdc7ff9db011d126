"""The screens of the SC game."""

from marchland.rulesets.sc.rules.game_start import without_open_choices
from marchland.ui.play.ruleset_screens import Screens
from marchland.ui.play.sc import advice
from marchland.ui.play.sc.battle_calculator import BattleCalculator
from marchland.ui.play.sc.tables_dialog import TablesDialog
from marchland.ui.play.sc.turn_screen import ScTurnScreen

SCREENS = Screens(
    turn=ScTurnScreen,
    tables=TablesDialog,
    tables_title="Unit table",
    setup_tools={"homeland", "owner", "units", "money"},
    calculator=BattleCalculator,
    explain=advice.explain,
    tips=advice.tips,
    preview=without_open_choices,
)
