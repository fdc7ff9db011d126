"""What things are worth to one player, in conquered squares of its own."""

from typing import NamedTuple

from marchland.rulesets.world_war_x.bots.house_rule_goals import HouseRuleGoals
from marchland.rulesets.world_war_x.rules import war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.game_end import with_partners
from marchland.rulesets.world_war_x.state import Square

# With no round limit, a bot plays as if so many rounds were always left.
_HORIZON = 20
_BASE, _ALLY = 0.5, 0.3
# Harm to the chief rival is worth nearly as much as a gain, and halves with each step away from it.
_HARM_TO_RIVAL, _HALVED_AT = 0.8, 2.0
# To a bot that plays for place, the leader is never more steps away than this.
_LEADER_AWAY = 4
# Raids grow to their full worth over so many last rounds.
_RAIDING_ROUNDS = 12

# A chance, and what a square then becomes.
Outcome = tuple[float, Square | None]


class BotParameters(NamedTuple):
    """The tuning parameters of a bot.

    `early_raids` is the share of its worth that a raid has while it can still be avenged. In the
    last `rounds_for_place` it minds the rivals nearest its own score before the leader.
    """

    early_raids: float = 0.3
    rounds_for_place: int = 5


DEFAULT_PARAMETERS = BotParameters()


class Evaluation:
    """The worth to one player of each square and landing, in one state."""

    def __init__(
        self, board: Board, player: str, parameters: BotParameters = DEFAULT_PARAMETERS
    ) -> None:
        self.board, self.player, self._parameters = board, player, parameters
        limit = board.static.options["round_limit"]
        self.turns_left: int = limit - board.state.round if limit else _HORIZON
        # A camp counts for the chance that it is conquered in time.
        best = 0.4 if board.static.options["settle_camps"] else 0.2
        self._camp = 0.03 + best * min(1, self.turns_left / 6)
        # In a duel no third nation profits from a feud, and one that only builds is stripped bare.
        early = parameters.early_raids if len(board.survivors) > 2 else 1
        self._raiding = 1 - (1 - early) * min(1, self.turns_left / _RAIDING_ROUNDS)
        score = board.team_score if board.static.house.teams else board.score
        self.standing = {
            other: conquered + camps * self._camp / 2
            for other in board.survivors
            for conquered, camps, _ in [score(other)]
        }
        self._partners = with_partners(board, [player])
        self.best_other = max(
            mark for other, mark in self.standing.items() if other not in self._partners
        )
        self.lead = self.standing[player] - self.best_other
        self._stakes = self._weigh_nations()
        self.goals = HouseRuleGoals(board, player, self.turns_left)
        self._gains: dict[tuple[object, ...], float] = {}

    def _weigh_nations(self) -> dict[str, float]:
        """Return what one more conquered square for each is worth."""
        friends, own = self.board.side(self.player), self.standing[self.player]
        aways = {
            rival: min(self.best_other - mark + _LEADER_AWAY, abs(mark - own))
            if self.turns_left < self._parameters.rounds_for_place
            else self.best_other - mark
            for rival, mark in self.standing.items()
            if rival not in friends
        }
        nearest = min(aways.values(), default=0)
        harm = {
            rival: -_HARM_TO_RIVAL * 0.5 ** ((away - nearest) / _HALVED_AT)
            for rival, away in aways.items()
        }
        return harm | dict.fromkeys(friends, _ALLY) | dict.fromkeys(self.board.team(self.player), 1)

    def worth(self, square: Square | None) -> float:
        if not square:
            return 0
        size = (1 + _BASE * square.base) if square.conquered else self._camp
        return self._stakes[square.owner] * size

    def change(self, region: str, square: Square | None) -> float:
        """Return the gain if `region` became `square`."""
        now = self.board.state.squares.get(region)
        return self.worth(square) - self.worth(now) + self._prize_gain(region, now, square)

    def _prize_gain(self, region: str, before: Square | None, after: Square | None) -> float:
        old, new = (self.goals.prize(region, it.owner) if it else 0 for it in (before, after))
        return new - old

    def outcomes(self, region: str, square: Square | None) -> list[Outcome]:
        """Return what landing on `region`, while it is `square`, can make of it."""
        player = self.player
        if not square and not self.board.is_neutral(region):
            return [(1, Square(player))]
        if square and self.board.are_friends(square.owner, player):
            settles = square.owner == player and self.board.static.options["settle_camps"]
            return [(1, Square(player, True, square.base) if settles else square)]
        chance = float(war.odds_of_attack(self.board, player, region).win)
        if not square:
            return [(chance, Square(player, conquered=True)), (1 - chance, None)]
        return [
            (chance, Square(player, square.conquered, square.base and square.conquered)),
            (1 - chance, Square(square.owner, True, square.base)),
        ]

    def gain(self, region: str, square: Square | None) -> float:
        """Return the mean gain of landing on `region` while it is `square`."""
        # Squares that no house rule touches are all alike.
        place = region if region in self.goals.squares else ""
        if not (square or place):
            return self._camp
        kind = (square.owner, square.conquered, square.base) if square else None
        key = place, kind, region in self.board.state.mines
        if key not in self._gains:
            outcomes = self.outcomes(region, square)
            gain = sum(chance * self.worth(end) for chance, end in outcomes) - self.worth(square)
            if len(outcomes) > 1:
                # Neutral forces take no revenge.
                gain = (gain + self._earnings(region)) * (self._raiding if square else 1)
            gain += sum(chance * self._prize_gain(region, square, end) for chance, end in outcomes)
            self._gains[key] = gain
        return self._gains[key]

    def _earnings(self, region: str) -> float:
        """Return a war's mean earnings in squares. The price of a terrorist buys about half of one."""
        odds = war.odds_of_attack(self.board, self.player, region)
        money = (float(odds.gain) - float(odds.loss)) / (2 * self.board.static.prices["terrorist"])
        return max(-0.3, min(money, 0.3))
