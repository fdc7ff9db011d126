"""A sheet being written: its orders played ahead, without dice, on the nation's own view."""

from bisect import insort
from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from marchland.engine.dice import ScriptedDice
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.actions import CHECK_ORDER, Order, Sheet
from marchland.rulesets.great_war.rules.economy import bank
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    Cost,
    UnaffordableError,
    require,
    require_means,
)
from marchland.rulesets.great_war.rules.turns.sequence import HANDLERS, INCOME_AND_UPKEEP
from marchland.rulesets.great_war.rules.turns.state_copy import sorted_copy
from marchland.rulesets.great_war.rules.war.leaders import appointment_fee
from marchland.rulesets.great_war.rules.war.steps import WarOrders
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import ITEMS, Good, Item, references
from marchland.rulesets.great_war.text.order_text import order_text
from marchland.text import quote_text

MAX_ORDERS = 1000

_SPENDING, _END = CHECK_ORDER[o.Withdraw], len(CHECK_ORDER)
# What befalls the nation before the orders of a stage.
_STEPS_BEFORE = {
    _SPENDING: INCOME_AND_UPKEEP,
    CHECK_ORDER[o.Build]: (bank.collect_due_loans,),
    _END: (bank.add_interest,),
}
# These only spend, so they can be entered out of turn, unless an order counts on what came before.
_SPENDERS = {
    *(o.Build, o.Mobilise, o.Facility, o.Research, o.SendAdvisors, o.Recruit, o.Promote),
    *(o.CounterIntelligence, o.SendSpy, o.Sabotage, o.Assassinate, o.Interrogate, o.TurnAgent),
    *(o.Court, o.ImproveDiplomacy, o.Move, o.Defend, o.Sortie),
}
_DEPENDENT = o.Disband | o.Place | o.DirectSpy | o.DestroyStocks


class DraftLine(NamedTuple):
    """An order with what it costs, or else with the reason why it is refused and what it lacks."""

    order: Order
    cost: Cost
    refusal: str = ""
    lacking: Cost = {}


class StockForecast(NamedTuple):
    """The stocks if no die and no other nation interferes. `changes` is by reason, in order."""

    opening: dict[Item, int]
    changes: dict[str, dict[Item, int]]
    closing: dict[Item, int]
    shortages: list[Good]
    debt: int
    deposit: int


class SheetDraft:
    """A turn sheet in progress, which checks and costs each order on a copy of the view.

    Orders may be added in any order. It is quickest in the sheet's, which needs no replaying.
    `lines` are the accepted orders in the sheet's order. `refused` are the others of `orders`.
    """

    def __init__(
        self, static: StaticData, view: View, nation: str, orders: Iterable[Order] = ()
    ) -> None:
        self.static, self.view, self.nation = static, view, nation
        self.refused = self._replay(orders)

    @property
    def orders(self) -> list[Order]:
        return [line.order for line in self.lines]

    @property
    def sheet(self) -> Sheet:
        return Sheet.of(self.view.month, self.orders)

    @property
    def month(self) -> Month:
        """Return the board after production, upkeep and the orders so far. Callers must not change it."""
        self._advance(_SPENDING)
        return self._month

    @property
    def stock(self) -> dict[Item, int]:
        """Return what is left to spend."""
        stock = self.month.nations[self.nation].stock
        return {item: stock.get(item, 0) for item in ITEMS}

    @property
    def war(self) -> WarOrders:
        """Return the checker of military orders, whose `allocator` knows what is free to move."""
        self._advance(_SPENDING)
        self._has_allocator = True
        return self._war

    def attempt(self, order: Order) -> str:
        """Add an order, or return why not. One that would spoil an earlier one is refused."""
        if not self._is_late(order):
            return self._enter(order).refusal
        other = SheetDraft(self.static, self.view, self.nation, (*self.orders, order))
        if not other.refused:
            self.__dict__ |= other.__dict__ | {"refused": self.refused}
            return ""
        spoilt = other.refused[0]
        if spoilt.order is order:
            return spoilt.refusal
        return f"That would spoil “{order_text(self.static, spoilt.order)}”. {spoilt.refusal}"

    def forecast(self) -> StockForecast:
        self._advance(_END)
        own, first = self._month.nations[self.nation], self.view.nations[self.nation].stock
        changes: dict[str, dict[Item, int]] = {}
        for key, amount in self._month.books[self.nation].items():
            reason, _, what = key.partition("/")
            for item in ITEMS:
                if item == what and amount:
                    changes.setdefault(reason, {})[item] = amount
        opening = {item: first.get(item, 0) for item in ITEMS}
        return StockForecast(
            opening, changes, self.stock, own.shortages, bank.debt(own), own.deposit
        )

    def _is_late(self, order: Order) -> bool:
        """Return whether an order needs a replay. The allocator knows the forces as first asked."""
        stage = CHECK_ORDER[type(order)]
        if type(order) not in _SPENDERS:
            return stage < self._stage or self._has_allocator
        return stage < self._stage and (
            self._stage == _END or any(isinstance(it.order, _DEPENDENT) for it in self.lines)
        )

    def _replay(self, orders: Iterable[Order]) -> list[DraftLine]:
        self._month = Month(self.static, sorted_copy(self.view), ScriptedDice(()))
        self._month.is_draft = True
        self._war, self._stage, self._has_allocator = WarOrders(self._month, self.nation), 0, False
        self.lines: list[DraftLine] = []
        lines = map(self._enter, sorted(orders, key=lambda order: CHECK_ORDER[type(order)]))
        return [line for line in lines if line.refusal]

    def _advance(self, stage: int) -> None:
        for at, steps in _STEPS_BEFORE.items():
            for step in steps if self._stage < at <= stage else ():
                step(self._month, self.nation)
        self._stage = max(stage, self._stage)

    def _enter(self, order: Order) -> DraftLine:
        self._advance(CHECK_ORDER[type(order)])
        try:
            require(len(self.lines) < MAX_ORDERS, f"A sheet holds at most {MAX_ORDERS} orders.")
            cost = self._carry_out(normalise_order(self.static, order))
        except UnaffordableError as error:
            return DraftLine(order, {}, str(error), error.lacking)
        except IllegalActionError as error:
            return DraftLine(order, {}, str(error))
        insort(self.lines, DraftLine(order, cost), key=lambda line: CHECK_ORDER[type(line.order)])
        return DraftLine(order, cost)

    def _carry_out(self, order: Order) -> Cost:
        month, nation = self._month, self.nation
        if handler := HANDLERS.get(type(order)):
            return handler.attempt(month, nation, order)
        cost: Cost = (
            {"money": appointment_fee(month, order)}
            if isinstance(order, o.Recruit | o.Promote)
            else {}
        )
        require_means(month, nation, cost)
        self._war.check(order)
        month.book(nation, "leaders", cost, -1)
        return cost


def normalise_order(static: StaticData, order: Order) -> Order:
    """Return an order as a saved game would give it back. Refuse a bad value or an unknown id."""
    try:
        order = msgspec.json.decode(
            msgspec.json.encode(order, order="deterministic"), type=type(order)
        )
    except msgspec.ValidationError as error:
        fault, _, path = str(error).partition(" - at `")
        field = path.removeprefix("key` in `").strip("$.`").split("[")[0]
        raise IllegalActionError(f"The {field} of this order is not allowed: {fault}.") from None
    except UnicodeError:
        raise IllegalActionError("This order holds a character that cannot be saved.") from None
    for it in references(order):
        blank = f"Name the {it.what}."
        require(static.knows(it), f"There is no {it.what} {quote_text(it.id)}." if it.id else blank)
    return order
