"""The screens of any ruleset that has none of its own, built from its list of legal actions."""

from marchland.ui.play.general.turn_screen import GeneralTurnScreen
from marchland.ui.play.ruleset_screens import Screens

SCREENS = Screens(turn=GeneralTurnScreen)
