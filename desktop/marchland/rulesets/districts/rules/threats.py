"""What each rival could attack on its next turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.interface.threats import Threat
from marchland.rulesets.districts.rules.board import Board


def threats_to(board: Board, player: str) -> Iterator[Threat]:
    """Yield the districts in each rival's reach, with the chance that one blow takes the player's."""
    state, later = board.state, _next_round(board)
    for rival in board.rivals(player):
        then = later if state.order.index(rival) < state.order.index(state.player) else board
        for district in then.targets(rival):
            origins = tuple(it for it in then.neighbours[district] if state.owners.get(it) == rival)
            if state.owners.get(district) != player:
                yield Threat(rival, district, origins[:1])
                continue
            reserve = then.reserve_against(rival, district)
            means = f"attack {board.static.attack[rival]} against reserve {reserve}"
            if then.is_breach(rival, district):
                means += ", if it breaks the ceasefire"
            yield Threat(rival, district, origins[:1], float(then.chance(rival, district)), means)


def _next_round(board: Board) -> Board:
    """Return the board once this round's last damage has healed and its ceasefires have run out."""
    state = board.state
    damage = {
        district: [blow for blow in blows if blow.until > state.round]
        for district, blows in state.damage.items()
    }
    pacts = [pact for pact in state.ceasefires if pact.until > state.round]
    return Board(
        board.static, replace(state, round=state.round + 1, damage=damage, ceasefires=pacts)
    )
