"""Marching, sailing, boarding and landing, and what a flight has in common with them."""

from collections.abc import Sequence

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.problems import IllegalActionError
from marchland.rulesets.sc import flight
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.conquest import settle
from marchland.rulesets.sc.state import Move, Path
from marchland.words import counted


def why_stuck(board: Board, number: int) -> str:
    """Return why a unit cannot move at all now; empty if it can."""
    unit, kind = board.state.units[number], board.type_of(number)
    place = board.world.places[unit.region]
    if not kind.move:
        return f"The {kind.noun} never moves."
    if unit.attacked:
        return f"The {kind.noun} has fought, and that ends its turn."
    if board.enemies(unit.region, unit.owner):
        if unit.aboard is not None:
            return f"Nobody can land while enemy {_hazard(board, unit.region, unit.owner)} are in {place}."
        if unit.stopped or (board.could_hit(number) and not board.slips_past(number, unit.region)):
            return f"The {kind.noun} cannot leave {place} while the enemy is there."
    if unit.aboard is not None and unit.stopped:
        return f"The {kind.noun} used its move to board. It can land next turn."
    if board.steps_left(number) <= 0:
        return f"The {kind.noun} has no steps left this turn."
    return ""


def _hazard(board: Board, sea: str, player: str) -> str:
    kinds = board.kinds_among(board.enemies(sea, player))
    return kinds[0].nouns if all(kind.mine for kind in kinds) else "ships"


def _why_no_step(board: Board, units: Sequence[int], here: str, there: str) -> str:
    world, player = board.world, board.state.units[units[0]].owner
    if there not in world.both:
        return f"{world.places[there]} is impassable."
    if there not in world.both[here]:
        return f"{world.places[there]} does not border {world.places[here]}."
    if board.type_of(units[0]).kind == "sea":
        return "" if there in world.sea else "Ships stay at sea."
    if there in world.land:
        return ""
    if here in world.sea:
        return "Passengers go where their ship goes. Move the ship."
    if board.enemies(there, player):
        return f"Nobody can board while enemy {_hazard(board, there, player)} are in {world.places[there]}."
    room = len(board.berths(there, player))
    if room < len(units):
        if not room:
            return f"Land units need a transport with room in {world.places[there]}."
        return f"There is room aboard for only {counted(room, 'unit')} in {world.places[there]}."
    return ""


def _ends_move(board: Board, number: int, here: str, there: str) -> bool:
    crosses_shore = (here in board.world.sea) != (there in board.world.sea)
    meets_enemy = bool(board.enemies(there, board.state.units[number].owner))
    return crosses_shore or (meets_enemy and not board.slips_past(number, there))


def _ends_for_any(board: Board, units: Sequence[int], here: str, there: str) -> bool:
    surfaced = next((number for number in units if not board.type_of(number).dives), units[0])
    return _ends_move(board, surfaced, here, there)


def _reach(board: Board, units: Sequence[int]) -> int:
    """Return how many steps the units can take together, or raise `IllegalActionError`."""
    if len({board.state.units[number].region for number in units}) > 1:
        raise IllegalActionError("Units move together only from one region.")
    if len(kinds := {board.type_of(number).kind for number in units}) > 1:
        if "air" in kinds:
            raise IllegalActionError("Flyers move separately from other units.")
        raise IllegalActionError("Ships and land units move separately; cargo follows its ship.")
    for number, *_ in board.alike(units) if len(units) > 1 else [units]:
        if reason := why_stuck(board, number):
            raise IllegalActionError(reason)
    return min(map(board.steps_left, units))


def routes(board: Board, units: Sequence[int]) -> dict[str, Path]:
    """Return the best path to each region in reach: the shortest, then the one that takes most."""
    try:
        reach = _reach(board, units)
    except IllegalActionError:
        return {}
    first = board.state.units[units[0]]
    if board.type_of(units[0]).kind == "air":
        return flight.routes(board, first.owner, first.region, reach)

    def gain(path: Path) -> tuple[int, int]:
        taken = [region for region in path if board.state.owners.get(region) != first.owner]
        seats = sum(region in board.state.homelands for region in taken)
        return seats, sum(board.world.points.get(region, 0) + 1 for region in taken)

    found: dict[str, Path] = {first.region: ()}
    frontier = dict(found)
    for _ in range(reach):
        reached: dict[str, Path] = {}
        for here, path in frontier.items():
            for there in board.world.both[here]:
                if there not in found and not _why_no_step(board, units, here, there):
                    longer = (*path, there)
                    if there not in reached or gain(longer) > gain(reached[there]):
                        reached[there] = longer
        found |= reached
        frontier = {
            there: path
            for there, path in reached.items()
            if not _ends_for_any(board, units, first.region, there)
        }
    del found[first.region]
    return found


def why_out_of_reach(board: Board, units: Sequence[int], target: str) -> str:
    """Return why `routes` has no way to `target`."""
    try:
        reach = _reach(board, units)
    except IllegalActionError as error:
        return str(error)
    world, here = board.world, board.state.units[units[0]].region
    if board.type_of(units[0]).kind == "air":
        return flight.why_no_flight(board, here, reach, target)
    is_ship = board.type_of(units[0]).kind == "sea"
    if target not in world.both or target in world.both[here]:
        return _why_no_step(board, units, here, target)
    if is_ship and target in world.land:
        return "Ships stay at sea."
    if not is_ship and here in world.sea:
        return f"Passengers land only on the coast of {world.places[here]}."
    return f"There is no open way to {world.places[target]} within {counted(reach, 'step')}."


def _check(board: Board, player: str, move: Move) -> None:
    state, world = board.state, board.world
    if not move.units or not move.path or len(set(move.units)) < len(move.units):
        raise IllegalActionError("Choose some units and where they go.")
    if any(n not in state.units or state.units[n].owner != player for n in move.units):
        raise IllegalActionError("You can move only your own units.")
    if any(region not in world.places for region in move.path):
        raise IllegalActionError("There is no such region.")
    reach = _reach(board, move.units)
    if len(move.path) > reach:
        raise IllegalActionError(f"These units can go only {counted(reach, 'step')} together.")


def _check_way(board: Board, move: Move) -> None:
    world, here = board.world, board.state.units[move.units[0]].region
    for index, there in enumerate(move.path, 1):
        if reason := _why_no_step(board, move.units, here, there):
            raise IllegalActionError(reason)
        if index < len(move.path) and _ends_for_any(board, move.units, here, there):
            raise IllegalActionError(f"The move ends in {world.places[there]}.")
        here = there


def move_units(board: Board, player: str, move: Move, dice: Dice) -> None:
    _check(board, player, move)
    if board.type_of(move.units[0]).kind == "air":
        flight.fly(board, player, move, dice)
    else:
        _check_way(board, move)
        board.events.append(_told(board, player, move))
        travel(board, player, move)


def _told(board: Board, player: str, move: Move) -> Event:
    state, world = board.state, board.world
    origin, target = state.units[move.units[0]].region, move.path[-1]
    if board.enemies(target, player):
        verb = "attacked"
    elif origin in world.sea:
        verb = "sailed to" if target in world.sea else "landed in"
    else:
        verb = "boarded in" if target in world.sea else "moved to"
    text = f"{board.described(move.units)} {verb} {world.places[target]}"
    return Event("move", player, text, f"From {world.places[origin]}", (origin, *move.path))


def travel(board: Board, player: str, move: Move) -> None:
    """Make a move by land or sea that is known to be legal."""
    state, world = board.state, board.world
    origin, target = state.units[move.units[0]].region, move.path[-1]
    boards = origin in world.land and target in world.sea
    berths = iter(board.berths(target, player) if boards else ())
    here, samples = origin, {state.units[number].type: number for number in move.units}
    for there in move.path:
        stopping = {kind for kind, n in samples.items() if _ends_move(board, n, here, there)}
        board.put(move.units, there)
        for number in move.units:
            unit = state.units[number]
            unit.steps += 1
            unit.stopped = unit.type in stopping
            unit.aboard = next(berths, None) if there in world.sea else None
        settle(board, here)
        settle(board, there)
        # A capture on the way can end the game, and so can withdrawing from one's last headquarters.
        if state.result or player not in state.powers:
            return
        here = there
