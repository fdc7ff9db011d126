"""The screens of Dawn of the Great War 1914."""

from marchland.ui.play.great_war.editor.dialog import TITLE, TablesDialog
from marchland.ui.play.great_war.packet_turn import PacketTurn
from marchland.ui.play.great_war.turn import GreatWarTurn
from marchland.ui.screens import Screens

SCREENS = Screens(turn=GreatWarTurn, tables=TablesDialog, tables_title=TITLE, packet=PacketTurn)
