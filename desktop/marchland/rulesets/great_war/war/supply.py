"""The end of a month in the field: supply, sieges, digging in, and troops left on foreign soil."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.board import Board
from marchland.rulesets.great_war.month import Month
from marchland.rulesets.great_war.war.losses import strike_off, suffer
from marchland.rulesets.great_war.war.routes import is_navigable
from marchland.rulesets.great_war.war.sides import is_starving
from marchland.rulesets.great_war.war.theatre import Theatre
from marchland.rulesets.great_war.war.troops import (
    ARMY,
    GROUND,
    SURFACE,
    Body,
    adjective,
    count,
    of_roles,
    present,
)


def supplied_zones(board: Board, nation: str) -> set[str]:
    """Return the zones that friendly land and open seas join to a friend's government or industry.

    The industry must be in a homeland. Supplies cross a shore at a port, or on any beach off which
    friendly ships lie.
    """
    world, friends, holders = board.world, board.friends(nation), board.holders
    closed = set(board.nations[nation].closed_seas)
    queue = [
        zone
        for friend in friends
        for zone in (board.nations[friend].seat, *filter(board.industry, world.homelands[friend]))
        if holders.get(zone) in friends
    ]
    found = set(queue)
    for here in queue:
        for there in world.neighbours[here]:
            if (
                there in found
                or (there in closed)
                or (there in world.land and holders.get(there) not in friends)
            ):
                continue
            if (here in world.land) != (there in world.land):
                shore, sea = (here, there) if here in world.land else (there, here)
                if not (world.land[shore].is_port or present(board, sea, friends, *SURFACE)):
                    continue
            elif not is_navigable(board, nation, here, there):
                continue
            found.add(there)
            queue.append(there)
    return found


def withdraw_stranded(theatre: Theatre) -> None:
    """Move troops at sea, or on the land of a nation that is no friend, to the nearest friendly land."""
    month, world = theatre.month, theatre.world
    for nation in world.names:
        for zone, stack in sorted(month.nations[nation].forces.items()):
            if month.is_friendly(zone, nation) or (zone in world.land and not month.holder(zone)):
                continue
            if not (units := of_roles(world, stack.units, *ARMY)):
                continue
            near = (
                it for it in steps_from(world.neighbours, [zone]) if month.is_friendly(it, nation)
            )
            body, what = Body(nation, zone, units), f"{world.described(units)} in {world.at(zone)}"
            if refuge := next(near, ""):
                theatre.shift(body, refuge)
                month.tell(nation, "withdrawn", f"{what} withdrew to {world.at(refuge)}")
            else:
                strike_off(month, body, dict(units), "interned")
                month.tell(nation, "withdrawn", f"{what} had nowhere to go", page="alert")


def feed(month: Month) -> None:
    world, rules = month.world, month.tables.land
    for nation in world.names:
        supplied: set[str] | None = None
        for zone, stack in sorted(month.nations[nation].forces.items()):
            troops = count(world, stack.units, *GROUND)
            forages = troops <= rules.foragers and month.owner(zone) == nation
            is_source = zone in world.homelands[nation] and month.industry(zone)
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
                body = Body(nation, zone, of_roles(world, stack.units, *GROUND))
                number = troops * rules.attrition / 100
                if lost := suffer(month, [body], number, "starved", f"hunger {nation} {zone}"):
                    text = f"Hunger in {world.at(zone)} has cost {world.described(lost)}"
                    month.tell(nation, "hunger", text, page="alert", regions=[zone])


def _report_cut(month: Month, nation: str, zone: str) -> None:
    world = month.world
    stores = month.fort(zone) * month.tables.land.siege_months
    advice = f"Its stores will last for {stores} months." if stores else "They will waste away."
    text = f"Your troops in {world.at(zone)} are cut off"
    month.tell(nation, "cut-off", text, advice, page="alert", regions=[zone])
    if any(month.is_hostile(it, nation) for it in world.overland[zone]):
        verb = "are" if " and " in world.at(zone) else "is"
        headline = f"{world.at(zone)} {verb} {'under siege' if stores else 'cut off'}"
        text = f"No supplies reach the {adjective(world, nation)} troops there."
        month.press("military", "siege", nation, headline, text, regions=[zone])


def dig_in(theatre: Theatre) -> None:
    """Deepen the trenches of troops at war who stood all month. In peace trenches are lost."""
    month, world = theatre.month, theatre.world
    for zone, stacks in month.stacks.items():
        dug = theatre.dug(zone) if zone in world.land else 0
        for nation, stack in stacks.items():
            if not month.enemies[nation] or not count(world, stack.units, *GROUND):
                stack.dug = 0
                continue
            pace = month.tables.land.digging * (100 + month.effect(nation, "digging")) // 100
            has_stood = zone in theatre.trenches and (nation, zone) not in theatre.restless
            stack.dug = min(100, dug + pace * has_stood)
