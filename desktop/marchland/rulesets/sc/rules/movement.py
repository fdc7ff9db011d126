"""Marching, sailing, boarding and landing, and what a flight has in common with them."""

from collections.abc import Sequence

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Move, Path
from marchland.rulesets.sc.rules import flight
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import update_owner
from marchland.text import pluralise


def why_cannot_move(board: Board, number: int) -> str:
    """Return why a unit cannot move at all now; empty if it can."""
    unit, kind = board.state.units[number], board.type_of(number)
    place = board.static.places[unit.region]
    if not kind.move:
        return f"The {kind.noun} never moves."
    if unit.attacked:
        return f"The {kind.noun} has fought, and that ends its turn."
    if board.enemies(unit.region, unit.owner):
        if unit.aboard is not None:
            return f"Nobody can land while enemy {_hazard(board, unit.region, unit.owner)} are in {place}."
        if unit.stopped or (
            board.could_hit(number) and not board.can_pass_enemies(number, unit.region)
        ):
            return f"The {kind.noun} cannot leave {place} while the enemy is there."
    if unit.aboard is not None and unit.stopped:
        return f"The {kind.noun} used its move to board. It can land next turn."
    if unit.stopped and unit.region in board.static.effects.stops:
        return _where_move_ends(board, unit.region)
    if board.steps_left(number) <= 0:
        return f"The {kind.noun} has no steps left this turn."
    return ""


def _hazard(board: Board, sea: str, player: str) -> str:
    kinds = board.types_among(board.enemies(sea, player))
    return kinds[0].nouns if all(kind.mine for kind in kinds) else "ships"


def _why_no_step(board: Board, units: Sequence[int], here: str, there: str) -> str:
    static, player = board.static, board.state.units[units[0]].owner
    if there not in static.land_and_sea:
        return f"{static.places[there]} is impassable."
    if there not in static.land_and_sea[here]:
        return f"{static.places[there]} does not border {static.places[here]}."
    is_ship = board.type_of(units[0]).kind == "sea"
    if is_ship and there not in static.sea:
        return "Ships stay at sea."
    if there in static.effects.closed_to and (
        reason := static.why_closed(board.types_among(units), there)
    ):
        return reason
    if is_ship or there in static.land:
        return ""
    if here in static.sea:
        return "Passengers go where their ship goes. Move the ship."
    if board.enemies(there, player):
        hazard = _hazard(board, there, player)
        return f"Nobody can board while enemy {hazard} are in {static.places[there]}."
    room = len(board.free_berths(there, player))
    if room < len(units):
        if not room:
            return f"Land units need a transport with room in {static.places[there]}."
        return f"There is room aboard for only {pluralise(room, 'unit')} in {static.places[there]}."
    return ""


def _ends_move(board: Board, number: int, here: str, there: str) -> bool:
    crosses_shore = (here in board.static.sea) != (there in board.static.sea)
    meets_enemy = bool(board.enemies(there, board.state.units[number].owner))
    is_halted = meets_enemy and not board.can_pass_enemies(number, there)
    return crosses_shore or is_halted or there in board.static.effects.stops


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
    for number, *_ in board.group_alike(units) if len(units) > 1 else [units]:
        if reason := why_cannot_move(board, number):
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
        return flight.routes(board, units, reach)

    def gain(path: Path) -> tuple[int, int]:
        taken = [region for region in path if not board.is_friendly(region, first.owner)]
        seats = sum(region in board.state.homelands for region in taken)
        return seats, sum(board.static.points.get(region, 0) + 1 for region in taken)

    found: dict[str, Path] = {first.region: ()}
    frontier = dict(found)
    for _ in range(reach):
        reached: dict[str, Path] = {}
        for here, path in frontier.items():
            for there in board.static.land_and_sea[here]:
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
    static, here = board.static, board.state.units[units[0]].region
    if board.type_of(units[0]).kind == "air":
        return flight.why_no_flight(board, units, reach, target)
    is_ship = board.type_of(units[0]).kind == "sea"
    if target not in static.land_and_sea or target in static.land_and_sea[here]:
        return _why_no_step(board, units, here, target)
    if is_ship and target in static.land:
        return "Ships stay at sea."
    if not is_ship and here in static.sea:
        return f"Passengers land only on the coast of {static.places[here]}."
    if reason := static.why_closed(board.types_among(units), target):
        return reason
    reason = f"There is no open way to {static.places[target]} within {pluralise(reach, 'step')}."
    for between, path in routes(board, units).items():
        is_on_the_way = len(path) < reach and target in static.land_and_sea[between]
        if is_on_the_way and between in static.effects.stops:
            return f"{reason} {_where_move_ends(board, between)}"
    return reason


def _where_move_ends(board: Board, region: str) -> str:
    static = board.static
    cause = f", which is {static.terrain(region)}" if region in static.effects.stops else ""
    return f"The move ends in {static.places[region]}{cause}."


def _check(board: Board, player: str, move: Move) -> None:
    state, static = board.state, board.static
    if not move.units or not move.path or len(set(move.units)) < len(move.units):
        raise IllegalActionError("Choose some units and where they go.")
    if any(n not in state.units or state.units[n].owner != player for n in move.units):
        raise IllegalActionError("You can move only your own units.")
    if any(region not in static.places for region in move.path):
        raise IllegalActionError("There is no such region.")
    reach = _reach(board, move.units)
    if len(move.path) > reach:
        raise IllegalActionError(f"These units can go only {pluralise(reach, 'step')} together.")


def _check_way(board: Board, move: Move) -> None:
    here = board.state.units[move.units[0]].region
    for index, there in enumerate(move.path, 1):
        if reason := _why_no_step(board, move.units, here, there):
            raise IllegalActionError(reason)
        if index < len(move.path) and _ends_for_any(board, move.units, here, there):
            raise IllegalActionError(_where_move_ends(board, there))
        here = there


def move_units(board: Board, player: str, move: Move, dice: Dice) -> None:
    _check(board, player, move)
    if board.type_of(move.units[0]).kind == "air":
        flight.fly(board, player, move, dice)
    else:
        _check_way(board, move)
        board.events.append(_move_event(board, player, move))
        apply_move(board, player, move)


def _move_event(board: Board, player: str, move: Move) -> Event:
    state, static = board.state, board.static
    origin, target = state.units[move.units[0]].region, move.path[-1]
    if board.enemies(target, player):
        verb = "attacked"
    elif origin in static.sea:
        verb = "sailed to" if target in static.sea else "landed in"
    else:
        verb = "boarded in" if target in static.sea else "moved to"
    text = f"{board.describe_units(move.units)} {verb} {static.places[target]}"
    return Event("move", player, text, f"From {static.places[origin]}", (origin, *move.path))


def apply_move(board: Board, player: str, move: Move) -> None:
    """Make a move by land or sea that is known to be legal."""
    state, static = board.state, board.static
    origin, target = state.units[move.units[0]].region, move.path[-1]
    boards = origin in static.land and target in static.sea
    berths = iter(board.free_berths(target, player) if boards else ())
    here, samples = origin, {state.units[number].type: number for number in move.units}
    for there in move.path:
        stopping = {kind for kind, n in samples.items() if _ends_move(board, n, here, there)}
        board.put(move.units, there)
        for number in move.units:
            unit = state.units[number]
            unit.steps += 1
            unit.stopped = unit.type in stopping
            unit.aboard = next(berths, None) if there in static.sea else None
        update_owner(board, here)
        update_owner(board, there)
        # A capture on the way can end the game, and so can withdrawing from one's last headquarters.
        if state.result or player not in state.powers:
            return
        here = there
