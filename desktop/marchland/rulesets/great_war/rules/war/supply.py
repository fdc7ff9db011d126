"""The end of a month in the field: supply, sieges, digging in, and troops left on foreign soil."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.war.campaign_state import CampaignState
from marchland.rulesets.great_war.rules.war.combat.firepower import is_starving
from marchland.rulesets.great_war.rules.war.combat.losses import remove_losses, take_losses
from marchland.rulesets.great_war.rules.war.movement.pathfinding import is_navigable
from marchland.rulesets.great_war.rules.war.unit_groups import (
    ARMY,
    GROUND,
    SURFACE,
    Body,
    adjective,
    bodies_in,
    count_roles,
    of_roles,
)


def supplied_zones(board: Board, nation: str) -> set[str]:
    """Return the zones that friendly land and open seas join to a friend's government or industry.

    The industry must be in a homeland. Supplies cross a shore at a port, or on any beach off which
    friendly ships lie.
    """
    static, friends, holders = board.static, board.friends(nation), board.holders
    closed = set(board.nations[nation].closed_seas)
    queue = [
        zone
        for friend in friends
        for zone in (board.nations[friend].seat, *filter(board.industry, static.homelands[friend]))
        if holders.get(zone) in friends
    ]
    found = set(queue)
    for here in queue:
        for there in static.neighbours[here]:
            if (
                there in found
                or (there in closed)
                or (there in static.land and holders.get(there) not in friends)
            ):
                continue
            if (here in static.land) != (there in static.land):
                shore, sea = (here, there) if here in static.land else (there, here)
                if not (static.land[shore].is_port or bodies_in(board, sea, friends, *SURFACE)):
                    continue
            elif not is_navigable(board, nation, here, there):
                continue
            found.add(there)
            queue.append(there)
    return found


def withdraw_stranded(campaign: CampaignState) -> None:
    """Move troops at sea, or on the land of a nation that is no friend, to the nearest friendly land."""
    month, static = campaign.month, campaign.static
    for nation in static.names:
        for zone, stack in sorted(month.nations[nation].forces.items()):
            if month.is_friendly(zone, nation) or (zone in static.land and not month.holder(zone)):
                continue
            if not (units := of_roles(static, stack.units, *ARMY)):
                continue
            near = (
                it for it in steps_from(static.neighbours, [zone]) if month.is_friendly(it, nation)
            )
            body, what = (
                Body(nation, zone, units),
                f"{static.describe_units(units)} in {static.the_zone(zone)}",
            )
            if refuge := next(near, ""):
                campaign.shift(body, refuge)
                month.notify(nation, "withdrawn", f"{what} withdrew to {static.the_zone(refuge)}")
            else:
                remove_losses(month, body, dict(units), "interned")
                month.notify(nation, "withdrawn", f"{what} had nowhere to go", page="alert")


def update_supply(month: Month) -> None:
    static, rules = month.static, month.tables.land
    for nation in static.names:
        supplied: set[str] | None = None
        for zone, stack in sorted(month.nations[nation].forces.items()):
            troops = count_roles(static, stack.units, *GROUND)
            forages = troops <= rules.foragers and month.owner(zone) == nation
            is_source = zone in static.homelands[nation] and month.industry(zone)
            is_fed = not month.enemies[nation] or not troops or forages or is_source
            if not is_fed and supplied is None:
                supplied = supplied_zones(month, nation)
            if is_fed or zone in (supplied or ()):
                stack.cut_off = 0
                continue
            stack.cut_off += 1
            if stack.cut_off == 1:
                _report_cut(month, nation, zone)
            elif is_starving(month, nation, zone):
                body = Body(nation, zone, of_roles(static, stack.units, *GROUND))
                number = troops * rules.attrition / 100
                if lost := take_losses(month, [body], number, "starved", f"hunger {nation} {zone}"):
                    text = (
                        f"Hunger in {static.the_zone(zone)} has cost {static.describe_units(lost)}"
                    )
                    month.notify(nation, "hunger", text, page="alert", regions=[zone])


def _report_cut(month: Month, nation: str, zone: str) -> None:
    static = month.static
    stores = month.fort(zone) * month.tables.land.siege_months
    advice = f"Its stores will last for {stores} months." if stores else "They will waste away."
    text = f"Your troops in {static.the_zone(zone)} are cut off"
    month.notify(nation, "cut-off", text, advice, page="alert", regions=[zone])
    if any(month.is_hostile(it, nation) for it in static.overland[zone]):
        verb = "are" if " and " in static.the_zone(zone) else "is"
        headline = f"{static.the_zone(zone)} {verb} {'under siege' if stores else 'cut off'}"
        text = f"No supplies reach the {adjective(static, nation)} troops there."
        month.print_news("military", "siege", nation, headline, text, regions=[zone])


def dig_in(campaign: CampaignState) -> None:
    """Deepen the trenches of troops at war who stood all month. In peace trenches are lost."""
    month, static = campaign.month, campaign.static
    for zone, stacks in month.stacks.items():
        dug = campaign.dug(zone) if zone in static.land else 0
        for nation, stack in stacks.items():
            if not month.enemies[nation] or not count_roles(static, stack.units, *GROUND):
                stack.dug = 0
                continue
            pace = month.tables.land.digging * (100 + month.effect(nation, "digging")) // 100
            has_stood = zone in campaign.trenches and (nation, zone) not in campaign.moved
            stack.dug = min(100, dug + pace * has_stood)
