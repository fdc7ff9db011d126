"""The screens of Districts."""

from marchland.ui.play.districts.tables_dialog import TablesDialog
from marchland.ui.play.districts.turn import DistrictsTurnScreen
from marchland.ui.screens import Screens

SCREENS = Screens(
    turn=DistrictsTurnScreen,
    tables=TablesDialog,
    tables_title="Nations and numbers",
    setup_tools={"owner"},
)
