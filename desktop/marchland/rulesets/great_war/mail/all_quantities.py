"""Works out what “all” stands for in the orders of a returned sheet."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from msgspec.structs import astuple, replace

from marchland.engine.interface.turn_sheet_form import ALL, EVERY
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.economy import bank, construction, market
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.rules.turns.order_handler import require
from marchland.rulesets.great_war.rules.war.unit_groups import ARMY, NAVY, add_counts, of_roles
from marchland.rulesets.great_war.state import View
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.tables.ids import GOODS
from marchland.rulesets.great_war.tables.rows import AIR_ROLES
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft

# The fields that may say “all”.
TAKES_ALL = {
    *((kind, "units") for kind in (o.Move, o.Deploy, o.Sortie, o.Disband, o.Offer)),
    *((kind, "leaders") for kind in (o.Move, o.Deploy)),
    *((kind, "amount") for kind in (o.Withdraw, o.Repay, o.Sell)),
    *((kind, "count") for kind in (o.Upgrade, o.Convert)),
    (o.Message, "to"),
    (o.DestroyStocks, "goods"),
}


def resolve_all(
    static: StaticData, view: View, orders: Sequence[o.Order]
) -> list[tuple[o.Order, str]]:
    """Return each order with figures in place of “all”, or else with the reason why there are none.

    “All” is what the sheet's other orders leave, wherever its row stands.
    """
    results = [(order, "") for order in orders]
    waiting = sorted(
        (at for at, it in enumerate(orders) if _says_all(it)),
        key=lambda at: (_stage(orders[at]), EVERY in getattr(orders[at], "units", ())),
    )
    for stage, group in groupby(waiting, lambda at: _stage(orders[at])):
        earlier = [it for it, _ in results if not _says_all(it) and _stage(it) <= stage]
        draft = SheetDraft(static, view, view.viewer, earlier)
        for at in group:
            try:
                order = _resolved(draft, orders[at])
            except IllegalActionError as error:
                results[at] = orders[at], str(error)
            else:
                results[at] = order, draft.attempt(order)
    return results


def _stage(order: o.Order) -> int:
    """Return where an order comes in the sheet. Moves and sorties draw on the same units."""
    return o.CHECK_ORDER[o.Move if isinstance(order, o.Sortie | o.Defend) else type(order)]


def _says_all(order: o.Order) -> bool:
    return any(
        it in (ALL, (EVERY,)) or (isinstance(it, dict) and ALL in it.values())
        for it in astuple(order)
    )


def _resolved(draft: SheetDraft, order: o.Order) -> o.Order:
    month, nation = draft.month, draft.nation
    own = month.nations[nation]
    match order:
        case o.Withdraw():
            return o.Withdraw(own.deposit or 1)
        case o.Repay():
            return o.Repay(bank.debt(own) or 1)
        case o.Sell():
            most = min(draft.stock[order.good], market.left_to_sell(month, nation, order.good))
            return replace(order, amount=max(1, most))
        case o.Upgrade():
            older = construction.outdated_units(month, nation, order.zone, order.unit)
            return replace(order, count=sum(older.values()) or 1)
        case o.Convert():
            fleets = month.with_roles(nation, order.zone, "merchant")
            return replace(order, count=sum(fleets.values()) or 1)
        case o.Message():
            return replace(order, to=tuple(it for it in month.seated if it != nation))
        case o.DestroyStocks():
            return o.DestroyStocks(GOODS)
        case o.Disband() | o.Offer():
            require(order.zone, "Name the zone where the units stand.")
            there = month.units(nation, order.zone)
            return replace(order, units=_counted(draft, order.zone, order.units, there, there))
        case o.Sortie():
            free = counts_by_type(draft.war.allocator.free(nation, order.origin))
            able = of_roles(draft.static, free, *AIR_ROLES, "siege-gun" * (order.mission == "bomb"))
            return replace(order, units=_counted(draft, order.origin, order.units, free, able))
    assert isinstance(order, o.Move | o.Deploy)
    return _resolved_move(draft, order)


def _resolved_move(draft: SheetDraft, order: o.Move | o.Deploy) -> o.Order:
    """Count a move's units. A bare “all” is the troops and aircraft, or else the ships."""
    month, static, zone = draft.month, draft.static, order.origin
    if isinstance(order, o.Move):
        whose, allocator = order.nation or draft.nation, draft.war.allocator
        free = counts_by_type(allocator.free(whose, zone))
        officers = (allocator.free_leaders(whose, zone, it) for it in ("army", "navy"))
        names = [it.name for found in officers for it in found]
    else:
        own = month.nations[draft.nation]
        waiting = counts_by_type(own.reserves.get(zone, {}))
        free = add_counts(month.units(draft.nation, zone), waiting)
        names = [name for name, it in own.leaders.items() if it.zone == zone]
    troops = {} if order.to in static.waters else of_roles(static, free, *ARMY)
    # Merchant fleets stay at their trade when the navy sails.
    able = troops or of_roles(static, free, *NAVY) or of_roles(static, free, "merchant")
    units = _counted(draft, zone, order.units, free, able)
    if order.leaders != (EVERY,):
        return replace(order, units=units)
    require(names, f"{static.places[zone]} has no leader without orders.")
    return replace(order, units=units, leaders=tuple(names))


def _counted(
    draft: SheetDraft,
    zone: str,
    typed: Mapping[str, int],
    free: Mapping[str, int],
    able: Mapping[str, int],
) -> dict[str, int]:
    """Return counts for typed units. `free` serves “all infantry”, and `able` a bare “all”."""
    static, units = draft.static, dict[str, int]()
    for unit, count in typed.items():
        if unit == EVERY:
            require(able, f"{static.places[zone]} has no units left for this order.")
            units |= {it: n for it, n in able.items() if it not in typed}
        else:
            units[unit] = free.get(unit, 0) if count == ALL else count
            none = static.count_text(unit, 0)
            require(units[unit], f"{static.places[zone]} has {none} left for this order.")
    return units
