"""The strong bot: the steady bot with a bolder profile and a search for its land orders."""

from marchland.rulesets.great_war.bots.cabinet import SteadyBot
from marchland.rulesets.great_war.bots.style import STRONG


class StrongBot(SteadyBot):
    """The steady bot with a bolder profile and a search for its land orders."""

    profile = STRONG
