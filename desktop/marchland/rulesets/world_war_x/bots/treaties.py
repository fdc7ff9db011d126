"""Which offers a bot makes and takes."""

from random import Random

from marchland.rulesets.world_war_x import diplomacy, endings
from marchland.rulesets.world_war_x.bots.outlook import Outlook
from marchland.rulesets.world_war_x.state import Offer, OfferAlliance, OfferEnd

# So that nobody is pestered, a bot leaves so many rounds between its offers.
_PATIENCE = 10
# Without a round limit: when the leader first asks to stop, and when everyone has had enough.
_LONG_GAME, _TOO_LONG = 30, 60
_FAR_BEHIND = 3


def accepts(outlook: Outlook, offer: Offer) -> bool:
    board = outlook.board
    if offer.between and len(diplomacy.parties(board, offer.between)) < len(board.survivors):
        return _welcomes(outlook, offer.between)
    if outlook.player in endings.leaders(board):
        return True
    if board.world.options["round_limit"]:
        return -outlook.lead > outlook.turns_left / 2 + 1
    return board.state.round >= (_LONG_GAME if -outlook.lead >= _FAR_BEHIND else _TOO_LONG)


def _welcomes(outlook: Outlook, between: list[str]) -> bool:
    """Return whether an alliance is good: it shelters no leader, and brings no debts."""
    board, player = outlook.board, outlook.player
    parties = diplomacy.parties(board, between)
    newcomers = [other for other in parties if not board.are_friends(other, player)]
    best_outside = max(mark for other, mark in outlook.standing.items() if other not in newcomers)
    share = diplomacy.joint_purse(board, between) / len(parties)
    return (
        len(parties) <= max(2, len(board.survivors) // 2)
        and all(outlook.standing[other] <= best_outside for other in newcomers)
        and share >= board.cash(player) / len(board.side(player)) - board.world.prices["ammunition"]
    )


def offer(outlook: Outlook, random: Random) -> OfferAlliance | OfferEnd | None:
    """Return an offer to make, if any: a leader asks to stop a long game, and a laggard to ally."""
    board, player, state = outlook.board, outlook.player, outlook.board.state
    if state.round < max(state.powers[player].offered + _PATIENCE, _PATIENCE):
        return None
    is_long = not board.world.options["round_limit"] and state.round >= _LONG_GAME
    if is_long and player in endings.leaders(board):
        return OfferEnd()
    if -outlook.lead < _FAR_BEHIND or outlook.turns_left < _PATIENCE / 2 or len(board.sides) < 3:
        return None
    friends = [
        side[0]
        for side in board.sides
        if player not in side and _welcomes(outlook, [player, side[0]])
    ]
    if len(board.side(player)) > 1 or not friends or random.random() < 0.75:
        return None
    return OfferAlliance(player, max(friends, key=board.cash))
