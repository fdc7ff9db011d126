"""Text for orders, offers and amounts of goods."""

from collections.abc import Mapping

from marchland.rulesets.great_war import orders as o
from marchland.rulesets.great_war.names import ITEMS, Item
from marchland.rulesets.great_war.world import World
from marchland.words import counted, listed, quoted

BUSINESS: dict[o.Business, str] = {
    "military-alliance": "military alliance",
    "defensive-alliance": "defensive alliance",
    "non-aggression": "non-aggression pact",
    "trade": "trade treaty",
    "peace": "peace",
    "sale": "sale of arms",
}
_WAYS = {"march": "", "rail": " by rail", "sea": " by sea"}


def amount(item: Item, number: int) -> str:
    if item == "money":
        return f"{'−' * (number < 0)}${abs(number):,}"
    return f"{number * 1000:,} men" if item == "men" else f"{number:,} {item}"


def amounts(goods: Mapping[Item, int]) -> str:
    return listed([amount(item, goods[item]) for item in ITEMS if goods.get(item)]) or "nothing"


def a(business: o.Business) -> str:
    return BUSINESS[business] if business == "peace" else f"a {BUSINESS[business]}"


def terms(world: World, sender: str, offer: o.Offer) -> str:
    """Return as sentences all that an offer says beyond its kind."""
    first, second = world.the(sender), world.the(offer.to)
    monthly = " a month" * (offer.kind == "trade")
    parts = [
        offer.units and f"{first} hands over {world.described(offer.units)}.",
        any(offer.gives.values()) and f"{first} gives {amounts(offer.gives)}{monthly}.",
        any(offer.gets.values()) and f"{second} gives {amounts(offer.gets)}{monthly}.",
        offer.kind == "peace"
        and ("Each keeps what it holds." if offer.keep_ground else "Occupied land goes back."),
        offer.cedes and f"{first} cedes {listed([world.at(it) for it in offer.cedes])}.",
        offer.takes and f"{second} cedes {listed([world.at(it) for it in offer.takes])}.",
        offer.months and f"It runs for {counted(offer.months, 'month')}.",
    ]
    return " ".join(world.sentence(str(part)) for part in parts if part)


def order_text(world: World, order: o.Order) -> str:
    """Return an order as one line with no full stop. Every id in the order must be known."""
    return _of_state(world, order) or _of_economy(world, order) or _of_war(world, order)


def _of_state(world: World, order: o.Order) -> str:
    the = world.the
    match order:
        case o.Policy():
            return f"Set policy: {listed(_policies(order)) or 'no change'}"
        case o.Answer():
            verb = "Accept" if order.accept else "Refuse"
            return f"{verb} {a(order.kind)} with {the(order.sender)}"
        case o.Offer():
            return f"Offer {the(order.to)} {a(order.kind)}{' in secret' * order.secret}"
        case o.Renounce():
            return f"Renounce the {BUSINESS[order.kind]} with {the(order.partner)}"
        case o.DeclareWar():
            return f"Declare war on {the(order.on)}"
        case o.Shelter():
            verb = "Offer" if order.allow else "Deny"
            return f"{verb} shelter to the government of {the(order.guest)}"
        case o.Flee():
            return f"Move the government to {world.at(order.to)}"
        case o.Message():
            readers = [*map(the, order.to), *["the allies"] * order.conference]
            return f"Write to {listed(readers) or 'nobody'}: {quoted(order.text)}"
        case o.Announce():
            return f"Announce {quoted(order.text)}"
        case o.Court():
            if order.away_from:
                return f"Turn {the(order.minor)} against {the(order.away_from)}"
            return f"Court {the(order.minor)}"
        case o.ImproveDiplomacy():
            return f"Make {counted(order.attempts, 'attempt')} to improve the foreign ministry"
        case o.CounterIntelligence():
            return f"Add {counted(order.steps, 'step')} of counter-intelligence"
        case o.SendSpy():
            return f"Send a {'dormant ' * order.dormant}{order.focus} spy to {the(order.target)}"
        case o.DirectSpy():
            if order.recall or order.dormant:
                return f"{'Recall' if order.recall else 'Rest'} agent {order.agent}"
            return f"Set agent {order.agent} to {order.focus} matters"
        case o.Sabotage():
            place = world.at(order.zone) if order.zone else the(order.target)
            if order.aim == "terror":
                return f"Spread terror in {place}"
            return f"Sabotage {order.aim} in {place}"
        case o.Assassinate():
            if order.leader and order.zone:
                return f"Assassinate {order.leader} in {world.at(order.zone)}"
            return f"Assassinate {order.leader or 'the head'} of {the(order.target)}"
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


def _of_economy(world: World, order: o.Order) -> str:
    match order:
        case o.Withdraw() | o.Borrow() | o.Repay() | o.Deposit():
            return f"{type(order).__name__} {amount('money', order.amount)}"
        case o.Sell() | o.Buy():
            return f"{type(order).__name__} {amount(order.good, order.amount)}"
        case o.Build():
            place = f" in {world.at(order.zone)}" if order.zone else ""
            return f"Build {world.counted(order.unit, order.count)}{place}"
        case o.Place():
            return f"Send arrival {order.arrival} to {world.at(order.zone)}"
        case o.Convert():
            return f"Convert {counted(order.count, 'merchant fleet')} in {world.at(order.zone)}"
        case o.Upgrade():
            return f"Upgrade {world.counted(order.unit, order.count)} in {world.at(order.zone)}"
        case o.Mobilise():
            return f"Mobilise in {world.at(order.zone)}" if order.zone else "Mobilise all reserves"
        case o.Disband():
            units = f"{world.described(order.units)} in {world.at(order.zone)}"
            return f"Put {units} in reserve" if order.to_reserve else f"Disband {units}"
        case o.Facility():
            kind = f"{order.category} research facilit"
            return f"Build {counted(order.count, f'{kind}y', f'{kind}ies')}"
        case o.Research():
            points = f" with {counted(order.points, 'point')}" if order.points else ""
            return f"Research {world.technology_name(order.technology).lower()}{points}"
        case o.SendAdvisors():
            subject = world.technology_name(order.technology).lower()
            return f"Send advisors on {subject} to {world.the(order.to)}"
        case o.DestroyStocks():
            return f"Destroy the stocks of {listed(order.goods) or 'nothing'}"
    return ""


def _of_war(world: World, order: o.Order) -> str:
    match order:
        case o.Deploy() | o.Move():
            party = listed([*[world.described(order.units)] * bool(order.units), *order.leaders])
            way = f"{party or 'nothing'} from {world.at(order.origin)} to {world.at(order.to)}"
            if isinstance(order, o.Deploy):
                return f"Redeploy {way}"
            return f"Move {way}{_WAYS[order.by]}{' with a plan' * order.plan}"
        case o.Recruit():
            return f"Recruit {'an admiral' if order.branch == 'navy' else 'a general'}"
        case o.Promote():
            return f"Promote {order.leader}"
        case o.Defend():
            return f"Defend {world.at(order.zone)} with a plan"
        case o.Sortie():
            units = f"{world.described(order.units)} from {world.at(order.origin)}"
            return f"{order.mission.title()} {world.at(order.target)} with {units}"
    raise NotImplementedError(type(order).__name__)
