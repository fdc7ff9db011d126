"""Warships: where they go, and which seas they make safe for transports."""

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.bots.moves.army import best_crossing
from marchland.rulesets.sc.bots.moves.stack_movement import advance, way_to_shelter
from marchland.rulesets.sc.bots.turn_plan import TurnPlan
from marchland.rulesets.sc.rules.odds import SIDES


def warships(turn: TurnPlan) -> list[int]:
    kinds = ((number, turn.kinds[number]) for number in turn.own_units)
    return [
        n
        for n, kind in kinds
        if kind.kind == "sea" and kind.move and not kind.sweeps and turn.roles.faces[kind.id]
    ]


def is_covered(turn: TurnPlan, sea: str) -> bool:
    """Return whether transports may stop in a sea: no enemy can reach it, or as strong an escort can."""
    if sea in turn.hostile:
        return False
    if not (danger := turn.threats.danger(sea)):
        return True
    cover = 0
    for number in warships(turn):
        kind = turn.kinds[number]
        if sea in turn.distances.within(turn.region_of(number), kind.move):
            cover += turn.roles.faces[kind.id]
    return cover / SIDES >= danger


def sail_towards(turn: TurnPlan, ship: int, goal: str) -> Path:
    """Return a transport's path to the covered sea nearest its goal, or else to shelter."""
    routes, steps = turn.routes(ship), turn.distances.steps(goal)
    pace = turn.kinds[ship].move

    def drawback(sea: str) -> tuple[int, bool, int]:
        # An escort can only avenge a transport, so out of reach is better if it costs no turn.
        return max(steps[sea], pace), bool(turn.threats.danger(sea)), steps[sea]

    if seas := [sea for sea in routes if is_covered(turn, sea)]:
        return routes[min(seas, key=drawback)]
    return way_to_shelter(turn, ship)


def escort(turn: TurnPlan, target: str) -> None:
    """Gather the warships on troops in danger, or else on the crossing, or else where most are."""
    _board, distances = turn.board, turn.distances
    fleets: dict[int, list[int]] = {}
    for number in turn.idle_of("sea"):
        if not turn.kinds[number].carries:
            fleets.setdefault(distances.body[turn.region_of(number)], []).append(number)
    is_overseas = target not in distances.steps(turn.home)
    way = best_crossing(turn, turn.home, target) if is_overseas else None
    afloat = [turn.region_of(n) for n in turn.own_units if turn.state.units[n].aboard is not None]
    for water, fleet in fleets.items():
        convoys = [s for s in afloat if distances.body[s] == water and turn.threats.danger(s)]
        if convoys:
            station = max(convoys, key=convoys.count)
        elif way and distances.body[way.front] == water:
            station = way.front
        else:
            fleet_seas = [turn.region_of(number) for number in fleet]
            station = max(fleet_seas, key=fleet_seas.count)
        advance(turn, fleet, distances.steps(station))
