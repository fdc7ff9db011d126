"""Nation Notes: what has happened since the player last looked, and what the nation is after."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain

from PySide6.QtWidgets import QWidget

from marchland.engine.events import Event
from marchland.rulesets.great_war import actions as o
from marchland.rulesets.great_war.bots.departments import DEPARTMENTS
from marchland.rulesets.great_war.text.news import nations_in, page_of
from marchland.rulesets.great_war.text.order_text import terms_text, with_article
from marchland.rulesets.great_war.text.press_edition import press_edition, sort_by_importance
from marchland.rulesets.great_war.text.promise_text import promise_lines
from marchland.rulesets.great_war.text.report_text import (
    goal_lines,
    points_text,
    situation_text,
    unreported_conquests,
)
from marchland.rulesets.great_war.text.war_text import (
    occupied_land_text,
    staying_out_text,
)
from marchland.text import join_words
from marchland.ui.play.great_war.list_items import chips, event_item, item, with_heading
from marchland.ui.play.great_war.turn_sheet.final_review import advice_items
from marchland.ui.play.great_war.turn_sheet.order_remarks import remark_on
from marchland.ui.play.great_war.turn_sheet.pages.agents import spy_reports
from marchland.ui.play.great_war.turn_sheet.pages.battles import battle_items
from marchland.ui.play.great_war.turn_sheet.pages.requests import request_items
from marchland.ui.play.great_war.turn_sheet.section import (
    SheetSection,
    SheetServices,
    refused_items,
)
from marchland.ui.widgets.factories import column, framed, label

_MOST_HEADLINES = 5


def questions(services: SheetServices) -> Iterator[QWidget]:
    """Yield the calls to arms, offers and requests, with buttons to answer them, and what is agreed."""
    asked = [*_calls_and_offers(services), *request_items(services)]
    yield from with_heading(
        "Waiting for your answer", (it for it, is_answered in asked if not is_answered)
    )
    yield from with_heading(
        "Answered on this sheet", (it for it, is_answered in asked if is_answered)
    )
    agreed = promise_lines(services.model.before, services.model.nation)
    yield from with_heading("Agreed", (item(text, detail) for text, detail in agreed))


def _calls_and_offers(services: SheetServices) -> Iterator[tuple[QWidget, bool]]:
    model, the_nation = services.model, services.model.static.the_nation
    for call in model.own.calls:
        war = model.find(o.DeclareWar, on=call.enemy)
        text = f"Call to arms: {the_nation(call.ally)} is at war with {the_nation(call.enemy)}"
        if war:
            actions = {"Stay out": partial(model.remove_orders, war)}
            yield item(text, "You declare war.", actions=actions), True
        else:
            war = o.DeclareWar(call.enemy)
            detail = f"{staying_out_text(model.before, model.nation, call)} {remark_on(model, war)}"
            actions = {"Declare war": partial(services.give, war)}
            yield item(text, detail, tone="bad", actions=actions), False
    for sender, offers in model.own.offers.items():
        for offer in offers:
            given = model.find(o.Answer, sender=sender, kind=offer.kind)
            answers = {
                word: partial(services.give, o.Answer(sender, offer.kind, accepts), given)
                for word, accepts in (("Accept", True), ("Refuse", False))
                if not given or given.accept != accepts
            }
            said = "" if not given else "You accept. " if given.accept else "You refuse. "
            land = occupied_land_text(model.before, model.nation, sender, offer)
            question = item(
                f"{model.static.names[sender]} offers "
                f"{with_article(offer.kind)}{' in secret' * offer.secret}",
                f"{said}{terms_text(model.static, sender, offer)} {land}".strip(),
                tone="" if given else "doubtful",
                actions=answers,
            )
            yield question, bool(given)


class NewsSection(SheetSection):
    """The tab on which a sheet opens: questions, alerts, battles and headlines."""

    title = "This month"

    def __init__(self, services: SheetServices) -> None:
        self._since = services.model.since
        super().__init__(services)

    def details(self) -> Iterable[QWidget]:
        model, services = self.model, self.services
        months = services.months[min(self._since, max(1, model.view.month - 1)) - 1 :]
        events = [event for month in reversed(months) for event in month if event.audience]

        # Calls, offers and requests that are still open stand among the questions, with buttons.
        still_open = {
            "alert.call": model.own.calls,
            "alert.offer": model.own.offers,
            "alert.request": model.own.requests,
        }
        shown_apart = (
            "note.battle",
            "note.estimate",
            *(kind for kind, asked in still_open.items() if asked),
        )
        events = [event for event in events if event.kind not in shown_apart]

        def on(page: str, tone: str = "") -> Iterator[QWidget]:
            return (
                event_item(it, services.centre_on, tone) for it in events if page_of(it) == page
            )

        yield label(situation_text(model.before, self.nation), wrap=True)
        # Whoever has played a month without the bot needs the room for news.
        is_card_first = bool(model.delegated) or model.view.month == 1
        if is_card_first:
            yield self._delegation_card()
        if len(services.months) == 1:
            yield from with_heading("Briefing", briefing(services))
        yield from questions(services)
        yield from refused_items(services)
        yield from with_heading("Alerts", on("alert", "bad"))
        yield from with_heading("Messages", on("message"))
        battles = (battle_items(self.static, it, services.centre_on) for it in reversed(months))
        yield from with_heading("Your battles", chain.from_iterable(battles))
        taken = (unreported_conquests(self.static, self.nation, it) for it in reversed(months))
        yield from with_heading(
            "Other land taken",
            (event_item(it, services.centre_on) for it in chain.from_iterable(taken)),
        )
        yield from with_heading("Headlines", self._headlines(months))
        yield from with_heading("Advisors", advice_items(model))
        yield from with_heading("Spy reports", [*on("spy"), *spy_reports(model)])
        since = self.static.calendar.name(len(services.months) - len(months) + 1)
        yield from with_heading(f"Notes since {since}", on("note"))
        if len(months) < len(services.months):
            yield chips(
                {"Earlier notes": partial(self._go_back, len(services.months) - len(months))}
            )
        if not is_card_first:
            yield self._delegation_card()

    def _go_back(self, month: int) -> None:
        self._since = month
        self.refresh()

    def _delegation_card(self) -> QWidget:
        model = self.model
        run = [it for it in DEPARTMENTS if it in model.delegated]
        text = f"The bot proposes orders for {join_words(run)}. Change any that you like."
        if not run:
            text = "You need not do it all. The bot can propose the orders of any department."
        offered = {}
        if len(run) < len(DEPARTMENTS):
            offered["Let the bot propose everything"] = partial(model.delegate, DEPARTMENTS, True)
        if run:
            offered["Propose afresh"] = partial(model.delegate, run, True)
            offered["Take it all back"] = partial(model.delegate, run, False)
        return framed(column(label(text, "muted", wrap=True), chips(offered), margin=10), "card")

    def _headlines(self, months: Sequence[Sequence[Event]]) -> Iterator[QWidget]:
        """Yield the top stories: the game master's, new wars, then those about this nation."""
        static, lands = self.static, set(self.model.before.lands[self.nation])
        pages = press_edition(static, (event for month in reversed(months) for event in month))
        stories = [it for page in pages.values() for it in page if it.kind != "economic.prices"]
        news = sorted(
            sort_by_importance(static, stories),
            key=lambda it: (
                it.kind != "master.master",
                it.kind != "diplomatic.war",
                it.player != self.nation
                and self.nation not in nations_in(it)
                and lands.isdisjoint(it.regions),
            ),
        )
        for event in news[:_MOST_HEADLINES]:
            yield item(event.text)
        if len(self.services.months) > 1:
            yield chips({f"Read {self.static.tables.newspaper}": self.services.open_press})


def briefing(services: SheetServices) -> list[QWidget]:
    text = services.model.static.data[services.model.nation].briefing.strip()
    return [label(text, wrap=True)] if text else []


class GoalsSection(SheetSection):
    """The tab for the nation's goals and briefing."""

    title = "Goals and briefing"

    def details(self) -> Iterable[QWidget]:
        before = self.model.before
        yield label(points_text(before, self.nation), wrap=True)
        rows = (
            item(text, detail, tone={"met": "good", "failed": "bad"}.get(status, ""))
            for text, detail, status in goal_lines(before, self.nation)
        )
        yield from with_heading("Goals", rows)
        yield from with_heading("Briefing", briefing(self.services))
