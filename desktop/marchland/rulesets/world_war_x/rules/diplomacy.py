"""Offers to ally or to end the game, to which everyone concerned must agree."""

from marchland.rulesets.world_war_x.rules.board import Board, refuse_if
from marchland.rulesets.world_war_x.rules.game_end import declare_winners
from marchland.rulesets.world_war_x.state import Offer
from marchland.rulesets.world_war_x.tables import dollars
from marchland.text import join_words


def why_not_ally(board: Board, first: str, second: str) -> str:
    if reason := board.why_not_playing(first) or board.why_not_playing(second):
        return reason
    if first == second:
        return "An alliance takes two different nations."
    names = board.static.names
    is_allied = board.are_friends(first, second)
    return f"{names[first]} and {names[second]} are allies already." if is_allied else ""


def parties(board: Board, between: list[str]) -> list[str]:
    """Return who must agree: both sides of an alliance, or everybody to an ending."""
    return [
        player
        for player in board.survivors
        if not between or any(board.are_friends(player, other) for other in between)
    ]


def joint_purse(board: Board, between: list[str]) -> int:
    return sum(map(board.cash, between))


def describe_offer(board: Board, between: list[str]) -> str:
    names = [board.static.names[player] for player in parties(board, between)]
    return f"an alliance of {join_words(names)}" if between else "to end the game"


def make_offer(board: Board, player: str, between: list[str]) -> None:
    """Make an offer. The player who makes it has agreed to it."""
    refuse_if(why_not_ally(board, *between) if between else "")
    refuse_if("Another offer is still waiting for its answers." if board.state.offer else "")
    waiting = [other for other in parties(board, between) if other != player]
    if board.offers_wait:
        order = board.state.order
        waiting.sort(key=lambda it: (order.index(it) - order.index(player)) % len(order))
    board.state.offer = Offer(player, waiting, between)
    board.state.powers[player].offered = board.state.round
    text = f"{board.static.names[player]} proposed {describe_offer(board, between)}"
    board.add_event("offer", player, text, "Each answers on their own turn" * board.offers_wait)


def answer_offer(board: Board, offer: Offer, *, agrees: bool) -> None:
    player = offer.waiting.pop(0)
    text = f"{board.static.names[player]} {'agreed' if agrees else 'refused'}"
    board.add_event("answer", player, text, figures={"agrees": int(agrees)})
    if agrees and offer.waiting:
        return
    board.state.offer = None
    if agrees and offer.between:
        _ally(board, *offer.between)
    elif agrees:
        declare_winners(board, "all agreed to end")


def _ally(board: Board, first: str, second: str) -> None:
    state = board.state
    board.pay(first, state.purses.pop(state.powers[second].side))
    for player in board.side(second):
        state.powers[player].side = state.powers[first].side
    names = join_words([board.static.names[player] for player in board.side(first)])
    board.add_event(
        "alliance", first, f"{names} are allies", f"They share {dollars(board.cash(first))}"
    )
