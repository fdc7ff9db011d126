"""The steady bot: it takes the decision that is worth most this turn."""

from collections.abc import Sequence
from random import Random

from marchland.rulesets.districts.actions import Accept, Action, Post
from marchland.rulesets.districts.bots.evaluation import TIE_BREAK_NOISE, Evaluation
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.game_rules import DistrictsRules
from marchland.rulesets.districts.state import State


class SteadyBot:
    """The default bot, which looks no further than this turn."""

    # The most that chance adds to a worth, so that near ties do not always fall the same way.
    _noise = TIE_BREAK_NOISE

    def __init__(self, rules: DistrictsRules) -> None:
        self._rules = rules

    def _evaluation(self, board: Board, player: str) -> Evaluation:
        return Evaluation(board, player)

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        evaluation = self._evaluation(self._rules.board(view), player)
        if suitor := evaluation.best_offer():
            return [Accept(suitor)]
        worths = evaluation.decisions()
        decision = max(worths, key=lambda each: worths[each] + self._noise * random.random())
        if self._rules.static.is_crowd:
            return [Post(decision, "Bot", repeat=True)]
        return [decision]
