"""Loaded transports: choosing a beach and sailing to it."""

from marchland.rulesets.sc.bots.attacks import choose_attackers
from marchland.rulesets.sc.bots.expansion import promise
from marchland.rulesets.sc.bots.fleet import is_covered
from marchland.rulesets.sc.bots.geography import FAR
from marchland.rulesets.sc.bots.marching import way_to_shelter
from marchland.rulesets.sc.bots.turn import Turn
from marchland.rulesets.sc.movement import Path

# A beach is judged in points of income: these are what else counts for or against it.
_STORMING_A_HOMELAND = 50
_WINNING_A_BATTLE = 2
_STEP_FROM_THE_TARGET = 1
_STEP_OF_SAILING = 0.7
_UNCOVERED_SEA = 4


def loaded_ships(turn: Turn) -> list[int]:
    units = turn.state.units
    carriers = {units[n].aboard for n in turn.mine} - {units[n].aboard for n in turn.posts}
    return [number for number in turn.idle if number in carriers]


def sail_to_beaches(turn: Turn, target: str) -> None:
    """Bring passengers who can land this turn to the best beach, all in one wave where they can."""
    board = turn.board
    passengers = {
        ship: ready
        for ship in loaded_ships(turn)
        if not turn.state.units[ship].steps
        and (
            ready := [
                number for number in board.cargo(ship) if not turn.state.units[number].stopped
            ]
        )
    }
    while passengers:
        fleets: dict[str, list[int]] = {}
        for ship in passengers:
            for sea in turn.routes(ship):
                if sea not in turn.hostile:
                    fleets.setdefault(sea, []).append(ship)
        merits = {}
        for sea, ships in fleets.items():
            wave = [number for ship in ships for number in passengers[ship]]
            sailing = sum(len(turn.routes(ship)[sea]) for ship in ships) / len(ships)
            cost = _STEP_OF_SAILING * sailing + _UNCOVERED_SEA * (not is_covered(turn, sea))
            merits[sea] = _best_beach(turn, sea, wave, target) - cost
        best = max(merits, key=merits.__getitem__, default=None)
        if best is None or merits[best] < -FAR / 2:
            return
        turn.send(fleets[best], best)
        # The ships may sail on once their passengers are ashore.
        turn.idle |= {ship: None for ship in fleets[best] if board.steps_left(ship)}
        for ship in fleets[best]:
            turn.idle |= dict.fromkeys(passengers.pop(ship))


def _best_beach(turn: Turn, sea: str, wave: list[int], target: str) -> float:
    steps = turn.geography.steps(target)
    best: float = -FAR
    for coast in turn.geography.shores[sea]:
        is_seat = coast in turn.state.homelands and turn.worth(coast)
        merit: float = _STORMING_A_HOMELAND if is_seat else 0
        if coast in turn.hostile:
            if not choose_attackers(turn, coast, wave):
                continue
            merit += _WINNING_A_BATTLE
        elif not is_seat and not turn.is_safe(
            coast, len(wave) + len(turn.board.stacks.get(coast, ()))
        ):
            continue
        elif turn.is_open(coast):
            merit += promise(turn, coast) / len(wave) * 2
        if coast in steps:
            merit -= _STEP_FROM_THE_TARGET * steps[coast]
        elif is_seat or (turn.is_open(coast) and turn.world.points[coast]):
            merit -= (
                _STEP_FROM_THE_TARGET * turn.geography.journey(target).get(coast, 0) * len(wave)
            )
        else:
            continue
        best = max(best, merit)
    return best


def sail_on(turn: Turn, target: str) -> None:
    """Take passengers who cannot land yet as near to the target as is safe."""
    geography = turn.geography
    orders: dict[int, Path] = {}
    for party in turn.parties(loaded_ships(turn)):
        here, routes = turn.region_of(party[0]), turn.routes(party[0])
        front = geography.nearest_sea(target, here)
        seas = [sea for sea in routes if is_covered(turn, sea)]
        if front and seas and target not in geography.steps(turn.home):
            path = routes[min(seas, key=geography.steps(front).__getitem__)]
        elif here in seas and (not front or _can_land_from(turn, party[0], target)):
            path = ()
        elif front and seas:
            path = routes[min(seas, key=geography.steps(front).__getitem__)]
        else:
            path = way_to_shelter(turn, party[0])
        orders |= dict.fromkeys(party, path)
    turn.dispatch(orders)


def _can_land_from(turn: Turn, ship: int, target: str) -> bool:
    beaches = turn.geography.beaches(turn.region_of(ship), turn.board.type_of(ship).move)
    steps = turn.geography.steps(target)
    return any(coast in steps for coast in beaches)
