"""What an order risks, costs in morale and points, and will bring, with this game’s figures."""

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy import minors, pacts, spy_missions
from marchland.rulesets.great_war.rules.economy import bank, market, production, research
from marchland.rulesets.great_war.rules.politics import exile, parliament
from marchland.rulesets.great_war.state import Agent
from marchland.rulesets.great_war.text.order_text import amount_text, goods_text
from marchland.rulesets.great_war.text.war_text import (
    breach_text,
    declaration_text,
    occupied_land_text,
    veto_text,
)
from marchland.text import pluralise
from marchland.ui.play.great_war.turn_sheet.order_sheet_model import OrderSheetModel


def remark_on(model: OrderSheetModel, order: o.Order) -> str:
    """Return a sentence on an order's chances or consequences, or ""."""
    board, nation, static = model.board, model.nation, model.static
    before = model.before
    match order:
        case o.DeclareWar():
            renounced = [it.kind for it in model.orders(o.Renounce) if it.partner == order.on]
            return declaration_text(before, nation, order.on, renounced)
        case o.Renounce():
            treaty = before.treaty(order.kind, nation, order.partner)
            if treaty and pacts.is_binding(treaty):
                return f"It costs {breach_text(before, nation, order.partner)}."
            return "A trade treaty with no term can be ended freely."
        case o.Flee():
            cost = exile.flight_cost(before, nation, order.to)
            return f"It costs {cost:g} morale." if cost else "It costs no morale."
        case o.DestroyStocks():
            stock = model.draft.stock
            burnt = goods_text(
                {it: exile.destroyable_amount(board, stock[it]) for it in order.goods}
            )
            return f"Burns {burnt} after this month’s battles, whether or not the enemy comes."
        case o.Deposit():
            ceiling = static.options["deposit_ceiling"] * production.industry(before, nation)
            limit = f", on up to {amount_text('money', ceiling)}" * bool(ceiling)
            return f"It earns {static.tables.finance.deposit_interest}% a month{limit}."
        case o.Recruit():
            return (
                f"Chance: {static.tables.leadership.recruit_chance}%. The fee is paid either way."
            )
        case o.Promote():
            return (
                f"Chance: {static.tables.leadership.promotion_chance}%. The fee is paid either way."
            )
        case o.SendAdvisors():
            return f"Each of their attempts is {static.tables.research.advisors} points likelier."
        case o.CounterIntelligence():
            rules = static.tables.espionage
            points, term = (
                order.steps * rules.counter_effect,
                pluralise(rules.counter_months, "month"),
            )
            return f"Takes {points} points off missions against you for {term}."
        case o.Interrogate():
            return f"Chance that he talks: {static.tables.espionage.confession_chance}%."
        case o.Resignation():
            return "Your other orders are carried out first. Strike this out to stay in the game."
        case o.Answer(accept=True):
            return veto_text(parliament.offer_veto(before, nation, order.sender, order.kind))
        case o.Offer():
            veto = veto_text(parliament.offer_veto(before, nation, order.to, order.kind))
            return f"{occupied_land_text(before, nation, order.to, order)} {veto}".strip()
        case o.Request():
            when = static.calendar.name(model.view.month + 2)
            both = ", the month of the attack" * (order.kind == "attack")
            if model.view.month + 2 > static.last_month:
                return "The game ends before you could read the reply."
            return f"You read the reply in {when}{both}."
        case o.Court():
            return f"Chance to move it: {minors.courting_chance(board, nation, order.minor)}%."
        case o.ImproveDiplomacy():
            return f"Chance of each attempt: {minors.improvement_chance(board, nation)}%."
        case o.Research():
            chance = research.success_chance(board, nation, order.technology, order.points)
            return f"Chance this month: {chance}%."
        case o.SendSpy():
            return _mission(model, Agent("spy", order.target, 0, order.focus))
        case o.Sabotage():
            return _mission(model, Agent("saboteur", order.target, 0, aim=order.aim))
        case o.Assassinate():
            return _mission(model, Agent("assassin", order.target, 0, leader=order.leader))
        case o.Build():
            months = static.units[order.unit].months
            ready = model.view.month + months
            late = ", after the game has ended" * (ready > static.last_month)
            return f"Ready in {static.calendar.name(ready)}{late}."
        case o.Sell():
            return f"Fetches {amount_text('money', market.sale_proceeds(board, order.good, order.amount))}."
        case o.Borrow():
            credit = amount_text("money", bank.credit_left(before, nation))
            month = model.view.month + static.tables.finance.loan_months
            due = static.calendar.name(min(month, static.last_month))
            return f"At {model.view.interest}% a month, due in {due}. Your credit is {credit}."
    return ""


def _mission(model: OrderSheetModel, agent: Agent) -> str:
    chance = spy_missions.base_chance(model.board, model.nation, agent)
    if agent.target == model.nation:
        return f"Chance: {chance}% a month."
    if agent.kind == "spy":
        return f"Chance: {chance}% a month, less their counter-intelligence."
    return (
        f"One try, at {chance}% less their counter-intelligence. "
        "If he is found out, they have a cause for war."
    )
