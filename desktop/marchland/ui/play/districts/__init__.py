"""The screens of Districts."""

from marchland.ui.play.districts import advice
from marchland.ui.play.districts.tables_dialog import TablesDialog
from marchland.ui.play.districts.turn_screen import DistrictsTurnScreen
from marchland.ui.play.ruleset_screens import Screens

SCREENS = Screens(
    turn=DistrictsTurnScreen,
    tables=TablesDialog,
    tables_title="Nations and numbers",
    setup_tools={"owner"},
    explain=advice.explain,
    tips=advice.tips,
)
