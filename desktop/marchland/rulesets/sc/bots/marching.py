"""Moving an army or a fleet towards a goal, in stacks that can stand where they stop."""

from collections.abc import Iterable, Mapping

from marchland.rulesets.sc.bots.turn import Turn
from marchland.rulesets.sc.state import Path


def advance(turn: Turn, units: Iterable[int], distance: Mapping[str, int]) -> None:
    """Fill the regions nearest the goal first, each with all that can reach it if they are enough.

    Units with nowhere safe to go fall back to where the danger is least; passengers stay aboard.
    """
    parties = turn.parties(units)
    comers: dict[str, list[list[int]]] = {}
    for party in parties:
        for region in turn.routes(party[0]):
            if region in distance and region not in turn.hostile:
                comers.setdefault(region, []).append(party)
    marching = {number for party in parties for number in party}

    def preference(region: str) -> tuple[int, int, int]:
        # Gathering where units already stand saves shuffling between equally good regions.
        standing = len(turn.board.stacks.get(region, ()))
        return distance[region], -standing, -sum(map(len, comers[region]))

    orders: dict[int, Path] = {}
    for region in sorted(comers, key=preference):
        if coming := [party for party in comers[region] if party[0] not in orders]:
            staying = sum(
                number not in marching and unit.aboard is None
                for number, unit in turn.board.stacks.get(region, {}).items()
            )
            if turn.is_safe(region, staying + sum(map(len, coming))):
                for party in coming:
                    orders |= dict.fromkeys(party, turn.routes(party[0])[region])
    for party in parties:
        if party[0] not in orders and turn.state.units[party[0]].aboard is None:
            orders |= dict.fromkeys(party, way_to_shelter(turn, party[0]))
    turn.dispatch(orders)


def way_to_shelter(turn: Turn, number: int) -> Path:
    routes, stacks = turn.routes(number), turn.board.stacks
    refuge = min(
        (region for region in routes if region not in turn.hostile),
        key=lambda region: turn.threats.danger(region) - len(stacks.get(region, ())),
        default=None,
    )
    return routes[refuge] if refuge else ()
