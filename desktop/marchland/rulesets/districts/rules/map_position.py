"""What the map shows: owners, reserves and damage."""

from collections.abc import Container, Iterator
from typing import Literal

from marchland.engine.interface.map_position import Badge, Position
from marchland.rulesets.districts.rules.board import Board
from marchland.rulesets.districts.rules.odds import percent


def position_of(board: Board, targets: Container[str] = ()) -> Position:
    """Return what the map shows. Each of `targets` also shows the chance of taking it."""
    return Position(
        owners=dict(board.state.owners),
        badges={
            district: (
                *_badges(board, district),
                *([_chance(board, district)] if district in targets else []),
            )
            for district in board.static.points
        },
    )


def _badges(board: Board, district: str) -> Iterator[Badge]:
    """Yield what sites pay, the reserve (under a flag if rebel), and the rounds until it is whole."""
    if pay := board.static.house.effects.pays.get(district):
        yield Badge(f"+{pay}")
    reserve = str(board.reserve(district))
    symbol = "reserve" if district in board.state.owners else "rebel"
    if blows := board.state.damage.get(district):
        yield Badge(reserve, symbol, "bad")
        yield Badge(str(board.rounds_left(max(blow.until for blow in blows))), "hourglass")
    else:
        yield Badge(reserve, symbol, "good" if board.bonus(district) else "plain")


def _chance(board: Board, district: str) -> Badge:
    player = board.state.player
    tone: Literal["good", "bad"] = "bad" if board.is_breach(player, district) else "good"
    return Badge(percent(board.chance(player, district)), tone=tone)
