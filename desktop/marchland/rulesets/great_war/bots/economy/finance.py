"""A bot's tax, draft, banking and sales, which keep its nation solvent."""

from collections.abc import Iterator

from marchland.rulesets.great_war.actions import (
    Borrow,
    Deposit,
    Disband,
    Policy,
    Repay,
    Sell,
    Withdraw,
)
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.profiles import BotProfile
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.economy import bank, market, production
from marchland.rulesets.great_war.rules.economy.production import TAX_STEP
from marchland.rulesets.great_war.rules.economy.reserves import RESERVE_ROLES
from marchland.rulesets.great_war.rules.war.unit_groups import sum_stat
from marchland.rulesets.great_war.tables.ids import GOODS, Good

# Below this morale it goes easy on the people, and above the second it asks more of them.
_UNHAPPY, _WILLING = 25, 45
# The months of upkeep that it keeps in store.
_STORES = 4
# The months of hard fighting for which it wants ammunition.
_BATTLES = 2
# In peace it sends troops into reserve while upkeep takes more than this share of its income.
AFFORDABLE = 0.8


def tax_policy(board: Board, nation: str, profile: BotProfile) -> Policy:
    own, usual = board.nations[nation], board.tables.economy.usual_tax
    is_at_war = any(map(board.is_seated, board.enemies[nation]))
    tax = usual + TAX_STEP * (profile.thorough and own.morale > _WILLING)
    if is_at_war and own.morale > _UNHAPPY:
        tax = usual + (profile.war_tax if own.morale > _WILLING else TAX_STEP)
    elif own.morale < _UNHAPPY / 2:
        tax = usual - TAX_STEP
    if own.stock.get("money", 0) < 0 or own.loans:
        tax += 2 * TAX_STEP
    tax = max(0, min(100, tax // TAX_STEP * TAX_STEP))
    is_short = own.stock.get("men", 0) < production.recruits(board, nation)
    draft = is_at_war and own.morale > _WILLING and (is_short or own.draft)
    return Policy(tax if tax != own.tax else None, draft if draft != own.draft else None)


def wanted_stock(context: BotContext, good: Good) -> int:
    stores = context.upkeep.get(good, 0) * (_STORES if good != "supplies" else _STORES // 2)
    if good == "ammo":
        own, static = context.own, context.static
        forces = (*(it.units for it in own.forces.values()), *own.reserves.values())
        stores += round(_BATTLES * sum(sum_stat(static, units, "ammo") for units in forces) / 2)
    elif good == "supplies":
        stores += context.food_reserve
    return stores


def set_policy(context: BotContext) -> None:
    if (policy := tax_policy(context.board, context.nation, context.profile)) != Policy():
        context.plan(policy)


def raise_money(context: BotContext) -> None:
    """Withdraw, borrow, sell and cut costs as needed, before anything is spent."""
    board, own = context.board, context.own
    _draw_savings(context)
    sales = list(_surpluses(context))
    takings = sum(market.sale_proceeds(board, it.good, it.amount) for it in sales)
    deficit = -own.stock.get("money", 0) - takings
    if (loan := min(deficit, bank.credit_left(board, context.nation))) > 0:
        context.give(Borrow(loan))
    for sale in sales:
        context.give(sale)
    is_overarmed = context.upkeep.get("money", 0) > AFFORDABLE * context.income
    if deficit > 0 or (is_overarmed and not context.enemies and not own.calls):
        _retrench(context)
    if (owed := min(bank.debt(own), own.stock.get("money", 0) - context.set_aside("money"))) > 0:
        context.plan(Repay(owed))


def _surpluses(context: BotContext) -> Iterator[Sell]:
    """Yield sales of all but the stores and what building or a plan takes. In debt it keeps less."""
    month, own = context.month, context.own
    plan = context.static.units.get(context.static.with_role("plan"))
    for good in GOODS:
        for_building = context.income * (3 if good == "utilities" else 0.3)
        for_plan = plan.cost.get(good, 0) if plan and context.income > 100 else 0
        kept = wanted_stock(context, good) + max(for_building, 1.2 * for_plan)
        if own.stock.get("money", 0) < 0 or own.loans:
            kept = context.upkeep.get(good, 0)
        spare = own.stock.get(good, 0) - round(kept) - context.set_aside(good)
        spare = min(spare, market.left_to_sell(month, context.nation, good))
        if spare > 0 and market.sale_proceeds(month, good, spare) >= 3:
            yield Sell(good, spare)


def _draw_savings(context: BotContext) -> None:
    """Withdraw savings: in a war and toward the end, about as fast as industry can use them."""
    own, months_left = context.own, context.static.last_month - context.view.month
    wanted = context.cash_reserve - own.stock.get("money", 0)
    if context.major_enemies or months_left < 18:
        wanted += max(context.income, own.deposit // 6)
    if (amount := min(own.deposit, wanted)) > 0:
        context.give(Withdraw(amount))


def _retrench(context: BotContext) -> None:
    """Put troops that cannot be paid into reserve, where they are cheap, unless they are fighting."""
    board, nation, own = context.board, context.nation, context.own
    if context.major_enemies and not own.depression and bank.debt(own) < context.income:
        return
    quiet = (it for it in board.home(nation) if it in own.forces)
    quiet = (
        it
        for it in quiet
        if not any(board.is_hostile(z, nation) for z in board.static.overland[it])
    )
    for zone in sorted(quiet, key=lambda it: -sum(own.forces[it].units.values()))[:2]:
        units = board.units(nation, zone).items()
        half = {it: (n + 1) // 2 for it, n in units if board.static.units[it].role in RESERVE_ROLES}
        if half:
            context.plan(Disband(zone, half, to_reserve=True))


def savings(context: BotContext) -> int:
    """Return what a thorough bot sets aside in peace, when interest outruns any factory."""
    months_left = context.static.last_month - context.view.month
    is_calm = not context.major_enemies and months_left >= 18
    return context.spendable // 3 if context.profile.thorough and is_calm else 0


def bank_the_rest(context: BotContext) -> None:
    """Deposit the money that industry could not use. It earns interest, and is safe from loot."""
    if (amount := context.spendable - context.income // 2) > 20:
        context.plan(Deposit(amount))
