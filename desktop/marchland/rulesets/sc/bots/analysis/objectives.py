"""What a scenario's house rules make regions worth to a player, and who is near to winning."""

from collections.abc import Callable, Mapping

from marchland.engine.house_rules.bot_goals import VictoryGoals, victory_goals, zone_stakes
from marchland.engine.house_rules.referee import VictoryProgress
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.house_rules import ScHouseRuleHost

# In points a round: a place to build, a point of defence, and a region that decides the game now.
_WORTH_OF_A_FACTORY = 1.0
_WORTH_OF_COVER = 0.3
_WORTH_OF_A_GOAL = 12
# A rival's victory is imminent if it comes at the end of this round or the next.
_IMMINENT_ROUNDS = 2


class _HostAfterCaptures(ScHouseRuleHost):
    """A board as house rules would see it if some regions had new holders."""

    def __init__(self, board: Board, captures: Mapping[str, str]) -> None:
        super().__init__(board)
        self._holders = {**board.state.owners, **captures}

    def holders(self) -> Mapping[str, str]:
        return self._holders


class Objectives:
    """A player's aims beyond conquest. Without house rules there are none.

    `values` has each land region's worth in points a round. `haste` runs from 0 to 1 as a rival's
    victory comes near. `is_ahead` says that the side wins first if nothing changes. `vital` has
    the regions that it must keep for that, or whose loss would give a rival the game at once.
    `left_to_mates` has the land that it keeps out of for the sake of a team-mate's zone bonus.
    """

    def __init__(self, board: Board, player: str) -> None:
        static, house = board.static, board.static.house
        self._board, self._player, self._side = board, player, static.sides[player]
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
        self.left_to_mates = _left_to_team_mates(board, player) - self.goals.take.keys()
        self.values: Mapping[str, float] = static.points
        if extras or effects.zones:
            self.values = values = dict[str, float](static.points)
            for region, extra in extras:
                if region in values:
                    values[region] += extra
            for region in self.left_to_mates:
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

    def wins_by_taking(self, region: str) -> bool:
        """Return whether taking a region makes the side the winner at the end of this round."""
        return (
            region in self.goals.take
            and self._winner_after({region: self._player}) in self._side
            and self._winner_after({}) not in self._side
        )

    def must_take(self, region: str) -> bool:
        """Return whether a rival wins in this round, and taking a region is the way to stop it."""
        if self.haste < 1 or self.goals.take.get(region) != 1:
            return False
        # Where no one capture is enough, each of a rival's regions is a step towards it.
        goals = [it for it, weight in self.goals.take.items() if weight == 1]
        enough = [
            it for it in goals if self._winner_after({it: self._player}) in (None, *self._side)
        ]
        return region in (enough or self._board.state.owners)

    def decisive_regions(self, attackers_of: Callable[[str], set[str]]) -> list[str]:
        """Return the side's regions by which a rival could win in this round or the next.

        `attackers_of` gives the players who can reach a region on their next turn.
        """
        if not self.goals.keep:
            return []
        tester, found = self._board.static.house.tester, dict[str, None]()
        attackers = {it: attackers_of(it) for it in (*self.goals.keep, *self.goals.take)}
        for index, now in enumerate(self._progress_after({})):
            # Against a victory that is already running, troops are better spent on breaking it.
            if now.player in self._side or now.rounds_left not in (None, 1):
                continue
            rivals = self._board.static.sides[now.player]
            captures = {
                region: now.player
                for condition in now.victory.when
                for place in tester.places(condition)
                for region in place
                if not attackers.get(region, set()).isdisjoint(rivals)
            }
            rounds_left = self._progress_after(captures)[index].rounds_left
            if rounds_left and rounds_left <= _IMMINENT_ROUNDS:
                found |= dict.fromkeys(it for it in captures if it in self.goals.keep)
        return list(found)

    def _progress_after(self, captures: Mapping[str, str]) -> list[VictoryProgress]:
        return self._board.static.house.progress(_HostAfterCaptures(self._board, captures))

    def _winner_after(self, captures: Mapping[str, str]) -> str | None:
        """Return a player whose side would win at the end of this round."""
        progress = self._progress_after(captures)
        return next((it.player for it in progress if it.rounds_left == 1), None)


def _left_to_team_mates(board: Board, player: str) -> set[str]:
    """Return the land that would spoil a team-mate's bonus, in zones where the player has none.

    It is the free land once the team-mate has begun, and a rival's too once it holds half the zone.
    """
    owners, side, left = board.state.owners, board.static.sides[player], set[str]()
    for zone in board.static.effects.zones if len(side) > 1 else ():
        holders = {owners.get(region) for region in zone.land}
        if player not in holders and not holders.isdisjoint(side):
            missing = [region for region in zone.land if owners.get(region) not in side]
            is_near = 2 * len(missing) <= len(zone.land)
            left.update(region for region in missing if is_near or region not in owners)
    return left


def _is_one_step_away(progress: VictoryProgress) -> bool:
    """Return whether taking one more place would win at the end of that round."""
    missing = [it for it in progress.conditions if not it.holds]
    return len(missing) == 1 and all(
        condition.test.startswith("holds") and need - have == 1 and condition.rounds <= 1
        for condition, (have, need), *_ in missing
    )
