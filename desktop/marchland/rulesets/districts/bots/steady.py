"""The steady bot: it takes the decision that is worth most this turn."""

from collections.abc import Mapping, Sequence
from random import Random

from marchland.rulesets.districts.actions import Accept, Action, Decision, Post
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

    def _choose(self, worths: Mapping[Decision, float], random: Random) -> Decision:
        return max(worths, key=lambda each: worths[each] + self._noise * random.random())

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        evaluation = self._evaluation(self._rules.board(view), player)
        if suitor := evaluation.best_offer():
            return [Accept(suitor)]
        decision = self._choose(evaluation.decisions(), random)
        if self._rules.static.is_crowd:
            return [Post(decision, "Bot", repeat=True)]
        return [decision]
