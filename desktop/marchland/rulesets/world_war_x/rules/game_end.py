"""How a nation leaves the game, and how the game ends."""

from collections.abc import Iterable

from marchland.engine.events import Result
from marchland.rulesets.world_war_x.rules.board import Board
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import join_words


def eliminate(board: Board, player: str, deed: str, detail: str) -> None:
    """Take a nation out of the game. Its squares become empty, and allies keep the purse."""
    state = board.state
    state.offer = None
    for region in [region for region, square in state.squares.items() if square.owner == player]:
        board.clear(region)
    # Its allies still know where it hid its mines.
    heirs = [other for other in board.side(player) if other != player]
    for knowers in state.mines.values():
        knowers += [heir for heir in heirs if player in knowers and heir not in knowers]
    side = state.powers.pop(player).side
    if not heirs:
        del state.purses[side]
    state.to_place = [other for other in state.to_place if other != player]
    board.add_event("out", player, f"{board.static.names[player]} {deed}", detail)


def with_partners(board: Board, players: Iterable[str]) -> tuple[str, ...]:
    """Return the players with all who win with them: team-mates, fallen too, and perhaps allies."""
    if board.static.options["allies_share_win"]:
        players = [
            ally
            for player in players
            for ally in (player, *(board.side(player) if player in board.state.powers else ()))
        ]
    return board.static.house.teams.with_team_mates(players)


def leaders(board: Board) -> tuple[str, ...]:
    """Return who would win if the game ended now."""
    scores = {player: board.team_score(player) for player in board.survivors}
    best = max(scores.values())
    return with_partners(board, [player for player, score in scores.items() if score == best])


def declare_winners(board: Board, occasion: str) -> None:
    """End the game with the leaders as winners, and record why they won."""
    scores = {board.team(player)[0]: board.team_score(player) for player in board.survivors}
    best, *others = sorted(scores.values(), reverse=True)
    conquered, camps, cash = best
    winners = leaders(board)
    reason = f"Most conquered squares ({conquered}) when {occasion}"
    level = f"Level on conquered squares ({conquered})"
    if not others:
        reason = f"The last {'team' if len(winners) > 1 else 'nation'} standing"
    elif best in others:
        reason = f"{level}, camps and cash when {occasion}"
    elif any(score[:2] == best[:2] for score in others):
        reason = f"{level} and camps, but most cash ({dollars(cash)}) when {occasion}"
    elif any(score[0] == conquered for score in others):
        reason = f"{level}, but most camps ({camps}) when {occasion}"
    end_game(board, Result(winners, reason))


def end_game(board: Board, result: Result) -> None:
    state, winners = board.state, with_partners(board, result.winners)
    state.result = Result(winners, result.reason)
    state.phase, state.roll, state.to_place = "over", 0, []
    state.war = state.offer = None
    names = join_words([board.static.names[player] for player in winners])
    verb = "share the win" if len(winners) > 1 else "wins"
    board.add_event("result", winners[0], f"{names} {verb}", result.reason)
