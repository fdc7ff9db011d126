"""The handler that checks, charges for and carries out one kind of order, on a draft or in play."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Any, Generic

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.politics.captivity import why_barred
from marchland.rulesets.great_war.rules.turns.month import AnOrder, Month
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.text.news import capitalise

Cost = Mapping[Item, int]


class UnaffordableError(IllegalActionError):
    """An order that would be allowed if the nation had what is `lacking`."""

    lacking: Cost = {}


def require_means(month: Month, nation: str, cost: Cost) -> None:
    if why := month.why_unaffordable(nation, cost):
        error = UnaffordableError(why)
        error.lacking = month.shortfall(nation, cost)
        raise error


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise IllegalActionError(capitalise(otherwise))


def require_foreign(board: Board, nation: str, other: str) -> None:
    require(other != nation, "That is your own nation.")
    require(
        board.nations[other].status != "out", f"{board.static.the_nation(other)} has left the game."
    )


def _nothing(*_: Any) -> None:
    pass


def _free(*_: Any) -> Cost:
    return {}


@dataclass(frozen=True, kw_only=True)
class OrderHandler(Generic[AnOrder]):
    """The functions that handle one kind of order.

    `check` raises `IllegalActionError` and changes nothing. `cost` is booked under `reason`.
    `enter` does what is certain, and `settle` what depends on dice or on other nations, which a
    draft leaves out. A sheet may not hold two orders with the same `subject`.
    """

    kind: type[AnOrder]
    reason: str = ""
    check: Callable[[Month, str, AnOrder], None] = _nothing
    cost: Callable[[Month, str, AnOrder], Cost] = _free
    enter: Callable[[Month, str, AnOrder], None] = _nothing
    settle: Callable[[Month, str, AnOrder], None] = _nothing
    subject: Callable[[AnOrder], Hashable] | None = None

    def attempt(self, month: Month, nation: str, order: AnOrder) -> Cost:
        """Carry out an order and return its cost, or raise `IllegalActionError` and change nothing."""
        key = (nation, self.kind, self.subject(order)) if self.subject else ()
        require(not month.used[key], "The sheet already has an order on this matter.")
        require(not (barred := why_barred(month, nation, order)), barred)
        self.check(month, nation, order)
        cost = self.cost(month, nation, order)
        require_means(month, nation, cost)
        month.book(nation, self.reason, cost, -1)
        month.used[key] += bool(key)
        self.enter(month, nation, order)
        if not month.is_draft:
            self.settle(month, nation, order)
        return cost

    def run(self, month: Month) -> None:
        """Carry out every nation's orders of this kind, and report those that have become impossible."""
        for nation, order in month.orders(self.kind):
            try:
                self.attempt(month, nation, order)
            except IllegalActionError as error:
                month.report_trimmed(nation, order, str(error))
