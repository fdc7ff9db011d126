"""Courting minor nations, sheltering friends, and saving the government."""

from marchland.rulesets.great_war.actions import (
    Court,
    DestroyStocks,
    Flee,
    ImproveDiplomacy,
    Shelter,
)
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.military import strength
from marchland.rulesets.great_war.rules.diplomacy import minors
from marchland.rulesets.great_war.rules.economy.production import industry
from marchland.rulesets.great_war.tables.ids import GOODS

# A minor is courted if its worth, over the attempts that it should take, comes to this much.
_WORTH_AN_ENVOY = 0.9
# The average step of a successful attempt.
_STEP = 5.5


def court_minors(context: BotContext) -> None:
    board, nation, rules = context.board, context.nation, context.board.tables.diplomacy
    envoys = context.affords(0.15 + 0.15 * bool(context.aims.clients), rules.courting_cost)
    if not envoys or context.own.status != "free":
        return
    suits: list[tuple[float, Court]] = []
    for minor in board.minors:
        if board.enemies[minor] or board.nations[minor].controller:
            continue
        chance = minors.courting_chance(board, nation, minor) / 100
        worth, is_near = context.aims.clients[minor] * 2.0, minor in context.neighbours
        is_useful = is_near or any(minor in context.borders(it) for it in context.major_enemies)
        worth += (context.army_strength(minor) / 3 + industry(board, minor) / 2) * (
            1 if is_useful else 0.2
        )
        lacking = max(_STEP, rules.control_standing - board.standing(minor, nation))
        if not context.aims.claim_on(board, minor) or context.aims.clients[minor]:
            suits.append((worth * chance * _STEP / lacking, Court(minor)))
        for enemy in filter(board.is_seated, context.major_enemies if is_useful else ()):
            if board.standing(minor, enemy) > rules.control_standing - 3 * _STEP:
                suits.append((worth * chance / 2, Court(minor, enemy)))
    suits = [it for it in suits if it[0] >= _WORTH_AN_ENVOY]
    for _, order in sorted(suits, key=lambda it: -it[0])[: min(3, envoys)]:
        context.plan(order)
    is_poor = suits and minors.effectiveness(board, nation) < 4
    if is_poor and context.affords(0.03, rules.effectiveness_cost):
        context.plan(ImproveDiplomacy())


def shelter_friends(context: BotContext) -> None:
    board, own = context.board, context.own
    for ally in board.allies[context.nation]:
        if board.is_seated(ally) and board.enemies[ally] and ally not in own.guests:
            context.plan(Shelter(ally))


def _is_doomed(context: BotContext, zone: str) -> bool:
    """Return whether the enemy beside a zone is likely to take it."""
    board, fronts, nation = context.board, context.fronts, context.nation
    enemy_attack = sum(fronts.enemy_attack[it] for it in fronts.lines.get(zone, ()))
    stack = context.own.forces.get(zone)
    held = strength.defence(context.static, nation, stack.units if stack else {})
    return enemy_attack > 1.3 * (held + fronts.allied_defence(zone)) * strength.defence_factor(
        board, zone
    )


def _is_menaced(context: BotContext, zone: str) -> bool:
    """Return whether a much stronger power, with a fresh cause for war, has troops beside a zone."""
    board, nation = context.board, context.nation
    return any(
        board.nations[other].casus_belli.get(nation)
        and other not in context.enemies
        and near in board.nations[other].forces
        and context.army_strength(other) > 2 * context.army_strength(nation)
        for near in context.static.overland[zone]
        if (other := board.holder(near)) and board.is_seated(other)
    )


def save_government(context: BotContext) -> None:
    """Move the government inland if its seat is about to fall, or abroad if little land is left."""
    board, static, nation, own = context.board, context.static, context.nation, context.own
    capital = static.capitals[nation]
    is_menaced = _is_menaced(context, capital)
    if not context.enemies and own.seat == capital and not is_menaced:
        return
    fronts = context.fronts
    if own.status == "free" and own.seat != capital and board.holder(capital) == nation:
        if capital not in fronts.lines and not is_menaced:
            context.plan(Flee(capital))
        if not _is_doomed(context, own.seat):
            return
    safe = [
        zone
        for zone in board.home(nation)
        if zone not in fronts.lines and not _is_menaced(context, zone)
    ]
    if is_menaced and own.seat == capital and safe and capital not in fronts.lines:
        context.plan(Flee(max(safe, key=lambda zone: bool(static.land[zone].city))))
        return
    is_cornered = board.is_hostile(capital, nation) and not safe and own.seat in board.home(nation)
    if not own.is_captured and (is_cornered or _is_doomed(context, own.seat)):
        steps = fronts.steps(own.seat) if own.seat in fronts.friendly_land else {}
        inland = sorted(safe, key=lambda zone: (not static.land[zone].city, -steps.get(zone, 0)))
        abroad = (static.capitals[host] for host in context.view.hosts)
        # A sheet takes one flight, so the first that is allowed is the one made.
        for zone in (*inland[:1], *abroad):
            context.plan(Flee(zone))


def burn_stocks(context: BotContext) -> None:
    """Destroy stocks when the last of the homeland is about to fall and they are of no more use."""
    nation = context.nation
    capital = context.static.capitals[nation]
    if context.board.home(nation) == [capital] and _is_doomed(context, capital):
        spare = (it for it in GOODS if it not in ("ammo", "supplies"))
        if goods := tuple(it for it in spare if context.own.stock.get(it, 0) > 50):
            context.plan(DestroyStocks(goods))
