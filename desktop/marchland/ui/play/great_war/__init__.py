"""The screens of Dawn of the Great War 1914."""

from marchland.ui.play.great_war.editor.dialog import TITLE, TablesDialog
from marchland.ui.play.great_war.packet_turn import PacketScreen
from marchland.ui.play.great_war.turn import GreatWarTurnScreen
from marchland.ui.screens import Screens

SCREENS = Screens(
    turn=GreatWarTurnScreen, tables=TablesDialog, tables_title=TITLE, packet=PacketScreen
)
