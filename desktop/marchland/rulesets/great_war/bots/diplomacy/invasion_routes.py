"""Finds a weak neutral through which a bot could go round an enemy's fortified frontier."""

from collections.abc import Iterable

from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.military import strength

# A way round is worth another war if its defences are at most this share of the frontier's.
_SOFTER = 0.7
# The neutral's army may be at most this share of its own.
_WEAK = 1 / 6
# Its troops on the neutral's border must be this many times that army.
_AMPLE = 2


def neutral_to_cross(context: BotContext, enemy: str) -> str:
    """Return the minor whose land is a much easier way to the bot's prizes, or an empty string.

    A democracy violates no neutral.
    """
    board, static, nation = context.board, context.static, context.nation
    if context.own.government == "democracy":
        return ""
    ours = [zone for zone in board.lands[nation] if board.owner(zone) == nation]
    limit, found = _SOFTER * _easiest_entry(context, ours, enemy), ""
    for other in context.neighbours:
        is_neutral = other not in board.friends(nation) and other not in context.enemies
        is_weak = context.army_strength(other) <= _WEAK * context.army_strength(nation)
        if is_neutral and is_weak and board.is_minor(other):
            # It must get across within a campaign, so only the zones on its own border count.
            near = {it for zone in board.home(nation) for it in static.overland[zone]}
            crossing = [zone for zone in board.lands[other] if zone in near]
            defences = _easiest_entry(context, crossing, enemy)
            if defences < limit and _is_poised(context, crossing, other):
                limit, found = defences, other
    return found


def _is_poised(context: BotContext, crossing: list[str], neutral: str) -> bool:
    """Return whether the troops beside the crossing could attack it at once."""
    static, forces = context.static, context.own.forces
    bases = dict.fromkeys(it for zone in crossing for it in static.overland[zone] if it in forces)
    ready = sum(strength.attack(static, context.nation, forces[it].units) for it in bases)
    return ready >= _AMPLE * context.army_strength(neutral)


def _easiest_entry(context: BotContext, bases: Iterable[str], enemy: str) -> float:
    """Return the lowest defence factor of the enemy's prizes beside the bases, or infinity."""
    board, prizes = context.board, context.aims.prizes
    near = (it for zone in bases for it in context.static.overland[zone])
    entries = (it for it in near if prizes[it] and board.holder(it) == enemy)
    return min((strength.defence_factor(board, it) for it in entries), default=float("inf"))
