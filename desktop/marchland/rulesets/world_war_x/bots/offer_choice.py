"""Which offers a bot makes and takes."""

from random import Random

from marchland.rulesets.world_war_x.actions import OfferAlliance, OfferEnd
from marchland.rulesets.world_war_x.bots.evaluation import Evaluation
from marchland.rulesets.world_war_x.rules import diplomacy, game_end
from marchland.rulesets.world_war_x.state import Offer

# So that nobody is pestered, a bot leaves so many rounds between its offers.
_PATIENCE = 10
# Without a round limit: when the leader first asks to stop, and when everyone has had enough.
_LONG_GAME, _TOO_LONG = 30, 60
_FAR_BEHIND = 3


def accepts(evaluation: Evaluation, offer: Offer) -> bool:
    board = evaluation.board
    if offer.between and len(diplomacy.parties(board, offer.between)) < len(board.survivors):
        return _welcomes(evaluation, offer.between)
    if evaluation.player in game_end.leaders(board):
        # An alliance of everybody would hand its rivals a share of the win.
        return not (offer.between and board.static.options["allies_share_win"])
    if offer.between and board.static.options["allies_share_win"]:
        return True
    if evaluation.goals.is_on_course:
        return False
    if evaluation.goals.has_own_victory:
        return not board.static.options["round_limit"] and board.state.round >= _TOO_LONG
    if board.static.options["round_limit"]:
        return -evaluation.lead > evaluation.turns_left / 2 + 1
    return board.state.round >= (_LONG_GAME if -evaluation.lead >= _FAR_BEHIND else _TOO_LONG)


def _welcomes(evaluation: Evaluation, between: list[str]) -> bool:
    """Return whether an alliance is good: it shelters no leader, and brings no debts.

    Where allies share the win, a leader is welcome. Where the scenario has its own ways to win, an
    ally could neither be stopped nor be taken from, so nobody is.
    """
    board, player = evaluation.board, evaluation.player
    is_shared = board.static.options["allies_share_win"]
    if board.static.house.victories and not is_shared:
        return False
    parties = diplomacy.parties(board, between)
    newcomers = [other for other in parties if not board.are_friends(other, player)]
    best_outside = max(
        mark for other, mark in evaluation.standing.items() if other not in newcomers
    )
    share = diplomacy.joint_purse(board, between) / len(parties)
    return (
        len(parties) <= max(2, len(board.survivors) // 2)
        and (is_shared or all(evaluation.standing[other] <= best_outside for other in newcomers))
        and share
        >= board.cash(player) / len(board.side(player)) - board.static.prices["ammunition"]
    )


def choose_offer(evaluation: Evaluation, random: Random) -> OfferAlliance | OfferEnd | None:
    """Return an offer to make, if any: a leader asks to stop a long game, and a laggard to ally."""
    board, player, state = evaluation.board, evaluation.player, evaluation.board.state
    if state.offer or state.round < max(state.powers[player].offered + _PATIENCE, _PATIENCE):
        return None
    is_long = not board.static.options["round_limit"] and state.round >= _LONG_GAME
    if is_long and player in game_end.leaders(board):
        return OfferEnd()
    if (
        -evaluation.lead < _FAR_BEHIND
        or evaluation.turns_left < _PATIENCE / 2
        or len(board.sides) < 3
    ):
        return None
    friends = [
        side[0]
        for side in board.sides
        if player not in side and _welcomes(evaluation, [player, side[0]])
    ]
    if len(board.side(player)) > 1 or not friends or random.random() < 0.75:
        return None
    return OfferAlliance(player, max(friends, key=board.cash))
