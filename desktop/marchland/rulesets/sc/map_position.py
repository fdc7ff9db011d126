"""What the map shows: owners, counters, headquarters and contested regions."""

from marchland.engine.position import Counter, Position, gathered
from marchland.rulesets.sc import combat, gunnery, movement
from marchland.rulesets.sc.board import Board
from marchland.rulesets.sc.units import symbol_of


def position_of(board: Board) -> Position:
    state = board.state
    players, kinds = list(board.world.names), list(board.world.types)
    mover = state.player if state.phase == "move" else None
    armed = {
        number
        for region in board.stacks
        for number in combat.may_attack(board, region, state.player)
    }

    def counter(number: int) -> Counter:
        unit = state.units[number]
        spent = (
            unit.owner == mover
            and number not in armed
            and movement.why_stuck(board, number)
            and gunnery.why_silent(board, number)
        )
        return Counter(unit.owner, symbol_of(board.type_of(number)), 1, bool(spent))

    def rank(number: int) -> tuple[int, bool, int]:
        unit = state.units[number]
        return players.index(unit.owner), unit.aboard is not None, kinds.index(unit.type)

    return Position(
        owners=dict(state.owners),
        counters={
            region: gathered(map(counter, sorted(stack, key=rank)))
            for region, stack in board.stacks.items()
        },
        headquarters=frozenset(power.headquarters for power in state.powers.values()) - {""},
        homelands=frozenset(state.homelands),
        contested=frozenset(filter(board.is_contested, board.stacks)),
    )
