"""Looks several of one nation's turns ahead, over the exact odds of every blow."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache

from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.odds import blow_odds

_MOST_TURNS = 4
# After the first turn, only so many targets are tried in each position.
_BREADTH = 4
# What a gain is worth for each turn that it lies ahead, since rivals move in between.
_DISCOUNT = 0.7
# How much of a target's richest neighbour counts when choosing which targets to try.
_NEIGHBOUR_WEIGHT = 0.5

Taken = frozenset[str]


class _BudgetSpentError(Exception):
    pass


@cache
def _blows(attack: int, crit_from: int, crowd_round: int) -> tuple[float, ...]:
    return tuple(map(float, blow_odds(attack, crit_from, crowd_round)))


class AttackSearch:
    """An expectimax search. A position is the districts taken so far, and the last blow's damage.

    `worth` prices a capture, and `toll` is the cost of a later attack there, whether it takes or not.
    """

    def __init__(
        self, board: Board, worth: Callable[[str], float], toll: Callable[[str], float]
    ) -> None:
        static, state = board.static, board.state
        self._board, self._worth, self._toll = board, cache(worth), cache(toll)
        side = static.teams.side(state.player)
        self._held = frozenset(r for r, owner in state.owners.items() if owner in side)
        self._first_targets = board.targets(state.player)
        crowd_round = state.round if static.is_crowd else 0
        self._blows = _blows(static.attack[state.player], static.tables.crit_from, crowd_round)
        self._values: dict[tuple[Taken, int], float] = {}
        self._shortlists: dict[Taken, Sequence[str]] = {}
        # The search asks these the same few questions thousands of times.
        self._promise = cache(self._rough_worth)
        self._reserve_later = cache(self._healed_reserve)
        self._chance = cache(self._chance_to_beat)
        self._failures = cache(self._failed_blows)
        self._budget = 0

    def gains(self, budget: int) -> Mapping[str, float]:
        """Return by how much attacking each target now beats waiting a turn.

        The search deepens a turn at a time, until it has weighed `budget` positions.
        """
        self._budget, nothing = budget, Taken()
        gains: dict[str, float] = {}
        for turns in range(1, _MOST_TURNS + 1):
            try:
                waiting = _DISCOUNT * self._value(nothing, turns - 1)
                gains = {
                    target: self._attack(nothing, target, self._reserve_now(target), turns)
                    - waiting
                    for target in self._first_targets
                }
            except _BudgetSpentError:
                break
        return gains

    def _reserve_now(self, district: str) -> int:
        return self._board.reserve_against(self._board.state.player, district)

    def _healed_reserve(self, district: str) -> int:
        return self._board.full_reserves[district] + self._board.bonus(district)

    def _chance_to_beat(self, reserve: int) -> float:
        return sum(self._blows[reserve + 1 :])

    def _failed_blows(self, district: str, reserve: int) -> list[tuple[float, float]]:
        """Return the chance of each blow that falls short, with that of a second blow then."""
        healed = self._reserve_later(district)
        return [
            (chance, self._chance(max(0, healed - force)))
            for force, chance in enumerate(self._blows[: reserve + 1])
        ]

    def _rough_worth(self, district: str) -> float:
        beyond = (r for r in self._board.neighbours[district] if r not in self._held)
        worth = self._worth(district) + _NEIGHBOUR_WEIGHT * max(map(self._worth, beyond), default=0)
        return self._chance(self._reserve_later(district)) * worth - self._toll(district)

    def _shortlist(self, taken: Taken) -> Sequence[str]:
        if taken not in self._shortlists:
            opened = (r for own in taken for r in self._board.neighbours[own])
            targets = {*self._first_targets, *opened} - self._held - taken
            ranked = sorted(targets, key=lambda target: (-self._promise(target), target))
            self._shortlists[taken] = ranked[:_BREADTH]
        return self._shortlists[taken]

    def _value(self, taken: Taken, turns: int) -> float:
        if not turns:
            return 0
        if (taken, turns) not in self._values:
            self._budget -= 1
            if self._budget < 0:
                raise _BudgetSpentError
            attacks = (
                self._attack(taken, r, self._reserve_later(r), turns) - self._toll(r)
                for r in self._shortlist(taken)
            )
            self._values[taken, turns] = max([0.0, *attacks])
        return self._values[taken, turns]

    def _attack(self, taken: Taken, district: str, reserve: int, turns: int) -> float:
        """Return the worth of an attack. If it fails, the next turn strikes again or goes elsewhere."""
        worth, more = self._worth(district), taken | {district}
        value = self._chance(reserve) * (worth + _DISCOUNT * self._value(more, turns - 1))
        if turns == 1:
            return value
        elsewhere = self._value(taken, turns - 1)
        won = worth + _DISCOUNT * self._value(more, turns - 2)
        lost = _DISCOUNT * self._value(taken, turns - 2)
        for chance, again in self._failures(district, reserve):
            value += chance * _DISCOUNT * max(elsewhere, again * won + (1 - again) * lost)
        return value
