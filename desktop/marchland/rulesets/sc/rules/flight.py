"""Flights: routes, anti-air fire on the way, and the return after an attack."""

from collections.abc import Sequence
from fractions import Fraction

from marchland.engine.dice import Dice
from marchland.engine.events import Event
from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.sc.actions import Move, Path
from marchland.rulesets.sc.rules import battle_order
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.rules.conquest import update_owner
from marchland.rulesets.sc.rules.duels import roll_attack
from marchland.text import pluralise


def anti_air_along(board: Board, player: str, path: Sequence[str]) -> list[int]:
    """Return the anti-air units along `path` that have a shot left, each once."""
    return [
        number
        for region in dict.fromkeys(path)
        for number in board.enemies(region, player)
        if (kind := board.type_of(number)).anti_air
        and not 0 < kind.shots <= board.state.units[number].shots
    ]


def aim_at_flight(board: Board, move: Move) -> dict[int, list[int]]:
    """Return the anti-air units that aim at each flyer of a move, in the order that it meets them."""
    units = board.state.units
    flyers = sorted(number for number in move.units if board.type_of(number).kind == "air")
    guns = anti_air_along(board, units[move.units[0]].owner, move.path) if flyers else []
    shots = [(board.type_of(gun).shots or len(flyers)) - units[gun].shots for gun in guns]
    aimed = battle_order.aim_at_flyers([board.type_of(number) for number in flyers], shots)
    return {number: [guns[at] for at in its] for number, its in zip(flyers, aimed, strict=True)}


def arrival_chances(board: Board, move: Move) -> dict[int, Fraction]:
    """Return each unit's chance of getting to the end of a move."""
    aimed, kind = aim_at_flight(board, move), board.type_of
    return {
        number: battle_order.survival_chance(kind(number), map(kind, aimed.get(number, ())))
        for number in move.units
    }


def _may_end(board: Board, player: str, region: str) -> bool:
    return board.is_friendly(region, player) or bool(board.enemies(region, player))


def routes(board: Board, flyers: Sequence[int], reach: int) -> dict[str, Path]:
    """Return a path to each region where a flight may end: past the fewest guns, then the shortest."""
    player, origin = board.state.units[flyers[0]].owner, board.state.units[flyers[0]].region
    closed = [board.static.closed[kind.id] for kind in board.types_among(flyers)]
    barred = frozenset[str]().union(*closed)
    guns: dict[str, int] = {}
    best: dict[str, tuple[int, Path]] = {origin: (0, ())}
    frontier = dict(best)
    for _ in range(reach):
        before, frontier = frontier, {}
        for here, (shots, path) in before.items():
            for there in board.static.land_and_sea[here]:
                if there in barred:
                    continue
                if there not in guns:
                    guns[there] = len(anti_air_along(board, player, [there]))
                if there not in best or shots + guns[there] < best[there][0]:
                    best[there] = frontier[there] = shots + guns[there], (*path, there)
    return {end: path for end, (_, path) in best.items() if path and _may_end(board, player, end)}


def why_no_flight(board: Board, flyers: Sequence[int], reach: int, target: str) -> str:
    origin, place = board.state.units[flyers[0]].region, board.static.places[target]
    if target not in board.static.land_and_sea:
        return f"{place} is impassable."
    if target == origin:
        return "A flight must end in another region."
    if steps_from(board.static.land_and_sea, [origin]).get(target, reach + 1) > reach:
        return f"{place} is beyond a flight of {pluralise(reach, 'step')}."
    if reason := board.static.why_closed(board.types_among(flyers), target):
        return reason
    if _may_end(board, board.state.units[flyers[0]].owner, target):
        return f"Terrain that is closed to these flyers bars the way to {place}."
    return _why_no_end(board, target)


def _why_no_end(board: Board, target: str) -> str:
    return (
        f"Flyers can only attack, or land on your own ground: not in {board.static.places[target]}."
    )


def _check(board: Board, player: str, origin: str, move: Move) -> None:
    static, path = board.static, move.path
    for here, there in zip((origin, *path), path, strict=False):
        if there not in static.land_and_sea:
            raise IllegalActionError(f"{static.places[there]} is impassable.")
        if there not in static.land_and_sea[here]:
            raise IllegalActionError(
                f"{static.places[there]} does not border {static.places[here]}."
            )
        if reason := static.why_closed(board.types_among(move.units), there):
            raise IllegalActionError(reason)
    if len({origin, *path}) <= len(path):
        raise IllegalActionError("A flight cannot enter a region twice.")
    if not _may_end(board, player, path[-1]):
        raise IllegalActionError(_why_no_end(board, path[-1]))


def fly(board: Board, player: str, move: Move, dice: Dice) -> None:
    """Carry out a flight. The flyers must be in one region and have enough steps left."""
    units, places = board.state.units, board.static.places
    origin, target = units[move.units[0]].region, move.path[-1]
    _check(board, player, origin, move)
    attacks = bool(board.enemies(target, player))
    text = (
        f"{board.describe_units(move.units)} flew {'against' if attacks else 'to'} {places[target]}"
    )
    board.events.append(Event("move", player, text, f"From {places[origin]}", (origin, *move.path)))
    aimed = aim_at_flight(board, move)
    for there in move.path:
        for number in [number for number in move.units if number in units]:
            board.put([number], there)
            units[number].steps += 1
            units[number].stopped, units[number].base = attacks, origin if attacks else ""
            for gun in [gun for gun in aimed[number] if units[gun].region == there]:
                units[gun].shots += bool(board.type_of(gun).shots)
                if roll_attack(board, gun, number, dice, "flak"):
                    break
    update_owner(board, origin)


def return_to_base(board: Board) -> None:
    """Send each flyer that has made its attack, or has nothing left to attack, back to its base."""
    state, places = board.state, board.static.places
    flights: dict[tuple[str, str], list[int]] = {}
    for number in sorted([number for number, unit in state.units.items() if unit.base]):
        unit = state.units[number]
        if unit.attacked or not board.enemies(unit.region, unit.owner):
            flights.setdefault((unit.region, _airfield(board, number)), []).append(number)
    for (region, home), flyers in flights.items():
        text = f"{board.describe_units(flyers)} returned to {places[home]}"
        owner = state.units[flyers[0]].owner
        board.events.append(Event("move", owner, text, f"From {places[region]}", (region, home)))
        for number in flyers:
            state.units[number].base = ""
            # It has had its sortie, even if it returns into a battle.
            state.units[number].attacked = True
        board.put(flyers, home)
    for region, _ in flights:
        update_owner(board, region)


def _airfield(board: Board, number: int) -> str:
    """Return where a flyer took off or, if that has fallen, the nearest land of its player."""
    unit, state = board.state.units[number], board.state
    if board.is_friendly(unit.base, unit.owner):
        return unit.base
    near = steps_from(board.static.land_and_sea, [unit.base])
    held = (region for region in near if state.owners.get(region) == unit.owner)
    return next(held, state.powers[unit.owner].headquarters)
