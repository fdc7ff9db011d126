"""The strong bot: it plans a campaign, and takes the land that it can keep or that shields its own."""

import math
from collections.abc import Mapping
from functools import cached_property

from marchland.rulesets.districts.bots.evaluation import Evaluation
from marchland.rulesets.districts.bots.search import AttackSearch
from marchland.rulesets.districts.bots.steady import SteadyBot
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.game_rules import DistrictsRules

# Positions weighed for one decision.
BUDGET = 1500
# A rival that is richer by this many prizes is e times as likely to be the one to beat.
_SPREAD = 3.0
# Worths in prizes: of any district, and of putting a rival below the floor.
_ROOM = 0.03
_ELIMINATION = 0.5
# What a point taken from the one rival to beat is worth, beyond the point gained.
_HARM_TO_RIVAL = 0.3
# How much of the chance of losing a district straight back comes off its worth.
_RECAPTURE = 0.5
# How much it counts that a capture puts the nation's own districts out of a rival's reach.
_COVER = 0.5


class StrongBot(SteadyBot):
    """The steady bot, with a search of its next few attacks."""

    _noise = 0.005

    def __init__(self, rules: DistrictsRules, budget: int = BUDGET) -> None:
        super().__init__(rules)
        self._budget = budget

    def _evaluation(self, board: Board, player: str) -> Evaluation:
        return _SearchEvaluation(board, player, self._budget)


class _SearchEvaluation(Evaluation):
    def __init__(self, board: Board, player: str, budget: int) -> None:
        super().__init__(board, player)
        self._budget = budget

    @cached_property
    def _rival_weights(self) -> dict[str, float]:
        """Each rival's share of the danger. The richest nation outlasts a rising floor."""
        wealth = {rival: self._board.resources[rival] for rival in self._rivals}
        most, unit = max(wealth.values()), _SPREAD * self._static.prize
        weights = {rival: math.exp((n - most) / unit) for rival, n in wealth.items()}
        return {rival: weight / sum(weights.values()) for rival, weight in weights.items()}

    def _threat(self, district: str, without: str = "") -> float:
        """Return the best chance that a rival has of taking it, from anywhere but `without`."""
        board, owners = self._board, self._state.owners
        rivals = {owners.get(r) for r in board.neighbours[district] if r != without}
        rivals.difference_update(self._side)
        # A garrison is gone once its district has been taken.
        is_own = owners.get(district) == self._player
        reserve = (board.full_reserves if is_own else self._static.reserves)[district]
        return max((self._odds(rival, reserve)[0] for rival in rivals if rival), default=0)

    def _worth_of_taking(self, district: str) -> float:
        board, owners = self._board, self._state.owners
        victim, gain = owners.get(district), self._yield(district)
        worth = _ROOM + gain * (1 + _HARM_TO_RIVAL * self._rival_weights[victim] if victim else 1)
        worth *= 1 - _RECAPTURE * self._threat(district)
        worth += _COVER * sum(
            loss * (self._threat(own) - self._threat(own, without=district))
            for own in board.neighbours[district]
            if owners.get(own) == self._player and (loss := self._worth_of_keeping(own))
        )
        if victim:
            points = board.points_at_stake(district, victim)
            is_felled = points and board.resources[victim] - points < self._floors[victim]
            if is_felled or len(board.holdings[victim]) == 1:
                worth += _ELIMINATION
        return worth + self._enmity(district) + self._goals.taking[district]

    @cached_property
    def _gains(self) -> Mapping[str, float]:
        board, player = self._board, self._player
        toll = self._cost_of_breach() if player in board.partners else 0
        search = AttackSearch(
            board, self._worth_of_taking, lambda r: toll * board.is_breach(player, r)
        )
        return search.gains(self._budget)

    def _gain(self, district: str) -> float:
        return self._gains[district]
