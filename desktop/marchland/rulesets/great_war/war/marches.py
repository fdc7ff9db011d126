"""Moves over land and through the air, up to the edge of enemy ground."""

from dataclasses import dataclass

from msgspec.structs import replace

from marchland.rulesets.great_war.catalogue import by_type
from marchland.rulesets.great_war.war.columns import Column, crosses_continents, speed_of
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.troops import Body


@dataclass(eq=False)
class Assault:
    """A pending attack. `body` stands next to the first zone of `path`, or lies off it in boats."""

    column: Column
    body: Body
    path: tuple[str, ...]

    @property
    def target(self) -> str:
        return self.path[0]


def travel(theatre: Theatre, column: Column, *, is_resumed: bool = False) -> Assault | None:
    """Move a column by land or air, and return its attack if it comes to enemy land."""
    body = Body(column.nation, column.origin, dict(column.units))
    if column.means == "rail":
        _ride(theatre, column, body, is_resumed)
        return None
    if column.means == "air" and not theatre.month.weather(column.origin).can_fly:
        theatre.month.trim(column.author, column.order, "The weather allows no flying.")
        return None
    if column.means in ("air", "convoy") or not column.units:
        theatre.shift(body, column.path[-1], column.leaders)
        return None
    return advance(theatre, Assault(column, body, _within_weather(theatre, column)))


def _ride(theatre: Theatre, column: Column, body: Body, is_resumed: bool) -> None:
    stop = to = column.path[-1]
    if not is_resumed and crosses_continents(theatre.world, column.origin, to):
        stop = (column.origin, *column.path)[len(column.path) // 2]
        names = tuple(it.name for it in column.leaders)
        rest = replace(column.order, origin=stop, units=by_type(body.units), leaders=names, via=())
        theatre.month.nations[column.nation].journeys.append(rest)
    theatre.shift(body, stop, column.leaders)


def _within_weather(theatre: Theatre, column: Column) -> tuple[str, ...]:
    month, world = theatre.month, theatre.world
    weather = month.weather(column.origin)
    left = max(1, speed_of(month, column.nation, column.means, column.units) - weather.slows)
    for at, zone in enumerate(column.path):
        left -= world.land[zone].terrain.steps
        if at and left < 0 and weather.slows:
            why = f"{weather.name} halted the march in {world.at(column.path[at - 1])}."
            month.trim(column.author, column.order, why)
            return column.path[:at]
    return column.path


def advance(theatre: Theatre, assault: Assault) -> Assault | None:
    """Move on through friendly and unclaimed land, and return the attack that is left, if any."""
    month, column = theatre.month, assault.column
    while assault.path and not month.is_hostile(assault.target, column.nation):
        zone = assault.target
        if not month.holder(zone):
            month.occupy(zone, column.nation)
            theatre.occupied[column.nation].append(zone)
        elif not month.is_friendly(zone, column.nation):
            why = f"{month.world.names[month.holder(zone)]} got to {month.world.at(zone)} first."
            month.trim(column.author, column.order, why)
            return None
        assault.body = theatre.shift(assault.body, zone, column.leaders)
        assault.path = assault.path[1:]
    return assault if assault.path else None
