"""The requests that wait for the player's reply, with buttons to give it."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.rules.diplomacy.requests import why_impossible
from marchland.rulesets.great_war.text.order_text import request_text
from marchland.ui.play.great_war.list_items import item
from marchland.ui.play.great_war.turn_sheet.order_remarks import remark_on
from marchland.ui.play.great_war.turn_sheet.section import SheetServices


def request_items(services: SheetServices) -> Iterator[tuple[QWidget, bool]]:
    """Yield a row for each request, and whether the sheet answers it."""
    for sender, requests in services.model.own.requests.items():
        for request in requests:
            yield _request_item(services, sender, request)


def _request_item(services: SheetServices, sender: str, request: o.Request) -> tuple[QWidget, bool]:
    model, static, kind = services.model, services.model.static, request.kind
    given = model.find(o.Reply, sender=sender, kind=kind)
    # A war or terms are granted by the deed itself, which needs no reply.
    deed: o.Order | None = None
    detail, actions = "", {"Agree": partial(services.give, o.Reply(sender, kind), given)}
    if kind == "war":
        war, deed = o.DeclareWar(request.enemy), model.find(o.DeclareWar, on=request.enemy)
        detail, actions = remark_on(model, war), {"Declare war": partial(services.give, war)}
    elif kind == "terms":
        deed = model.find(o.Offer, to=sender, kind="peace")
        actions = {"Offer peace…": partial(services.open_form, o.Offer, to=sender, kind="peace")}
    if deed or (given and given.accept):
        detail, actions = "You agree.", {}
    elif objection := why_impossible(model.before, sender, request):
        detail, actions = objection, {}
    if given and not given.accept:
        detail = f"You decline. {given.reason}"
    elif not deed:
        preset = {"sender": sender, "kind": kind, "accept": False}
        actions["Decline…"] = partial(services.open_form, o.Reply, given, **preset)
    text = f"{static.names[sender]} asks you to {request_text(static, request, model.view.month)}"
    is_answered = bool(given or deed)
    return item(text, detail, tone="doubtful" * (not is_answered), actions=actions), is_answered
