"""Offers of a treaty, of peace or of arms, and the answers to them (4.1, 7.7, 8.7)."""

from marchland.rulesets.great_war.actions import Answer, Offer
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy import pacts, peace
from marchland.rulesets.great_war.rules.diplomacy.minor_answers import minors_objection
from marchland.rulesets.great_war.rules.economy import construction, trade
from marchland.rulesets.great_war.rules.politics import parliament
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.state import Arrival, Treaty
from marchland.rulesets.great_war.tables.ids import ALLIANCES, split_model
from marchland.rulesets.great_war.text.order_text import (
    OFFER_NAMES,
    goods_text,
    terms_text,
    with_article,
)

# The terms that each kind of offer may carry.
_TERMS = {
    "trade": {"secret", "months", "gives", "gets"},
    "peace": {"gives", "gets", "keep_ground", "cedes", "takes"},
    "sale": {"secret", "gives", "gets", "zone", "units"},
}
_PACT_TERMS = {"secret", "months"}
_TERM_NAMES = {
    "secret": "be secret",
    "months": "have a term of months",
    "gives": "include payments",
    "gets": "include payments",
    "keep_ground": "settle land",
    "cedes": "settle land",
    "takes": "settle land",
    "zone": "include units",
    "units": "include units",
}


def allowed_terms(kind: str) -> set[str]:
    """Return the fields of an `Offer` of this kind that may be filled in."""
    return _TERMS.get(kind, _PACT_TERMS)


def _check_terms(board: Board, sender: str, offer: Offer) -> None:
    """Refuse terms that are impossible by what both sides can see."""
    static, to = board.static, offer.to
    for term, words in _TERM_NAMES.items():
        is_allowed = term in allowed_terms(offer.kind) or not getattr(offer, term)
        require(is_allowed, f"{with_article(offer.kind)} cannot {words}.")
    require("men" not in offer.gives | offer.gets, "Men cannot be traded.")
    both = f"{static.the_nation(sender)} and {static.the_nation(to)}"
    if offer.kind == "peace":
        require(board.war(sender, to), f"{both} are not at war.")
        for owner, zones in ((sender, offer.cedes), (to, offer.takes)):
            for zone in zones:
                message = f"{static.the_zone(zone)} does not belong to {static.the_nation(owner)}."
                require(board.owner(zone) == owner, message)
                require(zone != static.capitals[owner], "A capital cannot be ceded.")
        return
    for party in (sender, to):
        message = f"The government of {static.the_nation(party)} is in its enemy's hands."
        require(not board.nations[party].is_captured, message)
    require(not board.war(sender, to), f"{both} must first make peace.")
    if offer.kind == "non-aggression":
        require(pacts.can_reach(board, sender, to), f"{both} have no way to attack each other.")
    for party, other in ((sender, to), (to, sender)) if offer.kind in ALLIANCES else ():
        own = board.nations[party]
        is_bound = own.has_capitulated and any(it in own.truces for it in board.enemies[other])
        message = f"The peace of {static.the_nation(party)} forbids an alliance with its victors’ enemies."
        require(not is_bound, message)
    if offer.kind == "defensive-alliance":
        is_allied = board.treaty("military-alliance", sender, to)
        require(not is_allied, f"{both} already have a military alliance.")
    if offer.kind not in ("trade", "sale") and (old := board.treaty(offer.kind, sender, to)):
        require(old.until, f"{both} already have {with_article(offer.kind)}.")
    if offer.kind == "sale" or trade.needs_route(offer.gives, offer.gets):
        message = f"Goods need a common border or a chain of merchant fleets between {both}."
        require(trade.has_route(board, sender, to), message)
    for unit in offer.units:
        is_infantry = static.units[unit].role in ("infantry", "militia", "cavalry")
        require(not is_infantry, "Infantry and cavalry cannot be sold.")
        has_place = construction.arrival_zones(board, to, unit, is_bought=True)
        require(has_place, f"{static.the_nation(to)} has nowhere to receive these units.")


def _check_goods(month: Month, sender: str, offer: Offer) -> None:
    if offer.kind == "sale":
        require(offer.units and offer.zone, "A sale needs units, and the zone where they stand.")
        there = month.units(sender, offer.zone)
        has_them = all(there.get(unit, 0) >= count for unit, count in offer.units.items())
        what, place = month.static.describe_units(offer.units), month.static.the_zone(offer.zone)
        require(has_them, f"{month.static.the_nation(sender)} does not have {what} in {place}.")
        require(not month.nations[sender].forces[offer.zone].cut_off, "These units are cut off.")


def _check_payment(month: Month, nation: str, offer: Offer, *, is_sender: bool) -> None:
    owed = offer.gives if is_sender else offer.gets
    if offer.kind != "trade" and month.is_seated(nation):
        message = f"{month.static.the_nation(nation)} cannot pay {goods_text(owed)}."
        require(not month.why_unaffordable(nation, owed), message)


def _check_offer(month: Month, nation: str, offer: Offer) -> None:
    require_foreign(month, nation, offer.to)
    _check_terms(month, nation, offer)
    _check_goods(month, nation, offer)
    _check_payment(month, nation, offer, is_sender=True)


def _passes(month: Month, nation: str, partner: str, offer: Offer) -> bool:
    """Return whether parliament approves. A sale needs no vote."""
    if offer.kind == "sale":
        return True
    veto = parliament.offer_veto(month, nation, partner, offer.kind)
    matter = f"{with_article(offer.kind)} with {month.static.the_nation(partner)}"
    is_quiet = offer.secret or offer.kind == "trade"
    return parliament.approves(
        month, nation, f"{offer.kind} {partner}", matter, veto, is_secret=is_quiet
    )


def _mirror(sender: str, offer: Offer) -> Offer:
    """Return the same bargain as the other side would write it."""
    return Offer(
        sender,
        offer.kind,
        offer.secret,
        offer.months,
        gives=offer.gets,
        gets=offer.gives,
        keep_ground=offer.keep_ground,
        cedes=offer.takes,
        takes=offer.cedes,
    )


def _send(month: Month, nation: str, offer: Offer) -> None:
    """Deliver an offer. A minor answers at once, and two equal offers that cross are signed."""
    if not _passes(month, nation, offer.to, offer):
        return
    the_nation, waiting = month.static.the_nation, month.nations[nation].offers.get(offer.to, [])
    if month.is_minor(offer.to):
        if objection := minors_objection(month, nation, offer):
            month.notify(
                nation,
                "answer",
                f"{the_nation(offer.to)} refuses {with_article(offer.kind)}",
                objection,
            )
        else:
            _conclude(month, nation, offer)
    elif offer.kind != "sale" and (crossed := _mirror(nation, offer)) in waiting:
        waiting.remove(crossed)
        if not waiting:
            del month.nations[nation].offers[offer.to]
        _conclude(month, offer.to, crossed)
    else:
        month.nations[offer.to].offers.setdefault(nation, []).append(offer)


def _waiting(board: Board, nation: str, answer: Answer) -> Offer | None:
    offers = board.nations[nation].offers.get(answer.sender, ())
    return next((offer for offer in offers if offer.kind == answer.kind), None)


def _check_answer(month: Month, nation: str, answer: Answer) -> None:
    offer = _waiting(month, nation, answer)
    name = month.static.the_nation(answer.sender)
    require(offer, f"{name} has not offered you {with_article(answer.kind)}.")
    if offer and answer.accept:
        require_foreign(month, nation, answer.sender)
        _check_terms(month, answer.sender, offer)
        _check_payment(month, nation, offer, is_sender=False)
        if not month.is_draft:
            _check_goods(month, answer.sender, offer)
            _check_payment(month, answer.sender, offer, is_sender=True)


def _reserve_on_draft(month: Month, nation: str, answer: Answer) -> None:
    """On a draft, set aside what accepting would cost, and count on nothing else."""
    offer = _waiting(month, nation, answer)
    if month.is_draft and offer and answer.accept and offer.kind != "trade":
        month.book(nation, OFFER_NAMES[offer.kind], offer.gets, -1)


def _answer(month: Month, nation: str, answer: Answer) -> None:
    offer = _waiting(month, nation, answer)
    assert offer
    month.nations[nation].offers[answer.sender].remove(offer)
    if answer.accept and _passes(month, nation, answer.sender, offer):
        _conclude(month, answer.sender, offer)
    else:
        text = f"{month.static.the_nation(nation)} refuses {with_article(offer.kind)}"
        reason = "" if answer.accept else answer.reason
        month.quote(
            (answer.sender,), "note.answer", answer.sender, month.static.sentence(text), reason
        )


def expire_offers(month: Month) -> None:
    for nation, own in month.nations.items():
        for sender, offers in own.offers.items():
            for offer in offers:
                text = (
                    f"{month.static.the_nation(nation)} did not take up "
                    f"your offer of {with_article(offer.kind)}"
                )
                month.notify(sender, "answer", text)
        own.offers = {}


def announce_offers(month: Month) -> None:
    for nation, own in month.nations.items():
        for sender, offers in own.offers.items():
            for offer in offers:
                text = (
                    f"{month.static.the_nation(sender)} offers "
                    f"{with_article(offer.kind)}{' in secret' * offer.secret}"
                )
                month.notify(
                    nation, "offer", text, terms_text(month.static, sender, offer), page="alert"
                )


def _conclude(month: Month, sender: str, offer: Offer) -> None:
    if offer.kind != "peace" and offer.kind != "sale":
        until = offer.months and month.state.month + offer.months - 1
        parties, gives, gets = (sender, offer.to), dict(offer.gives), dict(offer.gets)
        treaty = Treaty(offer.kind, parties, offer.secret, until, gives, gets)
        pacts.sign(month, treaty, terms_text(month.static, sender, offer))
        return
    for giver, taker, goods in ((sender, offer.to, offer.gives), (offer.to, sender, offer.gets)):
        if month.is_seated(giver):
            goods = month.take(giver, OFFER_NAMES[offer.kind], goods)
        if month.is_seated(taker):
            month.book(taker, OFFER_NAMES[offer.kind], goods)
    (_sign_peace if offer.kind == "peace" else _sell)(month, sender, offer)


def _sign_peace(month: Month, sender: str, offer: Offer) -> None:
    changed = peace.make_peace(month, sender, offer.to, keep_ground=offer.keep_ground)
    for zones, gainer in ((offer.cedes, offer.to), (offer.takes, sender)):
        for zone in zones:
            peace.cede(month, zone, gainer)
    changed = list(dict.fromkeys((*changed, *offer.cedes, *offer.takes)))
    headline = (
        f"Peace between {month.static.the_nation(sender)} and {month.static.the_nation(offer.to)}"
    )
    month.print_news(
        "diplomatic",
        "peace",
        sender,
        headline,
        peace.changes_text(month, changed),
        about=(sender, offer.to),
    )


def _sell(month: Month, sender: str, offer: Offer) -> None:
    """Hand over sold units, which reach the buyer at the end of the month."""
    static, units = month.static, month.best_units(sender, offer.zone, offer.units)
    month.remove_units(sender, offer.zone, units, "sale of arms")
    for model, count in units.items():
        unit, level = split_model(model)
        arrival = Arrival(unit, count, month.state.month + 1, level=level, is_bought=True)
        construction.add_arrival(month, offer.to, arrival)
    headline = f"{static.the_nation(offer.to)} buys arms from"
    month.notify((sender, offer.to), "sale", headline, terms_text(static, sender, offer))
    if not offer.secret:
        month.print_news(
            "military",
            "sale",
            sender,
            headline,
            f"It gets {static.describe_units(units)}.",
            about=(offer.to,),
            ending=sender,
        )


ANSWER = OrderHandler(
    kind=Answer,
    check=_check_answer,
    enter=_reserve_on_draft,
    settle=_answer,
    subject=lambda order: (order.sender, order.kind),
)
OFFER = OrderHandler(
    kind=Offer, check=_check_offer, settle=_send, subject=lambda order: (order.to, order.kind)
)
