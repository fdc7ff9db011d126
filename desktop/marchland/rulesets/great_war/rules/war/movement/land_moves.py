"""Moves over land and through the air, up to the edge of enemy ground."""

from dataclasses import dataclass

from msgspec.structs import replace

from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.movement.columns import (
    ForceColumn,
    crosses_continents,
    speed_of,
)
from marchland.rulesets.great_war.rules.war.unit_groups import Body
from marchland.rulesets.great_war.tables.catalogue import counts_by_type


@dataclass(eq=False)
class Assault:
    """A pending attack. `body` stands next to the first zone of `path`, or lies off it in boats."""

    column: ForceColumn
    body: Body
    path: tuple[str, ...]

    @property
    def target(self) -> str:
        return self.path[0]


def travel(
    campaign: CampaignState, column: ForceColumn, *, is_resumed: bool = False
) -> Assault | None:
    """Move a column by land or air, and return its attack if it comes to enemy land."""
    body = Body(column.nation, column.origin, dict(column.units))
    if column.means == "rail":
        _ride(campaign, column, body, is_resumed)
        return None
    if column.means == "air" and not campaign.month.weather(column.origin).can_fly:
        campaign.month.report_trimmed(column.author, column.order, "The weather allows no flying.")
        return None
    if column.means in ("air", "convoy") or not column.units:
        campaign.shift(body, column.path[-1], column.leaders)
        return None
    return advance(campaign, Assault(column, body, _within_weather(campaign, column)))


def _ride(campaign: CampaignState, column: ForceColumn, body: Body, is_resumed: bool) -> None:
    stop = to = column.path[-1]
    if not is_resumed and crosses_continents(campaign.static, column.origin, to):
        stop = (column.origin, *column.path)[len(column.path) // 2]
        names = tuple(it.name for it in column.leaders)
        rest = replace(
            column.order, origin=stop, units=counts_by_type(body.units), leaders=names, via=()
        )
        campaign.month.nations[column.nation].journeys.append(rest)
    campaign.shift(body, stop, column.leaders)


def _within_weather(campaign: CampaignState, column: ForceColumn) -> tuple[str, ...]:
    month, static = campaign.month, campaign.static
    weather = month.weather(column.origin)
    left = max(1, speed_of(month, column.nation, column.means, column.units) - weather.slows)
    for at, zone in enumerate(column.path):
        left -= static.land[zone].terrain.steps
        if at and left < 0 and weather.slows:
            why = f"{weather.name} halted the march in {static.the_zone(column.path[at - 1])}."
            month.report_trimmed(column.author, column.order, why)
            return column.path[:at]
    return column.path


def advance(campaign: CampaignState, assault: Assault) -> Assault | None:
    """Move on through friendly and unclaimed land, and return the attack that is left, if any."""
    month, column = campaign.month, assault.column
    while assault.path and not month.is_hostile(assault.target, column.nation):
        zone = assault.target
        if not month.holder(zone):
            month.occupy(zone, column.nation)
            campaign.occupied[column.nation].append(zone)
        elif not month.is_friendly(zone, column.nation):
            why = f"{month.static.names[month.holder(zone)]} got to {month.static.the_zone(zone)} first."
            month.report_trimmed(column.author, column.order, why)
            return None
        assault.body = campaign.shift(assault.body, zone, column.leaders)
        assault.path = assault.path[1:]
    return assault if assault.path else None
