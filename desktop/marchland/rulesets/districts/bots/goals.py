"""What a scenario's house rules add to the worth of each district for one nation, in prizes."""

from collections import defaultdict

from marchland.engine.house_rules.bot_goals import victory_goals, zone_stakes
from marchland.mapping.graph import steps_from
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.house_rules import DistrictsHost

# The worth of a district that decides the game in this round.
_VICTORY = 12.0
# Shares of that: for a district from which a rival reaches one that must be kept, and for any
# district of a nation that must be cut down.
_GUARD = 0.4
_HUNT = 0.3
# Shares of what a district yields: for each point of defence that helps to keep it, and for
# taking a district from which a rival reaches a team-mate's.
_SHELTER = 0.1
_RELIEF = 0.25
# For leaving a district to a team-mate who needs it to stay above the floor.
_RESCUE = 1.0


class Goals:
    """The extra worth of `taking` each district, which may be negative, and of `keeping` each.

    Both are empty without house rules.
    """

    def __init__(self, board: Board, player: str) -> None:
        self._board, self._player, static = board, player, board.static
        self._side = static.teams.side(player)
        self.taking: defaultdict[str, float] = defaultdict(float)
        self.keeping: defaultdict[str, float] = defaultdict(float)
        for district, defence in static.house.effects.defence.items():
            if district in static.points:
                self.taking[district] += _SHELTER * min(3, defence) * self._yield(district)
        self._add_zones()
        if static.house.victories:
            self._add_victories()
        for mate in self._side:
            if mate != player and mate in board.state.alive:
                self._add_team_mate(mate)

    def _yield(self, district: str) -> float:
        return self._board.static.points[district] / self._board.static.prize

    def _add_zones(self) -> None:
        static, owners = self._board.static, self._board.state.owners
        for district, stake in zone_stakes(static.house, owners, self._player).items():
            is_own = owners.get(district) == self._player
            (self.keeping if is_own else self.taking)[district] += stake / static.prize

    def _add_victories(self) -> None:
        board, owners = self._board, self._board.state.owners
        host = DistrictsHost(board.static, board.state)
        goals = victory_goals(board.static.house, host, self._player)
        wanted = {it: weight for it, weight in goals.take.items() if it in board.neighbours}
        for district, owner in owners.items():
            if owner in goals.attack and owner not in self._side:
                weight = goals.attack[owner] * max(_HUNT, 1 / len(board.holdings[owner]))
                wanted[district] = max(wanted.get(district, 0), weight)
            elif owner in goals.protect:
                self.taking[district] -= (
                    _VICTORY * goals.protect[owner] / len(board.holdings[owner])
                )
        worths = self._with_approaches(wanted)
        for district, weight in goals.keep.items():
            self.keeping[district] += _VICTORY * weight
            for other in board.neighbours[district]:
                if other in owners and owners[other] not in self._side:
                    worths[other] = max(worths.get(other, 0), _GUARD * weight)
        for district, weight in worths.items():
            self.taking[district] += _VICTORY * weight

    def _with_approaches(self, wanted: dict[str, float]) -> dict[str, float]:
        """Return the weights, with shares of them for the districts that lead to those out of reach."""
        board, owners = self._board, self._board.state.owners
        foreign = {
            district: [it for it in others if owners.get(it) not in self._side]
            for district, others in board.neighbours.items()
        }
        in_reach, worths = set(board.targets(self._player)), dict(wanted)
        for weight in set(wanted.values()):
            far = [it for it in wanted if wanted[it] == weight and it not in in_reach]
            for district, steps in steps_from(foreign, far).items():
                worths[district] = max(worths.get(district, 0), weight / (1 + 2 * steps))
        return worths

    def _add_team_mate(self, mate: str) -> None:
        board, static, owners = self._board, self._board.static, self._board.state.owners
        is_falling = bool(board.resource_gauge(mate, 1).lack)
        for district in board.targets(mate):
            if is_falling:
                self.taking[district] -= _RESCUE * self._yield(district)
            elif district in owners:
                beside = (it for it in board.neighbours[district] if owners.get(it) == mate)
                self.taking[district] += _RELIEF * max(map(self._yield, beside))
        # A team-mate could never take the district from us, so its zone would be spoilt for good.
        for zone in static.house.effects.zones:
            holders = [owners.get(district) for district in zone.land]
            if mate in holders and self._player not in holders:
                missing = len(holders) - holders.count(mate)
                for district in zone.land if missing else ():
                    self.taking[district] -= zone.bonus / static.prize / missing**1.5
