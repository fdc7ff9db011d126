"""What one enemy can reach on its next turn, and its best assault on a region."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from marchland.rulesets.sc.actions import Move, Path
from marchland.rulesets.sc.rules import battle_order, combat, economy, flight, movement, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.odds import SIDES

# Savings beyond this many units change no verdict, and only slow the odds.
MOST_RECRUITS = 60
# A screen is not fought over any longer once it is this sure to have fallen.
_SURE = 0.999

Group = tuple[int, ...]


class Approach(NamedTuple):
    """How like units get at a region: by a flight along `path`, by firing, or else on the surface."""

    units: Group
    path: Path = ()
    is_firing: bool = False


class Assault(NamedTuple):
    """An attack on a region with all that can reach it, and its chance of success.

    If there is a `screen` in the way of the units `behind` it, the `spare` ones attack that first,
    and then those behind it one by one until it is gone.
    """

    chance: float
    direct: Sequence[Approach]
    screen: str = ""
    spare: Sequence[Approach] = ()
    behind: Sequence[Approach] = ()

    @property
    def units(self) -> list[int]:
        return _units_of([*self.direct, *self.behind])


def _units_of(approaches: Iterable[Approach]) -> list[int]:
    return [number for approach in approaches for number in approach.units]


def copy_to_add_to(board: Board) -> Board:
    """Return a board to which units can be added without changing this one."""
    return Board(board.static, replace(board.state, units=dict(board.state.units)))


def recruit(board: Board, kind: str, player: str, region: str, money: int) -> Group:
    """Add as many units of a type as the money buys, and return them."""
    first = board.state.next_unit
    for _ in range(min(money // board.static.types[kind].price, MOST_RECRUITS)):
        board.add(kind, player, region)
    return tuple(range(first, board.state.next_unit))


def budget(board: Board, player: str) -> int:
    """Return what a player has to spend when next buying."""
    state = board.state
    has_bought = has_had_turn(board, player) or (player == state.player and state.phase == "move")
    has_collected = board.is_buying_round or (board.buys_first() and not has_bought)
    return state.powers[player].money + (0 if has_collected else board.income(player))


def has_had_turn(board: Board, player: str) -> bool:
    """Return whether a player comes before the one who is to act in this phase."""
    order = board.state.order
    return order.index(player) < order.index(board.state.player)


class EnemyTurn:
    """One enemy's next turn, if the board stays as it is. `reach` has its ways into each region.

    An enemy that buys before it moves may spend all on one type of troops, the best for each target.
    Those units are on `board`, and in `recruits`.
    """

    def __init__(self, board: Board, enemy: str) -> None:
        self.board, self.enemy = copy_to_add_to(board), enemy
        groups = board.group_alike(board.units_of(enemy))
        self._purchases = list(self._possible_purchases())
        self.recruits = {number for group in self._purchases for number in group}
        self._ways = {
            group: dict(self._ways_of(self.board, group)) for group in (*groups, *self._purchases)
        }
        self.reach: dict[str, list[Approach]] = {}
        for ways in self._ways.values():
            for region, approach in ways.items():
                self.reach.setdefault(region, []).append(approach)
        # By region, and then by the screen that would have to fall first.
        self.screened: dict[str, dict[str, list[Approach]]] = {}
        for screen in [region for region in self.reach if board.enemies(region, enemy)]:
            self._look_behind(screen)

    def _possible_purchases(self) -> Iterator[Group]:
        board, enemy = self.board, self.enemy
        if not board.buys_first() and has_had_turn(board, enemy) != (board.state.phase == "move"):
            return
        money = budget(board, enemy)
        for kind in board.static.types.values():
            for site in economy.sites_for(board, enemy, kind) if kind.can_conquer else ():
                if group := recruit(board, kind.id, enemy, site, money):
                    yield group

    def _ways_of(self, board: Board, group: Group) -> Iterator[tuple[str, Approach]]:
        """Yield the regions that like units can get at. Of two ways to one, the later is better."""
        static, number = board.static, group[0]
        unit, kind = board.state.units[number], board.type_of(number)
        if unit.aboard is not None:
            seas = (unit.region, *movement.routes(board, [unit.aboard]))
            for sea in seas if kind.move else ():
                for coast in () if board.enemies(sea, self.enemy) else static.land_and_sea[sea]:
                    if coast in static.land and coast not in static.closed[kind.id]:
                        yield coast, Approach(group)
            return
        if not ranged_fire.why_cannot_fire(board, number):
            for order in ranged_fire.fire_orders(board, [number]):
                yield order.region, Approach(group, is_firing=True)
        if board.enemies(unit.region, self.enemy) and not kind.mine:
            yield unit.region, Approach(group)
        for region, path in movement.routes(board, [number]).items():
            if kind.kind != "land" or region in static.land:
                yield region, Approach(group, path if kind.kind == "air" else ())

    def _look_behind(self, screen: str) -> None:
        """Note what else could be reached if the defenders of this region were gone."""
        board, opened = self.board, copy(self.board)
        side, units = board.static.sides[self.enemy], board.state.units
        staying = {n: unit for n, unit in board.stacks[screen].items() if unit.owner in side}
        opened.stacks = board.stacks | {screen: staying}
        for group, ways in self._ways.items():
            is_held_up = screen in ways or (
                units[group[0]].aboard is not None and screen in board.static.sea
            )
            if is_held_up and board.type_of(group[0]).kind != "air":
                for region, approach in self._ways_of(opened, group):
                    if region not in ways:
                        behind = self.screened.setdefault(region, {})
                        behind.setdefault(screen, []).append(approach)

    def assault(self, region: str) -> Assault:
        """Return the likeliest way to take a land region, or to sink all that is in a sea."""
        direct = self._one_purchase(region, self.reach.get(region, []))
        best = unaided = Assault(self._chance(region, direct), direct)
        for screen, behind in self.screened.get(region, {}).items():
            if best.chance < _SURE:
                best = max(
                    best, self._breakthrough(region, screen, behind, unaided), key=_chance_of
                )
        return best

    def _one_purchase(self, region: str, approaches: Sequence[Approach]) -> list[Approach]:
        """Return the approaches with only the best of the purchases, which exclude each other."""
        board = self.board
        targets = board.defenders_among(board.enemies(region, self.enemy))

        def hits(approach: Approach) -> tuple[int, int]:
            kind, count = board.type_of(approach.units[0]), len(approach.units)
            return count * sum(battle_order.hit_faces(kind, it) for it in targets), -kind.price

        bought = [it for it in approaches if it.units[0] in self.recruits]
        return [it for it in approaches if it not in bought] + sorted(bought, key=hits)[-1:]

    def _breakthrough(
        self, region: str, screen: str, behind: Sequence[Approach], unaided: Assault
    ) -> Assault:
        board = self.board
        force = self._one_purchase(region, [*unaided.direct, *behind])
        direct = [it for it in force if it not in behind]
        behind = [it for it in force if it in behind]
        ships = (board.state.units[number].aboard for number in _units_of(force))
        engaged = {*_units_of(force), *ships, *self.recruits}
        spare = [it for it in self.reach[screen] if engaged.isdisjoint(it.units)]
        fighters = (n for n in _units_of(behind) if board.state.units[n].aboard is None)
        defenders = board.enemies(screen, self.enemy)
        queue = combat.ordered_battle(board, fighters, defenders).attackers
        attackers, chance, cleared = self._attackers(screen, spare), 0.0, 0.0
        for used in range(len(queue) + 1):
            tried = attackers + [battle_order.Attacker(board.type_of(n)) for n in queue[:used]]
            if (so_far := self._odds(screen, tried)[0]) > cleared:
                gone = set(queue[:used])
                left = [it._replace(units=tuple(set(it.units) - gone)) for it in behind]
                chance += (so_far - cleared) * self._chance(region, [*direct, *left])
                cleared = so_far
            if cleared >= _SURE:
                break
        if cleared < 1:
            chance += (1 - cleared) * self._chance(region, direct)
        return Assault(chance, direct, screen, spare, behind)

    def _attackers(
        self, region: str, approaches: Sequence[Approach]
    ) -> list[battle_order.Attacker]:
        """Return the guns that fire, and then the rest, in the order of "fight all"."""
        board = self.board
        arrivals = self._arrivals([Move(it.units, it.path) for it in approaches if it.path])
        firing = set(_units_of(it for it in approaches if it.is_firing))
        defenders = board.enemies(region, self.enemy)
        order = combat.ordered_battle(board, _units_of(approaches), defenders).attackers
        return [
            battle_order.Attacker(board.type_of(n), True, n in firing, arrivals.get(n, Fraction(1)))
            for n in sorted(order, key=lambda number: number not in firing)
        ]

    def _arrivals(self, flights: Sequence[Move]) -> dict[int, Fraction]:
        """Return each flyer's chance of arriving. A shot at one flight is not there for the next."""
        board, arrivals = copy(self.board), dict[int, Fraction]()
        units = dict(board.state.units) if len(flights) > 1 else board.state.units
        board.state = replace(board.state, units=units)
        for index, move in enumerate(flights, 1):
            arrivals |= flight.arrival_chances(board, move)
            aimed = flight.aim_at_flight(board, move) if index < len(flights) else {}
            for gun in (gun for guns in aimed.values() for gun in guns if board.type_of(gun).shots):
                units[gun] = replace(units[gun], shots=units[gun].shots + 1)
        return arrivals

    def _odds(self, region: str, attackers: Sequence[battle_order.Attacker]) -> tuple[float, float]:
        """Return the chances of destroying every defender, and of taking the region too."""
        board = self.board
        defenders = combat.ordered_battle(board, (), board.enemies(region, self.enemy)).defenders
        if len(attackers) < len(defenders):
            return 0, 0
        kinds = [board.defender(number) for number in defenders]
        if odds := battle_order.odds_between(attackers, kinds):
            return float(odds.win), float(odds.takes)
        # Thousands of dice are too many to work out, and then the mean all but decides.
        faces = sum(battle_order.hit_faces(it.kind, kinds[len(kinds) // 2]) for it in attackers)
        wins = float(faces >= SIDES * len(kinds))
        return wins, wins

    def _chance(self, region: str, approaches: Sequence[Approach]) -> float:
        win, takes = self._odds(region, self._attackers(region, approaches))
        return takes if region in self.board.static.land else win


def _chance_of(assault: Assault) -> float:
    return assault.chance
