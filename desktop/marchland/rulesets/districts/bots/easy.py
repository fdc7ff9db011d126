"""The bot for a first game: it takes any of the decisions that look worth while."""

from collections.abc import Mapping
from random import Random

from marchland.rulesets.districts.actions import Decision
from marchland.rulesets.districts.bots.steady import SteadyBot

# It cannot tell the best decision from one that has this share of its worth.
_GOOD_ENOUGH = 0.25


class EasyBot(SteadyBot):
    """The steady bot, but content with a fair decision. It still sees a rescue or a win."""

    def _choose(self, worths: Mapping[Decision, float], random: Random) -> Decision:
        best = max(worths.values())
        least = min(best, _GOOD_ENOUGH * best)
        return random.choice([each for each, worth in worths.items() if worth >= least])
