"""What things are worth to one player, in conquered squares of its own."""

from marchland.rulesets.world_war_x.board import Board
from marchland.rulesets.world_war_x.state import Square

# With no round limit, a bot plays as if so many rounds were always left.
_HORIZON = 20
_BASE = 0.5
# Harm to the strongest rival is worth nearly as much as a gain, and halves with each step behind it.
_SPITE, _HALVED_AT = 0.8, 2.0


class Outlook:
    def __init__(self, board: Board, player: str) -> None:
        self.board, self.player = board, player
        limit = board.world.options["round_limit"]
        self.turns_left: int = limit - board.state.round if limit else _HORIZON
        # A camp counts for the chance that it is conquered in time.
        best = 0.4 if board.world.options["settle_camps"] else 0.2
        self._camp = 0.03 + best * min(1, self.turns_left / 6)
        self.standing = {
            other: conquered + camps * self._camp / 2
            for other in board.survivors
            for conquered, camps, _ in [board.score(other)]
        }
        self.best_other = max(mark for other, mark in self.standing.items() if other != player)
        self.lead = self.standing[player] - self.best_other

    def stake_in(self, owner: str) -> float:
        """What one more conquered square for `owner` is worth."""
        if owner == self.player:
            return 1
        if self.board.are_friends(owner, self.player):
            return 0.3
        return float(-_SPITE * 0.5 ** ((self.best_other - self.standing[owner]) / _HALVED_AT))

    def worth(self, square: Square | None) -> float:
        if not square:
            return 0
        size = (1 + _BASE * square.base) if square.conquered else self._camp
        return self.stake_in(square.owner) * size

    def change(self, region: str, square: Square | None) -> float:
        """The gain if `region` became `square`."""
        return self.worth(square) - self.worth(self.board.state.squares.get(region))
