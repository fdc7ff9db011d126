"""Finds and checks the path of a move or a sortie, or says in a player's words why there is none."""

from marchland.mapping.graph import steps_from
from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import Sortie
from marchland.rulesets.great_war.rules.war.movement.columns import (
    ForceColumn,
    speed_of,
    why_stalled,
)
from marchland.rulesets.great_war.rules.war.movement.pathfinding import Routes
from marchland.rulesets.great_war.rules.war.unit_groups import (
    LINE,
    Units,
    add_counts,
    count_roles,
    of_roles,
)
from marchland.rulesets.great_war.tables.rows import AIR_ROLES
from marchland.text import pluralise


def path_of(routes: Routes, column: ForceColumn) -> tuple[str, ...]:
    board, static, order = routes.board, routes.static, column.order
    if why := why_unfit(routes, column, order.to):
        raise IllegalActionError(why)
    if needs_no_path(routes, column):
        return (order.to,)
    most, steps, path = speed(routes, column), 0, list[str]()
    stops = list(dict.fromkeys((*(it for it in order.via if it != order.to), order.to)))
    for stop in (it for it in stops if it != order.origin):
        here = path[-1] if path else order.origin
        if path and (why := _why_no_halt(routes, column, here)):
            raise IllegalActionError(why)
        way = None if path else routes.ways(column.means, here, most).get(stop)
        if not (way := way or routes.ways(column.means, here).get(stop)):
            raise IllegalActionError(_why_no_way(routes, column, here, stop))
        steps += way.steps
        path += way.path
    if steps > most:
        reach = f"{pluralise(steps, 'step')} away, and they make {most} in a month"
        raise IllegalActionError(f"{static.places[order.to]} is {reach}.")
    is_attack = column.means != "air" and any(board.is_hostile(it, column.nation) for it in path)
    if is_attack and not count_roles(static, column.units, *LINE):
        raise IllegalActionError("Only infantry, militia, cavalry or tanks can enter enemy land.")
    return tuple(path)


def speed(routes: Routes, column: ForceColumn) -> int:
    movers = (
        add_counts(*(it.units for it in column.ships)) if column.means == "convoy" else column.units
    )
    if column.means != "rail" and (why := why_stalled(routes.board, column.nation, movers)):
        raise IllegalActionError(why)
    return speed_of(routes.board, column.nation, column.means, movers)


def needs_no_path(routes: Routes, column: ForceColumn) -> bool:
    """Return whether a column is all merchant fleets, which go to any sea by no path (7.9)."""
    units = column.units
    return bool(units) and of_roles(routes.static, units, "merchant") == units


def why_unfit(routes: Routes, column: ForceColumn, zone: str) -> str:
    """Return why a column cannot end its move in a zone, however it came there."""
    board, static, nation = routes.board, routes.static, column.nation
    name, holder = static.places[zone], board.holder(zone)
    if zone in static.waters:
        if column.officers("army") or (column.units and column.means != "ship"):
            return f"{name} is a sea zone. Troops go by sea from one coast to another."
        return f"{name} is frozen." if board.is_frozen(zone) else ""
    if column.means == "ship":
        return "" if routes.is_harbour(zone) else f"{name} is not a friendly port."
    if board.is_friendly(zone, nation):
        return ""
    if holder and holder not in board.enemies[nation]:
        return (
            f"{name} is held by {static.the_nation(holder)}, "
            "with whom you are neither allied nor at war."
        )
    if not column.units:
        return "A leader cannot leave friendly ground without troops."
    if column.means == "air":
        return "Aircraft must land on friendly ground. Send them on a sortie instead."
    return "Trains run only on friendly ground." if column.means == "rail" else ""


def _why_no_halt(routes: Routes, column: ForceColumn, zone: str) -> str:
    place = routes.static.the_zone(zone)
    if column.means in ("ship", "convoy") and zone in routes.static.land:
        return f"Ships cannot pass through {place}."
    if column.means == "foot" and routes.board.is_hostile(zone, column.nation):
        return f"Only cavalry rides on through enemy land, so the march would end in {place}."
    return ""


def _why_no_way(routes: Routes, column: ForceColumn, here: str, there: str) -> str:
    board, static = routes.board, routes.static
    ends = f"from {static.the_zone(here)} to {static.the_zone(there)}"
    if column.means == "rail":
        return f"No railway runs {ends} through friendly land."
    if column.means in ("ship", "convoy"):
        for end in (here, there):
            seas = static.coasts.get(end, (end,))
            if not seas:
                return f"{static.places[end]} has no coast."
            if all(map(board.is_frozen, seas)):
                return f"{static.places[end]} is icebound."
        return f"No sea route is open {ends}."
    if there in static.overland.get(here, ()):
        host, enemy = static.the_nation(board.holder(here)), static.the_nation(board.holder(there))
        return f"You cannot attack from the soil of {host}, which is at peace with {enemy}."
    return f"No way leads {ends} over friendly land."


def check_sortie(routes: Routes, order: Sortie, units: Units) -> None:
    board, static, name = routes.board, routes.static, routes.static.places[order.target]
    if why := why_stalled(board, routes.nation, of_roles(static, units, *AIR_ROLES)):
        raise IllegalActionError(why)
    is_patrol = order.mission == "scout" and order.target in static.waters
    if not is_patrol and not board.is_hostile(order.target, routes.nation):
        raise IllegalActionError(f"{name} is not enemy land.")
    reach = min(static.type_of(model).reach for model in units)
    if not reach or order.target not in routes.ways("air", order.origin, reach):
        steps = steps_from(static.neighbours, [order.origin]).get(order.target)
        away = f"{pluralise(steps, 'zone')} away" if steps else "out of range"
        raise IllegalActionError(f"{name} is {away}, and they reach {reach}.")
