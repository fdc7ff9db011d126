"""The screens of World War X."""

from marchland.ui.play.ruleset_screens import Screens
from marchland.ui.play.world_war_x import advice
from marchland.ui.play.world_war_x.battle_calculator import BattleCalculator
from marchland.ui.play.world_war_x.tables_dialog import TablesDialog
from marchland.ui.play.world_war_x.turn_screen import WorldWarTurnScreen

SCREENS = Screens(
    turn=WorldWarTurnScreen,
    tables=TablesDialog,
    tables_title="Nations and numbers",
    setup_tools={"owner", "units", "money"},
    calculator=BattleCalculator,
    explain=advice.explain,
    tips=advice.tips,
)
