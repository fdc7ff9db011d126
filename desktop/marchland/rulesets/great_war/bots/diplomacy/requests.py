"""A bot's replies to requests for goods, for war and for its terms, and its own requests for aid."""

from collections.abc import Callable

from marchland.rulesets.great_war.actions import DeclareWar, Reply, Request, RequestKind
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.diplomacy import declarations, treaties
from marchland.rulesets.great_war.rules.diplomacy.requests import why_impossible
from marchland.rulesets.great_war.rules.economy import bank, market
from marchland.rulesets.great_war.tables.ids import Item
from marchland.rulesets.great_war.text.order_text import goods_text

# Whether it agrees, and what it says.
Verdict = tuple[bool, str]

# It keeps this many months of upkeep, and gives a share of the rest, once in so many months.
_KEPT_MONTHS, _SHARE, _BETWEEN_GIFTS = 4, 1 / 3, 6


def reply_to(
    context: BotContext,
    kinds: tuple[RequestKind, ...],
    weigh: Callable[[BotContext, str, Request], Verdict],
) -> None:
    """Reply to each request of these kinds. `weigh` gets those that could be met."""
    for sender, requests in list(context.own.requests.items()):
        for request in [it for it in requests if it.kind in kinds]:
            objection = why_impossible(context.board, sender, request)
            if request.kind != "terms":
                objection = objection or _grievance(context, sender)
            agrees, reason = (False, objection) if objection else weigh(context, sender, request)
            context.plan(Reply(sender, request.kind, agrees, reason))


def _grievance(context: BotContext, other: str) -> str:
    static = context.static
    for it in context.view.promises:
        if it.broken_by == other:
            place, month = static.the_zone(it.zone), static.calendar.name(it.due)
            return f"You left us to attack {place} alone in {month}."
    return ""


def answer_requests(context: BotContext) -> None:
    reply_to(context, ("goods",), _weigh_aid)
    reply_to(context, ("war",), _weigh_war)
    reply_to(context, ("terms",), _name_terms)


def _weigh_aid(context: BotContext, sender: str, request: Request) -> Verdict:
    board, now = context.board, context.view.month
    if not any(enemy in board.enemies[sender] for enemy in context.major_enemies):
        return False, "We give only to those who fight our chief enemies. Offer us a trade."
    gifts = [it.due for it in board.state.promises if (it.kind, it.by) == ("goods", context.nation)]
    if gifts and now < max(gifts) + _BETWEEN_GIFTS:
        again = context.static.calendar.name(max(gifts) + _BETWEEN_GIFTS - 1)
        return False, f"We have sent aid lately. Ask again in {again}."
    spare = {item: _spare(context, item, len(request.gets)) for item in request.gets}
    if not any(spare.values()):
        return False, "We need all that we have of that."
    if any(amount > spare[item] for item, amount in request.gets.items()):
        return False, f"We can spare no more than {goods_text(spare)}."
    for item, amount in request.gets.items():
        context.pledged[item] += amount
    return True, "Use it against our common enemy."


def _spare(context: BotContext, item: Item, kinds: int) -> int:
    """Return how much it would give of one of several `kinds` of item: in all, half a month's income."""
    own = context.own
    if item == "men" or item in own.shortages or (item == "money" and bank.debt(own)):
        return 0
    if any(context.pledged.values()):
        return 0
    surplus = own.stock.get(item, 0) - _KEPT_MONTHS * context.upkeep.get(item, 0)
    price = 1 if item == "money" else market.mid_price(context.board, item)
    return max(0, int(min(surplus * _SHARE, context.income / 2 / kinds / max(0.01, price))))


def _weigh_war(context: BotContext, sender: str, request: Request) -> Verdict:
    war = DeclareWar(request.enemy)
    if not context.is_planned(war):
        if objection := declarations.objection_to_joining(context, sender, request.enemy):
            return False, objection
        context.plan(war)
    return True, "Your quarrel is ours."


def _name_terms(context: BotContext, sender: str, request: Request) -> Verdict:
    offer = treaties.terms_for(context, sender)
    if not offer:
        return False, treaties.why_fight_on(context, sender)
    context.plan(offer)
    return True, "Our offer of peace comes with this letter. It stands for a month."


def ask_for_aid(context: BotContext) -> None:
    """Now and then, ask a comrade in arms for a month's upkeep of what it lacks."""
    board, nation, lacking = context.board, context.nation, context.own.shortages
    if not lacking or context.view.month % _BETWEEN_GIFTS:
        return
    wanted: dict[Item, int] = {it: max(1, context.upkeep.get(it, 0)) for it in lacking}
    comrades = [
        it
        for it in board.allies[nation]
        if not board.enemies[it].keys().isdisjoint(context.enemies)
        and not why_impossible(board, nation, Request(it, "goods", gets=wanted))
    ]
    if comrades:
        context.plan(Request(max(comrades, key=context.army_strength), "goods", gets=wanted))
