"""Where each rival's pawn could land on its next turn."""

from collections.abc import Iterator

from msgspec.structs import replace

from marchland.engine.interface.threats import Threat
from marchland.rulesets.world_war_x.rules import movement, war
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.rules.odds import war_odds
from marchland.text import join_words, percent


def threats_to(board: Board, player: str) -> Iterator[Threat]:
    """Yield the squares in each rival's reach. One of the player's falls by a roll and then a war."""
    static, state = board.static, board.state
    if state.phase in ("place", "over") or player not in state.powers:
        return
    later, sides = Board(static, replace(state, round=state.round + 1)), static.tables.move_die
    for rival in board.survivors:
        then = later if state.order.index(rival) < state.order.index(state.player) else board
        if board.are_friends(rival, player) or 0 < static.options["round_limit"] < then.state.round:
            continue
        rolls: dict[str, list[str]] = {}
        for face in range(1, sides + 1):
            for region in movement.routes(then, rival, face):
                rolls.setdefault(region, []).append(str(face))
        pawn = (state.powers[rival].pawn,)
        for region, faces in rolls.items():
            if board.defender(region) != player:
                yield Threat(rival, region, pawn)
                continue
            troops = static.nations[rival].attack_troops, war.defending_troops(board, region)
            win = war_odds(static.tables, *troops, mine=board.knows_of_mine(player, region)).win
            means = f"a roll of {join_words(faces, 'or')}, and then {percent(win)} to win the war"
            yield Threat(rival, region, pawn, float(win) * len(faces) / sides, means)
