"""What the engine's victories and events may read and change in a game of World War X."""

from collections.abc import Mapping, Sequence

from marchland.engine.events import Event
from marchland.engine.interface.house_rules import HouseRuleHost
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.income import income_of
from marchland.rulesets.world_war_x.rules.pieces import ARMY, BASE, MINE
from marchland.rulesets.world_war_x.state import Square
from marchland.text import possessive


class WorldWarHost(HouseRuleHost):
    """A board as house rules see it. A camp is held as much as a conquered square is."""

    def __init__(self, board: Board) -> None:
        super().__init__(board.state)
        self._board = board

    def round(self) -> int:
        return self._board.state.round

    def survivors(self) -> list[str]:
        return self._board.survivors

    def holders(self) -> dict[str, str]:
        return self._board.holders()

    def measure(self, test: str, player: str) -> int:
        board = self._board
        if test == "income":
            return income_of(board, player)
        if test == "conquered":
            return board.score(player)[0]
        # A team's figures are added up, and its one purse must count once.
        return board.cash(player) if board.team(player)[0] == player else 0

    def add_money(self, player: str, amount: int) -> int:
        amount = max(amount, -max(0, self._board.cash(player)))
        return self._board.pay_from_bank(player, amount)

    def hand_over(self, region: str, player: str) -> Sequence[Event]:
        state = self._board.state
        has_base = region in state.squares and state.squares[region].base
        state.squares[region] = Square(player, conquered=True, base=has_base)
        state.armies.pop(region, None)
        return ()

    def add_forces(
        self, region: str, player: str, units: Mapping[str, int]
    ) -> tuple[Mapping[str, int], Sequence[Event]]:
        board = self._board
        if region not in board.static.land.graph:
            return {}, ()
        if not player:
            return self._add_neutrals(region, units.get(ARMY.id, 0))
        if board.is_hostile(region, player):
            return {}, ()
        if region not in board.state.squares:
            if not any(units.get(piece.id, 0) > 0 for piece in (ARMY, BASE, MINE)):
                return {}, ()
            board.state.squares[region] = Square(player)
        return {
            ARMY.id: self._add_armies(region, units.get(ARMY.id, 0)),
            BASE.id: self._add_base(region, units.get(BASE.id, 0)),
            MINE.id: self._add_mine(region, units.get(MINE.id, 0)),
        }, ()

    def _add_neutrals(self, region: str, count: int) -> tuple[Mapping[str, int], Sequence[Event]]:
        """Add neutral armies. On a claimed square they are an uprising, which takes it."""
        board, lost = self._board, []
        if count > 0 and (square := board.state.squares.get(region)):
            name = possessive(board.static.names[square.owner])
            text = f"{board.static.places[region]} is no longer {name}"
            lost = [Event("uprising", square.owner, text, "Neutral forces took it", (region,))]
            board.clear(region)
        return {ARMY.id: self._add_armies(region, max(0, count))}, lost

    def _add_armies(self, region: str, count: int) -> int:
        armies = self._board.state.armies
        before = armies.pop(region, 0)
        if after := max(0, min(before + count, self._board.static.most_armies)):
            armies[region] = after
        return after - before

    def _add_base(self, region: str, count: int) -> int:
        square = self._board.state.squares[region]
        before, square.base = square.base, count > 0 if count else square.base
        return square.base - before

    def _add_mine(self, region: str, count: int) -> int:
        """Lay a mine that all can see, or lift one. The history must not give a hidden one away."""
        mines = self._board.state.mines
        is_known = self._board.knows_of_mine(None, region)
        if count > 0:
            mines[region] = []
            return int(not is_known)
        if count < 0:
            mines.pop(region, None)
            return -is_known
        return 0
