"""Whether a bot agrees to attack with a friend or to hold a front, and how it keeps its word.

It weighs a request by giving the orders on a copy, so it promises only what it can do.
"""

from functools import partial

from marchland.rulesets.great_war.actions import Move, Request
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.diplomacy.requests import Verdict, reply_to
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.bots.military.army_planner import ArmyPlanner, try_move
from marchland.rulesets.great_war.rules.diplomacy.requests import open_promises
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    forecast_attack,
    shown_percent,
)
from marchland.rulesets.great_war.rules.war.movement.order_allocator import OrderAllocator
from marchland.rulesets.great_war.rules.war.unit_groups import (
    GROUND,
    LINE,
    Body,
    Units,
    add_counts,
    bodies_in,
)
from marchland.rulesets.great_war.state import Promise
from marchland.rulesets.great_war.tables.catalogue import counts_by_type
from marchland.rulesets.great_war.text.battle_table import chance_text

# Troops come to a promised front from no further than this.
_RANGE = 4
# It gathers up to this many times the defence for an attack, and wants at least this chance.
_AMPLE, _LEAST_CHANCE = 2.5, 0.25
# The share of a zone's need that stays behind in an attack, and that it must meet to promise to hold.
_KEPT, _ENOUGH = 0.6, 0.6


class _Planner(ArmyPlanner):
    """An army planner that also takes single orders."""

    def give(self, order: Move) -> bool:
        return self._give(order)


def answer_requests(context: BotContext) -> None:
    reply_to(context, ("attack", "hold"), _weigh)


def _weigh(context: BotContext, sender: str, request: Request) -> Verdict:
    static, nation, now = context.static, context.nation, context.view.month
    for it in _own_promises(context):
        if (it.kind, it.zone) != (request.kind, request.zone):
            return False, f"Our spare troops are promised for {static.the_zone(it.zone)}."
    sketch = OrderAllocator(context.board, nation)
    army = _Planner(sketch, context.fronts, partial(try_move, sketch))
    weigh = _weigh_attack if request.kind == "attack" else _weigh_defence
    agrees, reason = weigh(army, sender, request.zone)
    if agrees:
        context.new_promises.append(Promise(request.kind, nation, sender, now + 1, request.zone))
    return agrees, reason


def _own_promises(context: BotContext) -> list[Promise]:
    """Return what it has promised, or has asked of another and so must join, earlier or on this sheet."""
    earlier = open_promises(context.board, context.nation)
    due = [it for it in earlier if it.by == context.nation or it.kind == "attack"]
    return due + context.new_promises


def _weigh_attack(army: _Planner, sender: str, target: str) -> Verdict:
    board, static, fronts = army.board, army.static, army.fronts
    place = static.the_zone(target)
    if target not in fronts.facing:
        return False, f"No front of ours touches {place}."
    bases = fronts.facing[target]
    theirs = [body for zone in bases for body in bodies_in(board, zone, [sender], *GROUND)]
    if not theirs:
        return False, f"We see none of your troops beside {place}. Bring them up, and ask again."
    ours = [Body(army.nation, zone, units) for zone, units in _muster(army, target).items()]
    if not ours:
        return False, _lack_text(army, place)
    ours = [it for it in ours if _is_led(army, it.zone, target)]
    if not ours:
        return False, f"We have no general free to lead an attack on {place}."
    chance = forecast_attack(board, target, ours, theirs).odds.chance
    odds = f"Our staff puts the chance at {chance_text(shown_percent(chance))}"
    if chance < _LEAST_CHANCE:
        return False, f"{odds}, even with all that you have there. Bring more, and ask again."
    units = add_counts(*(it.units for it in ours))
    return (
        True,
        f"We mean to bring {static.describe_units(counts_by_type(units))}. {odds} with yours.",
    )


def _weigh_defence(army: _Planner, sender: str, zone: str) -> Verdict:
    static, fronts, place = army.static, army.fronts, army.static.the_zone(zone)
    if zone not in fronts.lines:
        return False, f"No enemy of ours threatens {place}."
    units = _gather(army, zone, _garrison(army, zone), army.free(zone))
    if not strength.with_roles(static, units, LINE):
        return False, _lack_text(army, place)
    force = static.describe_units(counts_by_type(units))
    if strength.defence(static, army.nation, units) < _ENOUGH * _to_hold_alone(army, zone):
        return False, f"We could find only {force}, and that would not hold {place}."
    return True, f"We mean to stand there with {force}."


def _lack_text(army: _Planner, place: str) -> str:
    if army.fronts.is_invaded:
        return "The enemy is on our own soil, and we have no troops to spare."
    return f"We have no troops to spare within a month of {place}."


def _garrison(army: _Planner, zone: str) -> float:
    """Return the defence that it sends to a promised zone, allowing for enemies yet to come up."""
    return max(_to_hold_alone(army, zone), army.fronts.need(zone))


def _to_hold_alone(army: _Planner, zone: str) -> float:
    """Return the defence that would hold a zone against those in sight, so that the asker can leave."""
    fronts = army.fronts
    threat = max((fronts.enemy_attack[it] for it in fronts.lines.get(zone, ())), default=0)
    room = fronts.room(zone) if zone in fronts.lines else 0
    alone = min(threat, room) * fronts.profile.caution / strength.defence_factor(army.board, zone)
    return max(3, alone)


def _attackers(army: _Planner, base: str, target: str) -> Units:
    """Return the units in a base that can attack, leaving its other fronts guarded."""
    fronts = army.fronts
    kept = max(_KEPT * fronts.need(base, without=target), fronts.neutral_guard(base))
    return army.spare(base, kept)


def _muster(army: _Planner, target: str) -> dict[str, Units]:
    """Send troops and a general to the best base, and return what each will have next month."""
    static, fronts = army.static, army.fronts
    ready = {zone: _attackers(army, zone, target) for zone in fronts.facing[target]}
    fire = {zone: strength.attack(static, army.nation, units) for zone, units in ready.items()}
    nearness = {
        zone: min((fronts.steps(zone).get(it, 99) for it in army.own.forces), default=99)
        for zone in ready
    }
    base = max(ready, key=lambda zone: (fire[zone], -nearness[zone]))
    wanted = max(6, _AMPLE * fronts.resistance(target)) - sum(fire.values()) + fire[base]
    ready[base] = _gather(army, base, wanted, ready[base], spared=tuple(ready))
    if ready[base] and not _is_led(army, base, target):
        _send_general(army, base)
    return {zone: it for zone, it in ready.items() if strength.with_roles(static, it, LINE)}


def _gather(
    army: _Planner, zone: str, wanted: float, there: Units, spared: tuple[str, ...] = ()
) -> Units:
    """Send a zone the nearest spare troops that get there this month, and return them with `there`."""
    static, steps, found = army.static, army.fronts.steps(zone), there
    near = (it for it in army.own.forces if 0 < steps.get(it, 0) <= _RANGE and it not in spared)
    for source in sorted(near, key=steps.__getitem__):
        lacking = wanted - strength.defence(static, army.nation, found)
        spare = strength.with_roles(static, army.surplus(source), GROUND)
        if lacking >= 1 and spare:
            have = max(1, strength.defence(static, army.nation, spare))
            units = strength.share_of(spare, max(lacking, 2) / have)
            ways = (army.order(source, zone, units, is_by_rail=it) for it in (False, True))
            if units and any(map(army.give, ways)):
                found = add_counts(found, units)
    return found


def _is_led(army: _Planner, base: str, target: str) -> bool:
    is_coming = any(it.path[-1] == base and it.officers("army") for it in army.allocator.columns)
    return target in army.static.homelands[army.nation] or army.has_general(base) or is_coming


def _send_general(army: _Planner, base: str) -> None:
    """Call the nearest general who is not alone in command of a front."""
    steps = army.fronts.steps(base)
    for zone in steps:
        generals = army.allocator.free_leaders(army.nation, zone, "army")
        if len(generals) > (zone in army.fronts.lines):
            leaders = (generals[-1].name,)
            ways = Move(zone, base, {}, leaders), Move(zone, base, {}, leaders, "rail")
            if any(map(army.give, ways)):
                return


def keep_promises(context: BotContext) -> None:
    """Give the orders that its promises call for, before the rest of the army is planned."""
    if not (promises := _own_promises(context)):
        return
    context.enter_up_to(Move)
    army = _Planner(context.draft.war.allocator, context.fronts, context.give)
    static, nation, fronts = context.static, context.nation, context.fronts
    for promise in promises:
        zone = promise.zone
        if promise.kind == "hold" and zone in fronts.lines:
            wanted, there = _garrison(army, zone), army.free(zone)
            _gather(army, zone, wanted, there)
            context.garrisons[zone] = min(wanted, strength.defence(static, nation, there))
        elif promise.kind == "attack" and zone in fronts.facing:
            if promise.due > context.view.month:
                for base in _muster(army, zone):
                    context.garrisons[base] = strength.defence(static, nation, army.free(base))
                continue
            for base in fronts.facing[zone]:
                # Its word counts for more than the last of a base's guard.
                units = _attackers(army, base, zone) or strength.share_of(army.free(base), 0.5)
                if strength.with_roles(static, units, LINE):
                    army.give(army.order(base, zone, units))
