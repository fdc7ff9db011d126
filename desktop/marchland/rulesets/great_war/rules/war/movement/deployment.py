"""Setting forces up before the first month (3.3)."""

from collections import Counter

from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Deploy
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.leaders import why_absent
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Routes
from marchland.rulesets.great_war.rules.war.unit_groups import (
    NAVY,
    Units,
    add_counts,
    count_roles,
    subtract_counts,
)
from marchland.rulesets.great_war.tables.catalogue import counts_by_type


def redeploy(month: Month, nation: str, order: Deploy) -> None:
    """Carry out a `Deploy`. Active units go first; any more come from reserve, and stay reserves."""
    found, static = month.nations[nation], month.static
    if month.state.month != 1:
        raise IllegalActionError("Forces can be redeployed only before the first month.")
    if not order.units and not order.leaders:
        raise IllegalActionError("Name the units or leaders that are to be set up elsewhere.")
    active = month.best_units(nation, order.origin, order.units)
    depot = found.reserves.get(order.origin, {})
    reserves = _drawn(depot, subtract_counts(order.units, counts_by_type(active)))
    if missing := subtract_counts(order.units, counts_by_type(add_counts(active, reserves))):
        raise IllegalActionError(
            f"{static.places[order.origin]} lacks {static.describe_units(missing)}."
        )
    if why := why_not_redeploy(month, nation, order):
        raise IllegalActionError(why)
    month.move_units(nation, order.origin, order.to, active)
    moved = Counter(counts_by_type(active))
    month.redeployed[nation, order.origin] -= moved
    month.redeployed[nation, order.to] += moved
    if reserves:
        found.reserves[order.origin] = subtract_counts(depot, reserves)
        found.reserves[order.to] = add_counts(found.reserves.get(order.to, {}), reserves)
        found.reserves = {zone: units for zone, units in found.reserves.items() if units}
    for name in order.leaders:
        found.leaders[name].zone = order.to


def ready_to_attack(month: Month, nation: str, zone: str) -> Units:
    """Return the units of a zone that were not set up there this month, by type.

    Set-up comes before play, so the others wait until everybody has had a sheet to meet them.
    """
    return subtract_counts(month.units(nation, zone), month.redeployed[nation, zone])


def why_not_redeploy(month: Month, nation: str, order: Deploy) -> str:
    """Return why the forces cannot be set up there, or an empty string if they can."""
    reasons = [_why_not_there(month, nation, order, unit) for unit in order.units]
    reasons += [_why_not_posted(month, nation, order, name) for name in order.leaders]
    return next(filter(None, reasons), "")


def _drawn(depot: Units, wanted: Units) -> Units:
    drawn: Units = {}
    for model in sorted(depot):
        (unit,) = counts_by_type({model: 1})
        if number := min(depot[model], subtract_counts(wanted, counts_by_type(drawn)).get(unit, 0)):
            drawn[model] = number
    return drawn


def _why_not_there(month: Month, nation: str, order: Deploy, unit: str) -> str:
    static, kind, to = month.static, month.static.units[unit], order.to
    if to in static.waters:
        if not kind.is_ship:
            return "Troops cannot be set up at sea."
        is_near = any(month.holder(zone) == nation for zone in static.shores[to])
        return "" if is_near or kind.role == "merchant" else "Warships start off your own coasts."
    if month.holder(to) != nation:
        return f"{static.places[to]} is not yours."
    if kind.is_ship:
        return "" if Routes(month, nation).is_harbour(to) else f"{static.places[to]} has no port."
    home, own = static.homelands[nation], set(month.lands[nation]) | {order.origin}
    if order.origin in home:
        return "" if to in home else "Troops of the homeland must start in the homeland."
    joined = {zone: [it for it in static.overland[zone] if it in own] for zone in own}
    is_joined = to in steps_from(joined, [order.origin])
    return "" if is_joined else "Troops overseas must start in the territory where they are."


def _why_not_posted(month: Month, nation: str, order: Deploy, name: str) -> str:
    if why := why_absent(month, nation, name):
        return why
    leader, static = month.nations[nation].leaders[name], month.static
    if leader.zone != order.origin:
        return f"{name} is in {static.the_zone(leader.zone)}, not {static.the_zone(order.origin)}."
    if order.to in static.land:
        return (
            "" if month.holder(order.to) == nation else f"{static.places[order.to]} is not yours."
        )
    has_fleet = count_roles(static, order.units, *NAVY) or month.with_roles(nation, order.to, *NAVY)
    return (
        "" if leader.branch == "navy" and has_fleet else "Only an admiral with ships starts at sea."
    )
