"""How a minor nation answers an offer. It needs no dice, so a player can be told beforehand."""

from collections.abc import Mapping

from marchland.rulesets.great_war.actions import Offer
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import market, production
from marchland.rulesets.great_war.tables.ids import ALLIANCES, GOODS, Item
from marchland.rulesets.great_war.text.order_text import amount_text


def minors_objection(board: Board, sender: str, offer: Offer) -> str:
    """Return why a minor refuses an offer, or an empty string if it accepts."""
    minor, rules = offer.to, board.tables.diplomacy
    controller = board.nations[minor].controller
    if controller and controller in board.enemies[sender]:
        return f"It follows {board.static.the_nation(controller)}, with whom you are at war."
    if offer.kind == "peace":
        return _of_peace(board, sender, offer) or _of_means(board, offer)
    if offer.kind in ALLIANCES:
        least = rules.alliance_standing
    else:
        least = rules.pact_standing if offer.kind == "non-aggression" else rules.trade_standing
    if (standing := board.standing(minor, sender)) < least:
        return f"Your standing there is {standing}, and this needs {least}."
    if offer.kind in ALLIANCES and controller not in ("", sender):
        return f"It is bound to {board.static.the_nation(controller)}."
    return _of_means(board, offer) or _of_price(board, offer)


def _of_peace(board: Board, sender: str, offer: Offer) -> str:
    minor, war = offer.to, board.war(sender, offer.to)
    is_losing = any(board.owner(zone) == minor for zone in board.lands[sender])
    is_weary = war and board.state.month - war.since >= board.tables.diplomacy.weary_months
    if not is_losing and not is_weary:
        return "It is neither beaten nor weary of the war."
    guarantors = (it for it in board.static.data[minor].guarantors if it in board.enemies[sender])
    has_capital = board.holder(board.static.capitals[minor]) == minor
    if has_capital and (guarantor := next(guarantors, "")):
        return f"It makes no separate peace while {board.static.the_nation(guarantor)} fights on."
    if any(board.holder(zone) != sender for zone in offer.takes):
        return "It gives up no land that you do not hold."
    if any(offer.gets.values()) and not is_losing:
        return "It pays nothing to an enemy who holds none of its land."
    return ""


def _of_means(board: Board, offer: Offer) -> str:
    """Return an objection if the offer asks for more than the minor's land yields in a month."""
    means = production.minor_means(board, offer.to)
    for item, wanted in offer.gets.items():
        if wanted and means[item] < 1:
            return f"It has no {item} to spare."
        if wanted > means[item]:
            return f"It can spare no more than {amount_text(item, int(means[item]))}."
    return ""


def _of_price(board: Board, offer: Offer) -> str:
    """Return an objection if the offer is worth too little to the minor.

    It sells at the market's middle price, buys at the market's bid, and pays half price for arms.
    """
    worth_to_it = _value(board, offer.gives, is_bought=True) + sum(
        board.static.units[unit].cost.get("money", 0) * count / 2
        for unit, count in offer.units.items()
    )
    price = _value(board, offer.gets, is_bought=False)
    if worth_to_it < price:
        return f"It values what you give at ${worth_to_it:.0f} and what you ask at ${price:.0f}."
    return ""


def _value(board: Board, goods: Mapping[Item, int], *, is_bought: bool) -> float:
    price = market.bid_price if is_bought else market.mid_price
    return goods.get("money", 0) + sum(goods.get(good, 0) * price(board, good) for good in GOODS)
