"""Whom a player most needs to harm: a runaway leader, or the rival for the score."""

from marchland.engine.runaway_leader import runaway_leader
from marchland.rulesets.sc.rules.board import Board
from marchland.rulesets.sc.state import NEUTRAL

# A point of income makes a side as strong as so many points of units do.
_ROUNDS_OF_INCOME = 4
# Under a round limit the score decides whom to harm in so many last rounds.
SCORING_ROUNDS = 4


def rounds_left(board: Board) -> int | None:
    """Return the rounds that follow this one under the round limit; None if there is no limit."""
    limit: int = board.static.options["round_limit"]
    # Buying before the move is reckoned as the end of the last round.
    is_before_move = board.state.phase == "buy" and board.buys_first()
    return limit - board.state.round + is_before_move if limit else None


def rivalries(board: Board, player: str) -> dict[str, float]:
    """Return how much more, or less, it matters to harm each rival, from -1 to 1.

    It is empty while no rival stands out.
    """
    state, static, left = board.state, board.static, rounds_left(board)
    strengths = dict.fromkeys(state.powers, 0)
    for region, owner in state.owners.items():
        strengths[owner] += static.points[region] * _ROUNDS_OF_INCOME
    is_scoring = left is not None and left < SCORING_ROUNDS
    for unit in () if is_scoring else state.units.values():
        if unit.owner != NEUTRAL:
            strengths[unit.owner] += static.types[unit.type].price
    own = static.sides[player]
    sides = {
        side: sum(strengths.get(mate, 0) for mate in side)
        for side in (static.sides[name] for name in state.order if name in strengths)
    }
    if is_scoring and len(sides) > 2:
        # The others' land still counts in full, since it adds as much to the score.
        return dict.fromkeys(max((it for it in sides if it != own), key=sides.__getitem__), 1)
    leader, alarm = runaway_leader(sides)
    if leader == own or not alarm:
        return {}
    return {name: alarm if name in leader else -alarm for name in strengths if name not in own}
