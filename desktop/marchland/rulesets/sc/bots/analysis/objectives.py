"""What a scenario's house rules make regions worth to a player, and who is near to winning."""

from collections.abc import Mapping

from marchland.engine.house_rules.bot_goals import VictoryGoals, victory_goals, zone_stakes
from marchland.engine.house_rules.referee import VictoryProgress
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.house_rules import ScHouseRuleHost

# In points a round: a place to build, a point of defence, and a region that decides the game now.
_WORTH_OF_A_FACTORY = 1.0
_WORTH_OF_COVER = 0.3
_WORTH_OF_A_GOAL = 12


class Objectives:
    """A player's aims beyond conquest. Without house rules there are none.

    `values` has each land region's worth in points a round. `haste` runs from 0 to 1 as a rival's
    victory comes near. `is_ahead` says that the side wins first if nothing changes. `vital` has
    the regions that it must keep for that, or whose loss would give a rival the game at once.
    """

    def __init__(self, board: Board, player: str) -> None:
        static, house = board.static, board.static.house
        self.goals = VictoryGoals({}, {}, {}, {})
        self.haste, self.is_ahead = 0.0, False
        self.vital: list[str] = []
        if house.victories:
            self._read_victories(board, player)
        effects = static.effects
        extras = [
            *zone_stakes(house, board.state.owners, player).items(),
            *((region, _WORTH_OF_A_FACTORY) for region in effects.builds),
            *(
                (region, _WORTH_OF_COVER * min(bonus, 3))
                for region, bonus in effects.defence.items()
            ),
            *((region, _WORTH_OF_A_GOAL * weight) for region, weight in self.goals.take.items()),
        ]
        self.values: Mapping[str, float] = static.points
        if extras or effects.zones:
            self.values = values = dict[str, float](static.points)
            for region, extra in extras:
                if region in values:
                    values[region] += extra
            for region in _left_to_team_mates(board, player) - self.goals.take.keys():
                values[region] = 0

    def _read_victories(self, board: Board, player: str) -> None:
        house, host = board.static.house, ScHouseRuleHost(board)
        self.goals = victory_goals(house, host, player)
        progress = house.progress(host)
        running = [(it.rounds_left, it.player) for it in progress if it.rounds_left]
        if running:
            rounds_left, leader = min(running, key=lambda it: it[0])
            self.is_ahead = house.teams.are_friends(player, leader)
            self.haste = 0 if self.is_ahead else rounds_left**-0.5
        rivals = (it for it in progress if not house.teams.are_friends(player, it.player))
        if self.is_ahead or any(map(_is_one_step_away, rivals)):
            self.vital = list(self.goals.keep)


def _left_to_team_mates(board: Board, player: str) -> set[str]:
    """Return the free land of zones that only a team-mate has begun. Taking any would spoil its bonus."""
    owners, side, left = board.state.owners, board.static.sides[player], set[str]()
    for zone in board.static.effects.zones if len(side) > 1 else ():
        holders = {owners.get(region) for region in zone.land}
        if player not in holders and not holders.isdisjoint(side):
            left.update(region for region in zone.land if region not in owners)
    return left


def _is_one_step_away(progress: VictoryProgress) -> bool:
    """Return whether taking one more place would win at the end of that round."""
    missing = [it for it in progress.conditions if not it.holds]
    return len(missing) == 1 and all(
        condition.test.startswith("holds") and need - have == 1 and condition.rounds <= 1
        for condition, (have, need), *_ in missing
    )
