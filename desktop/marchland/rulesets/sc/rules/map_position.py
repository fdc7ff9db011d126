"""What the map shows: owners, counters, headquarters and contested regions."""

from marchland.engine.interface.map_position import Badge, Counter, Position, merge_counters
from marchland.rulesets.sc.rules import combat, movement, ranged_fire
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.tables import symbol_of


def position_of(board: Board) -> Position:
    state = board.state
    players, kinds = list(board.static.sides), list(board.static.types)
    mover = state.player if state.phase == "move" else None
    armed = {
        number
        for region in board.stacks
        for number in combat.ready_attackers(board, region, state.player)
    }

    def counter(number: int) -> Counter:
        unit = state.units[number]
        spent = (
            unit.owner == mover
            and number not in armed
            and movement.why_cannot_move(board, number)
            and ranged_fire.why_cannot_fire(board, number)
        )
        return Counter(unit.owner, symbol_of(board.type_of(number)), 1, bool(spent))

    def rank(number: int) -> tuple[int, bool, int]:
        unit = state.units[number]
        return players.index(unit.owner), unit.aboard is not None, kinds.index(unit.type)

    return Position(
        owners=dict(state.owners),
        counters={
            region: merge_counters(map(counter, sorted(stack, key=rank)))
            for region, stack in board.stacks.items()
        },
        headquarters=frozenset(power.headquarters for power in state.powers.values()) - {""},
        homelands=frozenset(state.homelands),
        contested=frozenset(filter(board.is_contested, board.stacks)),
        badges=_badges(board),
    )


def _badges(board: Board) -> dict[str, tuple[Badge, ...]]:
    """Return what terrain and sites add to each region's points and defence."""
    effects = board.static.effects
    badges: dict[str, tuple[Badge, ...]] = {}
    for symbol, amounts in (("", effects.pays), ("reserve", effects.defence)):
        for region, amount in amounts.items():
            badges[region] = (*badges.get(region, ()), Badge(f"+{amount}", symbol))
    return badges
