"""Brings troops and transports to the same shore, and puts the troops aboard."""

from collections.abc import Callable, Sequence

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.bots.analysis.distances import FAR
from marchland.rulesets.sc.bots.moves.army import best_crossing, stranded_units
from marchland.rulesets.sc.bots.moves.stack_movement import advance
from marchland.rulesets.sc.bots.moves.warships import is_covered, sail_towards
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# Open land is worth a voyage if it is further than this from the player's own.
_WALKING_DISTANCE = 2


def embark_army(turn: TurnPlan, target: str) -> None:
    """Board the units that have no enemy left on their landmass, or walk them to the port."""
    waiting = stranded_units(turn, turn.idle_of("land"), target)
    _embark(turn, waiting, lambda sea: FAR if turn.distances.nearest_sea(target, sea) else 0)
    armies: dict[int, list[int]] = {}
    for number in waiting:
        if number in turn.idle:
            armies.setdefault(turn.distances.body[turn.region_of(number)], []).append(number)
    ports = []
    for body, army in sorted(armies.items(), key=lambda item: -len(item[1])):
        camp = turn.home if turn.distances.body[turn.home] == body else turn.region_of(army[0])
        if way := best_crossing(turn, camp, target):
            quays = [c for c in turn.distances.shores[way.port] if turn.distances.body[c] == body]
            advance(turn, army, turn.distances.steps(*quays))
            ports.append(way.port)
    if target not in turn.distances.steps(turn.home) and (
        way := best_crossing(turn, turn.home, target)
    ):
        ports.append(way.port)
    _return_empty_ships(turn, ports)


def embark_settlers(turn: TurnPlan) -> None:
    """Put spare units aboard idle transports when there is open land across the water."""
    if any(turn.state.units[number].aboard is not None for number in turn.own_units):
        return
    ashore = [n for n in turn.idle_of("land") if turn.region_of(n) in turn.static.land]
    _embark(turn, ashore, lambda sea: len(open_land_overseas(turn, sea)))


def open_land_overseas(turn: TurnPlan, sea: str) -> list[str]:
    """Return safe open land within a turn's sail that is too far to walk to."""
    distances, owners, transport = turn.distances, turn.state.owners, turn.roles.transport
    return [
        coast
        for coast in distances.beaches(sea, transport.move if transport else 0)
        if turn.values[coast]
        and turn.is_open(coast)
        and not turn.threats.danger(coast)
        and all(owners.get(r) != turn.player for r in distances.within(coast, _WALKING_DISTANCE))
    ]


def _embark(turn: TurnPlan, troops: Sequence[int], wanted: Callable[[str], int]) -> None:
    """Fill transports in the seas where most can board; `wanted` is how many are of use from a sea."""
    ships = [n for n in turn.own_units if turn.kinds[n].carries and _room(turn, n) > 0]
    if not (ships and troops):
        return
    seas = {sea for ship in ships for sea in turn.routes(ship)}
    boarding_paths = _boarding_paths(turn, troops, seas)
    while ships:
        choices = []
        for sea, paths in boarding_paths.items():
            fleet = [ship for ship in ships if _way(turn, ship, sea) is not None]
            boarders = [number for number in paths if number in turn.idle]
            if fleet and boarders and is_covered(turn, sea):
                fleet.sort(key=lambda ship: len(_way(turn, ship, sea) or ()))
                room = sum(_room(turn, ship) for ship in fleet)
                if boarders := boarders[: min(room, wanted(sea))]:
                    choices.append((sea, fleet, boarders))
        if not choices:
            return
        sea, fleet, boarders = max(
            choices, key=lambda c: (len(c[2]), -len(_way(turn, c[1][0], c[0]) or ()))
        )
        called: list[int] = []
        while sum(_room(turn, ship) for ship in called) < len(boarders):
            called.append(fleet[len(called)])
        turn.dispatch({ship: _way(turn, ship, sea) or () for ship in called})
        turn.release(called)
        turn.dispatch({number: boarding_paths[sea][number] for number in boarders})
        del boarding_paths[sea]
        ships = [ship for ship in ships if ship not in called and _room(turn, ship) > 0]


def _room(turn: TurnPlan, ship: int) -> int:
    return turn.kinds[ship].carries - len(turn.board.cargo(ship))


def _way(turn: TurnPlan, ship: int, sea: str) -> Path | None:
    if turn.region_of(ship) == sea:
        return ()
    is_free = ship in turn.idle and not turn.board.cargo(ship)
    return turn.routes(ship).get(sea) if is_free else None


def _boarding_paths(
    turn: TurnPlan, troops: Sequence[int], seas: set[str]
) -> dict[str, dict[int, Path]]:
    """Return, by sea, a path aboard for each unit that could board there, best attackers first."""
    shores = turn.distances.shores
    coasts = {coast for sea in seas for coast in shores[sea]}
    found: dict[str, dict[int, Path]] = {}
    for group in sorted(turn.move_groups(troops), key=lambda group: -turn.kinds[group[0]].attack):
        open_seas = seas - turn.static.closed[turn.kinds[group[0]].id]
        reach = turn.board.steps_left(group[0])
        for coast, path in turn.routes(group[0]).items():
            if coast not in coasts or len(path) >= reach:
                continue
            if not (coast in turn.hostile or (path and coast in turn.static.effects.stops)):
                for sea in shores[coast]:
                    if sea in open_seas and group[0] not in found.setdefault(sea, {}):
                        found[sea] |= dict.fromkeys(group, (*path, sea))
    return found


def _return_empty_ships(turn: TurnPlan, ports: Sequence[str]) -> None:
    board = turn.board
    empty = [n for n in turn.idle if turn.kinds[n].carries and not board.cargo(n)]
    orders: dict[int, Path] = {}
    for group in turn.move_groups(empty):
        here = turn.region_of(group[0])
        port = next((sea for sea in ports if here in turn.distances.steps(sea)), here)
        orders |= dict.fromkeys(group, sail_towards(turn, group[0], port))
    turn.dispatch(orders)
