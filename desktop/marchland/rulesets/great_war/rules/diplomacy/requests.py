"""Requests between seated nations, the replies to them, and the promises that follow.

Like any word that is not a treaty, a promise binds nobody. Both sides learn if it was kept.
"""

from collections.abc import Iterator

from marchland.problems import IllegalActionError
from marchland.rulesets.great_war.actions import HOLD_MONTHS, Offer, Reply, Request, RequestKind
from marchland.rulesets.great_war.rules.board import Board
from marchland.rulesets.great_war.rules.diplomacy.wars import has_truce
from marchland.rulesets.great_war.rules.economy import trade
from marchland.rulesets.great_war.rules.turns.month import Month
from marchland.rulesets.great_war.rules.turns.order_handler import (
    OrderHandler,
    require,
    require_foreign,
)
from marchland.rulesets.great_war.state import Promise
from marchland.rulesets.great_war.text.order_text import goods_text, request_text

# A promise is remembered for this many months after it falls due.
MEMORY_MONTHS = 12
# The one field that each kind of request fills in.
REQUEST_FIELDS: dict[RequestKind, str] = {
    "attack": "zone",
    "hold": "zone",
    "goods": "gets",
    "war": "enemy",
    "terms": "",
}
_FIELD_NAMES = {"zone": "a place", "gets": "the goods", "enemy": "an enemy"}


def why_impossible(board: Board, sender: str, request: Request) -> str:
    """Return why a request cannot be met, by what both sides can see, or an empty string."""
    try:
        _check_request(board, sender, request)
    except IllegalActionError as error:
        return str(error)
    return ""


def _check_request(board: Board, sender: str, request: Request) -> None:
    static, to, zone = board.static, request.to, request.zone
    name, both = static.the_nation(to), f"{static.the_nation(sender)} and {static.the_nation(to)}"
    require_foreign(board, sender, to)
    for party in (sender, to):
        who = static.the_nation(party)
        require(board.is_seated(party), f"{who} has no seat, so nobody would read it.")
        is_barred = request.kind in ("goods", "war") and board.nations[party].is_captured
        require(not is_barred, f"The government of {who} is in its enemy's hands.")
    if request.kind == "terms":
        require(board.war(sender, to), f"{both} are not at war.")
    else:
        require(not board.war(sender, to), f"{both} must first make peace.")
    if request.kind in ("attack", "hold") and not zone:
        has_foe = not board.enemies[sender].keys().isdisjoint(board.enemies[to])
        require(has_foe, f"{both} have no enemy in common.")
    for field, words in _FIELD_NAMES.items():
        if field == REQUEST_FIELDS[request.kind]:
            require(getattr(request, field), f"Name {words}.")
        else:
            require(not getattr(request, field), f"This request does not name {words}.")
    if request.kind == "attack":
        is_shared = board.is_hostile(zone, sender) and board.is_hostile(zone, to)
        require(is_shared, f"No enemy of both {both} holds {static.the_zone(zone)}.")
    elif request.kind == "hold":
        is_shared = board.is_friendly(zone, sender) and board.is_friendly(zone, to)
        require(is_shared, f"No friend of both {both} holds {static.the_zone(zone)}.")
    elif request.kind == "goods":
        require(any(request.gets.values()), "Name the goods.")
        require("men" not in request.gets, "Men cannot be sent.")
        is_linked = not trade.needs_route(request.gets) or trade.has_route(board, sender, to)
        message = f"Goods need a common border or a chain of merchant fleets between {both}."
        require(is_linked, message)
    elif request.kind == "war":
        enemy = static.the_nation(request.enemy)
        message = f"{static.the_nation(sender)} is not at war with {enemy}."
        require(board.war(sender, request.enemy), message)
        require(not board.war(to, request.enemy), f"{name} is already at war with {enemy}.")
        require(not has_truce(board, to, request.enemy), f"{name} has a truce with {enemy}.")


def _check_sending(month: Month, nation: str, request: Request) -> None:
    _check_request(month, nation, request)
    # An attack is made, and terms are accepted, in the month after the reply.
    months = 2 if request.kind in ("attack", "terms") else 1
    is_in_time = month.state.month + months <= month.static.last_month
    require(is_in_time, "The game ends before that could be done.")


def _send(month: Month, nation: str, request: Request) -> None:
    month.nations[request.to].requests.setdefault(nation, []).append(request)
    words = request_text(month.static, request, month.state.month + 1)
    text = f"{month.static.the_nation(nation)} asks you to {words}"
    month.notify(request.to, "request", text, page="alert")


def _waiting(board: Board, nation: str, reply: Reply) -> Request | None:
    requests = board.nations[nation].requests.get(reply.sender, ())
    return next((request for request in requests if request.kind == reply.kind), None)


def _is_granted(month: Month, nation: str, sender: str, request: Request) -> bool:
    """Return whether this month's sheet has already done what a request asks."""
    if request.kind == "war":
        return bool(month.war(nation, request.enemy))
    return request.kind == "terms" and bool(month.used[nation, Offer, (sender, "peace")])


def _check_reply(month: Month, nation: str, reply: Reply) -> None:
    request, the_nation = _waiting(month, nation, reply), month.static.the_nation
    require(request, f"{the_nation(reply.sender)} has made no such request.")
    if not request or not reply.accept or _is_granted(month, nation, reply.sender, request):
        return
    if request.kind == "war":
        require(False, f"To agree, you must declare war on {the_nation(request.enemy)}.")
    require(request.kind != "terms", f"To agree, you must offer {the_nation(reply.sender)} peace.")
    _check_request(month, reply.sender, request)
    require(not (lack := month.why_unaffordable(nation, request.gets)), lack)


def _pay(month: Month, nation: str, reply: Reply) -> None:
    if reply.accept and (request := _waiting(month, nation, reply)):
        month.book(nation, "aid", request.gets, -1)


def _reply(month: Month, nation: str, reply: Reply) -> None:
    request, static, now = _waiting(month, nation, reply), month.static, month.state.month
    assert request
    month.nations[nation].requests[reply.sender].remove(request)
    verb = "agrees" if reply.accept else "declines"
    text = f"{static.the_nation(nation)} {verb} to {request_text(static, request, now)}"
    if reply.accept and request.kind == "goods":
        month.book(reply.sender, "aid", request.gets)
        text = f"{static.the_nation(nation)} sends {goods_text(request.gets)}"
    month.quote(
        (reply.sender, nation), "message.reply", nation, static.sentence(text), reply.reason
    )
    if reply.accept and request.kind in ("attack", "hold", "goods"):
        due = now + {"attack": 1, "hold": HOLD_MONTHS - 1}.get(request.kind, 0)
        month.state.promises.append(Promise(request.kind, nation, reply.sender, due, request.zone))


def expire_requests(month: Month) -> None:
    """Drop last month's requests, and tell those who got neither a reply nor the deed."""
    for nation, own in month.nations.items():
        for sender, requests in own.requests.items():
            for request in requests:
                if not _is_granted(month, nation, sender, request):
                    words = request_text(month.static, request, month.state.month)
                    text = (
                        f"{month.static.the_nation(nation)} did not take up your request to {words}"
                    )
                    month.notify(sender, "reply", text)
        own.requests = {}


def open_promises(board: Board, nation: str) -> Iterator[Promise]:
    """Yield the attacks and defences that a nation has agreed with another, and that can be made."""
    for it in board.state.promises:
        if nation in (it.by, it.to) and it.due >= board.state.month and it.kind != "goods":
            fits = board.is_hostile if it.kind == "attack" else board.is_friendly
            if fits(it.zone, it.by) and fits(it.zone, it.to):
                yield it


def judge_promises(month: Month) -> None:
    """Note who stays away from an agreed attack, by the orders given, and forget old promises."""
    state, static = month.state, month.static
    state.promises = [it for it in state.promises if it.due + MEMORY_MONTHS >= state.month]
    for promise in state.promises:
        if promise.kind != "attack" or promise.due != state.month:
            continue
        sides, place = (promise.by, promise.to), static.the_zone(promise.zone)
        came = [it for it in sides if _attacks(month, it, promise.zone)]
        if len(came) == 1 and all(month.is_hostile(promise.zone, it) for it in sides):
            promise.broken_by = sides[came[0] == promise.by]
            absent, present = map(static.the_nation, (promise.broken_by, *came))
            text = f"{absent} left {present} to attack {place} alone"
            month.notify(sides, "promise", text, page="alert", regions=(promise.zone,))


def _attacks(month: Month, nation: str, zone: str) -> bool:
    moves = month.sheets[nation].moves if nation in month.sheets else ()
    return any(move.units and zone in (move.to, *move.via) for move in moves)


REPLY = OrderHandler(
    kind=Reply,
    check=_check_reply,
    enter=_pay,
    settle=_reply,
    subject=lambda order: (order.sender, order.kind),
)
REQUEST = OrderHandler(
    kind=Request, check=_check_sending, settle=_send, subject=lambda order: (order.to, order.kind)
)
