"""Loaded transports: choosing a beach and sailing to it."""

from collections.abc import Mapping
from functools import cache, partial
from typing import NamedTuple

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


class _Voyage(NamedTuple):
    """The passengers who could land from a sea, and the steps that their ships sail to get there."""

    wave: tuple[int, ...]
    steps: float


def sail_to_beaches(turn: TurnPlan, target: str) -> None:
    """Bring passengers who can land this turn to the best beach, in one wave where they can."""
    board, units = turn.board, turn.state.units
    passengers = {
        ship: ready
        for ship in loaded_ships(turn)
        if not units[ship].steps
        and (ready := [n for n in board.cargo(ship) if not units[n].stopped])
    }
    while passengers:
        fleets: dict[str, list[int]] = {}
        for ship in passengers:
            for sea in turn.routes(ship):
                if sea not in turn.hostile:
                    fleets.setdefault(sea, []).append(ship)
        voyages = {
            sea: _Voyage(
                tuple(number for ship in ships for number in passengers[ship]),
                sum(len(turn.routes(ship)[sea]) for ship in ships) / len(ships),
            )
            for sea, ships in fleets.items()
        }
        if (best := _best_sea(turn, voyages, target)) is None:
            return
        turn.send(fleets[best], best)
        # The ships may sail on once their passengers are ashore.
        turn.release(fleets[best])
        for ship in fleets[best]:
            turn.release(passengers.pop(ship))


def sail_on(turn: TurnPlan, target: str) -> None:
    """Take passengers who cannot land yet towards the best beach, or else towards the target."""
    distances = turn.distances
    ships = loaded_ships(turn)
    orders: dict[int, Path] = {}
    goals: dict[tuple[str, tuple[int, ...]], str] = {}
    for group in turn.move_groups(ships):
        here = turn.region_of(group[0])
        water = distances.steps(here)
        wave = tuple(
            n for ship in ships if turn.region_of(ship) in water for n in turn.board.cargo(ship)
        )
        if (key := (here, wave)) not in goals:
            voyages = {sea: _Voyage(wave, steps) for sea, steps in water.items()}
            best = _best_sea(turn, voyages, target)
            goals[key] = best or distances.nearest_sea(target, here) or here
        orders |= dict.fromkeys(group, sail_towards(turn, group[0], goals[key]))
    turn.dispatch(orders)


def loaded_ships(turn: TurnPlan) -> list[int]:
    """Return the loaded ships that may sail: a passenger may be needed as a guard on the shore."""
    units = turn.state.units
    carriers = {units[n].aboard for n in turn.own_units} - {
        units[n].aboard for n in turn.guard_posts
    }
    return [number for number in turn.idle if number in carriers]


def _best_sea(turn: TurnPlan, voyages: Mapping[str, _Voyage], target: str) -> str | None:
    """Return the sea with the best beach that its wave can storm or hold; the first of equals."""
    merit_of = cache(partial(_merit_of_beach, turn, target=target))
    landings = []
    for sea, (wave, steps) in voyages.items():
        penalty = _UNCOVERED_SEA * (not is_covered(turn, sea))
        for coast in turn.distances.shores[sea]:
            if (merit := merit_of(coast, wave)) is not None:
                landings.append((merit - penalty - _STEP_OF_SAILING * steps, sea, coast, wave))
    # Battles are slow to weigh, so only those that would be the best landing are.
    can_storm = cache(lambda coast, wave: choose_attackers(turn, coast, _able(turn, coast, wave)))
    for _, sea, coast, wave in sorted(landings, key=lambda landing: -landing[0]):
        if coast not in turn.hostile or can_storm(coast, wave):
            return sea
    return None


def _able(turn: TurnPlan, coast: str, wave: tuple[int, ...]) -> tuple[int, ...]:
    """Return the passengers that a coast's terrain lets in."""
    if coast not in turn.static.effects.closed_to:
        return wave
    return tuple(n for n in wave if coast not in turn.static.closed[turn.kinds[n].id])


def _merit_of_beach(turn: TurnPlan, coast: str, wave: tuple[int, ...], target: str) -> float | None:
    """Score a landing, if any battle there is won. Return None if it is unsafe or of no use."""
    if not (wave := _able(turn, coast, wave)):
        return None
    is_seat = coast in turn.state.homelands and turn.state.owners[coast] not in turn.side
    steps = turn.distances.steps(target).get(coast)
    if steps is None and not is_seat and not (turn.is_open(coast) and turn.worth(coast)):
        return None
    merit: float = _STORMING_A_HOMELAND if is_seat else 0
    if coast in turn.hostile:
        merit += _WINNING_A_BATTLE
    elif is_seat or turn.is_safe(coast, len(wave) + len(turn.board.stacks.get(coast, ()))):
        merit += expansion_worth(turn, coast)
    else:
        return None
    if steps is None:
        steps = turn.distances.distance(coast, target)
    return merit - _UNIT_A_STEP_FROM_THE_TARGET * len(wave) * steps
