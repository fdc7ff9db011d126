"""The bot for a first game: it judges squares roughly, and never thinks of its next move."""

from random import Random

from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.bots.steady import SteadyBot
from marchland.rulesets.world_war_x.rules import movement

# The most by which it overrates a square, in conquered squares.
_MISJUDGEMENT = 0.9


class EasyBot(SteadyBot):
    """The steady bot, but often content with the second best square."""

    def _destination(self, evaluation: Evaluation, random: Random) -> str:
        board = evaluation.board

        def appeal(region: str) -> float:
            gain = evaluation.gain(region, board.state.squares.get(region))
            return gain + evaluation.goals.pull(region) + _MISJUDGEMENT * random.random()

        return max(movement.routes(board, evaluation.player, board.state.roll), key=appeal)
