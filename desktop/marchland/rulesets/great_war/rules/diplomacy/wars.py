"""Declarations of war, their cost, and the calls to arms that follow (4.1.1, 4.2, 4.3)."""

from marchland.rulesets.great_war.actions import DeclareWar
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import pacts
from marchland.rulesets.great_war.rules.diplomacy.reach import can_fight, nations_in_reach
from marchland.rulesets.great_war.rules.economy import production
from marchland.rulesets.great_war.rules.politics import parliament
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.state import Call, War
from marchland.rulesets.great_war.tables.ids import ALLIANCES
from marchland.rulesets.great_war.text.order_text import OFFER_NAMES
from marchland.text import join_words


def war_cost(board: Board, nation: str, against: str) -> float:
    """Return the morale that declaring war costs: little if a present enemy backs that nation."""
    rules = board.tables.diplomacy
    cost = rules.war_morale * pacts.natural_enemy_factor(board, nation, against)
    if parliament.has_cause(board, nation, against):
        cost /= 2
    guarantors = board.static.data[against].guarantors
    others = (it for it in board.enemies[nation] if it != against)
    if any(against in board.friends(it) or it in guarantors for it in others):
        cost *= rules.further_war / 100
    return cost


def has_truce(board: Board, first: str, second: str) -> bool:
    return board.nations[first].truces.get(second, 0) >= board.state.month


def is_optional(board: Board, nation: str, call: Call) -> bool:
    """Return whether a call costs nothing to refuse: the ally was attacked after starting a war.

    A military alliance binds whoever struck first.
    """
    if board.treaty("military-alliance", nation, call.ally):
        return False
    war = board.war(call.ally, call.enemy)
    begun = board.state.wars.get(call.ally, {}).values()
    return call.is_defensive and war is not None and any(it.since < war.since for it in begun)


def _check_declaration(month: Month, nation: str, order: DeclareWar) -> None:
    require_foreign(month, nation, order.on)
    name, war = month.static.the_nation(order.on), month.war(nation, order.on)
    is_mutual = month.used["declared", order.on, nation]
    require(not war or is_mutual, f"You are already at war with {name}.")
    if has_truce(month, nation, order.on):
        until = month.static.calendar.name(month.nations[nation].truces[order.on])
        require(False, f"The truce with {name} holds until the end of {until}.")


def _declare_on_draft(month: Month, nation: str, order: DeclareWar) -> None:
    """On a draft, declare the war as if parliament had agreed."""
    if month.is_draft:
        _declare(month, nation, order.on)


def _settle(month: Month, nation: str, order: DeclareWar) -> None:
    veto = parliament.war_veto(month, nation, order.on)
    if parliament.approves(
        month, nation, f"war {order.on}", f"war on {month.static.the_nation(order.on)}", veto
    ):
        _declare(month, nation, order.on)
    else:
        month.used["vetoed", nation, order.on] = 1


def _declare(month: Month, nation: str, against: str) -> None:
    the_nation, is_just = month.static.the_nation, parliament.has_cause(month, nation, against)
    month.change_morale(nation, -war_cost(month, nation, against), "declaring war")
    month.used["declared", nation, against] = 1
    pledges = [it for other, it in month.treaties_of(nation) if other == against]
    broken = [it for it in pledges if it.kind != "trade"]
    if broken and not any(it.enemy == against for it in month.nations[nation].calls):
        pacts.penalise_breach(month, nation, against, with_morale=False)
    if open_ := [OFFER_NAMES[it.kind] for it in broken if not it.secret]:
        text = f"Their {join_words(open_)} is torn up."
    elif allies := _openly_calling(month, nation, against):
        text = f"It stands by its pledge to {join_words([the_nation(ally) for ally in allies])}."
    elif month.has_casus_belli(nation, against):
        text = "The note recites its grievances, and crowds cheer outside the ministry."
    else:
        text = "The ambassador has been handed his passports."
    month.print_news(
        "diplomatic",
        "war",
        nation,
        f"{the_nation(nation)} declares war on",
        text,
        ending=against,
    )
    if not month.war(nation, against):
        begin_war(month, nation, against, is_just=is_just)


def _openly_calling(month: Month, nation: str, against: str) -> list[str]:
    callers = [call.ally for call in month.nations[nation].calls if call.enemy == against]
    return [
        ally
        for ally, treaty in month.treaties_of(nation)
        if ally in callers and treaty.kind in ALLIANCES and not treaty.secret
    ]


def begin_war(month: Month, attacker: str, defender: str, *, is_just: bool = False) -> None:
    """Start a war and end the two sides' treaties. Allies are called after the month's diplomacy."""
    was_at_peace = not month.enemies[defender]
    month.state.wars.setdefault(attacker, {})[defender] = War(month.state.month, is_just)
    for other, treaty in month.treaties_of(attacker):
        if other == defender:
            pacts.remove_treaty(month, treaty)
    for nation, other in ((attacker, defender), (defender, attacker)):
        own = month.nations[nation]
        if own.controller == other:
            own.controller = ""
        if month.is_minor(nation) and month.is_seated(other):
            hostile = month.tables.diplomacy.war_standing
            own.standing[other] = min(month.standing(nation, other), hostile)
    month.refresh()
    sheet = month.sheets.get(defender)
    if was_at_peace and not (sheet and DeclareWar(attacker) in sheet.declarations):
        month.change_morale(defender, month.tables.morale.attacked, "being attacked")
    name = month.static.the_nation(attacker)
    month.notify(defender, "war", f"{name} is at war with you", page="alert")
    for guarantor in month.static.data[defender].guarantors:
        if guarantor in month.nations and _may_fight(month, guarantor, attacker):
            pacts.give_casus_belli(month, guarantor, attacker)
            text = f"{name} has attacked {month.static.the_nation(defender)}, whose safety you guarantee"
            month.notify(guarantor, "cause", text, "You have casus belli.", page="alert")


def _may_fight(month: Month, nation: str, enemy: str) -> bool:
    is_there = month.nations[enemy].status != "out" and month.nations[nation].status != "out"
    is_free = not month.war(nation, enemy) and not has_truce(month, nation, enemy)
    return is_there and is_free and nation != enemy


def resolve_calls(month: Month) -> None:
    """Break the alliance for each call that was not honoured. A vetoed one stands again."""
    the_nation = month.static.the_nation
    for nation, own in month.nations.items():
        calls, own.calls = own.calls, []
        for call in calls:
            alliance = next(
                filter(None, (month.treaty(it, nation, call.ally) for it in ALLIANCES)), None
            )
            is_due = month.war(call.ally, call.enemy) and _may_fight(month, nation, call.enemy)
            if not alliance or not is_due or not can_fight(month, nation, call.enemy):
                continue
            if month.used["vetoed", nation, call.enemy]:
                own.calls.append(call)
            elif month.is_minor(nation) and _minor_marches(month, nation, call):
                _join(month, nation, call.ally, [call.enemy])
            else:
                headline = (
                    f"{the_nation(nation)} will not fight {the_nation(call.enemy)} "
                    f"for {the_nation(call.ally)}"
                )
                text = f"Their {OFFER_NAMES[alliance.kind]} is at an end."
                if is_excused := is_optional(month, nation, call):
                    text = f"It is not bound to defend an aggressor. {text}"
                pacts.break_treaty(month, nation, alliance, headline, text, is_excused=is_excused)


def _minor_marches(month: Month, minor: str, call: Call) -> bool:
    """Return whether a minor answers a call: always to defend an ally who did not strike first."""
    liking = month.standing(minor, call.ally)
    if call.is_defensive:
        if not is_optional(month, minor, call):
            return True
        liking -= month.standing(minor, call.enemy)
    return month.chance(liking, f"call {minor} {call.ally}")


def _join(month: Month, minor: str, friend: str, enemies: list[str]) -> None:
    the_nation = month.static.the_nation
    enemies = sorted(enemies, key=lambda enemy: -production.industry(month, enemy))
    for enemy in enemies:
        begin_war(month, minor, enemy, is_just=True)
    headline, ending = f"{the_nation(minor)} declares war on", enemies[0]
    if enemies[1:]:
        headline, ending = f"{headline} {join_words([*map(the_nation, enemies)], most=3)}", ""
    text = f"It takes the side of {the_nation(friend)}."
    month.print_news(
        "diplomatic", "war", minor, headline, text, about=(minor, *enemies), ending=ending
    )


def join_controllers_wars(month: Month) -> None:
    """Bring each controlled minor into its controller's wars, once it can reach the enemy.

    It does not fight its own allies.
    """
    for minor in month.minors:
        own = month.nations[minor]
        if own.controller and own.status == "free" and not own.is_captured:
            enemies = [
                enemy
                for enemy in month.enemies[own.controller]
                if _may_fight(month, minor, enemy) and enemy not in month.allies[minor]
            ]
            near = nations_in_reach(month, minor) if enemies else set()
            if enemies := [enemy for enemy in enemies if enemy in near]:
                _join(month, minor, own.controller, enemies)


def call_allies(month: Month) -> None:
    """Call allies to each war begun this month by a power or against a minor."""
    for attacker, wars in month.state.wars.items():
        for defender, war in wars.items():
            is_trifle = month.is_minor(attacker) and month.is_seated(defender)
            if war.since == month.state.month and not is_trifle:
                _call(month, defender, attacker, is_defensive=True)
                _call(month, attacker, defender, is_defensive=False)


def _call(month: Month, nation: str, enemy: str, *, is_defensive: bool) -> None:
    kinds = ALLIANCES if is_defensive else ("military-alliance",)
    allies = [other for other, treaty in month.treaties_of(nation) if treaty.kind in kinds]
    if controller := month.nations[nation].controller:
        pacts.give_casus_belli(month, controller, enemy)
    for ally in allies:
        call, the_nation = Call(nation, enemy, is_defensive), month.static.the_nation
        is_torn = not is_defensive and enemy in month.allies[ally]
        if is_torn or not _may_fight(month, ally, enemy) or call in month.nations[ally].calls:
            continue
        if not can_fight(month, ally, enemy):
            text = f"{the_nation(nation)} is at war with {the_nation(enemy)}, but does not call you"
            month.notify(ally, "call", text, "You could not fight there. The alliance stands.")
        else:
            month.nations[ally].calls.append(call)
            text = f"{the_nation(nation)} calls you to war against {the_nation(enemy)}"
            detail = "Declare war this month, or the alliance is broken."
            if is_optional(month, ally, call):
                detail += " Your ally struck first, so staying out costs you nothing else."
            month.notify(ally, "call", text, detail, page="alert")


DECLARE = OrderHandler(
    kind=DeclareWar,
    check=_check_declaration,
    enter=_declare_on_draft,
    settle=_settle,
    subject=lambda order: order.on,
)
