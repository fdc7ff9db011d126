"""The screens of Dawn of the Great War 1914."""

from marchland.ui.play.great_war.desk.panel import DeskPanel
from marchland.ui.play.great_war.tables_dialog import TITLE, TablesDialog
from marchland.ui.play.great_war.turn_screen import GreatWarTurnScreen
from marchland.ui.play.ruleset_screens import Screens

SCREENS = Screens(turn=GreatWarTurnScreen, tables=TablesDialog, tables_title=TITLE, desk=DeskPanel)
