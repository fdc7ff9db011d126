"""Playouts of a plan for one round, and the evaluation of the state that they end in."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random

from msgspec.structs import replace

from marchland.rulesets.sc.actions import Action
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.game_rules import ScRules
from marchland.rulesets.sc.rules.house_rules import ScHouseRuleHost
from marchland.rulesets.sc.rules.odds import SIDES
from marchland.rulesets.sc.state import NEUTRAL, State

# A player's worth in points, fitted to who went on to win bot games of sc-europe.
_ROUNDS_OF_INCOME = 6
_SHARE_OF_A_SHIP = 0.5
_WORTH_OF_A_HOMELAND = 30
# The chance of winning goes with this power of the worth.
_POWER_OF_WORTH = 3
# A side that wins in this round if nothing changes has so many times its odds on top.
_WEIGHT_OF_A_VICTORY = 8
# A plan costs a unit of work for each unit and region, and this much besides.
_WORK_OF_ANY_PLAN = 100


class _EvenDice:
    """Dice that show each face once in six rolls, so that a few trials are near the average."""

    def __init__(self, seed: str) -> None:
        self._random, self._faces = Random(seed), list[int]()

    def roll(self, sides: int = SIDES, purpose: str = "") -> int:
        if sides != SIDES:
            return self._random.randint(1, sides)
        if not self._faces:
            self._faces = self._random.sample(range(1, SIDES + 1), SIDES)
        return self._faces.pop()


def win_chance(board: Board, player: str) -> float:
    """Return an estimate of the chance of winning."""
    state, sides = board.state, board.static.sides
    if state.result:
        return (player in state.result.winners) / len({sides[it] for it in state.result.winners})
    worth: dict[str, float] = {
        name: power.money
        + _ROUNDS_OF_INCOME * board.income(name)
        + _WORTH_OF_A_HOMELAND * len(board.held_homelands(name))
        for name, power in state.powers.items()
    }
    for unit in state.units.values():
        kind = board.static.types[unit.type]
        if unit.owner != NEUTRAL:
            worth[unit.owner] += kind.price * (_SHARE_OF_A_SHIP if kind.kind == "sea" else 1)
    weights = {
        sides[name]: sum(worth.get(mate, 0) for mate in sides[name]) ** _POWER_OF_WORTH
        for name in worth
    }
    for progress in board.static.house.progress(ScHouseRuleHost(board)):
        if progress.rounds_left:
            weights[sides[progress.player]] *= 1 + _WEIGHT_OF_A_VICTORY / progress.rounds_left
    return weights.get(sides[player], 0) / sum(weights.values())


class Lookahead:
    """Trials of plans for the player to act. `guess` is what anyone is expected to do afterwards."""

    def __init__(
        self, rules: ScRules, view: State, guess: Callable[[State], Sequence[Action]]
    ) -> None:
        self._rules, self._view, self._guess = rules, view, guess
        self.work = 0

    def trial(self, plan: Sequence[Action], seed: int) -> float:
        """Return the chance of winning once every rival has moved. One seed means the same luck."""
        view, player = self._view, self._view.player
        state = replace(
            view,
            powers={name: replace(power) for name, power in view.powers.items()},
            homelands=dict(view.homelands),
            owners=dict(view.owners),
            house=deepcopy(view.house),
            units={number: replace(unit) for number, unit in view.units.items()},
        )
        dice = {name: _EvenDice(f"{seed}:{name}") for name in state.powers}
        unanswered = set(state.powers) - {player}
        while True:
            mover = state.player
            self.work += _WORK_OF_ANY_PLAN + len(state.units) + len(self._rules.static.land_and_sea)
            for action in plan:
                self._rules.apply(state, mover, action, dice[mover])
            if state.result or player not in state.powers:
                break
            if state.phase == "move":
                if state.player == player and unanswered.isdisjoint(state.powers):
                    break
                unanswered.discard(state.player)
            plan = self._guess(state)
        return win_chance(self._rules.board(state), player)
