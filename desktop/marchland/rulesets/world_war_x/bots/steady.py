"""The default bot: it weighs each square by the exact odds, builds first and raids late."""

from collections.abc import Sequence
from random import Random

from marchland.rulesets.world_war_x.bots import arming, marching, treaties
from marchland.rulesets.world_war_x.bots.outlook import EVEN_TEMPER, Outlook
from marchland.rulesets.world_war_x.rules import WorldWarRules
from marchland.rulesets.world_war_x.state import (
    Action,
    Answer,
    Fight,
    Move,
    Place,
    RollToMove,
    State,
)


class SteadyBot:
    """A bot that takes the best action for this turn, with a rough look at the next."""

    _temper = EVEN_TEMPER

    def __init__(self, rules: WorldWarRules) -> None:
        self._rules = rules

    def plan(self, view: State, player: str, random: Random) -> Sequence[Action]:
        if view.war and not view.offer:
            return [Fight()]
        outlook = Outlook(self._rules.board(view), player, self._temper)
        if view.offer:
            return [Answer(treaties.accepts(outlook, view.offer))]
        match view.phase:
            case "place":
                return [Place(marching.starting_square(outlook, random))]
            case "roll":
                return [treaties.offer(outlook, random) or RollToMove()]
            case "move":
                return [Move(self._destination(outlook, random))]
        return [arming.deed(outlook)]

    def _destination(self, outlook: Outlook, random: Random) -> str:
        return marching.destination(outlook, random)
