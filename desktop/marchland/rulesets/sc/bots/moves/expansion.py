"""Taking land that nobody defends."""

from collections.abc import Container, Iterable, Sequence
from math import ceil

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.bots.moves.garrison import can_guard_raid
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# Paths are searched no deeper than this.
_LONGEST_RAID = 4
_WORTH_OF_NEIGHBOURS = 0.5
# One settler is left to take everything this near its goal.
_PATCH_RADIUS = 1


def take_open_land(turn: TurnPlan) -> None:
    """Send single units through the open regions in their reach, slow units first."""
    board = turn.board
    move_groups = turn.move_groups(turn.idle_of("land"))
    for group in sorted(move_groups, key=lambda group: board.steps_left(group[0])):
        for number in group:
            if not (path := _best_raid(turn, number, turn.static.land)):
                break
            turn.dispatch({number: path})


def take_land_near_home(turn: TurnPlan, units: Iterable[int]) -> None:
    """Take open land with units that must be able to get back to the headquarters in one move."""
    for group in sorted(turn.move_groups(units), key=lambda group: turn.board.steps_left(group[0])):
        for number in group:
            if not (path := _best_raid_near_home(turn, number)):
                break
            turn.dispatch({number: path})


def raid_with_guards(turn: TurnPlan) -> None:
    """Send guards of the headquarters to the open land around it, while that is worth the risk."""
    guards = [n for n, seat in turn.guard_posts.items() if seat == turn.home == turn.region_of(n)]
    guards = [number for number in guards if turn.kinds[number].can_conquer]
    for group in turn.move_groups(guards):
        for number in group:
            path = _best_raid_near_home(turn, number)
            if not path or not can_guard_raid(turn, number, sum(map(turn.worth, path))):
                break
            del turn.guard_posts[number]
            turn.dispatch({number: path})


def land_forgone(turn: TurnPlan, units: Sequence[int]) -> float:
    """Return the worth of the open land that only these units could take now, a region each."""
    ashore = [number for number in units if turn.region_of(number) in turn.static.land]
    land = {
        r for group in turn.move_groups(ashore) for r in turn.routes(group[0]) if turn.is_open(r)
    }
    if land:
        for group in turn.move_groups(turn.idle.keys() - units):
            if turn.kinds[group[0]].kind == "land":
                land -= turn.routes(group[0]).keys()
    return sum(sorted(map(turn.worth, land), reverse=True)[: len(ashore)])


def _best_raid_near_home(turn: TurnPlan, number: int) -> Path:
    """Return a raid that ends a move from home. Defenders go only if the player is poor or took no land."""
    if turn.has_grown and not turn.is_poor:
        return ()
    near = turn.distances.within(turn.home, turn.kinds[number].move)
    return _best_raid(turn, number, near)


def _best_raid(turn: TurnPlan, number: int, stops: Container[str]) -> Path:
    board, origin = turn.board, turn.region_of(number)
    is_aboard = origin in turn.static.sea
    reach = 1 if is_aboard else min(board.steps_left(number), _LONGEST_RAID)
    nearby = turn.distances.shores[origin] if is_aboard else turn.distances.within(origin, reach)
    prizes = {region: turn.worth(region) for region in nearby if turn.is_open(region)}
    if not prizes:
        return ()
    price, closed = turn.kinds[number].price, turn.static.closed[turn.kinds[number].id]
    closed |= turn.objectives.left_to_mates
    best: Path = ()
    best_gain = 0.0
    ends: dict[str, tuple[float, Path]] = {origin: (0, ())}
    for _ in range(reach):
        further: dict[str, tuple[float, Path]] = {}
        for here, (taken, path) in ends.items():
            if path and here in turn.static.effects.stops:
                continue
            for there in nearby if is_aboard else turn.static.land[here]:
                total = taken + (0 if there in path else prizes.get(there, 0))
                is_passable = there != origin and there not in turn.hostile and there not in closed
                if is_passable and total > further.get(there, (-1, ()))[0]:
                    further[there] = total, (*path, there)
        ends = further
        for there, (taken, path) in ends.items():
            if taken > best_gain and there in stops:
                company = len(board.stacks.get(there, ())) + 1
                is_safe = not turn.threats.danger(there) or (
                    company > 1 and turn.is_safe(there, company)
                )
                risk = (
                    0
                    if is_safe
                    else min(1, turn.threats.danger(there)) * price * turn.parameters.exposure
                )
                if taken - risk > best_gain:
                    best, best_gain = path, taken - risk
    return best


def expansion_worth(turn: TurnPlan, region: str) -> float:
    """Return the worth of an open region and of the open land that it leads to."""
    beyond = sum(turn.worth(other) for other in turn.static.land[region] if turn.is_open(other))
    return turn.worth(region) + _WORTH_OF_NEIGHBOURS * beyond


def send_settlers(turn: TurnPlan) -> None:
    """Start one unit towards each quiet patch of open land that nobody is near."""
    distances = turn.distances
    move_groups = turn.move_groups(
        n for n in turn.idle_of("land") if turn.region_of(n) in turn.static.land
    )
    if not move_groups:
        return
    covered = {
        region
        for number in turn.own_units
        if turn.state.units[number].steps
        for region in distances.within(turn.region_of(number), 1)
    }
    patches = {
        region: expansion_worth(turn, region)
        for region in turn.static.land
        if turn.is_open(region) and region not in covered and not turn.threats.danger(region)
    }
    trips = []
    for group in move_groups:
        steps, pace = distances.steps(turn.region_of(group[0])), turn.kinds[group[0]].move
        closed = turn.static.closed[turn.kinds[group[0]].id]
        for region, worth in patches.items():
            if region in steps and region not in closed:
                rate = worth / (ceil(steps[region] / pace) + 1)
                if rate >= turn.parameters.least_worth_a_turn:
                    trips.append((rate, region, group))
    orders: dict[int, Path] = {}
    for _, region, group in sorted(trips, key=lambda trip: -trip[0]):
        if group and region not in covered:
            steps, routes = turn.march_costs(turn.kinds[group[0]], region), turn.routes(group[0])
            stops = [r for r in routes if r not in turn.hostile and turn.is_safe(r, 1)]
            stop = min(stops, key=steps.__getitem__, default=None)
            if stop and steps[stop] < steps[turn.region_of(group[0])]:
                orders[group.pop()] = routes[stop]
                covered.update(distances.within(region, _PATCH_RADIUS))
    turn.dispatch(orders)
