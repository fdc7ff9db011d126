"""Loaded transports: choosing a beach and sailing to it."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.bots.moves.attacks import choose_attackers
from marchland.rulesets.sc.bots.moves.expansion import expansion_worth
from marchland.rulesets.sc.bots.moves.warships import is_covered, sail_towards
from marchland.rulesets.sc.bots.turn_plan import TurnPlan

# A beach is judged in points of income: these are what else counts for or against it.
_STORMING_A_HOMELAND = 50
_WINNING_A_BATTLE = 1
_UNIT_A_STEP_FROM_THE_TARGET = 0.15
_STEP_OF_SAILING = 1.2
_UNCOVERED_SEA = 4

_BeachScorer = Callable[[str, tuple[int, ...]], float | None]


def sail_to_beaches(turn: TurnPlan, target: str) -> None:
    """Bring passengers who can land this turn to the best beach, in one wave where they can."""
    board, units = turn.board, turn.state.units
    passengers = {
        ship: ready
        for ship in _loaded_ships(turn)
        if not units[ship].steps
        and (ready := [n for n in board.cargo(ship) if not units[n].stopped])
    }
    while passengers:
        fleets: dict[str, list[int]] = {}
        for ship in passengers:
            for sea in turn.routes(ship):
                if sea not in turn.hostile:
                    fleets.setdefault(sea, []).append(ship)
        merits, judge = {}, _beach_scorer(turn, target)
        for sea, ships in fleets.items():
            wave = tuple(number for ship in ships for number in passengers[ship])
            voyage = sum(len(turn.routes(ship)[sea]) for ship in ships) / len(ships)
            if (merit := _merit_of_sea(turn, sea, wave, judge)) is not None:
                merits[sea] = merit - _STEP_OF_SAILING * voyage
        if not merits:
            return
        best = max(merits, key=merits.__getitem__)
        turn.send(fleets[best], best)
        # The ships may sail on once their passengers are ashore.
        turn.release(fleets[best])
        for ship in fleets[best]:
            turn.release(passengers.pop(ship))


def sail_on(turn: TurnPlan, target: str) -> None:
    """Take passengers who cannot land yet towards the best beach, or else towards the target."""
    distances = turn.distances
    ships = _loaded_ships(turn)
    orders: dict[int, Path] = {}
    judge = _beach_scorer(turn, target)
    for group in turn.move_groups(ships):
        here = turn.region_of(group[0])
        voyages = distances.steps(here)
        wave = tuple(
            n for ship in ships if turn.region_of(ship) in voyages for n in turn.board.cargo(ship)
        )
        merits = {
            sea: merit - _STEP_OF_SAILING * voyage
            for sea, voyage in voyages.items()
            if (merit := _merit_of_sea(turn, sea, wave, judge)) is not None
        }
        front = distances.nearest_sea(target, here) or here
        goal = max(merits, key=merits.__getitem__, default=front)
        orders |= dict.fromkeys(group, sail_towards(turn, group[0], goal))
    turn.dispatch(orders)


def _loaded_ships(turn: TurnPlan) -> list[int]:
    """Return the loaded ships that may sail: a passenger may be needed as a guard on the shore."""
    units = turn.state.units
    carriers = {units[n].aboard for n in turn.own_units} - {
        units[n].aboard for n in turn.guard_posts
    }
    return [number for number in turn.idle if number in carriers]


def _beach_scorer(turn: TurnPlan, target: str) -> _BeachScorer:
    """Return a function that scores beaches. It caches, so it serves only until a unit moves."""
    return cache(partial(_merit_of_beach, turn, target=target))


def _merit_of_sea(
    turn: TurnPlan, sea: str, wave: tuple[int, ...], judge: _BeachScorer
) -> float | None:
    merits = (judge(coast, wave) for coast in turn.distances.shores[sea])
    best = max((merit for merit in merits if merit is not None), default=None)
    return None if best is None else best - _UNCOVERED_SEA * (not is_covered(turn, sea))


def _merit_of_beach(turn: TurnPlan, coast: str, wave: Sequence[int], target: str) -> float | None:
    """Score a landing. Return None if it would be beaten off, or would have nothing to do."""
    if not (wave := [n for n in wave if coast not in turn.static.closed[turn.kinds[n].id]]):
        return None
    is_seat = coast in turn.state.homelands and turn.state.owners[coast] not in turn.side
    steps = turn.distances.steps(target).get(coast)
    if steps is None and not is_seat and not (turn.is_open(coast) and turn.worth(coast)):
        return None
    merit: float = _STORMING_A_HOMELAND if is_seat else 0
    if coast in turn.hostile:
        if not choose_attackers(turn, coast, wave):
            return None
        merit += _WINNING_A_BATTLE
    elif is_seat or turn.is_safe(coast, len(wave) + len(turn.board.stacks.get(coast, ()))):
        merit += expansion_worth(turn, coast)
    else:
        return None
    if steps is None:
        steps = turn.distances.distance(coast, target)
    return merit - _UNIT_A_STEP_FROM_THE_TARGET * len(wave) * steps
