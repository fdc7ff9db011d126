"""Moving an army or a fleet towards a goal, in stacks that can stand where they stop."""

from collections.abc import Iterable, Mapping

from marchland.rulesets.sc.actions import Path
from marchland.rulesets.sc.bots.turn_plan import TurnPlan


def advance(turn: TurnPlan, units: Iterable[int], distance: Mapping[str, int]) -> None:
    """Fill the regions nearest the goal first, each with all that can reach it if they are enough.

    Units with nowhere safe to go fall back to where the danger is least; passengers stay aboard.
    """
    move_groups = turn.move_groups(units)
    comers: dict[str, list[list[int]]] = {}
    for group in move_groups:
        for region in turn.routes(group[0]):
            if region in distance and region not in turn.hostile:
                comers.setdefault(region, []).append(group)
    marching = {number for group in move_groups for number in group}

    def preference(region: str) -> tuple[int, bool, int, int]:
        # Gathering where units already stand saves shuffling between equally good regions.
        standing = len(turn.board.stacks.get(region, ()))
        spoils_bonus = region in turn.objectives.left_to_mates
        return distance[region], spoils_bonus, -standing, -sum(map(len, comers[region]))

    orders: dict[int, Path] = {}
    for region in sorted(comers, key=preference):
        if coming := [group for group in comers[region] if group[0] not in orders]:
            staying = sum(
                number not in marching and unit.aboard is None
                for number, unit in turn.board.stacks.get(region, {}).items()
            )
            if turn.is_safe(region, staying + sum(map(len, coming))):
                for group in coming:
                    orders |= dict.fromkeys(group, turn.routes(group[0])[region])
    for group in move_groups:
        if group[0] not in orders and turn.state.units[group[0]].aboard is None:
            orders |= dict.fromkeys(group, way_to_shelter(turn, group[0]))
    turn.dispatch(orders)


def way_to_shelter(turn: TurnPlan, number: int) -> Path:
    routes, stacks = turn.routes(number), turn.board.stacks
    refuge = min(
        (region for region in routes if region not in turn.hostile),
        key=lambda region: turn.threats.danger(region) - len(stacks.get(region, ())),
        default=None,
    )
    return routes[refuge] if refuge else ()
