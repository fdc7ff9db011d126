"""Giving up a seat, at once or by an order on the sheet. The nation goes on as a minor."""

from marchland.rulesets.great_war.actions import Resignation
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler, require


def resign(month: Month, nation: str) -> None:
    own = month.nations[nation]
    own.has_resigned, own.offers, own.requests, own.routine = True, {}, {}, None
    # A minor pays from no stocks, so what it offered as a power would come from nowhere.
    for other in month.nations.values():
        other.offers.pop(nation, None)
        other.requests.pop(nation, None)
    headline = f"Government of {month.static.the_nation(nation)} resigns"
    month.print_news("general", "resignation", nation, headline, "It goes on as a minor nation.")


RESIGN = OrderHandler(
    kind=Resignation,
    check=lambda month, nation, order: require(order.confirm, "To resign, say that you mean it."),
    settle=lambda month, nation, order: resign(month, nation),
    subject=lambda order: None,
)
