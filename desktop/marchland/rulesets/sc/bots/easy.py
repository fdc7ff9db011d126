"""The bot for a first game: it plays as the steady bot does, with a beginner's faults."""

from marchland.rulesets.sc.bots.parameters import BotParameters
from marchland.rulesets.sc.bots.steady import SteadyBot


class EasyBot(SteadyBot):
    """A bot that leaves some troops standing, buys too many cheap ones, and sees danger late."""

    parameters = BotParameters(
        overlooks_one_in=3,
        share_of_guards=0.4,
        caution=0.6,
        exposure=0,
        alarm=0.9,
        fears_all=False,
        steps_for_an_equal_army=0,
        rivalry=0,
    )
