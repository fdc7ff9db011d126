"""Military orders of every kind for random play. Some will be refused."""

from collections.abc import Iterator

from marchland.rulesets.great_war.actions import (
    Defend,
    Deploy,
    Move,
    Order,
    Promote,
    Recruit,
    Sortie,
)
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Means, Routes
from marchland.rulesets.great_war.rules.war.unit_groups import GROUND, of_roles
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.rows import AIR_ROLES, SHIP_ROLES

# Of a nation's stacks, and of the places that each could go, this many are tried in a month.
_STACKS, _PLACES = 6, 2


def _some(things: list[str], most: int, turn: int) -> list[str]:
    """Return some of the things, evenly spread and different each month."""
    stride = max(1, len(things) // most)
    return list(
        dict.fromkeys(things[(turn + at * stride) % len(things)] for at in range(most) if things)
    )


def sample_military_orders(board: Board, nation: str) -> Iterator[Order]:
    found, turn = board.nations[nation], board.state.month
    yield Recruit("army" if turn % 3 else "navy")
    yield from map(Promote, _some(list(found.leaders), 1, turn))
    if found.plans:
        yield from (Defend(it.zone) for it in found.leaders.values() if it.zone)
    for owner in (nation, *board.controlled_minors(nation)):
        routes = Routes(board, owner)
        for zone in _some(list(board.nations[owner].forces), _STACKS, turn):
            yield from _from_zone(routes, zone, "" if owner == nation else owner)


def _from_zone(routes: Routes, zone: str, client: str) -> Iterator[Order]:
    board, static, nation = routes.board, routes.static, routes.nation
    units, turn = board.nations[nation].forces[zone].units, board.state.month

    def ends(means: Means, most: int) -> list[str]:
        near = list(routes.ways(means, zone, most))
        hostile = [it for it in near if board.is_hostile(it, nation)]
        return [*_some(hostile, 1, turn), *_some(near, _PLACES, turn)]

    if troops := counts_by_type(of_roles(static, units, *GROUND)):
        few = {next(iter(troops)): 1}
        for to in ends("foot", 2):
            has_plan = bool(board.nations[nation].plans) and board.is_hostile(to, nation)
            yield Move(zone, to, troops, plan=has_plan, nation=client)
            if turn == 1 and not client:
                yield Deploy(zone, to, few)
        yield from (Move(zone, to, few, by="rail", nation=client) for to in ends("rail", 9))
        landings = (to for to in ends("convoy", 3) if to in static.land)
        yield from (Move(zone, to, few, by="sea", nation=client) for to in landings)
    if ships := counts_by_type(of_roles(static, units, *SHIP_ROLES)):
        yield from (Move(zone, to, ships, nation=client) for to in ends("ship", 3))
    if not client and (wings := counts_by_type(of_roles(static, units, *AIR_ROLES, "siege-gun"))):
        for to in ends("air", 2):
            yield Sortie(zone, to, wings, "bomb" if turn % 2 else "scout")
