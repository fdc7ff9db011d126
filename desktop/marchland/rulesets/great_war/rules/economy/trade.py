"""Trade by sea and by land, and deliveries under trade treaties (7.7–7.12)."""

from collections.abc import Mapping

from marchland.rulesets.great_war.actions import Convert
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.production import minor_means
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import Cost, OrderHandler, require
from marchland.rulesets.great_war.rules.war.movement.pathfinding import is_navigable
from marchland.rulesets.great_war.state import Treaty
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.text.order_text import goods_text


def merchants(board: Board, nation: str) -> dict[str, int]:
    """Return a nation's merchant fleets by sea."""
    seas = (zone for zone in board.nations[nation].forces if zone in board.static.waters)
    counts = {sea: sum(board.with_roles(nation, sea, "merchant").values()) for sea in seas}
    return {sea: count for sea, count in counts.items() if count}


def linked_merchants(board: Board, nation: str) -> dict[str, int]:
    """Return those of its merchant fleets that an unbroken chain joins to an open home port."""
    static, own = board.static, board.nations[nation]
    fleets = {
        sea: count
        for sea, count in merchants(board, nation).items()
        if sea not in own.closed_seas and not board.is_frozen(sea)
    }
    ports = (
        zone
        for zone in board.home(nation)
        if static.land[zone].is_port and not (zone in own.forces and own.forces[zone].cut_off)
    )
    reached = list(
        dict.fromkeys(it for port in ports for it in static.coasts[port] if it in fleets)
    )
    for sea in reached:
        reached += [
            other
            for other in static.waters[sea]
            if other in fleets and other not in reached and is_navigable(board, nation, sea, other)
        ]
    return {sea: fleets[sea] for sea in reached}


def partners(board: Board, nation: str) -> list[str]:
    return [other for other, treaty in board.treaties_of(nation) if treaty.kind == "trade"]


def sea_trade(board: Board, nation: str) -> dict[str, int]:
    """Return the income by foreign port. A port has berths for only so many of a nation's fleets."""
    static, treaties = board.static, partners(board, nation)
    calls: dict[str, int] = {}
    for sea, fleets in linked_merchants(board, nation).items() if treaties else ():
        for port in static.shores[sea]:
            if board.holder(port) in treaties and static.land[port].port_trade:
                calls[port] = calls.get(port, 0) + fleets
    berths = board.tables.economy.berths
    return {port: min(berths, n) * static.land[port].port_trade for port, n in calls.items()}


def land_trade(board: Board, nation: str) -> dict[str, int]:
    """Return the income by foreign zone along a nation's border."""
    static, treaties = board.static, partners(board, nation)
    return {
        other: static.land[other].port_trade or board.tables.economy.inland_trade
        for zone in (board.lands[nation] if treaties else ())
        for other in static.overland[zone]
        if board.holder(other) in treaties
    }


def has_route(board: Board, first: str, second: str) -> bool:
    """Return whether two nations share a border, or either's fleets reach a port of the other."""
    return second in board.bordering(first) or any(
        board.holder(port) == other and board.static.land[port].is_port
        for carrier, other in ((first, second), (second, first))
        for sea in linked_merchants(board, carrier)
        for port in board.static.shores[sea]
    )


def needs_route(*sides: Mapping[Item, int]) -> bool:
    """Return whether an exchange holds goods. Money alone needs no route."""
    return any(amount and item != "money" for side in sides for item, amount in side.items())


def collect_trade(month: Month, nation: str) -> None:
    """Collect a nation's trade income, and exchange the goods of its trade treaties.

    A zone that fleets call at does not pay again by land. A blockade takes its share at sea.
    """
    by_sea = sea_trade(month, nation)
    by_land = sum(sum_ for zone, sum_ in land_trade(month, nation).items() if zone not in by_sea)
    left = 100 - month.nations[nation].blockade
    month.book(nation, "sea trade", {"money": sum(by_sea.values()) * left // 100})
    month.book(nation, "land trade", {"money": by_land})
    for _, treaty in month.treaties_of(nation):
        if (treaty.gives or treaty.gets) and not month.used["delivered", *treaty.parties]:
            month.used["delivered", *treaty.parties] = 1
            _deliver(month, treaty, nation)


def _deliver(month: Month, treaty: Treaty, reader: str) -> None:
    """Exchange the share of a treaty's goods that the poorer side can send, so nobody overpays."""
    first, second = treaty.parties
    between = f"{month.static.the_nation(first)} and {month.static.the_nation(second)}"
    if needs_route(treaty.gives, treaty.gets) and not has_route(month, first, second):
        text = f"Nothing was delivered between {between}"
        month.notify(
            treaty.parties, "trade", text, "There is no route by land or sea.", page="alert"
        )
        return
    sides = ((first, second, treaty.gives), (second, first, treaty.gets))
    share = min(
        (
            max(0, _available(month, giver).get(item, 0)) / amount
            for giver, _, goods in sides
            if giver == reader or not (month.is_draft and month.is_seated(giver))
            for item, amount in goods.items()
            if amount
        ),
        default=1,
    )
    for giver, taker, goods in sides:
        sent = {item: int(amount * min(1, share) + 1e-9) for item, amount in goods.items()}
        transfer(month, giver, taker, sent, "trade treaties")
    if share < 1:
        text = f"Only {int(share * 100)}% of the goods agreed between {between} were exchanged"
        detail = f"The treaty is for {goods_text(treaty.gives)} against {goods_text(treaty.gets)}."
        month.notify(treaty.parties, "trade", text, detail, page="alert")


def _available(board: Board, nation: str) -> Mapping[Item, float]:
    return board.nations[nation].stock if board.is_seated(nation) else minor_means(board, nation)


def transfer(month: Month, giver: str, taker: str, goods: Cost, reason: str) -> None:
    """Move goods from one nation's stock to another's. Minors have no stocks."""
    for nation, sign in ((giver, -1), (taker, 1)):
        if month.is_seated(nation):
            month.book(nation, reason, goods, sign)


def _check_conversion(month: Month, nation: str, order: Convert) -> None:
    require(month.static.with_role("transport"), "This scenario has no troop transports.")
    there = sum(month.with_roles(nation, order.zone, "merchant").values())
    place = month.static.the_zone(order.zone)
    require(order.count <= there, f"You have {there or 'no'} merchant fleets in {place}.")


def _conversion_cost(month: Month, nation: str, order: Convert) -> Cost:
    return {} if month.enemies[nation] else {"money": month.tables.economy.conversion * order.count}


def _convert(month: Month, nation: str, order: Convert) -> None:
    left = order.count
    for model, count in month.with_roles(nation, order.zone, "merchant").items():
        month.remove_units(nation, order.zone, {model: min(left, count)}, "conversion")
        left -= min(left, count)
    transports = {month.static.with_role("transport"): order.count}
    month.add_units(nation, order.zone, transports, "conversion")


CONVERT = OrderHandler(
    kind=Convert,
    reason="conversion",
    check=_check_conversion,
    cost=_conversion_cost,
    enter=_convert,
)
