"""A government's flight and its hosts, and the burning of stocks before the enemy (4.7.2, 4.7.3)."""

from marchland.rulesets.great_war.actions import DestroyStocks, Flee, Shelter
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy.pacts import can_reach
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.text.order_text import goods_text


def hosts(board: Board, nation: str) -> list[str]:
    """Return the nations that would shelter a government.

    Seated nations give leave by an order; a minor does if it is an ally or nearly one.
    """
    if isinstance(board.state, View):
        return board.state.hosts
    least = board.tables.diplomacy.alliance_standing
    return [
        id_
        for id_, host in board.nations.items()
        if host.status == "free"
        and id_ not in board.enemies[nation]
        and (
            nation in host.guests
            if board.is_seated(id_)
            else id_ in board.allies[nation] or board.standing(id_, nation) >= least
        )
    ]


def _check_shelter(month: Month, nation: str, order: Shelter) -> None:
    require_foreign(month, nation, order.guest)
    name = month.static.the_nation(order.guest)
    require(month.is_seated(order.guest), f"{name} is a minor, and goes to its friends unasked.")
    if order.allow:
        require(not month.war(nation, order.guest), f"You are at war with {name}.")
    else:
        require(order.guest in month.nations[nation].guests, f"{name} has no leave to come.")


def _shelter(month: Month, nation: str, order: Shelter) -> None:
    own = month.nations[nation]
    own.guests = [it for it in own.guests if it != order.guest] + [order.guest] * order.allow
    verb = "would" if order.allow else "would no longer"
    month.notify(
        order.guest, "shelter", f"{month.static.the_nation(nation)} {verb} shelter your government"
    )


def _check_flight(month: Month, nation: str, order: Flee) -> None:
    static, own, host = month.static, month.nations[nation], month.holder(order.to)
    place = static.the_zone(order.to)
    require(order.to != own.seat, f"Your government already sits in {place}.")
    if host == nation and own.status == "free":
        return
    require(host and host != nation, "A government in exile needs a host.")
    require(
        host in hosts(month, nation), f"{static.the_nation(host)} has not agreed to shelter you."
    )
    require(static.land[order.to].city, f"{place} has no city to be a capital in exile.")
    is_near = own.status == "exile" or can_reach(month, nation, host)
    require(is_near, f"There is no way from your land to {static.the_nation(host)}.")


def flight_cost(board: Board, nation: str, to: str) -> float:
    """Return the morale lost: all of it for going abroad, half for leaving the capital, none to return."""
    seat, capital = board.nations[nation].seat, board.static.capitals[nation]
    if to == capital:
        return 0
    if board.owner(to) != nation:
        return board.tables.morale.flight * (board.owner(seat) == nation)
    return board.tables.morale.flight / 2 * (seat == capital)


def _flee(month: Month, nation: str, order: Flee) -> None:
    static, own = month.static, month.nations[nation]
    name, city = static.the_nation(nation), static.land[order.to].city or static.the_zone(order.to)
    if order.to == static.capitals[nation]:
        headline = f"Government of {name} returns to {city}"
    elif month.owner(order.to) != nation:
        headline = f"Government of {name} flees to {city}"
    else:
        headline = f"Government of {name} removes to {city}"
    month.change_morale(nation, -flight_cost(month, nation, order.to), "the government's flight")
    own.seat = order.to
    month.print_news("general", "flight", nation, headline, regions=(order.to,))


def destroyable_amount(board: Board, stock: int) -> int:
    """Return how much can be destroyed: all of a small stock, and ever less of a large one."""
    easy = board.tables.defeat.destruction
    return stock if stock <= easy else int((easy * stock) ** 0.5)


def _check_destruction(month: Month, nation: str, order: DestroyStocks) -> None:
    require(order.goods, "Name the goods.")
    require(month.enemies[nation], "There is no enemy to keep them from.")


def _destroy(month: Month, nation: str, order: DestroyStocks) -> None:
    stock = month.nations[nation].stock
    doomed: dict[Item, int] = {
        it: destroyable_amount(month, stock.get(it, 0)) for it in order.goods
    }
    month.notify(
        nation, "destruction", f"Destroyed: {goods_text(month.take(nation, 'destruction', doomed))}"
    )


SHELTER = OrderHandler(
    kind=Shelter, check=_check_shelter, enter=_shelter, subject=lambda it: it.guest
)
FLEE = OrderHandler(kind=Flee, check=_check_flight, enter=_flee, subject=lambda order: None)
DESTROY = OrderHandler(
    kind=DestroyStocks, check=_check_destruction, enter=_destroy, subject=lambda order: None
)
