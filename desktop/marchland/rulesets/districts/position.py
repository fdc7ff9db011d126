"""What the map shows of a board."""

from collections.abc import Iterator

from marchland.engine.position import Badge, Position
from marchland.rulesets.districts.board import Board


def position_of(board: Board) -> Position:
    return Position(
        owners=dict(board.state.owners),
        badges={district: tuple(_badges(board, district)) for district in board.world.points},
    )


def _badges(board: Board, district: str) -> Iterator[Badge]:
    """The reserve as it stands, under a flag if it is rebel, and the rounds until it is whole."""
    reserve = str(board.reserve(district))
    symbol = "reserve" if district in board.state.owners else "rebel"
    if blows := board.state.damage.get(district):
        yield Badge(reserve, symbol, "bad")
        yield Badge(str(board.rounds_left(max(blow.until for blow in blows))), "hourglass")
    else:
        yield Badge(reserve, symbol, "good" if board.bonus(district) else "plain")
