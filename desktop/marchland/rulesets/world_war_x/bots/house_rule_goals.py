"""What a scenario's house rules make squares worth to a bot, in conquered squares."""

from collections import Counter, defaultdict
from functools import cached_property

from marchland.engine.house_rules.bot_goals import victory_goals, zone_stakes
from marchland.rulesets.world_war_x.house_rule_support import DOLLARS_PER_POINT
from marchland.rulesets.world_war_x.rules import war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.house_rules import WorldWarHost

# The worth of a square that decides the game in this round.
_VICTORY = 8.0
# Income counts for so many rounds at most, since a rival may end it.
_PAYING_ROUNDS = 8
# A point of defence makes a square likelier to be kept. Beyond a few it adds nothing.
_DEFENCE, _ENOUGH_DEFENCE = 0.04, 4
# The share of a goal's worth that standing on it has, and what is left of that with each step.
_PULL, _FADING = 0.3, 0.88


class HouseRuleGoals:
    """The worth of squares to one player beyond the score. Without house rules it is all 0.

    `squares` are those that house rules set apart, by their worth or their defence. `keep` has the
    side's squares on which a victory hangs. A side `is_on_course` if it wins unless it is stopped.
    """

    def __init__(self, board: Board, player: str, turns_left: int) -> None:
        self._board, self._player, self._turns_left = board, player, turns_left
        house = board.static.house
        self._team = house.teams.side(player)
        # What it is worth that the team has a square, and that it has it rather than a rival.
        self._own: defaultdict[str, float] = defaultdict(float)
        self._denied: defaultdict[str, float] = defaultdict(float)
        self.keep: dict[str, float] = {}
        self.has_own_victory = self.is_on_course = False
        self._weigh_land()
        if house.victories:
            self._weigh_victories()
        self.squares = {*self._own, *self._denied, *board.state.armies}

    def _weigh_land(self) -> None:
        static, effects = self._board.static, self._board.static.house.effects
        rounds = min(self._turns_left, _PAYING_ROUNDS)
        # The price of a terrorist buys about half a square.
        point = DOLLARS_PER_POINT * rounds / (2 * static.prices["terrorist"])
        if effects.zones:
            stakes = zone_stakes(static.house, self._board.holders(), self._player)
            for region, stake in stakes.items():
                self._own[region] += stake * point / 2
                self._denied[region] += stake * point / 2
        for region, pay in effects.pays.items():
            self._own[region] += pay * point
            self._denied[region] += pay * point / 2
        for region, defence in effects.defence.items():
            self._own[region] += _DEFENCE * min(defence, _ENOUGH_DEFENCE) * bool(rounds)

    def _weigh_victories(self) -> None:
        house, host = self._board.static.house, WorldWarHost(self._board)
        goals, holders = victory_goals(house, host, self._player), host.holders()
        self.keep = goals.keep
        for region, weight in (goals.take | goals.keep).items():
            self._own[region] += _VICTORY * weight * 0.75
            self._denied[region] += _VICTORY * weight * 0.25
        sizes = Counter(holders.values())
        for region, holder in holders.items():
            if weight := goals.attack.get(holder, 0):
                self._denied[region] += _VICTORY * weight / sizes[holder]
        for progress in house.progress(host):
            if progress.player in self._team:
                self.has_own_victory = True
                self.is_on_course |= progress.rounds_left is not None
                self._weigh_figures(
                    [it.condition.test for it in progress.conditions if not it.holds]
                )

    def _weigh_figures(self, tests: list[str]) -> None:
        """Value the squares that raise a figure which the team's own victory still lacks."""
        effects = self._board.static.house.effects
        if "holds-any" in tests:
            for region in self._board.static.land.graph:
                self._own[region] += 0.5
        if "income" in tests or "money" in tests:
            for region in {*effects.pays, *(at for zone in effects.zones for at in zone.land)}:
                self._own[region] += 1

    def prize(self, region: str, owner: str) -> float:
        """Return what it is worth that `owner` has the square, beyond the score."""
        if owner in self._team:
            return self._own.get(region, 0)
        return -self._denied.get(region, 0)

    def pull(self, region: str) -> float:
        """Return the worth of standing on `region`, for being near a prize that is still to be won."""
        return self._pulls.get(region, 0) if self.squares and self._turns_left else 0

    @cached_property
    def _pulls(self) -> dict[str, float]:
        board, player, graph = self._board, self._player, self._board.land.graph
        pulls = {}
        for region in sorted(self.squares & graph.keys()):
            worth = self._own.get(region, 0) + self._denied.get(region, 0)
            if board.is_hostile(region, player):
                worth *= float(war.odds_of_attack(board, player, region).win)
            elif not board.is_empty(region):
                # Stay near enough to win it back.
                worth *= 0.3 * (region in self.keep)
            pulls[region] = _PULL * worth
        queue, costs = list(pulls), board.static.step_costs
        for region in queue:
            faded = pulls[region] * _FADING ** costs.get(region, 1)
            for other in graph[region]:
                if faded > pulls.get(other, 0):
                    pulls[other] = faded
                    queue.append(other)
        return pulls
