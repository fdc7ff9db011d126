"""The bot for a first game: it picks too many fights, and has no use for terrorists or nukes."""

from collections.abc import Sequence
from random import Random

from marchland.rulesets.world_war_x.actions import Action, Buy, EndTurn
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.bots.steady import SteadyBot
from marchland.rulesets.world_war_x.rules import movement
from marchland.rulesets.world_war_x.state import State

_SHARE_OF_RASH_MOVES = 0.7
# It never overlooks a move that is worth so many conquered squares, as one for a victory is.
_OBVIOUS_GAIN = 2


class EasyBot(SteadyBot):
    """The steady bot, but it mostly attacks whoever is near, or wanders, when it should build."""

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        (action,) = super().plan(view, player, random)
        return [EndTurn() if isinstance(action, Buy) and action.item != "mine" else action]

    def _destination(self, evaluation: Evaluation, random: Random) -> str:
        board, player = evaluation.board, evaluation.player
        gains = {
            region: evaluation.gain(region, board.state.squares.get(region))
            + evaluation.goals.pull(region)
            for region in movement.routes(board, player, board.state.roll)
        }
        if max(gains.values()) < _OBVIOUS_GAIN and random.random() < _SHARE_OF_RASH_MOVES:
            return random.choice([it for it in gains if board.is_hostile(it, player)] or [*gains])
        return max(gains, key=lambda region: gains[region] + 0.1 * random.random())
