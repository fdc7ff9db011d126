"""Which nations another can get at, and so be asked to fight."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.board import Board

# How many zones of sea, and then of friendly land, a power and a minor will cross to a war.
POWER_RANGE, MINOR_RANGE = (5, 6), (1, 1)


def nations_in_reach(board: Board, nation: str) -> set[str]:
    """Return the holders of the land that a nation's forces could come up against.

    They start from its land and from where they stand, and may cross the land of its friends.
    With no warships or transports, a power crosses only one sea, and a minor none.
    """
    static, forces = board.static, board.nations[nation].forces
    by_sea, by_land = POWER_RANGE if board.is_seated(nation) else MINOR_RANGE
    roles = {
        zone: {static.type_of(it).role for it in stack.units} for zone, stack in forces.items()
    }
    posts = {*board.lands[nation], *(zone for zone in roles if roles[zone] != {"merchant"})}
    seen = posts & static.land.keys()
    if not any(found & {"warship", "submarine", "transport"} for found in roles.values()):
        by_sea = int(board.is_seated(nation))
    seas = (posts - seen).union(*(static.coasts[zone] for zone in seen))
    steps = steps_from(static.waters, seas) if by_sea else {}
    seen.update(it for sea in steps if steps[sea] < by_sea for it in static.shores[sea])
    edge = seen
    for _ in range(by_land + 1):
        passable = (zone for zone in edge if board.is_friendly(zone, nation))
        edge = {it for zone in passable for it in static.overland[zone]} - seen
        seen = seen | edge
    return {board.holder(zone) for zone in seen} - {"", nation}


def can_fight(board: Board, nation: str, enemy: str) -> bool:
    """Return whether a nation has a government free to declare war, and a way to the enemy."""
    own = board.nations[nation]
    is_free = own.status == "free" and not own.is_captured
    return is_free and enemy in nations_in_reach(board, nation)
