"""The screens of Districts."""

from marchland.ui.play.districts.tables_dialog import TablesDialog
from marchland.ui.play.districts.turn import DistrictsTurn
from marchland.ui.screens import Screens

SCREENS = Screens(
    turn=DistrictsTurn,
    tables=TablesDialog,
    tables_title="Nations and numbers",
    setup_tools={"owner"},
)
