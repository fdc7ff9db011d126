"""What the map shows: initials as on paper, pawns, armies, bases, mines, defence and pay."""

from marchland.engine.interface.map_position import Badge, Counter, Position
from marchland.rulesets.world_war_x.house_rule_support import DOLLARS_PER_POINT
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.pieces import ARMY, BASE, MINE, PAWN
from marchland.rulesets.world_war_x.tables import dollars


def position_of(board: Board) -> Position:
    state, initials = board.state, board.static.initials
    counters: dict[str, tuple[Counter, ...]] = {
        region: (Counter(board.defender(region), ARMY.symbol, count),)
        for region, count in state.armies.items()
    }
    for player in board.survivors:
        if pawn := state.powers[player].pawn:
            counters[pawn] = (
                *counters.get(pawn, ()),
                Counter(player, PAWN.symbol, 1, is_token=True),
            )
    badges = {
        region: (Badge("", BASE.symbol, "good" if square.conquered else "plain"),) * square.base
        + (Badge("", MINE.symbol, "bad"),) * (region in state.mines)
        for region, square in state.squares.items()
        if square.base or region in state.mines
    }
    effects = board.static.house.effects
    for region, points in effects.defence.items():
        if region in board.static.land.graph:
            badges[region] = (*badges.get(region, ()), Badge(f"+{points}", "reserve"))
    for region, points in effects.pays.items():
        badges[region] = (*badges.get(region, ()), Badge(dollars(points * DOLLARS_PER_POINT)))
    return Position(
        owners=board.holders(),
        counters=counters,
        pale=frozenset(region for region, square in state.squares.items() if not square.conquered),
        captions={
            region: initials[square.owner] if square.conquered else initials[square.owner].lower()
            for region, square in state.squares.items()
        },
        badges=badges,
        shows_points=False,
    )
