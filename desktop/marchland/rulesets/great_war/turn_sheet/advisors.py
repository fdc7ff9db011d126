"""Warnings about a sheet that is allowed but unwise (2.1.2). Advisors know only the nation's view."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import minors, pacts, wars
from marchland.rulesets.great_war.rules.diplomacy.minor_answers import minors_objection
from marchland.rulesets.great_war.rules.diplomacy.requests import open_promises
from marchland.rulesets.great_war.rules.economy import bank, research, trade
from marchland.rulesets.great_war.rules.economy.upkeep import SHORTAGES
from marchland.rulesets.great_war.rules.politics import morale, parliament
from marchland.rulesets.great_war.rules.war.combat.attack_estimates import fronts
from marchland.rulesets.great_war.rules.war.combat.attack_forecast import (
    forecast_attacks,
    shown_percent,
)
from marchland.rulesets.great_war.tables.ids import MONEY_AND_GOODS
from marchland.rulesets.great_war.text.battle_table import chance_text
from marchland.rulesets.great_war.text.news import capitalise
from marchland.rulesets.great_war.text.order_text import OFFER_NAMES, amount_text, with_article
from marchland.rulesets.great_war.turn_sheet.draft import SheetDraft
from marchland.text import join_words, pluralise

Advisor = Literal["Parliament", "Diplomatic", "Economic", "Military"]

# How many months ahead the economic advisor looks.
_HORIZON = 3
_POOR_ODDS = 0.3
_LIKELY_VETO = 15
_HARSH_TAX = -1
# Entries in the books that come again next month whatever the sheet says.
_RECURRING = (
    *("production", "tax", "controlled minors", "sea trade", "land trade", "trade treaties"),
    "upkeep",
)


class AdvisorWarning(NamedTuple):
    """One advisor's warning."""

    advisor: Advisor
    text: str


def advisor_warnings(draft: SheetDraft) -> list[AdvisorWarning]:
    before = Board(draft.static, draft.view)
    counsel: dict[Advisor, Iterator[str]] = {
        "Parliament": _of_parliament(before, draft),
        "Diplomatic": _of_diplomacy(before, draft),
        "Military": _of_war(before, draft),
        "Economic": _of_economy(before, draft),
    }
    return [
        AdvisorWarning(who, capitalise(text)) for who, texts in counsel.items() for text in texts
    ]


def _of_parliament(board: Board, draft: SheetDraft) -> Iterator[str]:
    nation, sheet, the_nation = draft.nation, draft.sheet, board.static.the_nation
    for war in sheet.declarations:
        if (veto := parliament.war_veto(board, nation, war.on)) >= _LIKELY_VETO:
            yield f"The chamber may reject war on {the_nation(war.on)}: the risk is {veto}%."
    for offer in sheet.offers:
        if (veto := parliament.offer_veto(board, nation, offer.to, offer.kind)) >= _LIKELY_VETO:
            matter = f"{with_article(offer.kind)} with {the_nation(offer.to)}"
            yield f"The chamber may reject {matter}: the risk is {veto}%."


def _of_diplomacy(board: Board, draft: SheetDraft) -> Iterator[str]:
    nation, sheet, the_nation = draft.nation, draft.sheet, board.static.the_nation
    own, fine = board.nations[nation], board.tables.diplomacy.breach_points
    if sheet.resignations:
        yield "You resign with this sheet, and leave the game for good."
    for call in own.calls:
        if o.DeclareWar(call.enemy) not in sheet.declarations and not board.war(nation, call.enemy):
            price = f"a cost of morale and {fine} victory points"
            yield (
                f"Unless you declare war on {the_nation(call.enemy)}, "
                f"the alliance with {the_nation(call.ally)} "
                f"is broken, at {'no other cost' if wars.is_optional(board, nation, call) else price}."
            )
    answered = {(it.sender, it.kind) for it in sheet.answers}
    for sender, offers in own.offers.items():
        for kind in (it.kind for it in offers if (sender, it.kind) not in answered):
            yield (
                f"The offer of {with_article(kind)} from {the_nation(sender)} "
                "lapses unless you answer it."
            )
    for it in open_promises(board, nation):
        is_due = it.kind == "attack" and it.due == board.state.month
        if is_due and not any(it.zone in (move.to, *move.via) for move in sheet.moves):
            friend, place = (
                the_nation(it.by if it.to == nation else it.to),
                board.static.the_zone(it.zone),
            )
            yield f"You agreed with {friend} to attack {place} this month, and have ordered no attack."
    for war in sheet.declarations:
        if not parliament.has_cause(board, nation, war.on):
            cost = wars.war_cost(board, nation, war.on)
            yield f"You have no casus belli against {the_nation(war.on)}: war costs {cost:g} morale."
        for other, treaty in board.treaties_of(nation):
            if other == war.on and treaty.kind != "trade":
                yield f"War on {the_nation(other)} breaks your {OFFER_NAMES[treaty.kind]}."
        guardians = (*board.allies[war.on], *board.static.data[war.on].guarantors)
        if new := [
            the_nation(it)
            for it in dict.fromkeys(guardians)
            if it != nation and it in board.seated and it not in draft.month.enemies[nation]
        ]:
            yield f"War on {the_nation(war.on)} may bring in {join_words(new)}."
    for order in sheet.renunciations:
        if (old := board.treaty(order.kind, nation, order.partner)) and pacts.is_binding(old):
            yield f"Breaking with {the_nation(order.partner)} costs morale and {fine} victory points."
    for offer in sheet.offers:
        if board.is_minor(offer.to) and (why := minors_objection(board, nation, offer)):
            yield f"{the_nation(offer.to)} will refuse {with_article(offer.kind)}. {why}"
    for envoy in sheet.courting:
        if not minors.courting_chance(board, nation, envoy.minor):
            yield f"Your envoy has no chance at all in {the_nation(envoy.minor)}."


def _of_war(board: Board, draft: SheetDraft) -> Iterator[str]:
    static, nation, month = board.static, draft.nation, draft.month
    own = month.nations[nation]
    if not month.enemies[nation]:
        return
    allocator = draft.war.allocator
    for zone, forecast in forecast_attacks(month, allocator.columns, allocator.flights).items():
        if forecast.odds.chance < _POOR_ODDS:
            chance = chance_text(shown_percent(forecast.odds.chance))
            yield f"The attack on {static.the_zone(zone)} is unlikely to succeed: its chance is {chance}."
    if (
        own.reserves
        and not draft.sheet.mobilisations
        and any(map(month.is_seated, month.enemies[nation]))
    ):
        yield "You are at war, and your reserves have not been called up."
    threatened = dict.fromkeys(
        it.zone
        for it in fronts(month, nation)
        if month.holder(it.zone) == nation
        and not month.enemies[nation].keys().isdisjoint(month.stacks.get(it.enemy_zone, ()))
    )
    coming = {order.to for order in draft.sheet.moves}
    if bare := [
        static.the_zone(zone)
        for zone in threatened
        if zone not in coming
        and not draft.war.allocator.free(nation, zone)
        and month.stacks.get(zone, {}).keys() <= {nation}
    ]:
        yield f"No troops will stand in {join_words(bare, most=4)}, with the enemy next door."
    if own.seat in threatened:
        yield f"The enemy is beside {static.the_zone(own.seat)}. A government must flee before it falls."


def _of_economy(board: Board, draft: SheetDraft) -> Iterator[str]:
    nation, sheet, forecast = draft.nation, draft.sheet, draft.forecast()
    own, now = draft.month.nations[nation], board.state.month
    if forecast.closing["money"] < 0:
        deficit = amount_text("money", -forecast.closing["money"])
        yield f"The month will end {deficit} in deficit, and a depression will follow."
    yield from (f"Upkeep will be short of {it}. {SHORTAGES[it]}" for it in forecast.shortages)
    for item in MONEY_AND_GOODS:
        net = sum(forecast.changes.get(reason, {}).get(item, 0) for reason in _RECURRING)
        left = forecast.closing[item]
        is_bought = item != "money" and own.buy_shortfalls
        if net < 0 <= left < -net * _HORIZON and item not in forecast.shortages and not is_bought:
            yield f"At this rate your {item} will run out within {pluralise(left // -net + 1, 'month')}."
    if own.has_defaulted and not board.nations[nation].has_defaulted:
        yield "You cannot repay the loan that falls due, and will default."
    elif due := sum(it.owed for it in own.loans if now < it.due <= now + _HORIZON):
        yield f"Loans that now stand at {amount_text('money', due)} fall due within {_HORIZON} months."
    unpaid = forecast.debt - forecast.deposit - forecast.closing["money"]
    is_ending = board.static.last_month - now <= _HORIZON or bool(sheet.loans)
    if is_ending and (points := bank.debt_points(board, nation, unpaid)):
        yield (
            f"You owe {amount_text('money', unpaid)} more than you have. At the end of the game "
            f"that would cost {pluralise(points, 'victory point')}."
        )
    if forecast.debt and forecast.deposit:
        yield "Your debt costs more than your deposit earns. Repay it first."
    if morale.morale_from_tax(draft.month, nation, own.tax) <= _HARSH_TAX:
        yield f"A tax of {own.tax}% will soon turn the people against you."
    if own.draft and not draft.month.enemies[nation]:
        yield "A draft in peacetime is deeply resented."
    idle = sum(trade.merchants(board, nation).values()) - sum(
        trade.linked_merchants(board, nation).values()
    )
    if idle and not sheet.moves:
        yield f"Merchant fleets with no chain to an open home port earn nothing: you have {idle}."
    unused = research.general_points(board, nation) - draft.month.used[nation, "points"]
    if sheet.research and unused:
        yield f"You leave {pluralise(unused, 'research point')} unused, and points are not saved."
