"""Setting forces up before the first month (3.3)."""

from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.orders import Deploy
from marchland.rulesets.great_war.war.leaders import why_absent
from marchland.rulesets.great_war.war.routes import Routes
from marchland.rulesets.great_war.war.troops import NAVY, Units, added, count, without


def redeploy(month: Month, nation: str, order: Deploy) -> None:
    """Carry out a `Deploy`. Active units go first; any more come from reserve, and stay reserves."""
    found, world = month.nations[nation], month.world
    if month.state.month != 1:
        raise IllegalActionError("Forces can be redeployed only before the first month.")
    if not order.units and not order.leaders:
        raise IllegalActionError("Name the units or leaders that are to be set up elsewhere.")
    active = month.picked(nation, order.origin, order.units)
    depot = found.reserves.get(order.origin, {})
    reserves = _drawn(depot, without(order.units, by_type(active)))
    if missing := without(order.units, by_type(added(active, reserves))):
        raise IllegalActionError(f"{world.places[order.origin]} lacks {world.described(missing)}.")
    if why := why_not_redeploy(month, nation, order):
        raise IllegalActionError(why)
    month.move_units(nation, order.origin, order.to, active)
    if reserves:
        found.reserves[order.origin] = without(depot, reserves)
        found.reserves[order.to] = added(found.reserves.get(order.to, {}), reserves)
        found.reserves = {zone: units for zone, units in found.reserves.items() if units}
    for name in order.leaders:
        found.leaders[name].zone = order.to


def why_not_redeploy(month: Month, nation: str, order: Deploy) -> str:
    """Return why the forces cannot be set up there, or an empty string if they can."""
    reasons = [_why_not_there(month, nation, order, unit) for unit in order.units]
    reasons += [_why_not_posted(month, nation, order, name) for name in order.leaders]
    return next(filter(None, reasons), "")


def _drawn(depot: Units, wanted: Units) -> Units:
    drawn: Units = {}
    for model in sorted(depot):
        (unit,) = by_type({model: 1})
        if number := min(depot[model], without(wanted, by_type(drawn)).get(unit, 0)):
            drawn[model] = number
    return drawn


def _why_not_there(month: Month, nation: str, order: Deploy, unit: str) -> str:
    world, kind, to = month.world, month.world.units[unit], order.to
    if to in world.waters:
        if not kind.is_ship:
            return "Troops cannot be set up at sea."
        is_near = any(month.holder(zone) == nation for zone in world.shores[to])
        return "" if is_near or kind.role == "merchant" else "Warships start off your own coasts."
    if month.holder(to) != nation:
        return f"{world.places[to]} is not yours."
    if kind.is_ship:
        return "" if Routes(month, nation).is_harbour(to) else f"{world.places[to]} has no port."
    home, own = world.homelands[nation], set(month.lands[nation]) | {order.origin}
    if order.origin in home:
        return "" if to in home else "Troops of the homeland must start in the homeland."
    joined = {zone: [it for it in world.overland[zone] if it in own] for zone in own}
    is_joined = to in steps_from(joined, [order.origin])
    return "" if is_joined else "Troops overseas must start in the territory where they are."


def _why_not_posted(month: Month, nation: str, order: Deploy, name: str) -> str:
    if why := why_absent(month, nation, name):
        return why
    leader, world = month.nations[nation].leaders[name], month.world
    if leader.zone != order.origin:
        return f"{name} is in {world.at(leader.zone)}, not {world.at(order.origin)}."
    if order.to in world.land:
        return "" if month.holder(order.to) == nation else f"{world.places[order.to]} is not yours."
    has_fleet = count(world, order.units, *NAVY) or month.with_roles(nation, order.to, *NAVY)
    return (
        "" if leader.branch == "navy" and has_fleet else "Only an admiral with ships starts at sea."
    )
