"""The World Market (7.14). Everybody deals at the prices posted last month."""

import math

from marchland.rulesets.great_war.actions import Buy, Sell
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import OrderHandler, require
from marchland.rulesets.great_war.tables.ids import GOODS, Good

USUAL_PRICE = 100
_LOWEST, _HIGHEST = 25, 400


def mid_price(board: Board, good: Good) -> float:
    return board.static.market[good].worth * board.state.prices[good] / USUAL_PRICE


def asking_price(board: Board, good: Good) -> float:
    rules = board.tables.finance
    return max(rules.least_markup, round(mid_price(board, good) * rules.spread, 2))


def bid_price(board: Board, good: Good) -> float:
    rules = board.tables.finance
    return min(1 / rules.least_markup, round(mid_price(board, good) / rules.spread, 2))


def purchase_cost(board: Board, good: Good, amount: int) -> int:
    return math.ceil(round(amount * asking_price(board, good), 6))


def sale_proceeds(board: Board, good: Good, amount: int) -> int:
    return math.floor(round(amount * bid_price(board, good), 6))


def monthly_limit(board: Board, nation: str, good: Good) -> int:
    """Return the most that it can buy, and the most that it can sell, in a month. A blockade cuts it."""
    share = max(board.tables.finance.overland_market, 100 - board.nations[nation].blockade)
    return board.static.market[good].depth * share // 100


def left_to_buy(month: Month, nation: str, good: Good) -> int:
    return monthly_limit(month, nation, good) - month.used[nation, "bought", good]


def left_to_sell(month: Month, nation: str, good: Good) -> int:
    return monthly_limit(month, nation, good) - month.used[nation, "sold", good]


def buy_shortfall(month: Month, nation: str, good: Good, amount: int) -> None:
    """Buy as much of a shortfall as the market has and the treasury can pay for."""
    money = max(0, month.nations[nation].stock.get("money", 0))
    amount = min(amount, left_to_buy(month, nation, good), int(money / asking_price(month, good)))
    if amount > 0:
        month.used[nation, "bought", good] += amount
        month.book(
            nation, "shortfalls", {good: amount, "money": -purchase_cost(month, good, amount)}
        )


def _check_room(month: Month, nation: str, good: Good, amount: int, left: int, verb: str) -> None:
    cause = "Through the blockade you" if month.nations[nation].blockade else "You"
    require(amount <= left, f"{cause} can {verb} only {left} more {good} this month.")


def _check_purchase(month: Month, nation: str, order: Buy) -> None:
    left = left_to_buy(month, nation, order.good)
    _check_room(month, nation, order.good, order.amount, left, "buy")


def _check_sale(month: Month, nation: str, order: Sell) -> None:
    left = left_to_sell(month, nation, order.good)
    _check_room(month, nation, order.good, order.amount, left, "sell")
    require(sale_proceeds(month, order.good, order.amount), "So little would not fetch a dollar.")


def _buy(month: Month, nation: str, order: Buy) -> None:
    month.used[nation, "bought", order.good] += order.amount
    month.book(nation, "market", {order.good: order.amount})


def _sell(month: Month, nation: str, order: Sell) -> None:
    month.used[nation, "sold", order.good] += order.amount
    month.book(nation, "market", {"money": sale_proceeds(month, order.good, order.amount)})


def shift_price(month: Month, good: Good, points: float) -> None:
    prices = month.state.prices
    prices[good] = max(_LOWEST, min(_HIGHEST, round(prices[good] + points)))


def move_prices(month: Month) -> None:
    """Move prices up with purchases and shortages, down with sales, and part of the way back."""
    rules, seated = month.tables.finance, month.seated
    for good in GOODS:
        net = sum(month.used[it, "bought", good] - month.used[it, "sold", good] for it in seated)
        short = sum(good in month.nations[nation].shortages for nation in seated)
        gap = USUAL_PRICE - month.state.prices[good]
        back = math.copysign(math.ceil(abs(gap) * rules.price_return / 100), gap)
        demand = rules.price_move * net / month.static.market[good].depth
        shift_price(month, good, back + demand + rules.shortage_price * short)


def post_prices(month: Month) -> None:
    quotes = "; ".join(
        f"{good} ${asking_price(month, good):.2f} and ${bid_price(month, good):.2f}"
        for good in GOODS
    )
    interest = month.state.interest
    month.print_news(
        "economic",
        "prices",
        "",
        f"World Bank lends at {interest}% a month",
        f"The World Market sells and buys at these prices: {quotes}.",
        figures={"interest": interest} | {good: month.state.prices[good] for good in GOODS},
    )


SELL = OrderHandler(
    kind=Sell,
    reason="market",
    check=_check_sale,
    cost=lambda month, nation, order: {order.good: order.amount},
    enter=_sell,
)
BUY = OrderHandler(
    kind=Buy,
    reason="market",
    check=_check_purchase,
    cost=lambda month, nation, order: {"money": purchase_cost(month, order.good, order.amount)},
    enter=_buy,
)
