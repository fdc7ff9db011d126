"""A bot's offers and answers: trade, pacts, alliances and peace."""

import math

from marchland.rulesets.great_war.actions import Answer, Offer, Renounce
from marchland.rulesets.great_war.bots.context import BotContext
from marchland.rulesets.great_war.bots.diplomacy.declarations import strength_ratio
from marchland.rulesets.great_war.bots.diplomacy.land_value import peace_price
from marchland.rulesets.great_war.rules.diplomacy.minor_answers import minors_objection
from marchland.rulesets.great_war.rules.economy import market, production, upkeep
from marchland.rulesets.great_war.tables.ids import GOODS, Item
from marchland.rulesets.great_war.text.order_text import goods_text
from marchland.text import pluralise

# The morale below which it wants peace, and below which it wants it at any price.
_WEARY, _DESPERATE = 16, 6
# No war is given up in its first months, and one with no front is dropped after the second figure.
_PRIDE, _PHONEY = 6, 14
# The most victory points that any payment is worth to it. Twice its industry, about a month's
# income, is worth one.
_MOST_FOR_MONEY = 8
# The victory points that it would forgo to keep faith with an ally, besides those of its goals.
_LOYALTY = 18
# The most zones that its terms ask for beyond those that it holds.
_MOST_CLAIMS = 4


def answer_offers(context: BotContext) -> None:
    for sender, offers in list(context.own.offers.items()):
        for offer in list(offers):
            objection = _objection(context, sender, offer)
            context.plan(Answer(sender, offer.kind, not objection, objection))


def _balance(context: BotContext, offer: Offer) -> float:
    """Return what the goods and units in an offer to it are worth to it, in dollars.

    Goods beyond its needs are worth what the market would pay, for as many as the market takes.
    """
    board, nation = context.board, context.nation
    needs = upkeep.monthly_upkeep(board, nation)
    worth: float = offer.gives.get("money", 0) - offer.gets.get("money", 0)
    for good in GOODS:
        gain = offer.gives.get(good, 0) - offer.gets.get(good, 0)
        used = min(gain, needs.get(good, 0))
        worth += used * market.mid_price(board, good) * (1 + (good in context.own.shortages))
        sold = min(gain - used, market.monthly_limit(board, nation, good))
        worth += sold * market.bid_price(board, good)
    prices = (context.static.units[it].cost.get("money", 0) * n for it, n in offer.units.items())
    return worth + sum(prices)


def _spare(context: BotContext, offer: Offer, item: Item) -> int:
    """Return the most that it gives of an item: a third of what it has for each delivery.

    Under a treaty that is its monthly surplus, and its stock spread over the months to come.
    """
    means: float = context.own.stock.get(item, 0)
    if offer.kind == "trade":
        left = context.static.last_month - context.view.month + 1
        made = production.output(context.board, context.nation) | {"money": context.income}
        means /= min(left, offer.months or left)
        means += made.get(item, 0) - context.upkeep.get(item, 0)
    return max(0, int(means / 3))


def _objection(context: BotContext, sender: str, offer: Offer) -> str:
    """Return why it refuses an offer, in words for the sender, or an empty string if it accepts."""
    if offer.kind == "peace":
        return _objection_to_peace(context, sender, offer)
    if offer.kind != "non-aggression" and _is_opposed(context, sender):
        return "You stand with our enemies, or against our friends."
    if offer.kind in ("trade", "sale"):
        balance = _balance(context, offer)
        if balance < 0:
            return f"We would lose about ${math.ceil(-balance):,} by it."
        spare = {it: _spare(context, offer, it) for it in offer.gets}
        if any(n > spare[it] for it, n in offer.gets.items()):
            if not any(spare.values()):
                return "We cannot spare what you ask."
            each = " a month" * (offer.kind == "trade")
            return f"We can spare no more than {goods_text(spare)}{each}."
        is_new = balance > 0 or not context.board.treaty("trade", context.nation, sender)
        return "" if is_new else "It is no better than the treaty that we have."
    if 0 < offer.months < (least := context.static.tables.diplomacy.pact_months):
        return f"We sign nothing for less than {pluralise(least, 'month')}."
    treaty = context.board.treaty(offer.kind, context.nation, sender)
    if treaty and treaty.until - context.view.month > least:
        return "We have such a treaty already."
    is_coveted = _is_coveted(context, sender)
    if offer.kind == "non-aggression":
        is_wanted = not is_coveted or _fears(context, sender)
    else:
        is_wanted = _would_ally(context, sender, is_military=offer.kind == "military-alliance")
    if is_wanted:
        return ""
    if is_coveted or context.board.are_natural_enemies(context.nation, sender):
        return "There are old quarrels between us."
    if _would_ally(context, sender, is_military=False):
        return "We would sign a defensive alliance, but no more."
    return "We have no enemy in common."


def _objection_to_peace(context: BotContext, sender: str, offer: Offer) -> str:
    if context.own.morale > _DESPERATE and any(
        context.board.holder(zone) == context.nation for zone in _homeland_asked(context, offer)
    ):
        return "We give up none of our homeland that you have not taken."
    industry = production.industry(context.board, context.nation)
    payment = min(_MOST_FOR_MONEY, _balance(context, offer) / max(10, 2 * industry))
    if _wish_for_peace(context, sender) + payment >= peace_price(context, sender, offer):
        return ""
    if terms_for(context, sender):
        return "These terms are not enough. Ask us for ours."
    return why_fight_on(context, sender)


def terms_for(context: BotContext, enemy: str) -> Offer | None:
    """Return the mildest peace that it would sign, or None if it prefers the war to any.

    Each side first keeps its spoils. It then wants its own land back, its claims, and money.
    """
    board, nation, static = context.board, context.nation, context.static
    takes, cedes = _spoils(context, nation, enemy), _spoils(context, enemy, nation)
    claims = [
        zone
        for zone, _ in context.aims.prizes.most_common()
        if board.owner(zone) == board.holder(zone) == enemy and zone != static.capitals[enemy]
    ]
    ladder = [(takes, cedes[:at]) for at in range(len(cedes), -1, -1)]
    ladder += [((*takes, *claims[:at]), ()) for at in range(1, min(_MOST_CLAIMS, len(claims)) + 1)]
    wish = _wish_for_peace(context, enemy)
    lacking = 0.0
    for takes, cedes in ladder:
        as_theirs = Offer(nation, "peace", cedes=takes, takes=cedes)
        if (lacking := peace_price(context, enemy, as_theirs) - wish) <= 0:
            return Offer(enemy, "peace", cedes=cedes, takes=takes)
    if lacking > _MOST_FOR_MONEY:
        return None
    money = math.ceil(lacking * max(10, 2 * production.industry(board, nation)))
    return Offer(enemy, "peace", gets={"money": money}, takes=takes)


def why_fight_on(context: BotContext, enemy: str) -> str:
    """Return why it would sign no peace at all."""
    board, war = context.board, context.board.war(context.nation, enemy)
    if war and context.view.month - war.since < _PRIDE:
        month = context.static.calendar.name(war.since + _PRIDE)
        return f"The war has hardly begun. We will not talk before {month}."
    comrades = [it for it in board.allies[context.nation] if it in board.enemies[enemy]]
    if ally := next(filter(board.is_seated, comrades), ""):
        return f"We make no separate peace while {context.static.the_nation(ally)} fights on."
    return "We expect to win more in the field than you could give."


def _homeland_asked(context: BotContext, offer: Offer) -> list[str]:
    return [zone for zone in offer.takes if zone in context.static.homelands[context.nation]]


def _is_coveted(context: BotContext, other: str) -> bool:
    return context.aims.claim_on(context.board, other) > 0


def _is_opposed(context: BotContext, other: str) -> bool:
    """Return whether a nation is at war with the bot's friends, or a friend of its enemies."""
    board, nation = context.board, context.nation
    is_foe = any(it in board.enemies[other] for it in board.friends(nation))
    return is_foe or any(it in context.enemies for it in board.allies[other])


def _fears(context: BotContext, other: str) -> bool:
    """Return whether a nation could open a second front while the bot is already fighting."""
    is_strong = context.army_strength(other) > context.army_strength(context.nation) / 4
    return bool(context.major_enemies) and other in context.neighbours and is_strong


def _would_ally(context: BotContext, other: str, *, is_military: bool) -> bool:
    board, nation = context.board, context.nation
    if _is_opposed(context, other) or board.are_natural_enemies(nation, other):
        return False
    if any(it in context.enemies for it in board.enemies[other]):
        return True
    theirs = [it for it in board.allies[other] if it != nation]
    ours = [it for it in board.allies[nation] if it != other]
    feuds = sum(board.are_natural_enemies(it, other) for it in ours)
    feuds += sum(board.are_natural_enemies(it, nation) for it in theirs)
    rivals = (it for it in board.seated if board.are_natural_enemies(nation, it))
    shared = sum(
        board.are_natural_enemies(it, other) or it in board.enemies[other] for it in rivals
    )
    is_wanted = context.aims.partners[other] > 0 or shared > feuds
    return is_wanted and not is_military and not _is_coveted(context, other)


def make_offers(context: BotContext) -> None:
    board, nation = context.board, context.nation
    free = [it for it in context.enemies if board.nations[it].status == "free"]
    for enemy in (free or list(context.enemies)) if context.chance(0.35) else ():
        if not board.nations[enemy].controller:
            _sue_for_peace(context, enemy)
    if context.own.status != "free":
        return
    waiting = [it for it in context.aims.partners if it not in context.enemies]
    if waiting and context.chance(0.15):
        other = context.random.choice(waiting)
        if _would_ally(context, other, is_military=False):
            _offer(context, Offer(other, "defensive-alliance"))
    feared = [it for it in context.neighbours if board.is_seated(it) and _fears(context, it)]
    if feared and context.chance(0.15):
        other = context.random.choice(feared)
        is_bound = other in board.friends(nation) or board.treaty("non-aggression", nation, other)
        if not is_bound and not _is_opposed(context, other):
            context.plan(Offer(other, "non-aggression", months=24))
    _trade(context)


def _offer(context: BotContext, offer: Offer) -> None:
    board = context.board
    if not board.is_minor(offer.to) or not minors_objection(board, context.nation, offer):
        context.plan(offer)


def _trade(context: BotContext) -> None:
    """Offer trade to nations that its merchants or frontier reach.

    It ends trade with friends' enemies, and a treaty that takes goods of which it is short.
    """
    board, nation, static = context.board, context.nation, context.static
    partners = [other for other, it in board.treaties_of(nation) if it.kind == "trade"]
    for other in partners:
        treaty = board.treaty("trade", nation, other)
        is_foe = any(it in board.enemies[other] for it in board.allies[nation])
        if not treaty or treaty.until:
            continue
        sent = treaty.gives if treaty.parties[0] == nation else treaty.gets
        if (is_foe and context.enemies) or any(map(sent.get, context.own.shortages)):
            context.plan(Renounce(other, "trade"))
    if not context.chance(0.15):
        return
    ports = (zone for sea in context.own.forces for zone in static.shores.get(sea, ()))
    near = dict.fromkeys((*context.borders(nation), *map(board.holder, ports)))
    strangers = [it for it in near if it not in ("", nation, *partners, *context.enemies)]
    strangers = [
        it
        for it in strangers
        if it not in context.own.offers and not board.are_natural_enemies(nation, it)
    ]
    if strangers and not _is_opposed(context, other := context.random.choice(strangers)):
        _offer(context, Offer(other, "trade"))


def _occupied_zones(context: BotContext, holder: str, owner: str) -> list[str]:
    board = context.board
    return [zone for zone in board.lands[holder] if board.owner(zone) == owner]


def _spoils(context: BotContext, victor: str, loser: str) -> tuple[str, ...]:
    """Return what a victor keeps of the land it holds: colonies, border provinces and its claims.

    It asks for no third nation's homeland that the loser had annexed.
    """
    board, static = context.board, context.static
    keep = context.aims.keep if victor == context.nation else {}
    return tuple(
        zone
        for zone in _occupied_zones(context, victor, loser)
        if zone != static.capitals[loser]
        and (
            zone in keep
            or zone not in static.homelands[static.first_owners.get(zone) or loser]
            or any(board.owner(near) == victor for near in static.overland[zone])
        )
    )


def _wish_for_peace(context: BotContext, enemy: str) -> float:
    """Return the victory points that it would give for peace. Below 0 it would rather fight on."""
    board, nation, morale = context.board, context.nation, context.own.morale
    war = board.war(nation, enemy)
    months = context.view.month - war.since if war else 0
    if morale <= _DESPERATE:
        return 40
    if months < _PRIDE:
        return -30
    ratio = strength_ratio(context, enemy)
    wish = -context.aims.claim_on(board, enemy) * min(1, ratio**2) / 2
    wish += 20 * (morale <= _WEARY) + 25 * max(0, 0.6 - ratio) / 0.6 + months / 8 - 3
    capital = context.static.capitals[nation]
    near = (capital, *context.static.overland[capital])
    wish += 15 * (ratio < 0.9 and any(board.holder(zone) == enemy for zone in near))
    comrades = [
        it for it in board.allies[nation] if it in board.enemies[enemy] and board.is_seated(it)
    ]
    # It makes no separate peace with its allies' enemy, unless it must or he is beaten at home.
    homelands = context.static.homelands
    won = sum(zone in homelands[enemy] for zone in _occupied_zones(context, nation, enemy))
    is_winning = won > len(_occupied_zones(context, enemy, nation))
    wish -= max(
        (
            4 if is_winning else _LOYALTY + context.aims.protected[it]
            for it in comrades
            if board.nations[it].status == "free"
            and context.army_strength(enemy) > context.army_strength(it) / 3
        ),
        default=0,
    )
    is_phoney = months > _PHONEY and enemy not in context.borders(nation)
    return wish + 6 * is_phoney


def _sue_for_peace(context: BotContext, enemy: str) -> None:
    nation, wish = context.nation, _wish_for_peace(context, enemy)
    ours, theirs = _spoils(context, nation, enemy), _spoils(context, enemy, nation)
    if context.board.is_minor(enemy) and enemy not in context.major_enemies:
        # It can take back whatever so small a nation holds.
        theirs = ()
    as_theirs = Offer(nation, "peace", cedes=ours, takes=theirs)
    if wish >= 0 and wish >= peace_price(context, enemy, as_theirs):
        _offer(context, Offer(enemy, "peace", cedes=theirs, takes=ours))
