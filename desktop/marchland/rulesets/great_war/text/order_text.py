"""Text for orders, offers and amounts of goods."""

from collections.abc import Mapping

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.static_data import StaticData
from marchland.rulesets.great_war.tables.ids import ITEMS, Item
from marchland.text import join_words, pluralise, quote_text

OFFER_NAMES: dict[o.OfferKind, str] = {
    "military-alliance": "military alliance",
    "defensive-alliance": "defensive alliance",
    "non-aggression": "non-aggression pact",
    "trade": "trade treaty",
    "peace": "peace",
    "sale": "sale of arms",
}
REQUEST_NAMES: dict[o.RequestKind, str] = {
    "attack": "attack together",
    "hold": "hold a front",
    "goods": "send goods",
    "war": "join a war",
    "terms": "name terms for peace",
}
_WAYS = {"march": "", "rail": " by rail", "sea": " by sea"}


def amount_text(item: Item, number: int) -> str:
    if item == "money":
        return f"{'−' * (number < 0)}${abs(number):,}"
    return f"{number * 1000:,} men" if item == "men" else f"{number:,} {item}"


def goods_text(goods: Mapping[Item, int]) -> str:
    return (
        join_words([amount_text(item, goods[item]) for item in ITEMS if goods.get(item)])
        or "nothing"
    )


def with_article(business: o.OfferKind) -> str:
    return OFFER_NAMES[business] if business == "peace" else f"a {OFFER_NAMES[business]}"


def terms_text(static: StaticData, sender: str, offer: o.Offer) -> str:
    """Return as sentences all that an offer says beyond its kind."""
    first, second = static.the_nation(sender), static.the_nation(offer.to)
    monthly = " a month" * (offer.kind == "trade")
    parts = [
        offer.units and f"{first} hands over {static.describe_units(offer.units)}.",
        any(offer.gives.values()) and f"{first} gives {goods_text(offer.gives)}{monthly}.",
        any(offer.gets.values()) and f"{second} gives {goods_text(offer.gets)}{monthly}.",
        offer.kind == "peace"
        and ("Each keeps what it holds." if offer.keep_ground else "Occupied land goes back."),
        offer.cedes and f"{first} cedes {join_words([static.the_zone(it) for it in offer.cedes])}.",
        offer.takes
        and f"{second} cedes {join_words([static.the_zone(it) for it in offer.takes])}.",
        offer.months and f"It runs for {pluralise(offer.months, 'month')}.",
    ]
    return " ".join(static.sentence(str(part)) for part in parts if part)


def request_text(static: StaticData, request: o.Request, month: int = 0) -> str:
    """Return what a request asks for, to follow “to”. With the `month` of the reply, also when."""
    when = f" in {static.calendar.name(month + 1)}" if month else ""
    until = f" until the end of {static.calendar.name(month + o.HOLD_MONTHS - 1)}" if month else ""
    place = static.the_zone(request.zone) if request.zone else "a zone"
    enemy = static.the_nation(request.enemy) if request.enemy else "an enemy"
    return {
        "attack": f"join an attack on {place}{when}",
        "hold": f"hold {place}{until}",
        "goods": f"send {goods_text(request.gets)}",
        "war": f"join the war against {enemy}",
        "terms": "name terms for peace",
    }[request.kind]


def order_text(static: StaticData, order: o.Order) -> str:
    """Return an order as one line with no full stop. Every id in the order must be known."""
    return _of_state(static, order) or _of_economy(static, order) or _of_war(static, order)


def _of_state(static: StaticData, order: o.Order) -> str:
    the_nation = static.the_nation
    match order:
        case o.Policy():
            return f"Set policy: {join_words(_policies(order)) or 'no change'}"
        case o.Resignation():
            return "Resign at the end of the month"
        case o.Answer():
            verb = "Accept" if order.accept else "Refuse"
            return f"{verb} {with_article(order.kind)} with {the_nation(order.sender)}"
        case o.Offer():
            return f"Offer {the_nation(order.to)} {with_article(order.kind)}{' in secret' * order.secret}"
        case o.Request():
            return f"Ask {the_nation(order.to)} to {request_text(static, order)}"
        case o.Reply():
            verb = "Grant" if order.accept else "Decline"
            return (
                f"{verb} the request of {the_nation(order.sender)} to {REQUEST_NAMES[order.kind]}"
            )
        case o.Renounce():
            return f"Renounce the {OFFER_NAMES[order.kind]} with {the_nation(order.partner)}"
        case o.DeclareWar():
            return f"Declare war on {the_nation(order.on)}"
        case o.Shelter():
            verb = "Offer" if order.allow else "Deny"
            return f"{verb} shelter to the government of {the_nation(order.guest)}"
        case o.Flee():
            return f"Move the government to {static.the_zone(order.to)}"
        case o.Message():
            readers = [*map(the_nation, order.to), *["the allies"] * order.conference]
            return f"Write to {join_words(readers) or 'nobody'}: {quote_text(order.text)}"
        case o.Announce():
            return f"Announce {quote_text(order.text)}"
        case o.Court():
            if order.away_from:
                return f"Turn {the_nation(order.minor)} against {the_nation(order.away_from)}"
            return f"Court {the_nation(order.minor)}"
        case o.ImproveDiplomacy():
            return f"Make {pluralise(order.attempts, 'attempt')} to improve the foreign ministry"
        case o.CounterIntelligence():
            return f"Add {pluralise(order.steps, 'step')} of counter-intelligence"
        case o.SendSpy():
            return f"Send a {'dormant ' * order.dormant}{order.focus} spy to {the_nation(order.target)}"
        case o.DirectSpy():
            if order.recall or order.dormant:
                return f"{'Recall' if order.recall else 'Rest'} agent {order.agent}"
            return f"Set agent {order.agent} to {order.focus} matters"
        case o.Sabotage():
            place = static.the_zone(order.zone) if order.zone else the_nation(order.target)
            if order.aim == "terror":
                return f"Spread terror in {place}"
            return f"Sabotage {order.aim} in {place}"
        case o.Assassinate():
            if order.leader and order.zone:
                return f"Assassinate {order.leader} in {static.the_zone(order.zone)}"
            return f"Assassinate {order.leader or 'the head'} of {the_nation(order.target)}"
        case o.Interrogate():
            return f"Interrogate prisoner {order.case}"
        case o.TurnAgent():
            return f"Have prisoner {order.case} {STORIES[order.story]}"
    return ""


STORIES: dict[o.Story, str] = {
    "truth": "report the truth",
    "silence": "report nothing",
    "weaker": "report us weaker than we are",
    "stronger": "report us stronger than we are",
}


def _policies(policy: o.Policy) -> list[str]:
    switches = {
        "the draft": policy.draft,
        "buying shortfalls": policy.buy_shortfalls,
        "unrestricted submarine war": policy.unrestricted_submarines,
    }
    return [
        *([] if policy.tax is None else [f"tax {policy.tax}%"]),
        *(f"{name} {'on' if it else 'off'}" for name, it in switches.items() if it is not None),
    ]


def _of_economy(static: StaticData, order: o.Order) -> str:
    match order:
        case o.Withdraw() | o.Borrow() | o.Repay() | o.Deposit():
            return f"{type(order).__name__} {amount_text('money', order.amount)}"
        case o.Sell() | o.Buy():
            return f"{type(order).__name__} {amount_text(order.good, order.amount)}"
        case o.Build():
            place = f" in {static.the_zone(order.zone)}" if order.zone else ""
            return f"Build {static.count_text(order.unit, order.count)}{place}"
        case o.Place():
            return f"Send arrival {order.arrival} to {static.the_zone(order.zone)}"
        case o.Convert():
            return f"Convert {pluralise(order.count, 'merchant fleet')} in {static.the_zone(order.zone)}"
        case o.Upgrade():
            return f"Upgrade {static.count_text(order.unit, order.count)} in {static.the_zone(order.zone)}"
        case o.Mobilise():
            return (
                f"Mobilise in {static.the_zone(order.zone)}"
                if order.zone
                else "Mobilise all reserves"
            )
        case o.Disband():
            units = f"{static.describe_units(order.units)} in {static.the_zone(order.zone)}"
            return f"Put {units} in reserve" if order.to_reserve else f"Disband {units}"
        case o.Facility():
            kind = f"{order.category} research facilit"
            return f"Build {pluralise(order.count, f'{kind}y', f'{kind}ies')}"
        case o.Research():
            points = f" with {pluralise(order.points, 'point')}" if order.points else ""
            return f"Research {static.technology_name(order.technology).lower()}{points}"
        case o.SendAdvisors():
            subject = static.technology_name(order.technology).lower()
            return f"Send advisors on {subject} to {static.the_nation(order.to)}"
        case o.DestroyStocks():
            return f"Destroy the stocks of {join_words(order.goods) or 'nothing'}"
    return ""


def _of_war(static: StaticData, order: o.Order) -> str:
    match order:
        case o.Deploy() | o.Move():
            party = join_words(
                [*[static.describe_units(order.units)] * bool(order.units), *order.leaders]
            )
            way = (
                f"{party or 'nothing'} "
                f"from {static.the_zone(order.origin)} to {static.the_zone(order.to)}"
            )
            if isinstance(order, o.Deploy):
                return f"Redeploy {way}"
            return f"Move {way}{_WAYS[order.by]}{' with a plan' * order.plan}"
        case o.Recruit():
            return f"Recruit {'an admiral' if order.branch == 'navy' else 'a general'}"
        case o.Promote():
            return f"Promote {order.leader}"
        case o.Defend():
            return f"Defend {static.the_zone(order.zone)} with a plan"
        case o.Sortie():
            units = f"{static.describe_units(order.units)} from {static.the_zone(order.origin)}"
            return f"{order.mission.title()} {static.the_zone(order.target)} with {units}"
    raise NotImplementedError(type(order).__name__)
