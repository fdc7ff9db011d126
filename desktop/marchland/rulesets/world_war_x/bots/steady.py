"""The default bot: it weighs each square by the exact odds, builds first and raids late."""

from collections.abc import Sequence
from random import Random

from marchland.rulesets.world_war_x.actions import Action, Answer, Fight, Move, Place, RollToMove
from marchland.rulesets.world_war_x.bots import item_choice, move_choice, offer_choice
from marchland.rulesets.world_war_x.bots.evaluation import DEFAULT_PARAMETERS, Evaluation
from marchland.rulesets.world_war_x.rules.game_rules import WorldWarRules
from marchland.rulesets.world_war_x.state import State


class SteadyBot:
    """A bot that takes the best action for this turn, with a rough look at the next."""

    _parameters = DEFAULT_PARAMETERS

    def __init__(self, rules: WorldWarRules) -> None:
        self._rules = rules

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        offer = view.offer and self._rules.board(view).due_offer
        if view.war and not offer:
            return [Fight()]
        evaluation = Evaluation(self._rules.board(view), player, self._parameters)
        if offer:
            return [Answer(offer_choice.accepts(evaluation, offer))]
        match view.phase:
            case "place":
                return [Place(move_choice.starting_square(evaluation, random))]
            case "roll":
                return [offer_choice.choose_offer(evaluation, random) or RollToMove()]
            case "move":
                return [Move(self._destination(evaluation, random))]
        return [item_choice.choose_store_action(evaluation)]

    def _destination(self, evaluation: Evaluation, random: Random) -> str:
        return move_choice.destination(evaluation, random)
