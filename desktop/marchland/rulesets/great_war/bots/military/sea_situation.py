"""A bot's assessment of the war at sea: where the enemy's ships may be, and which seas matter."""

from collections import defaultdict

from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.movement.pathfinding import is_navigable

# The guns and torpedoes that a fleet is thought to have for each point of its shipyards.
_PER_SLIP = 15
# What ships count for that are in harbour, and that are in the next sea.
_IN_HARBOUR, _NEXT_DOOR = 0.7, 0.6
# A port that reaches less than this share of the seas is bottled up.
_BOTTLED = 0.3
# The worth of lying off a port, beside that of bottling it up.
_OFF_A_PORT = 0.15
# The share of the enemy's lead in ships that a fleet must be ready to meet on any new station.
_OUTMATCHED = 0.5


class SeaSituation:
    """Rates each sea's danger and worth for one nation.

    `graph` leaves out the `icy` seas, which are frozen or soon will be. `held` is its side's power
    in each sea, and follows the orders that are given. No fleet sets out with under `least_power`.
    """

    def __init__(self, board: Board, nation: str) -> None:
        static, self._board, self._nation = board.static, board, nation
        self._static, self._enemies = static, board.enemies[nation]
        months = (static.calendar.of_year(board.state.month + it) for it in (0, 1))
        is_winter = any(it in board.tables.geography.ice_months for it in months)
        self.icy = static.icebound if is_winter else frozenset()
        self.graph = {
            sea: [it for it in near if it not in self.icy and is_navigable(board, nation, sea, it)]
            for sea, near in static.waters.items()
            if sea not in self.icy
        }
        self.held: defaultdict[str, float] = defaultdict(float)
        for friend in filter(board.enemies.__getitem__, board.friends(nation)):
            for zone, stack in board.nations[friend].forces.items():
                self.held[zone] += strength.naval(static, stack.units)
        self._danger: defaultdict[str, float] = defaultdict(float)
        self._ports: dict[str, float] = {}
        self._open: dict[frozenset[str], float] = {}
        theirs = sum(map(self._locate, self._enemies))
        self.least_power = _OUTMATCHED * max(0, theirs - sum(self.held.values()))
        for enemy in self._enemies:
            for zone in board.home(enemy) if board.is_seated(enemy) else ():
                if static.land[zone].is_port:
                    self._ports[zone] = max(1, static.land[zone].port_trade)
        seas = {sea for zone in self._ports for sea in static.coasts[zone]}
        self._shut = set(board.nations[nation].closed_seas)
        self.contested = seas.union(self._shut, *(static.waters[sea] for sea in seas))

    def _locate(self, enemy: str) -> float:
        """Record the danger from an enemy's fleet and return its power.

        What is not seen of it is taken to lie at those of its yards that are out of sight.
        """
        board, static = self._board, self._static
        forces = board.nations[enemy].forces.items()
        ships = {zone: power for zone, it in forces if (power := strength.naval(static, it.units))}
        yards = {zone: slips for zone in board.home(enemy) if (slips := board.shipyard(zone))}
        unseen = _PER_SLIP * sum(yards.values()) - sum(ships.values())
        hidden = {
            it: n for it, n in yards.items() if not any(map(self.held.get, static.coasts[it]))
        }
        for zone, slips in hidden.items() if unseen > 0 else ():
            ships[zone] = ships.get(zone, 0) + unseen * slips / sum(yards.values())
        for zone, power in ships.items():
            if zone in static.waters:
                self._danger[zone] += power
            for sea in static.coasts.get(zone) or static.waters.get(zone, ()):
                self._danger[sea] += power * (_IN_HARBOUR if zone in static.land else _NEXT_DOOR)
        return sum(ships.values())

    def danger(self, sea: str) -> float:
        return self._danger.get(sea, 0)

    def support(self, sea: str) -> float:
        return self.held.get(sea, 0)

    def is_safe(self, sea: str) -> bool:
        """Return whether transports can use a sea."""
        return sea not in self._shut and self.danger(sea) <= self.support(sea) + 25

    def exits(self, zone: str) -> list[str]:
        near = self._static.coasts.get(zone) or (
            zone,
            *self._static.waters[zone] * (zone in self.icy),
        )
        return [sea for sea in near if sea in self.graph]

    def worth(self, sea: str) -> float:
        """Return the enemy's port trade that holding it would cut, and its own that it would set free."""
        static, board = self._static, self._board
        is_held = self.held[sea] > 1 and self.held[sea] >= self.danger(sea)
        shores = static.shores[sea]
        worth = _OFF_A_PORT * sum(self._ports.get(zone, 0) for zone in shores)
        if is_held:
            return 0.1 * worth
        if sea in self._shut:
            worth += sum(
                static.land[it].port_trade for it in shores if board.holder(it) == self._nation
            )
        return worth + self._open_trade("") - self._open_trade(sea)

    def _open_trade(self, also: str) -> float:
        seas, coasts = self._static.waters, self._static.coasts
        shut = frozenset((also, *(it for it, n in self.held.items() if n > 1 and it in seas)))
        if shut not in self._open:
            is_open: dict[str, bool] = dict.fromkeys(shut, False)
            for start in (sea for port in self._ports for sea in coasts[port]):
                reach = [] if start in is_open else [start]
                found = {start, *shut}
                for sea in reach:
                    if len(reach) >= _BOTTLED * len(seas):
                        break
                    reach += (more := [it for it in seas[sea] if it not in found])
                    found.update(more)
                is_open |= dict.fromkeys(reach, len(reach) >= _BOTTLED * len(seas))
            ports = self._ports.items()
            self._open[shut] = sum(n for it, n in ports if any(map(is_open.get, coasts[it])))
        return self._open[shut]
