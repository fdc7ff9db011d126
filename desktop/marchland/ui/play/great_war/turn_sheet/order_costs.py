"""Words for what an order takes, and for how to get what it lacks."""

from collections.abc import Sequence

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import market
from marchland.rulesets.great_war.rules.turns.order_handler import Cost
from marchland.rulesets.great_war.tables.ids import GOODS
from marchland.rulesets.great_war.text.order_text import amount_text, goods_text
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel

# Orders that take something from the stocks without spending it.
_NO_EXPENSE: dict[type[o.Order], str] = {
    o.Deposit: "Moves {} to the bank.",
    o.Repay: "Takes {} off the debt.",
    o.Sell: "",
}


def cost_text(order: o.Order, cost: Cost) -> str:
    return _NO_EXPENSE.get(type(order), "Costs {}.").format(goods_text(cost)) * any(cost.values())


def with_remedy(model: OrderSheetModel, refusal: str, purchases: Sequence[o.Buy]) -> str:
    """Return a refusal with the price of the `purchases` that would lift it, or another way out."""
    if purchases:
        price = sum(market.purchase_cost(model.before, it.good, it.amount) for it in purchases)
        goods = goods_text({it.good: it.amount for it in purchases})
        return f"{refusal} The market sells {goods} for {amount_text('money', price)}."
    lacking = refusal.partition("You are short of ")[2]
    if "$" in lacking:
        return f"{refusal} The bank lends under Economic > Budget."
    if any(good in lacking for good in GOODS):
        return f"{refusal} Buying on the market would not cover it."
    return refusal
