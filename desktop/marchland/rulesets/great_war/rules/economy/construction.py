"""Building units and works, their arrival, and upgrades (7.17, 7.18, 8.7, 8.8)."""

import math

from marchland.rulesets.great_war.actions import Build, Place, Upgrade
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy.production import industry, shipbuilding
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import Cost, OrderHandler, require
from marchland.rulesets.great_war.state import Arrival
from marchland.rulesets.great_war.tables.ids import model_of, split_model
from marchland.text import join_words


def arrival_zones(board: Board, nation: str, unit: str, *, is_bought: bool = False) -> list[str]:
    """Return the zones where a unit can arrive, with the usual one first."""
    static, kind, own = board.static, board.static.units[unit], board.nations[nation]
    owned = [zone for zone in board.lands[nation] if board.owner(zone) == nation]
    if kind.is_ship or kind.role == "shipyard":
        coast = sorted(
            (it for it in owned if static.coasts[it]), key=lambda it: -board.shipyard(it)
        )
        return coast if is_bought or kind.is_works else [it for it in coast if board.shipyard(it)]
    if own.status == "exile" and not kind.is_works:
        return [own.seat]
    places = owned if kind.is_works else board.home(nation)
    return sorted(places, key=lambda zone: zone != static.capitals[nation])


def work_left(month: Month, nation: str) -> int:
    """Return the industrial capacity that this month's orders have not taken."""
    return industry(month, nation) - month.used[nation, "work"]


def slips_left(month: Month, nation: str) -> int:
    return shipbuilding(month, nation) - month.used[nation, "slips"]


def _work(month: Month, nation: str, order: Build) -> int:
    """Return the industrial capacity that an order takes. One infantry division a month needs none."""
    kind = month.static.units[order.unit]
    is_free = kind.role == "infantry" and not month.used[nation, "levy"]
    return kind.work * (order.count - is_free)


def _check_site(month: Month, nation: str, unit: str, zone: str, count: int, bought: bool) -> None:
    static, kind = month.static, month.static.units[unit]
    places = arrival_zones(month, nation, unit, is_bought=bought)
    if kind.is_ship or kind.role == "shipyard":
        wanted = "a coast" if kind.is_works or bought else "a shipyard"
    else:
        wanted = "a zone" if kind.is_works else "a zone of the homeland"
    require(places, f"This needs {wanted} that is yours, and you have none.")
    zone = zone or places[0]
    require(
        zone in places, f"This needs {wanted} that is yours, which {static.the_zone(zone)} is not."
    )
    if kind.role == "fort":
        coming = sum(
            arrival.count * static.units[arrival.unit].size
            for arrival in month.nations[nation].arrivals.values()
            if arrival.zone == zone and static.units[arrival.unit].role == "fort"
        )
        most = month.tables.economy.highest_fort
        fits = month.fort(zone) + coming + count * kind.size <= most
        require(fits, f"The fort in {static.the_zone(zone)} cannot go above level {most}.")


def _check_build(month: Month, nation: str, order: Build) -> None:
    static, own, kind = month.static, month.nations[nation], month.static.units[order.unit]
    if kind.needs:
        known = own.technologies.get(kind.needs)
        require(known, f"First research {static.technology_name(kind.needs).lower()}.")
    require(kind.role != "militia" or month.enemies[nation], "Militia is raised only in wartime.")
    require(kind.role != "fort" or "steel" not in own.shortages, _NO_STEEL)
    if kind.role != "plan":
        _check_site(month, nation, order.unit, order.zone, order.count, bought=False)
    for what, wanted, left in (
        ("industry", _work(month, nation, order), work_left(month, nation)),
        ("yards", kind.slips * order.count, slips_left(month, nation)),
    ):
        message = f"This takes {wanted} {what}, and your other orders leave {max(0, left)}."
        require(not wanted or wanted <= left, message)


_NO_STEEL = "This must wait while upkeep is short of steel."


def _price(month: Month, nation: str, order: Build) -> Cost:
    return {item: n * order.count for item, n in month.static.units[order.unit].cost.items()}


def _build(month: Month, nation: str, order: Build) -> None:
    kind = month.static.units[order.unit]
    month.used[nation, "work"] += _work(month, nation, order)
    month.used[nation, "levy"] += kind.role == "infantry"
    month.used[nation, "slips"] += kind.slips * order.count
    zone = order.zone or (
        arrival_zones(month, nation, order.unit)[0] if kind.role == "fort" else ""
    )
    level, due = month.level_of(nation, order.unit), month.state.month + kind.months
    add_arrival(month, nation, Arrival(order.unit, order.count, due, zone, level))


def add_arrival(month: Month, nation: str, arrival: Arrival) -> None:
    month.nations[nation].arrivals[month.next_number(nation)] = arrival


def modernise_arrivals(month: Month, nation: str) -> None:
    """Raise what is still being built to the level of last month's discoveries."""
    for arrival in month.nations[nation].arrivals.values():
        if not arrival.is_bought:
            arrival.level = month.level_of(nation, arrival.unit)


def _check_placement(month: Month, nation: str, order: Place) -> None:
    arrival = month.nations[nation].arrivals.get(order.arrival)
    require(arrival, f"You have no arrival numbered {order.arrival}.")
    assert arrival
    require(not month.static.units[arrival.unit].is_works, "Works cannot be moved once begun.")
    _check_site(month, nation, arrival.unit, order.zone, arrival.count, arrival.is_bought)


def _place(month: Month, nation: str, order: Place) -> None:
    month.nations[nation].arrivals[order.arrival].zone = order.zone


def deliver_arrivals(month: Month) -> None:
    """Place what is due next month. Units whose zone is lost come elsewhere, or else wait."""
    for nation, own in month.nations.items():
        lines, zones = [], []
        for number, arrival in list(own.arrivals.items()):
            if arrival.due <= month.state.month + 1 and (zone := _arrive(month, nation, arrival)):
                del own.arrivals[number]
                lines.append(
                    f"{month.static.count_text(arrival.unit, arrival.count)} {zone[1]}".strip()
                )
                zones.append(zone[0])
        if lines:
            month.notify(
                nation, "arrival", f"Completed: {join_words(lines)}", regions=filter(None, zones)
            )


def _arrive(month: Month, nation: str, arrival: Arrival) -> tuple[str, str] | None:
    """Place an arrival and return its zone with a phrase for that, or None if it must wait."""
    static, state, kind = month.static, month.state, month.static.units[arrival.unit]
    if kind.role == "plan":
        month.nations[nation].plans += arrival.count
        return "", ""
    places = arrival_zones(month, nation, arrival.unit, is_bought=arrival.is_bought)
    if not places or (kind.is_works and arrival.zone and arrival.zone not in places):
        return None
    zone, size = arrival.zone if arrival.zone in places else places[0], kind.size * arrival.count
    if kind.role == "fort":
        state.forts[zone] = min(month.tables.economy.highest_fort, month.fort(zone) + size)
    elif kind.is_works:
        works = state.factories if kind.role == "factory" else state.shipyards
        works[zone] = works.get(zone, 0) + size
        headline = f"New {static.unit_name(arrival.unit).lower()} opens in {static.the_zone(zone)}"
        month.print_news("economic", "works", nation, headline, regions=(zone,))
    else:
        if kind.role == "merchant":
            zone = static.coasts[zone][0]
        units = {model_of(arrival.unit, arrival.level): arrival.count}
        month.add_units(nation, zone, units, "arrivals")
    return zone, f"in {static.the_zone(zone)}"


def outdated_units(board: Board, nation: str, zone: str, unit: str) -> dict[str, int]:
    """Return the units below the nation's level, counted by model, the oldest first."""
    stack, level = board.nations[nation].forces.get(zone), board.level_of(nation, unit)
    models = sorted(stack.units if stack else (), key=split_model)
    return {
        model: stack.units[model]
        for model in models
        if stack and split_model(model)[0] == unit and split_model(model)[1] < level
    }


def _check_upgrade(month: Month, nation: str, order: Upgrade) -> None:
    static = month.static
    technology = static.technologies.get(static.units[order.unit].improved_by)
    require(technology and technology.upgrades, "Units of this kind cannot be upgraded.")
    there = sum(outdated_units(month, nation, order.zone, order.unit).values())
    message = (
        f"{static.the_zone(order.zone)} has "
        f"{static.count_text(order.unit, there)} of an older pattern."
    )
    require(order.count <= there, message)
    require(
        month.is_friendly(order.zone, nation), "Units are upgraded on friendly land or in port."
    )
    require(not month.nations[nation].forces[order.zone].cut_off, "These units are cut off.")
    require("steel" not in month.nations[nation].shortages, _NO_STEEL)


def _upgrade_cost(month: Month, nation: str, order: Upgrade) -> Cost:
    share = month.tables.economy.upgrade_cost * order.count
    price = month.static.units[order.unit].cost
    return {item: math.ceil(n * share / 100) for item, n in price.items() if item != "men"}


def _upgrade(month: Month, nation: str, order: Upgrade) -> None:
    old, left = outdated_units(month, nation, order.zone, order.unit), order.count
    month.put_units(
        nation, order.zone, {model_of(order.unit, month.level_of(nation, order.unit)): left}
    )
    for model, count in old.items():
        month.lift_units(nation, order.zone, {model: min(left, count)})
        left -= min(left, count)


BUILD = OrderHandler(kind=Build, reason="building", check=_check_build, cost=_price, enter=_build)
PLACE = OrderHandler(
    kind=Place, check=_check_placement, enter=_place, subject=lambda it: it.arrival
)
UPGRADE = OrderHandler(
    kind=Upgrade, reason="upgrades", check=_check_upgrade, cost=_upgrade_cost, enter=_upgrade
)
