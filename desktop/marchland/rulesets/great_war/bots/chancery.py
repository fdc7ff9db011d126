"""Courting minor nations, sheltering friends, and saving the government."""

from marchland.rulesets.great_war.bots import strength
from marchland.rulesets.great_war.bots.council import Council
from marchland.rulesets.great_war.economy.production import industry
from marchland.rulesets.great_war.names import GOODS
from marchland.rulesets.great_war.orders import (
    Court,
    DestroyStocks,
    Flee,
    ImproveDiplomacy,
    Shelter,
)
from marchland.rulesets.great_war.politics import minors

# A minor is courted if its worth, over the attempts that it should take, comes to this much.
_WORTH_AN_ENVOY = 0.9
# The average step of a successful attempt.
_STEP = 5.5


def court_minors(council: Council) -> None:
    board, nation, rules = council.board, council.nation, council.board.tables.diplomacy
    envoys = council.affords(0.15 + 0.15 * bool(council.aims.clients), rules.courting_cost)
    if not envoys or council.own.status != "free":
        return
    suits: list[tuple[float, Court]] = []
    for minor in board.minors:
        if board.enemies[minor] or board.nations[minor].controller:
            continue
        chance = minors.courting_chance(board, nation, minor) / 100
        worth, is_near = council.aims.clients[minor] * 2.0, minor in council.neighbours
        is_useful = is_near or any(minor in council.borders(it) for it in council.great_enemies)
        worth += (council.army(minor) / 3 + industry(board, minor) / 2) * (1 if is_useful else 0.2)
        lacking = max(_STEP, rules.control_standing - board.standing(minor, nation))
        if not council.aims.claim_on(board, minor) or council.aims.clients[minor]:
            suits.append((worth * chance * _STEP / lacking, Court(minor)))
        for enemy in filter(board.is_seated, council.great_enemies if is_useful else ()):
            if board.standing(minor, enemy) > rules.control_standing - 3 * _STEP:
                suits.append((worth * chance / 2, Court(minor, enemy)))
    suits = [it for it in suits if it[0] >= _WORTH_AN_ENVOY]
    for _, order in sorted(suits, key=lambda it: -it[0])[: min(3, envoys)]:
        council.plan(order)
    is_poor = suits and minors.effectiveness(board, nation) < 4
    if is_poor and council.affords(0.03, rules.effectiveness_cost):
        council.plan(ImproveDiplomacy())


def shelter_friends(council: Council) -> None:
    board, own = council.board, council.own
    for ally in board.allies[council.nation]:
        if board.is_seated(ally) and board.enemies[ally] and ally not in own.guests:
            council.plan(Shelter(ally))


def _is_doomed(council: Council, zone: str) -> bool:
    """Return whether the enemy beside a zone is likely to take it."""
    board, fronts, nation = council.board, council.fronts, council.nation
    menace = sum(fronts.menace[it] for it in fronts.lines.get(zone, ()))
    stack = council.own.forces.get(zone)
    held = strength.defence(council.world, nation, stack.units if stack else {})
    return menace > 1.3 * (held + fronts.allied_defence(zone)) * strength.shield(board, zone)


def save_government(council: Council) -> None:
    """Move the government inland if its seat is about to fall, or abroad if little land is left."""
    board, world, nation, own = council.board, council.world, council.nation, council.own
    capital = world.capitals[nation]
    if not council.enemies and own.seat == capital:
        return
    fronts = council.fronts
    if own.status == "free" and own.seat != capital and board.holder(capital) == nation:
        if capital not in fronts.lines:
            council.plan(Flee(capital))
        return
    safe = [zone for zone in board.home(nation) if zone not in fronts.lines]
    is_cornered = board.is_hostile(capital, nation) and not safe and own.seat in board.home(nation)
    if not own.is_captured and (is_cornered or _is_doomed(council, own.seat)):
        steps = fronts.steps(own.seat) if own.seat in fronts.ground else {}
        inland = sorted(safe, key=lambda zone: (not world.land[zone].city, -steps.get(zone, 0)))
        abroad = (world.capitals[host] for host in council.view.hosts)
        # A sheet takes one flight, so the first that is allowed is the one made.
        for zone in (*inland[:1], *abroad):
            council.plan(Flee(zone))


def burn_stocks(council: Council) -> None:
    """Destroy stocks when the last of the homeland is about to fall and they are of no more use."""
    nation = council.nation
    capital = council.world.capitals[nation]
    if council.board.home(nation) == [capital] and _is_doomed(council, capital):
        spare = (it for it in GOODS if it not in ("ammo", "supplies"))
        if goods := tuple(it for it in spare if council.own.stock.get(it, 0) > 50):
            council.plan(DestroyStocks(goods))
