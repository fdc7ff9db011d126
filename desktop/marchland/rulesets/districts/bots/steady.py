"""The steady bot: it takes the decision that is worth most this turn."""

from collections.abc import Sequence
from random import Random

from marchland.rulesets.districts.board import Board
from marchland.rulesets.districts.bots.outlook import WHIM, Outlook
from marchland.rulesets.districts.rules import DistrictsRules
from marchland.rulesets.districts.state import Accept, Action, Post, State


class SteadyBot:
    """The default bot, which looks no further than this turn."""

    # The most that chance adds to a worth, so that near ties do not always fall the same way.
    _whim = WHIM

    def __init__(self, rules: DistrictsRules) -> None:
        self._rules = rules

    def _outlook(self, board: Board, player: str) -> Outlook:
        return Outlook(board, player)

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        outlook = self._outlook(self._rules.board(view), player)
        if suitor := outlook.best_offer():
            return [Accept(suitor)]
        worths = outlook.decisions()
        decision = max(worths, key=lambda each: worths[each] + self._whim * random.random())
        if self._rules.world.is_crowd:
            return [Post(decision, "Bot", repeat=True)]
        return [decision]
