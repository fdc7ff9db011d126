"""The strong bot: the steady bot with a bolder profile and a search for its land orders."""

from marchland.rulesets.great_war.bots.profiles import STRONG
from marchland.rulesets.great_war.bots.steady import SteadyBot


class StrongBot(SteadyBot):
    """The steady bot with a bolder profile and a search for its land orders."""

    profile = STRONG
