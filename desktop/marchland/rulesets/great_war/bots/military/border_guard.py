"""A bot's answer in peacetime to an army that is massed on its border."""

from marchland.mapping.graph import steps_from
from marchland.rulesets.great_war.actions import Move
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.rules.war.unit_groups import men
from marchland.rulesets.great_war.tables.catalogue import counts_by_type

# An army is massed when one stack has this share of it, and this many times the facing defence.
_MASSED, _ALARMING = 0.3, 1.5
_TROOPS = ("infantry", "artillery", "cavalry")


def _threat(context: BotContext, zone: str) -> float:
    """Return the defence that matches the largest army massed beside a zone by a seat that is no friend."""
    board, static, threat = context.board, context.static, 0.0
    for near in static.overland[zone]:
        for other, stack in board.stacks.get(near, {}).items():
            if board.is_seated(other) and other not in board.friends(context.nation):
                force = strength.attack(static, other, stack.units)
                threat = max(threat, force * (force >= _MASSED * context.army_strength(other)))
    return threat / strength.defence_factor(board, zone)


def _garrison(context: BotContext, zone: str) -> float:
    stack = context.own.forces.get(zone)
    return strength.defence(context.static, context.nation, stack.units) if stack else 0


def threatened_zones(context: BotContext) -> dict[str, float]:
    """Return the zones of the homeland that a massed army could overrun, with the defence they lack."""
    zones = context.board.home(context.nation)
    found = ((zone, _threat(context, zone), _garrison(context, zone)) for zone in zones)
    return {zone: threat - held for zone, threat, held in found if threat > _ALARMING * held}


def guard_borders(context: BotContext) -> None:
    """Send the nearest troops that face no threat to the threatened zones, on foot or by rail."""
    if not (lacking := threatened_zones(context)):
        return
    context.enter_up_to(Move)
    static, nation, allocator = context.static, context.nation, context.draft.war.allocator
    quiet = [it for it in context.board.home(nation) if not _threat(context, it)]
    for zone in sorted(lacking, key=lambda it: (-context.aims.keep[it], -lacking[it])):
        for source in (it for it in steps_from(static.overland, [zone]) if it in quiet):
            free = strength.with_roles(static, allocator.free(nation, source), _TROOPS)
            for model, count in free.items():
                each = strength.defence(static, nation, {model: 1})
                if each and (wanted := min(count, round(lacking[zone] / each))) > 0:
                    lacking[zone] -= each * _send(context, source, zone, model, wanted)


def _send(context: BotContext, source: str, zone: str, model: str, count: int) -> int:
    """Order units to march, or else as many as the trains take, and return how many go."""
    if context.give(Move(source, zone, counts_by_type({model: count}))):
        return count
    room = context.draft.war.allocator.rail_left(context.nation)
    count = min(count, room // max(1, men(context.static, {model: 1})))
    is_sent = count > 0 and context.give(
        Move(source, zone, counts_by_type({model: count}), by="rail")
    )
    return count * is_sent
